"""The five landscapes, with their stepping places, their animals and the pawns."""

from functools import lru_cache

from burrow.core import effects, furniture, motions, pawns
from burrow.core.chance import fraction
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, Stage, around, numeral, picture, say
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import LIVES, TRACKS
from burrow.games.hugo.events import Finished
from burrow.games.hugo.scene import spinner, trails
from burrow.games.hugo.scene.layout import CARD_ASPECT, CAVE, Layout, regions
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import point_in, tidy
from burrow.games.hugo.scene.trails import PAWN_HEIGHT, PICTURE

SPINNER_CORNER = Rect(0.825, 0.025, 0.16, 0.267)
LIVES_CORNER = Rect(0.72, 0.04, 0.26, 0.2)
TREES = ("noto/deciduous-tree", "noto/evergreen-tree")
SMALL = 150  # a landscape narrower than this shows its pawns larger than life
DWELLERS = {
    "forest": (
        ("noto/owl", Rect(128, 64, 38, 38)),
        ("noto/hedgehog", Rect(62, 224, 51, 51)),
        ("noto/duck", Rect(430, 226, 32, 32)),
        ("noto/butterfly", Rect(318, 58, 26, 26)),
    ),
    "mine": (("hugo/mine-down", Rect(362, 32, 52, 52)), ("hugo/crystal", Rect(366, 80, 64, 54))),
    "mountain": (("noto/goat", Rect(99, 136, 51, 51)), ("noto/eagle", Rect(164, 26, 38, 38))),
    "railway": (("noto/bison", Rect(372, 212, 64, 64)), ("noto/rabbit", Rect(244, 228, 30, 30))),
    CAVE: (("hugo/spider", Rect(506, 16, 52, 80)),),
}
_MOST_NUMBERED = 8
_TAGS = {"queuing": "shell/hourglass", "freed": "hugo/key", "failed": "hugo/witch"}
_TAG = Rect(0.56, 0.5, 0.6, 0.47)
_CROWN = Rect(0.18, -0.3, 0.64, 0.5)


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


def landscapes(moment: Moment) -> list[Item]:
    state, items = moment.state, []
    offered = rules.actions(state) if state.phase == "start" and not moment.event else ()
    for region, box in moment.landscapes.items():
        runners = tuple(
            (seat, player.step)
            for seat, player in enumerate(state.players)
            if player.status == "running" and player.track == region
        )
        item = _labelled(region, box, state.box.steps.get(region, 0), runners)
        action = f"start {region}"
        items.append({**item, "action": action} if action in offered else item)
    if moment.region:
        pen = round(min(0.028, 9 / moment.landscapes[moment.region].h), 3)
        pens = (CREAM, 1.5 * pen), (moment.colour, pen)  # edged, or green is lost in the meadow
        frame = [Part(shape="rect", radius=0.09, stroke=ink, width=width) for ink, width in pens]
        name = f"frame-{moment.region}" if moment.plan.roomy else "frame"
        items.append(Item(id=name, box=moment.landscapes[moment.region], parts=frame))
    return items


@lru_cache(maxsize=32)
def _labelled(region: str, box: Rect, steps: int, runners: tuple[tuple[int, int], ...]) -> Item:
    label = [say("hugo-label-cave") if region == CAVE else say("hugo-label-track", track=region)]
    label += [say("hugo-label-runner", who=seat, step=step, steps=steps) for seat, step in runners]
    return {**_landscape(region, box, steps), "label": label}


@lru_cache(maxsize=32)
def _landscape(region: str, box: Rect, steps: int) -> Item:
    parts = [
        Part(shape="rect", radius=0.09, fill=CREAM, shadow=True),
        Part(picture=f"hugo/{region}", radius=0.09),
        *(part for step in range(1, steps) for part in _stepping_place(region, step, steps)),
        Part(shape="rect", radius=0.09, stroke=CREAM, width=0.018),
    ]
    dwellers: list[Item] = [
        Item(id=f"{region}-dweller-{n}", box=place.within(PICTURE), parts=[Part(picture=drawing)])
        for n, (drawing, place) in enumerate(DWELLERS[region])
    ]
    return Item(id=region, box=box, parts=parts, children=dwellers)


def _stepping_place(track: str, step: int, steps: int) -> list[Part]:
    """Fewer are larger, and the few of a short track are numbered."""
    size = 56 * min((15 / steps) ** 0.75, 1.45)
    box = around(trails.point(track, step / steps), size).within(PICTURE)
    along_rails = track == "railway"
    angle = trails.heading(track, step / steps) if along_rails else 7 * step % 13 - 6
    stone = Part(picture=f"hugo/{track}-step", box=box, angle=round(angle))
    if steps > _MOST_NUMBERED:
        return [stone]
    return [stone, numeral(step, box.part(0.3, 0.29, 0.4, 0.4).within(WHOLE), "#8a5630")]


def corners(moment: Moment) -> list[Item]:
    """The Hugo cards of the run in play and, where there is room, the other tracks' spinners."""
    items, state = [], moment.state
    if moment.region and moment.place(moment.seat) and not isinstance(moment.event, Finished):
        items += _lives(
            moment.landscapes[moment.region], moment.seat, state.players[moment.seat].lives
        )
    for track in TRACKS:
        if track != moment.region and moment.landscapes[track].w >= SMALL:
            box = moment.landscapes[track].part(*SPINNER_CORNER)
            wheel = spinner.wheel(track, state.box.spinners[track])
            items.append(Item(id=f"spinner-{track}", box=box, parts=wheel))
    return items


@lru_cache(maxsize=16)
def _lives(landscape: Rect, seat: int, lives: int) -> list[Item]:
    return [
        furniture.ornament(
            f"life-{seat}-{index}",
            tidy(cell.scaled(0.94).fit(CARD_ASPECT)),
            "hugo/life" if index < lives else "hugo/life-lost",
        )
        for index, cell in enumerate(landscape.part(*LIVES_CORNER).grid(LIVES))
    ]


def lose_life(timeline: Timeline, at: float) -> None:
    for card in timeline.changed("life-"):
        motions.flip(timeline, card, at)


def pieces(moment: Moment) -> list[Item]:
    state = moment.state
    winner = rules.winner(state) if state.phase == "over" and not moment.event else None
    return [
        _piece(
            moment.stage,
            seat,
            tidy(_standing_room(moment, seat, winner).kept_in(moment.stage.box)),
            None if moment.place(seat) else _TAGS.get(player.status),
            seat == winner,
        )
        for seat, player in enumerate(state.players)
        if player.status != "choosing"
    ]


def on_trail(moment: Moment, track: str, progress: float) -> Rect:
    landscape = moment.landscapes[track]
    foot = point_in(landscape, trails.point(track, progress))
    return tidy(pawns.standing(foot, _height(landscape)))


def _height(landscape: Rect) -> float:
    return landscape.h * (0.56 if landscape.w < SMALL else PAWN_HEIGHT / PICTURE.h)


def _standing_room(moment: Moment, seat: int, winner: int | None) -> Rect:
    if place := moment.place(seat):
        return on_trail(moment, *place)
    state, track = moment.state, moment.state.players[seat].track
    if not track:
        return _in_the_cave(moment, seat, winner)
    box, ahead = moment.landscapes[track], state.queue[: state.queue.index(seat)]
    height, rank = _height(box), sum(state.players[other].track == track for other in ahead)
    return pawns.standing((box.x + height * (0.45 + 0.75 * rank), box.y + 0.95 * height), height)


def _in_the_cave(moment: Moment, seat: int, winner: int | None) -> Rect:
    """By the cauldron, until at the end those who freed the family cross over to it."""
    state, cave, height = moment.state, moment.cave, _height(moment.cave)
    if seat == winner:
        return pawns.standing(cave.at(0.88, 0.93), 1.8 * height)
    rescuers = [other for other in state.freed if other != winner] if winner is not None else []
    if seat in rescuers:
        return pawns.standing(cave.at(0.73 - 0.13 * rescuers.index(seat), 0.97), height)
    rank = sum(not state.players[n].track for n in range(seat) if n not in (winner, *rescuers))
    return pawns.standing((cave.x + height * (0.45 + 0.76 * rank), cave.at(0, 0.98)[1]), height)


@lru_cache(maxsize=32)
def _piece(stage: Stage, seat: int, box: Rect, tag: str | None, crowned: bool) -> Item:
    pawn, name = pawns.pawn(stage, seat, box), f"pawn-{seat}-tag"
    worn = effects.badge(name, _TAG, tag) if tag else Item(id=name, box=_TAG, parts=[])
    crown = Item(id=f"pawn-{seat}-crown", box=_CROWN, parts=[picture("shell/crown")] * crowned)
    return {**pawn, "children": [*pawn["children"], worn, crown]}
