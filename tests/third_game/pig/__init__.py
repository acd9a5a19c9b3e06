"""Pig: roll as long as you dare. Not shipped: it proves that `core` and the page know no game."""

from burrow.core.game import LEVELS, Game

from . import rules, scene


def hold_at(enough: int):
    def choose(view: rules.View, seed: int) -> str:
        wins = view.scores[view.seat] + view.pot >= rules.TARGET
        return "hold" if wins or view.pot >= enough else "roll"

    return choose


GAME = Game(
    name="pig",
    players=range(2, 5),
    rules=rules,
    view=rules.view,
    scene=scene,
    bots=dict(zip(LEVELS, map(hold_at, (2, 6, 12, 20)), strict=True)),
    cover="noto/pig-face",
)
