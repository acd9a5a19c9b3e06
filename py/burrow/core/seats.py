"""Who sits where, and which moves had a hint, as a record's `meta` tells it.

`meta` may hold anything, so whatever does not fit falls back on a default.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from burrow.core.game import LEVELS
from burrow.core.scene import COLOURS

HUMAN = "human"
MAX_NAME = 24
# These would turn the text around a name back to front.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Seat(NamedTuple):
    name: str  # empty for the default, which depends on the language
    colour: str
    level: str  # or HUMAN


def read_seats(meta: Mapping[str, Any], players: int) -> tuple[Seat, ...]:
    given = meta.get("seats")
    entries = given[:players] if isinstance(given, list) else []
    entries = [entry if isinstance(entry, dict) else {} for entry in entries]
    entries += [{}] * (players - len(entries))
    free = list(COLOURS)
    seats = []
    for entry in entries:
        colour = entry["colour"] if entry.get("colour") in free else free[0]
        free.remove(colour)
        level = entry["level"] if entry.get("level") in LEVELS else HUMAN
        seats.append(Seat(_plain_name(entry.get("name")), colour, level))
    return tuple(seats)


def read_hints(meta: Mapping[str, Any]) -> frozenset[int]:
    """The positions, counted in moves made, at which a hint was given."""
    hints = meta.get("hints")
    return frozenset(n for n in hints if type(n) is int) if isinstance(hints, list) else frozenset()


def _plain_name(name: object) -> str:
    if not isinstance(name, str):
        return ""
    letters = (" " if _is_control(letter) else letter for letter in name[: 4 * MAX_NAME])
    return " ".join("".join(letters).split())[:MAX_NAME]


def _is_control(letter: str) -> bool:
    return (
        letter < " "
        or "\x7f" <= letter <= "\x9f"
        or "\ud800" <= letter <= "\udfff"
        or letter in _DIRECTION_MARKS
    )
