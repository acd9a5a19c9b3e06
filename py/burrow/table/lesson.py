"""Teaches a game by playing its scripted lesson on the real rules."""

from typing import Any

from burrow.core.errors import IllegalMove, SetupError
from burrow.core.game import Game
from burrow.core.history import History
from burrow.core.match import Match, restore
from burrow.core.record import Record
from burrow.core.rules import Event
from burrow.core.scene import say
from burrow.core.setup import check_options
from burrow.table.playback import Frame, Playback, without_actions

LEARNER = 0


class LessonTable(Playback):
    def __init__(self, game: Game, size: tuple[int, int], meta: dict[str, Any]) -> None:
        lesson = game.lesson
        if not lesson:
            raise SetupError(f"{game.name} has no lesson")
        options = check_options(game, 2, lesson.options)
        self._asks: dict[int, str] = {}
        self._leaps: dict[int, tuple[int, tuple[type[Event], ...]]] = {}

        def replayed(moves: list[str]) -> Match:
            return restore(Record(game, 2, lesson.seed, options, moves, meta))

        moves: list[str] = []
        for beat in lesson.script:
            if beat.after:
                match = replayed(moves)
                while match.to_move != LEARNER or beat.move not in match.legal_actions():
                    match.play(match.legal_actions()[0])
                self._leaps[len(moves)] = len(match.moves), beat.after
                moves = match.moves
            if beat.ask:
                self._asks[len(moves)] = beat.ask
            moves.append(beat.move)
        history = History(replayed(moves))
        super().__init__(history, size, history.stops()[0])

    def play(self, action: str | None) -> Frame:
        if self.position not in self._asks or action != self.history.steps[self.position].move:
            raise IllegalMove("the lesson asks for another move", "illegal")
        return self.advance()

    def _resting_frame(self) -> Frame:
        if self.position in self._leaps:
            return self._leap(*self._leaps[self.position])
        if self.position not in self._asks:
            return super()._resting_frame()
        step = self.history.steps[self.position]
        items = without_actions(self._scene.items(step.before, None, self.stage), keep=step.move)
        caption = self._scene.prompt(step.before)._replace(message=say(self._asks[self.position]))
        return self._compose(items, caption, LEARNER, "person")

    def _leap(self, position: int, shown: tuple[type[Event], ...]) -> Frame:
        for step in self.history.steps[self.position : position]:
            self._queue(e for e in step.events if e.seat == LEARNER and isinstance(e, shown))
        self.position = position
        return self._next_queued()
