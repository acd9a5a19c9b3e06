"""What a grown-up can do about the household's people: add, change, and join two that are one."""

from collections.abc import Mapping
from itertools import combinations
from typing import TypedDict

from burrow.core.quick import AGES
from burrow.core.scene import Message
from burrow.corner.forms import KeyGroup, person_keys
from burrow.corner.progress import lines_about
from burrow.documents.household import Household
from burrow.household import people
from burrow.household.people import PERSON, Person, Who
from burrow.play.seats import Seat, identity, read_seat

_CHANGEABLE = ("name", "age", "animal", "colour")


class Members(TypedDict):
    people: list[Person]
    progress: list[list[list[Message]]]  # for each of them, a few lines of phrases
    alike: list[tuple[int, int]]  # the places in that list of two who may be one


class PersonForm(TypedDict):
    who: Who
    name: str
    groups: list[KeyGroup]
    joined: list[Who]  # with this person, each as they looked by themselves
    others: list[Who]


def members(household: Household) -> Members:
    own = people.own(household)
    called = [identity(people.seat_of(person)) if person["name"] else "" for person in own]
    alike = [
        (a, b)
        for a, b in combinations(range(len(own)), 2)
        if called[a] and called[a] == called[b] and not people.are_apart(own[a], own[b])
    ]
    return Members(people=own, progress=[lines_about(household, it) for it in own], alike=alike)


def form(household: Household, person_id: str, draft: Mapping[str, str]) -> PersonForm | None:
    """Without an id, for somebody who has not been added yet. None if they have been erased."""
    person = people.find(household, person_id)
    if person_id and not person:
        return None
    if not person and not people.has_room(household):
        raise people.too_many()
    seat = people.seat_of(person) if person else _drafted(household, draft)
    others = [people.seat_of(it) for it in people.own(household) if it["id"] != seat.person]
    joined = [people.alone(household, it) for it in person["ids"][1:]] if person else []
    return PersonForm(
        who=people.who(seat),
        name=seat.name,
        groups=person_keys(seat, others),
        joined=[*map(people.who, joined)],
        others=[*map(people.who, others)] if person else [],
    )


def add(household: Household, draft: Mapping[str, str]) -> Person:
    return people.add(household, _drafted(household, draft))


def change(household: Household, person_id: str, changes: Mapping[str, str]) -> None:
    """Only what is named is chosen, so that other changes on other devices last."""
    person = people.must_find(household, person_id)
    fields = people.fields_of(_changed(household, people.seat_of(person), changes))
    named = {field for field in _CHANGEABLE if field in changes}
    if named & {"animal", "colour"}:  # the face that was shown may have been lent to them
        stored = people.fields_of(people.alone(household, person["id"]))
        named |= {field for field in ("animal", "colour") if fields[field] != stored[field]}
    household.write(PERSON, person["id"], **{field: fields[field] for field in named})


def _drafted(household: Household, draft: Mapping[str, str]) -> Seat:
    return _changed(household, people.new_look(household, AGES[0]), draft)


def _changed(household: Household, seat: Seat, changes: Mapping[str, str]) -> Seat:
    given = {field: value for field, value in changes.items() if field in _CHANGEABLE}
    others = [people.seat_of(it) for it in people.own(household) if it["id"] != seat.person]
    return people.in_free_colour(read_seat({**seat.fields(), **given}), others)
