"""What a game needs to offer a quick game: who may sit at it, and how its minutes are counted."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from burrow.core.box import BoxData

AGES = ("little", "big", "grown")
LEVEL_FOR_AGE = {"little": "easy", "big": "medium", "grown": "hard"}
THOUGHT = 3  # seconds before each tap of a person
MOST_LEAN = 3


class Suggestion(NamedTuple):
    """A game that fits some players."""

    options: dict[str, str]
    box: BoxData
    minutes: int


class Wish(NamedTuple):
    """Whom a quick game is for, all checked."""

    seats: tuple[str, ...]  # an age for a person, a level for a computer
    seed: int
    together: bool
    lean: tuple[int, ...]  # by seat: above 0 makes it easier, below 0 harder


class Quick(NamedTuple):
    plan: Callable[[Wish], Suggestion]
    rulebook_minutes: Callable[[Sequence[str]], int]
    leans: bool  # whether a wish's lean makes any difference


class Duration(NamedTuple):
    """How long one part of a game takes: its timelines at the normal pace, in seconds, and taps."""

    person: float
    computer: float
    taps: int

    def seconds(self, seat: str) -> float:
        return self.person + THOUGHT * self.taps if seat in AGES else self.computer


def whole_minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
