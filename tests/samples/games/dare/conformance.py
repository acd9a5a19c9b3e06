"""What tests/conformance must know about this game."""

from collections.abc import Sequence

from burrow.core.box import BoxData
from burrow.core.conformance import Particulars
from burrow.core.match import Match
from burrow.core.rules import AnyStep

from .rules import State


def check(state: State, steps: Sequence[AnyStep], box: BoxData) -> None:
    """Every point was once in the pot."""
    assert sum(state.scores) == sum(step.before.pot for step in steps if step.move == "hold")


def harmless(action: str, match: Match) -> bool:
    """Holding shows nobody anything new, so it can be taken back."""
    return action == "hold"


PARTICULARS = Particulars(check, harmless)
