"""What tables, endings, maps and the burrow all hand to the page's one player of timelines."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict, TypeVar

from burrow.core.scene import TARGET, Backdrop, Caption, Item, Message, Rect, around
from burrow.core.timeline import Cue, Line, Script, Timeline

Size = tuple[int, int]


class Target(TypedDict):
    """A button over an item."""

    id: str
    box: Rect
    label: Sequence[Message]
    action: str | None  # without an action the item answers a tap, but plays no move
    key: str | None
    round: bool
    marked: bool
    drag: Literal["swipe", "away"] | None
    onto: Sequence[str]  # the targets that take it when it is dropped with the finger on them


class Shot(TypedDict):
    """A timeline, the still picture in which it ends, and the buttons over that picture."""

    items: Sequence[Item]  # on its way to the page, only those that the page lacks
    order: Sequence[str]  # the ids of all the items, from back to front
    timeline: Script
    targets: Sequence[Target]
    backdrop: Backdrop | None  # unless the page has painted it already


AnyShot = TypeVar("AnyShot", bound=Shot)


def shot(
    items: Sequence[Item],
    script: Script,
    targets: Sequence[Target] = (),
    backdrop: Backdrop | None = None,
) -> Shot:
    return Shot(
        items=items,
        order=[item["id"] for item in items],
        timeline=script,
        targets=targets,
        backdrop=backdrop,
    )


def narrate(timeline: Timeline, caption: Caption, seat: int | None = None) -> Line:
    """Has a caption shown, announced and spoken once the outcome can be seen. Gives its line."""
    line = Line(message=caption.short or caption.message, picture=caption.picture, seat=seat)
    cue = Cue(at=timeline.told, line=line, announce=[[caption.message], *caption.more])
    if caption.voice:
        cue["voice"] = caption.voice
    timeline.cue(cue)
    return line


def by_id(items: Sequence[Item]) -> dict[str, Item]:
    return {item["id"]: item for item in items}


def without_known(whole: AnyShot, known: Mapping[str, Item]) -> AnyShot:
    """The shot with only the items that differ from those that the page has."""
    short = whole.copy()
    short["items"] = [item for item in whole["items"] if known.get(item["id"]) != item]
    return short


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


def target(item: Item, marked: bool, onto: Sequence[str] = ()) -> Target:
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
        onto=onto,
    )
