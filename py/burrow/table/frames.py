"""A frame: one shot of a game's table, with what the page needs to know about what follows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from burrow.core.scene import Message, Point, Rect
from burrow.core.timeline import Line
from burrow.documents.store import Writes
from burrow.play.session import Turn
from burrow.table.playback import Shot

LOOK_MS = 2800  # with the normal setting


class Trophy(TypedDict):
    """Something that a game has brought into a child's burrow, for the ending to show."""

    seat: int
    picture: str
    name: Message


class Outline(TypedDict):
    """A replay from end to end."""

    stops: list[int]  # the positions at which the replay can stop
    turns: list[int]  # by stop, the number of its turn
    scores: Sequence[int]  # at the end
    lines: list[list[Point]]  # by seat, the scores turn by turn: from 0 to 1, across and up


class Frame(Shot):
    leadIn: int  # so many milliseconds give nothing away, and may be shown while the move is saved
    line: Line  # as it stands when the timeline ends
    next: Turn | Literal["scene"]
    position: int
    cards: Sequence[Rect | None] | None  # by seat, the player's card; given with each backdrop
    canUndo: bool
    canHint: bool
    routine: str | None  # an action that may be played without a tap
    unasked: bool  # that action is played at once, whatever the settings say
    marker: Writes | None  # to be stored once the frame's outcome has been seen


def duration(frame: Frame) -> float:
    """How long a frame is on show at the normal pace, in milliseconds."""
    timeline = frame["timeline"]
    looks = (cue["at"] + cue.get("looks", 0) * LOOK_MS for cue in timeline["cues"])
    return max([timeline["length"], *looks])


def trophy_id(seat: int) -> str:
    return f"earned-{seat}"
