"""Requests about the table. Those named `open_…` lay the one that the others are about."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core import pawns
from burrow.core.scene import COLOURS, Item, Message, Point
from burrow.core.setup import find_game
from burrow.core.timeline import Script
from burrow.documents.store import Writes
from burrow.household.games import writes_for
from burrow.play.history import Guide, History
from burrow.play.save import Save, read_save
from burrow.play.seats import Name, SeatFields, names
from burrow.table.base_table import BaseTable
from burrow.table.frames import Frame, Outline, Size, Trophy
from burrow.table.game_table import GameTable
from burrow.table.lesson_table import LessonTable
from burrow.table.menu import EXPORT, MenuEntry, game_menu
from burrow.table.replay_table import ReplayTable


class Sitter(TypedDict):
    """A seat, as the page shows it round the board."""

    portrait: str
    colour: str  # for CSS
    edge: int | None  # at which a person here sits if the screen lies flat


class Laid(TypedDict):
    frame: Frame
    seats: list[SeatFields]
    sitters: list[Sitter]
    names: list[Name]
    hints: bool  # whether the game offers any
    menu: list[MenuEntry]  # besides what every table has


class Played(TypedDict):
    frame: Frame  # with only the items that differ from the last frame's
    order: list[str]  # the ids of all its items
    writes: Writes | None


class TableRequests:
    _table: BaseTable
    _game: GameTable  # the one that `open_game` laid
    _save_id: str
    _sent: dict[str, Item]  # the items that the page has
    # By action and tapped item, the table and the items with which each would leave the page.
    _rehearsed: dict[tuple[str, str], tuple[BaseTable, dict[str, Item]]]

    def open_game(self, save: Save, size: Size, flat: bool = False) -> Laid:
        self._game, self._save_id = GameTable(read_save(save), size), save["id"]
        self._game.lie_flat(flat)
        laid = self._open(self._game, self._game.edges)
        session = self._game.session
        return laid | {"hints": session.offers_hints, "menu": game_menu(session)}

    def open_replay(self, save: Save, size: Size, position: int, secrets: bool) -> Laid:
        table = ReplayTable(History(read_save(save).match), size, position, secrets)
        return self._open(table) | {"menu": [EXPORT]}

    def open_lesson(self, game: str, size: Size, position: int, quick: bool = False) -> Laid:
        return self._open(LessonTable(find_game(game), size, position, quick))

    def show_ending(self, trophies: Sequence[Trophy]) -> Played:
        """In place of the frame that said "over"."""
        from burrow.table.ending_table import EndingTable  # a first game need not wait for it

        self._table = EndingTable(self._table, trophies)
        return self._played(self._table.open())

    def advance(self) -> Played:
        return self._played(self._table.advance())

    def play(self, action: str | None, tapped: str | None) -> Played:
        return self._played(self._table.play(action, tapped))

    def rehearse(self, action: str, tapped: str) -> Played:
        """What `play` would answer. Nothing is played until `confirm`."""
        twin = self._table.fork()
        frame = twin.play(action, tapped)
        items = self._leave_out_sent(frame)
        self._rehearsed[action, tapped] = twin, items
        return Played(frame=frame, order=list(items), writes=self._writes_at(twin))

    def confirm(self, action: str, tapped: str) -> None:
        """Plays a move that has been rehearsed since the last frame and the last change."""
        twin, self._sent = self._rehearsed[action, tapped]
        self._table.adopt(twin)
        self._rehearsed = {}

    def undo(self) -> Played:
        return self._played(self._table.undo())

    def hint(self) -> Played:
        return self._played(self._table.hint())

    def refuse(self, tapped: str) -> Played:
        return self._played(self._table.refuse(tapped))

    def resize(self, size: Size, flat: bool = False) -> Played:
        self._table.lie_flat(flat)
        return self._played(self._table.resize(size))

    def seek(self, position: int, secrets: bool) -> Played:
        return self._played(self._table.seek(position, secrets))

    def saw_outcome(self) -> Writes | None:
        self._table.saw_outcome()
        return self._writes()

    def outline(self) -> Outline:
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

    def _open(self, table: BaseTable, edges: Sequence[int] = ()) -> Laid:
        self._table, self._sent, self._rehearsed = table, {}, {}
        seats, stage = table.history.seats, table.stage
        sitters = [
            Sitter(
                portrait=pawns.portrait(stage, seat),
                colour=COLOURS[colour],
                edge=edges[seat] if edges and seat in stage.viewers else None,
            )
            for seat, colour in enumerate(stage.colours)
        ]
        fields = [seat.fields() for seat in seats]
        return Laid(
            frame=table.open(),
            seats=fields,
            sitters=sitters,
            names=names(seats),
            hints=False,
            menu=[],
        )

    def _played(self, frame: Frame) -> Played:
        self._sent, self._rehearsed = self._leave_out_sent(frame), {}
        return Played(frame=frame, order=list(self._sent), writes=self._writes())

    def _leave_out_sent(self, frame: Frame) -> dict[str, Item]:
        """Gives all of the frame's items, and leaves in it those that the page lacks."""
        items = {item["id"]: item for item in frame["items"]}
        frame["items"] = [item for name, item in items.items() if self._sent.get(name) != item]
        return items

    def _writes(self) -> Writes | None:
        return self._writes_at(self._table)

    def _writes_at(self, table: BaseTable) -> Writes | None:
        session = table.unsaved()
        return writes_for(session, self._save_id) if session else None
