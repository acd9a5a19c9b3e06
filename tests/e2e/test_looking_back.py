"""Watching a finished game again."""

import re

from playwright.sync_api import expect

from e2e.devices import (
    line,
    press,
    watch_again,
)
from sitebuild.testing.driving import open_record, played, wait_for


def table_in_words(page):
    press(page, "menu")
    press(page, "read-table")
    words = page.inner_text(".reading")
    press(page, "close")
    return words


def test_a_finished_game_is_replayed_with_step_seek_play_and_secrets(phone):
    match = played("dachs", ["hard", "hard"], 4, options={"target": "3"})
    open_record(phone, match)
    watch_again(phone)
    slider = phone.get_by_role("slider")
    expect(phone.locator(".chart polyline")).to_have_count(2)
    press(phone, "replay-on")
    expect(phone.locator(".line")).to_have_text("Rabbit, put your pawn on a 1!")
    press(phone, "replay-back")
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


def test_the_words_for_grown_ups_are_one_tap_away_and_a_remark_jumps_to_its_moment(phone):
    open_record(phone, played("dachs", ["hard", "hard"], 4))
    figures = re.compile(r"%|\d+ of the \d+")
    expect(phone.locator("main")).not_to_contain_text(figures)
    press(phone, "look-back")
    expect(phone.locator("dialog")).to_contain_text(figures)
    phone.locator("dialog .person").first.get_by_role("button", name="best hunt").click()
    wait_for(phone, "replay")
    assert int(phone.get_by_role("slider").input_value()) > 2
    assert line(phone).startswith("Fox")
    press(phone, "replay-close")
    wait_for(phone, "over")
