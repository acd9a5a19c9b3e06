"""Requests that begin a game, or go on with one."""

from collections.abc import Sequence

from burrow.documents.household import Household
from burrow.household import device, first_screen, games
from burrow.play import new_game
from burrow.play.new_game import NewGame
from burrow.play.save import Save
from burrow.start import starting
from burrow.start.starting import Begun, Choice, Lineup, Way


class StartingRequests:
    def settle(self, household: Household) -> None:
        """Does only what every transaction does first, and brings the first screen up to date."""
        household.require()
        if household.entries():  # a visit that only looks stores nothing
            first_screen.derive(household)

    def begin_at_address(
        self, household: Household, parameters: Sequence[tuple[str, str]]
    ) -> Begun:
        return starting.begin(household, new_game.from_address(parameters))

    def lineup(self, household: Household, choice: Choice) -> Lineup:
        return starting.lineup(household, choice)

    def start(self, household: Household, choice: Choice, way: Way) -> Begun:
        return starting.start(household, choice, way)

    def begin(self, household: Household, plan: NewGame) -> Begun:
        return starting.begin(household, plan)

    def saved_game(self, household: Household, id: str) -> Save:
        """Every way to a game's table leads through here."""
        save = games.for_a_table(household, id)
        if save["toMove"] is not None:
            device.refuse_at_bedtime(household)
        return save

    def before_lesson(self, household: Household) -> None:
        device.refuse_at_bedtime(household)

    def set_aside(self, household: Household, id: str) -> None:
        """For a game whose moves turn out to be damaged."""
        games.set_aside(household, games.must_find(household, id))
