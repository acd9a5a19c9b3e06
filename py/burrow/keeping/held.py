"""Writes that the page could not store. They are merged in, since another tab may have gone on."""

from collections.abc import Sequence

from burrow.core.errors import RecordError
from burrow.documents.household import PREFIX, Household, key_of, parts_of
from burrow.documents.shapes import canonical
from burrow.documents.store import Held
from burrow.exchange.arrival import take_in
from burrow.exchange.transfer import wrap
from burrow.household import games, shelf
from burrow.household.markers import MARKER
from burrow.household.results import FRESH
from burrow.household.rows import ROW
from burrow.keeping.kinds import merge_all
from burrow.play.save import read_save


def absorb(household: Household, held: Sequence[Held]) -> None:
    store, writes = household.store, [Held(*write) for write in held]
    store.fetch(key for key, _, _ in writes if not key.startswith(PREFIX))
    rivals = [write for write in writes if _has_rival(household, write)]
    contested = {_row_key(key) for key, _, _ in rivals if key.startswith(games.PREFIX)}
    results, fresh = [], []
    for write in writes:
        key, value, _ = write
        kind = parts_of(key.removeprefix(PREFIX))[0] if key.startswith(PREFIX) else ""
        if value is not None and key.startswith(shelf.PREFIX):
            results += shelf.sound({key: value})
        elif kind in (FRESH.name, MARKER.name):
            fresh.append((key, value))
        elif value is not None and kind not in ("", ROW.name):
            merge_all(household, {key.removeprefix(PREFIX): value}, ("family", "paired", "device"))
        elif not (write in rivals or key in contested):
            _put(household, write)
    # Their totals were held too, but are added up again from what is stored now.
    shelf.merge(household, results)
    for key, value, _ in rivals:
        if key.startswith(games.PREFIX):
            _set_beside(household, key.removeprefix(games.PREFIX), value)
    household.put_all(fresh)  # last, since a copy's own would count as played elsewhere


def _has_rival(household: Household, write: Held) -> bool:
    """Whether something else has been stored in the place of what it was to replace."""
    known = _untimed(household.store.peek(write.key))
    return household.store.answers and known not in map(_untimed, (write.base, write.value))


def _untimed(value: object) -> str:
    return canonical(value | {"updated": 0, "shown": 0} if isinstance(value, dict) else value)


def _row_key(save_key: str) -> str:
    return PREFIX + key_of(ROW, save_key.removeprefix(games.PREFIX))


def _put(household: Household, write: Held) -> None:
    key, value, _ = write
    save = key.startswith(games.PREFIX) and games.sound(key.removeprefix(games.PREFIX), value)
    admitted = games.admitted(household, save) if save else None
    household.put_all([(key, value if not save or admitted is save else admitted)])


def _set_beside(household: Household, save_id: str, stored: object) -> None:
    """As a file would be: it goes on from the stored game, or becomes a copy."""
    save = games.sound(save_id, stored)
    try:
        if save and (save := games.admitted(household, save)):
            take_in(household, wrap(read_save(save), carry=True), "copy")
    except RecordError:
        return  # what is stored stays
