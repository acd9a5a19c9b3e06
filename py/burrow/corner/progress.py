"""How somebody is getting on, in a few lines for a grown-up."""

from burrow.core.scene import Message, say
from burrow.core.setup import find_game, game_names
from burrow.documents.household import Household
from burrow.household import journeys, keepsakes
from burrow.household.people import Person
from burrow.household.position import position_of

FEWEST_TO_COMPARE = 5  # games, then and now
CLEAR_CHANGE = 0.15  # a single game's score is noisy, so less is called steady


def lines_about(household: Household, person: Person) -> list[list[Message]]:
    begun = [it for it in game_names() if journeys.lands_reached(household, person["id"], it)]
    lines = [_journey(household, person, game) for game in begun if find_game(game).journey]
    scores = [score for _, score in keepsakes.totals_of(household, person)["memory"]]
    return lines + ([[memory_line(scores)]] if scores else [])


def _journey(household: Household, person: Person, game: str) -> list[Message]:
    at, title = position_of(household, person, find_game(game)), Message(f"{game}-title", {})
    if at.is_finished:
        return [title, say("progress-finished")]
    return [title, say("progress-stop", stop=at.next + 1, stops=len(at.stops))]


def memory_line(scores: list[float]) -> Message:
    half = len(scores) // 2 if len(scores) >= 2 * FEWEST_TO_COMPARE else 0
    lately = _mean(scores[half:])
    change = lately - _mean(scores[:half]) if half else 0
    trend = "up" if change > CLEAR_CHANGE else "down" if change < -CLEAR_CHANGE else "steady"
    return say("progress-memory", tenths=round(10 * lately), trend=trend)


def _mean(scores: list[float]) -> float:
    return sum(scores) / len(scores)
