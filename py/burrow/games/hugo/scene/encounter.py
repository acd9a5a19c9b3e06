"""The stills of a turn on a track: Hugo, what he meets, and how it went.

Where a thing stands tells the card: what lies low is jumped, what hangs high is ducked, and what
comes from one side leaves the other free. The symbol stands in the gap.
"""

from functools import lru_cache
from typing import NamedTuple

from burrow.core import effects
from burrow.core.furniture import ornament
from burrow.core.scene import INK, WHOLE, Item, Part, Rect, numeral, picture, say
from burrow.games.hugo import rules
from burrow.games.hugo.components import Sector
from burrow.games.hugo.events import (
    Cleared,
    Finished,
    GoldMissed,
    GoldWon,
    Hit,
    KnockedOut,
    Laid,
    RunEnded,
)
from burrow.games.hugo.scene import troll
from burrow.games.hugo.scene.captions import sector_facts, sector_picture
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import Spot

PREFIX = "met-"  # of the ids of all that is cleared away after a turn
THING = "met-thing"
ROPE = "met-rope"
HOLDER = "met-holder"  # the balloon or the mound that has the gold
SIGN = "met-sign"
VERDICT = "met-verdict"
STARS = "met-stars"
MAGPIE = "met-magpie"
SOCK = "met-sock"
PRIZE = "met-prize"
PLASTER = "met-plaster"
SNORE = "met-snore"
SPOTLIGHT = "spotlight"
SIDES = {"left": -1, "right": 1}
SACK_SIZE = 0.6
BAT = "hugo/mine-down"


class Marks(NamedTuple):
    """How far ahead of the clearing's middle, and how high, in Hugo's heights."""

    hugo: float
    thing: tuple[float, float, float]  # and its size
    sign: tuple[float, float]
    goal: float  # where the right card takes him


_DODGE = Marks(-0.08, (0.82, 0.38, 0.84), (-0.82, 0.3), -0.78)
_FETCH = Marks(-0.45, (0.82, 0.27, SACK_SIZE), (0.32, 0.2), 0.4)
_MARKS = {
    Sector(False, "up"): Marks(-0.72, (0.06, 0.33, 0.8), (0.06, 0.92), 0.78),
    Sector(False, "down"): Marks(-0.74, (0.14, 0.48, 1.05), (0.05, 0.22), 0.8),
    Sector(False, "grab"): Marks(-0.78, (0.02, 0.02, 0.29), (0.36, 0.62), 0.8),
    Sector(False, "left"): _DODGE,
    Sector(False, "right"): _DODGE,
    Sector(True, "up"): Marks(-0.35, (0.34, 0.94, SACK_SIZE), (0.4, 0.42), 0.05),
    Sector(True, "down"): Marks(-0.35, (0.36, 0.08, SACK_SIZE), (0.4, 0.62), -0.12),
    Sector(True, "grab"): Marks(-0.35, (0.44, 0.45, SACK_SIZE), (0.92, 0.5), -0.15),
    Sector(True, "left"): _FETCH,
    Sector(True, "right"): _FETCH,
}


class Meeting(NamedTuple):
    middle: Spot  # it faces from Hugo towards the thing
    sector: Sector
    drawing: str
    marks: Marks

    @property
    def start(self) -> Spot:
        return self.middle.moved(self.marks.hugo)

    @property
    def goal(self) -> Spot:
        return self.middle.moved(self.marks.goal)

    @property
    def is_pit(self) -> bool:
        return self.sector == (False, "grab")

    @property
    def tumbled(self) -> Spot:
        """Where he sits after a knock."""
        return self.middle.moved(0.02 if self.is_pit else max(self.marks.hugo - 0.5, -0.72))


def meeting(moment: Moment) -> Meeting:
    sector, drawing, middle = (
        rules.spun(moment.state),
        sector_picture(moment.state),
        moment.clearing(),
    )
    if side := SIDES.get(sector.symbol):
        middle = middle.turned(side if sector.gold else -side)
    marks = _MARKS[sector]
    if drawing == BAT:  # the others that hang high stand on a post
        marks = marks._replace(thing=(0.1, 0.76, 0.85))
    return Meeting(middle, sector, drawing, marks)


def items(moment: Moment) -> list[Item]:
    state, event = moment.state, moment.event
    if isinstance(event, RunEnded):
        return _run_ended(event, moment.clearing(), moment.outfit)
    if isinstance(event, Laid):
        return _outcome(event, meeting(moment), moment.outfit)
    if moment.awaits_card:
        *others, sign = _facing_it(meeting(moment), moment.outfit)
        label = [say("hugo-label-met", **sector_facts(state))]
        return [*others, {**sign, "label": label}]
    pose = troll.CURIOUS if moment.looks_ahead else troll.READY
    return [troll.figure(moment.beside(), pose, moment.outfit)]


def spotlight(moment: Moment) -> list[Item]:
    """It lifts a stunt out of the busy landscape."""
    if not moment.region or not (moment.awaits_card or isinstance(moment.event, Laid | RunEnded)):
        return []
    box = moment.clearing().box(0, 0.42, 1.55, 1.6).kept_in(moment.plan.in_play)
    return [ornament(SPOTLIGHT, box, "hugo/glow")]


@lru_cache(maxsize=4)
def _facing_it(met: Meeting, outfit: troll.Outfit) -> list[Item]:
    pose = troll.GREEDY if met.sector.gold else troll.WORRIED
    sign = ornament(SIGN, met.middle.box(*met.marks.sign, 0.36), f"hugo/symbol-{met.sector.symbol}")
    hugo = troll.figure(met.start, pose, outfit)
    return [hugo, *_scenery(met), sign] if met.sector.gold else [*_scenery(met), hugo, sign]


def _scenery(met: Meeting) -> list[Item]:
    middle, (ahead, up, size) = met.middle, met.marks.thing
    if met.is_pit:
        pit, rope = (met.drawing.replace("grab", part) for part in ("pit", "rope"))
        line = ornament(ROPE, middle.box(ahead, 0.95, 0.85, 40 / 72), rope)
        line["pivot"] = (0.5, 0)
        return [ornament(THING, middle.box(ahead, up, size, 128 / 36), pit), line]
    thing = ornament(THING, middle.box(ahead, up, size), met.drawing)
    thing["pivot"] = (0.5, 0.9)
    if not met.sector.gold:
        return [{**thing, "wide": -middle.facing}]  # they are drawn heading right
    if met.sector.symbol == "up":
        return [
            ornament(HOLDER, middle.box(ahead + 0.1, up + 0.3, 0.55, 0.6), "hugo/balloon"),
            thing,
        ]
    if met.sector.symbol == "down":
        return [thing, ornament(HOLDER, middle.box(ahead, -0.14, 0.27, 128 / 48), "hugo/mound")]
    return [thing]


def _outcome(event: Laid, met: Meeting, outfit: troll.Outfit) -> list[Item]:
    middle, goal = met.middle, met.goal
    match event:
        case Cleared():
            scenery, tick = _scenery(met), middle.box(0, 1.05, 0.38)
            if met.sector.symbol in SIDES or met.drawing == BAT:  # it has rushed past
                ahead = -0.7 if met.drawing == BAT else 0.12
                scenery[0]["box"] = middle.box(ahead, *met.marks.thing[1:])
            if met.is_pit:
                tick = middle.box(-0.55, 0.7, 0.38)
            return [
                *scenery,
                troll.figure(goal, troll.CHEER, outfit),
                _verdict(tick, "shell/check"),
            ]
        case Hit():
            stars = ornament(STARS, met.tumbled.box(0.04, 0.88, 0.32, 2.5), "hugo/stars")
            loss = _verdict(met.tumbled.box(0.66, 1.02, 0.38), "hugo/heart-lost")
            return [*_scenery(met), troll.figure(met.tumbled, troll.DAZED, outfit), stars, loss]
        case GoldWon():
            sack = ornament(THING, goal.box(0.46, 0.8, SACK_SIZE), met.drawing)
            done = _verdict(goal.box(-0.58, 0.95, 0.38), "shell/check")
            return [troll.figure(goal, troll.CHEER, outfit), sack, done]
        case GoldMissed():
            left = [troll.figure(met.start, troll.SHRUG, outfit), _magpie(middle.moved(0.78, 0.72))]
            if event.card == "grab":
                left.append(ornament(SOCK, met.start.box(0.45, 0.28, 0.42), "hugo/sock"))
            return left


def _run_ended(event: RunEnded, spot: Spot, outfit: troll.Outfit) -> list[Item]:
    if isinstance(event, Finished):
        prize = ornament(PRIZE, spot.box(0.7, 0.75, 0.62), f"hugo/badge-{event.track}")
        tick = picture("shell/check", Rect(0.56, 0.56, 0.42, 0.42))
        prize["parts"] = [*prize["parts"], effects.DISC | Part(box=tick["box"].scaled(1.2)), tick]
        return [troll.figure(spot, troll.CHEER, outfit), prize]
    return _knocked_out(event, spot.moved(-0.4), outfit)


def _knocked_out(event: KnockedOut, spot: Spot, outfit: troll.Outfit) -> list[Item]:
    return [
        troll.figure(spot, troll.ASLEEP, outfit),
        ornament(PLASTER, spot.box(-0.1, 0.7, 0.26), "hugo/plaster"),
        ornament(SNORE, spot.box(0.42, 0.92, 0.36), "hugo/snore"),
        *([_magpie(spot.moved(1.15, 0.72), event.sacks)] if event.sacks else []),
    ]


def _verdict(box: Rect, drawing: str) -> Item:
    return effects.badge(VERDICT, box, drawing)


def _magpie(spot: Spot, sacks: int = 1) -> Item:
    """It makes off with the gold that hangs at the spot."""
    loot = [picture("hugo/sack")]
    if sacks > 1:
        count = Rect(0.25, 0.36, 0.5, 0.5)
        loot += [effects.DISC | Part(box=count), numeral(sacks, count.scaled(0.8), INK)]
    wing = ornament("met-wing", Rect(0.1, 0.15, 0.5, 0.5), "hugo/magpie-wing")
    wing["pivot"] = (0.8, 0.9)
    bird = ornament("met-bird", Rect(-0.1, -0.85, 1.15, 1.15), "hugo/magpie")
    children: list[Item] = [
        Item(id="met-loot", box=WHOLE, parts=loot),
        {**bird, "wide": spot.facing, "children": [wing]},
    ]
    return Item(id=MAGPIE, box=spot.box(0, 0, SACK_SIZE), parts=[], children=children)
