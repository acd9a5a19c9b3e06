"""Stands in for the part of the page that decides nothing: js/store, and the loops that ask Python.

Everything crosses as JSON text, to the real bridge. tests/js/store.test.js holds the page's own
store to what this one does.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from burrow.bridge import Bridge
from burrow.documents.household import DOCUMENTS

MOST_TRIES = 8

Entries = dict[str, Any]
Held = list[Any]  # a key, a value and its base


class Refused(Exception):
    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(error["message"])
        self.code, self.details = error["code"], error["details"]


class Stale(Exception):
    """Another tab has changed what was read."""


class Failing(Exception):
    """Storage is late or full."""


class Storage:
    """One device's IndexedDB and localStorage."""

    def __init__(self) -> None:
        self.entries: Entries = {}
        self.names: list[object] = []  # in the settings of the first two releases
        self.left_over: dict[object, list[Held]] = {}  # by tab
        self.is_late = self.is_full = False
        self.is_ahead_by = 0.0  # the device's clock, in seconds
        self.before_access: Callable[[], None] = lambda: None

    def read(self, wanted: Sequence[Any]) -> Entries:
        self.before_access()
        if self.is_late:
            raise Failing("storage")
        return {
            "keys": {key: self.entries.get(key) for key in wanted if isinstance(key, str)},
            "spans": [[span, self._scan(*span)] for span in wanted if not isinstance(span, str)],
        }

    def write(self, writes: Entries, expected: Entries) -> None:
        self.before_access()
        if self.is_late:
            raise Failing("storage")
        for key, value in expected.items():
            stored = self.entries.get(key)
            is_written = key in writes and _blank(stored) == _blank(writes[key])
            if not is_written and _blank(stored, shown=0) != _blank(value, shown=0):
                raise Stale
        if self.is_full:
            raise Failing("storage-full")
        self.entries |= writes
        for key in [key for key, value in writes.items() if value is None]:
            del self.entries[key]

    def _scan(self, prefix: str, after: str, most: int, fields: list[str] | None) -> Entries:
        keys = sorted(key for key in self.entries if key.startswith(prefix) and key > after)
        return {key: _only(fields, self.entries[key]) for key in keys[: most or None]}


def _only(fields: list[str] | None, value: object) -> object:
    if fields is None:
        return value
    return {name: value[name] for name in fields if isinstance(value, dict) and name in value}


def _blank(value: object, **more: int) -> object:
    return value | {"updated": 0, **more} if isinstance(value, dict) else value


class Page:
    """One tab, from when it is loaded."""

    def __init__(self, storage: Storage) -> None:
        self.storage, self.bridge = storage, Bridge()
        self.held: list[Held] = []
        self._last_seen: Entries | None = None
        taken = [write for writes in storage.left_over.values() for write in writes]
        storage.left_over.clear()
        self._hold(taken)

    def ask(self, method: str, /, **given: object) -> Any:
        reply = json.loads(self.bridge(json.dumps([method, given])))
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["value"]

    def transact(self, request: str, keys: Sequence[str] = (), /, **given: object) -> Any:
        for _ in range(MOST_TRIES - 1):
            try:
                return self._once(request, list(keys), given)
            except Stale:
                continue
        return self._once(request, list(keys), given)

    def commit_save(self, writes: Entries, key: str, known: object) -> None:
        bases = {other: (self._last_seen or {}).get(other) for other in writes} | {key: known}
        if any(write[0] == key for write in self.held) or self._store(writes, {key: known}):
            replaced = {write[0]: write for write in self.held if write[0] in writes}
            bases |= {other: write[2] for other, write in replaced.items()}
            kept = [write for write in self.held if replaced.get(write[0]) is not write]
            self._hold(kept + [[other, value, bases[other]] for other, value in writes.items()])

    def run(
        self, job: str, files: Sequence[bytes] = (), answer: Callable[[Any], object] = list
    ) -> tuple[Any, list[bytes]]:
        """Gives the outcome and the files. `answer` replies to the job's questions."""
        written, reply, number = [bytearray(file) for file in files], None, 0
        while "outcome" not in (
            errand := self.transact("step", job=job, number=number, reply=reply)
        ):
            reply, number = answer(errand["ask"]) if "ask" in errand else None, number + 1
            if "read" in errand:
                file, start, end = errand["read"]
                reply = b64encode(written[file][start:end]).decode()
            if "write" in errand:
                file, text = errand["write"]
                written += [bytearray()] if file == len(written) else []
                written[file] += text.encode()
        self.ask("end_job", job=job)
        return errand["outcome"], [bytes(file) for file in written]

    def _once(self, request: str, wanted: list[Any], given: Mapping[str, object]) -> Any:
        while True:
            shown = self._snapshot(wanted)
            stored = shown | {"names": self.storage.names}
            reply = self.ask("transact", request=request, given=given, stored=stored)
            if not reply["needs"]:
                self._commit(reply, shown)
                return reply["answer"]
            wanted = wanted + reply["needs"]

    def _snapshot(self, wanted: list[Any]) -> Entries:
        try:
            reading = self.storage.read([DOCUMENTS, *wanted, *(write[0] for write in self.held)])
        except Failing:
            spans = [] if self._last_seen is None else [[DOCUMENTS, self._last_seen]]
            return {"keys": {}, "spans": spans, "answers": False, "held": self.held}
        self._last_seen = reading["spans"][0][1]
        return reading | {"answers": True, "held": self.held}

    def _commit(self, reply: Entries, shown: Entries) -> None:
        known: Entries = {}
        for span, entries in shown["spans"]:
            known |= entries if span[3] is None else {}
        known |= shown["keys"]
        if not shown["answers"]:
            known |= {key: base for key, _, base in reversed(shown["held"])}
        writes = reply["writes"]
        bases = {key: known.get(key) for key in writes}
        fault = self._store(writes, bases) if shown["answers"] else "storage"
        if fault and reply["isDurable"]:
            raise Refused({"message": fault, "code": fault, "details": {}})
        self._hold([[key, value, bases[key]] for key, value in writes.items()] if fault else [])
        if reply["isShared"]:
            self.on_shared()

    def on_shared(self) -> None:
        """Something has been written that others may have to be told of."""

    def _store(self, writes: Entries, expected: Entries) -> str | None:
        """Gives why it could not."""
        if not writes:
            return None
        try:
            self.storage.write(writes, expected)
        except Failing as fault:
            return str(fault)
        if self._last_seen is not None:
            documents = {key: it for key, it in writes.items() if key.startswith(DOCUMENTS.prefix)}
            self._last_seen = self._last_seen | documents
        return None

    def _hold(self, writes: list[Held]) -> None:
        self.held = self.storage.left_over[self] = writes
