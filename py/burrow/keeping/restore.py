"""Adds a backup of any version to what is here.

The file is read twice: once to see that it is whole and what to ask, and once to add it. Every step
is a merge, so a restore that was cut off is finished by opening the file again.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypedDict

from burrow.core.errors import RecordError
from burrow.documents.household import Household, parts_of
from burrow.documents.ids import is_id
from burrow.documents.kinds import version_of
from burrow.documents.shapes import Damage
from burrow.exchange.inbox import BACKUP
from burrow.household import device, erasures, games, people, results, shelf
from burrow.household.boxes import BOX
from burrow.household.people import PERSON
from burrow.household.results import KeptResult, read_result
from burrow.keeping import backup_file, contents, old_people, questions, third_release
from burrow.keeping.backup_file import LISTS, Part
from burrow.keeping.contents import Contents
from burrow.keeping.jobs import Errand, Job, durably, in_batches
from burrow.keeping.questions import Question
from burrow.keeping.restore_games import GameRestorer
from burrow.live import friends
from burrow.play.seats import read_seat

RESULTS_AT_ONCE = 500
_MOST_PERSON_DOCUMENTS = 10 * people.MOST_PEOPLE  # the joined, the erased and the far have one too
_SURVEY = 0.2  # its share of the job


class Restored(TypedDict):
    added: Contents
    settings: Mapping[str, object]


class _Survey:
    """All of the file but its long lists."""

    def __init__(self) -> None:
        self.fields: dict[str, object] = {}
        self.unowned: list[KeptResult] = []  # the results of the first two releases
        self.games = GameRestorer()

    def take(self, parts: list[Part]) -> None:
        for name, value in parts:
            if name == "saves":
                self.games.survey(value)
            elif name != "results":
                self.fields[name] = value
            elif version_of(value) < results.VERSION and (result := read_result(value)):
                self.unowned.append(result)
                self.games.counted.add(result["id"])
        if self.fields.get("kind", BACKUP) != BACKUP:
            raise backup_file.damaged()
        if version_of(self.fields) > backup_file.VERSION:
            raise RecordError("the backup needs a newer Burrow", "newer")

    def listed(self, name: str, damaged: list[str]) -> list[object]:
        value = self.fields.get(name, [])
        damaged += [] if isinstance(value, list) else [f"{name}:"]
        return value if isinstance(value, list) else []


def restore(size: int) -> Job[Restored | None]:
    """Gives None if the grown-up has called it off."""
    if size > backup_file.MOST_BYTES:
        raise RecordError("a backup may hold at most 256 MB", "backup-too-large")
    survey, damaged = _Survey(), list[str]()
    yield from backup_file.read(0, size, survey.take, (0, _SURVEY))
    if "kind" not in survey.fields or type(survey.fields.get("version")) is not int:
        raise backup_file.damaged()
    documents, upgrade = yield from _up_to_date(survey, damaged)
    if sum(parts_of(key)[0] == PERSON.name for key in documents) > _MOST_PERSON_DOCUMENTS:
        raise people.too_many()
    asked = yield partial(questions.questions, documents=documents, saves=survey.games.ids)
    agreed = (yield Errand(ask=asked)) if asked else []
    if agreed is None:
        return None
    added, faults = yield durably(partial(_add_documents, documents, asked, agreed, survey.games))
    counted = contents.Games()
    damaged += faults

    def add(parts: list[Part]) -> Job[None]:
        lists = {name: [value for field, value in parts if field == name] for name in LISTS}
        for batch in in_batches(lists["results"], RESULTS_AT_ONCE):
            origins, faults = yield durably(partial(_add_results, batch, upgrade))
            counted.results += origins
            damaged.extend(faults)
        yield from survey.games.add(lists["saves"], counted, damaged)

    yield from backup_file.read(0, size, add, (_SURVEY, 1))
    named, more = yield durably(partial(_finish, damaged))
    settings = survey.fields.get("settings")
    return Restored(
        added=added | {"games": len(counted), "damaged": named, "moreDamaged": more},
        settings=settings if isinstance(settings, dict) else {},
    )


def _up_to_date(
    survey: _Survey, damaged: list[str]
) -> Job[tuple[dict[str, object], Callable[[KeptResult], KeptResult]]]:
    """The file's documents, and what gives each of its results its people."""
    version, home = version_of(survey.fields), survey.fields.get("home")
    damaged += ["home:"] if version > 2 and not isinstance(home, dict) else []
    documents = home if isinstance(home, dict) else {}
    if version == backup_file.VERSION:
        return documents, lambda result: result
    boxes = third_release.box_documents(survey.listed("boxes", damaged))
    if version == 3:
        ids = third_release.ids_in(documents)
        documents = third_release.upgraded(documents, ids)
        return documents | boxes, partial(third_release.with_ids, ids=ids)
    known: old_people.Owners = {}
    for batch in in_batches(survey.unowned, RESULTS_AT_ONCE):
        known |= yield partial(_owners_here, list(batch))
    names = [read_seat(seat) for seat in survey.listed("people", damaged)]
    found = old_people.find(survey.unowned, names, survey.games.away, known)
    survey.unowned.clear()
    return found.documents | boxes, partial(old_people.with_owners, owners=found.owners)


def _owners_here(unowned: list[KeptResult], household: Household) -> old_people.Owners:
    """Who played a game that is here already is known."""
    kin = shelf.Kin(household, unowned)
    return {
        (result["id"], number): player["person"]
        for result in unowned
        if (twin := kin.twin_of(result))
        for number, player in enumerate(twin["players"])
        if player["here"] and "person" in player
    }


def _add_documents(
    documents: dict[str, object],
    asked: list[Question],
    agreed: list[str],
    restorer: GameRestorer,
    household: Household,
) -> tuple[Contents, list[str]]:
    before = household.scratch()
    damaged = questions.merge_as_answered(household, documents, asked, agreed)
    friends.tidy(household)
    if len(people.own(household)) > max(people.MOST_PEOPLE, len(people.own(before))):
        raise people.too_many()
    restorer.know_people(household, documents)
    here = {name for person in people.own(before) for name in person["ids"]}
    new = [person for person in people.own(household) if here.isdisjoint(person["ids"])]
    added = Contents(
        people=[people.shown(person) for person in new],
        things=len(contents.things_of(household) - contents.things_of(before)),
        games=0,
        boxes=len(_boxes_of(household) - _boxes_of(before)),
        damaged=[],
        moreDamaged=0,
    )
    return added, damaged


def _boxes_of(household: Household) -> set[str]:
    return {name for name in household.all(BOX) if not erasures.is_erased(household, "box", name)}


def _add_results(
    entries: Sequence[object], upgrade: Callable[[KeptResult], KeptResult], household: Household
) -> tuple[list[str], list[str]]:
    """Gives the origins of those that are new, and the keys of the damaged."""
    sound, later, damaged = [], {}, []
    for entry in entries:
        name, damage = entry.get("id") if isinstance(entry, dict) else "", Damage()
        if version_of(entry) > results.VERSION and is_id(name):
            later[f"{shelf.PREFIX}{name}"] = entry
        elif result := read_result(entry, damage):
            sound.append(upgrade(result))
        damaged += [f"{shelf.PREFIX}{name}"] if damage.found else []
    household.store.fetch(later)
    new = shelf.merge(household, sound)
    household.store.put_all({key: it for key, it in later.items() if not household.store.get(key)})
    if sound:
        device.change(household, finished=True)
    return [results.origin_of_result(result) for result in new], damaged


def _finish(damaged: list[str], household: Household) -> tuple[list[contents.Damaged], int]:
    if household.names(erasures.ERASURE):  # some may have been taken back
        games.list_again(household)
    return contents.named(household, damaged)
