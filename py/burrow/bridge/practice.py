"""Lays out a map and a table for nobody, since code is slow the first time that it runs.

The browser compiles each part of Python's WebAssembly when it is first called, and Python
specialises its own code only after a few runs. Nothing here is stored or shown.
"""

from itertools import product

from burrow.core.quick import AGES
from burrow.core.setup import find_game, game_names
from burrow.documents.household import Household, holding
from burrow.household import people
from burrow.household.position import position_of
from burrow.play import new_game
from burrow.scenes.frames import next_frame, open_scene
from burrow.table import game_table

SIZE = (400, 700)


def take_step(step: int) -> bool:
    """Gives whether there are more. Each is short, so that a tap can come between."""
    games = [name for name in game_names() if find_game(name).journey]
    steps = list(product((_lay_map, _lay_table), games))
    for lay, game in steps[step : step + 1]:
        lay(game)
    return step + 1 < len(steps)


def _lay_map(game: str) -> None:
    household, child = _imagined()
    stop = open_scene("stop", household, {"person": child["id"], "game": game}, SIZE)
    next_frame(stop, {"kind": "enter"})


def _lay_table(game: str) -> None:
    household, child = _imagined()
    plan = position_of(household, child, find_game(game)).new_game(household, 0, seed=1)
    game_table.lay(new_game.begin(plan), SIZE).open()


def _imagined() -> tuple[Household, people.Person]:
    """A household of one new child."""
    household = holding({})
    return household, people.add(household, people.new_look(household, AGES[0]))
