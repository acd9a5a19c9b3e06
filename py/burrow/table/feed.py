"""Hands a table's frames to the page in runs, so that a tap takes one request and one save.

The page shows a run by itself. Before its next request it says, with `stand_at`, how far it got.
"""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypedDict, TypeVar

from burrow.core.scene import Item
from burrow.documents.store import Writes
from burrow.household import games, markers
from burrow.play.save import Save, write_save
from burrow.table.frames import Frame
from burrow.table.game_table import GameTable
from burrow.table.playback import AnyShot, by_id, without_known
from burrow.table.state import TableState
from burrow.table.table import Table

LONGEST_RUN = 24  # frames; the page asks for more of a replay, or of much news from afar

AnyTable = TypeVar("AnyTable", bound=Table, covariant=True)


class Run(TypedDict):
    frames: list[Frame]  # up to the next decision
    writes: Writes | None  # to be stored before any outcome of the frames is seen


class Take(NamedTuple):
    """How things stand while one frame of a run is on show."""

    state: TableState
    items: Mapping[str, Item]  # those that the page has, by id


class Feed(Generic[AnyTable]):
    def __init__(self, table: AnyTable) -> None:
        self.table = table
        self._takes: list[Take] = []  # one for each frame of the last run
        self._known: Mapping[str, Item] = {}

    def run(self, first: Frame, longest: int = LONGEST_RUN) -> Run:
        """The frame that the table has just made, and those that follow without a decision."""
        table, frame, frames = self.table, first, []
        writes, self._takes = self.unsaved(), []
        while True:
            frame["marker"] = self._marker()
            frames.append(self.abridged(frame))
            self._known = by_id(frame["items"])
            self._takes.append(Take(table.state, self._known))
            if frame["next"] != "scene" or len(frames) == longest:
                break
            frame = table.advance()
        self.stand_at(0, False)
        return Run(frames=frames, writes=writes)

    def abridged(self, shot: AnyShot) -> AnyShot:
        return without_known(shot, self._known)

    def stand_at(self, index: int, is_seen: bool) -> None:
        """The page shows this frame of the last run, and its outcome may have been seen."""
        state, self._known = self._takes[index]
        self.table.state = state._replace(stage=self.table.stage)

    def unsaved(self) -> Writes | None:
        """What the store must be told, once for each change."""
        return None

    def _marker(self) -> Writes | None:
        return None


class GameFeed(Feed[GameTable]):
    """The feed of a game that is saved."""

    def __init__(self, table: GameTable, save: Save, marker_name: str) -> None:
        super().__init__(table)
        self.save = save
        self._marker_name = marker_name
        self._saved = table.session.version
        self._rehearsed: dict[tuple[str, str, bool], GameFeed] = {}

    def run(self, first: Frame, longest: int = LONGEST_RUN) -> Run:
        self._rehearsed = {}
        run = super().run(first, longest)
        if run["writes"]:  # a move that is taken back and made again must be shown again
            run["writes"] = {**run["writes"], **markers.removal(self._marker_name)}
        return run

    def rehearse(self, action: str, tapped: str, instant: bool) -> Run:
        """What this tap would lead to. Nothing is played until `confirm`."""
        table = GameTable(self.table.session.fork(), self.table.state)
        twin = self._rehearsed[action, tapped, instant] = GameFeed(
            table, self.save, self._marker_name
        )
        twin._known = self._known
        return twin.run(table.play(action, tapped, instant))

    def confirm(self, action: str, tapped: str, instant: bool) -> None:
        """Plays a move that has been rehearsed since the last run and the last save."""
        twin, self._rehearsed = self._rehearsed[action, tapped, instant], {}
        self.table.make_moves(action, instant)
        self.save, self._saved, self._takes = twin.save, self.table.session.version, twin._takes
        self.stand_at(0, False)

    def stand_at(self, index: int, is_seen: bool) -> None:
        super().stand_at(index, is_seen)
        session = self.table.session
        is_saved = self._saved == session.version
        for state, _ in self._takes[: index + is_seen]:
            if state.showing:
                session.show_up_to(state.showing.told.end)
        if is_saved:
            self._saved = session.version  # the page has stored the marker

    def unsaved(self) -> Writes | None:
        session, save_id = self.table.session, self.save["id"]
        if self._saved == session.version:
            return None
        self._saved, self.save = session.version, write_save(session, save_id)
        return games.writes_of(self.save, session)

    def _marker(self) -> Writes | None:
        if not (showing := self.table.state.showing):
            return None
        return markers.writes_for(
            self._marker_name, self.save, self.table.session, showing.told.end
        )
