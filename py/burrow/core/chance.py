"""Chance moves, and the numbers they are drawn from.

Saved games and links rely on every number here staying the same for ever, in every Python, so
this is SplitMix64 written out rather than the `random` module.
"""

from typing import NamedTuple

MAX_SEED = 2**53 - 1

_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def mix(seed: int, index: int) -> int:
    """The 64-bit number at `index` in the stream that `seed` starts."""
    bits = (seed + (index + 1) * _STRIDE) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def fraction(seed: int, *keys: int) -> float:
    """A number from 0 up to 1 that depends on nothing but its arguments."""
    for key in keys:
        seed = mix(seed, key)
    return (seed >> 11) / 2**53


class Roll(NamedTuple):
    """One of several equally likely moves."""

    moves: tuple[str, ...]

    def draw(self, bits: int) -> str:
        return self.moves[bits % len(self.moves)]

    def allows(self, move: str) -> bool:
        return move in self.moves

    def describe(self) -> str:
        return f"one of {', '.join(self.moves)}"


class Shuffle(NamedTuple):
    """The move `name thing thing …`, with the things in any order."""

    name: str
    things: tuple[str, ...]

    def draw(self, bits: int) -> str:
        things = sorted(self.things)
        for last in range(len(things) - 1, 0, -1):
            other = mix(bits, last) % (last + 1)
            things[last], things[other] = things[other], things[last]
        return " ".join((self.name, *things))

    def allows(self, move: str) -> bool:
        name, *things = move.split(" ", len(self.things) + 1)
        return name == self.name and sorted(things) == sorted(self.things)

    def describe(self) -> str:
        kinds = sorted(set(self.things))
        counts = ", ".join(f"{self.things.count(kind)} of {kind}" for kind in kinds)
        return f"'{self.name}' followed by {counts}, in any order"


Chance = Roll | Shuffle
