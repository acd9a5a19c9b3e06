"""Requests about boxes. Each imports what it needs, so that other requests need not wait."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from burrow.core.errors import SetupError
from burrow.core.markup import Markup
from burrow.core.scene import Item, Message, say
from burrow.core.setup import find_game
from burrow.documents.household import Household
from burrow.household import boxes, erasures
from burrow.household.boxes import KeptBox
from burrow.household.choices import choices
from burrow.table.playback import Size
from burrow.workshop.shapes import Chapter, Edit, Version

Findings = tuple[float, Sequence[Message]]


class Form(TypedDict):
    kept: KeptBox  # a new one is stored with its first edit
    name: str  # the box's is tidied, but not under the typist's fingers
    chapters: Sequence[Chapter]
    past: Sequence[Version]  # to hand back with the next edit
    objection: tuple[str, Message] | None  # the key of a field, and what it could not take
    note: Message | None


class BoxRequests:
    _trial: tuple[object, Iterator[Findings]] | None = None

    def open_box(self, household: Household, id: str, game: str, name: str) -> Form | None:
        """Without an id, a new one of that game and name. None if the box has been erased."""
        from burrow.exchange.boxes import kept, new_box

        household.require()
        if not id:
            return _form(new_box(household, find_game(game), name, None))
        box = boxes.find(household, id)
        return box and _form(kept(find_game(box["game"]), id, box["name"], dict(box["box"])))

    def edit_box(
        self, household: Household, kept: KeptBox, past: Sequence[Version], edit: Edit
    ) -> Form:
        from burrow.exchange import boxes as exchange
        from burrow.workshop import drafts, versions

        household.require()
        game, before = find_game(kept["game"]), Version(kept["name"], kept["box"])
        *past, now = versions.after(game, before, [Version(*each) for each in past], edit)
        if edit["verb"] == "copy" or boxes.has_changed(household, kept):
            note = say("box-copied") if edit["verb"] == "copy" else say("box-other-tab")
            form = _form(exchange.new_box(household, game, now.name, dict(now.box)), past, note)
        elif erasures.is_erased(household, "box", kept["id"]):
            raise SetupError("that box has been erased", "no-box")
        else:
            form = _form(exchange.kept(game, kept["id"], now.name, dict(now.box)), past)
            form["name"] = now.name
        boxes.keep(household, form["kept"])
        if edit["verb"] == "set" and (why := drafts.objection(game, dict(before.box), edit)):
            form["objection"] = edit["key"], why
        return form

    def preview_box(self, kept: KeptBox, chapter: str, size: Size) -> list[list[Item]]:
        from burrow.workshop import preview

        return preview.table(find_game(kept["game"]), dict(kept["box"]), chapter, size)

    def try_box(self, household: Household, kept: KeptBox) -> Findings:
        """Plays on for a moment. Ask again until the share that is done is 1."""
        from burrow.workshop.simulation import trial

        if not kept["playable"]:
            return 1, [say("box-mend-first")]
        game, box, chosen = kept["game"], dict(kept["box"]), choices(household, kept["game"])
        if not self._trial or self._trial[0] != (game, box, chosen):
            find_game(game).packing.read(box)
            self._trial = (game, box, chosen), trial(find_game(game), box, chosen)
        return next(self._trial[1])

    def send_box(self, kept: KeptBox) -> tuple[str, str, str]:
        """The file's name, its text, and the link."""
        from burrow.exchange.boxes import file_and_link, file_name

        return file_name(kept), *file_and_link(kept)

    def erase_box(self, household: Household, id: str) -> None:
        household.store.require()
        erasures.erase(household, [erasures.subject("box", id)])

    def replace_box(self, household: Household, old: str, new: str) -> None:
        """The new one takes the name of the old, which is erased."""
        if (ours := boxes.find(household, old)) and (theirs := boxes.find(household, new)):
            self.erase_box(household, old)
            boxes.keep(household, theirs | {"name": ours["name"]})

    def print_box(self, household: Household, game: str, id: str) -> list[Markup] | None:
        """Without an id, the standard box. None if the box has been erased."""
        from burrow.workshop import printout

        if not (kept := boxes.find(household, id)) and id:
            household.require()
            return None
        game, box, name = (kept["game"], kept["box"], kept["name"]) if kept else (game, {}, None)
        return printout.pages(find_game(game), dict(box), name, choices(household, game))


def _form(box: KeptBox, past: Sequence[Version] = (), note: Message | None = None) -> Form:
    from burrow.workshop import drafts

    chapters = drafts.chapters(find_game(box["game"]), dict(box["box"]))
    return Form(kept=box, name=box["name"], chapters=chapters, past=past, objection=None, note=note)
