"""Hallo Dachs! to cut out."""

from burrow.core.box import laid_out
from burrow.core.furniture import SAND, SAND_EDGE
from burrow.core.game import Page
from burrow.core.pawns import portrait_of
from burrow.core.scene import COLOURS, WHOLE, Item, Part, Rect, around, numeral, picture, say
from burrow.games.dachs import guide
from burrow.games.dachs.components import FOODS, FULL_TARGETS, Components, Token
from burrow.games.dachs.scene import scenery
from burrow.games.dachs.scene.close_up import dots
from burrow.games.dachs.scene.forest import token_back
from burrow.games.dachs.scene.layout import Forest
from burrow.games.dachs.scene.tiles import ON_TILE
from burrow.games.dachs.state import State
from burrow.workshop import paper
from burrow.workshop.paper import BOARD, Piece, ground
from burrow.workshop.shapes import Sheet

TILE, TOKEN, MARKER = 38, 28, 17
EDGE = 36  # from the board's rim to the outermost clearings
SPACING = 44  # the least gap between two clearings comes to this
GRASS, TILE_BACK, TOKEN_RIM = "#b5dc8a", "#4f9a45", "#ffd44f"
SCORES = Rect(5, 4, 180, 216)


def rules(state: State) -> list[Page]:
    """On paper, the players are not known yet, and somebody has to deal."""
    two, three, four = (FULL_TARGETS[players] for players in (2, 3, 4))
    goal, *pages = guide.pages(state)
    if goal.source == "rulebook":
        goal = goal._replace(message=say("dachs-print-goal", two=two, three=three, four=four))
    told = ("dachs-rules-start", "dachs-rules-last-token", "dachs-rules-box")
    return [
        goal,
        Page(say("dachs-print-deal"), ("dachs/token-back", "dachs/tile-back")),
        Page(say("dachs-print-start"), (portrait_of("red"), "dachs/token-one")),
        *(page for page in pages if page.message.id not in told),
        Page(say("dachs-rules-last-token"), ("dachs/token-back", "shell/star"), "ours"),
    ]


def sheets(box: Components) -> list[Sheet]:
    pieces = [
        *map(_tile, laid_out(box.tiles)),
        *map(_token, sorted(box.tokens)),
        *map(_marker, COLOURS),
    ]
    return [
        *paper.board(_forest(box)),
        *paper.folded(say("dachs-print-pieces"), pieces),
        paper.die_and_pawns([f"dachs/{food}" for food in FOODS]),
        _scores(),
    ]


def _forest(box: Components) -> list[Item]:
    clearings = tuple(BOARD.inset(EDGE).at(*point) for point in box.clearings)
    forest = Forest(BOARD, clearings, SPACING, ())
    ring = Part(shape="ellipse", stroke=SAND_EDGE, width=0.02)
    return [
        Item(id="grass", box=BOARD, parts=[ground(GRASS)]),
        *scenery.paint(forest, box.paths),
        *(
            Item(id=f"clearing {index}", box=around(spot, TOKEN), parts=[ring])
            for index, spot in enumerate(clearings)
        ),
    ]


def _tile(face: str) -> Piece:
    front = [picture("dachs/tile-face"), picture(f"dachs/{face}", ON_TILE)]
    return Piece(
        f"tile {face}", (TILE, TILE), front, [ground(TILE_BACK), picture("dachs/tile-back")]
    )


def _token(token: Token) -> Piece:
    rim = Part(shape="ellipse", fill=TOKEN_RIM)
    points = (picture("dachs/point", dot) for dot in dots(token.points))
    front, back = [rim, picture("dachs/token-front"), *points], token_back(token.number)
    return Piece(f"token {token}", (TOKEN, TOKEN), front, [ground(TOKEN_RIM), *back], round=True)


def _marker(colour: str) -> Piece:
    pawn = picture(portrait_of(colour), WHOLE.scaled(0.72))
    front = [Part(shape="ellipse", stroke=COLOURS[colour], width=0.08), pawn]
    return Piece(f"marker {colour}", (MARKER, MARKER), front, [ground(COLOURS[colour])], round=True)


def _scores() -> Sheet:
    """A pass and rubbish change a score without a token, so it needs a track."""
    goals = {target: players for players, target in FULL_TARGETS.items()}
    items = []
    for score, cell in zip(range(max(goals) + 1), SCORES.grid(5, 6), strict=False):
        parts = [Part(shape="rect", radius=0.2, fill=SAND, stroke=SAND_EDGE, width=0.03)]
        parts.append(numeral(score, Rect(0.2, 0.1, 0.6, 0.5)))
        if score in goals:
            row = Rect(0.5 - 0.1 * goals[score], 0.64, 0.2 * goals[score], 0.26)
            spots = zip(COLOURS, row.grid(goals[score]), strict=False)
            parts += [picture(portrait_of(colour), spot) for colour, spot in spots]
            parts.append(picture("shell/star", Rect(0.72, 0.04, 0.24, 0.24)))
        items.append(Item(id=f"score {score}", box=cell.inset(1.5), parts=parts))
    return paper.sheet(say("dachs-print-scores"), say("dachs-print-scores-note"), items)
