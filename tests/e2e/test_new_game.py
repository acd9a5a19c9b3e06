"""Somebody makes a game with the command, checks it, plays it, and edits it while it is served."""

import os
import subprocess
import sys

import pytest

import burrow.games
from e2e.devices import (
    Family,
    act,
    in_store,
    offered,
    play_on,
    press,
    record,
    start,
    watch_again,
)
from sitebuild.project import DIST, files_under
from sitebuild.testing import project_copy
from sitebuild.testing.driving import pass_gate, served, visit, wait_for

pytestmark = pytest.mark.full

GAME = "py/burrow/games/dare"


def python(project, *arguments):
    command, own = [sys.executable, *arguments], {"PYTHONPATH": str(project / "py")}
    done = subprocess.run(
        command, cwd=project, env=os.environ | own, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = project_copy.copy_project(tmp_path_factory.mktemp("project"))
    python(folder, "build.py", "new-game", "dare")
    return folder


@pytest.fixture(scope="module")
def serving(project):
    """It has built dist/ too."""
    with project_copy.serving(project) as server:
        yield server


def test_it_passes_the_conformance_suite_and_the_tests_of_messages(project):
    wanted = ("tests/conformance", "tests/test_messages.py", "-k", "dare or test_messages")
    assert "[dare]" in python(project, "-m", "pytest", "-v", "-p", "no:playwright", *wanted)


def test_it_needs_no_new_script_and_a_built_site_does_not_reload_itself(project, serving):
    site = project / "dist"
    ours, theirs = ({path.name for path in folder.glob("files/*.js")} for folder in (DIST, site))
    assert ours == theirs
    assert '"dare"' in (site / "index.html").read_text()
    assert '"dare"' not in (DIST / "index.html").read_text()
    for folder, reloads in ((site, False), (project / ".build" / "draft", True)):
        assert any(b"draft.txt" in path.read_bytes() for path in files_under(folder)) == reloads


def test_it_is_played_taken_back_sent_and_replayed(browser, project, serving, monkeypatch):
    games = [*burrow.games.__path__, str((project / GAME).parent)]
    monkeypatch.setattr(burrow.games, "__path__", games)  # so that the test can read its records
    with served(project / "dist") as server, Family(browser, server.url) as family:
        page = family.open("#/?pace=instant", "menu")
        page.click("[data-game=dare]")
        page.click("[data-start=rulebook]")
        wait_for(page, "ready")

        start(page, "game=dare&seats=human,human&seed=1")
        while "hold" not in offered(page):
            act(page, "roll")
        before = record(page).moves
        act(page, "hold")
        press(page, "undo")
        wait_for(page, "ready")
        assert record(page).moves == before

        assert play_on(page) == "over"
        result = record(page).result
        press(page, "look-back")
        assert page.locator("dialog .remark").count() == 4
        press(page, "share")
        pass_gate(page)
        link = page.input_value("[data-test=link]")
        in_store(page, "store.clear()")
        visit(page, f"#{link.partition('#')[2]}", "over")
        watch_again(page)
        page.get_by_role("slider").press("End")
        page.wait_for_selector(".line:has-text('wins')")
        assert record(page).result == result


def test_an_edit_reloads_the_page_and_a_faulty_one_is_told_of(browser, project, serving):
    def edit(name, old, new):
        project_copy.edit(project / GAME / name, old, new)
        return project_copy.read_until(serving.terminal, "served")

    with Family(browser, serving.url) as family:
        family.tolerated = ("404",)  # a page that is about to reload may ask for an old file
        page = family.open("#/play?game=dare&seats=human,human&seed=1&pace=instant", "ready")
        page.wait_for_selector("[data-offline=ready]")
        page.wait_for_function("() => navigator.serviceWorker.controller")

        assert "no sound 'rol': use step, flip" in edit("scene.py", 'd("roll")', 'd("rol")')
        assert "not served" not in edit("scene.py", 'd("rol")', 'd("roll")')

        # `fractions` is a part of the standard library that the build had left out.
        edit("rules.py", "TARGET = 20", "from fractions import Fraction\nTARGET = int(Fraction(2))")
        edit("messages/en/words.ftl", "roll the die!", "off you go!")
        page.wait_for_selector(".line:has-text('off you go')")
        wait_for(page, "ready")
        while "hold" not in offered(page):
            act(page, "roll")
        act(page, "hold")
        assert wait_for(page, "ready", "over") == "over"
