"""What a game's rules module provides: pure functions over an immutable state."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from burrow.core.chance import Chance

State = TypeVar("State")
Thing = TypeVar("Thing")


class Event(NamedTuple):
    """One thing that happens during a move."""

    kind: str
    state: Any  # the table at that instant: a wrong tile is still face up in its event
    seat: int
    detail: Any = None
    reveals: bool = False  # somebody learns something, so the move cannot be taken back


class Rules(Protocol[State]):
    def start(self, players: int, options: Mapping[str, str], /) -> State: ...

    def chance(self, state: State, /) -> Chance | None:
        """The chance move that is due, if any."""

    def to_move(self, state: State, /) -> int | None:
        """The seat whose turn it is; None when the game is over."""

    def turn(self, state: State, /) -> int:
        """How many turns have ended. A seat may have several in a row."""

    def actions(self, state: State, /) -> tuple[str, ...]:
        """The legal actions; none while chance is due or when the game is over."""

    def apply(self, state: State, move: str, /) -> tuple[State, Sequence[Event]]:
        """Make a move that is known to be legal."""

    def scores(self, state: State, /) -> tuple[int, ...]: ...

    def winner(self, state: State, /) -> int | None: ...


class View(Protocol):
    """What one seat has seen. Each game adds its own fields."""

    @property
    def seat(self) -> int: ...

    @property
    def actions(self) -> tuple[str, ...]: ...


class Step(NamedTuple):
    """A move with all that it did."""

    before: Any
    seat: int | None  # None for a chance move
    move: str
    after: Any
    events: Sequence[Event]


def with_item(items: tuple[Thing, ...], index: int, item: Thing) -> tuple[Thing, ...]:
    """A copy of `items` with one of them replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
