"""Fits a game for one side by letting the model family try it, where no table can know the box."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from burrow.core.box import BoxData
from burrow.core.match import new_match
from burrow.games.dachs.bots.family import FAMILY

GAMES = 24  # few, since a child is waiting
MOST_TURNS = 60
LEAST_TARGET = 4
MOST_DAYLIGHT = 99


class Fit(NamedTuple):
    target: int
    daylight: int  # in which the side reaches it three times in four
    turns: int  # in a usual game


class Tally(NamedTuple):
    points: int
    misses: int
    turns: int


def fit(
    ages: Sequence[str], options: Mapping[str, str], box: BoxData, target: int | None, turns: int
) -> Fit:
    """Without a target, it is what the side usually has after so many turns."""
    if target is None:
        points = sorted(_play(ages, options, box, 999, turns, seed).points for seed in range(GAMES))
        target = max(LEAST_TARGET, points[GAMES // 2])
    games = [_play(ages, options, box, target, MOST_TURNS, seed) for seed in range(GAMES)]
    misses = sorted(game.misses for game in games)[3 * GAMES // 4 - 1]
    return Fit(target, misses + 1, sorted(game.turns for game in games)[GAMES // 2])


def _play(
    ages: Sequence[str],
    options: Mapping[str, str],
    box: BoxData,
    target: int,
    turns: int,
    seed: int,
) -> Tally:
    endless_day = {**options, "target": str(target), "together": str(MOST_DAYLIGHT)}
    match = new_match("dachs", len(ages), seed, endless_day, box)
    while (view := match.view(match.to_move or 0)).actions and view.turn < turns:
        match.play(FAMILY[ages[view.seat]].choose(view, seed))
    return Tally(sum(view.scores), MOST_DAYLIGHT - view.daylight, view.turn + 1)
