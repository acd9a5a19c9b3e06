"""Requests about the table. Those named `open_…` lay the one that the others are about."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core.scene import Item, Message, Point
from burrow.core.setup import find_game
from burrow.core.timeline import Script
from burrow.family.device import Change, keep
from burrow.play.history import Guide, History
from burrow.play.save import Save, read_save
from burrow.play.seats import Name, SeatFields, names
from burrow.table.base_table import BaseTable
from burrow.table.frames import Frame, Size
from burrow.table.game_table import GameTable
from burrow.table.lesson_table import LessonTable
from burrow.table.replay_table import Outline, ReplayTable


class Laid(TypedDict):
    frame: Frame
    seats: list[SeatFields]
    names: list[Name]
    hints: bool  # whether the game offers any


class Played(TypedDict):
    frame: Frame  # with only the items that differ from the last frame's
    order: list[str]  # the ids of all its items
    change: Change | None


class TableRequests:
    _table: BaseTable
    _sent: dict[str, Item]
    _save_id: str
    _saved: object  # the session's version that the store has

    def open_game(self, save: Save, size: Size) -> Laid:
        session = read_save(save)
        self._save_id, self._saved = save["id"], session.version
        return self._open(GameTable(session, size)) | {"hints": session.offers_hints}

    def open_replay(self, save: Save, size: Size, position: int, secrets: bool) -> Laid:
        return self._open(ReplayTable(History(read_save(save).match), size, position, secrets))

    def open_lesson(self, game: str, size: Size, position: int) -> Laid:
        return self._open(LessonTable(find_game(game), size, position))

    def advance(self) -> Played:
        return self._played(self._table.advance())

    def play(self, action: str | None, tapped: str | None) -> Played:
        assert isinstance(self._table, GameTable | LessonTable)
        return self._played(self._table.play(action, tapped))

    def undo(self) -> Played:
        assert isinstance(self._table, GameTable)
        return self._played(self._table.undo())

    def hint(self) -> Played:
        assert isinstance(self._table, GameTable)
        return self._played(self._table.hint())

    def refuse(self, tapped: str) -> Played:
        return self._played(self._table.refuse(tapped))

    def resize(self, size: Size) -> Played:
        return self._played(self._table.resize(size))

    def seek(self, position: int, secrets: bool) -> Played:
        assert isinstance(self._table, ReplayTable)
        return self._played(self._table.seek(position, secrets))

    def saw_outcome(self) -> Change | None:
        if isinstance(self._table, GameTable):
            self._table.saw_outcome()
        return self._change()

    def outline(self) -> Outline:
        assert isinstance(self._table, ReplayTable)
        return self._table.outline()

    def fidget(self) -> Script:
        return self._table.fidget()

    def poke(self, point: Point) -> Script:
        return self._table.poke(point)

    def poster(self) -> list[Item]:
        return self._table.poster()

    def reading(self) -> list[Sequence[Message]]:
        return self._table.reading()

    def rules(self) -> Guide:
        return self._table.history.guide()

    def _open(self, table: BaseTable) -> Laid:
        self._table, self._sent, seats = table, {}, table.history.seats
        fields = [seat.fields() for seat in seats]
        return Laid(frame=table.open(), seats=fields, names=names(seats), hints=False)

    def _played(self, frame: Frame) -> Played:
        known, self._sent = self._sent, {item["id"]: item for item in frame["items"]}
        frame["items"] = [item for item in frame["items"] if known.get(item["id"]) != item]
        return Played(frame=frame, order=list(self._sent), change=self._change())

    def _change(self) -> Change | None:
        if not isinstance(self._table, GameTable) or self._table.session.version == self._saved:
            return None
        self._saved = self._table.session.version
        return keep(self._table.session, self._save_id)
