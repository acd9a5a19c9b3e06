"""A frame: all that the page needs to show one scene, and to ask for what follows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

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


class Frame(TypedDict):
    items: Sequence[Item]  # the still picture in which the timeline ends
    timeline: Script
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


def is_tappable(item: Item) -> bool:
    return "action" in item or "refusal" in item


def target(item: Item, marked: bool) -> Target:
    box, drag = item["box"], item.get("drag")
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
