"""How a box of Hallo Dachs! plays, for the model family."""

from collections.abc import Mapping

from burrow.core.scene import Message, say
from burrow.games.dachs import minutes
from burrow.games.dachs.events import Found, MetRubbish, Missed, Moved, Stayed, Wandered, Won
from burrow.workshop.kit import Seating, Tally, percent

WITH_A_PARENT, CHILDREN = ("little", "grown"), ("little", "little")
PASSING_CHILD, PASSING_PARENT = ("passer", "little"), ("passer", "grown")
SEATINGS = (WITH_A_PARENT, CHILDREN, PASSING_CHILD, PASSING_PARENT)
_TURNS = (Moved, Stayed, Wandered)


def findings(tallies: Mapping[Seating, Tally]) -> list[Message]:
    family = tallies[WITH_A_PARENT]
    child, parent = (tallies[it].percent_won_by(0) for it in (PASSING_CHILD, PASSING_PARENT))
    mixed, children = (_minutes(it, tallies[it]) for it in (WITH_A_PARENT, CHILDREN))
    return [
        say("box-length", mixed=mixed, children=children),
        say("dachs-box-scores", percent=percent(family.of_first(Won), family.of_first(*_TURNS))),
        say("dachs-box-passing", child=child, parent=parent),
        say("dachs-box-passing-pays" if max(child, parent) >= 50 else "dachs-box-passing-loses"),
    ]


def _minutes(seating: Seating, tally: Tally) -> int:
    rounds = tally.per_game(*_TURNS)
    flips = tally.per_game(Found, Missed, MetRubbish) / rounds
    return minutes.of_game(seating, rounds, [flips] * len(seating))
