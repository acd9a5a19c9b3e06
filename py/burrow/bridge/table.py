"""Requests about the table. Those named `open_…` lay the table that the others are about."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core import pawns
from burrow.core.errors import IllegalMove
from burrow.core.music import TableMusic, at_table
from burrow.core.scene import COLOURS, Item, Message, Point
from burrow.core.setup import find_game
from burrow.documents.ids import new_id
from burrow.documents.store import Writes
from burrow.household import markers
from burrow.play.history import Guide, History
from burrow.play.save import Save, read_save
from burrow.play.seats import Name, SeatFields, names
from burrow.table import game_table
from burrow.table.edges import Places, known_as
from burrow.table.feed import Feed, GameFeed, Run
from burrow.table.frames import Frame, Outline, Trophy
from burrow.table.game_table import GameTable
from burrow.table.lesson_table import LessonTable
from burrow.table.menu import EXPORT, MenuEntry, game_menu
from burrow.table.playback import Shot, Size
from burrow.table.replay_table import ReplayTable
from burrow.table.table import Table


class Sitter(TypedDict):
    """A seat, as the page shows it round the board."""

    portrait: str
    colour: str  # for CSS
    edge: int | None  # at which a person here sits if the screen lies flat
    knownAs: str


class Laid(TypedDict):
    frame: Frame
    seats: list[SeatFields]
    sitters: list[Sitter]
    names: list[Name]
    hints: bool  # whether the game offers any
    isQuick: bool  # it was made for children, and is not the rulebook's
    music: TableMusic
    menu: list[MenuEntry]  # besides what every table has


class TableRequests:
    feed: Feed[Table]  # of the table on screen
    game: GameFeed  # the feed that `open_game` made, which outlasts the game's ending

    def open_game(
        self,
        save: Save,
        size: Size,
        flat: bool = False,
        marker: Writes | None = None,
        places: Places | None = None,
    ) -> Laid:
        """`marker` is the last that the page has stored, if it has had this save on the table."""
        table = game_table.lay(read_save(markers.heeding(save, marker or {})), size)
        table.places = places or {}
        table.lie_flat(flat)
        self.game = GameFeed(table, save, new_id())
        laid = self._open(self.game, table.edges)
        return laid | {"hints": table.session.offers_hints, "menu": game_menu(table.session)}

    def open_replay(self, save: Save, size: Size, position: int, secrets: bool) -> Laid:
        table = ReplayTable(History(read_save(save).match), size, position, secrets)
        return self._open(Feed(table)) | {"menu": [EXPORT]}

    def open_lesson(self, game: str, size: Size, position: int, quick: bool = False) -> Laid:
        return self._open(Feed(LessonTable(find_game(game), size, position, quick)))

    def show_ending(self, trophies: Sequence[Trophy]) -> Run:
        """Takes the place of the frame that said "over"."""
        from burrow.table.ending_table import EndingTable  # a first game need not wait for it

        ended = self.feed.table
        self.feed = Feed(EndingTable(ended.history, ended.state, trophies))
        return self.feed.run(self.feed.table.open())

    def stand_at(self, index: int, is_seen: bool) -> None:
        self.feed.stand_at(index, is_seen)

    def advance(self) -> Run:
        return self.feed.run(self.feed.table.advance())

    def play(self, action: str | None, tapped: str | None, instant: bool = False) -> Run:
        if isinstance(self.feed.table, LessonTable):
            return self.feed.run(self.feed.table.play(action, tapped))
        return self.feed.run(self._playing().table.play(action, tapped, instant))

    def rehearse(self, action: str, tapped: str, instant: bool = False) -> Run:
        return self._playing().rehearse(action, tapped, instant)

    def confirm(self, action: str, tapped: str, instant: bool = False) -> None:
        self._playing().confirm(action, tapped, instant)

    def undo(self) -> Run:
        return self.feed.run(self._playing().table.undo())

    def hint(self) -> Run:
        return self.feed.run(self._playing().table.hint())

    def refuse(self, tapped: str) -> Run:
        return self.feed.run(self.feed.table.refuse(tapped))

    def resize(self, size: Size, flat: bool = False) -> Run:
        table = self.feed.table
        if isinstance(table, GameTable):
            table.lie_flat(flat)
        return self.feed.run(table.resize(size), longest=1)

    def seek(self, position: int, secrets: bool) -> Run:
        return self.feed.run(self._replay().seek(position, secrets), longest=1)

    def outline(self) -> Outline:
        return self._replay().outline()

    def fidget(self, count: int) -> Shot:
        return self.feed.abridged(self.feed.table.fidget(count))

    def poke(self, point: Point) -> Shot:
        return self.feed.abridged(self.feed.table.poke(point))

    def poster(self) -> list[Item]:
        return self.feed.table.poster()

    def reading(self) -> list[Sequence[Message]]:
        return self.feed.table.reading()

    def rules(self) -> Guide:
        return self.feed.table.history.guide()

    def _playing(self) -> GameFeed:
        if not isinstance(self.feed, GameFeed):
            raise IllegalMove("no game is being played at this table", "illegal")
        return self.feed

    def _replay(self) -> ReplayTable:
        if not isinstance(self.feed.table, ReplayTable):
            raise IllegalMove("this table is no replay", "no-replay")
        return self.feed.table

    def _open(self, feed: Feed[Table], edges: Sequence[int] = ()) -> Laid:
        self.feed = feed
        seats, stage = feed.table.history.seats, feed.table.stage
        sitters = [
            Sitter(
                portrait=pawns.portrait(stage, seat),
                colour=COLOURS[colour],
                edge=edges[seat] if edges and seat in stage.viewers else None,
                knownAs=known_as(seats[seat]),
            )
            for seat, colour in enumerate(stage.colours)
        ]
        return Laid(
            frame=feed.table.open(),
            seats=[seat.fields() for seat in seats],
            sitters=sitters,
            names=names(seats),
            hints=False,
            isQuick=bool({"fitted", "quick", "stop"} & feed.table.history.match.meta.keys()),
            music=at_table(feed.table.history.game, stage.land),
            menu=[],
        )
