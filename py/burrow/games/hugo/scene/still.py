"""All that lies on the table at one moment, from back to front."""

from burrow.core import furniture
from burrow.core.scene import Backdrop, Item, Stage, picture, say
from burrow.games.hugo.events import Event, Skipped
from burrow.games.hugo.scene import cards, cave, encounter, land, players, spinner, troll
from burrow.games.hugo.scene.layout import CAVE, layout
from burrow.games.hugo.scene.moment import Shot, shoot
from burrow.games.hugo.scene.spots import Spot
from burrow.games.hugo.state import State


def backdrop(state: State, stage: Stage) -> Backdrop:
    plan = layout(stage)
    slots = enumerate(plan.controls.hand)
    gaps = [furniture.ornament(f"gap-{slot}", box, "hugo/card-gap") for slot, box in slots]
    board = furniture.wooden_board("board", plan.board, planks=6)
    return Backdrop([*land.surroundings(stage, plan), board, *gaps], plan.controls.dock)


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    shot = shoot(state, event, stage)
    return [
        *players.cards(shot),
        *land.landscapes(shot),
        *cave.scenery(shot),
        *encounter.spotlight(shot),
        *land.corners(shot),
        _die(shot),
        *_spinner(shot),
        *cards.piles(shot),
        *_in_depth(_cast(shot), land.pieces(shot)),
        *cards.hand(shot),
        *([players.bubble(shot, event)] if isinstance(event, Skipped) else []),
    ]


def _in_depth(cast: list[Item], pieces: list[Item]) -> list[Item]:
    """Pawns stand before Hugo and the obstacle, unless they are well up the track behind them."""
    place = [item["id"] for item in cast].index(troll.NAME)
    horizon = cast[place]["box"].at(0, 0.85)[1]
    behind = [piece for piece in pieces if piece["box"].at(0, 1)[1] < horizon]
    before = [piece for piece in pieces if piece["box"].at(0, 1)[1] >= horizon]
    return [*behind, *cast[: place + 1], *before, *cast[place + 1 :]]


def _cast(shot: Shot) -> list[Item]:
    if shot.region is None:  # he waits on the board until there is a track to run
        place, height = shot.plan.controls.spinner, shot.plan.troll_height
        spot = Spot(*place.centre, height).moved(0, -0.47)
        return [troll.figure(spot, troll.STAND._replace(arms=(38, 130)), shot.colour)]
    return cave.visitors(shot) if shot.region == CAVE else encounter.items(shot)


def _die(shot: Shot) -> Item:
    face = shot.state.die
    die = Item(id="die", box=shot.plan.controls.die, parts=[picture(f"hugo/die-{face or 'idle'}")])
    die["label"] = [say("hugo-label-die", steps=face) if face else say("hugo-label-die-idle")]
    if shot.state.phase == "roll" and not shot.event:
        die["action"] = "roll"
    return die


def _spinner(shot: Shot) -> list[Item]:
    state, box = shot.state, shot.plan.controls.spinner
    if shot.region is None:
        return []
    if shot.region == CAVE:
        return [furniture.ornament("emblem", box.scaled(0.8), "hugo/badge-cave")]
    wheel, *others = spinner.items(box, shot.region, state.box.spinners[shot.region], state.sector)
    if state.phase == "spin" and not shot.event:
        wheel = {**wheel, "action": "spin", "drag": "swipe"}
    return [wheel, *others]
