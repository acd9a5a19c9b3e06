"""What stands in the forest: the tokens and the pawns."""

from functools import lru_cache

from burrow.core import pawns
from burrow.core.scene import Item, Part, Rect, Stage, numeral, picture, say
from burrow.games.dachs.components import Token
from burrow.games.dachs.scene import cards
from burrow.games.dachs.scene.layout import Forest, Layout, snapped
from burrow.games.dachs.state import State

PAWN_HEIGHTS = {1: 0.76, 2: 0.68, 3: 0.6, 4: 0.6}  # in spacings, by the pawns on one clearing
# Where the pawns on one clearing put their feet, so that the token's number stays in sight.
FOOTHOLDS = ((-0.46, 0.1), (0.5, 0.1), (-0.3, 0.6), (0.34, 0.6))

pawn = lru_cache(maxsize=16)(pawns.pawn)


def token_back(number: int) -> list[Part]:
    figure = numeral(number, Rect(0.18, 0.13, 0.48, 0.68))
    return [Part(picture="dachs/token-back"), Part(picture=f"dachs/token-dots-{number}"), figure]


def clearings(state: State, stage: Stage, forest: Forest, drawn: bool) -> list[Item]:
    """Under the close-up they need not be drawn, but can still be read out."""
    visitors: dict[int, tuple[int, ...]] = {}
    for seat, clearing in enumerate(state.pawns):
        visitors[clearing] = (*visitors.get(clearing, ()), seat)
    spots = zip(forest.tokens, state.box.neighbours, state.tokens, strict=True)
    upright = (
        _clearing(index, box, paths, token, visitors.get(index, ()), stage.secrets, drawn)
        for index, (box, paths, token) in enumerate(spots)
    )
    return [cards.facing(item, stage, state.seat) for item in upright]


@lru_cache(maxsize=128)
def _clearing(
    index: int,
    box: Rect,
    paths: tuple[int, ...],
    token: Token | None,
    here: tuple[int, ...],
    secrets: bool,
    drawn: bool,
) -> Item:
    number, points = token or (0, 0)
    label = [
        say("dachs-label-clearing", clearing=index, number=number),
        *(say("label-pawn-here", who=seat) for seat in here),
        say("dachs-label-paths", list=", ".join(map(str, paths))),
    ]
    parts = token_back(number) if number else []
    if points and secrets:
        corner = Rect(0.58, -0.06, 0.5, 0.5)
        parts += [picture("dachs/point", corner), numeral(points, corner.scaled(0.8), "#fff")]
        label.append(say("dachs-label-points", points=points))
    item = Item(id=f"clearing-{index}", box=box, parts=parts if drawn else [], label=label)
    return item | {"round": True, "inviting": bool(token)}


def walkers(state: State, stage: Stage, plan: Layout, choosing: bool) -> list[Item]:
    """The pawns from back to front. One that is `choosing` a clearing can be dragged there."""
    boxes = [_foothold(state, seat, plan.forest) for seat in range(len(state.pawns))]
    if choosing and state.phase == "place":
        boxes.append(pawns.standing(plan.perch.mat.at(0.5, 0.88), 1.05 * plan.perch.mat.h))
    figures = [pawn(stage, seat, snapped(box)) for seat, box in enumerate(boxes)]
    if choosing:
        figures[state.seat] = {**figures[state.seat], "drag": "onto"}
    return sorted(figures, key=lambda pawn: pawn["box"].y)


def _foothold(state: State, seat: int, forest: Forest) -> Rect:
    clearing, spacing = state.pawns[seat], forest.spacing
    (x, y), company = forest.clearings[clearing], state.pawns.count(clearing)
    across, down = FOOTHOLDS[state.pawns[:seat].count(clearing)]
    if company == 1 and not state.tokens[clearing]:
        across, down = 0, 0.16
    elif company == 1 and x - forest.box.x < 0.7 * spacing:
        across, down = FOOTHOLDS[1]  # the forest's edge would push it over the number
    foot = (x + across * spacing, y + down * spacing)
    return pawns.kept_whole(
        pawns.standing(foot, spacing * PAWN_HEIGHTS[company]), forest.box.inset(4)
    )
