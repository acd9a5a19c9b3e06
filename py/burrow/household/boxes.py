"""The family's own boxes. See docs/boxes.md."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import Annotated, Any, TypedDict

from burrow.core.errors import SetupError
from burrow.core.setup import find_game, game_names
from burrow.documents.household import Household
from burrow.documents.ids import is_id, now
from burrow.documents.kinds import Kind
from burrow.documents.shapes import LEAST, MOST, NEEDED, WHOLE, Time
from burrow.household import erasures
from burrow.household.choices import choices
from burrow.play.seats import PlainName


class BoxDocument(TypedDict):
    game: Annotated[str, MOST, NEEDED]
    name: PlainName
    # Its components are one choice, since paths from one copy may not fit another's clearings.
    box: Annotated[Mapping[str, object], WHOLE, NEEDED]
    added: Annotated[Time, LEAST]


def _upgrade(stored: dict[str, Any]) -> dict[str, Any]:
    return stored | {"added": stored.get("updated", 0)}


BOX = Kind("box", BoxDocument, "family", "box", _upgrade)


class KeptBox(TypedDict):
    id: str
    game: str
    name: str
    box: Mapping[str, object]  # whole, but perhaps not legal yet
    playable: bool


def of_game(household: Household, game: str) -> list[KeptBox]:
    """In the order in which they came. A later one of the same name gets a number."""
    documents = {
        box_id: document
        for box_id, document in household.all(BOX).items()
        if document["game"] == game and is_id(box_id)
        if not erasures.is_erased(household, "box", box_id)
    }
    wanted = {document["name"] for document in documents.values()}
    names: dict[str, str] = {}
    for box_id in sorted(documents, key=lambda box_id: (documents[box_id]["added"], box_id)):
        name = documents[box_id]["name"]
        is_taken = name in names.values()
        names[box_id] = free_name(name, {*wanted, *names.values()}) if is_taken else name
    return [kept(box_id, game, name, documents[box_id]["box"]) for box_id, name in names.items()]


def find(household: Household, box_id: str) -> KeptBox | None:
    document = household.get(BOX, box_id)
    if not document or document["game"] not in game_names():
        return None
    return next((it for it in of_game(household, document["game"]) if it["id"] == box_id), None)


def chosen(household: Household, game: str) -> KeptBox | None:
    """The one that the family plays with. One that is erased or unfinished counts as none."""
    box = find(household, choices(household, game)["box"])
    return box if box and box["playable"] and box["game"] == game else None


def kept(box_id: str, game: str, name: str, box: Mapping[str, object]) -> KeptBox:
    try:
        find_game(game).packing.read(box)
    except SetupError:
        return KeptBox(id=box_id, game=game, name=name, box=box, playable=False)
    return KeptBox(id=box_id, game=game, name=name, box=box, playable=True)


def add(household: Household, box: KeptBox) -> None:
    """Nothing in it is a choice yet, so a correction on any device wins over it."""
    latest = max((it["added"] for it in household.all(BOX).values()), default=0)
    fields = {"game": box["game"], "name": box["name"], "box": box["box"]}
    household.suggest(BOX, box["id"], **fields, added=max(now(), latest + 1))


def keep(household: Household, box: KeptBox) -> None:
    """Only what differs is chosen, so a new name here and new components elsewhere both last."""
    if not (old := find(household, box["id"])):
        add(household, box)
        return
    if box["name"] != old["name"]:
        household.write(BOX, box["id"], name=box["name"])
    if box["box"] != old["box"]:
        household.write(BOX, box["id"], box=box["box"])


def has_changed(household: Household, box: KeptBox) -> bool:
    """Whether another tab has stored other work under its id. A number after its name is none."""
    stored, shown = household.get(BOX, box["id"]), find(household, box["id"])
    names = [it["name"] for it in (stored, shown) if it]
    return bool(stored and shown and (stored["box"] != box["box"] or box["name"] not in names))


def is_free(household: Household, box_id: str) -> bool:
    return not household.get(BOX, box_id) and not erasures.is_erased(household, "box", box_id)


def free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name[:20]} {number}".strip() for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
