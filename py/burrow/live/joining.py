"""How a device comes to have a live game: by an invitation, or as the rematch of the last."""

from zlib import crc32

from burrow.core.chance import MAX_SEED, mix
from burrow.core.history import Place
from burrow.keeping import plans
from burrow.keeping.device import Device
from burrow.keeping.invitation import Invitation
from burrow.keeping.live import new_live, read_joined
from burrow.keeping.save import identify, new_id, origin_of
from burrow.keeping.session import Session
from burrow.live.messages import Note, Outgoing, write
from burrow.live.party import parcel_in


def knock() -> Outgoing:
    """Asks whoever is there for the game."""
    return write(Note(new_id(), 1))


def joined_already(origin: str, seat: int, device: Device) -> str | None:
    """Another window of this browser may play another seat, and then has a save of its own."""
    for save in device["saves"]:
        if origin_of(save) == origin and save.get("live") and seat not in save["away"]:
            return save["id"]
    return None


def join(invitation: Invitation, name: str, note: Note) -> Session | None:
    """The guest's game, if the note holds it."""
    parcel, seat = parcel_in(note, invitation["id"]), invitation["seat"]
    if not parcel or seat not in Session(parcel.match).people:
        return None
    session = Session(parcel.match)
    joined = read_joined(note.joined, parcel.match.players)
    session.live = new_live(joined, invitation["secret"], invitation["round"])
    session.shown, session.sent = Place(0), session.position
    session.offer([seat])
    session.take_seats([seat], name)
    return session


def rematch(last: Session) -> Session:
    """Every device that begins it begins the very same game."""
    assert last.live
    plan = plans.rematch(last)
    plan["seed"] = mix(last.match.seed, last.position) & MAX_SEED
    session = plans.begin(plan)
    origin = identify(last.match)
    session.match.meta["id"] = f"{crc32(origin.encode()):08x}{plan['seed'] % 2**32:08x}"
    joined = [*last.live["joined"][1:], *last.live["joined"][:1]]
    session.live = new_live(joined, last.live["secret"], last.live["round"] + 1)
    return session
