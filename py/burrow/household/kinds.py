"""Every kind of document that a household has, and everything that a finished game changes.

Each is imported only when it is asked for, so that a first game waits for none of them.
"""

from collections.abc import Callable
from typing import Any

from burrow.family.home import Home, Kind
from burrow.family.results import KeptResult


def personal() -> list[Kind[Any]]:
    """Those of which each person has one, under their id."""
    from burrow.family import belongings, difficulty
    from burrow.journeys import progress

    return [difficulty.SKILL, belongings.KIND, progress.JOURNEYS]


def shared() -> list[Kind[Any]]:
    """The others that go into a backup."""
    from burrow.family import settings
    from burrow.live import documents

    return [settings.CHOICES, *documents.BACKED_UP]


def counters() -> list[Callable[[Home, KeptResult, int], None]]:
    """Each is called once for each seat of a game that has just been played here."""
    from burrow.family import belongings, difficulty
    from burrow.journeys import progress

    return [difficulty.count, belongings.count, progress.count]
