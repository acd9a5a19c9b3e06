"""The keepsakes that a person has earned by playing. Their totals are kept with the person."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from burrow.core.game import Game
from burrow.core.scene import Message, say
from burrow.family.people import Person
from burrow.family.results import KeptResult, Player


class Treasure(TypedDict):
    picture: str
    name: Message
    how: Message  # it is earned
    rare: bool
    count: int


def with_result(person: Person, result: KeptResult, player: Player) -> Person:
    game = result["game"]
    finds = Counter({f"{game}/{name}": n for name, n in player.get("finds", {}).items() if n})
    return person | {
        "finds": dict(Counter(person["finds"]) + finds),
        "games": sorted({*person["games"], game}),
        "lastResult": result["id"],
        "newFinds": [name for name in finds if name not in person["finds"]],
    }


def treasures(person: Person, games: Iterable[Game]) -> list[Treasure]:
    """Every one that there is, each always in the same place."""
    return [
        Treasure(
            picture=keepsake.picture,
            name=say(f"{game.name}-keepsake-{keepsake.name}"),
            how=say(f"{game.name}-keepsake-{keepsake.name}-how"),
            rare=keepsake.rare,
            count=person["finds"].get(f"{game.name}/{keepsake.name}", 0),
        )
        for game in games
        for keepsake in game.keepsakes
    ]


def newly_earned(person: Person, game: Game, result_id: str) -> list[Treasure]:
    """What that game was the first to bring, the rarest first, until the next has been played."""
    new = person["newFinds"] if person["lastResult"] == result_id else []
    pairs = zip(game.keepsakes, treasures(person, [game]), strict=True)
    found = [treasure for keepsake, treasure in pairs if f"{game.name}/{keepsake.name}" in new]
    return sorted(found, key=lambda treasure: not treasure["rare"])
