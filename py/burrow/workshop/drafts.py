"""Edits a draft. What may be done to it follows from the fields that describe it."""

import json
from collections.abc import Sequence
from itertools import product
from math import dist
from typing import Any

from burrow.core.box import BoxData
from burrow.core.game import Game
from burrow.core.scene import Message, say
from burrow.workshop.kit import kit_of
from burrow.workshop.shapes import Chapter, Edit, Graph, Listing, Quantity, Shortcut

_SPOTS = [(across / 25, down / 25) for across, down in product(range(26), repeat=2)]


def standard(game: Game) -> BoxData:
    return game.packing.pack(game.packing.standard)


def edited(game: Game, before: BoxData, edit: Edit) -> BoxData:
    """An edit of something that has gone in the meantime changes nothing."""
    kit, draft = kit_of(game), json.loads(json.dumps(before))
    field = next(field for field in _fields(game, draft) if field["key"] == edit["key"])
    verb, numbers = edit["verb"], edit["numbers"]
    if field["kind"] == "shortcut":
        draft |= kit.shortcuts[field["key"]](draft)
    elif verb in ("set", "step"):
        wanted = round(numbers[0]) + (field["count"] if verb == "step" else 0)
        _resize(draft, field, max(field["least"], min(field["most"], wanted)))
    elif numbers[0] >= field["count"] or (verb == "remove" and field["count"] == field["least"]):
        return before
    elif field["kind"] == "list":
        _edit_entry(_at(draft, field["key"]), field, verb, *map(int, numbers))
    elif field["kind"] == "graph":
        _edit_point(draft, field, verb, int(numbers[0]), numbers[1:])
    return {**draft, **kit.settle(draft)}


def objection(game: Game, before: BoxData, edit: Edit) -> Message | None:
    """Why a number that was typed is not the one that the box gets."""
    field = next(field for field in _fields(game, before) if field["key"] == edit["key"])
    if field["kind"] == "shortcut":
        return None
    least, most = field["least"], field["most"]
    fits = edit["numbers"][0] in range(least, most + 1)
    return None if fits else say("box-out-of-range", least=least, most=most)


def chapters(game: Game, draft: BoxData) -> Sequence[Chapter]:
    """As the editor shows them."""
    found = kit_of(game).chapters(draft)
    for field in (field for chapter in found for field in chapter["fields"]):
        if field["kind"] == "graph":
            field["places"] = [_place(field, at) for at in range(len(field["points"]))]
    return found


def is_draft(game: Game, data: Any) -> bool:
    """Whether the editor can show it."""
    whole = standard(game)
    try:
        return (
            data.keys() == whole.keys()
            and all(_is_sound(data, field) for field in _fields(game, whole))
            and bool(kit_of(game).chapters(data))
        )
    except (AttributeError, LookupError, TypeError, ValueError):
        return False


def _fields(game: Game, draft: BoxData) -> list[Quantity | Listing | Graph | Shortcut]:
    return [field for chapter in kit_of(game).chapters(draft) for field in chapter["fields"]]


def _place(field: Graph, at: int) -> Message:
    across, down = (round(100 * share) for share in field["points"][at])
    others = sorted(sum(ends) - at for ends in field["paths"] if at in ends)
    return say(
        "box-point", across=across, down=down, list=", ".join(map(str, others)) or "\N{EN DASH}"
    )


def _at(draft: BoxData, key: str) -> Any:
    outer, _, inner = key.partition(".")
    return draft[outer].get(inner, 0) if inner else draft[outer]


def _is_sound(draft: BoxData, field: Quantity | Listing | Graph | Shortcut) -> bool:
    if field["kind"] == "shortcut":
        return True
    value, allowed = _at(draft, field["key"]), range(field["least"], field["most"] + 1)
    if field["kind"] == "count":
        return type(value) is int and value in allowed
    if not isinstance(value, list) or len(value) not in allowed:
        return False
    if field["kind"] == "list":
        columns = ([value for value, _ in values] for _, values in field["columns"])
        return set(value) <= set(map(field["separator"].join, product(*columns)))
    return all(0 <= across <= 1 and 0 <= down <= 1 for across, down in value) and all(
        type(end) is int and 0 <= end < len(value)
        for one, other in draft[field["pathsKey"]]
        for end in (one, other)
    )


def _resize(draft: BoxData, field: Quantity | Listing | Graph, count: int) -> None:
    value = _at(draft, field["key"])
    if field["kind"] == "count":
        outer, _, inner = field["key"].partition(".")
        draft[outer] = draft[outer] | {inner: count} if inner else count
    elif field["kind"] == "list":
        value[:] = (value + value[-1:] * count)[:count]
    else:
        while len(value) > count:
            _edit_point(draft, field, "remove", len(value) - 1, ())
        while len(value) < count:
            _add_point(value, draft[field["pathsKey"]])


def _edit_entry(entries: list[str], field: Listing, verb: str, at: int, *choice: int) -> None:
    if verb == "remove":
        del entries[at]
        return
    (column, option), values = choice, entries[at].split(field["separator"])
    values[column] = field["columns"][column][1][option][0]
    entries[at] = field["separator"].join(values)


def _edit_point(draft: BoxData, field: Graph, verb: str, at: int, rest: Sequence[float]) -> None:
    points, paths = draft[field["key"]], draft[field["pathsKey"]]
    if verb == "remove":
        del points[at]
        paths[:] = [[end - (end > at) for end in path] for path in paths if at not in path]
    elif verb == "join":
        ends = sorted((at, int(rest[0])))
        others = [path for path in paths if sorted(path) != ends]
        is_new = others == paths and ends[0] < ends[1] < len(points)
        paths[:] = [*paths, ends] if is_new else others
    else:
        origin = points[at] if verb == "nudge" else (0, 0)
        points[at] = [round(min(1, max(0, a + b)), 2) for a, b in zip(origin, rest, strict=True)]


def _add_point(points: list[list[float]], paths: list[list[int]]) -> None:
    """Where there is most room, with a path to the nearest."""
    spot = max(_SPOTS, key=lambda spot: min(dist(spot, point) for point in points))
    paths.append([min(range(len(points)), key=lambda at: dist(spot, points[at])), len(points)])
    points.append(list(spot))
