"""The record, format 1."""

import json

import pytest

import burrow
from support import dachs
from support.records import load, play_on, record, refusal, snapshot

META = {
    "id": "abc",
    "seats": [{"name": "Zoë 🦡", "colour": "red", "level": "human"}],
    "hints": [5],
    "from a later release": {"any": [None, 1.5, True]},
}
MOVES = [*dachs.DEAL, "place 6", "place 17", "go 1", "roll", "die 4", "flip 9"]
FIELDS = {
    "format": 1,
    "game": "dachs",
    "players": 2,
    "seed": 1,
    "options": {"pass": "point", "preview": "off", "target": "full", "cubs": "none"},
    "moves": MOVES,
    "meta": META,
}
TEXT = json.dumps(FIELDS, ensure_ascii=False, indent=2)


def changed(**fields):
    return json.dumps(FIELDS | fields)


def without(*names):
    return json.dumps({name: value for name, value in FIELDS.items() if name not in names})


def with_moves(change):
    return changed(moves=[change(move) for move in MOVES])


def test_a_record_is_text_with_every_field_and_every_option():
    text = load("dachs", MOVES).dumps()
    assert isinstance(text, str)
    assert json.loads(text) == json.loads(without("meta"))


def test_meta_survives_a_load_a_move_and_a_save():
    match = burrow.loads(TEXT)
    match.play("roll")
    assert match.meta == json.loads(match.dumps())["meta"] == META


def test_a_name_cut_in_the_middle_of_an_emoji_survives():
    match = burrow.loads(changed(meta={"name": "Zo\ud83e"}))
    assert burrow.loads(match.dumps().encode()).meta == {"name": "Zo\ud83e"}


def test_recorded_chance_stands_whatever_the_seed_says():
    assert all(burrow.loads(changed(seed=seed)).moves == MOVES for seed in range(8))


def test_the_seed_supplies_the_chance_beyond_the_end():
    match = play_on(burrow.new_match("hugo", 2, 9), actions=3)
    assert match.moves[-1].startswith("die")
    assert load("hugo", match.moves[:-1], seed=9).moves == match.moves
    assert load("hugo", seed=9).moves == match.moves[:1]


VARIANTS = {
    "bytes": TEXT.encode(),
    "one line": json.dumps(FIELDS, separators=(",", ":")),
    "tabs": json.dumps(FIELDS, indent="\t"),
    "keys in another order": json.dumps(dict(reversed(FIELDS.items()))),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "blank lines around": f"\n\n  {TEXT}\n\n",
    "a byte-order mark in text": "\ufeff" + TEXT,
    "a byte-order mark in bytes": b"\xef\xbb\xbf" + TEXT.encode(),
    "UTF-16 LE": ("\ufeff" + TEXT).encode("utf-16-le"),
    "UTF-16 BE": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 LE without a mark": TEXT.encode("utf-16-le"),
    "UTF-16 BE without a mark": TEXT.encode("utf-16-be"),
    "capitals": with_moves(str.upper),
    "title case": with_moves(str.title),
    "stray spaces": with_moves(lambda move: f" {move.replace(' ', '   ')}\t"),
    "no-break spaces": with_moves(lambda move: move.replace(" ", "\xa0")),
    "spaces in a token": with_moves(lambda move: move.replace(":", " : ")),
    "an option missing": changed(options={"pass": "point"}),
    "all options missing": without("options"),
    "an unknown key": changed(comment={"by": "me"}),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_that_was_saved_again_loads_the_same(variant):
    match = burrow.loads(VARIANTS[variant])
    assert json.loads(match.dumps()) == FIELDS
    assert snapshot(match)["views"] == snapshot(burrow.loads(TEXT))["views"]


@pytest.mark.parametrize("name", ["format", "game", "players", "seed", "moves"])
def test_a_missing_field_is_named(name):
    error = refusal(without(name))
    assert (f"'{name}'" in str(error), error.details) == (True, {"field": name})


BAD_VALUES = {
    "format": [0, -1, "1", 1.5, True, None],
    "game": ["chess", "", 1, None, ["dachs"]],
    "players": [1, 5, "2", 2.5, True, None],
    "seed": [-1, 2**53, "1", 1.5, False, None],
    "options": [[], "pass", None, {"speed": "fast"}, {"pass": "never"}, {"cubs": 0}, {"cubs": "2"}],
    "moves": ["pass", {}, None, 3],
    "meta": [[], "me", 3],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name in BAD_VALUES for value in BAD_VALUES[name]], ids=str
)
def test_a_bad_field_is_named(name, value):
    error = refusal(changed(**{name: value}))
    assert (f"'{name}'" in str(error), error.code) == (True, "field")


def test_a_field_that_is_given_twice_is_not_guessed_at():
    assert "seed" in str(refusal(TEXT.replace('"seed": 1', '"seed": 1, "seed": 2')))


@pytest.mark.parametrize(
    ("number", "move"),
    [
        (1, "pass"),
        (3, "place 1"),
        (4, "place 6"),
        (5, "die 1"),
        (5, ""),
        (5, "go 01"),
        (5, "go 1 2"),
        (7, "flip 9"),
        (7, "die 7"),
        (7, ""),
        (8, "flip 23"),
        (8, "flip -1"),
        (8, 9),
        (8, None),
    ],
)
def test_a_bad_move_is_named_by_its_number_and_text(number, move):
    error = refusal(changed(moves=[*MOVES[: number - 1], move, *MOVES[number:]]))
    assert f"move {number}, {move!r}" in str(error)
    assert (error.code, error.details["number"]) == ("move", number)


def test_a_move_after_the_end_is_refused():
    error = refusal(changed(moves=[*MOVES[:4], *["pass"] * 50]))
    assert "move 54" in str(error)
    assert "over" in str(error)


def test_a_higher_format_asks_for_a_newer_burrow_whatever_else_it_holds():
    error = refusal('{"format": 3, "game": "not invented yet"}')
    assert ("newer Burrow" in str(error), error.code) == (True, "newer")


NOT_RECORDS = {
    "empty": "",
    "blank": b" \n",
    "a list": "[]",
    "null": "null",
    "prose": "Dear Grandma,",
    "two records": TEXT + TEXT,
    "a picture": b"\x89PNG\r\n\x1a\n\x00\x00\xff",
    "Latin-1": TEXT.encode("latin-1", "ignore"),
    "half a UTF-16 letter": ("\ufeff" + TEXT).encode("utf-16-le")[:-1],
    "NaN": changed(meta={"x": float("nan")}),
    "too large a float": TEXT.replace("1.5", "1e999"),
    "too many digits": TEXT.replace("1.5", "9" * 5000),
    "deep lists": "[" * 100_000,
    "deep objects": '{"a":' * 100_000,
    "None": None,
    "parsed already": FIELDS,
}


@pytest.mark.parametrize("name", NOT_RECORDS)
def test_anything_else_is_a_record_error_on_one_line(name):
    assert str(refusal(NOT_RECORDS[name])).isprintable()


def test_a_record_cut_short_anywhere_is_refused():
    data = TEXT.encode()
    for length in range(len(data)):
        refusal(data[:length])


def test_brackets_in_a_name_are_not_nesting():
    assert burrow.loads(changed(meta={"name": '\\"' + "[{" * 200})).meta["name"].endswith("[{")


def test_a_long_bad_move_gives_a_short_message():
    assert len(str(refusal(changed(moves=[*MOVES, "x" * 100_000])))) < 200


def test_8_mb_are_read_and_one_byte_more_is_refused_unread():
    data = TEXT.encode().ljust(8 * 2**20)
    assert burrow.loads(data).moves == MOVES
    for large in (data + b" ", data.decode() + " ", b"?" * (8 * 2**20 + 1)):
        assert refusal(large).code == "too-large"


def test_over_100000_moves_are_refused_before_any_is_checked():
    assert refusal(record("dachs", ["nonsense"] * 100_001)).code == "too-large"
    assert refusal(record("dachs", ["nonsense"] * 100_000)).code == "move"
