"""The games of a backup. A new one is kept as it was, and any other comes in as a file does."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from burrow.core import record
from burrow.core.errors import BurrowError
from burrow.documents.household import Household, parts_of
from burrow.documents.ids import is_id, new_id
from burrow.documents.kinds import version_of
from burrow.exchange.arrival import take_in
from burrow.exchange.transfer import wrap
from burrow.household import games
from burrow.household.erasures import FORGOTTEN
from burrow.household.people import PERSON
from burrow.keeping import contents
from burrow.keeping.jobs import Job, durably
from burrow.play.save import VERSION, Save, origin_of, read_save, write_save
from burrow.play.seats import Seat, read_seat_list, read_seats

# In one step
MOST_TAKEN = 300
MOST_REPLAYED = 10


class GameRestorer:
    def __init__(self) -> None:
        self.ids: set[str] = set()
        # The second release's backups say neither whose turn it is, nor who plays.
        self.counted: set[str] = set()  # the ids of their results
        self.away: list[Seat] = []
        self._copied: set[str] = set()  # the origins of their copies
        self._here: dict[str, list[str]] = {}  # the ids of this device's saves, by origin
        self._with_forgotten: Household | None = None

    def survey(self, entry: object) -> None:
        if isinstance(entry, dict) and is_id(entry.get("id")):
            self.ids.add(entry["id"])
            if "toMove" not in entry and (save := _from_record(entry)):
                self._copied |= {origin_of(save)} - {save["id"]}
                self.away += [
                    seat for at, seat in enumerate(games.seats_in(save)) if at in save["away"]
                ]

    def know_people(self, household: Household, documents: Mapping[str, object]) -> None:
        """An old seat may mean somebody who was erased for good, which only the backup can tell."""
        self._here = defaultdict(list, games.by_origin(household))
        if household.names(FORGOTTEN):
            self._with_forgotten = household.scratch()
            for key, stored in documents.items():
                if parts_of(key)[0] == PERSON.name and (copy := PERSON.read(stored)):
                    self._with_forgotten.merge(PERSON, parts_of(key)[1], copy)

    def add(
        self, entries: Sequence[object], counted: contents.Games, damaged: list[str]
    ) -> Job[None]:
        saves, later = [], {}
        for entry in entries:
            fields = entry if isinstance(entry, dict) else {}
            name = fields.get("id")
            if version_of(fields) > VERSION and is_id(name):
                later[f"{games.PREFIX}{name}"] = entry
            elif not (save := self._read(fields)):
                damaged.append(f"{games.PREFIX}{name}")
            elif (
                admitted := games.admitted(self._with_forgotten, save)
                if self._with_forgotten
                else save
            ):
                saves.append(admitted)
        if later:
            yield durably(partial(_add_later, later))
        while saves:
            taken, added, faults = yield durably(partial(self._add_some, saves[:MOST_TAKEN]))
            for origin, save_id in added:
                self._here[origin].append(save_id)
                counted.saves.append(origin)
            damaged += faults
            del saves[:taken]

    def _read(self, entry: Mapping[str, Any]) -> Save | None:
        """A live game is paused, so that a restored device connects only on a tap."""
        save = (
            games.sound(str(entry.get("id")), entry) if "toMove" in entry else _from_record(entry)
        )
        if save and "toMove" not in entry:
            is_over = save["id"] in self.counted and origin_of(save) not in self._copied
            owes_link = bool(save["away"]) and not save.get("live") and save["sent"] < save["moves"]
            save |= {"toMove": None if is_over else 0, "owesLink": owes_link}
        live = save and save.get("live")
        return save | {"live": live | {"paused": True}} if save and live else save

    def _add_some(
        self, saves: list[Save], household: Household
    ) -> tuple[int, list[tuple[str, str]], list[str]]:
        """Gives how many it has taken, the origin and id of each new one, and the damaged keys."""
        store, added, damaged, replayed = household.store, list[tuple[str, str]](), [], 0
        kin = {origin_of(save): [*self._here.get(origin_of(save), ())] for save in saves}
        names = [*(save["id"] for save in saves), *(name for ids in kin.values() for name in ids)]
        store.require(games.PREFIX + name for name in (*names, *kin))
        for taken, save in enumerate(saves, 1):
            own_kin = kin[origin_of(save)]
            ours = [
                it for name in own_kin if (it := games.sound(name, store.get(games.PREFIX + name)))
            ]
            if games.admitted(household, save) and all(
                it["record"] != save["record"] for it in ours
            ):
                replayed += bool(ours) or not _is_done_with(save)
                try:
                    if save_id := _add(household, save, ours):
                        own_kin.append(save_id)
                        added.append((origin_of(save), save_id))
                except BurrowError:
                    damaged.append(games.PREFIX + save["id"])
            if replayed == MOST_REPLAYED:
                return taken, added, damaged
        return len(saves), added, damaged


def _is_done_with(save: Save) -> bool:
    """Then its moves can wait until it is opened."""
    return save["toMove"] is None and not save.get("owesLink")


def _add(household: Household, save: Save, kin: list[Save]) -> str | None:
    """Gives its id here, unless it has only brought a game that is here up to date."""
    save_id = new_id() if household.store.get(games.PREFIX + save["id"]) else save["id"]
    if not kin and _is_done_with(save):
        games.put(household, save | {"id": save_id}, None)
        return save_id
    session = read_save(save)
    if kin and take_in(household, wrap(session, carry=True), "leave", kin).verdict != "differs":
        return None
    games.put(household, write_save(session, save_id) | {"updated": save["updated"]}, session)
    return save_id


def _add_later(entries: Mapping[str, object], household: Household) -> None:
    household.store.require(entries)
    household.store.put_all(
        {key: it for key, it in entries.items() if not household.store.get(key)}
    )


def _from_record(entry: Mapping[str, Any]) -> Save | None:
    """With all that can be told without the rules."""
    try:
        fields = record.parse_json(entry.get("record"))
    except BurrowError:
        return None
    match fields:
        case {
            "game": str(game),
            "players": (1 | 2 | 3 | 4) as players,
            "moves": list(moves),
            **rest,
        }:
            meta: Any = rest["meta"] if isinstance(rest.get("meta"), dict) else {}
        case _:
            return None
    summary = {
        "version": VERSION,
        "origin": meta["id"] if is_id(meta.get("id")) else entry.get("id"),
        "away": list(read_seat_list(entry.get("away"), players)),
        "damaged": False,
        "game": game,
        "seats": [seat.fields() for seat in read_seats(meta, players)],
        "moves": len(moves),
    }
    return games.sound(str(entry.get("id")), {**entry, **summary})
