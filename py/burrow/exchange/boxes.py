"""Boxes that come and go as files and links. See docs/formats.md."""

import json
import re
from zlib import crc32

from burrow.core.box import BoxData
from burrow.core.errors import RecordError, SetupError
from burrow.core.game import Game
from burrow.core.setup import find_game, game_names
from burrow.documents.household import Household
from burrow.documents.ids import new_id
from burrow.exchange import box_file, url_codec
from burrow.household import boxes
from burrow.household.boxes import KeptBox
from burrow.play.seats import plain_name
from burrow.workshop import drafts
from burrow.workshop.kit import kit_of


def kept(game: Game, box_id: str, name: object, draft: BoxData) -> KeptBox:
    if not drafts.is_draft(game, draft):
        raise RecordError("the box is damaged", "box-damaged")
    return boxes.kept(box_id, game.name, plain_name(name), draft)


def new_box(household: Household, game: Game, name: str, draft: BoxData | None) -> KeptBox:
    kit_of(game)
    free = boxes.free_name(name, [box["name"] for box in boxes.of_game(household, game.name)])
    return kept(game, new_id(), free, draft or drafts.standard(game))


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


def take_in(household: Household, box: KeptBox) -> tuple[KeptBox, bool]:
    """As it is kept here, and whether it is new. One that is here under any name is not."""
    here = boxes.of_game(household, box["game"])
    if twin := next((ours for ours in here if _contents(ours) == _contents(box)), None):
        return twin, False
    box_id = box["id"] if boxes.is_free(household, box["id"]) else new_id()
    name = boxes.free_name(box["name"], [ours["name"] for ours in here])
    boxes.add(household, added := box | {"id": box_id, "name": name})
    return added, True


def namesake(household: Household, box: KeptBox, own_id: str) -> KeptBox | None:
    """The one that a box which is new here may be a correction of."""
    others = (ours for ours in boxes.of_game(household, box["game"]) if ours["id"] != own_id)
    return next((ours for ours in others if box["name"] and ours["name"] == box["name"]), None)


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
