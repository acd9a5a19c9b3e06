"""The table of Hallo Dachs!, as everybody sees it."""

from functools import lru_cache

from burrow.core import furniture, pawns
from burrow.core.scene import (
    COLOURS,
    WHOLE,
    Backdrop,
    Box,
    Item,
    Part,
    Stage,
    around,
    numeral,
    picture,
    say,
)
from burrow.core.timeline import Timeline
from burrow.games.dachs import rules
from burrow.games.dachs.components import STANDARD
from burrow.games.dachs.events import (
    Binned,
    Event,
    Found,
    MetRubbish,
    Missed,
    Passed,
    Rolled,
    Turned,
    Walked,
    Won,
)
from burrow.games.dachs.scene import scenery
from burrow.games.dachs.scene.captions import prompt, row_and_column, tell
from burrow.games.dachs.scene.layout import Layout, layout, plate_boxes
from burrow.games.dachs.state import State

__all__ = ["backdrop", "direct", "items", "prompt", "tell"]

ON_TILE = Box(0.15, 0.11, 0.7, 0.7)
ON_DIE = Box(0.17, 0.125, 0.66, 0.66)
ON_TOKEN = Box(0.15, 0.12, 0.7, 0.72)
BADGER_BLAZE = Box(0.345, 0.265, 0.31, 0.36)
TOKEN_SIZE = 0.62  # of the spacing of clearings
PAWN_HEIGHTS = {1: 0.72, 2: 0.66, 3: 0.6, 4: 0.6}  # likewise, by the pawns on one clearing
# Where the pawns on one clearing put their feet, so that the token's number stays in sight.
FOOTHOLDS = ((-0.35, 0.16), (0.35, 0.16), (-0.27, 0.52), (0.27, 0.52))


def _layout(stage: Stage) -> Layout:
    return layout(stage.width, stage.height, len(stage.colours))


def direct(timeline: Timeline, state: State, event: Event | None, stage: Stage) -> None:
    timeline.tell(0)


def backdrop(state: State, stage: Stage) -> Backdrop:
    plan = _layout(stage)
    gaps = [
        furniture.ornament(f"gap-{n}", box, "dachs/tile-gap") for n, box in enumerate(plan.tiles)
    ]
    last = plan.tiles[-1]
    spare_place = last._replace(x=2 * last.x - plan.tiles[-2].x)
    return Backdrop(
        [
            furniture.meadow(stage.box),
            *scenery.paint(plan),
            furniture.wooden_board("board", plan.board, planks=5),
            *gaps,
            furniture.ornament("badger", spare_place.scaled(1.1), "dachs/badger"),
        ],
        plan.dock,
    )


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    plan = _layout(stage)
    offered = () if event else rules.actions(state)
    return [
        *(_player(state, seat, stage) for seat in range(len(state.scores))),
        *_clearings(state, event, stage, offered),
        *_pawns(state, event, stage),
        *_hunt(state, event, plan, offered),
        *_tiles(state, event, stage, offered),
        *(_flourish(state, event, plan) if event else ()),
    ]


def _offer(item: Item, action: str, offered: tuple[str, ...]) -> Item:
    return {**item, "action": action} if action in offered else item


def _player(state: State, seat: int, stage: Stage) -> Item:
    settings = state.settings
    in_turn = seat == state.seat
    return _score_card(
        stage, seat, state.scores[seat], settings.targets[seat], settings.cubs[seat], in_turn
    )


@lru_cache(maxsize=16)
def _score_card(stage: Stage, seat: int, score: int, target: int, cub: bool, in_turn: bool) -> Item:
    box = _layout(stage).cards[seat]
    parts, room = furniture.player_card(stage, seat, box, in_turn)
    figures, bar = room.part(0, 0, 1, 0.68), room.part(0, 0.7, 1, 0.22)
    done = bar._replace(w=max(bar.h, bar.w * min(1, score / target)))
    parts += [
        numeral(f"{score} / {target}", figures.within(box)),
        Part(shape="rect", radius=1, box=bar.within(box), fill="#cdb583"),
    ]
    if score:
        colour = COLOURS[stage.colours[seat]]
        parts.append(Part(shape="rect", radius=1, box=done.within(box), fill=colour))
    label = [say("dachs-label-score", who=seat, points=score, target=target)]
    if cub:
        badge = Box(box.x, box.y + 0.55 * box.h, 0.45 * box.h, 0.45 * box.h)
        parts.append(picture("dachs/cub", badge.within(box)))
        label.append(say("dachs-label-cub"))
    if in_turn:
        label.append(say("label-in-turn"))
    return Item(id=f"player-{seat}", box=box, parts=parts, label=label)


def _clearings(
    state: State, event: Event | None, stage: Stage, offered: tuple[str, ...]
) -> list[Item]:
    verb = "place" if state.phase == "place" else "go"
    lifted = state.pawns[event.seat] if isinstance(event, Won) else None
    clearings = []
    for index, token in enumerate(state.tokens):
        if index == lifted:
            continue
        number, points = token or (0, 0)
        pawns = tuple(seat for seat, here in enumerate(state.pawns) if here == index)
        item = _clearing(stage, index, number, points if stage.secrets else 0, pawns)
        clearings.append(_offer(item, f"{verb} {index}", offered))
    return clearings


@lru_cache(maxsize=64)
def _clearing(stage: Stage, index: int, number: int, points: int, pawns: tuple[int, ...]) -> Item:
    plan = _layout(stage)
    label = [
        say("dachs-label-clearing", clearing=index, number=number),
        *(say("label-pawn-here", who=seat) for seat in pawns),
        say("dachs-label-paths", list=", ".join(map(str, STANDARD.neighbours[index]))),
    ]
    parts = [picture("dachs/token-back"), numeral(number, ON_TOKEN)] if number else []
    if points:
        corner = Box(0.58, -0.06, 0.5, 0.5)
        parts += [picture("dachs/point", corner), numeral(points, corner.scaled(0.8), "#fff")]
        label.append(say("dachs-label-points", points=points))
    box = around(plan.clearings[index], TOKEN_SIZE * plan.spacing)
    name = f"token-{index}" if number else f"clearing-{index}"
    return Item(id=name, box=box, parts=parts, label=label, round=True)


def _pawns(state: State, event: Event | None, stage: Stage) -> list[Item]:
    plan = _layout(stage)
    figures = []
    for seat, clearing in enumerate(state.pawns):
        (x, y), company = plan.clearings[clearing], state.pawns.count(clearing)
        across, down = FOOTHOLDS[state.pawns[:seat].count(clearing)]
        if company == 1 and not state.tokens[clearing]:
            across = 0
        elif company == 1 and x < plan.spacing:
            across = -across  # the screen's edge would push it over the number
        foot = (x + across * plan.spacing, y + down * plan.spacing)
        pawn = pawns.pawn(stage, seat, pawns.standing(foot, plan.spacing * PAWN_HEIGHTS[company]))
        pawn["box"] = pawn["box"].kept_in(stage.box)
        pawn["origin"] = plan.cards[seat].fit(pawns.ASPECT)
        if isinstance(event, Walked) and event.seat == seat:
            pawn["motion"] = "hop"
        figures.append(pawn)
    return sorted(figures, key=lambda pawn: pawn["box"].y)


def _hunt(state: State, event: Event | None, plan: Layout, offered: tuple[str, ...]) -> list[Item]:
    gain = rules.pass_gain(state)
    corner = Box(0.52, -0.04, 0.52, 0.52)
    bed = Item(
        id="pass",
        box=plan.bed,
        parts=[
            Part(shape="ellipse", fill="#f6e3b8", shadow=True),
            picture("dachs/pass", WHOLE.scaled(0.92)),
            picture("dachs/point", corner),
            numeral(f"+{gain}", corner.scaled(0.66), "#fff"),
        ],
        label=[say("dachs-label-pass", points=gain)],
        round=True,
    )
    die = Item(id="die", box=plan.die, parts=[picture("dachs/die-idle")])
    die["label"] = [say("dachs-label-die-idle")]
    if state.food:
        die["parts"] = [picture("dachs/die"), picture(f"dachs/{state.food}", ON_DIE)]
        die["label"] = [say("dachs-label-die", food=state.food)]
    if isinstance(event, Rolled):
        die["motion"] = "tumble"
    return [
        _offer(bed, "pass", offered),
        _offer(die, "roll", offered),
        *_plates(state, event, plan),
    ]


def _plates(state: State, event: Event | None, plan: Layout) -> list[Item]:
    """A plate for each food that the token asks for, filled as they are found."""
    if state.phase not in ("roll", "flip"):
        return []
    found = state.face_up[:-1] if isinstance(event, Missed | MetRubbish) else state.face_up
    boxes = plate_boxes(plan.plates, rules.foods_needed(state))
    plates = [furniture.ornament(f"plate-{n}", box, "dachs/plate") for n, box in enumerate(boxes)]
    plates[0]["label"] = [say("dachs-label-plates", found=len(found), foods=len(boxes))]
    if state.food and len(found) < len(boxes) and isinstance(event, Missed | None):
        sought = Part(picture=f"dachs/{state.food}", opacity=0.4)
        plates.append(Item(id="sought", box=boxes[len(found)].scaled(0.62), parts=[sought]))
    for place, box in zip(found, boxes, strict=False):
        food = furniture.ornament(f"food-{place}", box.scaled(0.72), f"dachs/{state.tiles[place]}")
        food["origin"] = plan.tiles[place].part(*ON_TILE)
        plates.append(food)
    return plates


def _tiles(state: State, event: Event | None, stage: Stage, offered: tuple[str, ...]) -> list[Item]:
    turned = event.place if isinstance(event, Turned) else None
    tiles: list[Item] = []
    on_top: list[Item] = []
    for place, tile in enumerate(state.tiles):
        face_up = place in state.face_up
        shown = tile if face_up or stage.secrets else None
        item = _tile(stage, place, shown, face_up) if tile else _gap(stage, place)
        if event and place == turned:
            box = item["box"].scaled(1 if isinstance(event, Found) else 1.3).kept_in(stage.box)
            on_top.append({**item, "box": box, "reveals": True})
        else:
            tiles.append(_offer(item, rules.FLIP[place], offered))
    return tiles + on_top


@lru_cache(maxsize=64)
def _tile(stage: Stage, place: int, shown: str | None, face_up: bool) -> Item:
    parts = [picture("dachs/tile-face" if face_up else "dachs/tile-back")]
    label = [say("dachs-label-place", **row_and_column(place))]
    if not face_up:
        label.append(say("dachs-label-face-down"))
    if shown:
        if not face_up:
            parts.append(Part(shape="ellipse", box=ON_TILE.scaled(1.15), fill="#fff", opacity=0.75))
        parts.append(picture(f"dachs/{shown}", ON_TILE))
        label.append(say("dachs-label-tile", food=shown))
    box = _layout(stage).tiles[place]
    return Item(id=f"tile-{place}", box=box, parts=parts, label=label, motion="flip")


def _gap(stage: Stage, place: int) -> Item:
    label = [say("dachs-label-place", **row_and_column(place)), say("dachs-label-gap")]
    return Item(id=f"gap-{place}", box=_layout(stage).tiles[place], parts=[], label=label)


def _flourish(state: State, event: Event, plan: Layout) -> list[Item]:
    """What is on the table only while it flies to or from a player."""
    purse = plan.cards[event.seat].fit(1).scaled(0.6)
    if isinstance(event, Won):
        return [
            Item(
                id=f"token-{state.pawns[event.seat]}",
                box=plan.forest.fit(1).scaled(0.56),
                parts=[picture("dachs/token-front"), *_dots(event.points)],
                label=[say("dachs-label-points", points=event.points)],
                motion="flip",
                exit=purse,
            )
        ]
    if (isinstance(event, Passed) and event.points) or (isinstance(event, Binned) and event.lost):
        start, end = plan.bed.scaled(0.5), purse
        if isinstance(event, Binned):
            start, end = purse, around(plan.board.centre, purse.w)
        point = [picture("dachs/point")]
        return [Item(id="point", box=end, parts=point, origin=start, motion="hop", fleeting=True)]
    return []


def _dots(points: int) -> list[Part]:
    """The badger's red dots, in tidy rows above its nose."""
    rows = 1 if points < 3 else 2 if points < 7 else 3
    size = BADGER_BLAZE.w / (2.4 if points < 5 else 3)
    dots = []
    for row in range(rows):
        count = (points + rows - 1 - row) // rows
        centre = BADGER_BLAZE.centre[0], BADGER_BLAZE.centre[1] + (row - (rows - 1) / 2) * size
        cells = around(centre, count * size, size).grid(count)
        dots += [picture("dachs/point", cell) for cell in cells]
    return dots
