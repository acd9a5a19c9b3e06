"""The results that a device keeps. Each finish is here once, and is in its people's totals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from zlib import crc32

from burrow.documents.household import Household
from burrow.documents.store import KeyRange
from burrow.household import erasures, keepsakes, paired
from burrow.household.results import (
    KeptResult,
    Player,
    is_same_finish,
    origin_of_result,
    read_result,
)

PREFIX = "result:"
RESULTS = KeyRange(PREFIX)


def sound(entries: dict[str, object]) -> list[KeptResult]:
    results = ((key, read_result(stored)) for key, stored in entries.items())
    return [result for key, result in results if result and key == PREFIX + result["id"]]


class Kin:
    """The stored results of some games, as far as they are known."""

    def __init__(self, household: Household, results: Iterable[KeptResult]) -> None:
        # The id of a result begins with that of its game.
        spans = {KeyRange(PREFIX + origin_of_result(result)) for result in results}
        household.store.fetch(sorted(spans))
        self.entries: dict[str, object] = {}
        for span in spans:
            self.entries |= household.store.peek_at(span)
        self.by_origin: dict[str, dict[str, KeptResult]] = defaultdict(dict)
        for result in sound(self.entries):
            self.note(result)

    def note(self, result: KeptResult) -> None:
        self.by_origin[origin_of_result(result)][result["id"]] = result
        self.entries[PREFIX + result["id"]] = result

    def twin_of(self, result: KeptResult) -> KeptResult | None:
        ours = self.by_origin[origin_of_result(result)].values()
        return next((twin for twin in ours if is_same_finish(twin, result)), None)


def merge(
    household: Household, results: Sequence[KeptResult], source: str = ""
) -> list[KeptResult]:
    """Gives those that are new here. `source` is the paired device that has sent them."""
    kin = Kin(household, results)
    gone, come, new = [], [], []
    for theirs in results:
        twin = kin.twin_of(theirs)
        merged = admitted(household, _joined(twin, theirs) if twin else _set_apart(theirs, kin))
        if merged and merged != twin:
            household.store.put(PREFIX + merged["id"], merged)
            kin.note(merged)
            come.append(merged)
            gone += [twin] if twin else []
            new += [] if twin else [merged]
    keepsakes.recount(household, gone, come)
    paired.owe(household, [result["id"] for result in come], source)
    return new


def admitted(household: Household, result: KeptResult) -> KeptResult | None:
    """Without the names of those who were erased for good. None if it was theirs alone."""

    def is_forgotten(player: Player) -> bool:
        return erasures.is_forgotten(household, "person", player.get("person", ""))

    here = [player for player in result["players"] if player["here"]]
    is_game_forgotten = erasures.is_forgotten(household, "game", origin_of_result(result))
    if all(map(is_forgotten, here)) and (here or is_game_forgotten):
        return None
    players = [it | {"name": ""} if is_forgotten(it) else it for it in result["players"]]
    return result | {"players": players}


def _set_apart(result: KeptResult, kin: Kin) -> KeptResult:
    """The first two releases gave every finish of a game the game's id."""
    if PREFIX + result["id"] not in kin.entries:
        return result
    own_id = f"{result['id']}{crc32(repr(int(result['ended'])).encode()):08x}"
    return result | {"id": own_id, "origin": origin_of_result(result)}


def _joined(ours: KeptResult, theirs: KeptResult) -> KeptResult:
    """One game, as two devices counted it: each for its own people."""
    if len(ours["players"]) != len(theirs["players"]):
        return ours
    is_fuller = ours["version"] == 1 < theirs["version"]
    players = []
    for one, other in zip(ours["players"], theirs["players"], strict=True):
        if other["here"] and not one["here"]:
            one = other
        elif other["here"] and is_fuller:
            one = other | {"person": one["person"]} if "person" in one else other
        players.append(one)
    return (theirs if is_fuller else ours) | {"id": ours["id"], "players": players}
