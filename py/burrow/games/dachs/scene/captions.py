"""What is said about each moment of a game."""

from burrow.core.rules import Event
from burrow.core.scene import Caption, say
from burrow.games.dachs import rules
from burrow.games.dachs.components import TILE_COLUMNS
from burrow.games.dachs.rules import State


def row_and_column(place: int) -> dict[str, int]:
    return {"row": place // TILE_COLUMNS + 1, "column": place % TILE_COLUMNS + 1}


def tell(event: Event) -> Caption:
    state: State = event.state
    who, detail = event.seat, event.detail
    match event.kind:
        case "placed":
            return Caption(say("dachs-placed", who=who, clearing=detail), None, "step", "brief")
        case "moved" | "stayed":
            name = "dachs-moved" if event.kind == "moved" else "dachs-stayed"
            message = say(name, who=who, clearing=detail, foods=rules.foods_needed(state))
            return Caption(message, "dachs/token-back", "step", "brief")
        case "wandered":
            return Caption(say("dachs-wandered", who=who, clearing=detail), None, "step")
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
    tile = str(state.tiles[detail])
    facts: dict[str, str | int] = {"who": who, "food": tile, **row_and_column(detail)}
    if event.kind == "found":
        return Caption(say("dachs-found", **facts), "shell/check", "good")
    name = "dachs-rubbish" if event.kind == "rubbish" else "dachs-missed"
    return Caption(say(name, **facts), f"dachs/{tile}", "miss", "look")


def prompt(state: State) -> Caption:
    who = state.seat
    match state.phase:
        case "place":
            return Caption(say("dachs-ask-place", who=who), "dachs/token-back")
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
