"""Places on the screen, measured from a landscape or from where Hugo stands."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import Point, Rect
from burrow.games.hugo.scene.trails import PICTURE, Footing


class Spot(NamedTuple):
    """Where Hugo's feet are. Lengths from here are in his own heights."""

    x: float
    y: float
    height: float
    facing: int = 1

    def moved(self, ahead: float, up: float = 0) -> "Spot":
        x, y = self.x + ahead * self.facing * self.height, self.y - up * self.height
        return Spot(x, y, self.height, self.facing)

    def turned(self, facing: int) -> "Spot":
        return self._replace(facing=facing)

    def box(self, ahead: float, up: float, size: float, aspect: float = 1) -> Rect:
        """With its centre there, and `size` high."""
        x, y, height, _ = self.moved(ahead, up)
        across, down = size * height * aspect, size * height
        return Rect(round(x - across / 2, 1), round(y - down / 2, 1), round(across), round(down))


def tidy(box: Rect) -> Rect:
    """Short numbers are written to JSON much faster."""
    return Rect(round(box.x, 1), round(box.y, 1), round(box.w, 1), round(box.h, 1))


def point_in(landscape: Rect, point: Point) -> Point:
    return landscape.at(point[0] / PICTURE.w, point[1] / PICTURE.h)


@lru_cache(maxsize=64)
def box_in(landscape: Rect, box: Rect) -> Rect:
    return tidy(landscape.part(*box.within(PICTURE)))


def spot_in(landscape: Rect, footing: Footing, height: float) -> Spot:
    return Spot(*point_in(landscape, footing.foot), height, footing.facing)
