"""A family's devices, their tabs and their clocks, and what each is known to have seen."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from sitebuild.simulation.ledger import Ledger, Register
from sitebuild.simulation.page import Storage
from sitebuild.simulation.relay import OnlinePage, Relay

DAY = 86_400


class Tab(OnlinePage):
    """It reaches the relay only during a visit."""

    def __init__(self, relay: Relay, storage: Storage) -> None:
        super().__init__(relay, storage)
        self.is_open = False
        self.own: set[int] = set()  # the choices that were made here
        self.save: dict[str, Any] | None = None  # on the table


class Backup(NamedTuple):
    file: bytes
    choices: frozenset[int]  # that are certainly in it


class Device:
    def __init__(self, number: int, ledger: Ledger, relay: Relay) -> None:
        self.number, self.ledger, self.relay = number, ledger, relay
        self.storage = Storage()
        self.tabs = [Tab(relay, self.storage), Tab(relay, self.storage)]
        self.stored: set[int] = set()  # the choices that are certainly in its store
        self.held: set[int] = set()  # and those that may be only in some tab's memory
        self.was_upset = False  # in this step, by a fault or by the other tab

    def chose(self, tab: Tab, register: Register, value: object) -> None:
        seen = tab.own if self.was_upset or self.storage.is_late else tab.own | self.stored
        number = self.ledger.choose(register, value, seen)
        tab.own.add(number)
        self.held.add(number)

    def note_what_is_stored(self) -> None:
        if not any(self.storage.left_over.values()):
            self.stored |= self.held
            self.held.clear()

    def reload(self, tab: Tab) -> None:
        """The new page takes over what any tab holds. The other tab goes on holding its own."""
        tab.close(says_so=False)
        self.tabs[self.tabs.index(tab)] = Tab(self.relay, self.storage)
        for each in self.tabs:
            self.storage.left_over[each] = each.held

    def used_by_second_release(self, random: Random) -> list[tuple[str, str, Counter[str]]]:
        """Two children of one name, or with none. Gives their results, ages and keepsakes."""
        name, played = random.choice(["", "Mia"]), []
        for number, ages in enumerate([["little"], ["big"], ["little", "big"]][: 3 if name else 2]):
            result, players = f"old{self.number}x{number}", []
            for age, colour in zip(ages, ("red", "blue"), strict=False):
                finds = {"worm": random.randint(1, 9)}
                seat = {"name": name, "colour": colour, "level": "human", "age": age}
                players.append(seat | {"here": True, "won": False, "memory": None, "finds": finds})
                played.append((result, age, Counter({"dachs/worm": finds["worm"]})))
            fields = {"version": 2, "id": result, "game": "dachs", "ended": number}
            self.storage.entries[f"result:{result}"] = fields | {"players": players}
        return played
