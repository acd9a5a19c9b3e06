"""What is in a box. Records depend on the standard one, so nothing in it may change."""

from collections.abc import Mapping
from typing import NamedTuple

from burrow.core.frozen import Frozen

TRACKS = ("forest", "mine", "mountain", "railway")  # in the order of the ring
NEXT_TRACK = dict(zip(TRACKS, (*TRACKS[1:], TRACKS[0]), strict=True))
DIE_FACES = (1, 2, 3)
DISTANCES = (1, 2, 3)  # what a player who looks ahead sees, and may go
LIVES = 3
MOST_HEAD_START = 20  # in sacks

KEYS = {"up": 2, "left": 4, "grab": 5, "right": 6, "down": 8}
SYMBOLS = tuple(KEYS)
HAND_SIZE = 3

DOOR_PILES = 3
DOOR_GOLD = 5


class Sector(NamedTuple):
    gold: bool  # otherwise an obstacle
    symbol: str

    def __str__(self) -> str:
        return f"{'gold' if self.gold else 'obstacle'} {self.symbol}"


class Components(NamedTuple):
    steps: Mapping[str, int]  # by track: its length
    spinners: Mapping[str, tuple[Sector, ...]]  # by track
    cards: Mapping[str, int]  # how many of each symbol
    doors: Mapping[str, int]  # how many of gold, free and fail


def _gold(symbol: str) -> Sector:
    return Sector(True, symbol)


def _obstacle(symbol: str) -> Sector:
    return Sector(False, symbol)


# fmt: off
_SPINNERS = {
    "forest": (
        _gold("left"), _obstacle("up"), _gold("grab"), _gold("right"),
        _gold("down"), _obstacle("down"), _gold("grab"), _gold("up"),
    ),
    "mine": (
        _gold("grab"), _obstacle("left"), _gold("right"), _gold("up"),
        _obstacle("down"), _gold("grab"), _obstacle("right"), _gold("left"),
    ),
    "mountain": (
        _gold("right"), _obstacle("up"), _gold("grab"), _gold("down"),
        _obstacle("left"), _gold("right"), _obstacle("up"), _gold("grab"),
    ),
    "railway": (
        _gold("up"), _obstacle("right"), _gold("left"), _gold("grab"),
        _obstacle("down"), _gold("up"), _obstacle("left"), _gold("right"),
    ),
}
# fmt: on
STANDARD = Components(
    steps=Frozen(dict.fromkeys(TRACKS, 15)),
    spinners=Frozen(_SPINNERS),
    cards=Frozen(dict.fromkeys(SYMBOLS, 10)),
    doors=Frozen({"gold": 3, "free": 6, "fail": 3}),
)
