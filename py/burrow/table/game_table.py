"""Shows a game that is being played at this screen."""

from copy import copy
from typing import Self

from burrow.core.errors import IllegalMove
from burrow.core.match import fork
from burrow.core.scene import Caption, say
from burrow.core.timeline import Timeline
from burrow.play.history import History, Place
from burrow.play.session import Session
from burrow.table import edges
from burrow.table.base_table import BaseTable, Rest
from burrow.table.frames import Frame, Size

THINK_MS = 120
SECOND_THOUGHTS_MS = 800  # the computer leaves this long to take a slip back


class GameTable(BaseTable):
    def __init__(self, session: Session, size: Size) -> None:
        self.session = session
        self._saved = session.version
        start = session.shown if session.has_news else Place(len(session.history.steps))
        super().__init__(session.history, size, session.away, start)

    @property
    def edges(self) -> tuple[int, ...]:
        """Where each would sit if the screen lay flat; empty if this game cannot be played so."""
        players = self.history.match.players
        return edges.assign(players, self.session.here) if self.history.game.edges else ()

    def lie_flat(self, flat: bool) -> None:
        self.stage = self.stage._replace(edges=self.edges if flat else ())

    def unsaved(self) -> Session | None:
        saved, self._saved = self._saved, self.session.version
        return None if saved == self._saved else self.session

    def fork(self) -> Self:
        twin, session = super().fork(), copy(self.session)
        session.match = fork(session.match)
        session.history = History(session.match)
        twin.follow(session)
        return twin

    def adopt(self, twin: Self) -> None:
        """The session stays the same object, since a live game holds it too."""
        vars(self.session).update(vars(twin.session))
        twin.session = self.session
        super().adopt(twin)

    def follow(self, session: Session) -> None:
        """The game has gone on at another device. What is on show stays, and the rest follows."""
        self.session, self.history = session, session.history

    def play(self, action: str | None, tapped: str | None = None) -> Frame:
        """Makes a person's action or, given None, the computer's."""
        if self._is_overtaken:
            return self.advance()
        if self._showing or self.position < len(self.history.steps):
            raise IllegalMove("the table has not caught up yet", "illegal")
        if action is None:
            self.session.play_computer()
        else:
            self.session.play(action)
        return self.advance(tapped)

    def advance(self, tapped: str | None = None) -> Frame:
        self.saw_outcome()
        return super().advance(tapped)

    def saw_outcome(self) -> None:
        if self._showing:
            self.session.show_up_to(self._showing.told.end)

    def undo(self) -> Frame:
        self.session.undo()
        self.jump(self.session.shown)
        frame = self._next_frame()
        undone = say("event-undone", who=self._seat() or 0)
        for cue in frame["timeline"]["cues"]:
            if "announce" in cue:
                cue["announce"] = [[undone], *cue["announce"]]
        return frame

    def hint(self) -> Frame:
        if self._is_overtaken:
            return self.advance()
        self._stressed, reason = self.session.hint()
        timeline = self._timeline()
        timeline.sound("hint")
        self._say(timeline, Caption(reason, "shell/hint", voice=reason))
        return self._frame(timeline)

    @property
    def _is_overtaken(self) -> bool:
        """Another device that holds the seat has moved while a tap was on its way."""
        return bool(self.session.live) and self.position < len(self.history.steps)

    def _rest(self) -> Rest:
        session = self.session
        if self.position < len(self.history.steps) or session.turn == "over":
            return super()._rest()
        if session.turn == "computer":
            just_acted = session.can_undo and self.history.steps[-1].seat in session.here
            return Rest("computer", pause=SECOND_THOUGHTS_MS if just_acted else THINK_MS)
        if session.turn == "far":
            name = "prompt-far" if session.owes_link else "prompt-awaited"
            picture = "shell/hourglass" if session.live else "shell/far"
            return Rest("far", Caption(say(name, who=self._seat() or 0), picture))
        prompt = self._scene.prompt(self._state())
        spoken = prompt._replace(voice=prompt.voice or prompt.message)
        return Rest("person", spoken, self.history.match.legal_actions())

    def _frame(self, timeline: Timeline, marks_from: int = 0) -> Frame:
        frame = super()._frame(timeline, marks_from)
        frame["canUndo"] = self.position == len(self.history.steps) and self.session.can_undo
        if frame["next"] == "person":
            frame["canHint"] = self.session.offers_hints
            frame["routine"] = self.session.routine
        return frame
