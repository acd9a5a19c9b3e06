"""What a live game keeps beside its record. Its secret goes into no record, file or game's link."""

import os
import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from burrow.documents import shapes
from burrow.documents.ids import DAY_MS
from burrow.documents.shapes import NEEDED, Only

LAPSES_MS = 30 * DAY_MS  # an invitation that nobody opens

Secret = Annotated[str, Only(lambda value: is_secret(value)), NEEDED]


class KeyPair(NamedTuple):
    private: Secret
    public: Secret


class Live(TypedDict):
    secret: Secret  # the page derives the topic and the key from it and the round
    round: int  # how many rematches came before
    # By seat, the claim of the device that took it, or 0, and the name that was given with it.
    # Of two claims the greater counts.
    joined: Sequence[tuple[int, str]]
    again: bool  # somebody has begun the rematch
    others: Sequence[str]  # and these other games, after this one
    paused: bool  # it came from a backup, and waits for a tap before it connects
    renewed: NotRequired[int]  # how often the secret has been replaced
    # By seat, how often its home has erased the game and taken that back. Odd while it is erased.
    left: NotRequired[Sequence[int]]
    hasLapsed: NotRequired[bool]  # nobody opened its invitation in time
    isNoticed: NotRequired[bool]  # somebody here has seen that it cannot go on


def new_live(joined: Sequence[tuple[int, str]], secret: str = "", round_: int = 0) -> Live:
    secret = secret or new_secret()
    return Live(secret=secret, round=round_, joined=joined, again=False, others=[], paused=False)


def new_secret() -> str:
    return os.urandom(32).hex()


def new_claim() -> int:
    return 2 + int.from_bytes(os.urandom(4)) // 4


def is_secret(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{64}", value))


def read_joined(entries: object, players: int) -> list[tuple[int, str]]:
    given = entries if isinstance(entries, list) and len(entries) == players else [None] * players
    return [_entry(entry) for entry in given]


def read_left(counts: object, players: int) -> list[int]:
    given = counts if isinstance(counts, list | tuple) and len(counts) == players else [0] * players
    return [count if type(count) is int and 0 <= count < 2**31 else 0 for count in given]


def read_live(stored: object, players: int) -> Live | None:
    live = shapes.read(Live, stored)
    if not (live and isinstance(stored, dict)):
        return None
    if "left" in live:
        live["left"] = read_left(live["left"], players)
    return live | {"joined": read_joined(stored.get("joined"), players)}


def _entry(entry: object) -> tuple[int, str]:
    match entry:
        case [int(claim), str(name)] if 0 <= claim < 2**31:
            return claim, name[:100]
    return 0, ""
