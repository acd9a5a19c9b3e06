"""The tiles on their board."""

from functools import lru_cache

from burrow.core.scene import Item, Part, Rect, Stage, picture, say
from burrow.games.dachs.events import Event, Found, MetRubbish, Missed, Previewed
from burrow.games.dachs.scene.captions import row_and_column
from burrow.games.dachs.scene.layout import Layout
from burrow.games.dachs.state import State

ON_TILE = Rect(0.15, 0.11, 0.7, 0.7)
_CORNER = Rect(0.7, -0.04, 0.34, 0.34)
_FACE = Part(picture="dachs/tile-face")


def tiles(state: State, event: Event | None, stage: Stage, plan: Layout) -> list[Item]:
    """Only the food on a tile turns to face the hunter."""
    wrong = event.place if isinstance(event, Missed | MetRubbish) else None
    items = []
    for place, box in enumerate(plan.tiles):
        tile, face_up = state.tiles[place], place in state.face_up
        shown = tile if face_up or stage.secrets else None
        verdict = None if isinstance(event, Previewed) or not face_up else "yes"
        if place == wrong:
            verdict = "no"
        row, column = row_and_column(state, place).values()
        edge = stage.facing(state.seat) if shown else 0
        items.append(_tile(place, row, column, box, bool(tile), shown, face_up, verdict, edge))
    if isinstance(event, Found | Missed | MetRubbish):
        items.append(items.pop(event.place))
    return items


def is_face_up(tile: Item) -> bool:
    return _FACE in tile["parts"]


@lru_cache(maxsize=128)
def _tile(
    place: int,
    row: int,
    column: int,
    box: Rect,
    in_game: bool,
    shown: str | None,
    face_up: bool,
    verdict: str | None,
    edge: int,
) -> Item:
    label = [say("dachs-label-place", row=row, column=column)]
    if not in_game:
        label.append(say("dachs-label-gap"))
        return Item(id=f"gap-{place}", box=box, parts=[Part(picture="dachs/tile-gap")], label=label)
    parts = [_FACE if face_up else Part(picture="dachs/tile-back")]
    if not face_up:
        label.append(say("dachs-label-face-down"))
    if shown:
        if not face_up:
            parts.append(Part(shape="ellipse", box=ON_TILE.scaled(1.15), fill="#fff", opacity=0.75))
        parts.append(picture(f"dachs/{shown}", ON_TILE) | Part(angle=edge))
        label.append(say("dachs-label-tile", food=shown))
    if verdict:
        parts.append(picture(f"dachs/{verdict}", _CORNER) | Part(angle=edge))
    return Item(id=f"tile-{place}", box=box, parts=parts, label=label)
