"""What is said about each moment of a game."""

from burrow.core.rules import Event
from burrow.core.scene import Caption, say
from burrow.games.dachs import rules
from burrow.games.dachs.components import TILE_COLUMNS
from burrow.games.dachs.rules import State

TURNED = {
    "found": ("dachs-found", "dachs-found-short", "shell/check"),
    "missed": ("dachs-missed", "dachs-missed-short", "shell/close"),
    "rubbish": ("dachs-rubbish", "dachs-rubbish-short", "dachs/rubbish"),
}


def row_and_column(place: int) -> dict[str, int]:
    return {"row": place // TILE_COLUMNS + 1, "column": place % TILE_COLUMNS + 1}


def tell(event: Event) -> Caption:
    state: State = event.state
    who, detail = event.seat, event.detail
    match event.kind:
        case "placed":
            message = say("dachs-placed", who=who, clearing=detail)
            return Caption(message, None, "step", "brief", say("dachs-placed-short", who=who))
        case "moved" | "stayed":
            name = "dachs-moved" if event.kind == "moved" else "dachs-stayed"
            foods = rules.foods_needed(state)
            message = say(name, who=who, clearing=detail, foods=foods)
            short = say("dachs-hunts-short", who=who, foods=foods)
            return Caption(message, "dachs/token-back", "step", "brief", short)
        case "wandered":
            message = say("dachs-wandered", who=who, clearing=detail)
            return Caption(message, None, "step", short=say("dachs-wandered-short", who=who))
        case "passed":
            return Caption(say("dachs-passed", who=who, points=detail), "dachs/pass", "point")
        case "rolled":
            message = say("dachs-rolled", who=who, food=str(state.food))
            return Caption(message, f"dachs/{state.food}", "roll", "brief")
        case "previewed":
            return Caption(say("dachs-previewed"), "shell/eye", "flip", "study")
        case "binned":
            return Caption(say("dachs-binned", who=who, points=detail), "dachs/rubbish", "drop")
        case "won":
            return Caption(say("dachs-won", who=who, points=detail), "dachs/token-front", "prize")
    return _tell_of_tile(event)


def _tell_of_tile(event: Event) -> Caption:
    name, short_name, picture = TURNED[event.kind]
    facts = {"who": event.seat, "food": event.state.tiles[event.detail]}
    message, short = say(name, **facts, **row_and_column(event.detail)), say(short_name, **facts)
    if event.kind == "found":
        return Caption(message, picture, "good", short=short)
    return Caption(message, picture, "miss", "look", short)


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
    message = say("dachs-winner", who=who, target=state.settings.target)
    return Caption(message, "dachs/badger", "win")
