"""Walks through a history, one scene at a time."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from burrow.core.history import History
from burrow.core.rules import Event
from burrow.core.scene import Caption, Item, Stage
from burrow.core.seats import HUMAN, read_seats

Frame = dict[str, Any]
"""A scene with its caption, and in `next` what follows it. See docs/architecture.md."""


class Playback:
    def __init__(self, history: History, size: tuple[int, int], position: int) -> None:
        self.history = history
        self.seats = read_seats(history.match.meta, history.match.players)
        people = tuple(n for n, seat in enumerate(self.seats) if seat.level == HUMAN)
        faces = tuple(None if s.level == HUMAN else f"shell/level-{s.level}" for s in self.seats)
        self.stage = Stage(*size, tuple(seat.colour for seat in self.seats), people, faces=faces)
        self.position = position
        self._scene = history.game.scene
        self._showing: tuple[Event, Caption] | None = None
        self._upcoming: deque[tuple[Event, Caption]] = deque()

    def resize(self, size: tuple[int, int]) -> Frame:
        """The present scene again, with the backdrop for this size."""
        self.stage = self.stage._replace(width=size[0], height=size[1])
        return self.frame() | {"backdrop": self._scene.backdrop(self.stage)._asdict()}

    def advance(self) -> Frame:
        """The next scene: an event, or the table at rest once the events have run out."""
        if not self._showing:
            self._queue_next_action()
        return self._next_queued()

    def _next_queued(self) -> Frame:
        self._showing = self._upcoming.popleft() if self._upcoming else None
        return self.frame()

    def jump(self, position: int) -> None:
        self.position = position
        self._showing = None
        self._upcoming.clear()

    def frame(self) -> Frame:
        if not self._showing:
            return self._resting_frame()
        event, caption = self._showing
        items = self._scene.items(event.state, event, self.stage)
        return self._compose(items, caption, event.seat, "scene") | {"event": True}

    def _resting_frame(self) -> Frame:
        state = self.history.state_at(self.position)
        items = without_actions(self._scene.items(state, None, self.stage))
        more = self.position < len(self.history.steps)
        return self._compose(
            items, self._scene.prompt(state), self._seat(), "scene" if more else "over"
        )

    def _seat(self) -> int | None:
        """The seat in turn or, at the end, the winner."""
        rules, state = self.history.game.rules, self.history.state_at(self.position)
        seat = rules.to_move(state)
        return rules.winner(state) if seat is None else seat

    def _compose(self, items: list[Item], caption: Caption, seat: int | None, then: str) -> Frame:
        return {
            "items": items,
            "caption": caption._asdict(),
            "seat": seat,
            "next": then,
            "position": self.position,
        }

    def _queue_next_action(self) -> None:
        """Queue the events of one action and of the chance that followed it."""
        steps, first = self.history.steps, self.position
        while self.position < len(steps):
            step = steps[self.position]
            if step.seat is not None and self.position > first:
                break
            self.position += 1
            self._queue(step.events)

    def _queue(self, events: Iterable[Event]) -> None:
        for event in events:
            if caption := self._scene.tell(event):
                self._upcoming.append((event, caption))


def without_actions(items: list[Item], keep: str | None = None) -> list[Item]:
    """The same table with nothing to tap, or only one action."""

    def inert(item: Item) -> Item:
        copy = item.copy()
        copy.pop("action", None)
        copy.pop("refusal", None)
        return copy

    return [
        inert(item) if "refusal" in item or item.get("action", keep) != keep else item
        for item in items
    ]
