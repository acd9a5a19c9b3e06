"""The page knows no game: one that it has never met works with no new JavaScript."""

import shutil

import pytest

from e2e.family import Family, act, build_copy, in_store, offered, play_on, press, record, start
from sitebuild.driving import served, visit, wait_for
from sitebuild.project import DIST, ROOT


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def add_the_game(project):
        shutil.copytree(ROOT / "tests/third_game/pig", project / "py/burrow/games/pig")

    return build_copy(tmp_path_factory.mktemp("third"), add_the_game)


def test_the_scripts_are_those_of_the_shipped_site_which_lacks_the_game(site):
    ours, theirs = ({path.name for path in folder.glob("files/*.js")} for folder in (DIST, site))
    assert ours == theirs
    assert '"pig"' in (site / "index.html").read_text()
    assert '"pig"' not in (DIST / "index.html").read_text()


def test_it_is_played_taken_back_sent_and_replayed(browser, site):
    with served(site) as server, Family(browser, server.url) as family:
        page = family.open("#/?pace=instant", "menu")
        page.click("[data-game=pig]")
        press(page, "play")
        wait_for(page, "ready")

        start(page, "game=pig&seats=human,human&seed=1")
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
        press(page, "send")
        link = page.input_value("[data-test=link]")
        in_store(page, "store.clear()")
        visit(page, f"#{link.partition('#')[2]}", "over")
        press(page, "watch")
        wait_for(page, "replay")
        page.get_by_role("slider").press("End")
        page.wait_for_selector(".line:has-text('wins')")
        assert record(page).result == result
