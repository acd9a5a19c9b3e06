"""What a game's rules module provides: pure functions over an immutable state."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from burrow.core.chance import Chance

State = TypeVar("State")
Thing = TypeVar("Thing")


class Event(Protocol):
    """One thing that happens during a move. Each kind is a class, with its own facts."""

    @property
    def state(self) -> Any:
        """The table at that instant: a wrong tile is still face up in its event."""

    @property
    def seat(self) -> int: ...

    @property
    def reveals(self) -> bool:
        """Whether somebody learns something, so that the move cannot be taken back."""


GameEvent = TypeVar("GameEvent", bound=Event, covariant=True)


class Rules(Protocol[State, GameEvent]):
    def start(self, players: int, options: Mapping[str, str], box: Any, /) -> State:
        """`box` holds the components, as the game's `Packing` gives them."""

    def chance(self, state: State, /) -> Chance | None:
        """The chance move that is due, if any."""

    def to_move(self, state: State, /) -> int | None:
        """The seat whose turn it is; None when the game is over."""

    def turn(self, state: State, /) -> int:
        """How many turns have ended. A seat may have several in a row."""

    def actions(self, state: State, /) -> tuple[str, ...]:
        """The legal actions; none while chance is due or when the game is over."""

    def apply(self, state: State, move: str, /) -> tuple[State, Sequence[GameEvent]]:
        """Make a move that is known to be legal."""

    def scores(self, state: State, /) -> tuple[int, ...]: ...

    def winner(self, state: State, /) -> int | None:
        """Of players on one side, the one who brought the win about."""


class View(Protocol):
    """What one seat has seen. Each game adds its own fields."""

    @property
    def seat(self) -> int: ...

    @property
    def actions(self) -> tuple[str, ...]: ...


class Step(NamedTuple, Generic[State, GameEvent]):
    """A move with all that it did."""

    before: State
    seat: int | None  # None for a chance move
    move: str
    after: State
    events: Sequence[GameEvent]


AnyStep = Step[Any, Any]
"""A step of whichever game is being played."""


def often_replaced(kind: type[Thing]) -> type[Thing]:
    """Gives a long NamedTuple a `_replace` that visits only the changed fields, for speed."""
    places = {name: place for place, name in enumerate(vars(kind)["_fields"])}
    build: Any = tuple.__new__

    def replace(value: Sequence[object], /, **changes: object) -> object:
        fields = [*value]
        for name in changes:
            fields[places[name]] = changes[name]
        return build(kind, fields)

    kind._replace = replace  # type: ignore[attr-defined]
    return kind


def repr_without(value: NamedTuple, *names: str) -> str:
    """The `random` player draws on a view's repr, so a rulebook game's must never change."""
    fields = (f"{name}={it!r}" for name, it in value._asdict().items() if name not in names)
    return f"{type(value).__name__}({', '.join(fields)})"


def with_item(items: tuple[Thing, ...], index: int, item: Thing) -> tuple[Thing, ...]:
    """A copy of `items` with one of them replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
