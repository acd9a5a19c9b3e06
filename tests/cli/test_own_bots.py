"""FILE.py:FUNCTION as a seat."""

import json
import re
import shlex
import sys
from pathlib import Path, PureWindowsPath

import pytest

import burrow
from burrow.cli.shell import resume_arguments
from burrow.exchange import link
from burrow.exchange.transfer import read_file
from support.records import record
from support.terminal import run, start

BOTS = """
def last(view):
    print("thinking")
    return view.actions[-1]

def broken(view):
    return view.nothing if view.pot > 8 else "roll"

def rude(view):
    return "flip the table" if view.pot > 8 else "roll"

def silent(view):
    pass

def leaving(view):
    raise SystemExit(0)

def late(view):
    return view.actions[-1] if max(view.scores) < 9 else None

def dying(view):
    __import__("os")._exit(0)
"""
FAULTS = {
    "broken": "line 7: AttributeError",
    "rude": "chose 'flip the table': it must give roll or hold",
    "silent": "chose None",
    "leaving": "line 16: SystemExit",
}
SPAWNING = "import multiprocessing; multiprocessing.set_start_method('spawn')"


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(BOTS)


def finish(*arguments, preparation=""):
    process = start(*arguments, preparation=preparation)
    out, err = process.communicate(timeout=120)
    return process.returncode, out.decode(), err.decode()


@pytest.mark.parametrize("preparation", ["", SPAWNING], ids=["default", "spawned"])
def test_it_plays_and_fails_alike_in_any_number_of_processes(preparation):
    for bot in ("last", "late"):
        line = f"simulate dachs --seats mine.py:{bot},passer --games 60 --seed 1 --json".split()
        status, out, err = finish(*line, "--jobs", 2, preparation=preparation)
        alone = run(*line, "--jobs", 1)
        assert (status, out) == (alone.status, alone.out)
        if bot == "last":
            assert json.loads(out)["wins"][0] > 0
        else:
            assert err.splitlines() == alone.err.splitlines()


def test_a_process_that_dies_ends_the_run():
    status, _, err = finish("simulate", "dachs", "--seats", "mine.py:dying,easy", "--jobs", 2)
    assert (status, err.count("\n"), "--seed" in err) == (2, 1, True)


def test_a_path_may_hold_the_colon_of_a_drive(tmp_path):
    folder = tmp_path if sys.platform == "win32" else Path("C:")
    folder.mkdir(exist_ok=True)
    (folder / "far.py").write_text(BOTS)
    assert run("play", "pig", "--seats", f"{folder / 'far.py'}:last,easy").status == 0
    assert "far.py:choose" in run("play", "pig", "--seats", f"{folder / 'far.py'},easy").err


@pytest.mark.parametrize("bot", FAULTS)
@pytest.mark.parametrize("command", ["play", "play --save kept.json", "simulate --jobs 1"])
def test_a_fault_is_one_line_whose_command_repeats_it(command, bot):
    status, _, err = run(*command.split(), "pig", "--seats", f"easy,mine.py:{bot}", "--seed", 3)
    assert (status, err.count("\n"), FAULTS[bot] in err) == (2, 1, True)
    (file,) = Path().glob("*.json")
    assert f"the seed is {burrow.loads(file.read_bytes()).seed}." in err
    again = run(*shlex.split(err.partition("again: burrow ")[2]))
    assert again.status == 2
    assert again.err.removeprefix("burrow: ") in err


def test_the_record_of_a_fault_overwrites_nothing():
    Path("pig-3.json").write_text("mine")
    for _ in range(2):
        run("play", "pig", "--seats", "mine.py:silent,easy", "--seed", 3)
    assert sorted(path.name for path in Path().glob("*.json")) == ["pig-3-2.json", "pig-3.json"]
    assert Path("pig-3.json").read_text() == "mine"


@pytest.mark.parametrize("command", ["play", "simulate"])
@pytest.mark.parametrize(
    ("seat", "words"),
    [
        ("mine.py:other", "no function 'other': use last, broken"),
        ("mine.py", "mine.py:choose"),
        ("mine:last", "mybot.py:choose"),
        ("yours.py:last", "no such file"),
        ("typo.py:last", "SyntaxError"),
    ],
)
def test_a_function_that_cannot_be_had_is_one_line(command, seat, words):
    Path("typo.py").write_text("def last(view)")
    status, out, err = run(command, "pig", "--seats", f"{seat},easy")
    assert (status, out, err.count("\n"), words in err) == (2, "", 1, True)


def test_a_saved_game_names_no_code_so_the_farewell_does():
    out = run("play", "pig", "--seats", "mine.py:last,human", "--save", "game.json").out
    assert re.search(r"--resume game.json --seats \"?mine.py:last,human", out)
    assert not re.search("mine|last", Path("game.json").read_text())


def test_a_record_or_a_link_that_names_code_runs_none():
    Path("trap.py").write_text("open('sprung', 'w').close()\ndef choose(view): return 'roll'")
    seats = [dict.fromkeys(("name", "level"), "trap.py:choose")] * 2
    Path("game.json").write_text(record("pig", meta={"seats": seats}))
    assert "Your choice" in run("play", "--resume", "game.json").out
    assert run("replay", "game.json").status == 0
    sent = link.pack(read_file(Path("game.json").read_bytes()))
    assert link.find(sent).session().turn == "person"
    with pytest.raises(burrow.SetupError):
        burrow.new_bot("pig", "trap.py:choose")
    assert not Path("sprung").exists()


@pytest.mark.parametrize(
    ("platform", "name", "quoted"),
    [
        ("linux", "Tom & Ada.json", "'Tom & Ada.json'"),
        ("win32", r"C:\games\one.json", r"C:\games\one.json"),
        ("win32", r"C:\my games\Tom&Ada.json", r'"C:\my games\Tom&Ada.json"'),
        ("win32", r"a\%PATH%.json", r'"a\\"^%"PATH"^%".json"'),
    ],
)
def test_a_file_is_quoted_for_the_shell_of_the_system(monkeypatch, platform, name, quoted):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert resume_arguments(PureWindowsPath(name)) == quoted
