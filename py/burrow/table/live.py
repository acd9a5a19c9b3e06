"""A game that is being played at this screen."""

from collections.abc import Sequence

from burrow.core.bots import bot_seed, new_bot
from burrow.core.errors import IllegalMove
from burrow.core.game import Hint
from burrow.core.history import History
from burrow.core.match import undo_depth
from burrow.core.scene import Caption, say
from burrow.core.seats import HUMAN, read_hints
from burrow.table.playback import Frame, Playback


class LiveTable(Playback):
    def __init__(
        self, history: History, size: tuple[int, int], away: Sequence[int], sent: int
    ) -> None:
        """`away` holds the seats played elsewhere; the first `sent` moves have gone to them."""
        super().__init__(history, size, len(history.steps))
        here = tuple(seat for seat in self.stage.viewers if seat not in away)
        self.stage = self.stage._replace(viewers=here)
        self.sent = sent
        self._match = history.match
        self._away = away
        self._hints_given = 0

    def watch_from(self, seen: int) -> None:
        """Show what happened since the people here last acted, less the `seen` first moves."""
        self.jump(max(seen, self.history.since_last_action(self.stage.viewers)))

    def play(self, action: str | None) -> Frame:
        """Make a person's action or, given None, the computer's."""
        match, seat = self._match, self._match.to_move
        if seat is None or self._whose_turn() != ("computer" if action is None else "person"):
            raise IllegalMove("it is somebody else's turn", "illegal")
        if action is None:
            bot = new_bot(match.game, self.seats[seat].level, bot_seed(match.seed, seat))
            action = bot.choose(match.view(seat))
        self.jump(len(self.history.steps))
        match.play(action)
        self._hints_given = 0
        return self.advance()

    def undo(self) -> Frame:
        """Go back to before the last action of a person here."""
        position = self._undo_position()
        if position is None:
            raise IllegalMove("there is nothing to take back", "illegal")
        for _ in range(position, len(self.history.steps)):
            self._match.undo()
        if hints := read_hints(self._match.meta):
            self._match.meta["hints"] = sorted(hint for hint in hints if hint <= position)
        self._hints_given = 0
        self.jump(position)
        return self.frame()

    def hint(self) -> Hint:
        """A hint that is more exact with each call. The record notes that it was given."""
        match, advise = self._match, self.history.game.hints
        if match.to_move is None or not advise or not self._offers_hints():
            raise IllegalMove("there is no hint now", "illegal")
        hints = advise(match.view(match.to_move))
        match.meta["hints"] = sorted({*read_hints(match.meta), len(self.history.steps)})
        self._hints_given = min(self._hints_given + 1, len(hints))
        return hints[self._hints_given - 1]

    def frame(self) -> Frame:
        caught_up = self.position == len(self.history.steps)
        return super().frame() | {"canUndo": caught_up and self._undo_position() is not None}

    def _whose_turn(self) -> str:
        seat = self._match.to_move
        if seat is None:
            return "over"
        if self.seats[seat].level != HUMAN:
            return "computer"
        return "far" if seat in self._away else "person"

    def _offers_hints(self) -> bool:
        wanted = self._match.meta.get("hintsOff") is not True
        return wanted and bool(self.history.game.hints) and self._whose_turn() == "person"

    def _undo_position(self) -> int | None:
        steps = self.history.steps
        earliest = max(self.sent, len(steps) - undo_depth(self._match))
        for position in reversed(range(earliest, len(steps))):
            if steps[position].seat in self._away:
                break
            if steps[position].seat in self.stage.viewers:
                return position
        return None

    def _resting_frame(self) -> Frame:
        if self.position < len(self.history.steps):
            return super()._resting_frame()
        turn, seat, state = self._whose_turn(), self._seat(), self.history.state
        if turn == "person":
            items = self._scene.items(state, None, self.stage)
            frame = self._compose(items, self._scene.prompt(state), seat, turn)
        else:
            frame = super()._resting_frame() | {"next": turn}
        if turn == "far" and seat is not None:
            frame["caption"] = Caption(say("prompt-far", who=seat), "shell/far")._asdict()
        actions = self._match.legal_actions()
        routine = len(actions) == 1 and actions[0] in self.history.game.routine
        return frame | {
            "canHint": self._offers_hints(),
            "routine": actions[0] if routine else None,
        }
