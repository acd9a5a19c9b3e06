"""A small line chart. Each line ends in its player's pawn, so colour is not the only sign."""

from collections.abc import Sequence

from burrow.core.markup import Markup, block
from burrow.core.scene import COLOURS, Point
from burrow.play.seats import Seat, portrait

DASHES = (None, "7 5", "1 5", "10 5 1 5")


def chart(lines: Sequence[tuple[Seat, Sequence[Point]]]) -> Markup:
    """The points go from 0 to 1, to the right and upwards."""
    strokes, pawns = [], []
    for (seat, points), dashes in zip(lines, DASHES, strict=False):
        path = " ".join(f"{100 * x:.2f},{100 - 100 * y:.2f}" for x, y in points)
        pen = {"points": path, "stroke": COLOURS[seat.colour], "stroke-dasharray": dashes}
        strokes.append(Markup("polyline", pen))
        place = "left: {:.0%}; bottom: {:.0%}".format(*points[-1])
        looks = {"class": "plot-pawn", "alt": "", "style": place}
        pawns.append(Markup("img", looks, picture=portrait(seat._replace(hat=""))))
    frame = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria-hidden": "true"}
    return block("div", "plot", Markup("svg", frame, strokes), *pawns)
