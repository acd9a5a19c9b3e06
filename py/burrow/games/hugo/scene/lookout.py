"""Where the three things ahead stand, and Hugo who looks at them, in the picture's coordinates.

Steps may lie closer together than a finger is wide, and past the goal there are none. So the
things take places in a grid, which is shifted to bring them nearest to their steps.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from burrow.core.scene import Point, Rect, around
from burrow.games.hugo.components import DISTANCES
from burrow.games.hugo.scene import trails
from burrow.games.hugo.scene.trails import PAWN_HEIGHT, TROLL_HEIGHT, Footing

SIZE = 114
_PITCH = SIZE + 14
_ABOVE = 0.56 * SIZE  # from a step to the middle of the thing that stands on it
_LIVES = Rect(432, 0, 168, 86)
_GRIDS = [
    [Rect(x + _PITCH * n, y + _PITCH * row, SIZE, SIZE) for n in range(4) for row in range(2)]
    for x, y in product((12, 51, 90), (12, 59, 106))
]
_FEET = tuple(product(range(72, 529, 57), (200, 270, 340)))


class Lookout(NamedTuple):
    steps: tuple[Point, ...]
    things: tuple[Rect, ...]
    hugo: Footing


@lru_cache(maxsize=128)
def lookout(track: str, step: int, steps: int) -> Lookout:
    x, y = trails.point(track, step / steps)
    pawn = around((x, y - 0.4 * PAWN_HEIGHT), 0.5 * PAWN_HEIGHT, 0.7 * PAWN_HEIGHT)
    ahead = tuple(trails.point(track, (step + distance) / steps) for distance in DISTANCES)
    onwards = math.copysign(_PITCH, 90 - abs(trails.heading(track, 1)))  # past the goal
    wanted = [
        (across + onwards * max(0, step + distance - steps), down - _ABOVE)
        for distance, (across, down) in zip(DISTANCES, ahead, strict=True)
    ]
    _, things = min(_best_places(grid, wanted, pawn) for grid in _GRIDS)

    def drawback(foot: Point) -> float:
        body = around((foot[0], foot[1] - TROLL_HEIGHT / 2), 0.64 * TROLL_HEIGHT, TROLL_HEIGHT)
        hidden = sum(_overlap(body, thing) for thing in things) + 3 * _overlap(body, pawn)
        return hidden / 25 + math.dist(foot, (x, y))

    foot = min((trails.beside(track, step / steps).foot, *_FEET), key=drawback)
    facing = 1 if sum(thing.centre[0] for thing in things) > len(things) * foot[0] else -1
    return Lookout(ahead, tuple(things), Footing(foot, facing))


def _best_places(grid: list[Rect], wanted: list[Point], pawn: Rect) -> tuple[float, list[Rect]]:
    """A place each, and how poor that choice is."""
    hiding = [(place, 12 * _overlap(place, pawn) + 3 * _overlap(place, _LIVES)) for place in grid]
    favourites = (
        sorted((hidden + math.dist(place.centre, at) ** 2, place) for place, hidden in hiding)[:3]
        for at in wanted
    )
    return min(
        (first[0] + second[0] + third[0], [first[1], second[1], third[1]])
        for first, second, third in product(*favourites)
        if first[1] != second[1] != third[1] != first[1]
    )


def _overlap(one: Rect, other: Rect) -> float:
    across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
    down = min(one.y + one.h, other.y + other.h) - max(one.y, other.y)
    return across * down if across > 0 and down > 0 else 0
