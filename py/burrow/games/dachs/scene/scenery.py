"""Paints the forest floor: paths, clearings, and what grows between them."""

import math

from burrow.core.chance import fraction
from burrow.core.furniture import SAND, SAND_EDGE, fractions_of, ornament, wobbly_ring
from burrow.core.scene import Item, Part, Point, around
from burrow.games.dachs.components import STANDARD
from burrow.games.dachs.scene.layout import Layout

# What grows in each gap between the paths, by the clearings round it.
GROVES = {
    (0, 1, 10, 5): "dachs/tree-birch",
    (1, 2, 6): "dachs/mushrooms",
    (1, 6, 10): "dachs/flowers",
    (2, 6, 7): "dachs/fern",
    (3, 7, 8): "dachs/stones",
    (3, 4, 9, 8): "dachs/tree-autumn",
    (6, 7, 12): "dachs/flowers",
    (7, 8, 12): "dachs/mushrooms",
    (8, 9, 13): "dachs/fern",
    (6, 10, 11): "dachs/fern",
    (6, 11, 12): "dachs/leaves",
    (10, 11, 15): "dachs/mushrooms",
    (5, 10, 15, 14): "dachs/tree-pine",
    (14, 15, 21, 20): "dachs/tree-autumn",
    (11, 15, 21, 22, 16): "dachs/pond",
    (11, 12, 17, 16): "dachs/tree-oak",
    (8, 12, 17, 13): "dachs/bush",
    (13, 17, 18, 19): "dachs/stump",
    (16, 17, 18, 23): "dachs/log",
    (16, 22, 23): "dachs/flowers",
    (18, 19, 24): "dachs/mushrooms",
}
EDGE_TREES = ("dachs/tree-oak", "dachs/tree-pine", "dachs/tree-birch", "dachs/tree-autumn")
UNDERGROWTH = ("dachs/grass", "dachs/fern", "dachs/grass", "dachs/flowers", "dachs/leaves")


def paint(plan: Layout) -> list[Item]:
    return [*_undergrowth(plan), *_edge(plan), *_groves(plan), _ground(plan)]


def _undergrowth(plan: Layout) -> list[Item]:
    return [
        ornament(
            f"undergrowth-{index}",
            around(cell.at(fraction(4, index, 0), fraction(4, index, 1)), 0.3 * plan.spacing),
            UNDERGROWTH[index % len(UNDERGROWTH)],
        )
        for index, cell in enumerate(plan.forest.grid(9, 8))
    ]


def _edge(plan: Layout) -> list[Item]:
    """A ring of trees, half off the forest, so that it seems to go on."""
    forest, step = plan.forest, 0.72 * plan.spacing
    across, down = round(forest.w / step), round(forest.h / step)
    spots = [forest.at(n / across, side) for side in (0, 1) for n in range(across + 1)]
    spots += [forest.at(side, n / down) for side in (0, 1) for n in range(1, down)]
    order = sorted(range(len(spots)), key=lambda index: fraction(5, index))
    return [
        ornament(
            f"edge-{index}",
            around(spots[index], plan.spacing * (0.9 if fraction(6, index) < 0.5 else 1.2)),
            EDGE_TREES[int(fraction(7, index) ** 1.5 * len(EDGE_TREES))],
        )
        for index in order
    ]


def _groves(plan: Layout) -> list[Item]:
    groves = []
    for index, (ring, name) in enumerate(GROVES.items()):
        xs, ys = zip(*(plan.clearings[clearing] for clearing in ring), strict=True)
        centre = (sum(xs) / len(xs), sum(ys) / len(ys))
        room = sum(math.dist(centre, plan.clearings[clearing]) for clearing in ring) / len(ring)
        size = room * (0.56 if len(ring) == 3 else 1.05)
        groves.append(ornament(f"grove-{index}", around(centre, size), name))
    return groves


def _ground(plan: Layout) -> Item:
    """Every path and clearing twice: a darker rim first, so that they join without seams."""
    forest = plan.forest
    unit = plan.spacing / min(forest.w, forest.h)
    paths = [fractions_of(forest, _winding(plan, index)) for index in range(len(STANDARD.paths))]
    clearings = [
        fractions_of(forest, wobbly_ring(centre, 0.385 * plan.spacing, index, 0.3))
        for index, centre in enumerate(plan.clearings)
    ]
    parts = []
    for colour, rim in ((SAND_EDGE, 0.05 * unit), (SAND, 0)):
        width = 0.14 * unit + rim
        parts += [Part(shape="line", points=path, stroke=colour, width=width) for path in paths]
        parts += [
            Part(shape="blob", points=ring, fill=colour, stroke=colour, width=rim)
            for ring in clearings
        ]
    for index, centre in enumerate(plan.clearings):
        for pebble, spot in enumerate(
            wobbly_ring(centre, 0.2 * plan.spacing, 25 + index, 1.4)[::2]
        ):
            size = plan.spacing * (0.035 + 0.04 * fraction(9, index, pebble))
            box = around(spot, 1.4 * size, size).within(forest)
            parts.append(Part(shape="ellipse", box=box, fill=SAND_EDGE, opacity=0.6))
    return Item(id="ground", box=forest, parts=parts)


def _winding(plan: Layout, index: int) -> list[Point]:
    (x0, y0), (x1, y1) = (plan.clearings[clearing] for clearing in STANDARD.paths[index])
    dx, dy = x1 - x0, y1 - y0
    bend = (0.05 + 0.05 * fraction(8, index)) * (1 if index % 2 else -1)
    return [
        (x0 + dx * along - dy * aside, y0 + dy * along + dx * aside)
        for along, aside in ((0, 0), (0.36, bend), (0.64, -bend), (1, 0))
    ]
