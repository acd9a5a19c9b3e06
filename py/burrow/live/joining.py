"""How a device comes to have a live game: by an invitation, or as the rematch of the last."""

from zlib import crc32

from burrow.core.chance import MAX_SEED, mix
from burrow.exchange.arrival import meet
from burrow.exchange.invitation import Invitation
from burrow.family.device import Device, free_id
from burrow.live.messages import LiveMessage, Outgoing, write
from burrow.live.sync import transfer_in
from burrow.play import new_game
from burrow.play.history import Place
from burrow.play.ids import new_id
from burrow.play.live_state import new_live, read_joined
from burrow.play.save import Save, identify, origin_of, read_save
from burrow.play.session import Session


def request_game() -> Outgoing:
    """Asks whoever is there for the game."""
    return write(LiveMessage(new_id(), 1))


def joined_already(origin: str, seat: int, device: Device) -> str | None:
    return next((save["id"] for save in _playing(origin, seat, device) if save.get("live")), None)


def join(
    invitation: Invitation, name: str, note: LiveMessage, device: Device
) -> tuple[Session, str] | None:
    """The guest's game and the id of its save, if the note holds the game."""
    origin, seat = invitation["id"], invitation["seat"]
    transfer = transfer_in(note, origin, invitation["game"])
    if not transfer or seat not in Session(transfer.match).people:
        return None
    if by_link := _playing(origin, seat, device):  # a turn came as a link before the guest joined
        _, session = meet(read_save(by_link[0]), transfer, "settle")
        save_id = by_link[0]["id"]
    else:
        session, save_id = Session(transfer.match), free_id(origin, device)
        session.shown = Place(0)
        session.offer([seat])
    joined = read_joined(note.joined, session.match.players)
    session.live = new_live(joined, invitation["secret"], invitation["round"])
    session.take_seats([seat], name)
    return session, save_id


def rematch(last: Session) -> Session:
    """Every device that begins it begins the very same game."""
    assert last.live
    plan = new_game.rematch(last)
    plan["seed"] = mix(last.match.seed, last.position) & MAX_SEED
    session = new_game.begin(plan)
    origin = identify(last.match)
    session.match.meta["id"] = f"{crc32(origin.encode()):08x}{plan['seed'] % 2**32:08x}"
    joined = [*last.live["joined"][1:], *last.live["joined"][:1]]
    session.live = new_live(joined, last.live["secret"], last.live["round"] + 1)
    return session


def _playing(origin: str, seat: int, device: Device) -> list[Save]:
    """Another window of this browser may play another seat, and then has a save of its own."""
    saves = device["saves"]
    return [save for save in saves if origin_of(save) == origin and seat not in save["away"]]
