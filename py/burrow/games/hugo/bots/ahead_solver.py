"""Solves a track for a player who looks ahead. Positions and entries are those of `solver`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from burrow.games.hugo.bots import solver
from burrow.games.hugo.bots.solver import KEPT, PAIRS, Prospects, Run, Table
from burrow.games.hugo.components import DISTANCES, LIVES

SACKS_PER_STEP = 0.45  # what a run usually wins: the stake by which the tables choose

Row = Sequence[tuple[float, float, float]]  # by pair: its worth at a stake, and its `Prospects`
# One thing that may lie on a step, met as well as can be. The three figures of a row are followed
# by the share of the spinner that shows it, and by which of the three steps it is.
Meeting = tuple[float, float, float, float, int]


class Tables(NamedTuple):
    pairs: Table  # after a card is laid, when every draw is from a full deck
    hands: Mapping[tuple[int, int], Prospects]  # before the spins, by step and lives


@lru_cache(maxsize=32)
def solve(run: Run) -> Tables:
    onward = solve(solver.next_run(run)).pairs if run.later_tracks else None
    length, odds, last = run.box.steps[run.track], solver.full_deck(run.box), solver.end(onward)
    pairs, hands, spinner = {length: last}, {}, _Spinner(run)
    for step in reversed(range(length)):
        ends = [pairs[min(length, step + distance)] for distance in DISTANCES]
        pairs[step] = [last[0]]
        for lives in range(1, LIVES + 1):
            hands[step, lives] = spinner.look_ahead(ends, lives, SACKS_PER_STEP * step)
            pairs[step].append(solver.draw(hands[step, lives], odds))
    return Tables([pairs[step] for step in range(length + 1)], hands)


def sharpen(run: Run, step: int, lives: int, odds: Mapping[str, float]) -> Prospects:
    """One row of the table, with the real odds of the next card."""
    pairs, hands = solve(run)
    if (step, lives) not in hands:  # the run is over
        return pairs[step][lives]
    return solver.draw(hands[step, lives], [[odds[card] for card in solver.CARDS]] * len(PAIRS))


class _Spinner:
    """A track's spinner, as each hand finds it."""

    def __init__(self, run: Run) -> None:
        sectors = run.box.spinners[run.track]
        self._lay_any = run.lay_any
        self._shares = {sector: sectors.count(sector) / len(sectors) for sector in sectors}
        self._in_the_box = {card for card, count in run.box.cards.items() if count}

    def look_ahead(
        self, ends: Sequence[Sequence[Prospects]], lives: int, stake: float
    ) -> Prospects:
        """Each hand's prospects before the spins, from those of the pairs on the three steps."""
        rows = [(_ranked(end[lives], stake), _ranked(end[lives - 1], stake)) for end in ends]
        figures = [
            _best_of_three(self._meetings(kept, rows))
            if kept.keys() <= self._in_the_box
            else (0.0, 0.0)
            for kept in KEPT
        ]
        return Prospects(*zip(*figures, strict=True))

    def _meetings(self, kept: Mapping[str, int], rows: Sequence[tuple[Row, Row]]) -> list[Meeting]:
        misses = hits = 0.0
        fitting = []
        for (gold, symbol), share in self._shares.items():
            if symbol in kept:
                fitting.append((gold, kept[symbol], share))
            elif gold:
                misses += share
            else:
                hits += share
        meetings = []
        for place, (safe, hurt) in enumerate(rows):
            missed, hit = (max([row[pair] for pair in kept.values()]) for row in (safe, hurt))
            meetings += [(*missed, misses, place), (*hit, hits, place)]
            for gold, pair, share in fitting:
                worth, sacks, finishing = laid = safe[pair]
                if gold:
                    laid = worth + finishing, sacks + finishing, finishing
                if self._lay_any:
                    laid = max(laid, missed if gold else hit)
                meetings.append((*laid, share, place))
        return meetings


def _ranked(prospects: Prospects, stake: float) -> Row:
    return list(zip(prospects.worths(stake), *prospects, strict=True))


def _best_of_three(meetings: list[Meeting]) -> tuple[float, float]:
    """The sacks and the chance of finishing, when the best of the three steps is always taken."""
    sacks = finishing = 0.0
    worse = [1.0, 1.0, 1.0]  # by step: the chance that it shows nothing of what came so far
    for _, its_sacks, its_finishing, share, place in sorted(meetings, reverse=True):
        taken = share * worse[place - 1] * worse[place - 2]
        sacks += taken * its_sacks
        finishing += taken * its_finishing
        worse[place] -= share
    return sacks, finishing
