"""Storage that is late, full or blocked loses nothing, and is never taken for empty."""

import json

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    SAMPLES,
    TWO_PEOPLE,
    act,
    before_the_last_move,
    exported,
    offered,
    press,
    record,
    saved_games,
    stored,
)
from sitebuild.testing.driving import (
    choose_file,
    open_corner,
    open_record,
    played,
    put_into,
    visit,
    wait_for,
    wait_until,
)
from support.household import MIA, home_of, pick, play_short, seat, things
from support.page import computer

ADDRESS = f"#/play?{TWO_PEOPLE}&pace=instant"
LATE = (SAMPLES / "cases/late-storage.js").read_text()
BLOCKED = """for (const name of ["indexedDB", "localStorage", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = """{
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture(scope="module")
def rich():
    """A device on which Mia has three things, and a game that she is about to finish."""
    tab, mia = home_of(MIA)
    for seed in range(3):
        play_short(tab, seat(tab, mia), seed=seed)
        pick(tab, mia)
    whole = played("dachs", ["hard"] * 2, 4, options={"target": "3"})
    match, last = before_the_last_move(whole)
    match.meta["seats"] = [computer(), computer()]
    match.meta["seats"][match.to_move] = seat(tab, mia)
    return tab.store.entries, things(tab, mia), match, last


def things_on(page):
    (burrow,) = stored(page, "home:burrow")
    return list(burrow["things"])


def pick_a_present(page):
    press(page, "pick")
    page.locator("[data-item^=thing-0]").first.click()


def test_a_game_that_ends_while_storage_is_late_adds_to_all_that_she_has(phone, rich):
    entries, before, match, last = rich
    put_into(phone, entries)
    open_record(phone, match)
    phone.evaluate(LATE)
    act(phone, last)
    wait_until(phone, lambda: len(stored(phone, "result")) == 4, "the result")
    assert (things_on(phone), len(stored(phone, "home:person"))) == (before, 1)


def test_a_backup_waits_for_late_storage_and_says_what_it_holds(phone, rich):
    put_into(phone, rich[0])
    open_corner(phone)
    phone.evaluate(LATE)
    assert len(json.loads(exported(phone, "shelf-export"))["results"]) == 3
    expect(phone.locator("[data-test=contents]")).to_contain_text("People: 1. Things: 3. Games: 3.")


def test_what_was_earned_while_storage_was_full_outlives_the_tab(family, rich):
    entries, before, match, last = rich
    page = family.open("#/", "menu")
    put_into(page, entries)
    open_record(page, match)
    page.evaluate(f"() => {FULL}")
    act(page, last)
    pick_a_present(page)
    expect(page.locator(".toast")).to_contain_text("will not store anything")
    visit(page, "#/", "menu")
    open_corner(page)
    expect(page.locator("[data-test=unstored]")).to_be_visible()
    context = page.context
    page.close()
    page = family.tab(context, "#/", "menu")
    wait_until(page, lambda: len(stored(page, "result")) == 4, "the result")
    assert set(things_on(page)) > set(before)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(family, script):
    page = family.open(ADDRESS, "ready", script=script)
    expect(page.locator(".toast")).to_contain_text("will not store anything")
    page.evaluate("document.querySelector('.toast').remove()")
    for _ in range(3):
        act(page, offered(page)[0])
    assert page.locator(".toast").count() == 0
    saved_games(page).click()
    wait_for(page, "ready")
    assert len(record(page).moves) == 5


def test_with_storage_full_an_import_says_so_and_works_once_there_is_room(family):
    page = family.open("#/", "menu", script=FULL)
    choose_file(page, backup := (SAMPLES / "page/shelf-1.json").read_bytes())
    expect(page.locator("dialog [role=alert]")).to_contain_text("storage is full")
    expect(page.locator("[data-person]")).to_have_count(0)
    page.evaluate("makeRoom()")
    choose_file(page, backup)
    expect(page.locator("[data-test=contents]")).to_contain_text("People: 1.")
