"""The marks on what can be tapped, as further items of the scene."""

from collections.abc import Sequence

from burrow.core import motions
from burrow.core.scene import WHOLE, Item, Part, Rect, around, picture
from burrow.core.timeline import Timeline
from burrow.table.playback import covered

POINTER = "mark:pointer"
HAND = "mark:hand"
HAND_COUNT = 2  # from this idle moment on, which comes after seven seconds, the hand helps


def marked(
    items: Sequence[Item],
    offered: Sequence[Item],
    strong: bool,
    board: Rect,
    edge: int = 0,
    helped: Item | None = None,
) -> tuple[list[Item], list[Item]]:
    """The items, with each of those offered over its ring; and the marks alone.

    The hand points at the only move there is, or else at the item that is `helped`.
    """
    strong = strong or len(offered) == 1
    rings = {item["id"]: _ring(item, strong) for item in offered}
    scene = []
    for item in items:
        scene += [rings[item["id"]], item] if item["id"] in rings else [item]
    single = strong and len({item.get("action") for item in offered}) == 1
    pointed = offered[0] if single else helped
    hand = [pointer(pointed, board, edge)] if pointed else []
    return scene + hand, [*rings.values(), *hand]


def pick(offered: Sequence[Item], turn: int) -> Item | None:
    """Gives an example of the kind of move that is due. It goes round them all, turn by turn."""
    examples = [item for item in offered if item.get("inviting")] or offered
    return examples[turn % len(examples)] if examples else None


def beckon(timeline: Timeline, offered: Sequence[Item]) -> None:
    """What can be tapped asks for it, in a wave."""
    for index, item in enumerate(offered):
        at = 500 * index / max(len(offered), 5)
        for name in (item["id"], _ring_id(item)):
            if name in timeline.after:
                motions.squash(timeline, name, at, 520, -0.1 if item["box"].w < 150 else -0.03)
    show_how(timeline)


def show_how(timeline: Timeline) -> None:
    """The hand, if it is there, taps twice. What can be flicked, it flicks twice."""
    if POINTER not in timeline.after:
        return
    flick = timeline.after[timeline.after[POINTER]["points"]].get("flick")
    if flick is None:
        taps = enumerate((0, -0.3, 0, -0.3, 0))
        timeline.key(HAND, "up", *((190 * index, up) for index, up in taps))
        return
    reach = 0.9 if flick < 180 else -0.9
    strokes = (0, 0), (200, 0), (400, reach), (800, 0), (1000, 0), (1200, reach), (1600, 0)
    timeline.key(HAND, "right" if flick % 180 else "up", *strokes)


def shake(timeline: Timeline, item: str) -> None:
    """Has an item refuse a tap."""
    motions.wiggle(timeline, item)
    timeline.sound("refuse")


def _ring_id(item: Item) -> str:
    return f"mark:{item['id']}"


def _ring(item: Item, strong: bool) -> Item:
    box, is_round = covered(item), item.get("round")
    unit = min(box.w, box.h)
    reach = min(max(0.1 * unit, 4.5) if is_round else max(0.018 * unit, 1), 8) + 2.5 * strong
    glow = Part(shape="ellipse") if is_round else Part(shape="rect", radius=min(0.24, 26 / unit))
    # An item with nothing of its own to draw would leave a glow lying on what it stands for.
    if is_round or item["parts"] or "children" in item:
        glow["fill"] = "#fffbe6"
    if strong or is_round or "fill" not in glow:
        glow |= Part(stroke="#c2380f" if strong else "#e2661a", width=round(2.4 / unit, 3))
    return Item(id=_ring_id(item), box=box.inset(-reach), parts=[glow])


def pointer(item: Item, board: Rect, edge: int = 0) -> Item:
    """A hand that comes from the edge at which the player sits."""
    box = covered(item)
    size = min(max(0.45 * min(box.w, box.h), 54), 80)
    across, down = (box.h, box.w) if edge % 180 else (box.w, box.h)
    way = complex(0.16 * across + 0.1 * size, 0.14 * down + 0.44 * size) * 1j ** (edge // 90)
    place = around((box.centre[0] + way.real, box.centre[1] + way.imag), size).kept_in(board)
    hand = Item(id=HAND, box=WHOLE, parts=[picture("shell/hand")])
    return Item(id=POINTER, box=place, parts=[], children=[hand], angle=edge, points=item["id"])
