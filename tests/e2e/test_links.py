import pytest
from playwright.sync_api import expect

from e2e.family import LISTEN, act, in_store, offered, play_on, press, record, start
from sitebuild.driving import open_record, played, visit, wait_for


def link_of(page):
    """From the open dialog, which it closes."""
    link = page.input_value("[data-test=link]")
    press(page, "close")
    page.wait_for_selector("dialog", state="detached")
    return link


def send(page):
    if not page.locator("[data-test=send]").count():
        press(page, "menu")
    press(page, "send")
    return link_of(page)


def receive(page, link, *states):
    return visit(page, f"#{link.partition('#')[2]}?pace=instant", *states)


def test_a_whole_game_is_played_in_turns_between_two_profiles(family):
    anna = family.open("#/new/dachs?pace=instant", "menu", script=LISTEN)
    press(anna, "add")
    press(anna, "who-2")
    press(anna, "far")
    press(anna, "house-rules")
    anna.check("[value=short]")
    for cub in anna.locator("[data-test=cubs] input").all():
        cub.check()
    press(anna, "close")
    press(anna, "play")
    sender, receiver = anna, family.open("#/", "menu", script=LISTEN)
    exchanges = 0
    while True:
        own_seat = 0 if sender is anna else 2
        state = play_on(sender, each_turn=lambda match, seat=own_seat: is_turn_of(match, seat))
        link = send(sender)
        if state == "over":
            break
        receiver.evaluate("told.length = 0")
        receive(receiver, link, "ready")
        assert record(receiver).moves == record(sender).moves
        *watched, _prompt = receiver.evaluate("told")
        assert any(("Fox" if sender is anna else "Bear") in event for event in watched)
        expect(receiver.locator("[data-test=undo]")).to_be_disabled()
        receiver.evaluate("told.length = 0")
        receive(receiver, link, "ready")
        assert len(receiver.evaluate("told")) == 1  # the turns are watched once
        sender, receiver = receiver, sender
        exchanges += 1
    assert exchanges >= 3
    receive(receiver, link, "replay")
    assert record(receiver).result == record(sender).result
    for page in (sender, receiver):
        (result,) = [entry for entry in in_store(page, "store.getAll()") if "ended" in entry]
        assert [player["here"] for player in result["players"]] == [
            page is anna,
            False,
            page is not anna,
        ]


def is_turn_of(match, seat):
    assert match.to_move == seat


def test_a_game_is_carried_over_with_nothing_to_watch(phone):
    match = played("dachs", ["easy", "easy"], 1, lambda m: len(m.moves) > 30)
    open_record(phone, match)
    press(phone, "menu")
    press(phone, "send")
    expect(phone.locator(".qr")).to_be_visible()
    link = link_of(phone)
    in_store(phone, "store.clear()")
    visit(phone, "#/?pace=instant", "menu")
    phone.evaluate(LISTEN)
    press(phone, "import")
    phone.fill("[data-test=pasted]", f"Your turn! <{link[:90]} {link[90:]}> see you")
    press(phone, "open-link")
    wait_for(phone, "ready")
    assert record(phone).moves == match.moves
    assert len(phone.evaluate("told")) == 1


def test_a_later_link_updates_the_save_and_an_older_or_conflicting_one_does_not(phone):
    start(phone, "game=dachs&seats=human,human&seed=1")
    one, other, second = offered(phone)[:3]
    older = send(phone)
    act(phone, other)
    conflicting = send(phone)
    press(phone, "undo")
    wait_for(phone, "ready")
    act(phone, one, second)
    later = send(phone)
    press(phone, "undo")
    wait_for(phone, "ready")
    for link, words in ((older, "older"), (conflicting, "other moves")):
        receive(phone, link, "ready")
        expect(phone.locator(".toast")).to_contain_text(words)
        assert record(phone).moves[2:] == [one]
    receive(phone, later, "ready")
    assert record(phone).moves[2:] == [one, second]
    assert len(in_store(phone, "store.getAll()")) == 1


def test_with_several_far_seats_the_receiver_says_who_plays_there(phone):
    start(phone, "game=hugo&seats=human,human,human&seed=1")
    act(phone, "start forest")
    press(phone, "menu")
    press(phone, "send")
    phone.check("[value=turns]")
    link = link_of(phone)
    wait_for(phone, "waiting")
    in_store(phone, "store.clear()")
    receive(phone, link, "menu")
    expect(phone.get_by_label("Rabbit")).to_be_checked()
    expect(phone.get_by_label("Bear")).not_to_be_checked()
    press(phone, "play")
    assert play_on(phone) == "waiting"
    assert record(phone).to_move == 2


def test_a_finished_game_opens_as_a_replay_and_stays_off_the_shelf(phone):
    start(phone, "game=hugo&seats=easy,easy&seed=1")
    link = send(phone)
    in_store(phone, "store.clear()")
    receive(phone, link, "replay")
    press(phone, "close-replay")
    wait_for(phone, "over")
    assert in_store(phone, "store.getAllKeys()") == [f"game:{record(phone).meta['id']}"]


@pytest.mark.parametrize("kept", [-1, -7, -200])
def test_a_link_that_was_cut_short_says_so(phone, kept):
    start(phone, "game=hugo&seats=human,easy&seed=1")
    receive(phone, send(phone)[:kept], "error")
    assert "cut short" in phone.inner_text("[role=alert]")
