"""The people of a household, and which of them sits in a seat.

A person has a document, and so has everybody who was joined with them. Joining only points one
document at another, so it can be taken back, and each keeps what they earned.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple, TypedDict

from burrow.core.animals import ANIMALS, USUAL_ANIMAL
from burrow.core.errors import SetupError
from burrow.core.scene import COLOURS
from burrow.documents.household import Household
from burrow.documents.ids import is_id, new_id, now
from burrow.documents.kinds import Kind
from burrow.documents.shapes import GROWS, LEAST, MOST, Time
from burrow.household import erasures
from burrow.play.seats import HUMAN, Name, PlainName, Seat, name, portrait, read_seat, seat_keys

MOST_PEOPLE = 100


class PersonDocument(TypedDict):
    name: PlainName  # may be empty
    animal: str
    colour: str
    age: str  # empty if it is not known
    hat: str
    sameAs: str  # the id of the person with whom they were joined
    friend: Annotated[str, MOST]  # the far home to which they belong; empty for our own
    added: Annotated[Time, LEAST]
    # What older seats know them by: a name or a pawn (see `seat_keys`), or a former id.
    keys: Annotated[list[str], GROWS]
    apart: Annotated[list[str], GROWS]  # the ids of lookalikes who are somebody else


def _upgrade(stored: dict[str, Any]) -> dict[str, Any]:
    return stored | {"updated": stored.get("changed")}


PERSON = Kind("person", PersonDocument, "family", "person", _upgrade)


class Who(TypedDict):
    """What tells a grown-up who is meant."""

    id: str
    portrait: str
    called: Name
    age: str


class Person(Who):
    """Somebody as they are today."""

    ids: list[str]  # their own, and those of all who were joined with them
    keys: list[str]  # all that a seat may know them by, those ids included
    name: str
    animal: str
    colour: str  # the one that they have, unless somebody else at the table has it
    hat: str
    friend: str
    apart: list[str]
    isErased: bool


class _Roster(NamedTuple):
    people: list[Person]  # the erased too, in the order in which they came
    by_id: dict[str, Person]
    by_key: dict[str, list[Person]]


def everybody(household: Household) -> list[Person]:
    """Far people too, in the order in which they came."""
    return [person for person in with_erased(household) if not person["isErased"]]


def own(household: Household) -> list[Person]:
    """Those of this household."""
    return [person for person in everybody(household) if not person["friend"]]


def with_erased(household: Household) -> list[Person]:
    return household.derived(_roster).people


def find(household: Household, key: str) -> Person | None:
    """By id, or by what else they are known by. Nobody who is erased is found."""
    person = in_seat(household, Seat("", "", HUMAN), key)
    return None if person and person["isErased"] else person


def must_find(household: Household, key: str) -> Person:
    if person := find(household, key):
        return person
    household.require()
    raise SetupError("that person is not in this household", "no-person")


def in_seat(household: Household, seat: Seat, key: str) -> Person | None:
    """Whom a seat means, even if they are erased. Namesakes are told apart by age and pawn."""
    roster = household.derived(_roster)
    return roster.by_id.get(key) or min(
        roster.by_key.get(key, ()),
        key=lambda one: (one["age"] != seat.age, one["colour"] != seat.colour, one["isErased"]),
        default=None,
    )


def id_in_seat(household: Household, seat: Seat, key: str) -> str:
    """The id under which what is earned in a seat is kept, or else the key itself."""
    person = in_seat(household, seat, key)
    return key if not person or key in person["ids"] else person["id"]


def ids_of(household: Household, person_id: str) -> list[str]:
    """Those of everybody who is one person with this one, the leading one first."""
    person = household.derived(_roster).by_id.get(person_id)
    return person["ids"] if person else [person_id]


def seat_of(person: Person) -> Seat:
    look = person["name"], person["colour"], HUMAN, person["age"]
    return Seat(*look, person=person["id"], animal=person["animal"], hat=person["hat"])


def who(seat: Seat) -> Who:
    called = name(seat, twin=False)
    return Who(id=seat.person, portrait=portrait(seat), called=called, age=seat.age)


def shown(person: Person) -> Who:
    return who(seat_of(person))


def alone(household: Household, person_id: str) -> Seat:
    """Somebody's own look, whomever they have been joined with."""
    return read_seat({**household.joined(PERSON, [person_id]), "level": HUMAN, "person": person_id})


def dressed(household: Household, seat: Seat, key: str) -> Seat:
    """The seat with today's name, animal and hat of its person. Its colour is the table's."""
    person = in_seat(household, seat, key) if seat.level == HUMAN else None
    if not person:
        return seat
    today = seat._replace(name=person["name"], animal=person["animal"], hat=person["hat"])
    return today._replace(person=id_in_seat(household, seat, key))


def keys_at(seats: Sequence[Seat], away: Sequence[int], is_guest: bool) -> list[str]:
    """What each seat's person is found by. A name or a pawn means us only where we played."""
    keys = enumerate(zip(seats, seat_keys(seats), strict=True))
    return [seat.person if is_guest or at in away else key for at, (seat, key) in keys]


def add(household: Household, look: Seat, person_id: str = "", keys: Iterable[str] = ()) -> Person:
    """Adds somebody after all the others. With an id, their look is only what a seat remembers."""
    household.store.require()
    if not has_room(household):
        raise too_many()
    latest = max((it["added"] for it in household.all(PERSON).values()), default=0)
    fields = fields_of(look) | {"added": max(now(), latest + 1), "keys": list(keys)}
    keep = household.suggest if person_id else household.write
    keep(PERSON, person_id := person_id or new_id(), **fields)
    return must_find(household, person_id)


def fields_of(look: Seat) -> dict[str, object]:
    animal = look.animal or USUAL_ANIMAL[look.colour]
    return {
        "name": look.name,
        "animal": animal,
        "colour": look.colour,
        "age": look.age,
        "hat": look.hat,
    }


def has_room(household: Household) -> bool:
    return len(own(household)) < MOST_PEOPLE


def too_many() -> SetupError:
    return SetupError("the household is full", "too-many-people", most=MOST_PEOPLE)


def join(household: Household, staying: str, leaving: str) -> None:
    """The first keeps their name and face, and has all that the other has earned."""
    staying, leaving = ids_of(household, staying)[0], ids_of(household, leaving)[0]
    if staying != leaving:
        if household.joined(PERSON, [staying])["sameAs"]:  # a join that did not count
            household.write(PERSON, staying, sameAs="")
        household.write(PERSON, leaving, sameAs=staying)


def part(household: Household, one: str, other: str) -> None:
    """Says that they are two. If they had been joined, each has what they earned as themselves."""
    if other in ids_of(household, one):
        household.write(PERSON, other, sameAs="")
    if other in ids_of(household, one):  # it was the other way round
        household.write(PERSON, one, sameAs="")
    household.write(PERSON, one, apart=[other])


def are_apart(one: Person, other: Person) -> bool:
    return bool({*one["ids"]} & {*other["apart"]} or {*other["ids"]} & {*one["apart"]})


def put_on(household: Household, person_id: str, hat: str) -> None:
    household.write(PERSON, person_id, hat=hat)


def new_look(household: Household, age: str, others: Iterable[Seat] = ()) -> Seat:
    """With the rarest animal, in a colour that nobody has it in, so that 32 all look different."""
    seats = (*map(seat_of, everybody(household)), *others)
    looks = Counter((seat.animal or USUAL_ANIMAL[seat.colour], seat.colour) for seat in seats)
    animals = Counter(animal for animal, _ in looks.elements())
    colours = Counter(colour for _, colour in looks.elements())
    animal = min(ANIMALS, key=animals.__getitem__)
    colour = min(COLOURS, key=lambda each: (looks[animal, each], colours[each]))
    return Seat("", colour, HUMAN, age, animal=animal)


def in_free_colour(seat: Seat, others: Iterable[Seat]) -> Seat:
    """In another colour, if somebody has that face already."""
    taken = {other.colour for other in others if other.animal == seat.animal}
    colours = (colour for colour in (seat.colour, *COLOURS) if colour not in taken)
    return seat._replace(colour=next(colours, seat.colour))


def _roster(household: Household) -> _Roster:
    documents = {key: it for key, it in household.all(PERSON).items() if is_id(key)}
    erased = {key for key in documents if erasures.is_erased(household, "person", key)}
    groups = _groups(household, documents, erased)
    seats = {ids[0]: _look(household, ids) for ids in groups}
    ours = [key for key in seats if key not in erased and not documents[key]["friend"]]
    seats |= _told_apart(household, [seats[key] for key in ours])
    people = [
        _person(seats[ids[0]], {key: documents[key] for key in ids}, ids[0] in erased)
        for ids in groups
    ]
    by_key = defaultdict(list)
    for person in people:
        for key in person["keys"]:
            by_key[key].append(person)
    return _Roster(people, {key: one for one in people for key in one["ids"]}, dict(by_key))


def _groups(
    household: Household, documents: dict[str, PersonDocument], erased: set[str]
) -> list[list[str]]:
    """The ids of each person. Of joins that would make a circle, the earliest does not count."""
    parents: dict[str, str] = {}

    def leader(key: str) -> str:
        while key in parents:
            key = parents[key]
        return key

    joined = [key for key, document in documents.items() if document["sameAs"] in documents]
    for key in sorted(joined, key=lambda key: (_stamp(household, key, "sameAs"), key))[::-1]:
        other = documents[key]["sameAs"]
        if (key in erased) == (other in erased) and leader(other) != key:
            parents[key] = other
    groups: dict[str, list[str]] = {}
    for key in sorted(documents, key=lambda key: (documents[key]["added"], key)):
        ids = groups.setdefault(leader(key), [leader(key)])
        ids += [key] if key in parents else []
    return list(groups.values())


def _look(household: Household, ids: list[str]) -> Seat:
    first, *others = (alone(household, key) for key in ids)
    return first._replace(
        name=next((seat.name for seat in (first, *others) if seat.name), ""),
        age=next((seat.age for seat in (first, *others) if seat.age), ""),
        animal=first.animal or USUAL_ANIMAL[first.colour],
    )


def _told_apart(household: Household, seats: list[Seat]) -> dict[str, Seat]:
    """New looks for those whose face is taken. Whoever chose a face first keeps it."""

    def claim(seat: Seat) -> tuple[bool, str, bool]:
        stamp = max(_stamp(household, seat.person, field) for field in ("animal", "colour"))
        return not stamp, stamp, bool(seat.name)  # without a name, a face is all that she has

    wearers = {(seat.animal, seat.colour): seat for seat in sorted(seats, key=claim)[::-1]}
    changed = {}
    for seat in [seat for seat in seats if wearers[seat.animal, seat.colour] != seat]:
        looks = ((animal, colour) for animal in (seat.animal, *ANIMALS) for colour in COLOURS)
        if free := next((look for look in looks if look not in wearers), None):
            wearers[free] = changed[seat.person] = seat._replace(animal=free[0], colour=free[1])
    return changed


def _stamp(household: Household, person_id: str, field: str) -> str:
    copy = household.copy(PERSON, person_id)
    return copy.stamps.get(f"/{field}", "") if copy else ""


def _person(seat: Seat, documents: dict[str, PersonDocument], is_erased: bool) -> Person:
    return Person(
        **who(seat),
        ids=list(documents),
        keys=sorted({*documents, *(key for it in documents.values() for key in it["keys"])}),
        name=seat.name,
        animal=seat.animal,
        colour=seat.colour,
        hat=seat.hat,
        friend=documents[seat.person]["friend"],
        apart=[other for it in documents.values() for other in it["apart"]],
        isErased=is_erased,
    )
