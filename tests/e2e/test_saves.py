import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import burrow
from e2e.devices import (
    TWO_PEOPLE,
    act,
    as_grown_up,
    click,
    exported,
    in_store,
    line,
    offered,
    press,
    record,
    saved_games,
    start,
    stored,
)
from sitebuild.project import ROOT
from sitebuild.testing.driving import choose_file, played, visit, wait_for


def test_a_reload_resumes_with_the_same_dice(phone):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    match = record(phone)
    phone.reload()
    wait_for(phone, "ready")
    assert record(phone).moves == match.moves
    while "roll" not in match.moves:
        action = offered(phone)[0]
        act(phone, action)
        match.play(action)
    assert record(phone).moves == match.moves


def test_the_first_screen_lists_a_game_in_which_somebody_has_moved_and_the_corner_erases_it(phone):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    first = record(phone)
    start(phone, TWO_PEOPLE)
    games = saved_games(phone)
    expect(games).to_have_count(1)
    games.click()
    wait_for(phone, "ready")
    assert record(phone).dumps() == first.dumps()
    as_grown_up(phone, "#/grown-ups", ".corner")
    press(phone, "stored-games")
    press(phone, "delete")
    press(phone, "confirm")
    expect(phone.locator(".saves li")).to_have_count(1)
    expect(saved_games(phone)).to_have_count(0)


def test_a_stale_tab_does_not_overwrite_the_other(two_tabs):
    first, second = two_tabs
    ours, theirs = offered(first)[:2]
    act(first, ours)
    click(second, theirs)
    expect(second.locator(".toast")).to_contain_text("another tab")
    wait_for(second, "ready")
    assert record(second).moves[2:] == [ours]
    act(second, theirs)
    (save,) = stored(first, "game")
    assert burrow.loads(save["record"]).moves[2:] == [ours, theirs]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-be"])
def test_an_exported_game_is_imported_again_however_it_was_saved(phone, encoding):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    as_grown_up(phone, "#/grown-ups", ".corner")
    press(phone, "stored-games")
    fields = json.loads(exported(phone, "export-game"))
    fields["meta"]["seats"][1]["name"] = "Søren"
    in_store(phone, "store.clear()")
    for _ in range(2):
        visit(phone, "#/?pace=instant", "menu")
        choose_file(phone, json.dumps(fields, indent=2, ensure_ascii=False).encode(encoding))
        wait_for(phone, "ready")
    assert json.loads(record(phone).dumps()) == fields
    assert line(phone).startswith("Søren")
    expect(saved_games(phone)).to_have_count(1)


GOOD = json.loads(played("dachs", ["easy", "easy"], 1, lambda m: len(m.moves) > 5).dumps())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\xff", "cannot open that file"),
        (json.dumps(GOOD)[:90].encode(), "cut short"),
        (json.dumps(GOOD | {"moves": [*GOOD["moves"][:2], "go 9"]}).encode(), "move 3"),
        (json.dumps(GOOD | {"format": 3}).encode(), "newer Burrow"),
        (b"[" * 200_000, "cannot open that file"),
        (b" " * (8 * 2**20 + 1), "a game may hold at most 8 MB"),
        (json.dumps(GOOD | {"moves": ["pass"] * 2**21}).encode(), "a game may hold at most 8 MB"),
        (b'{"kind":"burrow-shelf"' + b" " * 8 * 2**20, "backup is cut short"),
    ],
    ids=["picture", "cut", "move", "newer", "deep", "large", "long", "backup"],
)
def test_a_bad_file_gets_plain_words_and_harms_nothing(phone, content, cause):
    start(phone, TWO_PEOPLE)
    before = in_store(phone, "store.getAll()")
    visit(phone, "#/", "menu")
    choose_file(phone, content)
    expect(phone.locator("dialog [role=alert]")).to_contain_text(cause)
    assert in_store(phone, "store.getAll()") == before


def test_a_damaged_save_is_set_aside_can_be_exported_and_blocks_no_other(phone):
    start(phone, TWO_PEOPLE)
    (sound,) = stored(phone, "game")
    broken = sound | {"id": "broken", "record": sound["record"][:-30]}
    in_store(phone, "store.put(argument, 'game:broken')", broken)
    in_store(phone, "store.put(argument, 'game:rubble')", [1, 2])
    visit(phone, "#/game/broken", "error")
    assert "set aside" in phone.inner_text("[role=alert]")
    as_grown_up(phone, "#/grown-ups", ".corner")
    press(phone, "stored-games")
    expect(phone.locator(".damaged")).to_have_count(2)
    with phone.expect_download() as download:
        phone.locator("[data-test=rescue]").first.click()
    assert Path(download.value.path()).read_text() == broken["record"]
    press(phone, "open")
    wait_for(phone, "ready")


def test_a_save_of_version_1_still_opens(phone):
    save = json.loads((ROOT / "tests/samples/page/save-1.json").read_text())
    in_store(phone, "store.put(argument, `game:${argument.id}`)", save)
    saved_games(phone).click()
    wait_for(phone, "waiting")
    assert record(phone).dumps() == save["record"]
