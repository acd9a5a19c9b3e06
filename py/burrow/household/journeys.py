"""How far each person has come on each game's journey. See docs/journey.md.

Only stops' names are stored, and never their numbers, so a later release may change a table.
"""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from burrow.core.game import LEVELS
from burrow.core.scene import LANDS
from burrow.core.setup import find_game
from burrow.documents.household import Household
from burrow.documents.kinds import Kind
from burrow.documents.shapes import GROWS, MOST, Only
from burrow.household import people
from burrow.household.results import KeptResult

STOPS_FOR_GROWTH = 3


class Progress(TypedDict):
    """One person's, in one game."""

    won: Annotated[list[str], GROWS]
    # At each stop, since it was last won
    losses: dict[str, Annotated[int, Only(lambda count: count >= 0)]]
    land: Annotated[int, Only(lambda land: land >= 0), MOST]  # the furthest that she has reached
    guardians: Annotated[list[str], GROWS]  # the levels of those that she has beaten


class Journeys(TypedDict):
    games: dict[str, Progress]


JOURNEYS = Kind("journeys", Journeys, "family", "person")


def _games(household: Household, person: str) -> dict[str, Progress]:
    return household.joined(JOURNEYS, people.ids_of(household, person))["games"]


def progress_of(household: Household, person: str, game: str) -> Progress:
    progress = _games(household, person).get(game) or _no_progress()
    losses = {stop: count for stop, count in progress["losses"].items() if count}
    return progress | {"losses": losses, "land": min(progress["land"], LANDS - 1)}


def _no_progress() -> Progress:
    return Progress(won=[], losses={}, land=0, guardians=[])


def lands_reached(household: Household, person: str, game: str) -> range:
    """None until she has played a stop."""
    has_set_out = game in _games(household, person)
    return range(progress_of(household, person, game)["land"] + 1 if has_set_out else 0)


def growth(household: Household, person: str, game: str) -> int:
    """By how many steps the journey has made her quick games grow."""
    return len(progress_of(household, person, game)["won"]) // STOPS_FOR_GROWTH


def land_for(household: Household, persons: Sequence[str], game: str, seed: int) -> int | None:
    """For a quick game: by chance, the usual look or a land that all its players have reached."""
    reached = min(
        (lands_reached(household, person, game) for person in persons), key=len, default=()
    )
    return (None, *reached)[seed % (1 + len(reached))]


def guardians_beaten(household: Household, person: str) -> list[str]:
    """By their levels, in any game."""
    games = _games(household, person).values()
    return [level for level in LEVELS if any(level in it["guardians"] for it in games)]


def count(household: Household, result: KeptResult, seat: int) -> None:
    """Takes in a finished game, if it was played at a stop."""
    player, stop = result["players"][seat], result.get("stop")
    if stop and (person := player.get("person")):
        record(household, person, result["game"], stop, won=player["won"])


def record(household: Household, person: str, game: str, stop: str, *, won: bool) -> None:
    step = _no_progress()
    if won:
        _win(step, game, stop)
    else:
        step["losses"][stop] = progress_of(household, person, game)["losses"].get(stop, 0) + 1
    household.write(JOURNEYS, person, games={game: step})


def _win(progress: Progress, game_name: str, name: str) -> None:
    from burrow.core.journey import journey_of

    progress["won"].append(name)
    progress["losses"][name] = 0
    game = find_game(game_name)
    stops = journey_of(game).stops if game.journey else ()
    for stop, following in zip(stops, (*stops[1:], *stops[-1:]), strict=True):
        if stop.name == name:
            progress["land"] = max(progress["land"], following.land)
            progress["guardians"] += [LEVELS[stop.land]] if stop.guardian else []
