"""A child who does not know what to do is shown, and is asked nothing that needs no choice."""

from playwright.sync_api import expect

from e2e.devices import act, offered, record, start
from sitebuild.testing.driving import wait_for

POINTED = "button[data-pointed]"


def test_the_hand_comes_to_a_move_even_without_motion_and_goes_with_the_tap(phone):
    start(phone, "game=dachs&seats=human,human&seed=1")
    expect(phone.locator(POINTED)).to_have_count(0)
    action = phone.wait_for_selector(POINTED).get_attribute("data-action")
    assert action in offered(phone)
    act(phone, action)
    expect(phone.locator(POINTED)).to_have_count(0)


def test_in_a_quick_game_of_hugo_she_is_never_asked_to_spin(phone):
    start(phone, "game=hugo&ages=little,easy&seed=1")
    asked = []
    while wait_for(phone, "ready", "over") == "ready":
        asked.append(offered(phone)[0])
        act(phone, asked[-1])
    assert {action.split()[0] for action in asked} == {"start", "go", "lay", "door"}
    assert record(phone).result
