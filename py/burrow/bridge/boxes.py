"""Requests about boxes. Each imports what it needs, so that no start of Python pays for them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from burrow.core.scene import Item, Message
from burrow.core.setup import find_game
from burrow.family.device import Documents, KeptBox
from burrow.family.home import Home
from burrow.family.settings import choices
from burrow.table.frames import Size
from burrow.workshop.shapes import Chapter, Edit, Printout, Version

Findings = tuple[float, Sequence[Message]]


class Form(TypedDict):
    kept: KeptBox
    chapters: Sequence[Chapter]
    past: Sequence[Version]  # to hand back with the next edit
    objection: tuple[str, Message] | None  # the key of a field, and what it could not take


class BoxRequests:
    _trial: tuple[object, Iterator[Findings]] | None = None

    def new_box(self, game: str, name: str, like: KeptBox | None, here: Sequence[KeptBox]) -> Form:
        from burrow.exchange import boxes

        draft = like and dict(like["box"])
        return self.edit_box(boxes.new_box(find_game(game), name, draft, here), None, ())

    def edit_box(self, kept: KeptBox, edit: Edit | None, past: Sequence[Version]) -> Form:
        from burrow.exchange import boxes
        from burrow.workshop import drafts, kit, versions

        game = find_game(kept["game"])
        box, objection = boxes.kept(game, kept["id"], kept["name"], dict(kept["box"])), None
        if edit:
            if edit["verb"] == "set" and (why := drafts.objection(game, dict(box["box"]), edit)):
                objection = edit["key"], why
            before = Version(box["name"], box["box"])
            *past, now = versions.after(game, before, [Version(*each) for each in past], edit)
            box = boxes.kept(game, box["id"], now.name, dict(now.box))
        chapters = kit.kit_of(game).chapters(dict(box["box"]))
        return Form(kept=box, chapters=chapters, past=past, objection=objection)

    def preview_box(self, kept: KeptBox, chapter: str, size: Size) -> list[list[Item]]:
        from burrow.workshop import preview

        return preview.table(find_game(kept["game"]), dict(kept["box"]), chapter, size)

    def try_box(self, game: str, box: Mapping[str, object], home: Documents) -> Findings:
        """Plays on for a moment. Ask again until the share that is done is 1."""
        from burrow.workshop.simulation import trial

        chosen = choices(Home(home), game)
        if not self._trial or self._trial[0] != (game, box, chosen):
            find_game(game).packing.read(box)
            self._trial = (game, box, chosen), trial(find_game(game), dict(box), chosen)
        return next(self._trial[1])

    def send_box(self, kept: KeptBox) -> tuple[str, str]:
        from burrow.exchange import boxes

        return boxes.file_and_link(kept)

    def print_box(self, game: str, box: Mapping[str, object], home: Documents) -> Printout:
        from burrow.workshop import preview

        return preview.printout(find_game(game), dict(box), choices(Home(home), game))
