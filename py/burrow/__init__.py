"""Hallo Dachs! and Hugo as a library. The names exported here are the whole public API."""

from typing import TYPE_CHECKING

from burrow.core.bots import Bot, new_bot
from burrow.core.errors import BurrowError, IllegalMove, RecordError, SetupError
from burrow.core.match import Match, Result, loads, new_match
from burrow.core.suggest import suggest

if TYPE_CHECKING:
    from burrow.core.journey import StopGame

__all__ = [
    "Bot",
    "BurrowError",
    "IllegalMove",
    "Match",
    "RecordError",
    "Result",
    "SetupError",
    "journey",
    "loads",
    "new_bot",
    "new_match",
    "suggest",
]


def journey(game: str, seed: int | None = None) -> "list[StopGame]":
    """A game's stops in order. The seed picks forests and foods, and seeds the bots."""
    from burrow.core.journey import stop_games

    return stop_games(game, seed)
