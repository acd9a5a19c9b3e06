"""The saved games of a device, and their rows on the first screen."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict, cast

from burrow.core.errors import RecordError, SetupError
from burrow.core.setup import game_names
from burrow.documents import shapes
from burrow.documents.household import PREFIX as DOCUMENT
from burrow.documents.household import Household, key_of
from burrow.documents.ids import new_id
from burrow.documents.kinds import Copy
from burrow.documents.shapes import NEEDED, Time
from burrow.documents.store import KeyRange, Writes
from burrow.household import erasures, people
from burrow.household.results import FRESH, result_of
from burrow.household.rows import ROW, row_of
from burrow.play.live_state import Live
from burrow.play.save import Save, read_save, write_save
from burrow.play.seats import HUMAN, Seat, SeatFields, read_seat
from burrow.play.session import Session

PREFIX = "game:"


class Summary(TypedDict):
    """A save without its moves, which are most of it."""

    version: int
    id: Annotated[str, NEEDED]
    origin: NotRequired[str]
    updated: Time
    away: Sequence[int]
    guest: bool
    damaged: bool
    live: NotRequired[Live | None]
    game: str
    seats: Annotated[Sequence[SeatFields], NEEDED]
    scores: Sequence[int]
    toMove: int | None
    owesLink: NotRequired[bool]


SUMMARIES = KeyRange(PREFIX, fields=tuple(Summary.__annotations__))
_ORIGINS = KeyRange(PREFIX, fields=("origin", "version"))
_LIVE = KeyRange(PREFIX, fields=("live",))


def sound(save_id: str, stored: object) -> Save | None:
    """None for one that is damaged, or that only a later release can read."""
    save = shapes.read(Save, stored)
    return save if save and _can_be_opened(save_id, save) else None


def summaries(household: Household) -> dict[str, Summary | None]:
    """Of all saves, by id. None stands for one that cannot be opened."""
    found = {}
    for key, stored in household.store.scan(SUMMARIES).items():
        save_id, summary = key.removeprefix(PREFIX), shapes.read(Summary, stored)
        found[save_id] = summary if summary and _can_be_opened(save_id, summary) else None
    return found


def _can_be_opened(save_id: str, save: Save | Summary) -> bool:
    return save["id"] == save_id and not save["damaged"] and save["game"] in game_names()


def must_find(household: Household, save_id: str) -> Save:
    stored = household.store.get(PREFIX + save_id)
    save = sound(save_id, stored)
    if stored is None or (save and is_erased(household, save)):
        raise SetupError("that game is not on this device", "no-save")
    if not save:
        raise RecordError("the save is damaged", "damaged-save")
    return save


def for_a_table(household: Household, save_id: str) -> Save:
    """With its people as they are today, and just as it is stored, since the table replaces it."""
    save, stored = (
        dressed(household, must_find(household, save_id)),
        household.store.get(PREFIX + save_id),
    )
    if shapes.canonical(save) == shapes.canonical(stored):
        return cast(Save, stored)
    reseat(household, save)
    return save


def session_of(household: Household, save: Save) -> Session:
    return read_save(dressed(household, save))


def seats_in(save: Save | Summary) -> list[Seat]:
    return [read_seat(seat) for seat in save["seats"]]


def by_origin(household: Household) -> dict[str, list[str]]:
    """The ids of the saves of each game, as far as they are known.

    Those of the first release are also listed under "".
    """
    household.store.fetch([_ORIGINS])
    found: dict[str, list[str]] = {}
    for key, stored in household.store.peek_at(_ORIGINS).items():
        fields, save_id = stored if isinstance(stored, dict) else {}, key.removeprefix(PREFIX)
        for origin in (str(fields.get("origin", save_id)), *[""] * (fields.get("version") == 1)):
            found.setdefault(origin, []).append(save_id)
    return found


def with_secret(household: Household, secret: str) -> list[Save]:
    """The live games that one invitation has led to, as far as they are known."""
    store = household.store
    store.fetch([_LIVE])
    keys = [key for key, stored in store.peek_at(_LIVE).items() if secret in repr(stored)]
    store.fetch(keys)
    saves = (sound(key.removeprefix(PREFIX), store.peek(key)) for key in keys)
    return [save for save in saves if save and not is_erased(household, save)]


def players_of(household: Household, save: Save | Summary) -> dict[int, str]:
    """By seat, the ids of those who play it here. Somebody who is not known has only a key."""
    seats = seats_in(save)
    keys = people.keys_at(seats, save["away"], save["guest"])
    return {
        at: people.id_in_seat(household, seat, key)
        for at, (seat, key) in enumerate(zip(seats, keys, strict=True))
        if seat.level == HUMAN and at not in save["away"]
    }


def is_erased(household: Household, save: Save | Summary) -> bool:
    """A game goes with its players, unless somebody else here has played it too."""
    return bool(household.names(erasures.ERASURE)) and _is_gone(
        household, save["id"], players_of(household, save).values()
    )


def _is_gone(household: Household, save_id: str, players: Iterable[str]) -> bool:
    erased = [erasures.is_erased(household, "person", person) for person in players]
    return erasures.is_erased(household, "game", save_id) or (bool(erased) and all(erased))


def admitted(household: Household, save: Save) -> Save | None:
    """Without the names of those who were erased for good. None if it was erased for good."""
    if not household.names(erasures.FORGOTTEN):
        return save
    players = players_of(household, save)
    gone = {at: it for at, it in players.items() if erasures.is_forgotten(household, "person", it)}
    if erasures.is_forgotten(household, "game", save["id"]) or (gone and gone == players):
        return None
    return _without_names(save, gone) if gone else save


def dressed(household: Household, save: Save) -> Save:
    """With its people as they are today."""
    seats = seats_in(save)
    today = _today(household, seats, (*save["away"], *save.get("offered", ())), save["guest"])
    return save if today == seats else _with_seats(save, [seat.fields() for seat in today])


def seats_today(household: Household, session: Session) -> list[Seat]:
    away = (*session.away, *session.offered)
    return _today(household, session.history.seats, away, session.guest)


def _today(
    household: Household, seats: Sequence[Seat], away: Sequence[int], is_guest: bool
) -> list[Seat]:
    keys = people.keys_at(seats, away, is_guest)
    return [people.dressed(household, seat, key) for seat, key in zip(seats, keys, strict=True)]


def _without_names(save: Save, ids: Mapping[int, str]) -> Save:
    seats = enumerate(save["seats"])
    return _with_seats(
        save, [seat | {"name": "", "person": ids[at]} if at in ids else seat for at, seat in seats]
    )


def _with_seats(save: Save, seats: list[SeatFields]) -> Save:
    try:
        record = json.loads(save["record"])
        record["meta"]["seats"] = seats
    except (ValueError, LookupError, TypeError):
        return save  # a damaged save is set aside when it is opened
    return save | {"seats": seats, "record": json.dumps(record, separators=(",", ":"))}


def free_id(household: Household, origin: str) -> str:
    """For a new save: the game's own, unless another save has or had that."""
    household.store.fetch([PREFIX + origin])
    is_taken = household.store.peek(PREFIX + origin) is not None
    return new_id() if is_taken or erasures.is_erased(household, "game", origin) else origin


def writes_for(session: Session, save_id: str) -> Writes:
    return writes_of(write_save(session, save_id), session)


def row_writes(save: Save, session: Session) -> Writes:
    row = row_of(save, session)
    return {DOCUMENT + key_of(ROW, save["id"]): row and ROW.stored(Copy(row, {}))}


def writes_of(save: Save, session: Session) -> Writes:
    """A game's result is stored along with its last move, whatever becomes of the page then."""
    writes: dict[str, object] = {PREFIX + save["id"]: save, **row_writes(save, session)}
    if session.turn == "over" and not session.has_result:
        result = result_of(session, save["updated"], session.here)
        writes[DOCUMENT + key_of(FRESH, result["id"])] = result
    return writes


def keep(household: Household, session: Session, save_id: str) -> None:
    household.put_all(writes_for(session, save_id).items())


def put(household: Household, save: Save, session: Session | None) -> None:
    """Stores a save just as it is. Without its session, it gets no row."""
    household.store.put(PREFIX + save["id"], save)
    if session:
        _list(household, save, session)


def reseat(household: Household, save: Save) -> None:
    """Stores a save in which only the seats have changed."""
    household.store.put(PREFIX + save["id"], save)
    if row := household.get(ROW, save["id"]):
        household.replace(ROW, save["id"], row | {"seats": list(save["seats"])})


def set_aside(household: Household, save: Save) -> None:
    household.store.put(PREFIX + save["id"], save | {"damaged": True})
    household.remove(ROW, save["id"])


def drop(household: Household, save_id: str) -> None:
    household.store.fetch([PREFIX + save_id])
    household.store.put(PREFIX + save_id, None)
    household.remove(ROW, save_id)


def open_ended(household: Household) -> dict[str, Summary]:
    """The games in which there may be something left to do. The first release did not say."""
    return {
        save_id: save
        for save_id, save in summaries(household).items()
        if save and (save["toMove"] is not None or save.get("owesLink") or save["version"] == 1)
    }


def list_again(household: Household) -> None:
    """Gives a row to each game that should have one, as after something was taken back."""
    unlisted = [
        save_id
        for save_id, save in open_ended(household).items()
        if not household.get(ROW, save_id) and not is_erased(household, save)
    ]
    household.store.require(PREFIX + save_id for save_id in unlisted)
    for save_id in unlisted:
        try:
            save = must_find(household, save_id)
            _list(household, save, session_of(household, save))
        except RecordError:
            continue  # a damaged save is set aside when it is opened


def unlist_erased(household: Household) -> None:
    for save_id, row in household.all(ROW).items() if household.names(erasures.ERASURE) else ():
        players = (people.id_in_seat(household, Seat("", "", HUMAN), it) for it in row["players"])
        if _is_gone(household, save_id, players):
            household.remove(ROW, save_id)


def _list(household: Household, save: Save, session: Session) -> None:
    if row := row_of(save, session):
        household.replace(ROW, save["id"], row)
    else:
        household.remove(ROW, save["id"])
