"""Where the three things ahead stand, and Hugo who looks at them, in the picture's coordinates.

A track winds, and its steps may lie closer together than a finger is wide. So the things stand on
a straight way that leads off from Hugo, each further one smaller and higher up.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from burrow.core.scene import Point, Rect, around
from burrow.games.hugo.components import DISTANCES
from burrow.games.hugo.scene import trails
from burrow.games.hugo.scene.trails import PICTURE, Footing

# For a way that leads to the right: how far across each thing is, how far above Hugo's feet its
# foot is, and its size.
_PLACES = ((250, 4, 134), (394, 46, 112), (524, 84, 94))
_HUGO_ACROSS = 116
_GROUNDS = (215, 255, 295, 340)  # on which his feet may be
_HIDDEN = 400  # a hidden marker is as bad as this much distance


class Lookout(NamedTuple):
    things: tuple[Rect, ...]  # the nearest first
    hugo: Footing


@lru_cache(maxsize=128)
def lookout(track: str, step: int, steps: int) -> Lookout:
    """Of all such ways, the one that follows the track best and leaves the marker in view."""
    here, *ahead = (trails.point(track, (step + by) / steps) for by in (0, *DISTANCES))

    def drawback(way: Lookout) -> float:
        off = sum(map(math.dist, (foot_of(thing) for thing in way.things), ahead))
        hides = any(thing.contains(here) for thing in way.things)
        return 2 * math.dist(way.hugo.foot, here) + off + _HIDDEN * hides

    return min((_way(*choice) for choice in product((1, -1), _GROUNDS)), key=drawback)


def foot_of(thing: Rect) -> Point:
    return thing.at(0.5, 1)


def _way(facing: int, ground: float) -> Lookout:
    def across(x: float) -> float:
        return x if facing > 0 else PICTURE.w - x

    things = (around((across(x), ground - up - size / 2), size) for x, up, size in _PLACES)
    return Lookout(tuple(things), Footing((across(_HUGO_ACROSS), ground), facing))
