"""Hugo: a race for gold over four tracks, and then to the witch."""

from burrow.core.game import Game, Option
from burrow.core.scene import say
from burrow.games.hugo import (
    bots,
    box_format,
    guide,
    hints,
    keepsakes,
    quick,
    review,
    rules,
    scene,
    view,
)

GAME = Game(
    name="hugo",
    players=range(2, 5),
    rules=rules,
    view=view.view,
    scene=scene,
    bots=bots.BOTS,
    cover="hugo/cover",
    options=(
        Option("lay", ("match", "any"), "hugo/symbol-grab"),
        Option("wait", ("others", "none"), "shell/hourglass"),
        Option("witch", ("once", "again"), "hugo/badge-cave"),
    ),
    stock=(
        "noto/bison",
        "noto/butterfly",
        "noto/deciduous-tree",
        "noto/duck",
        "noto/eagle",
        "noto/evergreen-tree",
        "noto/goat",
        "noto/hedgehog",
        "noto/owl",
        "noto/rabbit",
    ),
    packing=box_format.PACKING,
    workshop=True,
    quick=quick.QUICK,
    routine=frozenset({"roll", "spin"}),
    hints=hints.hints,
    review=review.review,
    keepsakes=keepsakes.KEEPSAKES,
    finds=keepsakes.finds,
    likeness=lambda state: say("hugo-likeness", steps=sum(state.box.steps.values())),
    lesson=guide.LESSON,
    guide=guide.pages,
    private=True,
    sits_out=scene.sits_out,
    fate=scene.fate,
    fidget=scene.fidget,
    poke=scene.poke,
)
