"""How a box of Hugo plays, for the model family."""

from collections.abc import Mapping

from burrow.core.scene import Message, say
from burrow.games.hugo import minutes
from burrow.games.hugo.events import Finished, GoldWon, KnockedOut, Opened, Rolled, Skipped
from burrow.workshop.kit import Seating, Tally, percent

WITH_A_PARENT, CHILDREN = SEATINGS = ("little", "grown"), ("little", "little")


def findings(tallies: Mapping[Seating, Tally]) -> list[Message]:
    family = tallies[WITH_A_PARENT]
    mixed, children = (
        minutes.of_game(it, *(tallies[it].per_game(kind) for kind in (Rolled, Skipped, Opened)))
        for it in SEATINGS
    )
    knockouts = percent(family.of_first(KnockedOut), family.of_first(KnockedOut, Finished))
    return [
        say("box-length", mixed=mixed, children=children),
        say("hugo-box-scores", percent=percent(family.of_first(GoldWon), family.of_first(Rolled))),
        say("hugo-box-mishaps", knockouts=knockouts, witch=family.percent_won_by(None)),
    ]
