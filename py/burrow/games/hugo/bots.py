"""The computer players."""

from burrow.core.bots import choose_at_random
from burrow.core.game import LEVELS, Strategy

BOTS: dict[str, Strategy] = dict.fromkeys(LEVELS, choose_at_random)
