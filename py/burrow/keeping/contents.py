"""What a backup holds, or a restore has added, in a grown-up's terms."""

from collections.abc import Iterable
from typing import TypedDict

from burrow.core.scene import Message, say
from burrow.documents.household import Household, parts_of
from burrow.household import belongings, people
from burrow.household.people import PERSON, Who
from burrow.keeping.kinds import KINDS

MOST_NAMED = 10


class Damaged(TypedDict):
    what: Message
    whose: Who | None


class Contents(TypedDict):
    people: list[Who]
    things: int
    games: int
    boxes: int
    damaged: list[Damaged]  # the first few
    moreDamaged: int


class Games:
    """Counts a game once, whether it has a result, a save, or both."""

    def __init__(self) -> None:
        self.results: list[str] = []  # their origins
        self.saves: list[str] = []

    def __len__(self) -> int:
        finished = set(self.results)
        return len(self.results) + sum(origin not in finished for origin in self.saves)


def things_of(household: Household) -> set[tuple[str, str]]:
    """Each with the id of its owner."""
    return {
        (owner, thing)
        for person in people.own(household)
        for owner in person["ids"]
        for thing in household.joined(belongings.BURROW, [owner])["things"]
    }


def named(household: Household, keys: Iterable[str]) -> tuple[list[Damaged], int]:
    """For the keys of damaged documents, saves and results. Gives too how many are not named."""
    listed = list(dict.fromkeys(keys))
    return [_named(household, key) for key in listed[:MOST_NAMED]], len(listed[MOST_NAMED:])


def _named(household: Household, key: str) -> Damaged:
    kind_name, name = parts_of(key)
    kind = KINDS.get(kind_name)
    is_personal = kind and kind.about == "person" and household.get(PERSON, name)
    whose = people.who(people.alone(household, name)) if is_personal else None
    return Damaged(what=say("damaged-part", kind=kind_name[:20], key=key[:60]), whose=whose)
