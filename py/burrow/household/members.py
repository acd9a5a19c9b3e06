"""What a grown-up can do about the household's people: add, change, and join two that are one."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import TypedDict

from burrow.core.errors import SetupError
from burrow.core.quick import AGES
from burrow.family import people
from burrow.family.home import Home
from burrow.family.people import PERSON, Person
from burrow.household import kinds
from burrow.household.forms import KeyGroup, person_form
from burrow.play.seats import identity, read_seat

MOST_PEOPLE = 100


class Members(TypedDict):
    people: list[Person]
    forms: list[list[KeyGroup]]  # for each of them
    alike: list[tuple[int, int]]  # the places in that list of two who may be one


def members(home: Home) -> Members:
    own = people.own(home)
    seats = [people.seat_of(person) for person in own]
    # A name says more than a face: a class has several foxes.
    called = [identity(seat) if seat.name else (seat.animal, seat.colour) for seat in seats]
    alike = [
        (a, b)
        for a, b in combinations(range(len(own)), 2)
        if called[a] == called[b] and not _are_apart(own[a], own[b])
    ]
    return Members(people=own, forms=[*map(person_form, own)], alike=alike)


def add(home: Home) -> Person:
    if len(people.everybody(home)) >= MOST_PEOPLE:
        raise SetupError("the household is full", "too-many-people", most=MOST_PEOPLE)
    return people.add(home, AGES[0])


def change(home: Home, person_id: str, changes: Mapping[str, str]) -> None:
    person = people.must_find(home, person_id)
    seat = read_seat({**people.seat_of(person).fields(), **changes})
    person["name"], person["age"] = seat.name, seat.age
    people.store(home, person | {"animal": seat.animal, "colour": seat.colour})


def join(home: Home, staying_id: str, leaving_id: str) -> None:
    """The first keeps their name and face, and gets all that the other had."""
    staying, leaving = people.must_find(home, staying_id), people.must_find(home, leaving_id)
    if staying["id"] == leaving["id"]:
        return
    for kind in kinds.personal():
        if (theirs := home.get(kind, leaving["id"])) is not None:
            home.merge(kind, staying["id"], theirs)
            home.remove(kind, leaving["id"])
    home.remove(PERSON, leaving["id"])
    joined = staying | {
        "name": staying["name"] or leaving["name"],
        "age": staying["age"] or leaving["age"],
        "keys": sorted({*staying["keys"], *leaving["keys"], leaving["id"]}),
        "finds": dict(Counter(staying["finds"]) + Counter(leaving["finds"])),
        "games": sorted({*staying["games"], *leaving["games"]}),
    }
    people.store(home, joined)


def keep_apart(home: Home, one_id: str, other_id: str) -> None:
    one = people.must_find(home, one_id)
    home.put(PERSON, one["id"], one | {"apart": sorted({*one["apart"], other_id})})


def _are_apart(one: Person, other: Person) -> bool:
    return other["id"] in one["apart"] or one["id"] in other["apart"]
