"""Each child's burrow, and the counts behind it. All of it follows from the results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from burrow.core.game import LEVELS, Game
from burrow.core.match import new_match, state_of
from burrow.core.scene import Message, say
from burrow.core.setup import find_game, game_names
from burrow.family.results import KeptResult, Player, opponent, seats_of
from burrow.play.seats import HUMAN, Name, Seat, SeatFields, identity, name

MOST_CHARTED = 30


class PlayedGame(NamedTuple):
    """One person's part in one game."""

    result: KeptResult
    seat: Seat
    player: Player


class Treasure(TypedDict):
    picture: str
    name: Message
    how: Message  # it is earned
    rare: bool
    count: int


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


class Burrow(TypedDict):
    owner: SeatFields
    name: Name
    treasures: list[Treasure]  # every one that there is, each always in the same place
    counts: list[Count]
    charts: list[MemoryChart]


def burrows(results: Sequence[KeptResult]) -> list[Burrow]:
    """From results with the oldest first. Whoever played last comes first."""
    people = sorted(
        games_by_person(results).items(), key=lambda person: -person[1][-1].result["ended"]
    )
    return [
        Burrow(
            owner=games[-1].seat.fields(),
            name=name(games[-1].seat, twin=key != identity(games[-1].seat)),
            treasures=treasures(games, map(find_game, game_names())),
            counts=_counts(games),
            charts=_charts(games),
        )
        for key, games in people
    ]


def games_by_person(results: Sequence[KeptResult]) -> dict[str, list[PlayedGame]]:
    """By person. A name that two have shared at one table is told apart by the pawn."""
    known = game_names()
    tables = [(result, seats_of(result)) for result in results if result["game"] in known]
    shared = {
        key
        for _, seats in tables
        for key, count in Counter(identity(s) for s in seats if s.level == HUMAN).items()
        if count > 1
    }
    people: dict[str, list[PlayedGame]] = {}
    for result, seats in tables:
        for seat, player in zip(seats, result["players"], strict=True):
            if player["here"]:
                key = (
                    f"{seat.colour} {identity(seat)}"
                    if identity(seat) in shared
                    else identity(seat)
                )
                people.setdefault(key, []).append(PlayedGame(result, seat, player))
    return people


def treasures(games: Sequence[PlayedGame], of: Iterable[Game]) -> list[Treasure]:
    return [
        Treasure(
            picture=keepsake.picture,
            name=say(f"{game.name}-keepsake-{keepsake.name}"),
            how=say(f"{game.name}-keepsake-{keepsake.name}-how"),
            rare=keepsake.rare,
            count=sum(
                player.get("finds", {}).get(keepsake.name, 0)
                for result, _, player in games
                if result["game"] == game.name
            ),
        )
        for game in of
        for keepsake in game.keepsakes
    ]


def newly_earned(results: Sequence[KeptResult], latest: KeptResult, seat: int) -> list[Treasure]:
    """What this game was the first to bring into that player's burrow, the rarest first."""
    for games in games_by_person(results).values():
        for index, played in enumerate(games):
            if played.player is latest["players"][seat]:
                game = [find_game(latest["game"])]
                pairs = zip(treasures(games[:index], game), treasures([played], game), strict=True)
                new = [now for before, now in pairs if now["count"] and not before["count"]]
                return sorted(new, key=lambda treasure: not treasure["rare"])
    return []


def _alike(games: Sequence[PlayedGame]) -> list[tuple[str, Message | None, list[PlayedGame]]]:
    """Grouped by game, and by how hard its box is."""
    groups: dict[str, tuple[str, Message | None, list[PlayedGame]]] = {}
    for played in games:
        game, likeness = played.result["game"], _likeness(played.result)
        groups.setdefault(repr((game, likeness)), (game, likeness, []))[2].append(played)
    return [groups[key] for key in sorted(groups)]


def _likeness(result: KeptResult) -> Message | None:
    if stored := result.get("likeness"):
        return Message(stored[0], dict(sorted(stored[1].items())))
    game = find_game(result["game"])
    standard = game.likeness and game.likeness(state_of(new_match(game.name, game.players[0], 0)))
    return standard and Message(standard.id, dict(sorted(standard.args.items())))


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
            for result, _, player in alike
            if (memory := player["memory"]) is not None
        ][-MOST_CHARTED:]
        if points:
            days, shares = map(list, zip(*points, strict=True))
            charts.append(MemoryChart(game=game, likeness=likeness, days=days, shares=shares))
    return charts
