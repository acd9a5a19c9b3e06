"""Watching a finished game again."""

from burrow.core.errors import IllegalMove
from burrow.play.chart import chart
from burrow.play.history import History, Place
from burrow.table.base_table import BaseTable, Rest
from burrow.table.frames import Frame, Outline, Size

BETWEEN_ACTIONS_MS = 250


class ReplayTable(BaseTable):
    def __init__(self, history: History, size: Size, position: int, secrets: bool) -> None:
        if not history.match.result:
            # It would do the remembering for the player.
            raise IllegalMove("a game that is still under way has no replay", "no-replay")
        super().__init__(history, size, (), Place(position))
        self.stage = self.stage._replace(secrets=secrets)

    def outline(self) -> Outline:
        history = self.history
        stops, starts = history.stops(), set(history.turn_starts())
        turns, points = [0], []
        for index, stop in enumerate(stops):
            turns.append(min(turns[-1] + (stop in starts), len(starts) - 1))
            if stop in starts:
                scores = history.standings(stop)
                points.append((index / (len(stops) - 1), scores))
        top = max(1, *(max(scores) for _, scores in points))
        lines = [
            (player, [(across, scores[seat] / top) for across, scores in points])
            for seat, player in enumerate(history.seats)
        ]
        return Outline(stops=stops, turns=turns[1:], scores=history.standings(), chart=chart(lines))

    def seek(self, position: int, secrets: bool) -> Frame:
        self.stage = self.stage._replace(secrets=secrets)
        self.jump(Place(position))
        return self._next_frame(still=True)

    def _rest(self) -> Rest:
        more = self.position < len(self.history.steps)
        prompt = self._scene.prompt(self._state())._replace(voice=None)
        return Rest("scene" if more else "over", prompt, pause=BETWEEN_ACTIONS_MS)

    def _queue_next(self) -> None:
        """One action at a time, even of turns that somebody sat out."""
        self._queue_up_to(self.history.stop_after(self.position))
