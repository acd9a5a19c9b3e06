"""Replays, today's game and the family's shelf."""

import datetime
import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.family import in_store, line, play_on, press, record, start
from sitebuild.driving import choose_file, open_record, played, visit, wait_for
from sitebuild.project import ROOT

SHELF = ROOT / "tests/samples/page/shelf-1.json"


def table_in_words(page):
    press(page, "menu")
    press(page, "read-table")
    words = page.inner_text(".reading")
    press(page, "close")
    return words


def test_a_finished_game_is_replayed_with_step_seek_play_and_secrets(phone):
    match = played("dachs", ["hard", "hard"], 4, options={"target": "short"})
    open_record(phone, match)
    press(phone, "watch")
    wait_for(phone, "replay")
    slider = phone.get_by_role("slider")
    expect(phone.locator(".chart polyline")).to_have_count(2)
    press(phone, "step-on")
    expect(phone.locator(".line")).to_have_text("Rabbit, put your pawn on a 1!")
    press(phone, "step-back")
    expect(phone.locator(".line")).to_have_text("Fox, put your pawn on a 1!")
    first_tile = f"row 1, column 1, face down, {match.moves[1].split()[1]}"
    assert first_tile not in table_in_words(phone)
    phone.get_by_label("Show the secrets").check()
    assert first_tile in table_in_words(phone)
    slider.press("End")
    expect(phone.locator(".line")).to_contain_text("wins")
    slider.press("Home")
    expect(phone.locator(".line")).to_contain_text("put your pawn")
    press(phone, "play")
    expect(slider).to_have_value(slider.get_attribute("max"), timeout=30_000)
    expect(phone.locator("[data-test=play]")).to_have_accessible_name("Play")
    assert phone.locator("[data-action]").count() == 0


def test_a_remark_jumps_to_its_moment(phone):
    open_record(phone, played("dachs", ["hard", "hard"], 4))
    phone.get_by_role("button", name="Your best hunt").click()
    wait_for(phone, "replay")
    assert int(phone.get_by_role("slider").input_value()) > 2
    assert line(phone).startswith("Fox")


def test_a_game_under_way_has_no_replay(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1")
    visit(phone, f"#/replay/{record(phone).meta['id']}", "error")
    assert "once it is over" in phone.inner_text("[role=alert]")


def test_todays_game_follows_from_the_date_alone_and_its_result_spoils_nothing(family):
    permissions = ["clipboard-read", "clipboard-write"]
    page = family.open("#/?pace=instant", "menu", permissions=permissions, timezone_id="Asia/Tokyo")
    page.clock.set_fixed_time(datetime.datetime(2031, 3, 4, 20, tzinfo=datetime.UTC))
    press(page, "today")
    assert play_on(page, level="expert") == "over"
    match = record(page)
    assert (match.game, match.seed) == ("dachs", 20310305)
    press(page, "copy-result")
    expect(page.locator(".toast")).to_have_text("Copied.")
    heading, *bars = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert heading.startswith("Burrow · Today\u2019s forest · 2031-03-05")
    assert [bar.split()[1:] for bar in bars] == [[str(score)] for score in match.scores]
    press(page, "to-menu")
    press(page, "today")
    wait_for(page, "over")
    assert record(page).moves == match.moves


def finish_as_mia(page, winner, game_number):
    """Plays the last move of a game against `medium`, so that it ends on this device."""
    for seed in range(100 * game_number, 100 * game_number + 100):
        whole = played("dachs", ["medium", "medium"], seed, options={"target": "short"})
        if whole.result.winner == winner and whole.moves[-1] == "pass":
            break
    length = len(whole.moves) - 1
    match = played("dachs", ["medium"] * 2, seed, lambda m: len(m.moves) == length, whole.options)
    match.meta["seats"] = [{"name": "Mia", "level": "human"}, {"level": "medium"}]
    open_record(page, match)
    play_on(page, level="expert")
    assert record(page).result.winner == winner


def test_the_shelf_counts_games_and_after_a_run_of_wins_another_level_is_suggested(phone):
    for number, winner in enumerate([1, 0, 0, 0]):
        assert phone.locator("[data-test=other-level]").count() == 0
        finish_as_mia(phone, winner, number)
    last = record(phone).meta["id"]
    visit(phone, "#/shelf", "menu")
    assert phone.locator(".person td").all_inner_texts() == ["Hallo Dachs!", "Nibs", "4", "3"]
    expect(phone.locator(".person .chart")).to_be_visible()
    visit(phone, f"#/game/{last}?pace=instant", "over")
    press(phone, "other-level")
    wait_for(phone, "ready")
    assert [seat["level"] for seat in record(phone).meta["seats"]] == ["hard", "human"]


def test_the_shelf_is_imported_without_duplicates_exported_and_erased(phone):
    sample = json.loads(SHELF.read_text())
    for words in ("3 games were added", "already"):
        visit(phone, "#/shelf", "menu")
        choose_file(phone, SHELF.read_text().encode("utf-16"))
        expect(phone.locator(".toast")).to_contain_text(words)
    expect(phone.locator(".person h2")).to_have_text(["Mia"])
    with phone.expect_download() as download:
        press(phone, "export")
    assert json.loads(Path(download.value.path()).read_text()) == sample
    press(phone, "erase")
    press(phone, "confirm")
    expect(phone.locator(".scroller")).to_contain_text("Nothing here yet")
    assert in_store(phone, "store.getAll()") == []
    assert "Mia" not in phone.evaluate("JSON.stringify(localStorage)")


def test_after_a_run_of_losses_an_easier_level_is_suggested(phone):
    for number in range(3):
        finish_as_mia(phone, 1, number)
    expect(phone.locator("[data-test=other-level]")).to_have_text("Play with Pip next?")


def test_a_damaged_shelf_file_adds_nothing(phone):
    shelf = json.loads(SHELF.read_text())
    shelf["results"][2]["players"][0]["memory"] = "lots"
    choose_file(phone, json.dumps(shelf).encode())
    expect(phone.locator("dialog [role=alert]")).to_contain_text("results")
    assert in_store(phone, "store.getAll()") == []
