"""Lays out a new forest: clearings that are well spread, and paths that never cross.

It works in whole hundredths, so that a seed gives the same forest in every Python.
"""

from itertools import combinations, count, product

from burrow.core.chance import mix
from burrow.games.dachs.components import Path, Point, neighbours_along

SIDE = 100
LEAST_GAP = 19
MOST_SCATTERED = 20
TRIES = 12  # for a first spot
ROUNDS = 10  # of spreading: more would make all forests alike
STRIDE = 9  # the longest step across or down
ROW = 25  # clearings are numbered from left to right, in bands as high as this

Spot = tuple[int, int]


def plant(clearings: int, seed: int) -> tuple[list[Point], list[Path]]:
    """The first forest of this seed with no crowding and no dead end. Up to 20 clearings fit."""
    for attempt in count():
        spots = _spread(_scatter(clearings, mix(seed, 2 * attempt)), mix(seed, 2 * attempt + 1))
        spots.sort(key=_reading_order)
        if any(_room(spot, spots[:at]) < LEAST_GAP**2 for at, spot in enumerate(spots) if at):
            continue
        paths = _paths(spots)
        if all(len(around) > 1 for around in neighbours_along(paths, clearings)):
            break
    return [(x / SIDE, y / SIDE) for x, y in spots], paths


def plant_any(clearings: int, seed: int) -> tuple[list[Point], list[Path]]:
    """Up to 36 clearings. More than fit by chance start on a grid, and spread from there."""
    if clearings <= MOST_SCATTERED:
        return plant(clearings, seed)
    lines = range(0, SIDE + 1, SIDE // 5)
    grid = list(product(lines, lines))
    spots = sorted(grid, key=lambda spot: mix(seed, grid.index(spot)))[:clearings]
    spots = _spread(spots, mix(seed, len(grid)))
    spots = sorted(
        (_jog(spot, mix(seed, 2 * len(grid) + n)) for n, spot in enumerate(spots)),
        key=_reading_order,
    )
    return [(x / SIDE, y / SIDE) for x, y in spots], _paths(spots)


def _jog(spot: Spot, luck: int) -> Spot:
    """A full grid cannot spread, and would always be the same."""
    steps = divmod(luck % 9, 3)
    x, y = (min(SIDE, max(0, at + step - 1)) for at, step in zip(spot, steps, strict=True))
    return x, y


def _reading_order(spot: Spot) -> tuple[int, Spot]:
    return round(spot[1] / ROW), spot


def _scatter(clearings: int, seed: int) -> list[Spot]:
    """Each clearing takes the roomiest of a few random spots, so that no large hole is left."""
    spots: list[Spot] = []
    for first in range(0, clearings * TRIES, TRIES):
        numbers = (mix(seed, first + n) % (SIDE + 1) ** 2 for n in range(TRIES))
        spots.append(max((divmod(n, SIDE + 1) for n in numbers), key=lambda it: _room(it, spots)))
    return spots


def _spread(spots: list[Spot], seed: int) -> list[Spot]:
    """Each clearing in turn tries a step, and takes it if that gives it more room."""
    span = 2 * STRIDE + 1
    for step in range(ROUNDS * len(spots)):
        x, y = here = spots.pop(0)
        across, down = divmod(mix(seed, step) % span**2, span)
        there = min(SIDE, max(0, x + across - STRIDE)), min(SIDE, max(0, y + down - STRIDE))
        spots.append(there if _room(there, spots) > _room(here, spots) else here)
    return spots


def _room(spot: Spot, others: list[Spot]) -> int:
    return min(_square_gaps(spot, others), default=0)


def _paths(spots: list[Spot]) -> list[Path]:
    """Join two clearings if the circle between them holds no third.

    This is the Gabriel graph: connected, with no crossings, and clear of every other clearing.
    """
    gaps = [_square_gaps(spot, spots) for spot in spots]
    return [
        (one, other)
        for one, other in combinations(range(len(spots)), 2)
        if not any(
            a and b and a + b <= gaps[one][other]
            for a, b in zip(gaps[one], gaps[other], strict=True)
        )
    ]


def _square_gaps(spot: Spot, others: list[Spot]) -> list[int]:
    x, y = spot
    return [(x - a) * (x - a) + (y - b) * (y - b) for a, b in others]
