"""Lays a game's parts out on sheets, in millimetres."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from burrow.core.pawns import portrait_of
from burrow.core.scene import COLOURS, INK, WHOLE, Item, Message, Part, Point, Rect, picture, say
from burrow.workshop.shapes import Sheet

# With its heading it is 240 high, which fits Letter even as Safari scales it to the full width.
SHEET = Rect(0, 0, 190, 224)
MARK = 4  # the room for cutting marks, on every side
PANEL = Rect(MARK, MARK, 174, 208)  # one sheet's share of the board
BOARD = Rect(0, 0, 2 * PANEL.w, 2 * PANEL.h)
FLAP = 8
DIE_FACE = 28
PAWN = Rect(0, 0, 24, 32)
_FOOT = 12  # of a pawn
_HALF = Rect(MARK, MARK, SHEET.w / 2 - MARK - 3, SHEET.h - 2 * MARK)  # left of the fold


class Piece(NamedTuple):
    """Something with two sides."""

    name: str
    size: Point
    front: Sequence[Part]
    back: Sequence[Part]
    round: bool = False


def sheet(
    title: Message,
    note: Message,
    items: Sequence[Item],
    cuts: Sequence[Sequence[Point]] = (),
    folds: Sequence[Sequence[Point]] = (),
    flaps: Sequence[Sequence[Point]] = (),
) -> Sheet:
    return Sheet(
        title=title, note=note, items=items, window=SHEET, cuts=cuts, folds=folds, flaps=flaps
    )


def ground(colour: str) -> Part:
    return Part(shape="rect", fill=colour)


def cut_round(box: Rect) -> Part:
    return Part(shape="ellipse", stroke=INK, width=0.25 / box.w)


def outline(box: Rect) -> list[Point]:
    return [box.at(*corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]


def cutting_marks(box: Rect) -> list[list[Point]]:
    """At each corner, two short lines in which a ruler finds the edges."""
    marks = []
    for across, down in product((-1, 1), repeat=2):
        x, y = box.at(across > 0, down > 0)
        marks += [[(x + across, y), (x + across * MARK, y)], [(x, y + down), (x, y + down * MARK)]]
    return marks


def board(items: Sequence[Item]) -> list[Sheet]:
    """What lies on `BOARD`, across four sheets. Each is glued on to its neighbours' flaps."""
    sheets = []
    for row, column in product(range(2), repeat=2):
        across, down = PANEL.x - column * PANEL.w, PANEL.y - row * PANEL.h
        moved = (
            item | {"box": item["box"]._replace(x=item["box"].x + across, y=item["box"].y + down)}
            for item in items
        )
        beside = Rect(PANEL.x + PANEL.w, PANEL.y, FLAP, PANEL.h)
        below = Rect(PANEL.x, PANEL.y + PANEL.h, PANEL.w, FLAP)
        whole = PANEL._replace(w=PANEL.w + FLAP * (not column), h=PANEL.h + FLAP * (not row))
        panel = sheet(
            say("print-board", part=2 * row + column + 1),
            say("print-board-note"),
            [item for item in moved if _overlap(item["box"], PANEL)],
            [outline(whole), *cutting_marks(whole)],
            flaps=[outline(flap) for flap, last in ((beside, column), (below, row)) if not last],
        )
        sheets.append(panel | {"window": PANEL})
    return sheets


def folded(title: Message, pieces: Iterable[Piece]) -> list[Sheet]:
    """Fronts on the left, and each back where the fold down the middle takes it."""
    pages: list[list[tuple[Piece, Rect]]] = [[]]
    box = Rect(_HALF.x, _HALF.y, 0, 0)
    for piece in pieces:
        beside = Rect(box.x + box.w, box.y, *piece.size)
        fits = box.h == beside.h and beside.x + beside.w <= _HALF.x + _HALF.w
        box = beside if fits else Rect(_HALF.x, box.y + box.h, *piece.size)
        if box.y + box.h > _HALF.y + _HALF.h:
            box = box._replace(y=_HALF.y)
            pages.append([])
        pages[-1].append((piece, box))
    return [_folded_sheet(title, placed) for placed in pages]


def _folded_sheet(title: Message, placed: Sequence[tuple[Piece, Rect]]) -> Sheet:
    items, cuts = [], []
    for piece, box in placed:
        behind = box._replace(x=SHEET.w - box.x - box.w)
        front = [*piece.front, cut_round(box)] if piece.round else piece.front
        items.append(Item(id=f"front {piece.name}", box=box, parts=front))
        items.append(Item(id=f"back {piece.name}", box=behind, parts=piece.back))
        if not piece.round:
            cuts.append(outline(box))
            cuts += [[(0, y), (MARK - 1, y)] for y in (box.y, box.y + box.h)]
            if box.y == MARK:
                cuts += [[(x, 0), (x, MARK - 1)] for x in (box.x, box.x + box.w)]
    fold = [SHEET.at(0.5, 0), SHEET.at(0.5, 1)]
    return sheet(title, say("print-folded-note"), items, cuts, [fold])


def die_and_pawns(faces: Sequence[str]) -> Sheet:
    """`faces` are six pictures."""
    net = Rect(39, 14, DIE_FACE, DIE_FACE)
    cells = ((0, 1), (1, 1), (2, 1), (1, 0), (1, 2), (3, 1))
    items, folds = [], []
    for face, (column, row) in zip(faces, cells, strict=True):
        box = net.part(column, row, 1, 1)
        items.append(Item(id=f"die {face}", box=box, parts=[picture(face, WHOLE.scaled(0.8))]))
    # Round the cross, corner by corner. Of two edges that meet in the cube, one has a flap.
    corners = (
        (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1),
        (4, 2), (3, 2), (2, 2), (2, 3), (1, 3), (1, 2), (0, 2), (0, 1),
    )  # fmt: skip
    rim, flaps = [net.at(*corner) for corner in corners], []
    edge = rim[:1]
    for index, end in enumerate(rim[1:]):
        if index in (1, 2, 3, 6, 9, 10, 11):
            flaps.append(_flap(rim[index], end))
            folds.append([rim[index], end])
            edge += flaps[-1][1:3]
        edge.append(end)
    folds += [outline(net.part(1, 1, 1, 1)), [net.at(3, 1), net.at(3, 2)]]
    cuts = [edge]
    for index, colour in enumerate(COLOURS):
        strip = Rect(32 + index * (PAWN.w + 10), 130, PAWN.w, 2 * (PAWN.h + _FOOT))
        back = PAWN._replace(x=strip.x, y=strip.y + _FOOT)
        front, figure = back.part(0, 1, 1, 1), [picture(portrait_of(colour), WHOLE.scaled(0.94))]
        items += [
            Item(id=f"foot {colour}", box=strip, parts=[ground(COLOURS[colour])]),
            Item(id=f"pawn {colour}", box=front, parts=[ground("#fff"), *figure]),
            Item(id=f"pawn-back {colour}", box=back, parts=[ground("#fff"), *figure], angle=180),
        ]
        cuts += [outline(strip), *cutting_marks(strip)]
        folds += [[back.at(0, down), back.at(1, down)] for down in range(3)]
    return sheet(say("print-die"), say("print-die-note"), items, cuts, folds, flaps)


def _flap(start: Point, end: Point) -> list[Point]:
    """On the left of an edge, with slanted ends."""
    a, b = complex(*start), complex(*end)
    along = (b - a) / abs(b - a) * FLAP
    return [(z.real, z.imag) for z in (a, a + along * (1 - 1j), b - along * (1 + 1j), b)]


def _overlap(one: Rect, other: Rect) -> bool:
    (x, y), (other_x, other_y) = one.centre, other.centre
    return 2 * abs(x - other_x) < one.w + other.w and 2 * abs(y - other_y) < one.h + other.h
