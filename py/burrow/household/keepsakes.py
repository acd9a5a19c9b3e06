"""The keepsakes that a person has earned by playing. Their totals follow from the results."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TypedDict

from burrow.core.game import Game
from burrow.core.scene import Message, say
from burrow.documents.household import Household
from burrow.documents.kinds import Kind
from burrow.household.people import Person
from burrow.household.results import KeptResult

MOST_MEMORY_SCORES = 20


class Totals(TypedDict):
    """Of the results that name one id. It changes in the same transaction as they do."""

    finds: dict[str, int]  # how many of each keepsake, by `<game>/<keepsake>`
    games: dict[str, int]  # how many of each were finished
    memory: list[tuple[float, float]]  # the latest scores, each after the time when its game ended


class NewFinds(TypedDict):
    result: str  # somebody's last on this device
    finds: list[str]  # those that it was the first to bring


TOTALS = Kind("totals", Totals, "derived")
NEW_FINDS = Kind("new-finds", NewFinds, "device", "person")


class Treasure(TypedDict):
    picture: str
    name: Message
    how: Message  # it is earned
    rare: bool
    count: int


def totals_of(household: Household, person: Person) -> Totals:
    each = [totals for key in person["ids"] if (totals := household.get(TOTALS, key))]
    return Totals(
        finds=dict(sum((Counter(totals["finds"]) for totals in each), Counter[str]())),
        games=dict(sum((Counter(totals["games"]) for totals in each), Counter[str]())),
        memory=sorted(it for totals in each for it in totals["memory"])[-MOST_MEMORY_SCORES:],
    )


def recount(household: Household, gone: Iterable[KeptResult], come: Iterable[KeptResult]) -> None:
    """Takes some results out of the totals, and adds others."""
    finds: dict[str, Counter[str]] = defaultdict(Counter)
    games: dict[str, Counter[str]] = defaultdict(Counter)
    scores: dict[str, Counter[tuple[float, float]]] = defaultdict(Counter)
    for sign, results in ((-1, gone), (1, come)):
        for result in results:
            for player in result["players"]:
                if player["here"] and (person := player.get("person")):
                    games[person][result["game"]] += sign
                    if player["memory"] is not None:
                        scores[person][result["ended"], player["memory"]] += sign
                    for name, count in player.get("finds", {}).items():
                        finds[person][f"{result['game']}/{name}"] += sign * count
    for person in games:
        old = household.joined(TOTALS, [person])
        new = Totals(
            finds=dict(Counter(old["finds"]) + finds[person]),
            games=dict(Counter(old["games"]) + games[person]),
            memory=sorted(Counter(old["memory"]) + scores[person])[-MOST_MEMORY_SCORES:],
        )
        if new["games"]:
            household.replace(TOTALS, person, new)
        else:
            household.remove(TOTALS, person)


def note_new(household: Household, person: Person, result: KeptResult, seat: int) -> None:
    """Call it before the result is in the totals."""
    had, finds = totals_of(household, person)["finds"], result["players"][seat].get("finds", {})
    found = (f"{result['game']}/{name}" for name, count in finds.items() if count)
    new = [name for name in found if name not in had]
    household.write(NEW_FINDS, person["id"], result=result["id"], finds=new)


def newly_earned(
    household: Household, person: Person, game: Game, result_id: str
) -> list[Treasure]:
    """What that game was the first to bring, the rarest first, until the next has been played."""
    last, totals = household.joined(NEW_FINDS, person["ids"]), totals_of(household, person)
    new = last["finds"] if last["result"] == result_id else []
    return [
        Treasure(
            picture=keepsake.picture,
            name=say(f"{game.name}-keepsake-{keepsake.name}"),
            how=say(f"{game.name}-keepsake-{keepsake.name}-how"),
            rare=keepsake.rare,
            count=totals["finds"].get(name, 0),
        )
        for keepsake in sorted(game.keepsakes, key=lambda keepsake: not keepsake.rare)
        if (name := f"{game.name}/{keepsake.name}") in new
    ]
