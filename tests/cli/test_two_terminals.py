"""One file, resumed in two terminals."""

import json
import stat

import pytest

import burrow
from burrow.cli import play
from support import dachs
from support.page import seated
from support.terminal import run


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(seated(dachs.after(), "human", "human"))
    return path


def meanwhile(monkeypatch, file, answers):
    """While the first question waits, the game goes on elsewhere."""
    later = seated(dachs.after(*["pass"] * 6), "human", "human")
    answers = iter(answers)

    def ask(question):
        if ask.first:
            file.write_text(later)
        ask.first = False
        for answer in answers:
            return answer
        raise EOFError

    ask.first = True
    monkeypatch.setattr(play, "_ask", ask)
    return burrow.loads(later).moves


@pytest.mark.parametrize("answers", [[], ["1"]], ids=["quits", "moves"])
def test_the_terminal_that_is_behind_overwrites_nothing(monkeypatch, file, answers):
    later = meanwhile(monkeypatch, file, answers)
    out = run("play", "--resume", file).out
    assert burrow.loads(file.read_bytes()).moves == later
    assert ("changed elsewhere" in out) == bool(answers)


def test_it_then_plays_on_from_the_file(monkeypatch, file):
    later = meanwhile(monkeypatch, file, ["1", "1"])
    run("play", "--resume", file)
    assert burrow.loads(file.read_bytes()).moves[:-1] == later


def test_saving_keeps_the_files_permissions(file):
    file.chmod(0o640)
    before = stat.S_IMODE(file.stat().st_mode)
    run("play", "--resume", file, typed="1\n")
    assert len(burrow.loads(file.read_bytes()).moves) == 5
    assert stat.S_IMODE(file.stat().st_mode) == before


def test_a_far_players_seat_is_not_played_unless_the_seats_are_given(file):
    file.write_text(json.dumps(json.loads(file.read_text()) | {"away": [0]}))
    assert "far away" in run("play", "--resume", file, typed="1\n").out
    assert len(burrow.loads(file.read_bytes()).moves) == 4
    run("play", "--resume", file, "--seats", "human,human", typed="1\n")
    assert len(burrow.loads(file.read_bytes()).moves) == 5
