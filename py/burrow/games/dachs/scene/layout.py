"""Where things lie, for a box on a screen of a given size.

The table has two arrangements. Between hunts the forest is in view, and the badger waits beside
small tiles. During a hunt the close-up covers the forest, and the tiles fill their board.
"""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from burrow.core import pawns
from burrow.core.scene import TARGET, Point, Rect, Stage, around
from burrow.games.dachs.components import Components
from burrow.games.dachs.scene import card_layout, spacing
from burrow.games.dachs.state import State

ROOM_FOR_A_CLEARING = 60  # the side of a square in which one can be moved clear of the others
LOWEST_BOARD = 130
LEAST_TOKEN = 36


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


class Waiting(NamedTuple):
    """The board between hunts."""

    badger: Rect
    mat: Rect  # for the pass, the basket, or the pawn that is about to start
    tiles: tuple[Rect, ...]


class Layout(NamedTuple):
    screen: Rect
    cards: tuple[Rect, ...]  # the players', and then the day's if they play together
    dock: Rect
    forest: Forest
    close_up: CloseUp
    board: Rect
    hunting_board: Rect  # larger than the board where a crowded forest has taken the tiles' room
    tiles: tuple[Rect, ...]
    waiting: Waiting


def layout(state: State, stage: Stage) -> Layout:
    # The day's card lies at the bottom.
    edges = (*stage.edges, *[0] * state.settings.together) if stage.edges else ()
    return _layout(state.box, stage.box, len(state.scores), state.settings.together, edges)


@lru_cache(maxsize=4)
def _layout(
    box: Components, screen: Rect, players: int, together: bool, edges: tuple[int, ...]
) -> Layout:
    rows, count = -(-box.places // box.columns), players + together
    largest_cell = 0.28 * min(screen.w, screen.h)
    around_table = card_layout.at_the_edges(screen, edges) if edges else None
    if screen.w < 1.15 * screen.h:
        cards = around_table or card_layout.at_the_top(
            screen, count, 0.068 * screen.h, 0.2 * screen.h
        )
        rest = cards.rest
        tall = max(TARGET + 1, 0.43 * rest.h / rows)
        cell = min((rest.w - 14) / box.columns, tall, largest_cell)
        close_up, hunting_board = rest.cut_top(rest.h - max(rows * cell + 14, 0.3 * rest.h))
        needed = min(len(box.clearings) * ROOM_FOR_A_CLEARING**2 / rest.w, rest.h - LOWEST_BOARD)
        forest, board = rest.cut_top(max(close_up.h, needed))
    else:
        table = around_table.rest if around_table else screen
        close_up, side = table.cut_left(0.53 * table.w)
        spare = side.h - rows * TARGET
        cards = around_table or card_layout.at_the_top(side, count, 0.105 * side.h, spare)
        forest, board = close_up, side if around_table else cards.rest
        wide, tall = (
            max((length - 14) / cells, min(TARGET, length / cells))
            for length, cells in ((board.w, box.columns), (board.h, rows))
        )
        cell, hunting_board = min(wide, tall, 1.2 * largest_cell), board
    grid = around(hunting_board.centre, box.columns * cell, rows * cell)
    return Layout(
        screen,
        tuple(map(snapped, cards.boxes)),
        cards.dock,
        _forest(box, forest),
        _close_up(close_up.inset(3), together),
        board.inset(2),
        hunting_board.inset(2),
        _tiles(box, grid),
        _waiting(box, board.inset(8), grid),
    )


def _tiles(box: Components, grid: Rect) -> tuple[Rect, ...]:
    """The rows and columns are the box's at every size, since players remember tiles by them."""
    cells = grid.grid(box.columns, -(-box.places // box.columns))
    return tuple(snapped(cell.scaled(0.92)) for cell in cells[: box.places])


def _waiting(box: Components, board: Rect, grid: Rect) -> Waiting:
    if board.h < LOWEST_BOARD + 30:  # too low for the badger to stand above the mat
        left, shelf = board.cut_left(0.52 * board.w)
        badger = around(left.at(0.3, 0.5), min(left.h, 0.68 * left.w))
        mat = around(left.at(0.8, 0.62), TARGET + 8)
    elif board.h > 0.92 * board.w:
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
    return Waiting(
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
    clearings = tuple(
        spacing.apart([inner.at(*spot) for spot in spread], room.inset(TARGET / 2 + 1))
    )
    gaps = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(clearings, 2)]
    measure = min(0.27 * side, *(math.hypot(*gap) for gap in gaps))
    # Buttons are square, so diagonal neighbours touch sooner than their tokens do.
    size = 2 * int(min(max(0.36 * measure, LEAST_TOKEN / 2), min(map(max, gaps)) / 2))
    return Forest(room, clearings, measure, tuple(snapped(around(at, size)) for at in clearings))


def _stretched(values: tuple[float, ...]) -> list[float]:
    low, span = min(values), max(values) - min(values)
    return [(value - low) / span if span else 0.5 for value in values]


def _close_up(box: Rect, together: bool) -> CloseUp:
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
