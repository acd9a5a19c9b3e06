"""Things that any game's table may use, so that all games look like one family."""

from burrow.core import pawns
from burrow.core.chance import fraction
from burrow.core.scene import (
    COLOURS,
    CREAM,
    INK,
    WHOLE,
    Item,
    Part,
    Point,
    Rect,
    Stage,
    picture,
)

SAND = "#ecd29a"
SAND_EDGE = "#c9a566"


def ornament(name: str, box: Rect, picture_name: str) -> Item:
    return Item(id=name, box=box, parts=[picture(picture_name)])


def player_card(stage: Stage, seat: int, box: Rect, in_turn: bool) -> tuple[list[Part], Rect]:
    """A card with a player's pawn and name, and the room that is left on it for the game."""
    colour = stage.colours[seat]
    portrait, rest = box.inset(0.07 * box.h).cut_left(min(0.3 * box.w, 0.75 * box.h))
    name, room = rest.part(0.03, 0, 0.94, 1).cut_top(min(0.36 * rest.h, 0.25 * rest.w))
    # The card in turn differs in more than colour: a thick frame, and a larger pawn.
    card = Part(shape="rect", radius=0.24, fill=CREAM if in_turn else "#ecdcb6", shadow=True)
    card |= Part(stroke=COLOURS[colour], width=0.075) if in_turn else Part()
    figure = portrait.fit(pawns.ASPECT).scaled(1.12 if in_turn else 0.84)
    parts = [
        card,
        picture(pawns.portrait(stage, seat), figure.within(box)),
        Part(name=seat, box=name.within(box), fill=INK),
    ]
    return parts, room


def wooden_board(name: str, box: Rect, planks: int) -> Item:
    corner = 16 / min(box.w, box.h)
    line = 1.5 / min(box.w, box.h)
    parts = [
        Part(shape="rect", radius=corner, fill="#8a5630", shadow=True),
        Part(shape="rect", radius=corner, fill="#c98f54", box=Rect(0, 0, 1, 1 - 4 / box.h)),
    ]
    for index, plank in enumerate(WHOLE.grid(1, planks)):
        if index:
            seam = [(0.0, plank.y), (1.0, plank.y)]
            parts.append(Part(shape="line", points=seam, stroke="#a9713c", width=line))
        for grain in range(3):
            x, y = 0.03 + 0.6 * fraction(1, index, grain), 0.22 + 0.26 * grain
            wave = [plank.at(x + 0.11 * n, y + 0.05 * (n % 2)) for n in range(4)]
            parts.append(Part(shape="line", points=wave, stroke="#bd8248", width=line))
    return Item(id=name, box=box, parts=parts)


def meadow(box: Rect) -> Item:
    """Grass with patches of sun and shade."""
    parts = [Part(shape="rect", fill="#7fb24f")]
    size = min(box.w, box.h)
    for index, cell in enumerate(box.grid(7, 7)):
        centre = cell.at(fraction(2, index, 0), fraction(2, index, 1))
        radius = size * (0.05 + 0.08 * fraction(2, index, 2))
        outline = fractions_of(box, wobbly_ring(centre, radius, index, 0.5))
        fill = "#95c45e" if index % 2 else "#6aa245"
        parts.append(Part(shape="blob", points=outline, fill=fill, opacity=0.5))
    return Item(id="meadow", box=box, parts=parts)


_OCTAGON = (
    (1, 0), (0.71, 0.71), (0, 1), (-0.71, 0.71), (-1, 0), (-0.71, -0.71), (0, -1), (0.71, -0.71),
)  # fmt: skip


def wobbly_ring(centre: Point, radius: float, seed: int, wobble: float) -> list[Point]:
    reaches = (radius * (1 + wobble * (fraction(3, seed, n) - 0.5)) for n in range(len(_OCTAGON)))
    return [
        (centre[0] + x * reach, centre[1] + y * reach)
        for (x, y), reach in zip(_OCTAGON, reaches, strict=True)
    ]


def fractions_of(box: Rect, points: list[Point]) -> list[Point]:
    return [(round((x - box.x) / box.w, 4), round((y - box.y) / box.h, 4)) for x, y in points]
