"""Where things lie on a screen of a given size."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import DOCK_LENGTH, TARGET, Box, Point, around
from burrow.games.dachs.components import STANDARD

TILE_COLUMNS, TILE_ROWS = STANDARD.columns, 4

# Clearings are at least this far apart, as fractions of the forest's width and height.
SPACING = (0.175, 0.235)


class Layout(NamedTuple):
    forest: Box
    clearings: tuple[Point, ...]
    spacing: float  # the least distance between two clearings
    board: Box  # the wooden one under the tiles and the die
    cards: tuple[Box, ...]  # the players'
    tiles: tuple[Box, ...]
    bed: Box  # where the badger sleeps: the pass
    die: Box
    plates: Box
    dock: Box


@lru_cache(maxsize=4)
def layout(width: int, height: int, players: int) -> Layout:
    screen = Box(0, 0, width, height)
    if width < 1.15 * height:
        cell = min((width - 18) / TILE_COLUMNS, 0.082 * height)
        strip, rest = screen.cut_top(min(0.078 * height, 78))
        forest, board = rest.cut_top(rest.h - 5.3 * cell)
        cards = strip.grid(players)
    else:
        cell = min(0.0725 * width, 0.147 * height)
        forest, side = screen.cut_left(width - 6.2 * cell)
        rows = 2 if players > 2 and side.h > 7.4 * cell else 1
        strip, board = side.cut_top(min(side.h - 5.5 * cell, rows * 1.15 * cell))
        cards = strip.grid(-(-players // rows), rows)[:players]
    clearings, spacing = _clearings(forest)
    board = board.inset(0.04 * cell)
    hunt, tray = board.inset(0.04 * cell).cut_top(min(board.h - 4.1 * cell, 1.9 * cell))
    # The grid is the same at every size, since players remember tiles by their place.
    grid = around(tray.centre, TILE_COLUMNS * cell, TILE_ROWS * cell).grid(TILE_COLUMNS, TILE_ROWS)
    return Layout(
        forest,
        clearings,
        spacing,
        board,
        tuple(card.inset(0.06 * cell) for card in cards),
        tuple(tile.scaled(0.9) for tile in grid[: STANDARD.places]),
        *_hunt_row(hunt),
    )


def _clearings(forest: Box) -> tuple[tuple[Point, ...], float]:
    roomy = min(forest.w, forest.h) > 400
    margin = min(forest.w, forest.h) * (0.115 if roomy else 0.08)
    inner = forest.inset(max(margin, TARGET / 2 + 3))
    spacing = min(SPACING[0] * inner.w, SPACING[1] * inner.h)
    return tuple(inner.at(x, y) for x, y in STANDARD.clearings), spacing


def _hunt_row(row: Box) -> tuple[Box, Box, Box, Box]:
    size = max(TARGET + 2, min(0.96 * row.h, 0.19 * row.w))
    bed, rest = row.cut_left(size)
    die, rest = rest.cut_left(size * 1.1)
    length = max(DOCK_LENGTH, 1.05 * size)
    plates, dock = rest.cut_left(rest.w - length - 2)
    return (
        bed.fit(1).scaled(0.88),
        around(die.centre, 0.92 * size),
        plates.inset(2),
        around(dock.centre, length, (length - 4) / 2),
    )


def plate_boxes(room: Box, count: int) -> list[Box]:
    """One row, or two where that lets the plates be much larger."""
    upper = -(-count // 2)
    in_one, in_two = min(room.w / count, 0.7 * room.h), min(room.w / upper, room.h / 2)
    if in_two < 1.25 * in_one:
        return around(room.centre, in_one * count, in_one).grid(count)
    rows = around(room.centre, room.w, 2 * in_two).grid(1, 2)
    return [
        box
        for row, plates in zip(rows, (upper, count - upper), strict=True)
        for box in around(row.centre, in_two * plates, in_two).grid(plates)
    ]
