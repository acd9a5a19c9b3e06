"""Writes all that a device holds to a file, and reads that back before anybody relies on it."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from burrow.core.errors import RecordError
from burrow.documents.household import Household
from burrow.documents.kinds import version_of
from burrow.documents.store import KeyRange
from burrow.household import erasures, games, people, results, shelf
from burrow.household.boxes import BOX
from burrow.keeping import backup_file, contents, kinds
from burrow.keeping.backup_file import Part, Writer
from burrow.keeping.contents import Contents
from burrow.keeping.jobs import Errand, Job, page_of
from burrow.play import save

_LISTS = {"results": shelf.RESULTS._replace(most=1000), "saves": KeyRange(games.PREFIX, most=200)}
_KEYS = [KeyRange(span.prefix, fields=()) for span in _LISTS.values()]


class _Snapshot(NamedTuple):
    household: Household
    keys: set[str]  # of the saves and results


def back_up(settings: Mapping[str, object]) -> Job[Contents]:
    before: _Snapshot = yield _snapshot
    documents, damaged = kinds.of_the_family(before.household)
    writer, counted, done = Writer(documents, settings), contents.Games(), 0
    yield from _each(writer.begin())
    for name, first in _LISTS.items():
        span: KeyRange | None = first
        while span:
            entries, span = yield page_of(span)
            sound = {key: it for key, it in entries.items() if _count(key, it, counted)}
            damaged += [key for key in entries if key not in sound]
            done += len(entries)
            share = 0.7 * min(1, done / max(1, len(before.keys)))
            yield from _each(writer.add(name, sound.values()), share=share)
    yield from _each(writer.end())
    after: _Snapshot = yield _snapshot
    yield from _check(writer.sizes, documents, (before.keys & after.keys) - set(damaged))
    return _contents(before.household, len(counted), damaged)


def _each(errands: list[Errand], share: float | None = None) -> Job[None]:
    for errand in errands:
        yield errand if share is None else errand | {"share": share}


def _snapshot(household: Household) -> _Snapshot:
    household.store.require(_KEYS)
    return _Snapshot(household.scratch(), {key for it in _KEYS for key in household.store.scan(it)})


def _count(key: str, stored: object, counted: contents.Games) -> bool:
    """Whether it goes into the backup. What a later release wrote does, as it is."""
    if key.startswith(shelf.PREFIX):
        found = [results.origin_of_result(result) for result in shelf.sound({key: stored})]
        counted.results += found
        return bool(found) or _is_later(key, stored, results.VERSION)
    if sound := games.sound(key.removeprefix(games.PREFIX), stored):
        counted.saves.append(save.origin_of(sound))
    return bool(sound) or _is_later(key, stored, save.VERSION)


def _is_later(key: str, stored: object, version: int) -> bool:
    has_id = isinstance(stored, dict) and stored.get("id") == key.partition(":")[2]
    return has_id and version_of(stored) > version


def _check(sizes: list[int], documents: Mapping[str, object], keys: set[str]) -> Job[None]:
    """Each file must have every document, and some file each of the store's saves and results."""
    missing, heads = set(keys), []

    def take(parts: list[Part]) -> None:
        for name, value in parts:
            if name in _LISTS and isinstance(value, dict):
                missing.discard(f"{_LISTS[name].prefix}{value.get('id')}")
            elif name == "home":
                heads.append(value == json.loads(json.dumps(documents)))

    step = 0.3 / len(sizes)
    try:
        for file, size in enumerate(sizes):
            shares = 0.7 + file * step, 0.7 + (file + 1) * step
            yield from backup_file.read(file, size, take, shares)
    except RecordError:
        heads.clear()
    if missing or heads != [True] * len(sizes):
        raise RecordError("the backup does not hold what is stored", "backup-unsound")


def _contents(household: Household, games: int, damaged: list[str]) -> Contents:
    named, more = contents.named(household, damaged)
    return Contents(
        people=[people.shown(person) for person in people.own(household)],
        things=len(contents.things_of(household)),
        games=games,
        boxes=sum(not erasures.is_erased(household, "box", it) for it in household.all(BOX)),
        damaged=named,
        moreDamaged=more,
    )
