import re

import pytest

import burrow
from sitebuild.site.words import languages
from support import dachs, hugo
from support.page import seated
from support.records import load
from support.terminal import press_ctrl_c, read_until, run, start


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def saved(file):
    return burrow.loads(file.read_bytes())


def resume(file, match, typed="", levels=("human", "easy")):
    file.write_text(seated(match, *levels))
    return run("play", "--resume", file, typed=typed).out


@pytest.mark.parametrize("game", ["dachs", "hugo", "pig"])
def test_a_game_is_played_to_its_end_by_numbers(game, file):
    arguments = ("play", game, "--seats", "human,hard", "--seed", 2, "--save", file)
    status, out, err = run(*arguments, typed="1\n" * 2000)
    assert (status, err) == (0, "")
    assert saved(file).result
    assert "wins" in out.splitlines()[-1]
    assert [path.name for path in file.parent.iterdir()] == [file.name]


@pytest.mark.parametrize("language", languages())
def test_it_speaks_every_language(language):
    status, out, _ = run("play", "hugo", "--seed", 1, "--lang", language, typed="?\nx\n1\n1\n")
    assert (status, "{" in out) == (0, False)
    assert ("pick a track" in out) == (language == "en")


def test_a_number_plays_the_choice_listed_beside_it(file):
    number = re.search(r"(\d+)\) Clearing 10:", resume(file, dachs.after()))[1]
    resume(file, dachs.after(), f" {number} \n")
    assert saved(file).moves[-1] == "go 10"


def test_anything_else_is_asked_again_and_plays_nothing(file):
    out = resume(file, dachs.after(), "\n0\n9\n-1\n1.5\npass\n")
    assert out.count("Please type a number from 1 to 8") == 6
    assert saved(file).moves == dachs.after().moves


def test_a_question_mark_reads_the_table_but_no_secret(file):
    out = resume(file, dachs.after("go 6", *dachs.miss(9), "pass"), "?\n")
    assert out.count("face down") == 23
    assert "Clearing 24" in out
    assert "worm" not in out


def test_the_preview_names_its_six_tiles(file):
    match = load("dachs", [*dachs.DEAL, "place 6"], options={"preview": "on"})
    out = resume(file, match, "1\n", ("human", "human"))
    assert re.findall(r"Tile in row 1, column \d, (\w+)", out) == dachs.TILES[:6]


def test_the_whole_hand_is_listed_and_only_what_may_be_laid_has_a_number(file):
    moves = hugo.opening(top=["up", "left", "left"]) + hugo.turn(1, 0, "left")[:-1]
    listed = re.findall(r"(\S+) Hand card \d: (\w+)", resume(file, load("hugo", moves)))
    assert listed == [("-", "jump"), ("1)", "left"), ("1)", "left")]


def test_a_game_left_at_the_end_of_input_goes_on_as_if_unbroken(file, tmp_path):
    arguments, whole = ("play", "dachs", "--seed", 3, "--save"), tmp_path / "whole.json"
    status, out, _ = run(*arguments, file, typed="1\n" * 7)
    assert (status, "--resume" in out) == (0, True)
    run("play", "--resume", file, typed="1\n" * 8)
    run(*arguments, whole, typed="1\n" * 15)
    assert file.read_bytes() == whole.read_bytes()


def test_resuming_into_another_file_leaves_the_first(file, tmp_path):
    file.write_text(dachs.after().dumps())
    run("play", "dachs", "--resume", file, "--save", tmp_path / "copy.json", typed="1\n")
    assert saved(tmp_path / "copy.json").moves[:-1] == saved(file).moves == dachs.after().moves


def test_ctrl_c_loses_nothing(file):
    with start("play", "hugo", "--seats", "human,human", "--save", file) as process:
        process.stdin.write(b"2\n")
        process.stdin.flush()
        read_until(process.stdout, b"(1 to 3,")
        press_ctrl_c(process)
        out, err = process.communicate()
    assert (process.returncode, err, b"--resume" in out) == (130, b"", True)
    assert saved(file).moves[1:] == ["start mine"]


def test_ctrl_c_between_a_move_and_its_saving_loses_nothing(file, monkeypatch):
    play = burrow.Match.play

    def interrupted(match, action):
        play(match, action)
        raise KeyboardInterrupt

    monkeypatch.setattr(burrow.Match, "play", interrupted)
    assert run("play", "hugo", "--save", file, typed="2\n").status == 130
    assert saved(file).moves[1:] == ["start mine"]
