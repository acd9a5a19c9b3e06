"""Whole games. Those by touch and by keyboard are in test_small_hands and test_access."""

import re

import pytest
from playwright.sync_api import expect

import burrow
from e2e.devices import DESKTOP, click, line, offered, play_on, press, record, start, stored
from sitebuild.testing.driving import visit, wait_for


def test_a_quick_game_is_played_to_its_end_by_mouse(phone):
    phone.set_viewport_size(DESKTOP)
    start(phone, "game=hugo&ages=big,expert&seed=3")
    assert play_on(phone) == "over"
    for seat, score in enumerate(record(phone).scores):
        block = phone.locator(f"[data-item=podium-{seat}]")
        expect(block).to_have_accessible_name(re.compile(rf": {score}\b"))


@pytest.mark.parametrize(("game", "rule"), [("dachs", "target=short"), ("hugo", "lay=any")])
def test_the_same_seed_gives_the_same_game_in_the_browser_and_in_cpython(phone, game, rule):
    assert start(phone, f"game={game}&seats=expert,hard&seed={2**53 - 1}&{rule}") == "over"
    theirs = record(phone)
    ours = burrow.new_match(game, 2, 2**53 - 1, theirs.options)
    while not ours.result:
        ours.play(theirs.moves[len(ours.moves)])
    assert ours.moves == theirs.moves


def test_a_lesson_offers_only_what_it_asks_for_ends_in_a_win_and_leads_to_the_game(phone):
    visit(phone, "#/new/dachs?pace=instant", "menu")
    press(phone, "rules")
    press(phone, "lesson")
    for _ in range(20):
        if wait_for(phone, "ready", "over") == "ready":
            (action,) = set(offered(phone))
            click(phone, action)
    assert line(phone) == "Fox wins!"
    assert stored(phone, "game") == []
    press(phone, "play")
    phone.wait_for_selector("[data-start=rulebook]")
