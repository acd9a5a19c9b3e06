"""Solves a track with the die by dynamic programming, from its end back to its arrow.

A position is the step, the lives and the two cards kept after laying one. The sacks at stake stay
out of it, which makes the tables ten times smaller: each entry holds the sacks still to come and
the chance of finishing, and `Prospects.worths` puts the two together for any stake.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from burrow.games.hugo.components import (
    DIE_FACES,
    HAND_SIZE,
    LIVES,
    NEXT_TRACK,
    SYMBOLS,
    Components,
    Sector,
)

SACKS_PER_STEP = 0.17  # what a run usually wins: the stake by which the tables choose their cards

# Cards are sorted by name, like a view's hand.
CARDS = sorted(SYMBOLS)
PAIRS = {pair: at for at, pair in enumerate(combinations_with_replacement(CARDS, HAND_SIZE - 1))}
_HANDS = {hand: at for at, hand in enumerate(combinations_with_replacement(CARDS, HAND_SIZE))}


class Prospects(NamedTuple):
    """What lies ahead of each pair of kept cards or, before a spin, of each hand."""

    sacks: Sequence[float]  # still to come, and to be kept
    finishing: Sequence[float]  # the chance of it

    def worths(self, stake: float) -> list[float]:
        """The sacks to expect, with `stake` sacks won on this track so far."""
        return [sacks + stake * chance for sacks, chance in zip(*self, strict=True)]


Table = Sequence[Sequence[Prospects]]  # by step, then by lives


class Run(NamedTuple):
    """What is to be solved."""

    box: Components
    track: str
    lay_any: bool
    later_tracks: int  # how many more count


def kept(hand: tuple[str, ...], card: str) -> int:
    """The pair that is left of a sorted hand when `card` is laid."""
    at = hand.index(card)
    return PAIRS[hand[:at] + hand[at + 1 :]]


KEPT = [{card: kept(hand, card) for card in hand} for hand in _HANDS]
_DRAWN = [[_HANDS[tuple(sorted((*pair, card)))] for card in CARDS] for pair in PAIRS]


@lru_cache(maxsize=32)
def solve(run: Run) -> Table:
    """The prospects on a track, when every draw is from a full deck."""
    last = end(solve(next_run(run)) if run.later_tracks else None)
    length, spinner, odds = run.box.steps[run.track], _Spinner(run), full_deck(run.box)
    table = {length: last}
    landed: dict[tuple[int, int], Prospects] = {}
    for step in reversed(range(length)):
        table[step] = [last[0]]
        for lives in range(1, LIVES + 1):
            hands = spinner.spin(table[step + 1], lives, SACKS_PER_STEP * step)
            landed[step + 1, lives] = draw(hands, odds)
            table[step].append(_roll([landed[at, lives] for at in _landings(step, length)]))
    return [table[step] for step in range(length + 1)]


def next_run(run: Run) -> Run:
    return run._replace(track=NEXT_TRACK[run.track], later_tracks=run.later_tracks - 1)


def end(next_track: Table | None) -> list[Prospects]:
    """By lives, the prospects when a run is over. With none left, it was a knockout."""
    never, surely = [0.0] * len(PAIRS), [1.0] * len(PAIRS)
    onward = next_track[0][LIVES].sacks if next_track else never
    return [Prospects(onward, never), *[Prospects(onward, surely)] * LIVES]


def sharpen(run: Run, step: int, lives: int, stake: int, odds: Mapping[str, float]) -> Prospects:
    """One row of the table, with its next turn worked out for the real stake and card odds."""
    table, length = solve(run), run.box.steps[run.track]
    if not lives or step == length:
        return table[step][lives]
    spinner = _Spinner(run)
    hands = [spinner.spin(table[at], lives, stake) for at in _landings(step, length)]
    return draw(_roll(hands), [[odds[card] for card in CARDS]] * len(PAIRS))


def sector_counts(sectors: Sequence[Sector]) -> tuple[dict[str, int], dict[str, int]]:
    """How many gold sectors, and how many obstacles, ask for each symbol."""
    return (
        {symbol: sectors.count(Sector(True, symbol)) for symbol in SYMBOLS},
        {symbol: sectors.count(Sector(False, symbol)) for symbol in SYMBOLS},
    )


def full_deck(box: Components) -> list[list[float]]:
    """For each pair, the odds of the third card. Nobody holds twins of a card that has none."""
    left = [[max(0, box.cards[card] - pair.count(card)) for card in CARDS] for pair in PAIRS]
    return [[count / sum(counts) for count in counts] for counts in left]


def _landings(step: int, length: int) -> list[int]:
    return [min(length, step + face) for face in DIE_FACES]


def _roll(by_face: Sequence[Prospects]) -> Prospects:
    sacks, finishing = (
        [(one + two + three) / 3 for one, two, three in zip(*figures, strict=True)]
        for figures in zip(*by_face, strict=True)
    )
    return Prospects(sacks, finishing)


def draw(hands: Prospects, odds_by_pair: Sequence[Sequence[float]]) -> Prospects:
    """From the prospects of each hand to those of each pair that waits for its third card."""
    sacks, finishing = (
        [
            p * of[a] + q * of[b] + r * of[c] + s * of[d] + t * of[e]
            for (a, b, c, d, e), (p, q, r, s, t) in zip(_DRAWN, odds_by_pair, strict=True)
        ]
        for of in hands
    )
    return Prospects(sacks, finishing)


class _Spinner:
    """A track's spinner, as the shares of its sectors that each card of each hand fits."""

    def __init__(self, run: Run) -> None:
        sectors = run.box.spinners[run.track]
        golds, obstacles = (
            {card: count / len(sectors) for card, count in counts.items()}
            for counts in sector_counts(sectors)
        )
        self._lay_any = run.lay_any
        self._shares = sum(golds.values()), sum(obstacles.values())
        self._hands = [
            [(pair, golds[card], obstacles[card]) for card, pair in pairs.items()] for pairs in KEPT
        ]

    def spin(self, by_lives: Sequence[Prospects], lives: int, stake: float) -> Prospects:
        """Each hand's prospects before the spin, from those of the pairs after it."""
        safe, hurt = by_lives[lives], by_lives[lives - 1]
        (safe_sacks, safe_finishing), (hurt_sacks, hurt_finishing) = safe, hurt
        safe_worth, hurt_worth = safe.worths(stake), hurt.worths(stake)
        must_fit = not self._lay_any
        all_sacks, all_finishing = [], []
        for cards in self._hands:
            # The pairs to keep when a sack is missed, and when an obstacle hits.
            missed = hit = cards[0][0]
            for pair, _, _ in cards:
                if safe_worth[pair] > safe_worth[missed]:
                    missed = pair
                if hurt_worth[pair] > hurt_worth[hit]:
                    hit = pair
            sacks = finishing = 0.0
            misses, hits = self._shares
            for pair, gold, obstacle in cards:
                chance = safe_finishing[pair]
                if gold and (must_fit or safe_worth[pair] + chance >= safe_worth[missed]):
                    misses -= gold
                    sacks += gold * (safe_sacks[pair] + chance)
                    finishing += gold * chance
                if obstacle and (must_fit or safe_worth[pair] >= hurt_worth[hit]):
                    hits -= obstacle
                    sacks += obstacle * safe_sacks[pair]
                    finishing += obstacle * chance
            all_sacks.append(sacks + misses * safe_sacks[missed] + hits * hurt_sacks[hit])
            all_finishing.append(
                finishing + misses * safe_finishing[missed] + hits * hurt_finishing[hit]
            )
        return Prospects(all_sacks, all_finishing)
