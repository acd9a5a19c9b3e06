"""A frame: all that the page needs to show one scene, and to ask for what follows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from burrow.core.markup import Markup
from burrow.core.scene import TARGET, Backdrop, Item, Message, Rect, around
from burrow.core.timeline import Line, Script
from burrow.play.session import Turn

Size = tuple[int, int]

LOOK_MS = 2800  # with the normal setting


class Target(TypedDict):
    """A button over an item."""

    id: str
    box: Rect
    label: Sequence[Message]
    action: str | None  # without one it answers a tap, but plays no move
    key: str | None
    round: bool
    marked: bool
    drag: Literal["swipe", "away"] | None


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
    chart: Markup  # of the scores, turn by turn


class Frame(TypedDict):
    items: Sequence[Item]  # the still picture in which the timeline ends
    timeline: Script
    leadIn: int  # so much of it gives nothing away, and may be shown while the move is being saved
    line: Line  # as it stands by then
    next: Turn | Literal["scene"]
    position: int
    targets: Sequence[Target]
    backdrop: Backdrop | None  # given when the table is laid, and with each new size
    cards: Sequence[Rect | None] | None  # given along with it: by seat, the player's card
    canUndo: bool
    canHint: bool
    routine: str | None  # an action that may be played without a tap


def duration(frame: Frame) -> float:
    """How long it is on show at the normal pace, in milliseconds."""
    timeline = frame["timeline"]
    looks = (cue["at"] + cue.get("looks", 0) * LOOK_MS for cue in timeline["cues"])
    return max([timeline["length"], *looks])


def trophy_id(seat: int) -> str:
    return f"earned-{seat}"


def is_tappable(item: Item) -> bool:
    return "action" in item or "refusal" in item


def covered(item: Item) -> Rect:
    """Where an item lies once it has been turned to face an edge. A slight tilt is ignored."""
    box, quarters = item["box"], round(item.get("angle", 0) / 90) % 4
    if not quarters:
        return box
    (x, y), (pivot_x, pivot_y) = box.centre, box.at(*item.get("pivot", (0.5, 0.5)))
    centre = complex(pivot_x, pivot_y) + complex(x - pivot_x, y - pivot_y) * 1j**quarters
    return around((centre.real, centre.imag), *((box.h, box.w) if quarters % 2 else box[2:]))


def target(item: Item, marked: bool) -> Target:
    box, drag = covered(item), item.get("drag")
    return Target(
        id=item["id"],
        box=around(box.centre, max(box.w, TARGET), max(box.h, TARGET)),
        label=item["label"],
        action=item.get("action"),
        key=item.get("key"),
        round=item.get("round", False),
        marked=marked,
        drag=None if drag == "onto" else drag,
    )
