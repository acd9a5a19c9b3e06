"""Fits a game for one side by letting the model family try it, where no table can know the box."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from burrow.core.box import BoxData
from burrow.core.chance import mix
from burrow.games.dachs import rules
from burrow.games.dachs.bots.family import FAMILY
from burrow.games.dachs.box_format import PACKING
from burrow.games.dachs.components import MOST_DAYLIGHT
from burrow.games.dachs.state import State
from burrow.games.dachs.view import view

GAMES = 24  # few, since a child is waiting
LEAST_TARGET = 4
_ENDLESS = {"pass": "point", "target": "999", "together": str(MOST_DAYLIGHT)}


class Tally(NamedTuple):
    points: int
    misses: int
    turns: int


class Trials:
    """Games that have no target, each played only as far as a question needs."""

    def __init__(self, ages: Sequence[str], options: Mapping[str, str], box: BoxData) -> None:
        settings = {"preview": "off", "cubs": "none", **options, **_ENDLESS}
        start = rules.start(len(ages), settings, PACKING.read(box))
        self._games = [([Tally(0, 0, 0)], _turns(start, ages, seed)) for seed in range(GAMES)]

    def usual_points(self, turns: int) -> int:
        points = sorted(tally.points for tally in self._until("turns", turns))
        return max(LEAST_TARGET, points[GAMES // 2])

    def usual_day(self, target: int) -> tuple[int, int]:
        """The daylight that is enough for a target three times in four, and the usual turns."""
        tallies = list(self._until("points", target))
        # From so few games, the mean and the spread tell more than the 75th percentile would.
        mean = sum(tally.misses for tally in tallies) / GAMES
        spread = (sum((tally.misses - mean) ** 2 for tally in tallies) / GAMES) ** 0.5
        return round(mean + 0.7 * spread + 0.5), sorted(it.turns for it in tallies)[GAMES // 2]

    def _until(self, field: str, goal: int) -> Iterator[Tally]:
        """For each game, the first tally that reaches the goal, or else the last of all."""
        for past, to_come in self._games:
            while getattr(past[-1], field) < goal and (tally := next(to_come, None)):
                past.append(tally)
            yield next((tally for tally in past if getattr(tally, field) >= goal), past[-1])


def _turns(state: State, ages: Sequence[str], seed: int) -> Iterator[Tally]:
    """It asks the rules directly, since a match would take twice as long."""
    turns, moves = 0, count()
    while state.phase != "over":
        if chance := rules.chance(state):
            move = chance.draw(mix(seed, next(moves)))
        elif state.phase == "roll":
            move = "roll"
        else:
            move = FAMILY[ages[state.seat]].choose(view(state, state.seat), seed)
        state, _ = rules.apply(state, move)
        if state.turn > turns or state.phase == "over":
            turns += 1
            yield Tally(sum(state.scores), MOST_DAYLIGHT - (state.daylight or 0), turns)
