"""Legal boxes as JSON data, with the limits copied from the rules and not the code."""

from random import Random

from burrow.core.box import BoxData
from burrow.games.hugo.components import SYMBOLS, TRACKS

SECTORS = [f"{kind} {symbol}" for kind in ("gold", "obstacle") for symbol in SYMBOLS]


def random_box(random: Random) -> BoxData:
    cards: dict[str, int] = {}
    while sum(cards.values()) < 15:
        used = random.sample(SYMBOLS, random.choice((1, 2, 3, 4, 5, 5, 5, 5)))
        cards = {it: random.randint(1, random.choice((4, 20))) * (it in used) for it in SYMBOLS}
    sectors = [sector for sector in SECTORS if sector.split()[1] in used]
    total = 3 * random.randint(2, 10)
    doors = {"fail": random.randint(0, total - 4)}
    doors["gold"] = random.randint(0, total - doors["fail"])
    doors["free"] = total - sum(doors.values())
    return {
        "steps": {track: random.randint(3, random.choice((8, 30))) for track in TRACKS},
        "spinners": {track: random.choices(sectors, k=random.randint(4, 12)) for track in TRACKS},
        "cards": cards,
        "doors": doors,
    }


def _every_track(value: object) -> BoxData:
    return dict.fromkeys(TRACKS, value)


EXTREME: dict[str, BoxData] = {
    "smallest": {
        "steps": _every_track(3),
        "spinners": _every_track(["gold up", "obstacle left", "gold grab", "obstacle down"]),
        "cards": dict.fromkeys(SYMBOLS, 3),
        "doors": {"free": 4, "fail": 2},
    },
    "largest": {
        "steps": _every_track(30),
        "spinners": _every_track([*SECTORS, "gold grab", "gold up"]),
        "cards": dict.fromkeys(SYMBOLS, 20),
        "doors": {"gold": 10, "free": 10, "fail": 10},
    },
    "only obstacles": {
        "spinners": _every_track(SECTORS[5:]),
        "doors": {"gold": 4, "fail": 26},
    },
    "only gold": {"spinners": _every_track(["gold grab"] * 4), "doors": {"gold": 6}},
    "one symbol": {
        "steps": _every_track(4),
        "spinners": _every_track(["gold up", "obstacle up"] * 2),
        "cards": dict.fromkeys(SYMBOLS, 0) | {"up": 15},
    },
    "lopsided": {
        "steps": dict(zip(TRACKS, (3, 30, 4, 29), strict=True)),
        "cards": dict.fromkeys(SYMBOLS, 1) | {"grab": 11},
    },
}
