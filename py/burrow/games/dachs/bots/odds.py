"""The exact chances of a hunt, for a player who knows where some of the tiles are."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from burrow.games.dachs.bots.memory import Belief
from burrow.games.dachs.components import RUBBISH
from burrow.games.dachs.view import View

DIGITS = 9  # values are rounded before they are compared, so that every Python ranks them alike

# For each food, sorted: its face-down tiles, and how many of them can be found without guessing.
Stocks = tuple[tuple[int, int], ...]


class Odds(NamedTuple):
    """Both by the number of foods to find, from 0."""

    success: tuple[float, ...]
    rubbish: tuple[float, ...]


def hunt_odds(view: View, beliefs: Sequence[Belief]) -> Odds:
    """The odds of a hunt that has not begun."""
    tiles = [belief.tile for belief in beliefs]
    in_box = view.box.tiles
    foods = [(in_box[food], min(in_box[food], tiles.count(food))) for food in view.box.foods]
    hidden_rubbish = in_box[RUBBISH] - len(view.gone) - tiles.count(RUBBISH)
    return odds_for(tuple(sorted(foods)), hidden_rubbish, view.box.highest_number)


@lru_cache(maxsize=1024)  # the standard box has 504 cases
def odds_for(face_down: Stocks, hidden_rubbish: int, longest_hunt: int) -> Odds:
    success, rubbish = [1.0], [0.0]
    hunts = {face_down: 1.0}  # those still alive, with their chances
    for _ in range(longest_hunt):
        onward: dict[Stocks, float] = {}
        binned = rubbish[-1]
        for foods, chance in hunts.items():
            unknown = hidden_rubbish + sum([left - sure for left, sure in foods])
            rolled = chance / len(foods)
            for at, (left, sure) in enumerate(foods):
                if not sure:
                    binned += rolled * hidden_rubbish / unknown
                # A food with no tile left is off the die.
                rest = [(left - 1, max(0, sure - 1))] if left > 1 else []
                after = tuple(sorted([*foods[:at], *rest, *foods[at + 1 :]]))
                found = rolled if sure else rolled * left / unknown
                onward[after] = onward.get(after, 0.0) + found
        hunts = onward
        success.append(round(sum(hunts.values()), DIGITS))
        rubbish.append(round(binned, DIGITS))
    return Odds(tuple(success), tuple(rubbish))
