"""Deletes what a grown-up has erased for good. If it is cut off, it is simply run again."""

from functools import partial

from burrow.documents.household import Household
from burrow.documents.store import KeyRange
from burrow.household import device, erasures, games, keepsakes, shelf
from burrow.household.erasures import FORGOTTEN, Sort
from burrow.household.people import PERSON
from burrow.keeping.jobs import Job, durably
from burrow.keeping.kinds import KINDS

_RESULTS, _SAVES = shelf.RESULTS._replace(most=1000), KeyRange(games.PREFIX, most=300)


def sweep() -> Job[list[str]]:
    """Gives the ids of the games that are gone."""
    dropped, persons = yield durably(_sweep_games)
    for first, clean in ((_RESULTS, _sweep_results), (_SAVES, _sweep_saves)) if persons else ():
        span: KeyRange | None = first
        while span:
            gone, span = yield durably(partial(clean, span))
            dropped += gone
    yield durably(partial(_sweep_documents, persons))
    return list(dropped)


def _forgotten(household: Household, sort: Sort) -> list[str]:
    names = erasures.ids(household.names(FORGOTTEN), sort)
    return [name for name in names if erasures.is_forgotten(household, sort, name)]


def _sweep_games(household: Household) -> tuple[list[str], set[str]]:
    """Gives their ids, and those of the people who are to go."""
    store, names = household.store, _forgotten(household, "game")
    store.require(games.PREFIX + name for name in names)
    dropped = [name for name in names if store.get(games.PREFIX + name) is not None]
    store.require(spans := [KeyRange(shelf.PREFIX + name) for name in dropped])
    for name, span in zip(dropped, spans, strict=True):
        games.drop(household, name)
        _sweep_results(span, household)
    return dropped, set(_forgotten(household, "person")) & set(household.names(PERSON))


def _sweep_results(span: KeyRange, household: Household) -> tuple[list[str], KeyRange | None]:
    for result in shelf.sound(household.store.scan(span)):
        if (admitted := shelf.admitted(household, result)) != result:
            household.store.put(shelf.PREFIX + result["id"], admitted)
            keepsakes.recount(household, [] if admitted else [result], [])
    return [], household.store.rest_of(span)


def _sweep_saves(span: KeyRange, household: Household) -> tuple[list[str], KeyRange | None]:
    dropped = []
    for key, stored in household.store.scan(span).items():
        if not (save := games.sound(key.removeprefix(games.PREFIX), stored)):
            continue
        if not (admitted := games.admitted(household, save)):
            games.drop(household, save["id"])
            dropped.append(save["id"])
        elif admitted != save:
            games.reseat(household, admitted)
    return dropped, household.store.rest_of(span)


def _sweep_documents(persons: set[str], household: Household) -> None:
    """Last, since a seat of an old game is known to be somebody's only by their document."""
    doomed = {
        "person": set(_forgotten(household, "person")),
        "box": set(_forgotten(household, "box")),
    }
    waiting = (doomed["person"] & set(household.names(PERSON))) - persons  # another tab's
    for kind in KINDS.values():
        for name in doomed.get(kind.about, set()) - waiting:
            household.remove(kind, name)
    device.change(household, sweeps=bool(waiting))
