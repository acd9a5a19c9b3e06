"""The computer players. A bolder one holds at a larger pot."""

from burrow.core.game import Strategy

from .rules import TARGET, View


def hold_at(enough: int) -> Strategy:
    def choose(view: View, seed: int) -> str:
        wins = view.scores[view.seat] + view.pot >= TARGET
        return "hold" if wins or view.pot >= enough else "roll"

    return choose


BOTS = {"easy": hold_at(2), "medium": hold_at(6), "hard": hold_at(12), "expert": hold_at(20)}
