"""What a game's scene module provides: its table as still pictures, as timelines and in words."""

from typing import Protocol, TypeVar

from burrow.core.rules import Event
from burrow.core.scene import Backdrop, Caption, Item, Stage
from burrow.core.timeline import Timeline

State = TypeVar("State", contravariant=True)
Shown = TypeVar("Shown", bound=Event, contravariant=True)


class Presenter(Protocol[State, Shown]):
    def backdrop(self, state: State, stage: Stage, /) -> Backdrop:
        """From any state of the game, since it is painted only once."""

    def items(self, state: State, event: Shown | None, stage: Stage, /) -> list[Item]:
        """The table from back to front: as `event` ends, or at rest with its actions on offer."""

    def direct(
        self, timeline: Timeline, state: State, event: Shown | None, stage: Stage, /
    ) -> None:
        """Writes how the table gets to those items from the ones before."""

    def tell(self, event: Shown, /) -> Caption | None:
        """What to say about an event; None if it needs no scene of its own."""

    def prompt(self, state: State, /) -> Caption:
        """Whose turn it is and what to do or, at the end, who won and why."""
