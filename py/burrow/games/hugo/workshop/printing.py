"""Hugo to cut out."""

from itertools import pairwise

from burrow.core.box import laid_out
from burrow.core.furniture import SAND, SAND_EDGE
from burrow.core.game import Page
from burrow.core.scene import COLOURS, INK, WHOLE, Item, Part, Rect, around, numeral, picture, say
from burrow.games.hugo import guide
from burrow.games.hugo.components import (
    DIE_FACES,
    DOOR_GOLD,
    DOOR_PILES,
    KEYS,
    LIVES,
    NEXT_TRACK,
    TRACKS,
    Components,
)
from burrow.games.hugo.scene.spinner import wheel
from burrow.games.hugo.state import State
from burrow.workshop import paper
from burrow.workshop.paper import BOARD, SHEET, Piece, ground
from burrow.workshop.shapes import Sheet

CARD = (42, 57)
SACK, STEP, SPINNER = 22, 27, 90
STEPS_IN_A_ROW = 6
SINGLE_SACKS = 32  # more are changed into fives
LANDS = dict(zip(TRACKS, ("#cfe8b0", "#e3cdb4", "#d8ecf7", "#f7e3b0"), strict=True))
START = "#2f9e4f"
_ARROW = ((0, 4), (28, 4), (28, 0), (40, 8), (28, 16), (28, 12), (0, 12), (0, 4))


def rules(state: State) -> list[Page]:
    goal, *pages = guide.pages(state)
    deal = Page(say("hugo-print-deal"), ("hugo/door", "hugo/life", "hugo/card-back"))
    return [goal, deal, *pages]


def sheets(box: Components) -> list[Sheet]:
    players = len(COLOURS)
    # Enough for a sack in every turn of an average run, and a gold door each.
    fives = players * (sum(box.steps.values()) // (2 * DOOR_GOLD) + 1)
    pieces = [
        *map(_number_card, laid_out(box.cards)),
        *(_card("life", "life", "life-lost") for _ in range(LIVES * players)),
        *(_card(f"door {it}", f"door-{it}", "door") for it in laid_out(box.doors)),
        *map(_sack, [1] * SINGLE_SACKS + [DOOR_GOLD] * fives),
    ]
    top_left, top_right, bottom_left, bottom_right = BOARD.grid(2, 2)
    ring = zip(TRACKS, (top_left, top_right, bottom_right, bottom_left), strict=True)
    return [
        *paper.board([it for track, land in ring for it in _track(track, box.steps[track], land)]),
        _cave(),
        _spinners(box),
        *paper.folded(say("hugo-print-pieces"), pieces),
        paper.die_and_pawns([f"hugo/die-{face}" for face in DIE_FACES * 2]),
    ]


def _card(name: str, front: str, back: str, *marks: Part) -> Piece:
    face, behind = (picture(f"hugo/{side}", WHOLE.scaled(0.94)) for side in (front, back))
    return Piece(name, CARD, [face, *marks], [behind])


def _number_card(symbol: str) -> Piece:
    number = numeral(KEYS[symbol], Rect(0.1, 0.7, 0.24, 0.2))
    return _card(f"card {symbol}", f"card-{symbol}", "card-back", number)


def _sack(worth: int) -> Piece:
    side = [picture("hugo/sack", WHOLE.scaled(0.78))]
    if worth > 1:
        corner = Rect(0.52, 0.52, 0.42, 0.42)
        side += [
            Part(shape="ellipse", box=corner, fill=INK),
            numeral(worth, corner.scaled(0.8), "#fff"),
        ]
    return Piece(f"sack {worth}", (SACK, SACK), side, side)


def _track(track: str, steps: int, land: Rect) -> list[Item]:
    """The steps wind down under the landscape, and end at the sign of the next track."""
    rows = (steps + 1) // STEPS_IN_A_ROW + 1
    view, below = land.inset(6).cut_top(min(98, land.h - 16 - rows * STEP))
    cells = below.grid(STEPS_IN_A_ROW, rows)
    spots = []
    for step in range(steps + 2):
        row, column = divmod(step, STEPS_IN_A_ROW)
        spots.append(
            cells[row * STEPS_IN_A_ROW + (STEPS_IN_A_ROW - 1 - column if row % 2 else column)]
        )
    *places, sign = (around(cell.centre, STEP - 4) for cell in spots)
    centres = [cell.within(land).centre for cell in spots]
    way = [
        Part(shape="line", points=ends, stroke=SAND_EDGE, width=0.04) for ends in pairwise(centres)
    ]
    items = [
        Item(id=f"land {track}", box=land, parts=[ground(LANDS[track]), *way]),
        Item(id=f"view {track}", box=view, parts=[picture(f"hugo/{track}")]),
        Item(id=f"sign {track}", box=sign, parts=[picture(f"hugo/badge-{NEXT_TRACK[track]}")]),
    ]
    for step, place in enumerate(places):
        fill = START if step == 0 else "#ffcb3d" if step == steps else SAND
        disc = Part(shape="ellipse", fill=fill, stroke=INK, width=0.03)
        face = [numeral(step, WHOLE.scaled(0.5))] if step else _start_arrow()
        items.append(Item(id=f"step {track} {step}", box=place, parts=[disc, *face]))
    return items


def _start_arrow() -> list[Part]:
    tails = ((0.25, 0.5), (0.55, 0.3), (0.55, 0.7))
    return [Part(shape="line", points=[it, (0.76, 0.5)], stroke="#fff", width=0.1) for it in tails]


def _cave() -> Sheet:
    def place(name: str, cell: Rect, shown: str | None) -> Item:
        parts = [Part(shape="rect", radius=0.1, stroke=SAND_EDGE, width=0.02)]
        if shown:
            parts.append(Part(picture=shown, box=WHOLE.scaled(0.5)))
        return Item(id=name, box=around(cell.centre, CARD[0] + 2, CARD[1] + 2), parts=parts)

    view, rest = SHEET.cut_top(104)
    doors, cards = rest.grid(1, 2)
    items = [
        Item(id="cave", box=view, parts=[picture("hugo/cave")]),
        Item(id="witch", box=view.part(0.15, 0.25, 0.35, 0.7), parts=[picture("hugo/witch")]),
        Item(id="family", box=view.part(0.5, 0.35, 0.35, 0.6), parts=[picture("hugo/family")]),
        *(place("pile", cell, "hugo/door") for cell in doors.grid(DOOR_PILES)),
        *map(
            place,
            ("deck", "discards", "gold"),
            cards.grid(3),
            ("hugo/card-back", None, "hugo/sack"),
        ),
    ]
    return paper.sheet(say("hugo-print-cave"), say("hugo-print-cave-note"), items)


def _spinners(box: Components) -> Sheet:
    wheels, arrows = SHEET.cut_top(200)
    hole = Part(shape="ellipse", fill=INK)
    items, cuts = [], []
    for track, cell, below in zip(TRACKS, wheels.grid(2, 2), arrows.grid(4), strict=True):
        disc = around(cell.centre, SPINNER)
        badge = picture(f"hugo/badge-{track}", WHOLE.scaled(0.17))
        parts = [*wheel(track, box.spinners[track]), badge, paper.cut_round(disc)]
        x, y = below.x + 4, below.y + 8
        cuts.append([(x + across, y + down) for across, down in _ARROW])
        items += [
            Item(id=f"spinner {track}", box=disc, parts=parts),
            Item(id="hole", box=around(disc.centre, 2), parts=[hole]),
            Item(id="arrow", box=Rect(x, y, 40, 16), parts=[ground("#f2695a")]),
            Item(id="hole", box=around((x + 14, y + 8), 2), parts=[hole]),
        ]
    return paper.sheet(say("hugo-print-spinners"), say("hugo-print-spinners-note"), items, cuts)
