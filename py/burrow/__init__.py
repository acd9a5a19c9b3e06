"""Hallo Dachs! and Hugo as a library. The names exported here are the whole public API."""

from burrow.core.bots import Bot, new_bot
from burrow.core.errors import BurrowError, IllegalMove, RecordError, SetupError
from burrow.core.match import Match, Result, loads, new_match
from burrow.core.suggest import suggest

__all__ = [
    "Bot",
    "BurrowError",
    "IllegalMove",
    "Match",
    "RecordError",
    "Result",
    "SetupError",
    "loads",
    "new_bot",
    "new_match",
    "suggest",
]
