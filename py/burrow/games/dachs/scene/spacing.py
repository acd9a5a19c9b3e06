"""Moves crowded clearings apart on a small screen, so that a finger can tell their buttons apart.

Buttons are square, so two are apart when they are so across or down.
"""

from collections.abc import Sequence
from itertools import combinations

from burrow.core.scene import TARGET, Point, Rect

ROUNDS = 24
ZOOMED_TARGET = 51  # which still comes to TARGET where the smallest phone zooms the table out


def apart(points: Sequence[Point], room: Rect) -> list[Point]:
    """In whole pixels, and as near to where they were as is easily found."""
    spots = [[x, y] for x, y in points]
    fit = (room.w // ZOOMED_TARGET + 1) * (room.h // ZOOMED_TARGET + 1)
    gap = ZOOMED_TARGET if fit >= len(points) else TARGET
    for _ in range(ROUNDS):
        if not _push(spots, room, gap):
            return [(round(x), round(y)) for x, y in spots]
    return _in_rows([(x, y) for x, y in spots], room, gap)


def _push(spots: list[list[float]], room: Rect, gap: int) -> bool:
    """Parts each pair that touches by the shortest way. Tells whether there was one."""
    pushed, wide = False, gap + 2  # a little more, so that rounding cannot undo it
    for one, other in combinations(spots, 2):
        across, down = abs(other[0] - one[0]), abs(other[1] - one[1])
        if across < gap + 1 and down < gap + 1:
            axis, pushed = int(down > across), True
            low, high = (one, other) if one[axis] <= other[axis] else (other, one)
            last = room[axis] + room[axis + 2] - wide
            low[axis] = max(room[axis], min(last, (low[axis] + high[axis] - wide) / 2))
            high[axis] = low[axis] + wide
    return pushed


def _in_rows(points: Sequence[Point], room: Rect, wanted: int) -> list[Point]:
    """For a forest that is too full to be pushed into shape. Neighbours stay near each other."""
    rows = min(len(points), max(2, int(room.h // wanted) + 1))
    order = sorted(range(len(points)), key=lambda at: points[at][1])
    placed = list(points)
    for row in range(rows):
        members = order[row * len(order) // rows : (row + 1) * len(order) // rows]
        members.sort(key=lambda at: points[at][0])
        gap = min(wanted, int(room.w) // max(1, len(members) - 1))
        x, y = round(room.x) - gap, round(room.y) + row * int(room.h) // (rows - 1)
        for passed, at in enumerate(members, start=1):
            furthest = round(room.x) + int(room.w) - gap * (len(members) - passed)
            x = min(furthest, max(x + gap, round(points[at][0])))
            placed[at] = x, y
    return placed
