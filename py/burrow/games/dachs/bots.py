"""The computer players."""

from functools import partial

from burrow.core.chance import fraction
from burrow.core.game import Strategy
from burrow.games.dachs.rules import FLIP, GO
from burrow.games.dachs.view import View


def hunt(span: int, view: View, seed: int) -> str:
    """Go for the lowest token in reach, and remember the last `span` tiles shown."""
    actions = view.actions
    if view.phase == "move":
        actions = (min(actions[:-1], key=lambda go: view.numbers[GO.index(go)] or 9),)
    elif view.phase == "flip":
        known = {
            FLIP[place]: seen.tile
            for place, seen in enumerate(view.sightings)
            if seen and view.clock - seen.clock <= span
        }
        right = tuple(flip for flip in actions if known.get(flip) == view.food)
        actions = right or tuple(flip for flip in actions if flip not in known) or actions
    return actions[int(fraction(seed, view.turn, view.clock) * len(actions))]


BOTS: dict[str, Strategy] = {
    "easy": partial(hunt, 2),
    "medium": partial(hunt, 8),
    "hard": partial(hunt, 20),
    "expert": partial(hunt, 1000),
}
