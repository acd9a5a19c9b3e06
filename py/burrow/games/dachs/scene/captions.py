"""What is said about each moment of a game."""

from burrow.core.scene import Caption, say
from burrow.games.dachs import rules
from burrow.games.dachs.components import STANDARD
from burrow.games.dachs.events import (
    Binned,
    DaylightUsed,
    Event,
    ForestEmptied,
    Found,
    MetRubbish,
    Missed,
    Moved,
    NightFell,
    Passed,
    Placed,
    Previewed,
    Rolled,
    Stayed,
    Turned,
    Wandered,
    Won,
)
from burrow.games.dachs.state import State

TURNED = {
    Found: ("dachs-found", "dachs-found-short", "shell/check"),
    Missed: ("dachs-missed", "dachs-missed-short", "shell/close"),
    MetRubbish: ("dachs-rubbish", "dachs-rubbish-short", "dachs/rubbish"),
}


def row_and_column(place: int) -> dict[str, int]:
    return {"row": place // STANDARD.columns + 1, "column": place % STANDARD.columns + 1}


def tell(event: Event) -> Caption | None:
    state, who = event.state, event.seat
    match event:
        case Placed(clearing=clearing):
            message = say("dachs-placed", who=who, clearing=clearing)
            return Caption(message, None, say("dachs-placed-short", who=who))
        case Moved(clearing=clearing) | Stayed(clearing=clearing):
            name = "dachs-moved" if isinstance(event, Moved) else "dachs-stayed"
            foods = rules.foods_needed(state)
            message = say(name, who=who, clearing=clearing, foods=foods)
            short = say("dachs-hunts-short", who=who, foods=foods)
            return Caption(message, "dachs/token-back", short)
        case Wandered(clearing=clearing):
            message = say("dachs-wandered", who=who, clearing=clearing)
            return Caption(message, None, short=say("dachs-wandered-short", who=who))
        case Passed(points=points):
            return Caption(say("dachs-passed", who=who, points=points), "dachs/pass")
        case Rolled():
            message = say("dachs-rolled", who=who, food=str(state.food))
            return Caption(message, f"dachs/{state.food}")
        case Previewed():
            return Caption(say("dachs-previewed"), "shell/eye", looks=2.5)
        case Binned(lost=points):
            return Caption(say("dachs-binned", who=who, points=points), "dachs/rubbish")
        case Won(points=points):
            return Caption(say("dachs-won", who=who, points=points), "dachs/token-front")
        case DaylightUsed() | NightFell() | ForestEmptied():
            return None
    return _tell_of_tile(event)


def _tell_of_tile(event: Turned) -> Caption:
    name, short_name, picture = TURNED[type(event)]
    facts: dict[str, str | int] = {"who": event.seat, "food": str(event.state.tiles[event.place])}
    message, short = say(name, **facts, **row_and_column(event.place)), say(short_name, **facts)
    if isinstance(event, Found):
        return Caption(message, picture, short=short)
    return Caption(message, picture, short, looks=1)


def prompt(state: State) -> Caption:
    who = state.seat
    match state.phase:
        case "place":
            return Caption(say("dachs-ask-place", who=who), "dachs/token-one")
        case "move":
            return Caption(say("dachs-ask-move", who=who), "dachs/token-back")
        case "roll":
            left = rules.foods_needed(state) - len(state.face_up)
            return Caption(say("dachs-ask-roll", who=who, foods=left), "dachs/die-idle")
        case "flip":
            message = say("dachs-ask-flip", who=who, food=str(state.food))
            return Caption(message, f"dachs/{state.food}")
    message = say("dachs-winner", who=who, target=state.settings.targets[who])
    return Caption(message, "dachs/badger")
