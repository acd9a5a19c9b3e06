"""Tells what a file or some pasted text is, and takes it in."""

import json
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from burrow.core import record
from burrow.core.errors import RecordError
from burrow.core.scene import Message, say
from burrow.keeping import backup, invitation, link, packing
from burrow.keeping.arrival import Policy, take_in
from burrow.keeping.device import Change, Device, unchanged
from burrow.keeping.invitation import Invitation
from burrow.keeping.parcel import Parcel, read_file

_NOTES = {"older": "note-older", "differs": "note-differs", "copied": "note-copied"}


class Invited(Invitation):
    link: str  # as it was before anything happened to it on its way


class Receipt(TypedDict):
    invitation: NotRequired[Invited]
    change: Change
    open: str | None  # the id of the saved game to go to
    note: Message | None
    settings: Mapping[str, object]  # for the page to take where nothing has been chosen


def receive(data: str | bytes, device: Device) -> Receipt:
    """Bytes are a file. Either may hold a game, a shelf, or a link among other words."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if not text.lstrip("\ufeff \t\r\n").startswith("{"):
        if parcel := link.find(text):
            return _game(parcel, device, "leave")
        if found := invitation.find(text):
            whole = Invited(**found, link=packing.pack("join", found))
            return Receipt(invitation=whole, change=unchanged(), open=None, note=None, settings={})
        if isinstance(data, str):
            raise RecordError("that is not a link to a Burrow game", "not-a-link")
    if f'"{backup.KIND}"' in text:
        fields = record.parse_json(data, "shelf", backup.MAX_BYTES)
        if isinstance(fields, dict) and fields.get("kind") == backup.KIND:
            change, games, settings = backup.restore(fields, device)
            note = say("note-shelf-imported", games=games)
            return Receipt(change=change, open=None, note=note, settings=settings)
    # A file may be the only copy of its game. A link can be asked for again.
    return _game(read_file(data), device, "copy")


def _game(parcel: Parcel, device: Device, policy: Policy) -> Receipt:
    verdict, save_id, change = take_in(parcel, device, policy)
    note = say(_NOTES[verdict]) if verdict in _NOTES else None
    return Receipt(change=change, open=save_id, note=note, settings={})
