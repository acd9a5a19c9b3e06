"""A game packed for the part of an address after `#`. See docs/formats.md."""

import binascii
import json
import zlib
from typing import NamedTuple

from burrow.core import record
from burrow.core.errors import RecordError
from burrow.core.match import Match, blank_seeded_chance, restore

VERSION = 1
# Chat apps leave a final "-" or "_" out of a link, so every link ends in a letter.
_END = "z"
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


class Parcel(NamedTuple):
    match: Match
    away: list[int]  # the seats that the sender does not play
    carry: bool  # the receiver takes the sender's place, and does not play against them


def pack(parcel: Parcel) -> str:
    fields = json.loads(parcel.match.dumps()) | {
        "moves": blank_seeded_chance(parcel.match),
        "away": parcel.away,
        "carry": parcel.carry,
    }
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(errors="backslashreplace"), 9)
    letters = binascii.b2a_base64(packed, newline=False).translate(_TO_URL).rstrip(b"=")
    return f"{VERSION}.{letters.decode()}{_END}"


def unpack(text: str) -> Parcel:
    if len(text) > 2 * record.MAX_BYTES:
        raise record.too_large()
    # Mail programs break long lines, and a sentence may end right after a link.
    version, _, letters = "".join(text.split()).rstrip(".,;:!?)]>\"'").partition(".")
    if version.isascii() and version.isdigit() and version != str(VERSION) and version != "0":
        raise RecordError("the link needs a newer Burrow", "newer")
    if version not in ("", str(VERSION)):
        raise _damaged()
    fields = record.parse_json(_inflate(letters))
    saved = record.read_fields(fields)
    assert isinstance(fields, dict)
    away, carry = fields.get("away"), fields.get("carry")
    if not isinstance(away, list) or not isinstance(carry, bool):
        raise _damaged()
    seats = [seat for seat in range(saved.players) if seat in away]
    return Parcel(restore(saved, blanks_are_chance=True), seats, carry)


def _inflate(letters: str) -> bytes:
    complete = letters.endswith(_END)
    letters = letters.removesuffix(_END)
    letters = letters[:-1] if len(letters) % 4 == 1 else letters
    limit = record.MAX_BYTES
    inflater = zlib.decompressobj()
    try:
        padded = letters.encode("ascii").translate(_FROM_URL) + b"=" * (-len(letters) % 4)
        data = inflater.decompress(binascii.a2b_base64(padded, strict_mode=True), limit + 1)
    except (ValueError, zlib.error):
        raise _damaged() from None
    if len(data) > limit:
        raise record.too_large()
    if not (inflater.eof and complete):
        raise RecordError("the link has been cut short: ask for it again, whole", "link-cut")
    return data


def _damaged() -> RecordError:
    return RecordError("the link is damaged: ask for it again", "link-damaged")
