"""Legal boxes as JSON data, with the limits copied from the rules and not the code."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from math import dist
from random import Random

from burrow.core.box import BoxData
from burrow.games.dachs.components import FOODS


def random_box(random: Random) -> BoxData:
    while True:
        tiles = {food: random.randint(0, 4) for food in random.sample(FOODS, random.randint(2, 6))}
        foods = [count for count in tiles.values() if count]
        tiles["rubbish"] = random.choice((0, 1, random.randint(0, 8)))
        if len(foods) >= 2 and sum(tiles.values()) >= 4:
            break
    clearings = _scatter(random, random.randint(6, 36))
    highest = random.randint(1, min(5, sum(foods)))
    numbers = [1] * 4 + [random.randint(1, highest) for _ in clearings[4:]]
    return {
        "tiles": tiles,
        "tokens": [f"{number}:{random.randint(1, 9)}" for number in numbers],
        "clearings": clearings,
        "paths": _join(random, clearings),
    }


def _scatter(random: Random, count: int) -> list[list[float]]:
    """Points of a 6 by 6 grid, each then moved as far as the others allow."""
    points = random.sample(_grid(6, 6), count)
    for at in range(count):
        moved = [round(min(1, max(0, n + random.uniform(-0.15, 0.15))), 3) for n in points[at]]
        if all(dist(moved, other) > 0.161 for other in points if other is not points[at]):
            points[at] = moved
    return points


def _join(random: Random, clearings: list[list[float]]) -> list[list[int]]:
    """Each clearing to the nearest one before it, and then some short paths more."""

    def length(path: tuple[int, int]) -> float:
        return dist(*(clearings[end] for end in path))

    tree = {min(((n, at) for n in range(at)), key=length) for at in range(1, len(clearings))}
    short = sorted(combinations(range(len(clearings)), 2), key=length)
    return [list(path) for path in sorted(tree | set(short[: random.randint(0, 2 * len(tree))]))]


def _grid(columns: int, rows: int, width: float = 1, height: float = 1) -> list[list[float]]:
    return [
        [round(width * x / max(1, columns - 1), 3), round(height * y / max(1, rows - 1), 3)]
        for y in range(rows)
        for x in range(columns)
    ]


def _chain(clearings: Iterable[int]) -> list[list[int]]:
    return [list(pair) for pair in pairwise(clearings)]


def _lattice(columns: int, rows: int) -> list[list[int]]:
    across = [path for y in range(rows) for path in _chain(range(y * columns, (y + 1) * columns))]
    return across + [[at, at + columns] for at in range(columns * (rows - 1))]


_SNAKE = [6 * y + (5 - x if y % 2 else x) for y in range(6) for x in range(6)]
_LARGEST_TILES = dict.fromkeys(FOODS, 4) | {"rubbish": 8}
_MANY_TOKENS = [f"{1 + n % 5}:{1 + n % 9}" for n in range(36)]

EXTREME: dict[str, BoxData] = {
    "smallest": {
        "tiles": {"worm": 2, "snail": 2},
        "tokens": ["1:1"] * 6,
        "clearings": _grid(2, 3),
        "paths": _lattice(2, 3),
    },
    "largest": {
        "tiles": _LARGEST_TILES,
        "tokens": _MANY_TOKENS,
        "clearings": _grid(6, 6),
        "paths": _lattice(6, 6),
    },
    "every path": {
        "tiles": dict(zip(FOODS, (4, 4, 3, 3, 2, 1), strict=True)) | {"rubbish": 8},
        "tokens": _MANY_TOKENS,
        "clearings": _grid(6, 6),
        "paths": [list(pair) for pair in combinations(range(36), 2)],
    },
    "one long path": {
        "tokens": ["1:1"] * 4 + ["5:9"] * 32,
        "clearings": _grid(6, 6),
        "paths": _chain(_SNAKE),
    },
    "huddled in a corner": {
        "tiles": {"strawberry": 4, "ladybird": 1},
        "tokens": ["1:9"] * 4 + ["5:1"] * 2,
        "clearings": _grid(3, 2, 0.32, 0.16),
        "paths": [[0, other] for other in range(1, 6)],
    },
    "in a row, and mostly rubbish": {
        "tiles": {"blueberries": 1, "blackberry": 1, "rubbish": 8},
        "tokens": ["1:1"] * 4 + ["2:9"] * 3,
        "clearings": _grid(7, 1),
        "paths": _chain(range(7)),
    },
}
