"""Gives a document's reader and its merge, from the annotations that declare it.

    class Journey(TypedDict):
        won: Annotated[list[str], GROWS]  # two copies give both
        land: Annotated[int, MOST]        # two copies give the greater
        losses: dict[str, int]            # each entry is a choice: the later stamp wins

A field without a rule is a choice. A `dict` or a `TypedDict` merges entry by entry, unless it is
`WHOLE`. Every merge gives the same whatever the order of the copies, and however often it is done.

There is one idea of damage: a value that does not fit costs only itself. A field falls back on its
default, and an entry is left out. Only a `NEEDED` field takes what holds it with it.
"""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from zlib import crc32

from burrow.documents.stamps import UNSTAMPED, Stamp

Value = TypeVar("Value")
Stamps = Mapping[str, Stamp]
"""By the path of each choice, such as `/places/teddy`."""


class Misfit(ValueError):
    """A stored value is not what was declared."""


class Rule(NamedTuple):
    """How two values that differ become one, without any stamp."""

    merge: Callable[[Any, Any], Any]


class Tidy(NamedTuple):
    """Gives the value as it should be, or raises a ValueError."""

    function: Callable[[Any], object]


class Only(NamedTuple):
    test: Callable[[Any], object]


class OneOf(NamedTuple):
    values: Collection[str]


class Fallback(NamedTuple):
    """The default. An entry that has one is kept when it is damaged."""

    value: object


class Latest(NamedTuple):
    """For a list that only grows, of which so many of the greatest entries are kept."""

    most: int
    identity: Callable[[Any], object] = repr  # of entries that share one, the greatest stays

    def of(self, entries: Sequence[Any]) -> list[Any]:
        greatest = {self.identity(entry): entry for entry in sorted(entries)}
        return sorted(greatest.values())[-self.most :]


GROWS = Rule(lambda ours, theirs: sorted({*ours, *theirs}))
LEAST = Rule(min)
MOST = Rule(max)
WHOLE = "whole"
NEEDED = "needed"

_NO_DEFAULT = object()
_LARGEST = 2**53  # that JavaScript holds exactly

# The latest is the last that a browser can show as a date.
Time = Annotated[float, Only(lambda time: 0 <= time <= 8.64e15)]


class Damage:
    """Whether a reader had to leave anything out."""

    found = False


Reader = Callable[[Any, Damage], Any]


class Shape:
    """One value, which is chosen as a whole unless it has a rule."""

    def __init__(self, read: Reader, default: object = _NO_DEFAULT) -> None:
        self.read = read
        self._default = default
        self.rule: Rule | None = None
        self.has_fallback = False

    def default(self) -> Any:
        if self._default is _NO_DEFAULT:
            raise Misfit
        return deepcopy(self._default)

    def merge(self, ours: Any, theirs: Any, path: str, stamps: tuple[Stamps, Stamps]) -> Any:
        if ours == theirs:
            return ours
        if self.rule:
            known = [value for value in (ours, theirs) if value != self._default]
            return self.rule.merge(*known) if known[1:] else known[0]
        our_stamp, their_stamp = (each.get(path, UNSTAMPED) for each in stamps)
        if our_stamp != their_stamp:
            return ours if our_stamp > their_stamp else theirs
        return max(ours, theirs, key=lambda it: (it != self._default, canonical(it)))

    def choices(self, value: Any, path: str) -> Iterator[str]:
        """The paths of the choices in a value."""
        if not self.rule:
            yield path


class Entries(Shape):
    """A `dict` or a `TypedDict`, each of whose entries merges by itself."""

    def __init__(self, read: Reader, default: object, shape_at: Callable[[str], Shape]) -> None:
        super().__init__(read, default)
        self._shape_at = shape_at

    def merge(self, ours: Any, theirs: Any, path: str, stamps: tuple[Stamps, Stamps]) -> Any:
        merged = theirs | ours
        for key, value in theirs.items():
            if merged[key] != value:
                merged[key] = self._shape_at(key).merge(ours[key], value, f"{path}/{key}", stamps)
        return merged

    def choices(self, value: Any, path: str) -> Iterator[str]:
        for key, entry in value.items():
            yield from self._shape_at(key).choices(entry, f"{path}/{key}")


_SHAPES: dict[type, Shape] = {}


def read(declared: type[Value], stored: object, damage: Damage | None = None) -> Value | None:
    """None if nothing of it can be used."""
    damage = damage or Damage()
    try:
        return cast(Value, shape_of(declared).read(stored, damage))
    except ValueError:
        damage.found = True
        return None


def canonical(value: object) -> str:
    """The same text for equal values."""
    return json.dumps(value, sort_keys=True)


def checksum(value: object) -> str:
    """Tells whether two values differ. It is no defence against anybody."""
    return f"{crc32(canonical(value).encode()):08x}"


def shape_of(declared: type) -> Shape:
    if declared not in _SHAPES:
        _SHAPES[declared] = _shape(declared)
    return _SHAPES[declared]


def unwrapped(hint: Any) -> tuple[Any, list[object]]:
    """The bare type, and what it is annotated with."""
    marks: list[object] = []
    while get_origin(hint) in (Annotated, NotRequired):
        hint, *more = get_args(hint)
        marks += more
    return hint, marks


def _shape(hint: Any) -> Shape:
    hint, marks = unwrapped(hint)
    shape = _set_of(_shape(get_args(hint)[0])) if GROWS in marks else _bare(hint)
    if WHOLE in marks:
        shape = Shape(shape.read, shape._default)
    for mark in marks:
        if isinstance(mark, Rule):
            shape.rule = mark
        elif isinstance(mark, Latest):
            _keep_latest(shape, mark)
        elif isinstance(mark, Fallback):
            shape._default, shape.has_fallback = mark.value, True
        elif isinstance(mark, Tidy | Only | OneOf):
            shape.read = _checked(shape.read, mark)
    if NEEDED in marks:
        shape._default = _NO_DEFAULT
    return shape


def _keep_latest(shape: Shape, latest: Latest) -> None:
    shape.read = _checked(shape.read, Tidy(latest.of))
    shape.rule = Rule(lambda ours, theirs: latest.of([*ours, *theirs]))


def _bare(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in (str, bool):
        return Shape(_exactly(hint), hint())
    if hint in (int, float):
        return Shape(_whole_number if hint is int else _number, 0)
    if hint is object:
        return Shape(lambda stored, _: stored, None)
    if origin is Literal:
        return Shape(_checked(_exactly(str), OneOf(arguments)))
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        read = _shape(arguments[0]).read
        return Shape(lambda stored, damage: None if stored is None else read(stored, damage), None)
    if origin in (Union, UnionType):
        return Shape(_exactly(*arguments))
    if origin in (list, Sequence):
        read = _shape(arguments[0]).read
        return Shape(lambda stored, damage: [read(it, damage) for it in _listed(stored)], [])
    if origin in (dict, Mapping):
        return _table_of(_shape(arguments[1]))
    if origin is tuple:
        return _tuple_of(arguments, lambda *parts: parts)
    fields = get_type_hints(hint, include_extras=True)
    if is_typeddict(hint):
        return _record_of(fields, hint.__optional_keys__)
    return _tuple_of([*fields.values()], hint)


def _exactly(*kinds: type) -> Reader:
    def read(stored: object, _: Damage) -> object:
        if type(stored) not in kinds:
            raise Misfit
        return stored

    return read


def _number(stored: Any, _: Damage) -> Any:
    if type(stored) not in (int, float) or not -_LARGEST < stored < _LARGEST:
        raise Misfit
    return stored


def _whole_number(stored: object, damage: Damage) -> int:
    return int(_number(stored, damage))


def _listed(stored: object) -> Sequence[object]:
    if not isinstance(stored, list | tuple):
        raise Misfit
    return stored


def _checked(read: Reader, mark: Tidy | Only | OneOf) -> Reader:
    if isinstance(mark, Tidy):
        return lambda stored, damage: mark.function(read(stored, damage))
    fits = mark.test if isinstance(mark, Only) else mark.values.__contains__

    def checked(stored: object, damage: Damage) -> object:
        if not fits(value := read(stored, damage)):
            raise Misfit
        return value

    return checked


def _tuple_of(hints: Sequence[object], make: Callable[..., object]) -> Shape:
    readers = [_shape(hint).read for hint in hints]

    def read(stored: object, damage: Damage) -> object:
        return make(*[one(it, damage) for one, it in zip(readers, _listed(stored), strict=True)])

    return Shape(read)


def _set_of(member: Shape) -> Shape:
    def read(stored: object, damage: Damage) -> object:
        members = set()
        for value in _listed(stored):
            try:
                members.add(member.read(value, damage))
            except ValueError:
                damage.found = True
        return sorted(members)

    return Shape(read, [])


def _table_of(entry: Shape) -> Shape:
    def read(stored: object, damage: Damage) -> object:
        if not isinstance(stored, dict):
            raise Misfit
        table = {}
        for key, value in stored.items():
            try:
                table[key] = entry.read(value, damage)
            except ValueError:
                damage.found = True
                if entry.has_fallback:
                    table[key] = entry.default()
        return table

    return Entries(read, {}, lambda _: entry)


def _record_of(hints: Mapping[str, object], optional: Collection[str]) -> Shape:
    fields = {name: _shape(hint) for name, hint in hints.items()}

    def read(stored: object, damage: Damage) -> object:
        if not isinstance(stored, dict):
            raise Misfit
        record = {}
        for name, field in fields.items():
            if name in stored:
                try:
                    record[name] = field.read(stored[name], damage)
                    continue
                except ValueError:
                    damage.found = True
            if name not in optional:
                record[name] = field.default()
        return record

    try:
        default = read({}, Damage())
    except Misfit:
        default = _NO_DEFAULT
    return Entries(read, default, fields.__getitem__)
