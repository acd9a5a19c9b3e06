"""A quick game: few tiles, a new forest, and a way to go that fits each player."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.box import BoxData
from burrow.core.chance import Shuffle, mix
from burrow.core.quick import AGES, LEVEL_FOR_AGE, Quick, Suggestion, Wish
from burrow.games.dachs import minutes
from burrow.games.dachs.components import FOODS, RUBBISH
from burrow.games.dachs.forest_generator import plant


class Tiles(NamedTuple):
    foods: int
    of_each: int
    rubbish: int


class Form(NamedTuple):
    """How far one kind of player gets with some tiles. Fitted to the model family."""

    targets: tuple[int, int, int]  # for an even chance among 2, 3 and 4 players
    basket: float  # the target for a side of such players ...
    daylight: float  # ... and the steps in which they reach it three times in four
    flips: float  # in a turn


# The tiles are those for the weakest player. A level counts as the age that it is offered to.
TILES = {"little": Tiles(4, 2, 1), "big": Tiles(5, 2, 2), "grown": Tiles(6, 3, 2)}
FORMS = {
    "little": {
        "little": Form((11, 10, 9), 20.2, 11.5, 1.3),
        "big": Form((18, 15, 14), 28.0, 5.5, 1.3),
        "grown": Form((18, 16, 14), 29.9, 5.5, 1.3),
        "easy": Form((6, 5, 5), 10.2, 16.5, 1.1),
        "medium": Form((12, 10, 10), 19.5, 11.5, 1.5),
        "hard": Form((19, 16, 15), 31.5, 6.5, 1.7),
        "expert": Form((21, 19, 18), 29.7, 3.6, 1.8),
    },
    "big": {
        "big": Form((13, 12, 11), 21.3, 8.5, 1.2),
        "grown": Form((14, 13, 12), 25.3, 7.9, 1.3),
        "medium": Form((9, 8, 8), 15.4, 13.5, 1.3),
        "hard": Form((15, 13, 12), 25.6, 9.1, 1.5),
        "expert": Form((18, 15, 15), 25.8, 6.5, 1.7),
    },
    "grown": {
        "grown": Form((12, 11, 11), 22.7, 9.5, 1.2),
        "hard": Form((12, 11, 10), 20.4, 11.6, 1.4),
        "expert": Form((16, 14, 13), 20.9, 9.6, 1.6),
    },
}
STEEPNESS = 1.5  # more daylight is worth more than its share of points, since misses come early
LEAN = 0.1  # of a target, for each step
LEAST_TARGET = 2

CLEARINGS = {2: 16, 3: 18, 4: 20}
CLEARINGS_TOGETHER = 18
TOKENS = "1:1 1:2 2:3 1:2 2:2 3:4 1:1 2:3 1:2 3:4 2:3 1:2 1:1 2:3 3:4 1:2 2:3 1:2 3:4 2:3"
TURNS = {2: 19, 3: 21, 4: 24}  # in a usual game
TURNS_TOGETHER = 18


def plan(wish: Wish) -> Suggestion:
    players, weakest = len(wish.seats), _weakest(wish.seats)
    forms = [FORMS[weakest][seat] for seat in wish.seats]
    if wish.together:
        options, clearings, turns = _one_side(forms, wish.lean), CLEARINGS_TOGETHER, TURNS_TOGETHER
    else:
        options, clearings, turns = _race(forms, wish.lean), CLEARINGS[players], TURNS[players]
    length = minutes.of_game(wish.seats, turns / players, [form.flips for form in forms])
    return Suggestion(options, _box(TILES[weakest], clearings, wish.seed), length)


def _weakest(seats: Sequence[str]) -> str:
    return next((age for age in AGES if age in seats or LEVEL_FOR_AGE[age] in seats), AGES[-1])


def _race(forms: Sequence[Form], lean: Sequence[int]) -> dict[str, str]:
    """The seat plays no part: who starts has a turn more, but shows the others a tile."""
    targets = []
    for form, steps in zip(forms, lean, strict=True):
        even = form.targets[len(forms) - 2]
        targets.append(str(max(LEAST_TARGET, even - steps * max(1, round(LEAN * even)))))
    # With `repair`, passing alone gains nothing.
    return {"pass": "repair", "target": ",".join(targets) if len(set(targets)) > 1 else targets[0]}


def _one_side(forms: Sequence[Form], lean: Sequence[int]) -> dict[str, str]:
    basket = sum(form.basket for form in forms) / len(forms)
    daylight = sum(form.daylight for form in forms) / len(forms)
    steps = round(daylight)
    # Daylight comes in whole steps, so the target makes up for the rounding.
    target = round(basket * (steps / daylight) ** STEEPNESS)
    return {"target": str(target), "together": str(max(1, steps + round(sum(lean) / len(lean))))}


def _box(tiles: Tiles, clearings: int, seed: int) -> BoxData:
    _, *foods = Shuffle("foods", FOODS).draw(mix(seed, 0)).split()
    spots, paths = plant(clearings, mix(seed, 1))
    return {
        "tiles": {food: tiles.of_each for food in FOODS if food in foods[: tiles.foods]}
        | {RUBBISH: tiles.rubbish},
        "tokens": sorted(TOKENS.split()[:clearings]),
        "clearings": [list(spot) for spot in spots],
        "paths": [list(path) for path in paths],
    }


QUICK = Quick(plan, minutes.by_the_rulebook, leans=True)
