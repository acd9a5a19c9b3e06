"""All that lies on the table at one moment, from back to front."""

from functools import lru_cache

from burrow.core import furniture
from burrow.core.scene import Backdrop, Finale, Item, Stage, Tiebreak, picture, say
from burrow.games.hugo.events import Event, Skipped
from burrow.games.hugo.scene import (
    cards,
    cave,
    choices,
    encounter,
    landscapes,
    pieces,
    players,
    spinner,
    troll,
)
from burrow.games.hugo.scene.layout import CAVE, Layout, layout
from burrow.games.hugo.scene.moment import Moment, moment_of
from burrow.games.hugo.scene.spots import Spot
from burrow.games.hugo.state import State


def backdrop(state: State, stage: Stage) -> Backdrop:
    plan = layout(stage, not state.settings.ahead)
    fixed = [] if stage.edges else _tray(plan)  # with edges, it goes to whoever is to move
    return Backdrop([landscapes.meadow(stage), *fixed], plan.controls.dock)


def finale(state: State, stage: Stage) -> Finale:
    void = tuple(seat for seat in range(len(state.players)) if seat not in state.freed)
    most = max((state.players[seat].sacks for seat in state.freed), default=0)
    level = tuple(seat for seat in state.freed if state.players[seat].sacks == most)
    first = Tiebreak(level, "hugo/family", say("hugo-tie", who=level[0])) if level[1:] else None
    return Finale(moment_of(state, None, stage).plan.in_play, "hugo/sack", void, tiebreak=first)


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    moment = moment_of(state, event, stage)
    return moment.plan.turn.items(_upright(moment))


def _upright(moment: Moment) -> list[Item]:
    event = moment.event
    return [
        *(_tray(moment.plan) if moment.stage.edges else []),
        *players.cards(moment),
        *landscapes.surroundings(moment),
        *landscapes.items(moment),
        *cave.scenery(moment),
        *encounter.spotlight(moment),
        *landscapes.corners(moment),
        *_die(moment),
        *_spinner(moment),
        *choices.stretches(moment),
        *cards.piles(moment),
        *_in_depth(_cast(moment), pieces.items(moment)),
        *choices.items(moment),
        *cards.hand(moment),
        *([players.bubble(moment, event)] if isinstance(event, Skipped) else []),
        *([players.news(moment, moment.aside)] if moment.aside else []),
    ]


@lru_cache(maxsize=4)
def _tray(plan: Layout) -> list[Item]:
    slots = enumerate(plan.controls.hand)
    gaps = [furniture.ornament(f"gap-{slot}", box, "hugo/card-gap") for slot, box in slots]
    return [furniture.wooden_board("tray", plan.tray, planks=6), *gaps]


def _in_depth(cast: list[Item], pawns: list[Item]) -> list[Item]:
    """Pawns stand before Hugo and the obstacle, unless they are well up the track behind them."""
    place = [item["id"] for item in cast].index(troll.NAME)
    horizon = cast[place]["box"].at(0, 0.85)[1]
    behind = [pawn for pawn in pawns if pawn["box"].at(0, 1)[1] < horizon]
    before = [pawn for pawn in pawns if pawn["box"].at(0, 1)[1] >= horizon]
    return [*behind, *cast[: place + 1], *before, *cast[place + 1 :]]


def _cast(moment: Moment) -> list[Item]:
    if moment.region is None:  # he waits on the board until there is a track to run
        place = moment.plan.controls.spinner
        spot = Spot(*place.centre, min(moment.plan.troll_height, place.h)).moved(0, -0.47)
        return [troll.figure(spot, troll.STAND._replace(arms=(38, 130)), moment.outfit)]
    return cave.visitors(moment) if moment.region == CAVE else encounter.items(moment)


def _die(moment: Moment) -> list[Item]:
    state, stage = moment.state, moment.stage
    if state.settings.ahead:
        return []
    face = state.die
    die = Item(
        id="die", box=moment.plan.controls.die, parts=[picture(f"hugo/die-{face or 'idle'}")]
    )
    die["label"] = [say("hugo-label-die", steps=face) if face else say("hugo-label-die-idle")]
    if state.phase == "roll" and not moment.event:
        die["action"] = "roll"
        if state.seat in stage.viewers and not stage.secrets:
            die["label"] = [say("hugo-label-roll")]
    return [die]


def _spinner(moment: Moment) -> list[Item]:
    state, box = moment.state, moment.plan.controls.spinner
    if moment.region is None:
        return []
    if moment.region == CAVE:
        return [furniture.ornament("emblem", box.scaled(0.8), "hugo/badge-cave")]
    spun = state.ahead if state.sector is None else (state.sector,)
    wheel, *others = spinner.items(box, moment.region, state.box.spinners[moment.region], spun)
    if state.phase == "spin" and not moment.event:
        wheel = {**wheel, "action": "spin", "drag": "swipe"}
    return [wheel, *others]
