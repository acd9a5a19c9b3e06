"""Replays, endings, today's game and the burrows."""

import datetime
import json
import re
from itertools import islice

from playwright.sync_api import expect

import burrow
from e2e.devices import (
    SAMPLES,
    act,
    before_the_last_move,
    exported,
    in_store,
    line,
    offered,
    play_on,
    press,
    record,
    saved_games,
    start,
    stored,
)
from sitebuild.testing.driving import choose_file, open_record, played, visit, wait_for

SHELF = SAMPLES / "page/shelf-1.json"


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
    press(phone, "look-back")
    phone.locator("dialog .person").first.get_by_role("button", name="best hunt").click()
    wait_for(phone, "replay")
    assert int(phone.get_by_role("slider").input_value()) > 2
    assert line(phone).startswith("Fox")


def test_a_game_under_way_has_no_replay(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1")
    visit(phone, f"#/replay/{record(phone).meta['id']}", "error")
    assert "once it is over" in phone.inner_text("[role=alert]")


def test_the_ending_opens_on_the_winner_shows_fates_and_keeps_figures_for_grown_ups(phone):
    match = burrow.loads((SAMPLES / "cases/hugo-richest-meets-the-witch.json").read_text())
    while not match.result:
        match.play(match.legal_actions()[0])
    open_record(phone, match)
    richest = match.scores.index(max(match.scores))
    finishers = phone.locator(".finishers input")
    assert richest != match.result.winner
    expect(finishers.nth(match.result.winner)).to_be_checked()
    expect(phone.locator("p.remark")).to_contain_text("Freed the family")
    expect(phone.locator(".finishers .fate")).to_have_count(match.players)
    finishers.nth(richest).check()
    expect(phone.locator("p.remark")).to_contain_text("Met the witch")
    open_record(phone, played("dachs", ["hard", "hard"], 4))
    figures = re.compile(r"%|\d+ of the \d+")
    expect(phone.locator(".ending")).not_to_contain_text(figures)
    press(phone, "look-back")
    expect(phone.locator("dialog")).to_contain_text(figures)


def begin_today(page, name):
    visit(page, "#/?pace=instant", "menu")
    press(page, "today")
    page.get_by_label("Your name").fill(name)
    press(page, "play")
    wait_for(page, "ready")


def test_each_child_plays_todays_game_which_follows_from_the_date_and_spoils_nothing(family):
    permissions = ["clipboard-read", "clipboard-write"]
    page = family.open("#/?pace=instant", "menu", permissions=permissions, timezone_id="Asia/Tokyo")
    page.clock.set_fixed_time(datetime.datetime(2031, 3, 4, 20, tzinfo=datetime.UTC))
    begin_today(page, "Mia")
    assert play_on(page, level="expert") == "over"
    match = record(page)
    assert (match.game, match.seed) == ("dachs", 20310305)
    press(page, "copy-result")
    expect(page.locator(".toast")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    heading, *bars = copied.splitlines()
    assert "Today\u2019s forest" in heading and "2031-03-05" in heading
    mia, nibs = map(str, match.scores)
    assert [bar.split()[1:] for bar in bars] == [[mia, "Mia"], [nibs, "Nibs"]]
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    press(page, "copy-result")
    expect(page.locator("dialog [role=alert]")).to_contain_text("could not be copied")
    expect(page.locator("dialog textarea")).to_have_value(copied)

    begin_today(page, "Tom")
    assert record(page).moves == match.moves[:2]
    visit(page, "#/?pace=instant", "menu")
    press(page, "today")
    page.get_by_role("button", name="Mia").click()
    wait_for(page, "over")
    assert record(page).moves == match.moves

    (toms,) = [save for save in stored(page, "game") if save["toMove"] is not None]
    days_later = datetime.datetime(2031, 3, 9, tzinfo=datetime.UTC).timestamp() * 1000
    in_store(page, "store.put(argument, `game:${argument.id}`)", toms | {"updated": days_later})
    expect(saved_games(page)).to_contain_text("Mar 5")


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
    press(phone, "counts")
    game, *counts, day = phone.locator(".person td").all_inner_texts()
    assert game.startswith("Hallo Dachs!") and counts == ["Nibs", "4", "3"] and day
    expect(phone.locator(".person .chart")).to_be_visible()
    visit(phone, f"#/game/{last}?pace=instant", "over")
    press(phone, "other-level")
    wait_for(phone, "ready")
    assert [seat["level"] for seat in record(phone).meta["seats"]] == ["hard", "human"]


def test_an_old_shelf_is_imported_without_duplicates_exported_and_erased(phone):
    sample = json.loads(SHELF.read_text())
    for words in ("3 games were added", "already"):
        visit(phone, "#/shelf", "menu")
        choose_file(phone, SHELF.read_text().encode("utf-16"))
        expect(phone.locator(".toast")).to_contain_text(words)
    expect(phone.locator(".owners .key")).to_have_text(["Mia"])
    file = json.loads(exported(phone, "export"))
    assert file["people"] == sample["people"]
    assert [one["id"] for one in file["results"]] == [one["id"] for one in sample["results"]]
    erase(phone)
    assert in_store(phone, "store.getAll()") == []
    assert "Mia" not in phone.evaluate("JSON.stringify(localStorage)")


def erase(page):
    press(page, "erase")
    press(page, "confirm")
    expect(page.locator(".told")).to_contain_text("Finish a game")


def keepsakes(page):
    visit(page, "#/shelf?pace=instant", "menu")
    return page.locator(".room button").evaluate_all("(all) => all.map((it) => it.ariaLabel)")


def test_a_keepsake_arrives_in_the_burrow_and_one_file_brings_everything_back(phone):
    finish_as_mia(phone, 1, 0)
    finished = record(phone)
    arrived = phone.inner_text("[data-test=earned]").partition(": ")[2].strip()
    press(phone, "earned")
    phone.get_by_role("button", name=arrived).click()
    expect(phone.locator(".told")).to_contain_text(arrived)
    start(phone, "game=hugo&ages=little,easy&seed=1")
    act(phone, offered(phone)[0])
    unfinished, earned = record(phone), keepsakes(phone)
    file = exported(phone, "export")
    erase(phone)
    assert keepsakes(phone) == [] and len(stored(phone, "game")) == 1
    in_store(phone, "store.clear()")

    choose_file(phone, file)
    expect(phone.locator(".toast")).to_contain_text("2 games were added")
    assert keepsakes(phone) == earned
    press(phone, "counts")
    press(phone, "continue")
    wait_for(phone, "over")
    press(phone, "watch")
    wait_for(phone, "replay")
    assert record(phone).moves == finished.moves
    saved_games(phone).click()
    wait_for(phone, "ready")
    assert record(phone).dumps() == unfinished.dumps()


def test_a_shelf_in_an_old_encoding_never_garbles_a_name(phone):
    visit(phone, "#/shelf", "menu")
    choose_file(phone, (SAMPLES / "cases/shelf-windows-1252.json").read_bytes())
    refused, read_rightly = phone.locator("dialog [role=alert]"), phone.get_by_label("Jörg")
    expect(refused.or_(read_rightly)).to_be_visible()


def test_after_three_wins_the_rematch_of_a_quick_game_shifts_and_says_so(phone):
    seats = [{"name": "Mia", "level": "human", "age": "big"}, {"level": "easy"}]
    fitted = burrow.suggest("dachs", ["big", "easy"], seed=1)
    games = (
        played("dachs", ["expert", "easy"], seed, options=fitted.options, box=fitted.box)
        for seed in range(100)
    )
    for whole in islice((game for game in games if game.result.winner == 0), 3):
        assert phone.locator("[data-test=shifts]").count() == 0
        match, last = before_the_last_move(whole)
        match.meta |= {"seats": seats, "fitted": {"options": {}, "lean": []}}
        open_record(phone, match)
        act(phone, last)
    expect(phone.locator("[data-test=shifts]")).to_contain_text("Next time it is a little")
    press(phone, "rematch")
    wait_for(phone, "ready")
    computers, mias = record(phone).meta["fitted"]["lean"]
    assert computers > mias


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
