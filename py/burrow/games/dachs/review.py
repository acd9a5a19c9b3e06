"""Looking back at one player's game: what they remembered, found and won."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burrow.core.game import Remark, Review
from burrow.core.rules import Step
from burrow.core.scene import say
from burrow.games.dachs.bots.forest import target_of
from burrow.games.dachs.events import Event, Passed, Won
from burrow.games.dachs.state import State

MAX_REMARKS = 3
LONG_AGO = 4  # remembering a tile is worth a remark after so many others were shown


class Flip(NamedTuple):
    position: int
    food: str  # that the die asked for
    found: bool
    could_know: bool  # a face-down tile of that food had been shown before
    shown_since: int | None  # tiles shown since this one last was; None if it never was


def review(steps: Sequence[Step[State, Event]], seat: int, hinted: frozenset[int]) -> Review:
    own = {position: step for position, step in enumerate(steps) if step.seat == seat}
    flips = [
        _read_flip(position, step)
        for position, step in own.items()
        if step.before.phase == "flip" and position not in hinted
    ]
    chances = [flip for flip in flips if flip.could_know]
    remarks = (*_on_memory(chances), *_on_winnings(own), *_on_finds(flips), *_on_effort(own))
    memory = sum(flip.found for flip in chances) / len(chances) if chances else None
    return Review(remarks[:MAX_REMARKS], memory)


def _read_flip(position: int, step: Step[State, Event]) -> Flip:
    state = step.before
    assert state.food
    place = target_of(step.move)
    could_know = any(
        seen and seen.tile == state.food and other not in state.face_up
        for other, seen in enumerate(state.sightings)
    )
    last = state.sightings[place]
    since = state.clock - last.clock - 1 if last else None
    return Flip(position, state.food, state.tiles[place] == state.food, could_know, since)


def _on_memory(chances: list[Flip]) -> Iterator[Remark]:
    if found := [flip for flip in chances if flip.found]:
        message = say("dachs-review-memory", found=len(found), seen=len(chances))
        yield Remark(message, "shell/star", found[-1].position)


def _on_winnings(own: dict[int, Step[State, Event]]) -> Iterator[Remark]:
    if tokens := _points(own, Won):
        best = max(tokens, key=tokens.__getitem__)
        message = say("dachs-review-best-hunt", points=tokens[best])
        yield Remark(message, "dachs/token-front", best)
    elif passes := [position for position, gain in _points(own, Passed).items() if gain]:
        yield Remark(say("dachs-review-passes", points=len(passes)), "dachs/pass", passes[-1])


def _on_finds(flips: list[Flip]) -> Iterator[Remark]:
    found = [flip for flip in flips if flip.found]
    oldest = max(found, key=lambda flip: flip.shown_since or 0, default=None)
    if oldest and oldest.shown_since and oldest.shown_since >= LONG_AGO:
        message = say("dachs-review-long-ago", food=oldest.food, tiles=oldest.shown_since)
        yield Remark(message, f"dachs/{oldest.food}", oldest.position)
    if lucky := [flip for flip in found if not flip.could_know]:
        flip = lucky[-1]
        yield Remark(say("dachs-review-lucky", food=flip.food), f"dachs/{flip.food}", flip.position)
    if new := [flip for flip in flips if flip.shown_since is None]:
        yield Remark(say("dachs-review-explorer", tiles=len(new)), "shell/eye", new[0].position)


def _on_effort(own: dict[int, Step[State, Event]]) -> Iterator[Remark]:
    """Two things that can be said of anybody."""
    turns = [position for position, step in own.items() if step.before.phase == "move"]
    if hunts := [position for position in turns if own[position].after.phase == "roll"]:
        yield Remark(say("dachs-review-hunts", hunts=len(hunts)), "dachs/snail", hunts[0])
    else:
        yield Remark(say("dachs-review-careful"), "shell/check", min(turns or own, default=0))
    last = max(turns or own, default=0)
    yield Remark(say("dachs-review-turns", turns=len(turns)), "shell/star", last)


def _points(own: dict[int, Step[State, Event]], kind: type[Won | Passed]) -> dict[int, int]:
    """The points of each event of a kind, by position."""
    return {
        position: event.points
        for position, step in own.items()
        for event in step.events
        if isinstance(event, kind)
    }
