"""What is in the box. Records depend on all of it, so none of it may change."""

from typing import NamedTuple

TRACKS = ("forest", "mine", "mountain", "railway")  # in the order of the ring
TRACK_LENGTH = 15
DIE_FACES = (1, 2, 3)
LIVES = 3

KEYS = {"up": 2, "left": 4, "grab": 5, "right": 6, "down": 8}
SYMBOLS = tuple(KEYS)
CARDS = SYMBOLS * 10
HAND_SIZE = 3

DOORS = ("gold",) * 3 + ("free",) * 6 + ("fail",) * 3
DOOR_PILES = 3
DOOR_GOLD = 5


class Sector(NamedTuple):
    gold: bool  # otherwise an obstacle
    symbol: str


def _gold(symbol: str) -> Sector:
    return Sector(True, symbol)


def _obstacle(symbol: str) -> Sector:
    return Sector(False, symbol)


# fmt: off
SPINNERS = {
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
SECTORS = range(8)

NEXT_TRACK = dict(zip(TRACKS, (*TRACKS[1:], TRACKS[0]), strict=True))
