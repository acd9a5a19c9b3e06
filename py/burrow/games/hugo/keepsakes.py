"""What a game of Hugo leaves in a player's burrow."""

from collections import Counter
from collections.abc import Mapping, Sequence

from burrow.core.game import Keepsake
from burrow.core.rules import Step
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.events import Event, Finished, Hit, Opened
from burrow.games.hugo.state import State

KEEPSAKES = tuple(
    Keepsake(name, f"hugo/keepsake-{name}", rare=name == "medal")
    for name in (*TRACKS, "key", "hat", "medal")
)


def finds(
    steps: Sequence[Step[State, Event]], seat: int, hinted: frozenset[int]
) -> Mapping[str, int]:
    if not steps or steps[-1].after.phase != "over":
        return {}
    own = [event for step in steps for event in step.events if event.seat == seat]
    earned = [event.track for event in own if isinstance(event, Finished)]
    earned += ["hat" if it.door == "fail" else "key" for it in own if isinstance(it, Opened)]
    if not any(isinstance(event, Hit) for event in own):
        earned.append("medal")
    return dict(Counter(earned))
