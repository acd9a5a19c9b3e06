"""What `new-game` writes or refuses, and what the build says of a wrong name."""

import subprocess
import sys

import pytest

from burrow.core.game import Option
from burrow.core.scene import Caption, Item, Part, picture, say
from burrow.core.setup import find_game
from burrow.core.timeline import Cue
from sitebuild import new_game
from sitebuild.project import ROOT, BuildError, files_under
from sitebuild.site import name_checks, pictures


@pytest.mark.parametrize("name", ["go", "x" * new_game.LONGEST])
def test_the_shortest_and_the_longest_name_pass_the_linters(tmp_path, name):
    folder = new_game.write(name, tmp_path)
    for command in (["check"], ["format", "--check"]):
        settings = ("--config", ROOT / "pyproject.toml", "--no-cache")
        subprocess.run(
            [sys.executable, "-m", "ruff", *command, *settings, folder], cwd=ROOT, check=True
        )
    texts = "".join(path.read_text("utf-8") for path in files_under(folder))
    assert "pig" not in texts.replace("noto/pig-face", "").lower()


@pytest.mark.parametrize(
    "name",
    ["", "../up", "Four", "4", "a-b", "x" * 17, "hugo", "pig", "shell", "error", "if", "con"],
)
def test_a_name_that_would_not_work_is_refused(tmp_path, name):
    with pytest.raises(BuildError):
        new_game.write(name, tmp_path / "games")
    assert files_under(tmp_path) == []


def test_nothing_is_overwritten(tmp_path):
    (new_game.write("four", tmp_path) / "rules.py").write_text("mine")
    with pytest.raises(BuildError, match="exists"):
        new_game.write("four", tmp_path)
    assert (tmp_path / "four" / "rules.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        (Item(parts=[picture("pig/bnak")]), "no picture 'pig/bnak'.* pig/bank"),
        (Item(children=[Item(parts=[picture("noto/owl")])]), "add 'noto/owl' to the `stock`"),
        (Caption(say("pig-ask"), "noto/pigface"), "no Noto picture 'pigface'.* pig-face"),
        (Caption(say("pig-aks")), "no message 'pig-aks'.* pig-ask"),
        (Cue(sound="ding"), "no sound 'ding'.* boing"),
        (Part(shape="circle"), "no shape 'circle'.* ellipse"),
    ],
)
def test_a_wrong_name_is_told_with_the_choices(shown, words):
    with pytest.raises(BuildError, match=words):
        name_checks.check(find_game("pig"), [shown])


def test_a_house_rule_needs_its_messages():
    game = find_game("pig")._replace(options=(Option("dice", ("one", "two"), "shell/star"),))
    with pytest.raises(BuildError, match="'pig-option-dice-two'"):
        name_checks.check(game, [])


@pytest.mark.parametrize("kind", ["lesson", "quick_lesson"])
def test_a_lesson_needs_its_messages(kind):
    lesson = find_game("hugo").lesson
    wrong = lesson._replace(script=[lesson.script[0]._replace(ask="pig-lesson-roll")])
    with pytest.raises(BuildError, match="'pig-lesson-roll'"):
        name_checks.check(find_game("pig")._replace(**{kind: wrong}), [])


def test_only_a_wide_cover_is_left_for_the_menu_to_crop():
    assert pictures.cover(find_game("hugo")) == "hugo/cover"
    assert pictures.cover(find_game("pig")) == "framed/noto/pig-face"
