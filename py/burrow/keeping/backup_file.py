"""A backup as text, which is written and read a piece at a time. See docs/formats.md."""

import codecs
import json
import re
from binascii import a2b_base64
from collections.abc import Callable, Generator, Iterable, Mapping
from math import isfinite

from burrow.core import record
from burrow.core.errors import RecordError
from burrow.exchange.inbox import BACKUP
from burrow.keeping.jobs import Errand, Job

VERSION = 4
LISTS = ("results", "saves")  # these grow with the years
MOST_BYTES = 256 * 2**20
PIECE = 2**18
_LARGEST_VALUE = 32 * 2**20
_FIELDS_OF_A_GAME = ("format", "moves")
_SPACE = re.compile(r"[ \t\r\n\ufeff]*")

Part = tuple[str, object]
"""A field of the file and its value. Each entry of the `LISTS` comes as a part of its own."""


class Writer:
    """Each file has the whole head, so that they can be restored in any order."""

    def __init__(self, documents: Mapping[str, object], settings: Mapping[str, object]) -> None:
        head = {"kind": BACKUP, "version": VERSION, "home": documents, "settings": settings}
        self._head = f'{_text(head).removesuffix("}")},"results":['
        self.sizes = [0]  # of each file so far
        self._list, self._is_empty = LISTS[0], True

    def begin(self) -> list[Errand]:
        self._list, self._is_empty = LISTS[0], True
        return self._put(self._head)

    def add(self, name: str, entries: Iterable[object]) -> list[Errand]:
        """All the results come before the first save."""
        text, errands = ",".join(map(_text, entries)), []
        if self.sizes[-1] + len(text) + len(self._head) > MOST_BYTES:
            errands += self.end()
            self.sizes.append(0)
            errands += self.begin()
        if name != self._list:
            self._list, self._is_empty = name, True
            errands += self._put(f'],"{name}":[')
        if text:
            errands += self._put(text if self._is_empty else f",{text}")
            self._is_empty = False
        return errands

    def end(self) -> list[Errand]:
        return self._put("]}" if self._list == LISTS[-1] else '],"saves":[]}')

    def _put(self, text: str) -> list[Errand]:
        self.sizes[-1] += len(text)
        return [Errand(write=(len(self.sizes) - 1, text))]


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read(
    file: int,
    size: int,
    take: Callable[[list[Part]], Job[None] | None],
    shares: tuple[float, float],
) -> Job[None]:
    """Hands `take` the parts in each piece. Meanwhile the job goes from one share to the other."""
    parser = _Parser()
    for at in range(0, max(size, 1), PIECE):
        share = shares[0] + (shares[1] - shares[0]) * at / max(size, 1)
        data = a2b_base64((yield Errand(read=(file, at, at + PIECE), share=share)))
        yield from take(parser.feed(data, is_last=at + PIECE >= size)) or ()


def damaged() -> RecordError:
    return RecordError("the backup is cut short or damaged; nothing was added", "backup-damaged")


def _number(text: str) -> float | None:
    return number if isfinite(number := float(text)) else None


class _Parser:
    """Only the outermost object and its lists are taken apart here. `json` reads all within."""

    def __init__(self) -> None:
        self._json = json.JSONDecoder(parse_float=_number, parse_constant=_number)
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at, self._is_whole = "", 0, False
        self._parts: list[Part] = []
        self._steps = self._file()

    def feed(self, data: bytes, *, is_last: bool) -> list[Part]:
        self._decoder = self._decoder or codecs.getincrementaldecoder(json.detect_encoding(data))()
        try:
            self._text = self._text[self._at :] + self._decoder.decode(data, is_last)
        except UnicodeDecodeError:
            raise RecordError("the backup is not UTF-8 or UTF-16 text", "not-a-record") from None
        record.check_depth(self._text, "backup")
        self._at, self._is_whole, self._parts = 0, is_last, []
        next(self._steps, None)
        return self._parts

    # Each of these yields whenever it needs more text.

    def _file(self) -> Generator[None, None, None]:
        try:
            yield from self._take("{")
        except RecordError:
            raise record.too_large() from None  # a smaller file would have been recognised
        while True:
            name = str((yield from self._value()))
            if name in _FIELDS_OF_A_GAME:
                raise record.too_large()
            yield from self._take(":")
            if name in LISTS and (yield from self._next()) == "[":
                yield from self._entries(name)
            else:
                value = yield from self._value()
                self._parts.append((name, value))
            if (yield from self._take(",}")) == "}":
                return

    def _entries(self, name: str) -> Generator[None, None, None]:
        mark = yield from self._take("[")
        if (yield from self._next()) == "]":
            mark = yield from self._take("]")
        while mark != "]":
            value = yield from self._value()
            self._parts.append((name, value))
            mark = yield from self._take(",]")

    def _next(self) -> Generator[None, None, str]:
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text):
                return self._text[self._at]
            yield from self._more()

    def _take(self, marks: str) -> Generator[None, None, str]:
        mark = yield from self._next()
        if mark not in marks:
            raise damaged()
        self._at += 1
        return mark

    def _value(self) -> Generator[None, None, object]:
        yield from self._next()
        while True:
            try:
                value, end = self._json.raw_decode(self._text, self._at)
            except (ValueError, RecursionError):
                end = len(self._text)
            if end < len(self._text):  # or a number might go on
                self._at = end
                return value
            yield from self._more()

    def _more(self) -> Generator[None, None, None]:
        if self._is_whole or len(self._text) - self._at > _LARGEST_VALUE:
            raise damaged()
        yield
