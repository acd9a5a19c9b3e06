"""Tells what a file or some pasted text is, and takes it in."""

import json
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from burrow.core import record
from burrow.core.box import MAX_BOX_BYTES
from burrow.core.errors import RecordError
from burrow.core.scene import Message, say
from burrow.exchange import invitation, link, url_codec
from burrow.exchange.arrival import Policy, take_in
from burrow.exchange.invitation import Invitation
from burrow.exchange.transfer import Transfer, read_file
from burrow.family import settings
from burrow.family.device import Change, Device, unchanged
from burrow.family.home import Home
from burrow.play.save import origin_of

BACKUP = "burrow-shelf"
_NOTES = {"older": "note-older", "differs": "note-differs", "copied": "note-copied"}


class Invited(Invitation):
    link: str  # as it was before anything happened to it on its way


class Receipt(TypedDict):
    invitation: NotRequired[Invited]
    change: Change
    open: str | None  # the id of the saved game to go to
    box: NotRequired[str]  # or that of the box, which has been chosen for its game
    game: NotRequired[str]
    namesake: NotRequired[str]  # the id of another box of that name, which it may replace
    backup: NotRequired[Mapping[str, object]]  # its fields, to be restored step by step
    note: Message | None


def origin_in(data: str | bytes) -> str | None:
    """Of the game that it holds, so that the page need hand over no other."""
    receipt = receive(data, Device(saves=[], damaged=[], results=[], home={}))
    return next((origin_of(save) for save in receipt["change"]["saves"]), None)


def receive(data: str | bytes, device: Device) -> Receipt:
    """Bytes are a file. Either may hold a game, a shelf, a box, or a link among other words."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if not text.lstrip("\ufeff \t\r\n").startswith("{"):
        if transfer := link.find(text):
            return _game(transfer, device, "leave")
        if found := invitation.find(text):
            whole = Invited(**found, link=url_codec.pack("join", found))
            return Receipt(invitation=whole, change=unchanged(), open=None, note=None)
        if (packed := url_codec.find("box", text)) is not None:
            if receipt := _box(packed, device):
                return receipt
            raise url_codec.damaged()
        if isinstance(data, str):
            raise RecordError("that is not a link to a Burrow game", "not-a-link")
    if f'"{BACKUP}"' in text:
        fields = record.parse_json(data, "shelf")
        if isinstance(fields, dict) and fields.get("kind") == BACKUP:
            return Receipt(backup=fields, change=unchanged(), open=None, note=None)
    may_be_a_box = len(data) <= MAX_BOX_BYTES and '"format":' not in text
    if may_be_a_box and (receipt := _box(data, device)):
        return receipt
    # A file may be the only copy of its game. A link can be asked for again.
    return _game(read_file(data), device, "copy")


def _box(data: str | bytes, device: Device) -> Receipt | None:
    from burrow.exchange import boxes

    if not (box := boxes.arriving(record.parse_json(data))):
        return None
    here, home = device.get("boxes", ()), Home(device["home"])
    box_id, added = boxes.take_in(box, here)
    settings.choose(home, box["game"], {"box": box_id})
    change = home.change(Change(saves=[], results=[], boxes=added))
    note = say("note-box-added" if added else "note-box-known")
    receipt = Receipt(change=change, open=None, box=box_id, game=box["game"], note=note)
    if added and (older := boxes.namesake(box, here)):
        receipt["namesake"] = older["id"]
    return receipt


def _game(transfer: Transfer, device: Device, policy: Policy) -> Receipt:
    verdict, save_id, change = take_in(transfer, device, policy)
    note = say(_NOTES[verdict]) if verdict in _NOTES else None
    return Receipt(change=change, open=save_id, note=note)
