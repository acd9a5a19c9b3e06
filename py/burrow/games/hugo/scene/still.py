"""All that lies on the table at one moment, from back to front."""

from burrow.core import furniture
from burrow.core.scene import Backdrop, Item, Stage, picture, say
from burrow.games.hugo.events import Event, Skipped
from burrow.games.hugo.scene import cards, cave, choices, encounter, land, players, spinner, troll
from burrow.games.hugo.scene.layout import CAVE, layout
from burrow.games.hugo.scene.moment import Moment, moment_of
from burrow.games.hugo.scene.spots import Spot
from burrow.games.hugo.state import State


def backdrop(state: State, stage: Stage) -> Backdrop:
    plan = layout(stage)
    slots = enumerate(plan.controls.hand)
    gaps = [furniture.ornament(f"gap-{slot}", box, "hugo/card-gap") for slot, box in slots]
    board = furniture.wooden_board("board", plan.board, planks=6)
    return Backdrop([*land.surroundings(stage, plan), board, *gaps], plan.controls.dock)


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    moment = moment_of(state, event, stage)
    return [
        *players.cards(moment),
        *land.landscapes(moment),
        *cave.scenery(moment),
        *encounter.spotlight(moment),
        *land.corners(moment),
        *_die(moment),
        *_spinner(moment),
        *choices.tethers(moment),
        *cards.piles(moment),
        *_in_depth(_cast(moment), land.pieces(moment)),
        *choices.items(moment),
        *cards.hand(moment),
        *([players.bubble(moment, event)] if isinstance(event, Skipped) else []),
    ]


def _in_depth(cast: list[Item], pieces: list[Item]) -> list[Item]:
    """Pawns stand before Hugo and the obstacle, unless they are well up the track behind them."""
    place = [item["id"] for item in cast].index(troll.NAME)
    horizon = cast[place]["box"].at(0, 0.85)[1]
    behind = [piece for piece in pieces if piece["box"].at(0, 1)[1] < horizon]
    before = [piece for piece in pieces if piece["box"].at(0, 1)[1] >= horizon]
    return [*behind, *cast[: place + 1], *before, *cast[place + 1 :]]


def _cast(moment: Moment) -> list[Item]:
    if moment.region is None:  # he waits on the board until there is a track to run
        place, height = moment.plan.controls.spinner, moment.plan.troll_height
        spot = Spot(*place.centre, height).moved(0, -0.47)
        return [troll.figure(spot, troll.STAND._replace(arms=(38, 130)), moment.colour)]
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
