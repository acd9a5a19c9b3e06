"""The way through each landscape, in the picture's own coordinates.

A place on it is a `progress`, from 0 at the start arrow to 1 at the goal.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import Point, Rect

PICTURE = Rect(0, 0, 600, 360)
TROLL_HEIGHT = 180
PAWN_HEIGHT = 80
STRIDE = 1 / 15  # the progress from one bend to the next
_BESIDE = 92  # from a pawn to Hugo
_RUN_UP = 135  # how far he backs away from an obstacle
_RUNNING_ROOM = Rect(55, 165, 490, 180)  # where his feet may be while all of him is in the picture
_ACTING_ROOM = Rect(228, 238, 144, 94)  # and while he has room to jump and to dodge

# These follow the paths that are drawn in the landscapes' pictures.
# fmt: off
_BENDS: dict[str, tuple[Point, ...]] = {
    "forest": (
        (50, 304), (110, 322), (172, 316), (230, 296),
        (292, 292), (352, 310), (414, 322), (476, 314),
        (528, 282), (538, 222), (488, 188), (426, 192),
        (366, 204), (304, 194), (246, 176), (184, 188),
    ),
    "mine": (
        (48, 122), (108, 128), (168, 136), (228, 130),
        (288, 134), (346, 152), (364, 208), (306, 228),
        (246, 222), (186, 230), (146, 276), (194, 316),
        (256, 324), (318, 318), (380, 324), (444, 316),
    ),
    "mountain": (
        (550, 316), (488, 326), (426, 318), (364, 324),
        (302, 318), (240, 322), (180, 308), (150, 258),
        (202, 230), (264, 236), (326, 240), (388, 228),
        (408, 174), (352, 154), (292, 152), (272, 96),
    ),
    "railway": (
        (208, 188), (268, 182), (329, 186), (391, 180),
        (453, 182), (512, 198), (546, 246), (516, 298),
        (456, 318), (394, 314), (334, 298), (272, 296),
        (212, 312), (150, 324), (90, 314), (56, 266),
    ),
}
# fmt: on


class Footing(NamedTuple):
    foot: Point
    facing: int  # 1 is to the right


def point(track: str, progress: float) -> Point:
    bends = _BENDS[track]
    index, share = divmod(min(max(progress, 0), 1 - 1e-9) / STRIDE, 1)
    (x, y), (next_x, next_y) = bends[int(index) : int(index) + 2]
    return x + share * (next_x - x), y + share * (next_y - y)


def heading(track: str, progress: float) -> float:
    """In degrees, clockwise from the right."""
    (x, y), (next_x, next_y) = (point(track, progress + by * STRIDE) for by in (-0.7, 0.7))
    return math.degrees(math.atan2(next_y - y, next_x - x))


@lru_cache(maxsize=512)
def beside(track: str, progress: float) -> Footing:
    """Where Hugo stands: just ahead of the pawn, and never behind it."""
    ahead = min(progress + STRIDE, 1)
    x, y = point(track, progress)[0], point(track, ahead)[1]
    facing = 1 if abs(heading(track, ahead)) < 90 else -1
    side = facing if _RUNNING_ROOM.contains((x + facing * _BESIDE, _RUNNING_ROOM.y)) else -facing
    return Footing(_kept_in(_RUNNING_ROOM, (x + side * _BESIDE, y + 6)), facing)


@lru_cache(maxsize=128)
def clearing(track: str, progress: float) -> Footing:
    """The nearest stretch of the way with room for a stunt that the pawn does not hide."""
    pawn_x, pawn_y = point(track, progress)

    def drawback(candidate: float) -> float:
        wanted = point(track, candidate)
        x, y = _kept_in(_ACTING_ROOM, wanted)
        hidden_across = max(0, 1.3 * TROLL_HEIGHT - abs(x - pawn_x))
        hidden_down = min(max(0, y + PAWN_HEIGHT - 20 - pawn_y), max(0, pawn_y - y + 170), 60)
        detour = abs(candidate - progress) * (150 if candidate > progress else 330)
        return hidden_across * hidden_down / 40 + math.dist(wanted, (x, y)) + detour

    best = min((bend * STRIDE for bend in range(len(_BENDS[track]))), key=drawback)
    x, y = _kept_in(_ACTING_ROOM, point(track, best))
    away = 1 if x > pawn_x else -1
    run_up_is_taken = abs(abs(x - pawn_x) - _RUN_UP) < 75 and 0 <= y - pawn_y < 130
    return Footing((x, y), -away if run_up_is_taken else away)


def _kept_in(room: Rect, foot: Point) -> Point:
    return Rect(*foot, 0, 0).kept_in(room).centre
