"""Paints the forest floor: paths, clearings, and what grows in the room that they leave."""

import math
from functools import lru_cache
from itertools import cycle, product, repeat
from typing import NamedTuple

from burrow.core import furniture
from burrow.core.chance import fraction
from burrow.core.furniture import fractions_of, ornament, wobbly_ring
from burrow.core.scene import Item, Part, Point, Rect, around
from burrow.games.dachs.components import Path
from burrow.games.dachs.scene.layout import Forest
from burrow.games.dachs.scene.seasons import USUAL, Season

TREES = ("tree-oak", "tree-pine", "tree-birch", "tree-autumn")
UNDERGROWTH = ("grass", "fern", "grass", "flowers", "leaves")
# By size, in spacings of clearings. There are few sizes, since each is drawn anew.
GROWTH = {
    1.15: ("tree-autumn", "tree-oak", "tree-birch", "tree-pine"),
    0.85: ("tree-birch", "bush", "stump", "tree-autumn", "log", "tree-pine"),
    0.68: ("tree-pine", "bush", "tree-autumn", "stump", "tree-birch", "tree-oak"),
    0.45: ("mushrooms", "flowers", "fern", "stones", "mushrooms", "flowers", "leaves"),
}
MOST_PLANTS = 24


class Plant(NamedTuple):
    kind: str
    box: Rect


def meadow(box: Rect, season: Season) -> Item:
    usual, colours = furniture.meadow(box), dict(zip(USUAL.ground, season.ground, strict=True))
    return {**usual, "parts": [{**part, "fill": colours[part["fill"]]} for part in usual["parts"]]}


def paint(forest: Forest, paths: tuple[Path, ...], season: Season = USUAL) -> list[Item]:
    growing = (*_undergrowth(forest), *plants(forest, paths))
    return [
        *(
            ornament(f"plant-{n}", box, season.picture(kind))
            for n, (kind, box) in enumerate(growing)
        ),
        _ground(forest, paths, season),
    ]


@lru_cache(maxsize=2)
def plants(forest: Forest, paths: tuple[Path, ...]) -> tuple[Plant, ...]:
    """From back to front."""
    return (*_edge(forest), *sorted(_groves(forest, paths), key=lambda plant: plant.box.y))


def _undergrowth(forest: Forest) -> list[Plant]:
    size = 0.055 * min(forest.box.w, forest.box.h)
    # Steps of irrational length scatter evenly, and never in rows.
    spots = (forest.box.at(index * 0.7549 % 1, index * 0.5698 % 1) for index in range(48))
    return [Plant(kind, around(spot, size)) for spot, kind in zip(spots, cycle(UNDERGROWTH))]


def _edge(forest: Forest) -> list[Plant]:
    """A ring of trees, half off the forest, so that it seems to go on."""
    box = forest.box
    size = min(max(forest.spacing, 0.16 * box.h), 0.2 * min(box.w, box.h))
    across, down = round(box.w / size / 0.72), round(box.h / size / 0.72)
    spots = [box.at(n / across, side) for side in (0, 1) for n in range(across + 1)]
    spots += [box.at(side, n / down) for side in (0, 1) for n in range(1, down)]
    lots = sorted((fraction(5, index), spot) for index, spot in enumerate(spots))
    return [
        Plant(TREES[int((97 * lot % 1) ** 1.5 * 4)], around(spot, size * (0.9, 1.2)[index % 2]))
        for index, (lot, spot) in enumerate(lots)
    ]


def _groves(forest: Forest, paths: tuple[Path, ...]) -> list[Plant]:
    """Again and again, the largest thing that fits goes into the widest gap. First the pond."""
    spacing, gaps = forest.spacing, _gaps(forest, paths)
    kinds = {size: cycle(names) for size, names in GROWTH.items()}
    groves: list[Plant] = []
    while gaps and len(groves) < MOST_PLANTS:
        room, spot = max(gaps)
        size = next((size for size in GROWTH if size * spacing < 2.2 * room), None)
        if not size:
            break
        kind = "pond" if not groves and size > 0.8 else next(kinds[size])
        groves.append(Plant(kind, around(spot, size * spacing)))
        left = ((min(r, math.dist(at, spot) - 0.5 * size * spacing), at) for r, at in gaps)
        gaps = [gap for gap in left if gap[0] > 0.27 * spacing]
    return groves


def _gaps(forest: Forest, paths: tuple[Path, ...]) -> list[tuple[float, Point]]:
    """Spots all over the forest, each with how far it is from a path or a clearing."""
    inner, clearings = forest.box.inset(0.13 * min(forest.box.w, forest.box.h)), forest.clearings
    step = 0.3 * forest.spacing
    # Many paths would pass the same places.
    trodden = {
        (round(x / step * 2) * step / 2, round(y / step * 2) * step / 2)
        for start, end in paths
        for x, y in _along(clearings[start], clearings[end], 1.3 * step)
    }
    gaps = []
    across, down = (min(18, round(length / step)) for length in (inner.w, inner.h))
    for column, row in product(range(across), range(down)):
        spot = inner.at((column + 0.5) / across, (row + 0.5) / down)
        room = min(map(math.dist, repeat(spot), clearings)) - step
        if room > 0.75 * step:
            gaps.append((min(room, *map(math.dist, repeat(spot), trodden)), spot))
    return gaps


def _along(start: Point, end: Point, step: float) -> list[Point]:
    line = Rect(*start, end[0] - start[0], end[1] - start[1])
    count = math.ceil(math.dist(start, end) / step)
    return [line.at(n / count, n / count) for n in range(1, count)]


def _ground(forest: Forest, paths: tuple[Path, ...], season: Season) -> Item:
    """Every path and clearing twice: a darker rim first, so that they join without seams."""
    box, spacing = forest.box, forest.spacing
    unit = spacing / min(box.w, box.h)
    lines = [fractions_of(box, _winding(forest, path, n)) for n, path in enumerate(paths)]
    shapes = cycle([wobbly_ring((0, 0), 0.41 * spacing, seed, 0.26) for seed in range(7)])
    rings = [[(x + across, y + down) for across, down in next(shapes)] for x, y in forest.clearings]
    outlines = [fractions_of(box, ring) for ring in rings]
    parts, (sand, edge, stone) = [], season.path
    for colour, rim in ((edge, round(0.05 * unit, 4)), (sand, 0)):
        width = round(0.14 * unit + rim, 4)
        parts += [Part(shape="line", points=line, stroke=colour, width=width) for line in lines]
        parts += [
            Part(shape="blob", points=outline, fill=colour, stroke=colour, width=rim)
            for outline in outlines
        ]
    for index, ((x, y), ring) in enumerate(zip(forest.clearings, rings, strict=True)):
        for pebble, (far_x, far_y) in enumerate(ring[index % 3 :: 3]):
            reach, size = 0.3 + 0.17 * pebble, spacing * (0.07 - 0.015 * pebble)
            spot = around((x + (far_x - x) * reach, y + (far_y - y) * reach), 1.4 * size, size)
            parts.append(Part(shape="ellipse", box=spot.within(box), fill=stone))
    return Item(id="ground", box=box, parts=parts)


def _winding(forest: Forest, path: Path, index: int) -> list[Point]:
    start, end = (complex(*forest.clearings[clearing]) for clearing in path)
    length = abs(end - start) / forest.spacing
    bend = (0.05 + 0.05 * (index * 0.618 % 1)) * (1 if index % 2 else -1) * min(1, 1.5 / length)
    bow = _detour(forest, start, end) / length if length > 1.7 else 0
    way = (0, complex(0.36, bow or bend), complex(0.64, bow or -bend), 1)
    return [(spot.real, spot.imag) for spot in (start + (end - start) * step for step in way)]


def _detour(forest: Forest, start: complex, end: complex) -> float:
    """How many spacings a path must swerve, lest it seem to lead to a clearing that it passes."""
    length = abs(end - start) / forest.spacing
    for clearing in forest.clearings:
        seen = (complex(*clearing) - start) / (end - start)
        aside = seen.imag * length
        if 0.1 < seen.real < 0.9 and abs(aside) < 0.55:
            return aside - math.copysign(0.6, aside)
    return 0
