"""Roll as long as you dare. docs/adding-a-game.md explains each part."""

from burrow.core.game import Game

from . import bots, rules, scene

GAME = Game(
    name="dare",
    players=range(2, 5),
    rules=rules,
    view=rules.view,
    scene=scene,
    bots=bots.BOTS,
    cover="noto/pig-face",
    stock=("noto/game-die", "noto/pig-face"),
    guide=scene.guide,
    fidget=scene.fidget,
)
