"""Shows one part of a scene somewhere else, larger or smaller."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from burrow.core.scene import Item, Rect
from burrow.core.timeline import Prop, Script, Span, Track


class Camera(NamedTuple):
    view: Rect  # of the scene
    frame: Rect  # where that is shown

    def box(self, box: Rect) -> Rect:
        return self.frame.part(*box.within(self.view))

    def items(self, items: Iterable[Item]) -> list[Item]:
        """Those whose centre is in view. Their children go along, since their boxes are shares."""
        seen = (item for item in items if self.view.contains(item["box"].centre))
        return [{**item, "box": self.box(item["box"])} for item in seen]

    def script(self, script: Script, items: Collection[str], delay: int) -> Script:
        """The same acting, begun later. `items` are the ids of the scene's outermost items."""
        props = [
            Prop(seen, prop.below) for prop in script["props"] for seen in self.items([prop.item])
        ]
        outermost = {*items, *(prop.item["id"] for prop in props)}

        def track(item: str, old: Track) -> Track:
            keys = [
                (at + delay, self.box(to) if isinstance(to, Rect) and item in outermost else to, by)
                for at, to, by in old.keys
            ]
            return old._replace(keys=keys)

        return Script(
            length=script["length"] + delay,
            props=props,
            tracks=[track(old.item, old) for old in script["tracks"]],
            spans=[
                Span(item, start and start + delay, end + delay, parts)
                for item, start, end, parts in script["spans"]
            ],
            cues=[{**cue, "at": cue["at"] + delay} for cue in script["cues"]],
        )
