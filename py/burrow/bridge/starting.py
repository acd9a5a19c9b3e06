"""Requests that begin a game."""

from collections.abc import Sequence

from burrow.core.setup import find_game
from burrow.family.device import Documents
from burrow.family.home import Home
from burrow.household import starting
from burrow.household.starting import Begun, Choice, Lineup, Way
from burrow.play import new_game
from burrow.play.new_game import NewGame


class StartingRequests:
    def warm_up(self, game: str) -> None:
        find_game(game)

    def begin_at_address(self, parameters: Sequence[tuple[str, str]], home: Documents) -> Begun:
        return starting.begin(Home(home), new_game.from_address(parameters))

    def lineup(self, choice: Choice, home: Documents) -> Lineup:
        return starting.lineup(Home(home), choice)

    def start(self, choice: Choice, way: Way, home: Documents) -> Begun:
        return starting.start(Home(home), choice, way)

    def begin(self, plan: NewGame, home: Documents) -> Begun:
        return starting.begin(Home(home), plan)
