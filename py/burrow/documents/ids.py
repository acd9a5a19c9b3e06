"""The ids of games, boxes and people, and the time at which they are stored."""

import os
import time
from zlib import crc32

MAX_ID = 40
DAY_MS = 86_400_000


def now() -> int:
    """In milliseconds, as the page counts."""
    return round(1000 * time.time())


def new_id() -> str:
    return os.urandom(8).hex()


def id_from(text: str) -> str:
    """The same id on every device."""
    return "".join(f"{crc32(part.encode(errors='replace')):08x}" for part in (text, text[::-1]))


def is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) <= MAX_ID and value.isascii() and value.isalnum()
