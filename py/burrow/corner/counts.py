"""How often a person has played and won, and how well they remembered: for the grown-ups."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypedDict

from burrow.core.game import LEVELS
from burrow.core.match import new_match, state_of
from burrow.core.scene import Message
from burrow.core.setup import find_game, game_names
from burrow.household.people import Person
from burrow.household.results import KeptResult, Player, opponent, seats_of
from burrow.play.seats import HUMAN

MOST_CHARTED = 30


class PlayedGame(NamedTuple):
    """One person's part in one game."""

    result: KeptResult
    player: Player


class Count(TypedDict):
    game: str
    likeness: Message | None
    opponent: str
    played: int
    won: int
    last: float


class MemoryChart(TypedDict):
    game: str
    likeness: Message | None
    days: list[float]
    shares: list[float]


class Counts(TypedDict):
    rows: list[Count]
    charts: list[MemoryChart]


def counts_of(person: Person, results: Sequence[KeptResult]) -> Counts:
    known, keys = game_names(), person["ids"]
    games = [
        PlayedGame(result, player)
        for result in sorted(results, key=lambda result: result["ended"])
        for player in result["players"]
        if player["here"] and player.get("person") in keys and result["game"] in known
    ]
    return Counts(rows=_counts(games), charts=_charts(games))


def _alike(games: Sequence[PlayedGame]) -> list[tuple[str, Message | None, list[PlayedGame]]]:
    """Grouped by game, and by how hard its box is."""
    groups: dict[str, tuple[str, Message | None, list[PlayedGame]]] = {}
    for played in games:
        game, likeness = played.result["game"], _likeness(played.result)
        groups.setdefault(repr((game, likeness)), (game, likeness, []))[2].append(played)
    return [groups[key] for key in sorted(groups)]


def _likeness(result: KeptResult) -> Message | None:
    """One that names no message of its game counts as that of the standard box."""
    standard, stored = _standard_likeness(result["game"]), result.get("likeness")
    fits = (
        stored
        and standard
        and (stored.id, stored.args.keys()) == (standard.id, standard.args.keys())
    )
    likeness = stored if fits else standard
    return likeness and Message(likeness.id, dict(sorted(likeness.args.items())))


@cache
def _standard_likeness(name: str) -> Message | None:
    game = find_game(name)
    return game.likeness(state_of(new_match(name, game.players[0], 0))) if game.likeness else None


def _counts(games: Sequence[PlayedGame]) -> list[Count]:
    return [
        Count(
            game=game,
            likeness=likeness,
            opponent=level,
            played=len(against),
            won=sum(played.player["won"] for played in against),
            last=against[-1].result["ended"],
        )
        for game, likeness, alike in _alike(games)
        for level in (HUMAN, *LEVELS)
        if (against := [one for one in alike if opponent(seats_of(one.result)) == level])
    ]


def _charts(games: Sequence[PlayedGame]) -> list[MemoryChart]:
    charts = []
    for game, likeness, alike in _alike(games):
        points = [
            (result["ended"], memory)
            for result, player in alike
            if (memory := player["memory"]) is not None
        ][-MOST_CHARTED:]
        if points:
            days, shares = map(list, zip(*points, strict=True))
            charts.append(MemoryChart(game=game, likeness=likeness, days=days, shares=shares))
    return charts
