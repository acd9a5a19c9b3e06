"""What a grown-up is asked before a merge brings back, erases or joins anybody here.

Each answer is one more choice, made after the merge, so it holds on the other devices too.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, TypedDict

from burrow.documents.household import Household, holding
from burrow.household import erasures, people
from burrow.household.boxes import BOX
from burrow.household.erasures import ERASURE, subject
from burrow.household.people import PERSON, Person, Who
from burrow.keeping.kinds import merge_all
from burrow.play.seats import identity


class Question(TypedDict):
    key: str
    deed: Literal["bring-back", "bring-back-things", "erase", "join"]
    who: list[Who]  # of a join, the one who keeps their name and face is first
    subjects: list[str]  # of the erasures, or the ids of the two
    isLikely: bool  # the answer that is offered


def questions(
    household: Household, documents: Mapping[str, object], saves: Collection[str]
) -> list[Question]:
    """`saves` are the ids of the games that come with the documents."""
    theirs, merged = holding({}), household.scratch()
    for each in (theirs, merged):
        merge_all(each, documents, ["family"])
    joins = [*_joins_made_there(household, merged), *_namesakes(household, merged)]
    others = [*_erasures(household, merged), *_returns(household, theirs, merged, saves)]
    # A join with somebody who is erased counts as soon as an answer keeps them.
    erasures.take_back(merged, [name for question in others for name in question["subjects"]])
    asked = {question["subjects"][1] for question in joins}
    joins += [it for it in _joins_made_there(household, merged) if it["subjects"][1] not in asked]
    return [*joins, *others]


def merge_as_answered(
    household: Household,
    documents: Mapping[str, object],
    asked: list[Question],
    agreed: Collection[str],
) -> list[str]:
    """Gives the keys of the damaged documents."""
    returning = [it for it in asked if it["deed"] in ("bring-back", "bring-back-things")]
    staying_out = [name for it in returning if it["key"] not in agreed for name in it["subjects"]]
    forgotten = [
        name for name in staying_out if erasures.is_forgotten(household, *name.split("/", 1))
    ]
    merge_all(household, {k: it for k, it in documents.items() if _is_erasure(k)}, ["family"])
    erasures.erase(household, [it for it in staying_out if not _is_erased(household, it)])
    erasures.forget(household, forgotten)
    for question in asked:
        if question["deed"] != "join" and (question["key"] in agreed) == (question in returning):
            erasures.take_back(household, question["subjects"])
    damaged = merge_all(household, documents, ["family"])
    for question in [it for it in asked if it["deed"] == "join"]:
        staying, leaving = question["subjects"]
        if question["key"] not in agreed:
            people.part(household, staying, leaving)
        elif leaving not in people.ids_of(household, staying):
            people.join(household, staying, leaving)
    return damaged


def _is_erasure(key: str) -> bool:
    return key.startswith(f"{ERASURE.name}:")


def _is_erased(household: Household, name: str) -> bool:
    return erasures.is_erased(household, *name.split("/", 1))


def _join(staying: Who, leaving: Who, *, is_likely: bool) -> Question:
    ids = [staying["id"], leaving["id"]]
    key = f"join {' '.join(ids)}"
    return Question(key=key, deed="join", who=[staying, leaving], subjects=ids, isLikely=is_likely)


def _joins_made_there(household: Household, merged: Household) -> Iterator[Question]:
    """Somebody here who would become somebody else."""
    for person in people.own(household):
        leader = people.ids_of(merged, person["id"])[0]
        if leader not in person["ids"]:
            staying = people.who(people.alone(merged, leader))
            yield _join(staying, people.shown(person), is_likely=True)


def _namesakes(household: Household, merged: Household) -> Iterator[Question]:
    """Each who is new here may be somebody of the same name, or who once had the same id."""
    known = set(household.names(PERSON))
    here = [person for person in people.own(merged) if known.intersection(person["ids"])]
    new = [person for person in people.own(merged) if known.isdisjoint(person["ids"])]
    pairs = [
        (ours, theirs)
        for ours in here
        for theirs in new
        if _marks(ours) & _marks(theirs) and not people.are_apart(ours, theirs)
    ]
    paired: set[str] = set()
    for ours, theirs in sorted(pairs, key=lambda pair: _unlikeness(*pair)):
        if paired.isdisjoint(ids := (ours["id"], theirs["id"])):
            paired.update(ids)
            as_here = people.find(household, ours["id"]) or ours
            as_there = people.who(people.alone(merged, theirs["id"]))
            yield _join(people.shown(as_here), as_there, is_likely=not _unlikeness(ours, theirs)[0])


def _marks(person: Person) -> set[str]:
    named = [identity(people.seat_of(person))] if person["name"] else []
    return {*named, *(key for key in person["keys"] if not key.startswith("pawn:"))}


def _unlikeness(one: Person, other: Person) -> tuple[bool, int]:
    ages_differ = bool(one["age"] and other["age"] and one["age"] != other["age"])
    return ages_differ, -len(_marks(one) & _marks(other))


def _erasures(household: Household, merged: Household) -> Iterator[Question]:
    for person in people.own(household):
        gone = [
            subject("person", it)
            for it in person["ids"]
            if erasures.is_erased(merged, "person", it)
        ]
        if gone:
            key = f"erase {person['id']}"
            yield Question(
                key=key, deed="erase", who=[people.shown(person)], subjects=gone, isLikely=False
            )


def _returns(
    household: Household, theirs: Household, merged: Household, saves: Collection[str]
) -> Iterator[Question]:
    asked: set[str] = set()
    # They may have taken back the erasing of somebody whom only this device still holds.
    for person in (*people.own(theirs), *people.own(merged)):
        gone = [it for it in person["ids"] if erasures.is_erased(household, "person", it)]
        if gone := [it for it in gone if it not in asked]:
            asked.update(gone)
            subjects, key = [subject("person", it) for it in gone], f"bring-back {person['id']}"
            who = [people.shown(person)]
            yield Question(key=key, deed="bring-back", who=who, subjects=subjects, isLikely=False)
    things = {subject("game", it) for it in saves} | {subject("box", it) for it in theirs.all(BOX)}
    erased = [name for name in household.names(ERASURE) if name in things]
    if gone := [it for it in erased if _is_erased(household, it) and not _is_erased(theirs, it)]:
        key = "bring-back-things"
        yield Question(key=key, deed="bring-back-things", who=[], subjects=gone, isLikely=False)
