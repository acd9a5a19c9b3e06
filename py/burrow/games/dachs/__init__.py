"""Hallo Dachs!: remember where the badger's food lies."""

from burrow.core.game import Game, Option
from burrow.core.scene import say
from burrow.games.dachs import (
    bots,
    box_format,
    flips,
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
    name="dachs",
    players=range(2, 5),
    rules=rules,
    view=view.view,
    scene=scene,
    bots=bots.BOTS,
    cover="dachs/cover",
    options=(
        Option("pass", ("point", "repair"), "dachs/pass"),
        Option("preview", ("off", "on"), "shell/eye"),
        Option(
            "target",
            ("full", "short"),
            "shell/star",
            numbers=(1, 999),
            number_per_seat=True,
        ),
        Option("cubs", ("none",), "dachs/cub", takes_seats=True),
        Option("together", ("off",), "dachs/together", numbers=(1, 99), one_side=True, added=True),
    ),
    packing=box_format.PACKING,
    workshop=True,
    quick=quick.QUICK,
    routine=frozenset({"roll"}),
    youngest_starts=True,
    daily=True,
    hints=hints.hints,
    review=review.review,
    memory=flips.memory,
    keepsakes=keepsakes.KEEPSAKES,
    finds=keepsakes.finds,
    likeness=lambda state: say("dachs-likeness", tiles=state.box.places),
    lesson=guide.LESSON,
    guide=guide.pages,
    fate=scene.fate,
    fidget=scene.fidget,
    poke=scene.poke,
    looks=True,
)
