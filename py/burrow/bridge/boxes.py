"""Requests about boxes. Each imports what it needs, so that other requests need not wait."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from burrow.core.markup import Markup
from burrow.core.scene import Item, Message, say
from burrow.core.setup import find_game
from burrow.family.device import Documents, KeptBox
from burrow.family.home import Home
from burrow.family.settings import choices
from burrow.table.frames import Size
from burrow.workshop.shapes import Chapter, Edit, Version

Findings = tuple[float, Sequence[Message]]


class Form(TypedDict):
    kept: KeptBox  # to store, unless the editor has only been opened
    name: str  # the box's is tidied, but not under the typist's fingers
    chapters: Sequence[Chapter]
    past: Sequence[Version]  # to hand back with the next edit
    objection: tuple[str, Message] | None  # the key of a field, and what it could not take
    note: Message | None


class BoxRequests:
    _trial: tuple[object, Iterator[Findings]] | None = None

    def open_box(self, id: str, game: str, name: str, here: Sequence[KeptBox]) -> Form | None:
        """Without an id, a new one of that game and name. None if the box has been deleted."""
        from burrow.exchange import boxes

        if not id:
            return _form(boxes.new_box(find_game(game), name, None, here))
        return next((_form(boxes.checked(box)) for box in here if box["id"] == id), None)

    def edit_box(
        self, kept: KeptBox, past: Sequence[Version], edit: Edit, here: Sequence[KeptBox]
    ) -> Form:
        from burrow.exchange import boxes
        from burrow.workshop import drafts, versions

        game, before = find_game(kept["game"]), Version(kept["name"], kept["box"])
        *past, now = versions.after(game, before, [Version(*each) for each in past], edit)
        if edit["verb"] == "copy" or boxes.has_changed(kept, here):
            note = say("box-copied") if edit["verb"] == "copy" else say("box-other-tab")
            form = _form(boxes.new_box(game, now.name, dict(now.box), here), past, note)
        else:
            form = _form(boxes.kept(game, kept["id"], now.name, dict(now.box)), past)
            form["name"] = now.name
        if edit["verb"] == "set" and (why := drafts.objection(game, dict(before.box), edit)):
            form["objection"] = edit["key"], why
        return form

    def preview_box(self, kept: KeptBox, chapter: str, size: Size) -> list[list[Item]]:
        from burrow.workshop import preview

        return preview.table(find_game(kept["game"]), dict(kept["box"]), chapter, size)

    def try_box(self, kept: KeptBox, home: Documents) -> Findings:
        """Plays on for a moment. Ask again until the share that is done is 1."""
        from burrow.workshop.simulation import trial

        if not kept["playable"]:
            return 1, [say("box-mend-first")]
        game, box, chosen = kept["game"], dict(kept["box"]), choices(Home(home), kept["game"])
        if not self._trial or self._trial[0] != (game, box, chosen):
            find_game(game).packing.read(box)
            self._trial = (game, box, chosen), trial(find_game(game), box, chosen)
        return next(self._trial[1])

    def send_box(self, kept: KeptBox) -> tuple[str, str, str]:
        """The file's name, its text, and the link."""
        from burrow.exchange import boxes

        return boxes.file_name(kept), *boxes.file_and_link(kept)

    def print_box(self, game: str, kept: KeptBox | None, home: Documents) -> list[Markup]:
        from burrow.workshop import printout

        game, box, name = (kept["game"], kept["box"], kept["name"]) if kept else (game, {}, None)
        return printout.pages(find_game(game), dict(box), name, choices(Home(home), game))


def _form(box: KeptBox, past: Sequence[Version] = (), note: Message | None = None) -> Form:
    from burrow.workshop import drafts

    chapters = drafts.chapters(find_game(box["game"]), dict(box["box"]))
    return Form(kept=box, name=box["name"], chapters=chapters, past=past, objection=None, note=note)
