"""Tells what a file or some pasted text is, and takes it in."""

import json
import re
from typing import NotRequired, TypedDict

from burrow.core import record
from burrow.core.box import MAX_BOX_BYTES
from burrow.core.errors import RecordError
from burrow.core.scene import Message, say
from burrow.documents.household import Household
from burrow.exchange import invitation, link, url_codec
from burrow.exchange.arrival import Policy, take_in
from burrow.exchange.invitation import Invitation
from burrow.exchange.transfer import Transfer, read_file
from burrow.household import choices

BACKUP = "burrow-shelf"
_NOTES = {"older": "note-older", "differs": "note-differs", "copied": "note-copied"}


class Invited(Invitation):
    link: str  # as it was before anything happened to it on its way


class Namesake(TypedDict):
    """A box that one which has come may replace."""

    id: str
    name: str
    other: str  # the name that the new one has been given


class Receipt(TypedDict):
    invitation: NotRequired[Invited]
    open: str | None  # the id of the saved game to go to
    box: NotRequired[str]  # or that of the box, which has been chosen for its game
    game: NotRequired[str]
    namesake: NotRequired[Namesake]
    pairing: NotRequired[str]  # a link that pairs this device with another
    isBackup: NotRequired[bool]  # it is for a job to restore
    note: Message | None


def receive(household: Household, data: str | bytes) -> Receipt:
    """Bytes are a file. Either may hold a game, a backup, a box, or a link among other words."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if not text.lstrip("\ufeff \t\r\n").startswith("{"):
        if transfer := link.find(text):
            return _game(household, transfer, "leave")
        if found := invitation.find(text):
            whole = Invited(**found, link=url_codec.pack("join", found))
            return Receipt(invitation=whole, open=None, note=None)
        if (packed := url_codec.find("pair", text)) is not None:
            whole_link = url_codec.pack("pair", record.parse_json(packed))
            return Receipt(pairing=whole_link, open=None, note=None)
        if (packed := url_codec.find("box", text)) is not None:
            if receipt := _box(household, packed):
                return receipt
            raise url_codec.damaged()
        if isinstance(data, str):
            raise RecordError("that is not a link to a Burrow game", "not-a-link")
    is_record = '"format":' in text
    if not is_record and re.search(rf'"kind"\s*:\s*"{BACKUP}"', text):
        return Receipt(isBackup=True, open=None, note=None)
    if not is_record and len(data) <= MAX_BOX_BYTES and (receipt := _box(household, data)):
        return receipt
    # A file may be the only copy of its game. A link can be asked for again.
    return _game(household, read_file(data), "copy")


def _box(household: Household, data: str | bytes) -> Receipt | None:
    from burrow.exchange import boxes

    if not (box := boxes.arriving(record.parse_json(data))):
        return None
    household.store.require()
    kept, is_new = boxes.take_in(household, box)
    choices.choose(household, box["game"], {"box": kept["id"]})
    note = say("note-box-added" if is_new else "note-box-known")
    receipt = Receipt(open=None, box=kept["id"], game=box["game"], note=note)
    if is_new and (older := boxes.namesake(household, box, kept["id"])):
        receipt["namesake"] = Namesake(id=older["id"], name=older["name"], other=kept["name"])
    return receipt


def _game(household: Household, transfer: Transfer, policy: Policy) -> Receipt:
    verdict, save_id = take_in(household, transfer, policy)
    return Receipt(open=save_id, note=say(_NOTES[verdict]) if verdict in _NOTES else None)
