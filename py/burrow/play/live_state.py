"""What a live game keeps beside its record. Its secret goes into no record, file or game's link."""

import os
import re
from collections.abc import Sequence
from typing import Annotated, TypedDict

from burrow.documents.shapes import NEEDED, Only

Secret = Annotated[str, Only(lambda value: is_secret(value)), NEEDED]


class Live(TypedDict):
    secret: Secret  # the page derives the topic and the key from it and the round
    round: int  # how many rematches came before
    # By seat, how often somebody has joined there, and the last one's name. The greater one counts.
    joined: Sequence[tuple[int, str]]
    again: bool  # somebody has begun the rematch
    others: Sequence[str]  # and these other games, after this one
    paused: bool  # it came from a backup, and waits for a tap before it connects


def new_live(joined: Sequence[tuple[int, str]], secret: str = "", round_: int = 0) -> Live:
    secret = secret or os.urandom(32).hex()
    return Live(secret=secret, round=round_, joined=joined, again=False, others=[], paused=False)


def is_secret(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{64}", value))


def read_joined(entries: object, players: int) -> list[tuple[int, str]]:
    given = entries if isinstance(entries, list) and len(entries) == players else [None] * players
    return [_entry(entry) for entry in given]


def read_live(stored: object, players: int) -> Live | None:
    match stored:
        case {"secret": secret, "round": int(round_), **rest} if is_secret(secret):
            live = new_live(read_joined(rest.get("joined"), players), secret, round_)
            if isinstance(others := rest.get("others"), list):
                live["others"] = [name for name in others if isinstance(name, str)]
            return live | {"again": rest.get("again") is True, "paused": rest.get("paused") is True}
    return None


def _entry(entry: object) -> tuple[int, str]:
    match entry:
        case [int(times), str(name)] if 0 <= times < 2**31:
            return times, name[:100]
    return 0, ""
