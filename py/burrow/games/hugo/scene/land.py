"""The four tracks and the witch's cave, with the pieces and doors on them."""

from functools import lru_cache

from burrow.core import furniture, pawns
from burrow.core.chance import fraction
from burrow.core.scene import (
    COLOURS,
    CREAM,
    Box,
    Item,
    Part,
    Point,
    Stage,
    around,
    picture,
    say,
)
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.events import (
    Cleared,
    Entered,
    Event,
    Hit,
    Opened,
    Rolled,
    RunEnded,
    Skipped,
    Started,
)
from burrow.games.hugo.scene import players, spinner
from burrow.games.hugo.scene.layout import CAVE, Layout, regions
from burrow.games.hugo.scene.trails import PICTURE_SIZE, STEPS
from burrow.games.hugo.state import State

SPINNER_CORNER = Box(0.825, 0.025, 0.16, 0.267)
DOOR_PLACES = tuple(Box(x / 600, 135 / 360, 115 / 600, 165 / 360) for x in (205, 335, 465))
CAGE = Box(324 / 600, 0, 172 / 600, 128 / 360)
LIVES_CORNER = Box(0.69, 0.045, 0.29, 0.22)
TREES = ("noto/deciduous-tree", "noto/evergreen-tree")
HOPS = Started | Entered | Skipped | Cleared
SMALL = 150  # a landscape narrower than this shows its pieces larger than life


def region_in_play(state: State, event: Event | None) -> str | None:
    if isinstance(event, RunEnded):
        return event.track
    return None if state.phase == "start" else state.players[state.seat].track or CAVE


def surroundings(stage: Stage, plan: Layout) -> list[Item]:
    """The meadow and, where all the tracks are in view, the road that joins them in a ring."""
    items = [furniture.meadow(stage.box)]
    if not plan.roomy:
        return items
    land, boxes = plan.land, regions(plan.land, None)
    size = boxes[CAVE].h * 0.42
    for index, cell in enumerate(land.grid(13, 11)):
        spot = around(cell.at(fraction(9, index, 0), fraction(9, index, 1)), size)
        if not any(box.inset(0.3 * size).contains(spot.centre) for box in boxes.values()):
            items.append(furniture.ornament(f"tree-{index}", spot, TREES[index % len(TREES)]))
    forest, mine, mountain, railway = (boxes[track] for track in TRACKS)
    roads = [
        [forest.at(0.9, 0.55), mine.at(0.1, 0.55)],
        [mountain.at(0.1, 0.55), railway.at(0.9, 0.55)],
        [mine.at(0.72, 0.9), land.at(0.89, 0.46), land.at(0.84, 0.55), mountain.at(0.72, 0.1)],
        [railway.at(0.28, 0.1), land.at(0.11, 0.54), land.at(0.16, 0.45), forest.at(0.28, 0.9)],
        [land.at(0.16, 0.45), land.at(0.26, 0.53), land.at(0.5, 0.55)],
    ]
    parts = [
        Part(shape="line", points=furniture.fractions_of(land, road), stroke=colour, width=width)
        for colour, width in ((furniture.SAND_EDGE, 0.044), (furniture.SAND, 0.036))
        for road in roads
    ]
    for (x, y), ahead in (((0.89, 0.46), 0.012), ((0.11, 0.54), -0.012)):  # the ring's direction
        for side in (-0.008, 0.008):
            stroke = [(x + side, y - ahead / 2), (x, y + ahead)]
            parts.append(Part(shape="line", points=stroke, stroke="#8a5630", width=0.006))
    return [*items, Item(id="roads", box=land, parts=parts)]


def landscapes(
    state: State, stage: Stage, boxes: dict[str, Box], in_play: str | None, offered: tuple[str, ...]
) -> list[Item]:
    colour = COLOURS[stage.colours[state.seat]]
    items = []
    for region, box in boxes.items():
        item = _landscape(region, box, caged=region == CAVE and not state.freed)
        runners = [
            say("hugo-label-runner", who=seat, step=player.step, steps=state.box.steps[region])
            for seat, player in enumerate(state.players)
            if player.status == "running" and player.track == region
        ]
        item = {**item, "label": [*item["label"], *runners]}
        if f"start {region}" in offered:
            item["action"] = f"start {region}"
        items.append(item)
    if in_play:
        frame = Part(shape="rect", radius=0.09, stroke=colour, width=0.028)
        items.append(Item(id=f"frame-{in_play}", box=boxes[in_play], parts=[frame], late=True))
    return items


@lru_cache(maxsize=32)
def _landscape(region: str, box: Box, caged: bool) -> Item:
    parts = [
        Part(shape="rect", radius=0.09, fill=CREAM, shadow=True),
        Part(picture=f"hugo/{region}", radius=0.09),
        *([picture("hugo/cage", CAGE)] if caged else []),
        Part(shape="rect", radius=0.09, stroke=CREAM, width=0.018),
    ]
    label = say("hugo-label-cave") if region == CAVE else say("hugo-label-track", track=region)
    return Item(id=region, box=box, parts=parts, label=[label])


def corners(state: State, boxes: dict[str, Box], in_play: str | None) -> list[Item]:
    """Each track's spinner. That of the track in play is large elsewhere, so its lives show."""
    items: list[Item] = []
    player = state.players[state.seat]
    if player.status == "running" and player.track == in_play:
        room = boxes[player.track].part(*LIVES_CORNER)
        for life in players.lives(f"track-life-{state.seat}", player, room):
            items.append({**life, "late": True})
    for track in TRACKS:
        if track != in_play:
            box = boxes[track].part(*SPINNER_CORNER)
            items.append(Item(id=f"spinner-{track}", box=box, parts=spinner.wheel(track)))
    return items


def doors(
    state: State, event: Event | None, stage: Stage, cave: Box, offered: tuple[str, ...]
) -> list[Item]:
    items = []
    for index, (pile, place) in enumerate(zip(state.piles, DOOR_PLACES, strict=True)):
        door = Item(id=f"door-{index}", box=cave.part(*place), parts=[], round=True)
        label = [say("hugo-label-doors", pile=index + 1, count=len(pile))]
        if isinstance(event, Opened) and event.pile == index:
            door["parts"] = [picture(f"hugo/door-{state.opened[-1]}")]
            door["box"] = door["box"].scaled(1.6).kept_in(cave)
            door["motion"] = "swing"
            door["reveals"] = True
            label.append(say("hugo-label-door", door=state.opened[-1]))
        elif pile:
            face = f"hugo/door-{pile[0]}" if stage.secrets else "hugo/door"
            door["parts"] = _stack(face, len(pile))
            label += [say("hugo-label-door", door=pile[0])] if stage.secrets else []
        door["label"] = label
        if f"door {index}" in offered:
            door["action"] = f"door {index}"
        items.append(door)
    return sorted(items, key=lambda door: "motion" in door)


def _stack(top: str, count: int) -> list[Part]:
    """The cards under the top one show as edges, since a number on a door reads as a prize."""
    boxes = [Box(0.03 * depth, 0.012 * depth, 0.94, 0.97) for depth in reversed(range(count))]
    return [*(picture("hugo/door", box) for box in boxes[:-1]), picture(top, boxes[-1])]


def step_point(track: str, step: int, box: Box) -> Point:
    x, y = STEPS[track][step]
    return box.at(x / PICTURE_SIZE[0], y / PICTURE_SIZE[1])


def pieces(
    state: State, event: Event | None, stage: Stage, plan: Layout, boxes: dict[str, Box]
) -> list[Item]:
    items = []
    for seat, player in enumerate(state.players):
        if player.status == "choosing":
            continue
        box = boxes[player.track or CAVE]
        height = box.h * (0.5 if box.w < SMALL else 0.22)
        if player.status == "running":
            foot = step_point(player.track, player.step, box)
        elif player.status == "queuing":
            ahead = state.queue[: state.queue.index(seat)]
            place = sum(state.players[other].track == player.track for other in ahead)
            foot = (box.x + height * (0.45 + 0.75 * place), box.y + 0.95 * height)
        else:
            foot = (box.x + height * (0.55 + 0.7 * seat), box.y + 0.96 * box.h)
        piece = pawns.pawn(stage, seat, pawns.standing(foot, height))
        piece["origin"] = plan.cards[seat].fit(pawns.ASPECT)
        if player.status == "queuing":
            piece["parts"] = [*piece["parts"], picture("shell/hourglass", Box(0.5, 0.5, 0.64, 0.5))]
        if isinstance(event, Rolled) and event.seat == seat:
            passed = range(event.origin + 1, player.step)
            stops = (step_point(player.track, step, box) for step in passed)
            piece["via"] = [
                pawns.pawn(stage, seat, pawns.standing(at, height))["box"].centre for at in stops
            ]
            piece["motion"] = "hop"
        elif isinstance(event, HOPS) and event.seat == seat:
            piece["motion"] = "hop"
        elif isinstance(event, Hit) and event.seat == seat:
            piece["motion"] = "wiggle"
        items.append(piece)
    return items
