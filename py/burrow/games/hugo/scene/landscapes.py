"""The five landscapes, in the light of their land, with their stepping places and animals."""

from functools import lru_cache

from burrow.core import furniture
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, Stage, around, numeral, say
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.scene import spinner, trails
from burrow.games.hugo.scene.layout import CAVE, HEIGHTS, REGIONS
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import tidy
from burrow.games.hugo.scene.trails import PICTURE

SPINNER_CORNER = Rect(0.825, 0.025, 0.16, 0.267)
TREES = ("noto/deciduous-tree", "noto/evergreen-tree")
SMALL = 150  # a landscape narrower than this has no room for its spinner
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
# A journey's lands: the picture that dresses each track, and the light on the meadow round it.
LANDS = (
    ("hugo/land-morning", Part(fill="#ffe3d0", opacity=0.45)),
    ("hugo/land-rain", Part(fill="#46647e", opacity=0.55)),
    ("hugo/land-sunset", Part(fill="#9c2f5e", opacity=0.72)),
    ("hugo/land-night", Part(fill="#141a4d", opacity=0.78)),
)


def meadow(stage: Stage) -> Item:
    grass = furniture.meadow(stage.box)
    if stage.land is None:
        return grass
    return {**grass, "parts": [*grass["parts"], Part(shape="rect") | LANDS[stage.land][1]]}


def surroundings(moment: Moment) -> list[Item]:
    """While the tracks are being chosen, a road joins them in a ring."""
    if moment.region:
        return []
    field, boxes = moment.plan.field, moment.windows
    size = 0.3 * boxes[TRACKS[0]].h
    items = [
        furniture.ornament(f"tree-{n}", tidy(around(field.at(*at), size)), TREES[n % len(TREES)])
        for n, at in enumerate(((0.05, 0.45), (0.2, 0.59), (0.78, 0.44), (0.95, 0.55)))
    ]
    forest, mine, mountain, railway = (boxes[track] for track in TRACKS)
    roads = [
        [forest.at(0.9, 0.55), mine.at(0.1, 0.55)],
        [mountain.at(0.1, 0.55), railway.at(0.9, 0.55)],
        [mine.at(0.72, 0.9), field.at(0.89, 0.46), field.at(0.84, 0.55), mountain.at(0.72, 0.1)],
        [railway.at(0.28, 0.1), field.at(0.11, 0.54), field.at(0.16, 0.45), forest.at(0.28, 0.9)],
        [field.at(0.16, 0.45), field.at(0.26, 0.53), field.at(0.5, 0.55)],
    ]
    parts = [
        Part(shape="line", points=furniture.fractions_of(field, road), stroke=colour, width=width)
        for colour, width in ((furniture.SAND_EDGE, 0.044), (furniture.SAND, 0.036))
        for road in roads
    ]
    for (x, y), ahead in (((0.89, 0.46), 0.012), ((0.11, 0.54), -0.012)):  # the ring's direction
        for side in (-0.008, 0.008):
            stroke = [(x + side, y - ahead / 2), (x, y + ahead)]
            parts.append(Part(shape="line", points=stroke, stroke="#8a5630", width=0.006))
    return [Item(id="roads", box=tidy(field), parts=parts), *items]


def items(moment: Moment) -> list[Item]:
    state, land, found = moment.state, moment.stage.land, []
    offered = rules.actions(state) if state.phase == "start" and not moment.event else ()
    for region, box in moment.windows.items():
        runners = tuple(
            (seat, player.step)
            for seat, player in enumerate(state.players)
            if player.status == "running" and player.track == region
        )
        item = _labelled(region, box, state.box.steps.get(region, 0), land, runners)
        action = f"start {region}"
        found.append({**item, "action": action} if action in offered else item)
    if moment.region:
        box = moment.plan.in_play
        pen = round(min(0.028, 9 / box.h), 3)
        pens = (CREAM, 1.5 * pen), (moment.colour, pen)  # edged, or green is lost in the meadow
        frame = [Part(shape="rect", radius=_corner(box), stroke=ink, width=w) for ink, w in pens]
        found.append(Item(id="frame", box=box, parts=frame))
    return found


def change_places(timeline: Timeline, ms: float) -> None:
    """The one that shrinks keeps its tall picture on the way, which is already painted."""
    for region in REGIONS:
        was, now = timeline.before.get(region), timeline.after[region]
        if was and was["box"].w > now["box"].w:
            timeline.dress(region, was["parts"], 0, ms)


@lru_cache(maxsize=32)
def _labelled(
    region: str, box: Rect, steps: int, land: int | None, runners: tuple[tuple[int, int], ...]
) -> Item:
    label = [say("hugo-label-cave") if region == CAVE else say("hugo-label-track", track=region)]
    label += [say("hugo-label-runner", who=seat, step=step, steps=steps) for seat, step in runners]
    return {**_landscape(region, box, steps, land), "label": label}


@lru_cache(maxsize=32)
def _landscape(region: str, box: Rect, steps: int, land: int | None) -> Item:
    tall = min(HEIGHTS, key=lambda tall: abs(tall - PICTURE.w * box.h / box.w))
    view, corner = Rect(0, PICTURE.h - tall, PICTURE.w, tall), _corner(box)
    layers = [f"hugo/tall-{tall}"] if tall > PICTURE.h else []
    layers += [LANDS[land][0]] if land is not None and region != CAVE else []
    parts = [
        Part(shape="rect", radius=corner, fill=CREAM, shadow=True),
        Part(picture="+".join([*layers, f"hugo/{region}"]), radius=corner),
        *(part for step in range(1, steps) for part in _stepping_place(region, step, steps, view)),
        Part(shape="rect", radius=corner, stroke=CREAM, width=round(corner / 5, 3)),
    ]
    dwellers: list[Item] = [
        Item(id=f"{region}-dweller-{n}", box=place.within(view), parts=[Part(picture=drawing)])
        for n, (drawing, place) in enumerate(DWELLERS[region])
    ]
    return Item(id=region, box=box, parts=parts, children=dwellers)


def _corner(box: Rect) -> float:
    return round(0.054 * box.w / box.h, 3)


def _stepping_place(track: str, step: int, steps: int, view: Rect) -> list[Part]:
    """Fewer are larger, and the few of a short track are numbered."""
    size = 56 * min((15 / steps) ** 0.75, 1.45)
    box = around(trails.point(track, step / steps), size).within(view)
    along_rails = track == "railway"
    angle = trails.heading(track, step / steps) if along_rails else 7 * step % 13 - 6
    stone = Part(picture=f"hugo/{track}-step", box=box, angle=round(angle))
    if steps > _MOST_NUMBERED:
        return [stone]
    return [stone, numeral(step, box.part(0.3, 0.29, 0.4, 0.4).within(WHOLE), "#8a5630")]


def corners(moment: Moment) -> list[Item]:
    """Where there is room, the other tracks' spinners."""
    items, state = [], moment.state
    for track in TRACKS:
        if track != moment.region and moment.landscapes[track].w >= SMALL:
            box = moment.landscapes[track].part(*SPINNER_CORNER)
            wheel = spinner.wheel(track, state.box.spinners[track])
            items.append(Item(id=f"spinner-{track}", box=box, parts=wheel))
    return items
