"""A device on which the first release was played updates itself, and loses nothing."""

import io
import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    SAMPLES,
    TWO_PEOPLE,
    act,
    before_the_last_move,
    build_in,
    link_of,
    offered,
    open_send,
    press,
    receive,
    record,
    saved_games,
    start,
)
from sitebuild.project import DIST, ROOT, cached
from sitebuild.testing import project_copy
from sitebuild.testing.driving import choose_file, open_record, played, visit, wait_for

COMMIT = "91d8209"


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    def build(out):
        git = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=False)
        assert git.stdout, f"this test needs the project's history, with the commit {COMMIT}"
        project = tmp_path_factory.mktemp("first")
        with tarfile.open(fileobj=io.BytesIO(git.stdout)) as archive:
            archive.extractall(project, filter="data")
        shutil.copytree(build_in(project_copy.equip(project)), out, dirs_exist_ok=True)

    return cached(f"release-{COMMIT}", "Building the first release", [], build)


def test_it_updates_itself_and_finds_its_games_links_settings_and_shelf(
    first_release, family, server
):
    server.folder = first_release
    page = family.open("#/?pace=instant", "menu")
    page.wait_for_selector("body[data-offline=ready]", timeout=90_000)
    choose_file(page, (SAMPLES / "page/shelf-1.json").read_bytes())
    page.wait_for_selector(".toast")
    finished, last = before_the_last_move(played("dachs", ["hard", "hard"], 4))
    finished.meta["seats"] = [{"name": "Mia", "level": "human"}, {"name": "Tom", "level": "human"}]
    open_record(page, finished)
    act(page, last)
    finished = record(page)
    start(page, "game=hugo&seats=human,easy&seed=1")
    act(page, "start forest")
    unfinished = record(page)
    start(page, TWO_PEOPLE)
    act(page, offered(page)[0])
    open_send(page)
    page.check("[value=turns]")
    link = link_of(page)
    wait_for(page, "waiting")
    by_link = record(page)
    visit(page, "#/", "menu")
    press(page, "settings")
    page.check("[data-test=look] [value=long]")

    server.folder = DIST
    page.reload()
    expect(page.get_by_label("Our burrows")).to_be_visible(timeout=90_000)

    press(page, "settings")
    expect(page.locator("[data-test=look] [value=long]")).to_be_checked()
    expect(saved_games(page)).to_have_count(2)
    for match, state in ((unfinished, "ready"), (by_link, "waiting"), (finished, "over")):
        visit(page, f"#/game/{match.meta['id']}?pace=instant", state)
        assert record(page).moves == match.moves
    visit(page, "#/shelf", "menu")
    expect(page.locator(".owners .key")).to_have_text(["Mia", "Tom"])
    expect(page.locator(".room button").first).to_be_visible()
    press(page, "counts")
    games = page.locator(".person").first.locator("td:nth-child(3)").all_inner_texts()
    assert sum(map(int, games)) == 4

    far_away = family.open("#/", "menu")
    receive(far_away, link, "ready")
    act(far_away, offered(far_away)[0])
    open_send(far_away)
    receive(page, link_of(far_away), "ready")
    assert record(page).moves == record(far_away).moves
