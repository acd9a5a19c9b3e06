"""Where things lie, for a box on a screen of a given size.

The tiles keep one place and size for the whole game, since players remember them by that. Between
hunts the badger waits on a perch beside them. During a hunt the close-up covers the forest.
"""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from burrow.core import pawns
from burrow.core.scene import DOCK, TARGET, Point, Rect, Stage, around
from burrow.games.dachs.components import Components
from burrow.games.dachs.scene import card_layout, spacing
from burrow.games.dachs.state import State

ROOM_FOR_A_CLEARING = 60  # the side of a square in which one can be moved clear of the others
LEAST_PERCH = 52  # the depth of the board's strip for the badger and the mat
LEAST_CELL = TARGET + 1
COMFORTABLE_CELL = 56  # the perch grows only once the tiles have this much
RIM = 6  # of the board, on both sides together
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


class Perch(NamedTuple):
    """What lies beside the tiles between hunts."""

    badger: Rect
    mat: Rect  # for the pass, the basket, or the pawn that is about to start


class Layout(NamedTuple):
    screen: Rect
    cards: tuple[Rect, ...]  # the players', and then the day's if they play together
    dock: Rect
    forest: Forest
    close_up: CloseUp
    board: Rect
    tiles: tuple[Rect, ...]
    perch: Perch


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
        packed = len(box.clearings) * spacing.ZOOMED_TARGET**2 / screen.w + rows * LEAST_CELL
        spare = max(DOCK[0] + 2, min(0.2 * screen.h, screen.h - packed - 2 * RIM))
        cards = around_table or card_layout.at_the_top(screen, count, 0.068 * screen.h, spare)
        rest = cards.rest
        spare = rest.h - len(box.clearings) * ROOM_FOR_A_CLEARING**2 / rest.w - RIM
        tall = max(LEAST_CELL, min(0.43 * rest.h, spare) / rows)
        cell = min(_beside_perch(rest.w, box.columns), tall, largest_cell)
        height = max(rows * cell + 2 * RIM, 2.4 * LEAST_PERCH, min(0.3 * rest.h, spare))
        if cell < TARGET:  # the rows are too long for a perch at their side
            height = rows * LEAST_CELL + RIM + LEAST_PERCH
        forest, board = rest.cut_top(rest.h - height)
    else:
        table = around_table.rest if around_table else screen
        needed = box.columns * (LEAST_CELL + 2) + RIM + LEAST_PERCH
        forest, side = table.cut_left(min(0.53 * table.w, table.w - needed))
        spare = side.h - rows * TARGET
        cards = around_table or card_layout.at_the_top(side, count, 0.105 * side.h, spare)
        board, largest_cell = side if around_table else cards.rest, 1.2 * largest_cell
    perch, grid = _share_out(board, box.columns, rows, largest_cell)
    cells = grid.grid(box.columns, rows)[: box.places]
    return Layout(
        screen,
        tuple(map(snapped, cards.boxes)),
        cards.dock,
        _forest(box, forest),
        _close_up(forest.inset(3), together),
        board.inset(2),
        tuple(map(_tile, cells)),
        _perch(perch),
    )


def _beside_perch(length: float, cells: int) -> float:
    """Gives the size of cells that share a length of the board with the perch."""
    largest = (length - RIM - LEAST_PERCH) / cells
    return max(0.7 * length / cells, min(largest, COMFORTABLE_CELL))


def _share_out(board: Rect, columns: int, rows: int, largest: float) -> tuple[Rect, Rect]:
    """Gives the perch and the grid. The perch is at the left, or on top if the tiles gain by it."""

    def alone(length: float, cells: int) -> float:
        return max((length - 2 * RIM) / cells, min(TARGET, length / cells))

    beside = min(_beside_perch(board.w, columns), alone(board.h, rows), largest)
    under = min(alone(board.w, columns), _beside_perch(board.h, rows), largest)
    cell, inner = max(beside, under), board.inset(RIM / 2)
    if beside >= under:
        spare = inner.w - columns * cell
        perch, rest = inner.cut_left(max(min(spare, LEAST_PERCH), 0.85 * spare))
    else:
        spare = inner.h - rows * cell
        perch, rest = inner.cut_top(max(min(spare, LEAST_PERCH), 0.85 * spare))
    return perch, around(rest.centre, columns * cell, rows * cell)


def _tile(cell: Rect) -> Rect:
    """Small tiles fill their cells, so that their buttons are as large as can be."""
    size = int(max(0.93 * cell.w, min(cell.w, spacing.ZOOMED_TARGET)))
    x, y, *_ = around(cell.centre, size)
    return Rect(int(x + 0.5), int(y + 0.5), size, size)


def _perch(room: Rect) -> Perch:
    depth = min(room.w, room.h)
    if room.h > room.w:
        size = max(TARGET, min(0.3 * room.h, 0.66 * depth, depth - 8))
        above, below = room.cut_top(room.h - size - 12)
        badger = around(above.centre, min(0.96 * above.h, 1.2 * depth))
        return Perch(snapped(badger), snapped(around(below.centre, size)))
    mat = around(room.at(0.72, 0.55), max(TARGET, min(0.55 * depth, 0.3 * room.w)))
    badger = around(room.at(0.34, 0.5), min(depth, 0.5 * room.w))
    return Perch(snapped(badger), snapped(mat.kept_in(room)))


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
        hunter=snapped(
            pawns.kept_whole(pawns.standing((left, ground - 0.07 * unit), 0.33 * unit), box)
        ),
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
