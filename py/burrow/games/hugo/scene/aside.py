"""In a brisk game Hugo stays with the people, and a computer's turn passes aside, in one frame."""

from burrow.core.scene import Stage
from burrow.games.hugo.events import Entered, Event, KnockedOut, Laid, Opened
from burrow.games.hugo.state import State

_OFF_THE_TRACKS = ("doors", "start", "deal", "over")
_DONE = ("freed", "failed")


def host(state: State, seat: int, stage: Stage) -> int | None:
    """Gives the person with whom Hugo stays in this seat's turn, or None if he runs for it."""
    if not (stage.brisk and stage.computers[seat]) or state.phase in _OFF_THE_TRACKS:
        return None
    playing = tuple(it for it in stage.viewers if state.players[it].status not in _DONE)
    return stage._replace(viewers=playing).last_viewer(seat)


def skips(state: State, event: Event | None, stage: Stage) -> bool:
    """Of a turn that passes aside, only what it brings is shown."""
    if stage.brisk and isinstance(event, Entered):
        return True
    is_aside = host(state, event.seat if event else state.seat, stage) is not None
    return is_aside and not isinstance(event, Laid | KnockedOut | Opened)
