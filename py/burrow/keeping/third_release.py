"""The documents of the third release, under today's ids.

That release made ids from names, so two children on two devices could share one. Such a person gets
an id of their own here, and the former one becomes one of their `keys`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from burrow.documents.household import key_of, parts_of
from burrow.documents.ids import id_from, is_id
from burrow.documents.kinds import version_of
from burrow.documents.switches import turned_on
from burrow.household.boxes import BOX
from burrow.household.people import PERSON, PersonDocument
from burrow.household.results import KeptResult
from burrow.keeping.kinds import KINDS
from burrow.live.documents import CONTACT, FRIEND, tag
from burrow.live.older_cards import gifts_in
from burrow.play.seats import identity, read_seat

Ids = Mapping[str, str]
"""Today's, by each that the third release knew somebody by."""


def ids_in(documents: Mapping[str, object]) -> Ids:
    joined: dict[str, str] = {}
    own = {}
    for key, stored in documents.items():
        kind, name = parts_of(key)
        if kind == PERSON.name and version_of(stored) == 1 and (copy := PERSON.read(stored)):
            own[name] = _id_for(name, copy.fields)
            joined |= dict.fromkeys(filter(is_id, copy.fields["keys"]), own[name])
    return joined | own


def upgraded(documents: Mapping[str, object], ids: Ids) -> dict[str, object]:
    """Each is still of version 1, which its kind can read."""
    found = {}
    for key, stored in documents.items():
        kind_name, name = parts_of(key)
        kind = KINDS.get(kind_name)
        if not (kind and isinstance(stored, dict) and version_of(stored) == 1):
            found[key] = stored
        elif kind is FRIEND:
            found[key] = _friend(stored, documents.get(key_of(CONTACT, name)), ids)
        elif kind.about == "person":
            person = _person(name, stored, ids) if kind is PERSON else stored
            found[key_of(kind, ids.get(name, name))] = person
        else:
            found[key] = stored
    return found


def box_documents(boxes: Iterable[object]) -> dict[str, object]:
    """Boxes were kept apart from the other documents."""
    named = ((box.get("id") if isinstance(box, dict) else None, box) for box in boxes)
    return {key_of(BOX, str(name) if is_id(name) else ""): box for name, box in named}


def with_ids(result: KeptResult, ids: Ids) -> KeptResult:
    players = [
        player | {"person": ids[old]} if (old := player.get("person", "")) in ids else player
        for player in result["players"]
    ]
    return result | {"players": players}


def _id_for(old: str, person: PersonDocument) -> str:
    keys = identity(read_seat({"name": person["name"]})), *person["keys"]
    names = {key.partition("/")[0] for key in keys if key.startswith("name:")}
    traits = ("", "/little", "/big", "/grown", "/red", "/blue", "/purple", "/green", "/other")
    is_from_name = any(id_from(name + trait) == old for name in names for trait in traits)
    return id_from(f"{old}/{int(person['added'])}") if is_from_name else old


def _person(name: str, stored: dict[str, Any], ids: Ids) -> dict[str, Any]:
    keys, apart = (_texts(stored.get(field)) for field in ("keys", "apart"))
    former = [name] if ids.get(name, name) != name else []
    return stored | {"keys": keys + former, "apart": [ids.get(it, it) for it in apart]}


def _friend(stored: dict[str, Any], contact: object, ids: Ids) -> dict[str, Any]:
    """The friend knows each person by an alias that came from the former id."""
    shared = {ids.get(old, old): tag(old) for old in _texts(stored.get("shared"))}
    gifts = contact if isinstance(contact, dict) else {}
    return stored | {
        "shared": {person: turned_on({}) for person in shared},
        "aliases": shared,
        "ours": {"gifts": gifts_in(gifts.get("sent"))},
        "received": [[gift, []] for gift in gifts_in(gifts.get("received"))],
    }


def _texts(stored: object) -> list[str]:
    return [text for text in stored if isinstance(text, str)] if isinstance(stored, list) else []
