"""How far each person has come on each game's journey. See docs/journey.md.

Only stops' names are stored, and never their numbers, so a later release may change a table.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from burrow.core.game import LEVELS
from burrow.core.scene import LANDS
from burrow.core.setup import find_game
from burrow.family.home import Home, Kind
from burrow.family.results import KeptResult

STOPS_FOR_GROWTH = 3


class Progress(TypedDict):
    """One person's, in one game."""

    won: list[str]
    losses: dict[str, int]  # at each stop, since it was last won
    land: int  # the furthest that she has reached
    guardians: list[str]  # the levels of those that she has beaten


class Journeys(TypedDict):
    games: dict[str, Progress]


def _read(stored: Mapping[str, Any]) -> Journeys:
    return Journeys(games={game: _read_progress(it) for game, it in dict(stored["games"]).items()})


def _read_progress(stored: object) -> Progress:
    """A part that makes no sense is dropped, so that it does not take her stops with it."""
    given = stored if isinstance(stored, dict) else {}
    won, losses, land = given.get("won"), given.get("losses"), given.get("land")
    counts = losses.items() if isinstance(losses, dict) else ()
    guardians = given.get("guardians")
    return Progress(
        won=sorted({it for it in won if isinstance(it, str)}) if isinstance(won, list) else [],
        losses={name: count for name, count in counts if type(count) is int and count > 0},
        land=min(max(land, 0), LANDS - 1) if type(land) is int else 0,
        guardians=[it for it in LEVELS if isinstance(guardians, list) and it in guardians],
    )


def _merge(ours: Journeys, theirs: Journeys) -> Journeys:
    games = dict(ours["games"])
    for game, other in theirs["games"].items():
        own = games.get(game, other)
        games[game] = Progress(
            won=sorted({*own["won"], *other["won"]}),
            losses={
                name: max(own["losses"].get(name, 0), other["losses"].get(name, 0))
                for name in own["losses"] | other["losses"]
            },
            land=max(own["land"], other["land"]),
            guardians=[it for it in LEVELS if it in own["guardians"] + other["guardians"]],
        )
    return Journeys(games=games)


JOURNEYS = Kind("journeys", _read, _merge)


def _games(home: Home, person: str) -> dict[str, Progress]:
    journeys = home.get(JOURNEYS, person)
    return journeys["games"] if journeys else {}


def progress_of(home: Home, person: str, game: str) -> Progress:
    return _games(home, person).get(game) or _read_progress({})


def lands_reached(home: Home, person: str, game: str) -> range:
    """None until she has played a stop."""
    progress = _games(home, person).get(game)
    return range(progress["land"] + 1 if progress else 0)


def growth(home: Home, person: str, game: str) -> int:
    """By how many steps the journey has made her quick games grow."""
    return len(progress_of(home, person, game)["won"]) // STOPS_FOR_GROWTH


def land_for(home: Home, persons: Sequence[str], game: str, seed: int) -> int | None:
    """For a quick game: by chance, the usual look or a land that all its players have reached."""
    reached = min((lands_reached(home, person, game) for person in persons), key=len, default=())
    return (None, *reached)[seed % (1 + len(reached))]


def guardians_beaten(home: Home, person: str) -> list[str]:
    """By their levels, in any game."""
    games = _games(home, person).values()
    return [level for level in LEVELS if any(level in it["guardians"] for it in games)]


def count(home: Home, result: KeptResult, seat: int) -> None:
    """Takes in a finished game, if it was played at a stop."""
    player, stop = result["players"][seat], result.get("stop")
    if stop and (person := player.get("person")):
        record(home, person, result["game"], stop, won=player["won"])


def record(home: Home, person: str, game: str, stop: str, *, won: bool) -> None:
    progress = progress_of(home, person, game)
    if won:
        _win(progress, game, stop)
    else:
        progress["losses"][stop] = progress["losses"].get(stop, 0) + 1
    games = _games(home, person) | {game: _read_progress(progress)}
    home.put(JOURNEYS, person, Journeys(games=games))


def _win(progress: Progress, game_name: str, name: str) -> None:
    from burrow.core.journey import journey_of

    progress["won"].append(name)
    progress["losses"].pop(name, None)
    game = find_game(game_name)
    stops = journey_of(game).stops if game.journey else ()
    for stop, following in zip(stops, (*stops[1:], *stops[-1:]), strict=True):
        if stop.name == name:
            progress["land"] = max(progress["land"], following.land)
            progress["guardians"] += [LEVELS[stop.land]] if stop.guardian else []
