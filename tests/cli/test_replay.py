import pytest

from support import dachs
from support.records import SAMPLES
from support.terminal import run, start


def story(tmp_path, match, *command):
    path = tmp_path / "game.json"
    path.write_text(match.dumps(), encoding="utf-16")
    status, out, err = run(*(command or ["replay"]), path)
    assert (status, err) == (0, "")
    return out


def test_it_tells_each_turn_and_that_the_game_is_not_over(tmp_path):
    lines = story(tmp_path, dachs.after("go 6", *dachs.find(9), "pass")).splitlines()
    assert "9 moves" in lines[0]
    assert all(words in lines[4] for words in ("3. Fox", "worm", "2 points"))
    assert "4. Rabbit passes" in lines[5]
    assert "not over" in lines[6]
    assert lines[-1] == "Fox 2, Rabbit 1"


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("dachs-rulebook", "Rocco reaches the star, and wins"),
        ("hugo-witch-wins", "the witch wins"),
    ],
)
def test_it_tells_who_won(name, ending):
    assert ending in run("replay", SAMPLES / f"records/{name}.json").out.splitlines()[-2]


@pytest.mark.parametrize("command", [["replay"], ["play", "--resume"]], ids=" ".join)
def test_names_are_plain_text(tmp_path, command):
    match = dachs.after("pass", "pass")
    match.meta["seats"] = [
        {"name": "[/b]:pig:{ $who }<i>"},
        {"name": "A\x1b[2J\x9b\r\n\u202e\x07B"},
    ]
    out = story(tmp_path, match, *command)
    assert "[/b]:pig:{ $who }<i> 1, A [2J B 1" in out
    assert out.replace("\n", "").isprintable()


def test_a_name_does_not_crash_an_ascii_terminal():
    process = start("replay", SAMPLES / "records/dachs-rulebook.json", PYTHONIOENCODING="ascii")
    out, err = process.communicate()
    assert (process.returncode, err, b"Zo? 19" in out) == (0, b"", True)
