"""The record: from text to checked fields, and back. See docs/formats.md."""

import json
import math
from collections.abc import Callable
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from burrow.core.errors import RecordError, SetupError, quote
from burrow.core.game import Game
from burrow.core.setup import (
    check_box,
    check_options,
    check_players,
    check_seed,
    find_game,
    on_one_side,
)

PLAIN_FORMAT = 1
BOX_FORMAT = 2  # so that a release without boxes refuses the record, and does not misread it
MAX_BYTES = 8 * 2**20
MAX_MOVES = 100_000
MAX_DEPTH = 100  # deeper JSON overflows a browser's stack, which kills Python there

_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, 1 and -1
_NO_MARKS = bytes(byte for byte in range(256) if byte not in b'[{]}"')

Value = TypeVar("Value")


class Record(NamedTuple):
    game: Game
    players: int
    seed: int
    options: dict[str, str]
    moves: list[str]
    meta: dict[str, Any]
    box: object = None  # the components, unless they are the standard ones

    @property
    def components(self) -> object:
        return self.game.packing.standard if self.box is None else self.box


def write(record: Record) -> bytes:
    game, boxed = record.game, record.box is not None
    unsaid = [(option.name, option.values[0]) for option in game.options if option.added]
    fields = {
        "format": BOX_FORMAT if boxed else PLAIN_FORMAT,
        "game": game.name,
        "players": record.players,
        "seed": record.seed,
        "options": dict(option for option in record.options.items() if option not in unsaid),
        **({"box": game.packing.pack(record.box)} if boxed else {}),
        "moves": record.moves,
        **({"meta": record.meta} if record.meta else {}),
    }
    try:
        text = json.dumps(fields, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise bad_field("meta", f"it cannot be written as JSON ({error})") from None
    check_depth(text)
    if record.meta:  # the keys 1 and "1" are one and the same in JSON
        json.loads(json.dumps(record.meta), object_pairs_hook=_distinct)
    # Half a surrogate pair has no UTF-8; its backslash form is also its JSON form.
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_BYTES:
        raise too_large()
    return data


def read(data: object) -> Record:
    """Check everything about a record but whether its moves follow the rules."""
    return read_fields(parse_json(data))


def read_fields(fields: object) -> Record:
    if not isinstance(fields, dict):
        raise RecordError("a record is a JSON object, in curly brackets", "not-a-record")
    boxed = _field(fields, "format", _check_format) == BOX_FORMAT
    if boxed and "box" not in fields:
        raise bad_field("box", f"it is missing, and a record of format {BOX_FORMAT} needs it")
    game = _field(fields, "game", find_game)
    together = on_one_side(game, fields.get("options"))
    players = _field(fields, "players", lambda value: check_players(game, value, together))
    fields = {"options": {}, "meta": {}} | fields
    return Record(
        game,
        players,
        _field(fields, "seed", check_seed),
        _field(fields, "options", lambda value: check_options(game, players, value)),
        _field(fields, "moves", _check_moves),
        _field(fields, "meta", _check_meta),
        _field(fields, "box", lambda value: check_box(game, value)) if boxed else None,
    )


def parse_json(data: object, what: str = "record", most: int = MAX_BYTES) -> object:
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"a {what} is text or bytes, not {type(data).__name__}", "not-a-record")
    if len(data) > most or (isinstance(data, str) and _utf8_size(data) > most):
        raise too_large()
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RecordError(f"the {what} is not UTF-8 or UTF-16 text", "not-a-record") from None
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise RecordError(f"the {what} is empty", "not-a-record")
    check_depth(text, what)
    try:
        return json.loads(
            text, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_distinct
        )
    except json.JSONDecodeError as error:
        raise RecordError(
            f"the {what} is not valid JSON, and may be cut short: {error}",
            "not-json",
            line=error.lineno,
            column=error.colno,
        ) from None
    except ValueError:
        raise RecordError(f"the {what} holds a number that is too large", "not-a-record") from None


def too_large() -> RecordError:
    return RecordError("a record may hold at most 8 MB and 100,000 moves", "too-large")


def bad_field(name: str, cause: str) -> RecordError:
    return RecordError(f"field '{name}': {cause}", "field", field=name)


def bad_move(index: int, move: object, cause: str) -> RecordError:
    return RecordError(
        f"move {index + 1}, {quote(move)}: {cause}", "move", number=index + 1, move=quote(move)
    )


def _field(fields: dict[str, Any], name: str, check: Callable[[object], Value]) -> Value:
    if name not in fields:
        raise bad_field(name, "it is missing, and every record needs it")
    try:
        return check(fields[name])
    except SetupError as error:
        raise bad_field(name, str(error)) from None


def _check_format(version: object) -> int:
    if type(version) is not int or version < 1:
        raise bad_field(
            "format", f"it must be {PLAIN_FORMAT} or {BOX_FORMAT}, not {quote(version)}"
        )
    if version > BOX_FORMAT:
        raise RecordError(
            f"the record has format {quote(version)}, which needs a newer Burrow; "
            f"this one reads up to format {BOX_FORMAT}",
            "newer",
        )
    return version


def _check_moves(moves: object) -> list[str]:
    if not isinstance(moves, list):
        raise bad_field("moves", f"it must be a list, not {quote(moves)}")
    if len(moves) > MAX_MOVES:
        raise too_large()
    for index, move in enumerate(moves):
        if not isinstance(move, str):
            raise bad_move(index, move, "a move is text, in quotes")
    return [" ".join(move.lower().split()).replace(" :", ":").replace(": ", ":") for move in moves]


def _check_meta(meta: object) -> dict[str, Any]:
    if not isinstance(meta, dict):
        raise bad_field("meta", f"it must be an object, not {quote(meta)}")
    return meta


def _utf8_size(text: str) -> int:
    return len(text.encode(errors="surrogatepass"))


def check_depth(text: str, what: str = "record") -> None:
    """The text may be any part of some JSON that begins outside a string."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace")
    steps = b"".join(unescaped.translate(_DEPTH_STEPS, _NO_MARKS).split(b'"')[::2])
    if max(accumulate(memoryview(steps).cast("b")), default=0) > MAX_DEPTH:
        raise RecordError(f"a {what} may nest at most {MAX_DEPTH} deep", "not-a-record")


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise RecordError(f"{quote(text)} is not a number that JSON allows", "not-a-record")
    return number


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise RecordError(f"field {quote(name)} is given twice", "field", field=name[:60])
        fields[name] = value
    return fields
