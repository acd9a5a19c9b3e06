"""Turns a sheet into the elements of an SVG picture, as the page's renderer would paint it."""

from collections.abc import Iterable, Sequence

from burrow.core.markup import Markup
from burrow.core.scene import WHOLE, Item, Part, Point, Rect
from burrow.workshop.shapes import Sheet

Attributes = dict[str, str | float | None]
_BASELINE = 0.36  # of a numeral's height, below its middle


def elements(sheet: Sheet) -> list[Markup]:
    window = _place(sheet["window"]) | {"viewBox": _numbers(sheet["window"]), "aria-hidden": "true"}
    return [
        _lines("flaps", sheet["flaps"]),
        Markup("svg", window, [_item(item) for item in sheet["items"]]),
        _lines("cuts", sheet["cuts"]),
        _lines("folds", sheet["folds"]),
    ]


def _lines(kind: str, lines: Sequence[Sequence[Point]]) -> Markup:
    path = "".join("M" + "L".join(map(_numbers, points)) for points in lines)
    return Markup("path", {"class": kind, "d": path})


def _item(item: Item) -> Markup:
    attributes: Attributes = {"data-part": item["id"], "transform": _turn(item, item["box"])}
    return Markup("g", attributes, [_part(part, item["box"]) for part in item["parts"]])


def _part(part: Part, frame: Rect) -> Markup:
    box, unit = frame.part(*part.get("box", WHOLE)), min(frame.w, frame.h)
    (x, y), shape = box.centre, part.get("shape")
    if "picture" in part:
        return Markup("image", _place(box) | {"transform": _turn(part, box)}, (), part["picture"])
    if not shape:
        type_: Attributes = {"font-size": box.h, "fill": part.get("fill")}
        return Markup("text", type_ | {"x": x, "y": y + _BASELINE * box.h}, [part["text"]])
    paint: Attributes = {
        "fill": part.get("fill", "none"),
        "stroke": part.get("stroke"),
        "stroke-width": part.get("width", 0) * unit,
        "opacity": part.get("opacity"),
    }
    if shape == "rect":
        return Markup("rect", paint | _place(box) | {"rx": part.get("radius", 0) * unit})
    if shape == "ellipse":
        return Markup("ellipse", paint | {"cx": x, "cy": y, "rx": box.w / 2, "ry": box.h / 2})
    points = [complex(*frame.at(*point)) for point in part["points"]]
    return Markup("path", paint | {"d": _curve(points, closed=shape == "blob")})


def _curve(points: list[complex], *, closed: bool) -> str:
    """A Catmull-Rom spline, which passes through every point."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    path = "M" + _numbers((points[0].real, points[0].imag))
    for at in range(len(padded) - 3):
        before, start, end, after = padded[at : at + 4]
        stops = (start + (end - before) / 6, end - (after - start) / 6, end)
        path += "C" + _numbers(number for stop in stops for number in (stop.real, stop.imag))
    return path


def _place(box: Rect) -> Attributes:
    return {"x": box.x, "y": box.y, "width": box.w, "height": box.h}


def _turn(thing: Item | Part, box: Rect) -> str | None:
    return f"rotate({_numbers((thing['angle'], *box.centre))})" if thing.get("angle") else None


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, 2):g}" for number in numbers)
