"""How a box of Hugo plays, for the model family."""

from collections.abc import Mapping

from burrow.core.quick import whole_minutes
from burrow.core.scene import Message, say
from burrow.games.hugo import minutes
from burrow.games.hugo.events import Drew, Finished, GoldWon, KnockedOut
from burrow.workshop.kit import Seating, Tally, percent

WITH_A_PARENT, CHILDREN = SEATINGS = ("little", "grown"), ("little", "little")


def findings(tallies: Mapping[Seating, Tally]) -> list[Message]:
    family = tallies[WITH_A_PARENT]
    mixed, children = (_minutes(seating, tallies[seating]) for seating in SEATINGS)
    knockouts = percent(family.of_first(KnockedOut), family.of_first(KnockedOut, Finished))
    return [
        say("box-length", mixed=mixed, children=children),
        say("hugo-box-scores", percent=percent(family.of_first(GoldWon), family.of_first(Drew))),
        say("hugo-box-mishaps", knockouts=knockouts, witch=family.percent_won_by(None)),
    ]


def _minutes(seating: Seating, tally: Tally) -> int:
    counts = {event: tally.per_game(event) for event in minutes.DURATIONS}
    return whole_minutes(sum(minutes.seconds_of(seat, counts) for seat in seating))
