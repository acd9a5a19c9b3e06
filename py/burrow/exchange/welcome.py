"""What somebody is asked before a game that was sent to them goes on the table."""

from typing import Literal, TypedDict

from burrow.play.save import Save, read_save
from burrow.play.seats import SeatFields


class Welcome(TypedDict):
    title: Literal["welcome", "welcome-back"]  # the second for a live game from a backup
    host: SeatFields
    here: list[int]  # the seats that are likely to be played here; none if that must be asked
    taken: list[int]  # those on offer that somebody has joined already
    free: list[int]


def welcome(save: Save) -> Welcome:
    session = read_save(save)
    offered, live = session.offered, session.live
    taken = [seat for seat in offered if live and live["joined"][seat][0]]
    free = [seat for seat in offered if seat not in taken]
    likely = [seat for seat in free if seat == session.match.to_move] or free[:1]
    here = [] if taken else likely or [*session.here]
    others = [seat for seat in (*session.away, *session.people) if seat not in here]
    return Welcome(
        title="welcome" if offered else "welcome-back",
        host=session.history.seats[others[0] if others else 0].fields(),
        here=here,
        taken=taken,
        free=free,
    )
