"""The boxes that a device keeps, and those that arrive. See docs/formats.md."""

import json
import re
import time
from collections.abc import Sequence
from zlib import crc32

from burrow.core.box import BoxData
from burrow.core.errors import RecordError, SetupError
from burrow.core.game import Game
from burrow.core.setup import find_game, game_names
from burrow.exchange import box_file, url_codec
from burrow.family.device import KeptBox
from burrow.play.ids import is_id, new_id
from burrow.play.seats import plain_name
from burrow.workshop import drafts
from burrow.workshop.kit import kit_of

VERSION = 1


def kept(game: Game, box_id: str, name: object, draft: BoxData) -> KeptBox:
    if not drafts.is_draft(game, draft):
        raise RecordError("the box is damaged", "box-damaged")
    try:
        game.packing.read(draft)
    except SetupError:
        playable = False
    else:
        playable = True
    return KeptBox(
        version=VERSION,
        id=box_id,
        game=game.name,
        name=plain_name(name),
        box=draft,
        playable=playable,
        updated=round(time.time() * 1000),
    )


def checked(box: KeptBox) -> KeptBox:
    """One that was read from the store."""
    return kept(find_game(box["game"]), box["id"], box["name"], dict(box["box"]))


def has_changed(box: KeptBox, here: Sequence[KeptBox]) -> bool:
    """Whether another tab has stored other work under its id."""
    stored = ((plain_name(ours["name"]), ours["box"]) for ours in here if ours["id"] == box["id"])
    return any(theirs != (plain_name(box["name"]), box["box"]) for theirs in stored)


def new_box(game: Game, name: str, draft: BoxData | None, here: Sequence[KeptBox]) -> KeptBox:
    kit_of(game)
    return kept(game, new_id(), _free_name(game.name, name, here), draft or drafts.standard(game))


def file_name(box: KeptBox) -> str:
    return "-".join(["burrow", box["game"], *re.findall(r"[^\W_]+", box["name"])])


def file_and_link(box: KeptBox) -> tuple[str, str]:
    """The file has a line for each kind of component, for somebody who edits it."""
    fields = box_file.write(box["game"], box["name"], _contents(box))
    head = json.dumps(fields | {"box": None}, ensure_ascii=False).removesuffix("null}")
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in _contents(box).items()]
    return head + "{\n" + ",\n".join(lines) + "\n}}\n", url_codec.pack("box", fields)


def arriving(fields: object) -> KeptBox | None:
    """None if it is not meant as a box."""
    if not isinstance(fields, dict) or "moves" in fields or "format" in fields:
        return None
    named, name, data = box_file.read(fields)
    game = _game_with_keys(data) if named is None else find_game(named)
    if not game:
        return None
    kit_of(game)
    contents = game.packing.pack(game.packing.read(data))
    # The same id on every tab, so that two which take it in at once keep one.
    return kept(game, f"{crc32(json.dumps(contents).encode()):08x}", name, contents)


def take_in(box: KeptBox, here: Sequence[KeptBox]) -> tuple[str, list[KeptBox]]:
    """The id to open, and what to store. A box that is here under any name is not added again."""
    if twin := next((ours for ours in here if _contents(ours) == _contents(box)), None):
        return twin["id"], []
    added = _set_apart(box, here)
    return added["id"], [added]


def namesake(box: KeptBox, here: Sequence[KeptBox]) -> KeptBox | None:
    """The one that a box which is new here may be a correction of."""
    alike = (ours for ours in here if (ours["game"], ours["name"]) == (box["game"], box["name"]))
    return next(alike, None) if box["name"] else None


def restored(theirs: Sequence[KeptBox], here: Sequence[KeptBox]) -> list[KeptBox]:
    """One that has changed on either side is added beside the other."""
    added: list[KeptBox] = []
    for box in theirs:
        names = _numbered(box["name"], len(here))
        rivals = (ours for ours in here if ours["name"] in names or ours["id"] == box["id"])
        if all(_contents(ours) != _contents(box) for ours in rivals):
            added.append(_set_apart(box, [*here, *added]))
    return added


def from_backup(version: object, id: object, game: object, box: BoxData, **rest: object) -> KeptBox:
    try:
        if version == VERSION and is_id(id):
            return kept(find_game(game), str(id), rest.get("name"), box)
    except SetupError:
        pass
    raise ValueError


def _set_apart(box: KeptBox, here: Sequence[KeptBox]) -> KeptBox:
    """With an id and a name that no other has."""
    box_id = new_id() if any(ours["id"] == box["id"] for ours in here) else box["id"]
    return box | {"id": box_id, "name": _free_name(box["game"], box["name"], here)}


def _free_name(game: str, name: str, here: Sequence[KeptBox]) -> str:
    taken = {box["name"] for box in here if box["game"] == game}
    return next(each for each in _numbered(name, len(taken)) if each not in taken)


def _numbered(name: str, count: int) -> list[str]:
    return [name, *(f"{name[:20]} {number}".strip() for number in range(2, count + 2))]


def _contents(box: KeptBox) -> BoxData:
    game = find_game(box["game"])
    try:
        return game.packing.pack(game.packing.read(box["box"]))
    except SetupError:
        return dict(box["box"])


def _game_with_keys(data: object) -> Game | None:
    games = (game for game in map(find_game, game_names()) if game.workshop)
    keys = data.keys() if isinstance(data, dict) else ()
    return next((game for game in games if drafts.standard(game).keys() & keys), None)
