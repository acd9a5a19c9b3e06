"""The ways on from the last scene. What it shows and offers is tested in tests/table."""

from playwright.sync_api import expect

from e2e.devices import act, before_the_last_move, offered, press, record, start
from sitebuild.testing.driving import open_record, pass_gate, played, put_into, wait_for
from support.household import MIA, SAM, home_of, seat

SHORT = {"target": "3"}


def test_two_children_each_pick_come_back_and_find_their_own_burrow(phone):
    tab, mia, tom = home_of(MIA, SAM | {"name": "Tom", "age": "big"})
    put_into(phone, tab.store.entries)
    match, last = before_the_last_move(played("dachs", ["hard"] * 2, 4, options=SHORT))
    match.meta["seats"] = [seat(tab, mia), seat(tab, tom)]
    open_record(phone, match)
    act(phone, last)
    press(phone, "pick")
    for child in (tom, mia):
        phone.locator(f'[data-action^="{child} "]').first.click()
    phone.wait_for_selector(".ending [data-test=rematch].primary")
    phone.click("[data-item=earned-1]")
    phone.wait_for_url(f"**/scene/burrow?person={tom}*")
    wait_for(phone, "ready")
    assert offered(phone)
    phone.go_back()
    wait_for(phone, "over")


def test_play_again_lets_the_next_player_start(phone):
    start(phone, "game=dachs&seats=easy,hard&seed=1&target=3")
    press(phone, "rematch")
    wait_for(phone, "over")
    assert [seat["level"] for seat in record(phone).meta["seats"]] == ["hard", "easy"]


def test_the_days_result_is_copied_only_behind_the_gate(phone):
    match, last = before_the_last_move(played("dachs", ["hard"] * 2, 4, options=SHORT))
    match.meta |= {"daily": "2031-03-05", "seats": [{"name": "Mia"}, {"name": "Tom"}]}
    open_record(phone, match)
    act(phone, last)
    phone.evaluate("() => { navigator.clipboard.writeText = async (it) => (window.copied = it); }")
    try:
        press(phone, "look-back")
        press(phone, "copy-result")
        phone.wait_for_selector("[data-test=gate]")
        assert phone.evaluate("window.copied") is None
        pass_gate(phone)
        expect(phone.locator(".toast")).to_have_text("Copied.")
    finally:
        phone.evaluate("delete navigator.clipboard.writeText")
    heading, *bars = phone.evaluate("copied").splitlines()
    assert "2031-03-05" in heading and [bar.split()[-1] for bar in bars] == ["Mia", "Tom"]
