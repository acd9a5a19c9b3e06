"""What is kept of a finished game. See docs/formats.md."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NotRequired, TypedDict
from zlib import crc32

from burrow.core.game import LEVELS
from burrow.core.scene import COLOURS, Message
from burrow.core.setup import on_one_side
from burrow.play.save import identify, read_time
from burrow.play.seats import HUMAN, Seat, SeatFields, read_hints, read_land, read_seat
from burrow.play.session import Session

VERSION = 3
_LIVE = "live"


class Player(SeatFields):
    here: bool
    won: bool
    memory: float | None
    finds: NotRequired[Mapping[str, int]]  # how many of each keepsake the game earned


class KeptResult(TypedDict):
    """Version 1 has only the required keys, and always the standard box."""

    version: int
    id: str
    game: str
    ended: float
    players: Sequence[Player]
    together: NotRequired[bool]
    likeness: NotRequired[Message | None]  # games with the same one can be compared
    # Since version 3, in which everybody who is `here` has a `person` once it has been counted.
    origin: NotRequired[str]  # the game's identity; before, that was the `id`
    finish: NotRequired[str]  # tells apart two copies of a game that ended differently
    guest: NotRequired[bool]  # it was over when it came here
    fitted: NotRequired[bool]  # to its players, so that it tells how hard the next should be
    stop: NotRequired[str]  # of a journey
    land: NotRequired[int]


def result_of(session: Session, ended: float, counted: Collection[int]) -> KeptResult:
    """`counted` are the seats of the people for whom it counts."""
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
    result = KeptResult(
        version=VERSION,
        id=result_id(session),
        game=match.game,
        ended=ended,
        players=players,
        together=on_one_side(game, match.options),
        likeness=game.likeness(history.state) if game.likeness else None,
        origin=identify(match),
        finish=_finish(session),
        guest=session.guest,
        fitted="fitted" in match.meta and "daily" not in match.meta,
    )
    return _on_journey(result, match.meta)


def result_id(session: Session) -> str:
    return identify(session.match) + _finish(session)


def origin_of_result(result: KeptResult) -> str:
    return result.get("origin", result["id"])


def is_same_finish(ours: KeptResult, theirs: KeptResult) -> bool:
    """Results of earlier releases can be told apart only by how each player did."""
    if origin_of_result(ours) != origin_of_result(theirs):
        return False
    if (one := ours.get("finish")) and (other := theirs.get("finish")):
        return one == other or _LIVE in (one, other)
    return len(ours["players"]) == len(theirs["players"]) and all(
        map(_did_alike, ours["players"], theirs["players"])
    )


def seats_of(result: KeptResult) -> list[Seat]:
    return [read_seat(player) for player in result["players"]]


def opponent(seats: Sequence[Seat]) -> str:
    """The strongest computer at the table, or HUMAN where only people played."""
    levels = [seat.level for seat in seats]
    return next((level for level in reversed(LEVELS) if level in levels), HUMAN)


def read_result(stored: Mapping[str, Any]) -> KeptResult:
    """Of any version. Raises a TypeError, KeyError or ValueError if it is damaged."""
    match stored:
        case {"version": 1 | 2 | 3, "id": str(name), "game": str(game), "players": [_, *more]} if (
            len(more) < len(COLOURS)
        ):
            result = KeptResult(
                version=int(stored["version"]),
                id=name,
                game=game,
                ended=read_time(stored["ended"]),
                players=[_read_player(player) for player in stored["players"]],
                together=stored.get("together") is True,
                likeness=_read_likeness(game, stored.get("likeness")),
            )
        case _:
            raise ValueError
    if "origin" in stored:
        result["origin"] = str(stored["origin"])
    if "finish" in stored:
        result["finish"] = str(stored["finish"])
        result["guest"], result["fitted"] = stored["guest"] is True, stored["fitted"] is True
    return _on_journey(result, stored)


def _finish(session: Session) -> str:
    """In live play one finish may overrule another, and the game still counts once."""
    return _LIVE if session.live else f"{crc32(' '.join(session.match.moves).encode()):08x}"


def _on_journey(result: KeptResult, fields: Mapping[str, object]) -> KeptResult:
    stop, land = fields.get("stop"), read_land(fields)
    return result | {"stop": stop, "land": land or 0} if isinstance(stop, str) else result


def _did_alike(one: Player, other: Player) -> bool:
    comparable = one["here"] and other["here"] and one.get("finds") and other.get("finds")
    details = [(player["memory"], player.get("finds")) for player in (one, other)]
    return one["won"] == other["won"] and not (comparable and details[0] != details[1])


def read_stored_seat(stored: Mapping[str, Any]) -> Seat:
    """Unlike a record's `meta`, what Burrow itself has stored must be sound."""
    is_known = stored["colour"] in tuple(COLOURS) and stored["level"] in (HUMAN, *LEVELS)
    if not (is_known and isinstance(stored["name"], str)):
        raise ValueError
    return read_seat(stored)


def _read_player(stored: Mapping[str, Any]) -> Player:
    seat, finds, memory = read_stored_seat(stored), stored.get("finds", {}), stored["memory"]
    is_sound = (
        isinstance(finds, dict)
        and all(type(count) is int and 0 <= count < 10**6 for count in finds.values())
        and all(isinstance(stored[flag], bool) for flag in ("here", "won"))
        and (memory is None or 0 <= memory <= 1)
    )
    if not is_sound:
        raise ValueError
    here, won = stored["here"], stored["won"]
    return Player(**seat.fields(), here=here, won=won, memory=memory, finds=finds)


def _read_likeness(game: str, stored: object) -> Message | None:
    match stored:
        case None:
            return None
        case [str(name), dict(facts)] if name == f"{game}-likeness":
            if all(type(fact) in (int, str) for fact in facts.values()):
                return Message(name, facts)
    raise ValueError
