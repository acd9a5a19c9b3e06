"""Hugo: a race for gold over four tracks, and then to the witch."""

from burrow.core.game import Game, Option
from burrow.games.hugo import bots, guide, hints, keepsakes, packing, quick, review, rules, scene, view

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
        Option("wait", ("others", "none"), "shell/hourglass", gentle="none"),
        Option("witch", ("once", "again"), "hugo/badge-cave", gentle="again"),
    ),
    packing=packing.PACKING,
    quick=quick.QUICK,
    routine=frozenset({"roll", "spin"}),
    hints=hints.hints,
    review=review.review,
    keepsakes=keepsakes.KEEPSAKES,
    finds=keepsakes.finds,
    lesson=guide.LESSON,
    guide=guide.pages,
    private=True,
)
