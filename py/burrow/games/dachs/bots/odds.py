"""The exact chances of a hunt, for a player who knows where some of the tiles are."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from burrow.games.dachs.bots.memory import Belief
from burrow.games.dachs.components import FOODS, RUBBISH, TILES, TILES_PER_FOOD, TOKEN_POINTS
from burrow.games.dachs.view import View

DIGITS = 9  # values are rounded before they are compared, so that every Python ranks them alike


class Odds(NamedTuple):
    """Both by the number of foods to find, from 0."""

    success: tuple[float, ...]
    rubbish: tuple[float, ...]


def hunt_odds(view: View, beliefs: Sequence[Belief]) -> Odds:
    """The odds of a hunt that has not begun."""
    tiles = [belief.tile for belief in beliefs]
    known = sorted(min(TILES_PER_FOOD, tiles.count(food)) for food in FOODS)
    return odds_for(tuple(known), TILES.count(RUBBISH) - len(view.gone) - tiles.count(RUBBISH))


@cache  # there are only 504 cases
def odds_for(known: tuple[int, ...], hidden_rubbish: int) -> Odds:
    """`known` tells for each food how many of its tiles the player can find without guessing."""
    success, rubbish = [1.0], [0.0]
    # Hunts still alive, by what is left face down of each food: (tiles, known ones among them).
    hunts = {tuple((TILES_PER_FOOD, count) for count in known): 1.0}
    for _ in range(max(TOKEN_POINTS)):
        onward: dict[tuple[tuple[int, int], ...], float] = {}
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
