"""A computer whose memory is fitted to whoever it plays with. docs/opponents.md has the scale."""

from functools import partial

from burrow.core.chance import fraction
from burrow.core.game import Strategy
from burrow.games.dachs.bots import forest, forgetful
from burrow.games.dachs.bots.memory import Memory, pick
from burrow.games.dachs.rules import GO
from burrow.games.dachs.view import View

STRONGEST = 2000
CAREFUL = 20  # below this strength it does not always think about which token it can win
_CARELESSNESS = 5  # keeps this stream of chance apart from those of memory.py and family.py


def strategy(level: str, strength: int) -> Strategy:
    """The level gives the character alone, since the strength already allows for it."""
    return partial(_choose, min(strength, STRONGEST))


def memory(strength: int) -> Memory:
    """A sighting lasts for a tenth of the strength on average. The levels lie on the same curve."""
    tiles = strength / 10
    return Memory(shortest=tiles / 3, longest=5 * tiles / 3 - 1, muddle=1 / (1.4 + 0.32 * tiles))


def _choose(strength: int, view: View, seed: int) -> str:
    # Having no memory is not enough to lose to a child who has none and likes big numbers.
    careless = (
        view.phase == "move" and CAREFUL * fraction(seed, _CARELESSNESS, view.turn) > strength
    )
    if careless and not forest.pass_wins(view) and (tokens := forest.tokens_in_reach(view)):
        return GO[pick(tokens, view, seed)]
    return forgetful.choose(memory(strength), view, seed)
