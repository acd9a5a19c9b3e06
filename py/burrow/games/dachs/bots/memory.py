"""What a player believes about the face-down tiles, and which one that makes them turn."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from burrow.core.chance import fraction
from burrow.games.dachs.components import Components
from burrow.games.dachs.rules import FLIP
from burrow.games.dachs.state import Sighting
from burrow.games.dachs.view import View

Thing = TypeVar("Thing")

# Keys that keep a seed's streams of chance apart.
_LIFETIME, _MUDDLE, _NEIGHBOUR, _WHIM = range(4)


class Belief(NamedTuple):
    place: int
    tile: str


class Memory(NamedTuple):
    """How well a player remembers. Time is counted in tiles shown: the last one has age 1."""

    shortest: float  # a sighting lasts from this age ...
    longest: float  # ... up to this one, each as likely
    muddle: float  # the share of sightings that slip to a neighbour in their second half

    def recall(self, view: View, seed: int) -> list[Belief]:
        """A sighting's fate follows from the seed alone, so what is forgotten stays forgotten."""
        beliefs = []
        for place, tile in remember_all(view):
            seen = view.sightings[place]
            assert seen
            age = view.clock - seen.clock
            spread = self.longest - self.shortest + 1
            lifetime = int(self.shortest + spread * fraction(seed, _LIFETIME, seen.clock))
            if age > lifetime:
                continue
            if 2 * age > lifetime and fraction(seed, _MUDDLE, seen.clock) < self.muddle:
                beside = neighbours(view.box, place)
                place = beside[int(len(beside) * fraction(seed, _NEIGHBOUR, seen.clock))]
                if place in view.gone or _is_newer(view.sightings[place], seen):
                    continue  # the player has since seen that it is not there
            beliefs.append(Belief(place, tile))
        return beliefs


def remember_all(view: View) -> list[Belief]:
    """Every face-down tile that has ever been shown."""
    return [
        Belief(place, seen.tile)
        for place, seen in enumerate(view.sightings)
        if seen and place not in view.gone and place not in view.face_up
    ]


def neighbours(box: Components, place: int) -> list[int]:
    """The places to the left and right of this one, above it and below."""
    row = place // box.columns
    beside = [other for other in (place - 1, place + 1) if other // box.columns == row]
    around = (*beside, place - box.columns, place + box.columns)
    return [other for other in around if 0 <= other < box.places]


def choose_flip(view: View, beliefs: Sequence[Belief], seed: int) -> str:
    """Turn the food if its place is known, and otherwise a tile that is not known."""
    right = [FLIP[place] for place, tile in beliefs if tile == view.food]
    known = {FLIP[place] for place, _ in beliefs}
    return pick(
        [flip for flip in view.actions if flip in right]
        or [flip for flip in view.actions if flip not in known]
        or view.actions,
        view,
        seed,
    )


def pick(things: Sequence[Thing], view: View, seed: int) -> Thing:
    """One of several equally good things."""
    return things[int(len(things) * fraction(seed, _WHIM, view.turn, view.clock))]


def _is_newer(sighting: Sighting | None, than: Sighting) -> bool:
    return sighting is not None and sighting.clock > than.clock
