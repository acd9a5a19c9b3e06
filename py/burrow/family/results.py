"""What is kept of a finished game, for the shelf. See docs/formats.md."""

from collections.abc import Collection, Mapping, Sequence
from typing import NotRequired, TypedDict

from burrow.core.game import LEVELS
from burrow.core.scene import Message
from burrow.core.setup import on_one_side
from burrow.play.save import identify
from burrow.play.seats import HUMAN, Seat, SeatFields, identity, read_hints, read_seat
from burrow.play.session import Session

VERSION = 2


class Player(SeatFields):
    here: bool
    won: bool
    memory: float | None
    finds: NotRequired[Mapping[str, int]]  # how many of each keepsake the game earned


class KeptResult(TypedDict):
    """Version 1 has only the required keys, and always the standard box."""

    version: int
    id: str  # the game's origin, so that it counts once however many copies there are
    game: str
    ended: float
    players: Sequence[Player]
    together: NotRequired[bool]
    likeness: NotRequired[Message | None]  # games with the same one can be compared


def result_of(session: Session, ended: float, counted: Collection[int]) -> KeptResult:
    """`counted` are the seats of the people on whose shelf it goes."""
    history, match = session.history, session.match
    game, hints = history.game, read_hints(match.meta)
    assert match.result
    players = []
    for number, seat in enumerate(history.seats):
        here = number in counted
        memory = game.memory(history.steps, number, hints) if here and game.memory else None
        finds = game.finds(history.steps, number, hints) if here and game.finds else {}
        won = number in match.result.winners
        players.append(
            Player(**seat.fields(), here=here, won=won, memory=memory, finds=dict(finds))
        )
    return KeptResult(
        version=VERSION,
        id=identify(match),
        game=match.game,
        ended=ended,
        players=players,
        together=on_one_side(game, match.options),
        likeness=game.likeness(history.state) if game.likeness else None,
    )


def seats_of(result: KeptResult) -> list[Seat]:
    return [read_seat(player) for player in result["players"]]


def company(seats: Sequence[Seat]) -> list[str]:
    """The people at a table, in whatever order they sat."""
    return sorted(identity(seat) for seat in seats if seat.level == HUMAN)


def opponent(seats: Sequence[Seat]) -> str:
    """The strongest computer at the table, or HUMAN where only people played."""
    levels = [seat.level for seat in seats]
    return next((level for level in reversed(LEVELS) if level in levels), HUMAN)
