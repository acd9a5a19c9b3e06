"""Everything on a device in one file, and the way back. See docs/formats.md.

A backup may hold years of games, so the page hands them over a few at a time, and stores what
comes of them only once all of it has been found sound.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, TypeVar
from zlib import crc32

from burrow.core.errors import RecordError
from burrow.core.scene import Message, say
from burrow.exchange.inbox import BACKUP
from burrow.family import people
from burrow.family.device import Change, Device, KeptBox
from burrow.family.home import Home, Kind, read
from burrow.family.people import PERSON, Person
from burrow.family.results import (
    KeptResult,
    is_same_finish,
    origin_of_result,
    read_result,
    read_stored_seat,
)
from burrow.family.settings import household, set_household
from burrow.household import kinds, members
from burrow.household.counting import add_up
from burrow.household.migration import give_people
from burrow.play.ids import is_id
from burrow.play.seats import Seat, read_seat

VERSION = 3

Entry = TypeVar("Entry")


class Head(TypedDict):
    """What each file of a backup has, beside its share of the results and saves."""

    kind: str
    version: int
    home: dict[str, object]
    boxes: Sequence[KeptBox]
    settings: Mapping[str, object]


class Restored(TypedDict):
    change: Change
    note: Message
    alike: bool  # somebody has come who may be one with somebody here


def head(device: Device, settings: Mapping[str, object]) -> Head:
    prefixes = tuple(f"{kind.name}:" for kind in (PERSON, *kinds.personal(), *kinds.shared()))
    home = {key: document for key, document in device["home"].items() if key.startswith(prefixes)}
    boxes = device.get("boxes", ())
    return Head(kind=BACKUP, version=VERSION, home=home, boxes=boxes, settings=settings)


def restore_people(
    fields: Mapping[str, object], away: Sequence[object], new: Sequence[str], device: Device
) -> Restored:
    """People, results and boxes. `away` are the far seats of the games, and `new` their origins."""
    home, version = Home(device["home"]), check_version(fields)
    pairs_before = len(members.members(home)["alike"])
    names = entries(fields, "people", read_stored_seat) if version < VERSION else []
    if version == VERSION:
        _restore_documents(home, fields.get("home"))
    theirs = entries(fields, "results", read_result)
    ours = {result["id"]: result for result in device["results"]}
    changed = _merged(home, theirs, ours, names, [read_seat(seat) for seat in away])
    add_up(home, (ours | changed).values())
    set_household(home, household(home) | {"finished": bool(ours or changed)})
    change = Change(saves=[], results=[], rewritten=[*changed.values()])
    added = Counter(origin_of_result(changed[name]) for name in changed.keys() - ours.keys())
    note = say("note-shelf-imported", games=(games := (added | Counter(new)).total()))
    if fields.get("boxes"):
        from burrow.exchange import boxes

        listed = entries(fields, "boxes", lambda entry: boxes.from_backup(**entry))
        change["boxes"] = boxes.restored(listed, device.get("boxes", ()))
        if change["boxes"]:
            note = say("note-shelf-boxes", games=games, boxes=len(change["boxes"]))
    alike = len(members.members(home)["alike"]) > pairs_before
    return Restored(change=home.change(change), note=note, alike=alike)


def _restore_documents(home: Home, documents: object) -> None:
    if not isinstance(documents, dict):
        raise _damaged("home")

    def of_kind(kind: Kind[Any]) -> dict[str, Any]:
        prefix = f"{kind.name}:"
        own = {key: stored for key, stored in documents.items() if key.startswith(prefix)}
        found = {key.removeprefix(prefix): read(kind, stored) for key, stored in own.items()}
        if None in found.values():
            raise _damaged("home")
        return found

    for kind in kinds.shared():
        for name, document in of_kind(kind).items():
            home.merge(kind, name, document)
    ids = {name: _restore_person(home, person) for name, person in of_kind(PERSON).items()}
    for kind in kinds.personal():
        for name, document in of_kind(kind).items():
            if name in ids:
                home.merge(kind, ids[name], document)


def _restore_person(home: Home, theirs: Person) -> str:
    """Gives their id here. People who were joined on either device are joined on both."""
    known = people.by_key(people.everybody(home))
    ids = [key for key in (theirs["id"], *theirs["keys"]) if is_id(key)]
    first, *others = [known[key]["id"] for key in ids if key in known] or [theirs["id"]]
    for other in others:
        members.join(home, first, other)
    keys = [key for key in theirs["keys"] if key not in known]
    home.merge(PERSON, first, theirs | {"keys": keys})
    return first


def _merged(
    home: Home,
    theirs: Sequence[KeptResult],
    ours: Mapping[str, KeptResult],
    names: Sequence[Seat],
    away: Sequence[Seat],
) -> dict[str, KeptResult]:
    """The results that are new or have changed, by their ids here."""
    by_origin = defaultdict(list)
    for result in ours.values():
        by_origin[origin_of_result(result)].append(result)
    twins = {
        result["id"]: twin
        for result in theirs
        for twin in by_origin[origin_of_result(result)]
        if is_same_finish(twin, result)
    }
    theirs = [_with_people_of(twins.get(result["id"]), result) for result in theirs]
    given = {result["id"]: result for result in give_people(home, theirs, names, away)}
    changed = {}
    for result in (given.get(result["id"], result) for result in theirs):
        twin = twins.get(result["id"])
        if twin:
            result = _joined(twin, result)
        elif result["id"] in ours:  # an earlier release gave both finishes the game's id
            own_id = f"{result['id']}{crc32(repr(result['ended']).encode()):08x}"
            result = result | {"id": own_id, "origin": origin_of_result(result)}
        if result != twin:
            changed[result["id"]] = result
    return changed


def _with_people_of(twin: KeptResult | None, result: KeptResult) -> KeptResult:
    """Who played a game that is here already is known."""
    if not twin or len(twin["players"]) != len(result["players"]):
        return result
    players = [
        theirs | {"person": ours["person"]} if ours["here"] and "person" in ours else theirs
        for ours, theirs in zip(twin["players"], result["players"], strict=True)
    ]
    return result | {"players": players}


def _joined(ours: KeptResult, theirs: KeptResult) -> KeptResult:
    """One game, as two devices counted it: each for its own people."""
    if len(ours["players"]) != len(theirs["players"]):
        return ours
    is_fuller = ours["version"] == 1 < theirs["version"]
    players = [
        other if other["here"] and (is_fuller or not one["here"]) else one
        for one, other in zip(ours["players"], theirs["players"], strict=True)
    ]
    return (theirs if is_fuller else ours) | {"id": ours["id"], "players": players}


def check_version(fields: Mapping[str, object]) -> int:
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("version")
    if version > VERSION:
        raise RecordError("the shelf needs a newer Burrow", "newer")
    return version


def entries(fields: Mapping[str, object], name: str, read: Callable[[Any], Entry]) -> list[Entry]:
    entries = fields.get(name)
    try:
        if isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries):
            return [read(entry) for entry in entries]
    except (TypeError, KeyError, ValueError, AttributeError, RecordError):
        pass
    raise _damaged(name)


def _damaged(field: str) -> RecordError:
    return RecordError(f"the shelf's '{field}' is damaged; nothing was added", "shelf", field=field)
