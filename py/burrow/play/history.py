"""A match's moves with everything they did: what replays, stories and looking back work from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from burrow.core.game import Game, Page, Remark, Review
from burrow.core.match import Match, state_of, steps_of
from burrow.core.rules import Event
from burrow.core.scene import Caption, say
from burrow.core.setup import find_game
from burrow.play.seats import HUMAN, Name, names, read_hints, read_seats


class Place(NamedTuple):
    """A point in the story: after so many moves, and so many events of the next."""

    step: int
    event: int = 0


def read_place(place: object, end: int) -> Place:
    match place:
        case [int(step), int(event)] if 0 <= step < end and event >= 0:
            return Place(step, event)
    return Place(end)


class Told(NamedTuple):
    end: Place  # just after it
    event: Event
    caption: Caption


class Guide(TypedDict):
    """The rules of the game in force."""

    pages: Sequence[Page]
    names: list[Name]


class History:
    """Questions about a match's steps. Position N is the table after N moves."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.game: Game = find_game(match.game)
        self.steps = steps_of(match)
        self.seats = read_seats(match.meta, match.players)

    @property
    def state(self) -> object:
        return state_of(self.match)

    def state_at(self, position: int) -> object:
        return self.steps[position].before if position < len(self.steps) else self.state

    def stops(self) -> list[int]:
        """The positions at which somebody had to act, and the last one."""
        acted = [position for position, step in enumerate(self.steps) if step.seat is not None]
        return [*acted, len(self.steps)]

    def stop_after(self, position: int) -> int:
        later = range(position + 1, len(self.steps))
        return next((at for at in later if self.steps[at].seat is not None), len(self.steps))

    def stop_before(self, position: int) -> int:
        """The stop at or before a position; the first one for a position in the deal."""
        if position >= len(self.steps):
            return len(self.steps)
        earlier = (at for at in range(position, -1, -1) if self.steps[at].seat is not None)
        return next(earlier, self.stop_after(position))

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

    def is_sat_out(self, position: int, people: Sequence[int]) -> bool:
        """Whether a computer acts here while all these people have to miss their turns."""
        sits_out, state = self.game.sits_out, self.state_at(position)
        seat = self.game.rules.to_move(state)
        if not sits_out or not people or seat is None or self.seats[seat].level == HUMAN:
            return False
        return all(sits_out(state, person) for person in people)

    def told(self, start: Place, end: int | None = None) -> Iterator[Told]:
        """The events that have something to tell, from a place up to a position."""
        for position in range(start.step, len(self.steps) if end is None else end):
            for index, event in enumerate(self.steps[position].events):
                if (position, index) >= start and (caption := self.game.scene.tell(event)):
                    yield Told(Place(position, index + 1), event, caption)

    def standings(self, position: int | None = None) -> tuple[int, ...]:
        """The scores as players are shown them, now or at an earlier position."""
        state = self.state if position is None else self.state_at(position)
        return (self.game.standings or self.game.rules.scores)(state)

    def guide(self) -> Guide:
        pages = self.game.guide(self.state) if self.game.guide else ()
        return Guide(pages=pages, names=names(self.seats))

    def review(self, seat: int) -> Review:
        if self.game.review:
            return self.game.review(self.steps, seat, read_hints(self.match.meta))
        own = [
            position for position in self.turn_starts()[:-1] if self.steps[position].seat == seat
        ]
        score = say("review-score", score=self.match.scores[seat])
        return Review(
            Remark(score, "shell/star", own[-1] if own else 0),
            (Remark(say("review-turns", turns=len(own)), "shell/check", own[0] if own else 0),),
        )
