"""Where things lie, for a box on a screen of a given size.

The table has two arrangements. Between hunts the forest is in view, and the badger waits beside
small tiles. During a hunt the glade covers the forest, and the tiles fill their board.
"""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from burrow.core import pawns
from burrow.core.scene import TARGET, Point, Rect, Stage, around
from burrow.games.dachs.components import Components
from burrow.games.dachs.state import State

NARROWEST_CARD = 84


class Forest(NamedTuple):
    box: Rect
    clearings: tuple[Point, ...]
    spacing: float  # the measure of all that stands in it: about the way between two clearings
    tokens: tuple[Rect, ...]


class CloseUp(NamedTuple):
    box: Rect
    horizon: float
    badger: Rect
    bubble: Rect
    die: Rect
    hunter: Rect
    token: Rect
    plates: Rect
    basket: Rect
    noon: Rect  # the sun's
    dusk: Rect


class Porch(NamedTuple):
    """The board between hunts."""

    badger: Rect
    mat: Rect  # for the pass, the basket, or the pawn that is about to start
    tiles: tuple[Rect, ...]


class Layout(NamedTuple):
    screen: Rect
    cards: tuple[Rect, ...]  # the players', and then the day's if they play together
    dock: Rect
    forest: Forest
    glade: CloseUp
    board: Rect
    tiles: tuple[Rect, ...]
    porch: Porch


def layout(state: State, stage: Stage) -> Layout:
    return _layout(state.box, stage.box, len(state.scores), state.settings.together)


@lru_cache(maxsize=4)
def _layout(box: Components, screen: Rect, players: int, together: bool) -> Layout:
    rows = -(-box.places // box.columns)
    largest_cell = 0.28 * min(screen.w, screen.h)
    if screen.w < 1.15 * screen.h:
        cards, dock, rest = _top_strip(screen, players + together, 0.068 * screen.h, 0.2 * screen.h)
        tall = max(TARGET + 1, 0.43 * rest.h / rows)
        cell = min((rest.w - 14) / box.columns, tall, largest_cell)
        forest, board = rest.cut_top(rest.h - max(rows * cell + 14, 0.3 * rest.h))
    else:
        forest, side = screen.cut_left(0.53 * screen.w)
        spare = side.h - rows * TARGET
        cards, dock, board = _top_strip(side, players + together, 0.105 * side.h, spare)
        tall = max((board.h - 14) / rows, min(TARGET, board.h / rows))
        cell = min((board.w - 14) / box.columns, tall, 1.2 * largest_cell)
    grid = around(board.centre, box.columns * cell, rows * cell)
    return Layout(
        screen,
        cards,
        dock,
        _forest(box, forest),
        _glade(forest.inset(3), together),
        board.inset(2),
        _tiles(box, grid),
        _porch(box, board.inset(8), grid),
    )


def _top_strip(
    room: Rect, count: int, wanted: float, spare: float
) -> tuple[tuple[Rect, ...], Rect, Rect]:
    """The cards, the dock beside them, and the room that is left below."""
    height = min(max(wanted, TARGET + 4), 88)
    button = min(height - 4, 56)
    width = room.w - 2 * button - 10
    cramped = width / count < max(NARROWEST_CARD, 1.8 * height)
    rows = 2 if cramped and 1.6 * height <= spare else 1
    strip, rest = room.cut_top(
        height if rows == 1 else min(max(1.6 * height, spare / 3), 2.3 * height)
    )
    row, corner = strip.cut_left(width)
    cells = row.inset(1).grid(-(-count // rows), rows)[:count]
    cards = (cell.inset(0.05 * cell.h) for cell in cells)
    return (
        tuple(snapped(around(card.centre, min(card.w, 4.2 * card.h), card.h)) for card in cards),
        around(corner.centre, 2 * button + 4, button),
        rest,
    )


def _tiles(box: Components, grid: Rect) -> tuple[Rect, ...]:
    """The rows and columns are the box's at every size, since players remember tiles by them."""
    cells = grid.grid(box.columns, -(-box.places // box.columns))
    return tuple(snapped(cell.scaled(0.92)) for cell in cells[: box.places])


def _porch(box: Components, board: Rect, grid: Rect) -> Porch:
    if board.h > 0.92 * board.w:
        top, shelf = board.cut_top(0.46 * board.h)
        badger = around(top.at(0.38, 0.5), 0.98 * top.h)
        mat = around(top.at(0.78, 0.68), max(TARGET, 0.42 * top.h))
    else:
        side, shelf = board.cut_left(0.36 * board.w)
        size = min(max(TARGET + 4, 0.28 * side.h), 0.62 * side.w)
        above, below = side.cut_top(side.h - 1.12 * size)
        badger = around(above.centre, min(above.h, 1.25 * above.w))
        mat = around(below.centre, size)
    small = shelf.fit(grid.w / grid.h)
    return Porch(
        snapped(badger), snapped(mat), _tiles(box, small.scaled(min(0.97, 0.78 * grid.w / small.w)))
    )


def _forest(box: Components, room: Rect) -> Forest:
    """The clearings are spread over all the room, however little of the square they take up."""
    xs, ys = zip(*box.clearings, strict=True)
    spread = list(zip(_stretched(xs), _stretched(ys), strict=True))
    pairs = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(spread, 2)]
    near = sorted(pairs, key=lambda pair: math.hypot(*pair))[: 2 * len(spread)]
    side = min(room.w, room.h)

    def spacing_in(inner: Rect) -> float:
        return min(0.27 * side, *(math.hypot(x * inner.w, y * inner.h) for x, y in near))

    edge = 0.72 if spacing_in(room) > 1.9 * TARGET else 0.44
    inner = room.inset(max(TARGET / 2 + 3, edge * spacing_in(room.inset(0.1 * side))))
    spacing = spacing_in(inner)
    # Buttons are square, so diagonal neighbours touch sooner than their tokens do.
    apart = min(max(x * inner.w, y * inner.h) for x, y in near)
    clearings = tuple((round(x), round(y)) for x, y in (inner.at(*spot) for spot in spread))
    size = 2 * int(min(0.36 * spacing, apart / 2))
    return Forest(room, clearings, spacing, tuple(snapped(around(at, size)) for at in clearings))


def _stretched(values: tuple[float, ...]) -> list[float]:
    low, span = min(values), max(values) - min(values)
    return [(value - low) / span if span else 0.5 for value in values]


def _glade(box: Rect, together: bool) -> CloseUp:
    stage = box.fit(min(max(box.w / box.h, 0.95), 1.5))
    stage = stage._replace(y=box.y + box.h - stage.h)
    unit = min(stage.h, stage.w / 1.15)
    x, ground = stage.at(0.46, 1)[0], stage.y + stage.h - 0.2 * unit
    left, right, row = stage.at(0.13, 0)[0], stage.at(0.85, 0)[0], ground + 0.09 * unit
    plates = Rect(left + 0.12 * unit, row - 0.09 * unit, right - left - 0.04 * unit, 0.18 * unit)

    def square(centre: Point, size: float) -> Rect:
        return snapped(around(centre, size))

    return CloseUp(
        snapped(box),
        horizon=ground - 0.2 * unit,
        badger=square((x, ground - 0.36 * unit), 0.74 * unit),
        bubble=square((x + 0.39 * unit, ground - 0.57 * unit), 0.4 * unit),
        die=square((right, ground - (0.19, 0.23)[together] * unit), max(TARGET, 0.27 * unit)),
        hunter=snapped(pawns.standing((left, ground - 0.07 * unit), 0.33 * unit)),
        token=square((left, row), 0.18 * unit),
        plates=plates._replace(w=plates.w - 0.24 * unit * together),
        basket=square((right, row - 0.04 * unit), 0.26 * unit),
        noon=square((left + 0.05 * unit, stage.y + 0.2 * unit), 0.22 * unit),
        dusk=square((left, ground - 0.44 * unit), 0.22 * unit),
    )


def snapped(box: Rect) -> Rect:
    """In whole pixels, which are much quicker to write as JSON."""
    return Rect(*map(round, box))


def between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
