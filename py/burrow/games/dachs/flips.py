"""The tiles that one player turned, and what they could have remembered."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.rules import Step
from burrow.games.dachs.events import Event, Found, Turned
from burrow.games.dachs.state import State

Steps = Sequence[Step[State, Event]]


class Flip(NamedTuple):
    position: int
    food: str  # that the die asked for
    found: bool
    hinted: bool
    could_know: bool  # a face-down tile of that food had been shown before
    shown_since: int | None  # tiles shown since this one last was; None if it never was
    by_guessing: float  # the chance of finding the food with no memory at all


def flips_of(steps: Steps, seat: int, hinted: frozenset[int]) -> list[Flip]:
    return [
        _read(position, step.before, event, position in hinted)
        for position, step in enumerate(steps)
        for event in step.events
        if isinstance(event, Turned) and event.seat == seat
    ]


def chances_to_remember(flips: Sequence[Flip]) -> list[Flip]:
    return [flip for flip in flips if flip.could_know and not flip.hinted]


def memory(steps: Steps, seat: int, hinted: frozenset[int]) -> float | None:
    chances = chances_to_remember(flips_of(steps, seat, hinted))
    return sum(flip.found for flip in chances) / len(chances) if chances else None


def _read(position: int, before: State, event: Turned, hinted: bool) -> Flip:
    assert before.food
    face_down = [at for at, tile in enumerate(before.tiles) if tile and at not in before.face_up]
    right = [at for at in face_down if before.tiles[at] == before.food]
    last = before.sightings[event.place]
    return Flip(
        position,
        before.food,
        found=isinstance(event, Found),
        hinted=hinted,
        could_know=any(before.sightings[at] for at in right),
        shown_since=before.clock - last.clock - 1 if last else None,
        by_guessing=len(right) / len(face_down),
    )
