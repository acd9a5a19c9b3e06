"""The simpler players. They differ in where they go, and in which card they throw away."""

from collections.abc import Callable
from typing import NamedTuple

from burrow.core.chance import fraction
from burrow.games.hugo.components import DISTANCES, SYMBOLS, Sector
from burrow.games.hugo.rules import GO, LAY
from burrow.games.hugo.view import View, playable, sectors_ahead, spun, steps_left

# In sacks, as the hard player reckons.
COST_OF_A_STEP = 0.25  # each is a chance of gold gone by
COST_OF_A_LIFE = {3: 0.3, 2: 0.6, 1: 5.0}  # by the lives left


class RuleOfThumb(NamedTuple):
    """Whims decide between steps or cards that are liked equally."""

    liking: Callable[[View, int, Sector], float]  # for a distance, and what lies there
    fondness: Callable[[View, str], int]  # for a card

    def choose(self, view: View, seed: int) -> str:
        if view.phase == "go":
            return self._go(view, seed)
        if view.phase == "lay":
            return self._lay(view, seed)
        return view.actions[int(fraction(seed, view.turn) * len(view.actions))]

    def _go(self, view: View, seed: int) -> str:
        ranked = (
            (self.liking(view, distance, sector), fraction(seed, view.turn, -distance), action)
            for distance, sector, action in zip(DISTANCES, sectors_ahead(view), GO, strict=True)
        )
        return max(ranked)[-1]

    def _lay(self, view: View, seed: int) -> str:
        """The card that fits, or else the one that this player is least fond of."""
        cards, symbol = playable(view), spun(view).symbol
        if symbol in cards:
            return LAY[symbol]
        whims = {card: fraction(seed, view.turn, SYMBOLS.index(card)) for card in cards}
        return LAY[min(cards, key=lambda card: self.fondness(view, card) + whims[card])]


def _likes_what_it_has_a_card_for(view: View, distance: int, sector: Sector) -> float:
    return sector.symbol in view.hand


def _likes_any_gold(view: View, distance: int, sector: Sector) -> float:
    """Gold that it can win, or else a step that costs no life."""
    fits = sector.symbol in view.hand
    return (sector.gold and fits) + (sector.gold or fits)


def _likes_the_nearest_gold(view: View, distance: int, sector: Sector) -> float:
    return _likes_any_gold(view, distance, sector) * len(DISTANCES) - distance


def _weighs_gold_safety_and_steps(view: View, distance: int, sector: Sector) -> float:
    fits = sector.symbol in view.hand
    worth = (sector.gold and fits) - COST_OF_A_STEP * min(distance, steps_left(view))
    if not sector.gold and not fits:
        worth -= COST_OF_A_LIFE[view.players[view.seat].lives]
    return worth


def _hoards_twins(view: View, card: str) -> int:
    """Collects cards that look alike, and so throws away the useful ones."""
    return view.hand.count(card)


def _likes_all_alike(view: View, card: str) -> int:
    """Throws away any card."""
    return 0


def _keeps_variety(view: View, card: str) -> int:
    """Throws away a twin, since three different cards fit the most sectors."""
    return -view.hand.count(card)


EASY = RuleOfThumb(_likes_what_it_has_a_card_for, _hoards_twins)
LITTLE = RuleOfThumb(_likes_what_it_has_a_card_for, _likes_all_alike)
MEDIUM = RuleOfThumb(_likes_any_gold, _likes_all_alike)
BIG = RuleOfThumb(_likes_the_nearest_gold, _likes_all_alike)
HARD = RuleOfThumb(_weighs_gold_safety_and_steps, _keeps_variety)
