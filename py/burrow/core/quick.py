"""What a game needs to offer a quick game: who may sit at it, and how its minutes are counted."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from burrow.core.box import BoxData
from burrow.core.frozen import Frozen

if TYPE_CHECKING:
    from burrow.core.bots import Bot

AGES = ("little", "big", "grown")
LEVEL_FOR_AGE = {"little": "easy", "big": "medium", "grown": "hard"}
THOUGHT = 3  # seconds before each tap of a person
MOST_LEAN = 3
MOST_LEAN_ALONE = 12  # for one person against computers, whose steps are smaller


class _Triple(NamedTuple):
    options: dict[str, str]
    box: BoxData
    minutes: int


class Suggestion(_Triple):
    """A game that fits some players. It unpacks as its options, box and minutes."""

    strengths: tuple[int, ...] = ()  # by seat: above 0 for a fitted computer, otherwise 0
    bots: tuple["Bot", ...] = ()  # the computers, in the order of their seats

    def __new__(
        cls, options: dict[str, str], box: BoxData, minutes: int, strengths: Sequence[int] = ()
    ) -> Self:
        self = super().__new__(cls, options, box, minutes)
        self.strengths = tuple(strengths)
        return self


class Wish(NamedTuple):
    """Whom a quick game is for, all checked."""

    seats: tuple[str, ...]  # an age for a person, a level for a computer
    seed: int
    together: bool
    lean: tuple[int, ...]  # by seat: above 0 makes it easier, below 0 harder
    options: Mapping[str, str] = Frozen({})  # only the house rules that somebody has chosen
    growth: int = 0  # from 0 up: the higher, the more the game may ask of its players
    box: BoxData | None = None  # the family's own, with every key, for playing together

    @property
    def alone(self) -> bool:
        return is_alone(self.seats, self.together)


class Quick(NamedTuple):
    plan: Callable[[Wish], Suggestion]
    rulebook_minutes: Callable[[Sequence[str]], int]
    # A chosen house rule replaces the plan's, except these, which the plan has worked in.
    adapts: tuple[str, ...] = ()
    # The strategy of a computer of some level, with one of the strengths that `plan` gives.
    fitted: Callable[[str, int], Callable[[Any, int], str]] | None = None


def is_alone(seats: Sequence[str], together: bool) -> bool:
    """Whether one person plays against computers."""
    return not together and sum(seat in AGES for seat in seats) == 1


def most_lean(seats: Sequence[str], together: bool) -> int:
    """How far a seat's lean may go from 0, either way."""
    return MOST_LEAN_ALONE if is_alone(seats, together) else MOST_LEAN


class Duration(NamedTuple):
    """How long one part of a game takes: its timelines at the normal pace, in seconds, and taps."""

    person: float
    computer: float
    taps: int

    def seconds(self, seat: str) -> float:
        return self.person + THOUGHT * self.taps if seat in AGES else self.computer


def whole_minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
