"""What is in a box. Records depend on the standard one, so nothing in it may change."""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from burrow.core.frozen import Frozen

FOODS = ("blueberries", "strawberry", "blackberry", "worm", "snail", "ladybird")  # die 1 to 6
RUBBISH = "rubbish"
PREVIEWED_TILES = 6
MOST_COLUMNS = 6

FULL_TARGETS = {1: 25, 2: 25, 3: 20, 4: 15}  # by the number of players
SHORT_TARGET = 10
MOST_DAYLIGHT = 99

Point = tuple[float, float]
Path = tuple[int, int]


class Token(NamedTuple):
    number: int
    points: int

    def __str__(self) -> str:
        return f"{self.number}:{self.points}"


class Components(NamedTuple):
    tiles: Mapping[str, int]  # how many of each food, and of rubbish
    tokens: tuple[Token, ...]
    clearings: tuple[Point, ...]  # across and down, from 0 to 1
    paths: tuple[Path, ...]
    # These follow from the others.
    foods: tuple[str, ...]  # those that have tiles, in the order of the die
    neighbours: tuple[tuple[int, ...], ...]  # by clearing
    places: int  # one for each tile
    columns: int  # of the grid that the places fill, row by row
    highest_number: int


def assemble(
    tiles: Mapping[str, int],
    tokens: Sequence[Token],
    clearings: Sequence[Point],
    paths: Sequence[Path],
) -> Components:
    places = sum(tiles.values())
    return Components(
        Frozen({face: tiles.get(face, 0) for face in (*FOODS, RUBBISH)}),
        tuple(tokens),
        tuple(clearings),
        tuple(paths),
        tuple(food for food in FOODS if tiles.get(food)),
        neighbours_along(paths, len(clearings)),
        places,
        columns=min(MOST_COLUMNS, -(-places // isqrt(places))),
        highest_number=max(token.number for token in tokens),
    )


def neighbours_along(paths: Sequence[Path], clearings: int) -> tuple[tuple[int, ...], ...]:
    neighbours: list[list[int]] = [[] for _ in range(clearings)]
    for one, other in paths:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return tuple(tuple(sorted(around)) for around in neighbours)


def distances(neighbours: Sequence[Sequence[int]], *starts: int) -> dict[int, int]:
    """How many paths lie between each clearing that can be reached and the nearest start."""
    found = dict.fromkeys(starts, 0)
    queue = list(starts)
    for clearing in queue:
        for neighbour in neighbours[clearing]:
            if neighbour not in found:
                found[neighbour] = found[clearing] + 1
                queue.append(neighbour)
    return found


# A token's number, and the points of the tokens with that number.
_POINTS = {
    1: (1, 1, 2, 2, 2, 2),
    2: (3, 3, 3, 3, 4, 4),
    3: (4, 4, 5, 5, 5),
    4: (6, 6, 6, 7),
    5: (8, 8, 9, 9),
}
# fmt: off
_CLEARINGS = (
    (0.01, 0.08), (0.21, 0.11), (0.40, 0.01), (0.76, 0.00), (1.00, 0.03),
    (0.00, 0.37), (0.39, 0.27), (0.58, 0.15), (0.76, 0.29), (1.00, 0.27),
    (0.21, 0.39), (0.38, 0.55), (0.56, 0.43), (0.89, 0.50), (0.01, 0.67),
    (0.20, 0.68), (0.54, 0.76), (0.72, 0.64), (0.82, 0.87), (0.99, 0.73),
    (0.01, 1.00), (0.22, 0.98), (0.43, 1.00), (0.64, 1.00), (0.98, 0.99),
)
_PATHS = (
    (0, 1), (0, 5), (1, 2), (1, 6), (1, 10), (2, 6), (2, 7), (3, 4), (3, 7), (3, 8), (4, 9),
    (5, 10), (5, 14), (6, 7), (6, 10), (6, 11), (6, 12), (7, 8), (7, 12), (8, 9), (8, 12),
    (8, 13), (9, 13), (10, 11), (10, 15), (11, 12), (11, 15), (11, 16), (12, 17), (13, 17),
    (13, 19), (14, 15), (14, 20), (15, 21), (16, 17), (16, 22), (16, 23), (17, 18), (18, 19),
    (18, 23), (18, 24), (19, 24), (20, 21), (21, 22), (22, 23),
)
# fmt: on
STANDARD = assemble(
    dict.fromkeys(FOODS, 3) | {RUBBISH: 5},
    [Token(number, points) for number, kind in _POINTS.items() for points in kind],
    _CLEARINGS,
    _PATHS,
)
