"""A box of Hallo Dachs! as JSON data, and the limits that docs/dachs.md gives for it."""

from itertools import combinations
from math import dist
from typing import Any

from burrow.core.box import (
    BoxData,
    Packing,
    bad_box,
    check_count,
    listed,
    named,
    whole_number,
    wrong_form,
)
from burrow.games.dachs.components import (
    FOODS,
    RUBBISH,
    STANDARD,
    Components,
    Path,
    Point,
    Token,
    assemble,
    distances,
    neighbours_along,
)

TILES_OF_A_FACE = dict.fromkeys(FOODS, range(5)) | {RUBBISH: range(9)}
TILES_IN_ALL = range(4, 33)
FEWEST_FOODS = 2
TOKENS = {str(it): it for it in (Token(n, p) for n in range(1, 6) for p in range(1, 10))}
FEWEST_STARTS = 4  # 1-tokens: one for each pawn
CLEARINGS = range(6, 37)
LEAST_GAP = 0.16

_ROUNDING = 1e-9  # 0.36 - 0.2 falls just short of 0.16


def _pack(box: Components) -> BoxData:
    return {
        "tiles": {face: count for face, count in box.tiles.items() if count},
        "tokens": [str(token) for token in box.tokens],
        "clearings": [list(point) for point in box.clearings],
        "paths": [list(path) for path in box.paths],
    }


def _unpack(data: BoxData) -> Components:
    tiles = read_tiles(data["tiles"])
    clearings = read_clearings(data["clearings"])
    paths = read_paths(data["paths"], len(clearings))
    tokens = read_tokens(data["tokens"], len(clearings), sum(tiles.get(food, 0) for food in FOODS))
    box = assemble(tiles, tokens, clearings, paths)
    # The order of the tokens and paths makes no difference to a game.
    in_order = box._replace(tokens=tuple(sorted(tokens)), paths=STANDARD.paths)
    return STANDARD if in_order == STANDARD else box


def read_tiles(value: object) -> dict[str, int]:
    tiles = {
        face: whole_number(f"tiles.{face}", count, TILES_OF_A_FACE[face])
        for face, count in named("tiles", value, TILES_OF_A_FACE).items()
    }
    if sum(1 for food in FOODS if tiles.get(food)) < FEWEST_FOODS:
        advice = f"use at least {FEWEST_FOODS} different foods"
        raise bad_box("box-foods", "tiles", value, advice, least=FEWEST_FOODS)
    check_count("tiles", value, sum(tiles.values()), TILES_IN_ALL)
    return tiles


def read_tokens(value: object, clearings: int, food_tiles: int) -> list[Token]:
    entries = listed("tokens", value, '["1:2", "2:3", …]')
    if len(entries) != clearings:
        advice = f"use one for each of the {clearings} clearings, not {len(entries)}"
        raise bad_box(
            "box-tokens", "tokens", value, advice, count=len(entries), clearings=clearings
        )
    tokens = [_token(entry, food_tiles) for entry in entries]
    if sum(token.number == 1 for token in tokens) < FEWEST_STARTS:
        advice = f"use at least {FEWEST_STARTS} 1-tokens, for the pawns to start on"
        raise bad_box("box-starts", "tokens", value, advice, least=FEWEST_STARTS)
    return tokens


def _token(entry: object, food_tiles: int) -> Token:
    token = TOKENS.get(entry) if isinstance(entry, str) else None
    if not token:
        form = "number:points, with a number from 1 to 5 and points from 1 to 9"
        raise wrong_form("tokens", entry, form, '"1:1" … "5:9"')
    if token.number > food_tiles:
        advice = f"with {food_tiles} food tiles, use numbers up to {food_tiles}"
        raise bad_box("box-token-number", "tokens", entry, advice, most=food_tiles)
    return token


def read_clearings(value: object) -> list[Point]:
    entries = listed("clearings", value, "[[0.2, 0.8], …]")
    check_count("clearings", value, len(entries), CLEARINGS)
    points = [_point(entry) for entry in entries]
    for (one, here), (other, there) in combinations(enumerate(points), 2):
        if dist(here, there) < LEAST_GAP - _ROUNDING:
            advice = f"put clearings {one} and {other} at least {LEAST_GAP} apart"
            pair = [list(here), list(there)]
            raise bad_box("box-too-close", "clearings", pair, advice, one=one, other=other)
    return points


def _point(entry: Any) -> Point:
    match entry:
        case [across, down] if all(type(n) in (int, float) and 0 <= n <= 1 for n in (across, down)):
            return float(across), float(down)
    raise wrong_form("clearings", entry, "two numbers from 0 to 1, across and down", "[0.2, 0.8]")


def read_paths(value: object, clearings: int) -> list[Path]:
    paths: dict[frozenset[int], Path] = {}
    for entry in listed("paths", value, "[[0, 1], …]"):
        path = _path(entry, clearings)
        if frozenset(path) in paths:
            raise bad_box("box-path-twice", "paths", entry, "give each path once, not twice")
        paths[frozenset(path)] = path
    reached = distances(neighbours_along(list(paths.values()), clearings), 0)
    for clearing in range(clearings):
        if clearing not in reached:
            advice = f"all must be connected, so add a way from clearing 0 to clearing {clearing}"
            raise bad_box("box-cut-off", "paths", value, advice, clearing=clearing)
    return list(paths.values())


def _path(entry: Any, clearings: int) -> Path:
    match entry:
        case [one, other] if one != other and all(
            type(end) is int and 0 <= end < clearings for end in (one, other)
        ):
            return one, other
    form = f"two different clearings from 0 to {clearings - 1}"
    raise wrong_form("paths", entry, form, f"[0, {clearings - 1}]")


PACKING = Packing(STANDARD, _unpack, _pack, inseparable=("clearings", "paths"))
