"""The computer players."""

from burrow.core.game import Strategy

BOTS: dict[str, Strategy] = {}
