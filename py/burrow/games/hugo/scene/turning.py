"""Turns a scene to face a player at another edge of a screen that lies flat.

The scene is laid out and directed upright, as that player sees it, and turned as the last step.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from burrow.core.scene import WHOLE, Item, Point, Rect
from burrow.core.timeline import Key, Prop, Script, Timeline, Track

_COS_AND_SIN = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Turn(NamedTuple):
    screen: Rect
    degrees: int  # clockwise, in quarter turns

    @property
    def upright(self) -> Rect:
        """The screen as that player sees it."""
        return Rect(0, 0, self.screen.h, self.screen.w) if self.degrees % 180 else self.screen

    @property
    def back(self) -> "Turn":
        return Turn(self.upright, -self.degrees)

    def point(self, point: Point) -> Point:
        (x, y), (to_x, to_y) = self.upright.centre, self.screen.centre
        across, down = self._shift(point[0] - x, point[1] - y)
        return to_x + across, to_y + down

    def box(self, box: Rect, pivot: Point = WHOLE.centre) -> Rect:
        """Where an item must lie, which is then turned about its pivot."""
        x, y = self.point(box.at(*pivot))
        return Rect(round(x - pivot[0] * box.w, 2), round(y - pivot[1] * box.h, 2), box.w, box.h)

    def items(self, items: Iterable[Item]) -> list[Item]:
        return [self._item(item) for item in items] if self.degrees else list(items)

    @contextmanager
    def directing(self, timeline: Timeline) -> Iterator[Timeline]:
        """Gives an upright timeline to write on, which is then turned into the real one."""
        if not self.degrees:
            yield timeline
            return
        before, after = (self.back.items(of.values()) for of in (timeline.before, timeline.after))
        upright = Timeline(before, after, timeline.tapped)
        yield upright
        timeline.adopt(self._script(upright.script(), upright.after), upright.told)

    def _shift(self, across: float, down: float) -> Point:
        cos, sin = _COS_AND_SIN[self.degrees % 360]
        return cos * across - sin * down, sin * across + cos * down

    def _item(self, item: Item) -> Item:
        box = self.box(item["box"], item.get("pivot", WHOLE.centre))
        return {**item, "box": box, "angle": item.get("angle", 0) + self.degrees}

    def _script(self, script: Script, still: dict[str, Item]) -> Script:
        """Limbs go along with their figures, so only the tracks of whole items change."""
        whole = still | {prop.item["id"]: prop.item for prop in script["props"]}
        tracks = [
            self._track(track, whole[track.item]) if track.item in whole else track
            for track in script["tracks"]
        ]
        props = [Prop(self._item(item), below) for item, below in script["props"]]
        return {**script, "tracks": tracks, "props": props}

    def _track(self, track: Track, item: Item) -> Track:
        channel, factor, offset = track.channel, 1.0, 0
        if channel == "angle":
            offset = self.degrees
        elif channel in ("right", "up"):  # they are in the item's own widths and heights
            _, _, width, height = item["box"]
            across, down = self._shift(*((width, 0) if channel == "right" else (0, -height)))
            channel, factor = ("right", across / width) if across else ("up", -down / height)
        pivot = item.get("pivot", WHOLE.centre)
        keys: list[Key] = [
            (
                at,
                self.box(to, pivot) if isinstance(to, Rect) else round(factor * to + offset, 3),
                how,
            )
            for at, to, how in track.keys
        ]
        return Track(track.item, channel, keys)
