"""The request about a game that has ended."""

from burrow.documents.household import Household
from burrow.household import games
from burrow.play.save import Save
from burrow.table.ending import Ending, ending


class EndingRequests:
    def ending(self, household: Household, save: Save) -> Ending:
        return ending(games.session_of(household, save), household, save["id"])
