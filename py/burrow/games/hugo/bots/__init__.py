"""The computer players, the model family, and the strengths between the levels."""

from functools import partial

from burrow.core.bots import choose_at_random
from burrow.core.chance import fraction
from burrow.core.game import LEVELS, Strategy
from burrow.games.hugo.bots import expert, rules_of_thumb
from burrow.games.hugo.view import View

BOTS: dict[str, Strategy] = {
    "easy": rules_of_thumb.EASY.choose,
    "medium": rules_of_thumb.MEDIUM.choose,
    "hard": rules_of_thumb.HARD.choose,
    "expert": expert.choose,
    # A model of a family, for tuning quick games.
    "little": rules_of_thumb.LITTLE.choose,
    "big": rules_of_thumb.BIG.choose,
    "grown": rules_of_thumb.HARD.choose,
}

# Saved games hold strengths, so these numbers must keep their meaning.
WEAKEST = 1  # plays at random
STEPS_TO_A_LEVEL = 4
STRENGTHS = {level: WEAKEST + STEPS_TO_A_LEVEL * rank for rank, level in enumerate(LEVELS, 1)}
STRENGTHS |= {"little": 5, "big": 12, "grown": 13}  # of the computers that are their equals
STRONGEST = STRENGTHS[LEVELS[-1]]
_RISING: tuple[Strategy, ...] = (choose_at_random, *(BOTS[level] for level in LEVELS))


def fitted(level: str, strength: int) -> Strategy:
    """The level only names the character. The strength alone says how well it plays."""
    return partial(_between_levels, min(strength, STRONGEST))


def _between_levels(strength: int, view: View, seed: int) -> str:
    """Plays some whole turns like the level below, and the others like the level above."""
    below, steps = divmod(strength - WEAKEST, STEPS_TO_A_LEVEL)
    better = fraction(seed, -1, view.turn) < steps / STEPS_TO_A_LEVEL
    return _RISING[below + better](view, seed)
