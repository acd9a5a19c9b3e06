"""Watching a finished game again."""

from typing import Any

from burrow.core.errors import IllegalMove
from burrow.core.history import History
from burrow.table.playback import Frame, Playback


class Replay(Playback):
    def __init__(self, history: History, size: tuple[int, int]) -> None:
        if not history.match.result:
            # It would do the remembering for the player.
            raise IllegalMove("a game that is still under way has no replay", "illegal")
        super().__init__(history, size, history.stops()[0])

    def outline(self) -> dict[str, Any]:
        """Where the replay can stop, and the scores turn by turn."""
        history = self.history
        scores = history.game.rules.scores
        return {
            "stops": history.stops(),
            "turns": [(start, scores(history.state_at(start))) for start in history.turn_starts()],
        }

    def seek(self, position: int, secrets: bool) -> Frame:
        self.stage = self.stage._replace(secrets=secrets)
        self.jump(position)
        return self.frame()
