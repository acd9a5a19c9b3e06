"""Requests about a game that has ended."""

from typing import TypedDict

from burrow.family.device import Change, Documents
from burrow.family.ending import Ending, ending
from burrow.family.home import Home
from burrow.household import counting
from burrow.play.save import Save, read_save


class Changed(TypedDict):
    change: Change


class EndingRequests:
    def count_fresh(self, home: Documents) -> Changed:
        return Changed(change=counting.count_fresh(Home(home)))

    def ending(self, save: Save, home: Documents) -> Ending:
        return ending(read_save(save), Home(home))
