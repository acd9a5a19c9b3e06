"""The people of a household, and which of them sits in a seat."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from burrow.core.animals import ANIMALS, USUAL_ANIMAL
from burrow.core.errors import SetupError
from burrow.core.scene import COLOURS
from burrow.family.home import Home, Kind
from burrow.play.ids import is_id, new_id, now
from burrow.play.save import read_time
from burrow.play.seats import HUMAN, Name, Seat, name, portrait, read_seat


class Person(TypedDict):
    id: str
    name: str  # may be empty
    animal: str
    colour: str  # the one that they have, unless somebody else at the table has it
    age: str  # empty if it is not known
    hat: str
    friend: str  # the far home to which they belong; empty for our own
    added: float
    changed: float  # when any of the above last did
    # What else they are known by: the ids of people who were joined with them, and the names or
    # pawns of seats that have no id. See `seat_keys`.
    keys: list[str]
    apart: list[str]  # the ids of lookalikes who are known to be somebody else
    finds: dict[str, int]  # how many of each keepsake, by `<game>/<keepsake>`
    games: list[str]  # those that they have finished at least once
    lastResult: str
    newFinds: list[str]  # those that the last result was the first to bring
    # These follow from the above, and let the first screen show them while Python is not running.
    portrait: str
    called: Name


def _read(stored: Mapping[str, Any]) -> Person:
    finds = dict(stored["finds"])
    if not is_id(stored["id"]) or any(type(count) is not int for count in finds.values()):
        raise ValueError
    person = from_seat(read_seat({**stored, "level": HUMAN}), stored["id"])
    return person | {
        "friend": str(stored["friend"]),
        "added": read_time(stored["added"]),
        "changed": read_time(stored["changed"]),
        "keys": [str(key) for key in stored["keys"]],
        "apart": [str(other) for other in stored.get("apart", ())],
        "finds": finds,
        "games": [str(game) for game in stored["games"]],
        "lastResult": str(stored["lastResult"]),
        "newFinds": [str(find) for find in stored["newFinds"]],
    }


def _merge(ours: Person, theirs: Person) -> Person:
    """The later change counts. What was earned is added up from the results, and not here."""
    later = theirs if theirs["changed"] > ours["changed"] else ours
    return later | {
        "id": ours["id"],
        "added": min(ours["added"], theirs["added"]),
        "keys": sorted({*ours["keys"], *theirs["keys"], theirs["id"]} - {ours["id"]}),
        "apart": sorted({*ours["apart"], *theirs["apart"]}),
        "finds": ours["finds"],
        "games": ours["games"],
        "lastResult": ours["lastResult"],
        "newFinds": ours["newFinds"],
    }


PERSON = Kind("person", _read, _merge)


def from_seat(seat: Seat, person_id: str) -> Person:
    return Person(
        id=person_id,
        name=seat.name,
        animal=seat.animal or USUAL_ANIMAL[seat.colour],
        colour=seat.colour,
        age=seat.age,
        hat=seat.hat,
        friend="",
        added=now(),
        changed=0,
        keys=[],
        apart=[],
        finds={},
        games=[],
        lastResult="",
        newFinds=[],
        portrait=portrait(seat),
        called=name(seat, twin=False),
    )


def seat_of(person: Person) -> Seat:
    return read_seat({**person, "level": HUMAN, "person": person["id"]})


def everybody(home: Home) -> list[Person]:
    """Far people too, in the order in which they came."""
    return sorted(home.all(PERSON).values(), key=lambda person: (person["added"], person["id"]))


def own(home: Home) -> list[Person]:
    """Those of this household."""
    return [person for person in everybody(home) if not person["friend"]]


def by_key(people: Iterable[Person]) -> dict[str, Person]:
    """By id, and by all else that they are known by. Of two with one key, the first has it."""
    listed = list(people)
    known = {key: person for person in reversed(listed) for key in person["keys"]}
    return known | {person["id"]: person for person in listed}


def find(home: Home, key: str) -> Person | None:
    return home.get(PERSON, key) or by_key(everybody(home)).get(key)


def must_find(home: Home, key: str) -> Person:
    if person := find(home, key):
        return person
    raise SetupError("that person is not in this household", "no-person")


def store(home: Home, person: Person) -> Person:
    """For a change of name, animal, colour, age or hat."""
    changed = _read(person | {"changed": now()})
    home.put(PERSON, changed["id"], changed)
    return changed


def add(home: Home, age: str) -> Person:
    look = unused_look(map(seat_of, everybody(home)), age)
    return adopt(home, from_seat(look, new_id()) | {"changed": now()})


def adopt(home: Home, person: Person) -> Person:
    """Adds somebody after all the others. A face that is taken gets another colour."""
    added = max([now(), *(other["added"] + 1 for other in everybody(home))])
    others = [seat_of(other) for other in everybody(home)]
    taken = {seat.colour for seat in others if seat.animal == person["animal"]}
    colour = next((each for each in (person["colour"], *COLOURS) if each not in taken), None)
    look = seat_of(person)._replace(colour=colour) if colour else unused_look(others, "")
    adopted = _read(person | {"animal": look.animal, "colour": look.colour, "added": added})
    home.put(PERSON, adopted["id"], adopted)
    return adopted


def unused_look(others: Iterable[Seat], age: str) -> Seat:
    """With the rarest animal, in a colour that nobody has it in, so that 32 all look different."""
    looks = Counter((seat.animal or USUAL_ANIMAL[seat.colour], seat.colour) for seat in others)
    animals = Counter(animal for animal, _ in looks.elements())
    colours = Counter(colour for _, colour in looks.elements())
    animal = min(ANIMALS, key=animals.__getitem__)
    colour = min(COLOURS, key=lambda each: (looks[animal, each], colours[each]))
    return Seat("", colour, HUMAN, age, animal=animal)
