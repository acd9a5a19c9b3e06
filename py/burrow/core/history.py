"""A match's moves with everything they did: what replays, stories and looking back work from."""

from collections.abc import Iterator, Sequence

from burrow.core.game import Game, Remark, Review
from burrow.core.match import Match, state_of, steps_of
from burrow.core.rules import AnyStep
from burrow.core.scene import Caption, say
from burrow.core.seats import read_hints
from burrow.core.setup import find_game


class History:
    """Questions about a match's steps. Position N is the table after N moves."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.game: Game = find_game(match.game)
        self.steps = steps_of(match)

    @property
    def state(self) -> object:
        return state_of(self.match)

    def state_at(self, position: int) -> object:
        return self.steps[position].before if position < len(self.steps) else self.state

    def stops(self) -> list[int]:
        """The positions at which somebody had to act, and the last one."""
        acted = [position for position, step in enumerate(self.steps) if step.seat is not None]
        return [*acted, len(self.steps)]

    def turn_starts(self) -> list[int]:
        """The positions at which a turn began, and the last one."""
        *acted, end = self.stops()
        steps = (self.steps[position] for position in acted)
        turns = [(step.seat, self.game.rules.turn(step.before)) for step in steps]
        changes = zip(acted, turns, [None, *turns], strict=False)
        return [*(position for position, turn, before in changes if turn != before), end]

    def since_last_action(self, seats: Sequence[int]) -> int:
        """The first stop after the last action of one of these seats."""
        stop = len(self.steps)
        for position in reversed(range(len(self.steps))):
            seat = self.steps[position].seat
            if seat in seats:
                break
            if seat is not None:
                stop = position
        return stop

    def story(self, steps: Sequence[AnyStep]) -> Iterator[tuple[int, Caption]]:
        """What to tell of some steps, each time with the seat that it is about."""
        for step in steps:
            for event in step.events:
                if caption := self.game.scene.tell(event):
                    yield event.seat, caption

    def review(self, seat: int) -> Review:
        if self.game.review:
            return self.game.review(self.steps, seat, read_hints(self.match.meta))
        own = [
            position for position in self.turn_starts()[:-1] if self.steps[position].seat == seat
        ]
        score = say("review-score", score=self.match.scores[seat])
        return Review(
            (
                Remark(score, "shell/star", own[-1] if own else 0),
                Remark(say("review-turns", turns=len(own)), "shell/check", own[0] if own else 0),
            )
        )
