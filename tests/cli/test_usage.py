import pytest

from support.links import link_folder
from support.records import SAMPLES, record
from support.terminal import run, start


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "saved.json").write_text(record("dachs"))
    (tmp_path / "illegal.json").write_text(record("hugo", ["roll"]))
    (tmp_path / "cut.json").write_text(record("hugo")[:30])
    (tmp_path / "folder").mkdir()
    link_folder(tmp_path / "loop", tmp_path / "loop")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "mentions"),
    [
        ("", "play simulate replay"),
        ("play", "GAME dachs hugo --seats human expert --seed --save --resume --option"),
        ("simulate", "--seats --games --seed --option --jobs --json greedy passer random"),
        ("replay", "FILE --lang"),
    ],
)
def test_help(command, mentions):
    status, out, err = run(*command.split(), "--help")
    assert (status, err) == (0, "")
    assert [word for word in mentions.split() if word not in out] == []


BAD_INPUT = {
    "": "play",
    "dance": "dance",
    "play": "dachs",
    "play chess": "chess",
    "play dachs --colour red": "--colour",
    "play dachs --seats human": "2 to 4",
    "play dachs --seats human,boss": "boss",
    "play dachs --seats human,": "level",
    "play dachs --seed one": "--seed",
    "play dachs --seed -1": "seed",
    "play dachs --option pass": "NAME=VALUE",
    "play dachs --option pass=never": "repair",
    "play dachs --lang xx": "xx",
    "play dachs --save saved.json": "exists",
    "play dachs --save folder": "folder",
    "play dachs --save nowhere/game.json": "cannot write",
    "play dachs --save saved.json/game.json": "cannot write",
    "play dachs --save loop": "cannot write",
    f"play dachs --save {'x' * 300}": "cannot write",
    "play --resume missing.json": "missing.json",
    "play --resume cut.json": "cut.json",
    "play hugo --resume saved.json": "dachs",
    "play --resume saved.json --seed 2": "seed",
    "play --resume saved.json --option pass=repair": "house rules",
    "play --resume saved.json --seats human,easy,easy": "2 players",
    "play --resume saved.json --save cut.json": "exists",
    "simulate dachs": "--seats",
    "simulate chess --seats easy,easy": "chess",
    "simulate dachs --seats easy": "2 to 4",
    "simulate dachs --seats easy,human": "human",
    "simulate hugo --seats easy,passer": "passer",
    "simulate dachs --seats easy,easy --games 0": "--games",
    "simulate dachs --seats easy,easy --games 1e3": "--games",
    "simulate dachs --seats easy,easy --jobs -2": "--jobs",
    "simulate dachs --seats easy,easy --option lay=any": "lay",
    "replay": "FILE",
    "replay missing.json": "missing.json",
    "replay folder": "folder",
    "replay loop": "loop",
    "replay cut.json": "JSON",
    "replay illegal.json": "move 1, 'roll'",
    "replay two\nlines\x1b[2J.json": "lines",
}


@pytest.mark.parametrize("line", BAD_INPUT, ids=lambda line: ascii(line[:60]))
def test_bad_input_gets_one_line_that_names_it_and_changes_no_file(line, folder):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in folder.iterdir()}

    before = files()
    status, out, err = run(*filter(None, line.split(" ")))
    assert (status, out, files()) == (2, "", before)
    assert BAD_INPUT[line] in err
    assert err.removesuffix("\n").isprintable()


def test_the_process_exits_with_that_status():
    process = start("play", "chess")
    _, err = process.communicate()
    assert (process.returncode, len(err.splitlines())) == (2, 1)


def test_a_reader_that_stops_early_causes_no_traceback():
    with start("replay", SAMPLES / "records/hugo-rulebook.json") as process:
        process.stdout.close()
        assert process.stderr.read() == b""
