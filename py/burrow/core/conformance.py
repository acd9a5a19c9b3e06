"""What the conformance suite must be told about a game, since no protocol says it.

A game's `conformance` module exports it as `PARTICULARS`. Neither is in the wheel.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from burrow.core.box import BoxData
from burrow.core.match import Match
from burrow.core.rules import AnyStep, State


class Particulars(NamedTuple, Generic[State]):
    # Asserts that nothing is lost or made up, given a state, the steps to it and the box.
    check: Callable[[State, Sequence[AnyStep], BoxData], None]
    # Whether an action, given the match after it, showed nobody anything new.
    harmless: Callable[[str, Match], bool]
    # For a game with secrets: a state in which all that a seat never saw is different.
    unseen: Callable[[State, int, Random], State] | None = None
    # And one in which all is different that lies face down for these viewers, during an event.
    hidden: Callable[[State, Any, Sequence[int], Random], State] | None = None
    # For a game with a box: legal ones at the limits, by name, and any legal one.
    extreme_boxes: Mapping[str, BoxData] = {}
    random_box: Callable[[Random], BoxData] | None = None
