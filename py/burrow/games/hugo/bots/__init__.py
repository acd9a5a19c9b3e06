"""The computer players. They differ in which card they throw away when none fits."""

from collections.abc import Callable
from functools import partial

from burrow.core.chance import fraction
from burrow.core.game import Strategy
from burrow.games.hugo.bots import expert
from burrow.games.hugo.components import SYMBOLS
from burrow.games.hugo.rules import LAY
from burrow.games.hugo.view import View


def by_rule_of_thumb(fondness: Callable[[View, str], int], view: View, seed: int) -> str:
    """Lay the card that fits, or else the one that this player is least fond of."""
    if view.phase != "lay":
        return view.actions[int(fraction(seed, view.turn) * len(view.actions))]
    cards, symbol = expert.playable(view), expert.spun(view).symbol
    if symbol in cards:
        return LAY[symbol]
    whims = {card: fraction(seed, view.turn, SYMBOLS.index(card)) for card in cards}
    return LAY[min(cards, key=lambda card: fondness(view, card) + whims[card])]


def _hoards_twins(view: View, card: str) -> int:
    """Collects cards that look alike, and so throws away the useful ones."""
    return view.hand.count(card)


def _likes_all_alike(view: View, card: str) -> int:
    """Throws away any card."""
    return 0


def _keeps_variety(view: View, card: str) -> int:
    """Throws away a twin, since three different cards fit the most sectors."""
    return -view.hand.count(card)


BOTS: dict[str, Strategy] = {
    "easy": partial(by_rule_of_thumb, _hoards_twins),
    "medium": partial(by_rule_of_thumb, _likes_all_alike),
    "hard": partial(by_rule_of_thumb, _keeps_variety),
    "expert": expert.choose,
    # A model of a family, for tuning quick games.
    "little": partial(by_rule_of_thumb, _likes_all_alike),
    "big": partial(by_rule_of_thumb, _likes_all_alike),
    "grown": partial(by_rule_of_thumb, _keeps_variety),
}
