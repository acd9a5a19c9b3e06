"""The versions of a box in the editor, so that each edit can be taken back."""

from collections.abc import Sequence

from burrow.core.game import Game
from burrow.workshop import drafts
from burrow.workshop.shapes import Edit, Version

MOST_TAKEN_BACK = 50


def after(game: Game, now: Version, past: Sequence[Version], edit: Edit) -> list[Version]:
    """The versions of a box, the present one last. A name typed letter by letter is one edit."""
    if edit["verb"] == "undo":
        return [*past] or [now]
    if edit["verb"] in ("copy", "keep"):
        return [*past, now]
    box = dict(now.box)
    if edit["verb"] == "name":
        new, is_typing = Version(edit["key"], box), bool(past) and past[-1].box == box
    else:
        new, is_typing = Version(now.name, drafts.edited(game, box, edit)), False
    return [*past, new] if is_typing or new == now else [*past, now, new][-MOST_TAKEN_BACK - 1 :]
