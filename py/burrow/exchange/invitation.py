"""The link that gives somebody a seat in a live game. See docs/formats.md."""

from typing import TypedDict

from burrow.core import record
from burrow.core.errors import BurrowError, SetupError
from burrow.core.setup import find_game
from burrow.documents import shapes
from burrow.documents.ids import DAY_MS, is_id, now
from burrow.exchange import url_codec
from burrow.play.live_state import LAPSES_MS, is_secret
from burrow.play.save import identify
from burrow.play.seats import SeatFields, read_seat
from burrow.play.session import Session


class Invitation(TypedDict):
    """It says enough for a welcome, since no relay is asked before its receiver joins."""

    secret: str
    round: int
    id: str
    game: str
    seat: int
    guest: SeatFields
    host: SeatFields
    lapses: int  # unless somebody has opened it by then; 0 if that is not known


def invite(session: Session, seat: int) -> str:
    """The part of the address from `#` on."""
    if not session.live or seat not in session.people:
        raise SetupError("only a person's seat in a live game has an invitation", "no-invitation")
    seats = session.history.seats
    host = next((other for other in (*session.here, *session.people) if other != seat), seat)
    invitation = Invitation(
        secret=session.live["secret"],
        round=session.live["round"],
        id=identify(session.match),
        game=session.match.game,
        seat=seat,
        guest=seats[seat].fields(),
        host=seats[host].fields(),
        lapses=(now() + LAPSES_MS) // DAY_MS * DAY_MS + DAY_MS,
    )
    return url_codec.pack("join", invitation)


def find(text: str) -> Invitation | None:
    data = url_codec.find("join", text)
    if data is None:
        return None
    match record.parse_json(data):
        case {"secret": secret, "round": int(round_), "id": id_, "seat": int(seat), **rest} if (
            is_secret(secret) and is_id(id_) and 0 <= round_ < 2**31 and 0 <= seat < 10
        ):
            try:
                game = find_game(rest.get("game")).name
            except BurrowError:
                raise url_codec.newer() from None
            guest, host = (read_seat(rest.get(who)).fields() for who in ("guest", "host"))
            return Invitation(
                secret=secret,
                round=round_,
                id=id_,
                game=game,
                seat=seat,
                guest=guest,
                host=host,
                lapses=shapes.read(int, rest.get("lapses")) or 0,
            )
    raise url_codec.damaged()
