"""What devices tell each other, before the page encrypts it. See docs/formats.md."""

import binascii
import zlib
from typing import NamedTuple

from burrow.core import record
from burrow.core.errors import RecordError
from burrow.exchange import url_codec

VERSION = 1


class LiveMessage(NamedTuple):
    """Every message says who is there and what they have. Some also hold the game."""

    sender: str  # new for each visit
    number: int  # of the sender's messages
    has: str = ""  # a digest of the game as the sender has it
    moves: int = 0  # how many that game has
    seats: tuple[int, ...] = ()  # at which somebody is watching
    hears: tuple[str, ...] = ()  # the senders that it has heard, which shows that it is no replay
    reaction: tuple[int, str] | None = None  # a seat, and what it does
    leaving: bool = False
    game: object = None
    joined: object = None
    again: bool = False


class Outgoing(NamedTuple):
    payload: str  # in Base64
    retain: bool


def write(note: LiveMessage) -> Outgoing:
    fields = {name: value for name, value in note._asdict().items() if value}
    data = zlib.compress(url_codec.compact({"version": VERSION, **fields}), 9)
    return Outgoing(binascii.b2a_base64(data, newline=False).decode(), note.game is not None)


def read(payload: str) -> LiveMessage | None:
    """None for whatever is not a note of this version."""
    try:
        data = zlib.decompressobj().decompress(binascii.a2b_base64(payload), url_codec.MAX_UNPACKED)
        fields = record.parse_json(data)
    except (ValueError, zlib.error, RecordError):
        return None
    if not isinstance(fields, dict) or fields.get("version") != VERSION:
        return None
    usual = {"number": 0, "has": "", "moves": 0, "seats": [], "hears": [], "reaction": None}
    match usual | fields:
        case {
            "sender": str(sender),
            "number": int(number),
            "has": str(has),
            "moves": int(moves),
            "seats": list(seats),
            "hears": list(hears),
            "reaction": None | [int(), "wave" | "applause" | "giggle" | "heart"] as reaction,
        }:
            return LiveMessage(
                sender[:32],
                number,
                has,
                moves,
                tuple(seat for seat in seats if type(seat) is int),
                tuple(hears),
                (int(reaction[0]), str(reaction[1])) if reaction else None,
                fields.get("leaving") is True,
                fields.get("game"),
                fields.get("joined"),
                fields.get("again") is True,
            )
    return None
