"""JSON in the part of an address after `#`, and finding that in text. See docs/formats.md."""

import binascii
import json
import re
import zlib
from itertools import islice

from burrow.core import record
from burrow.core.errors import RecordError

VERSION = 1
MAX_UNPACKED = 2 * 2**20
MOST_TRIED = 8  # of the links in one text: a reply may quote older ones, cut short

# Chat apps leave a final "-" or "_" out of a link, so every link ends in a letter.
_END = "z"
# Some break a link at a longer run of letters, digits and "_". Every release skips a "+".
LONGEST_RUN = 250
_LONG_RUN = f"[A-Za-z0-9_]{{{LONGEST_RUN}}}(?=[A-Za-z0-9_])"
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def pack(kind: str, fields: object) -> str:
    """The part of the address from `#` on."""
    data = compact(fields)
    if len(data) > MAX_UNPACKED:
        raise too_large()
    packed = binascii.b2a_base64(zlib.compress(data, 9), newline=False)
    letters = packed.translate(_TO_URL).rstrip(b"=").decode() + _END
    return f"#/{kind}/{VERSION}." + re.sub(_LONG_RUN, r"\g<0>+", letters)


def find(kind: str, text: str) -> bytes | None:
    """What the first whole link of this kind holds, however it was wrapped, quoted or escaped."""
    if len(text) > record.MAX_BYTES:
        raise too_large()
    plain = re.sub(r"%(?:25)*([2-7][0-9A-Fa-f])|%(?:25)*[0-9A-Fa-f]{2}", _unescape, text)
    # What is left after a link runs on into it, but the packed data knows where it ends.
    plain = re.sub(r"[^A-Za-z0-9_.#/-]+", "", plain)
    faults = []
    for start in islice(re.finditer(f"#/{kind}/", plain), MOST_TRIED):
        try:
            return _inflate(plain[start.end() : start.end() + 2 * MAX_UNPACKED])
        except RecordError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return None


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else ""


def _inflate(text: str) -> bytes:
    version, dot, letters = text.partition(".")
    if version.isdigit() and dot and version not in ("0", str(VERSION)):
        raise newer()
    if version not in ("", str(VERSION)):
        raise damaged()
    letters = re.split("[.#/]", letters, maxsplit=1)[0]
    whole = letters[:-1] if len(letters) % 4 == 1 else letters
    packed = binascii.a2b_base64(whole.encode().translate(_FROM_URL) + b"==")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise damaged() from None
    if len(data) > MAX_UNPACKED:
        raise too_large()
    used = -(-4 * (len(packed) - len(inflater.unused_data)) // 3)
    if not (inflater.eof and letters.startswith(_END, used)):
        raise RecordError("the link has been cut short: ask for it again, whole", "link-cut")
    return data


def compact(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def too_large() -> RecordError:
    return RecordError("a link may hold at most 2 MB, and 256 KB of meta", "link-too-large")


def damaged() -> RecordError:
    return RecordError("the link is damaged: ask for it again", "link-damaged")


def newer() -> RecordError:
    return RecordError("the link needs a newer Burrow", "newer")
