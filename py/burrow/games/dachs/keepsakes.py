"""What a game of Hallo Dachs! leaves in a player's burrow."""

from collections import Counter
from collections.abc import Mapping, Sequence

from burrow.core.game import Keepsake
from burrow.games.dachs.components import FOODS
from burrow.games.dachs.flips import Flip, Steps, flips_of

FEATS = {"acorn": 6, "crystal": 8}  # foods remembered in a row, which a quick game has room for
EASY_GUESS = 1 / 3  # a food that is found more often than this with no memory proves nothing

KEEPSAKES = tuple(
    Keepsake(name, f"dachs/keepsake-{name}", rare=name in FEATS)
    for name in (*FOODS, "lantern", "blanket", *FEATS)
)


def finds(steps: Steps, seat: int, hinted: frozenset[int]) -> Mapping[str, int]:
    if not steps or steps[-1].after.phase != "over":
        return {}
    flips = flips_of(steps, seat, hinted)
    earned = [*(flip.food for flip in flips if flip.found), "lantern"]
    if steps[-1].after.settings.together:
        earned.append("blanket")
    in_a_row = _most_remembered_in_a_row(flips)
    earned += [feat for feat, foods in FEATS.items() if in_a_row >= foods]
    return dict(Counter(earned))


def _most_remembered_in_a_row(flips: Sequence[Flip]) -> int:
    """A hint or a forgotten food ends a run. A guess neither ends it nor adds to it."""
    most = run = 0
    for flip in flips:
        if flip.hinted or (flip.could_know and not flip.found):
            run = 0
        elif flip.found and flip.shown_since is not None and flip.by_guessing <= EASY_GUESS:
            run += 1
            most = max(most, run)
    return most
