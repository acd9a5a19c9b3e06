"""Watching a finished game again."""

from burrow.core.errors import IllegalMove
from burrow.play.history import History, Place
from burrow.table.frames import Frame, Outline
from burrow.table.playback import Size
from burrow.table.state import Showing
from burrow.table.table import Rest, Table, first_state

BETWEEN_ACTIONS_MS = 250


class ReplayTable(Table):
    def __init__(self, history: History, size: Size, position: int, secrets: bool) -> None:
        if not history.match.result:
            # A replay would do the remembering for the player.
            raise IllegalMove("a game that is still under way has no replay", "no-replay")
        super().__init__(history, first_state(history, size, (), Place(position)))
        self.restage(self.stage._replace(secrets=secrets))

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
            [(across, scores[seat] / top) for across, scores in points]
            for seat in range(len(history.seats))
        ]
        return Outline(stops=stops, turns=turns[1:], scores=history.standings(), lines=lines)

    def seek(self, position: int, secrets: bool) -> Frame:
        self.restage(self.stage._replace(secrets=secrets))
        self._jump(Place(position))
        return self._next_frame(still=True)

    def _rest(self) -> Rest:
        prompt = self._presenter.prompt(self._game_state())._replace(voice=None)
        return Rest("scene" if self._is_behind else "over", prompt, pause=BETWEEN_ACTIONS_MS)

    def _next_events(self) -> tuple[int, tuple[Showing, ...]]:
        """One action at a time, even of turns that somebody sat out."""
        end = self.history.stop_after(self.state.position)
        return end, self._events_up_to(end)
