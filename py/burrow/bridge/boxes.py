"""Requests about boxes. Each imports what it needs, so that no start of Python pays for them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from burrow.core.scene import Item, Message
from burrow.core.setup import find_game
from burrow.family.device import KeptBox
from burrow.table.frames import Size
from burrow.workshop.shapes import Chapter, Edit, Printout

Findings = tuple[float, Sequence[Message]]


class Form(TypedDict):
    kept: KeptBox
    chapters: Sequence[Chapter]


class BoxRequests:
    _trial: tuple[object, Iterator[Findings]] | None = None

    def new_box(self, game: str, name: str, like: KeptBox | None, here: Sequence[KeptBox]) -> Form:
        from burrow.exchange import boxes

        draft = like and dict(like["box"])
        return self.edit_box(boxes.new_box(find_game(game), name, draft, here), None)

    def edit_box(self, kept: KeptBox, edit: Edit | None) -> Form:
        from burrow.exchange import boxes
        from burrow.workshop import drafts, kit

        game = find_game(kept["game"])
        box = boxes.kept(game, kept["id"], kept["name"], dict(kept["box"]))
        if edit:
            box = boxes.kept(
                game, box["id"], box["name"], drafts.edited(game, dict(box["box"]), edit)
            )
        return Form(kept=box, chapters=kit.kit_of(game).chapters(dict(box["box"])))

    def preview_box(self, kept: KeptBox, chapter: str, size: Size) -> list[list[Item]]:
        from burrow.workshop import preview

        return preview.table(find_game(kept["game"]), dict(kept["box"]), chapter, size)

    def try_box(self, game: str, box: Mapping[str, object]) -> Findings:
        """Plays on for a moment. Ask again until the share that is done is 1."""
        from burrow.workshop.simulation import trial

        if not self._trial or self._trial[0] != (game, box):
            find_game(game).packing.read(box)
            self._trial = (game, box), trial(find_game(game), dict(box))
        return next(self._trial[1])

    def send_box(self, kept: KeptBox) -> tuple[str, str]:
        from burrow.exchange import boxes

        return boxes.file_and_link(kept)

    def print_box(self, game: str, box: Mapping[str, object]) -> Printout:
        from burrow.workshop import preview

        return preview.printout(find_game(game), dict(box))
