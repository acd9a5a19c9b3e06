"""A device on which an earlier release was played updates itself, and loses nothing."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.devices import (
    SAMPLES,
    TWO_PEOPLE,
    act,
    before_the_last_move,
    close_dialog,
    link_of,
    offered,
    press,
    receive,
    record,
    send,
    start,
    stored,
)
from sitebuild.project import DIST
from sitebuild.testing import releases
from sitebuild.testing.driving import choose_file, open_corner, played, visit, wait_for, wait_until


def import_file(page, content):
    """The first release takes no dropped file."""
    press(page, "import")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.full
@pytest.mark.parametrize("release", [releases.FIRST, releases.SECOND])
def test_it_updates_itself_and_finds_its_games_links_settings_and_shelf(release, family, server):
    server.folder = releases.built(release)
    page = family.open("#/?pace=instant", "menu")
    page.wait_for_selector("body[data-offline=ready]", timeout=90_000)
    import_file(page, (SAMPLES / "page/shelf-1.json").read_bytes())
    page.wait_for_selector(".toast")
    finished, last = before_the_last_move(played("dachs", ["hard", "hard"], 4))
    finished.meta["seats"] = [{"name": "Mia", "level": "human"}, {"name": "Tom", "level": "human"}]
    visit(page, "#/?pace=instant", "menu")
    import_file(page, finished.dumps().encode())
    wait_for(page, "ready")
    act(page, last)
    finished = record(page)
    start(page, "game=hugo&seats=human,easy&seed=1")
    act(page, "start forest")
    unfinished = record(page)
    start(page, TWO_PEOPLE)
    act(page, offered(page)[0])
    press(page, "menu")
    press(page, "send")
    page.check("[value=turns]")
    if release == releases.SECOND:
        press(page, "confirm")
    link = link_of(page)
    wait_for(page, "waiting")
    by_link = record(page)
    visit(page, "#/", "menu")
    press(page, "settings")
    page.check("[data-test=look] [value=long]")

    server.folder = DIST
    page.reload()
    expect(page.locator("[data-person]")).to_have_text(["Mia", "Tom"], timeout=90_000)
    expect(page.locator("[data-test=continue]")).to_have_count(2)

    open_corner(page)
    press(page, "corner-settings")
    expect(page.locator("[data-test=look] [value=long]")).to_be_checked()
    close_dialog(page)
    assert max(totals["games"]["dachs"] for totals in stored(page, "home:totals")) >= 3
    for match, state in ((unfinished, "ready"), (by_link, "waiting"), (finished, "over")):
        visit(page, f"#/game/{match.meta['id']}?pace=instant", state)
        assert record(page).moves == match.moves

    far_away = family.open("#/", "menu")
    receive(far_away, link, "ready")
    act(far_away, offered(far_away)[0])
    receive(page, send(far_away), "ready")
    assert record(page).moves == record(far_away).moves


@pytest.mark.full
def test_the_third_releases_people_things_and_trash_come_through_its_update(family, server):
    server.folder = releases.built(releases.THIRD)
    page = family.open("#/?pace=instant", "menu")
    page.wait_for_selector("body[data-offline=ready]", timeout=90_000)
    backup = json.loads((SAMPLES / "page/shelf-3.json").read_bytes())
    backup["home"]["burrow:3e6a7743f9b14ccb"] = json.loads((SAMPLES / "burrow-1.json").read_bytes())
    choose_file(page, json.dumps(backup).encode())
    page.wait_for_selector(".toast")
    faces = page.locator("[data-person]").all_inner_texts()
    things = [sorted(burrow["things"]) for burrow in stored(page, "home:burrow")]
    assert any(things)
    press(page, "corner")
    words = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    asked = page.inner_text("[data-test=gate] b").split(", ")  # the third release's gate
    page.fill("[data-test=gate] input", "".join(str(words.index(word)) for word in asked))
    page.keyboard.press("Enter")
    for button in ("erase-all", "confirm"):
        press(page, button)
    page.wait_for_selector("[data-test=take-back]")
    visit(page, "#/", "menu")

    server.folder = DIST
    page.reload()
    wait_until(page, lambda: has_updated(page), "the update")
    open_corner(page)
    press(page, "take-back")
    press(page, "to-menu")
    expect(page.locator("[data-person]")).to_have_text(faces)
    assert sorted(sorted(it["things"]) for it in stored(page, "home:burrow")) == sorted(things)


def has_updated(page):
    with suppress(Error):  # it reloads meanwhile
        return stored(page, "home:clock")
