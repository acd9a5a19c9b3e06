"""Where the three things ahead stand, and Hugo who looks at them, in the picture's coordinates.

Steps may lie closer together than a finger is wide, and past the goal there are none. So each
thing takes the free place nearest to its step.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from burrow.core.scene import Point, Rect, around
from burrow.games.hugo.components import DISTANCES
from burrow.games.hugo.scene import trails
from burrow.games.hugo.scene.trails import PAWN_HEIGHT, PICTURE, TROLL_HEIGHT, Footing

SIZE = 124
_GAP = 8
_ABOVE = 0.56 * SIZE  # from a step to the middle of the thing that stands on it
_ROOM = PICTURE.inset(8)
_LIVES = Rect(432, 0, 168, 86)
_GRID = (SIZE + _GAP) / 4
_SHIFTS = sorted(
    product([_GRID * n for n in range(-10, 11)], [_GRID * n for n in range(-6, 7)]),
    key=lambda shift: math.hypot(shift[0], 1.2 * shift[1]),
)
_FEET = tuple(product(range(60, 541, 60), (200, 270, 340)))


class Lookout(NamedTuple):
    steps: tuple[Point, ...]
    things: tuple[Rect, ...]
    hugo: Footing


@lru_cache(maxsize=128)
def lookout(track: str, step: int, steps: int) -> Lookout:
    x, y = trails.point(track, step / steps)
    pawn = around((x, y - 0.4 * PAWN_HEIGHT), 0.5 * PAWN_HEIGHT, 0.7 * PAWN_HEIGHT)
    ahead = tuple(trails.point(track, (step + distance) / steps) for distance in DISTANCES)
    things: list[Rect] = []
    for across, down in ahead:
        things.append(_free_place((across, down - _ABOVE), [*things, pawn, _LIVES]))

    def drawback(foot: Point) -> float:
        body = around((foot[0], foot[1] - TROLL_HEIGHT / 2), 0.64 * TROLL_HEIGHT, TROLL_HEIGHT)
        hidden = sum(_overlap(body, thing) for thing in things) + 3 * _overlap(body, pawn)
        return hidden / 25 + math.dist(foot, (x, y))

    foot = min((trails.beside(track, step / steps).foot, *_FEET), key=drawback)
    facing = 1 if sum(thing.centre[0] for thing in things) > len(things) * foot[0] else -1
    return Lookout(ahead, tuple(things), Footing(foot, facing))


def _free_place(wanted: Point, taken: list[Rect]) -> Rect:
    x, y, _, _ = around(wanted, SIZE).kept_in(_ROOM)
    margins = [box.inset(1 - _GAP) for box in taken]
    places = (Rect(x + across, y + down, SIZE, SIZE).kept_in(_ROOM) for across, down in _SHIFTS)
    return next(place for place in places if not any(_overlap(place, box) for box in margins))


def _overlap(one: Rect, other: Rect) -> float:
    across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
    down = min(one.y + one.h, other.y + other.h) - max(one.y, other.y)
    return across * down if across > 0 and down > 0 else 0
