"""The boxes of quick games and journeys, each made from a few numbers."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from burrow.core.box import BoxData
from burrow.games.hugo.components import SYMBOLS, TRACKS

# Left and right come last, because small children mix them up.
SYMBOLS_BY_EASE = ("grab", "up", "down", "left", "right")
SECTORS = 8
CARDS_OF_A_SYMBOL = 10

# Whoever looks ahead can nearly always step round an obstacle. So a steep track is crowded with
# obstacles, and the cards that they need are scarce.
SCARCE = ("left", "right")
SCARCE_CARDS = 4
STEEP_SECTORS, STEEP_OBSTACLES = 12, 9

# Short tracks give few sacks, so with the usual three gold doors the race would hardly count.
DOORS = {"gold": 1, "free": 6, "fail": 2}


def small_box(
    symbols: int,
    steps: int,
    obstacles: int,
    steep: Sequence[str] = (),
    doors: Mapping[str, int] = DOORS,
) -> BoxData:
    """`obstacles` are how many of a spinner's eight sectors, on the tracks that are not `steep`."""
    used = SYMBOLS_BY_EASE[:symbols]
    scarce = [symbol for symbol in used if steep and symbol in SCARCE]
    common = [symbol for symbol in used if symbol not in scarce]
    counts = dict.fromkeys(common, CARDS_OF_A_SYMBOL) | dict.fromkeys(scarce, SCARCE_CARDS)
    blocking = [symbol for symbol in used if symbol != "grab"]
    return {
        "steps": dict.fromkeys(TRACKS, steps),
        "spinners": {
            track: _spinner(STEEP_SECTORS, STEEP_OBSTACLES, common, scarce, number)
            if track in steep
            else _spinner(SECTORS, obstacles, used, blocking, number)
            for number, track in enumerate(TRACKS)
        },
        "cards": {symbol: counts.get(symbol, 0) for symbol in SYMBOLS},
        "doors": dict(doors),
    }


def _spinner(
    size: int, obstacles: int, for_gold: Sequence[str], for_obstacles: Sequence[str], first: int
) -> list[str]:
    """The obstacles are spread evenly. Each track takes the symbols in turn from its own first."""
    golds = (f"gold {symbol}" for symbol in islice(cycle(for_gold), first, None))
    blocks = (f"obstacle {symbol}" for symbol in islice(cycle(for_obstacles), first, None))
    return [
        next(blocks if (at + 1) * obstacles % size < obstacles else golds) for at in range(size)
    ]
