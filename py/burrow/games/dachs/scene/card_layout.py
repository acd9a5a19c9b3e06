"""Where the players' cards and the dock lie: in a strip at the top, or each at its own edge."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.scene import DOCK, TARGET, Rect, around

NARROWEST_CARD = 84
BOTTOM, LEFT, TOP, RIGHT = 0, 90, 180, 270


class Cards(NamedTuple):
    boxes: tuple[Rect, ...]  # as they lie before they are turned to face their players
    dock: Rect
    rest: Rect  # the room that they leave


def at_the_top(room: Rect, count: int, wanted: float, spare: float) -> Cards:
    """In one row of the wanted height, or in two if they are cramped and there is room to spare."""
    height = max(min(max(wanted, DOCK[0] + 2), spare, 88), TARGET + 4)
    button = min(height - 2, 56)
    width = room.w - 2 * button - 8
    cramped = width / count < max(NARROWEST_CARD, 1.65 * height)
    rows = 2 if cramped and 1.6 * height <= spare else 1
    strip, rest = room.cut_top(
        height if rows == 1 else min(max(1.6 * height, spare / 3), 2.3 * height)
    )
    row, corner = strip.cut_left(width)
    cells = row.inset(1).grid(-(-count // rows), rows)[:count]
    cards = (cell.inset(0.05 * cell.h) for cell in cells)
    return Cards(
        tuple(around(card.centre, min(card.w, 4.2 * card.h), card.h) for card in cards),
        around(corner.centre, 2 * button + 4, button),
        rest,
    )


def at_the_edges(screen: Rect, edges: Sequence[int]) -> Cards:
    """An edge at which nobody sits takes no room, except the bottom, which has the dock."""
    depth = min(max(0.09 * min(screen.w, screen.h), DOCK[0] + 4), 76)
    left, top, right = (depth * (edge in edges) for edge in (LEFT, TOP, RIGHT))
    rest = Rect(left, top, screen.w - left - right, screen.h - top - depth)
    button = min(depth - 4, 56)
    beside_dock = 2 * button + 12
    strips = {
        BOTTOM: Rect(beside_dock, screen.h - depth, screen.w - 2 * beside_dock, depth),
        LEFT: Rect(0, top, depth, rest.h),
        TOP: Rect(0, 0, screen.w, depth),
        RIGHT: Rect(screen.w - depth, top, depth, rest.h),
    }
    boxes = []
    for at, edge in enumerate(edges):
        sharing, upright = edges.count(edge), edge in (BOTTOM, TOP)
        cells = strips[edge].grid(sharing) if upright else strips[edge].grid(1, sharing)
        cell = cells[edges[:at].count(edge)]
        length = min((cell.w if upright else cell.h) - 6, 3.8 * depth)
        boxes.append(around(cell.centre, length, depth - 8))
    dock = around((screen.w - beside_dock / 2, screen.h - depth / 2), 2 * button + 4, button)
    return Cards(tuple(boxes), dock, rest)
