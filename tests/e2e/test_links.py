from functools import partial

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    LISTEN,
    SAMPLES,
    TWO_PEOPLE,
    act,
    close_dialog,
    exported,
    for_grown_ups,
    in_store,
    line,
    link_of,
    offered,
    open_grown_ups_menu,
    open_send,
    play_on,
    press,
    receive,
    record,
    saved_games,
    send,
    send_in_turns,
    start,
    start_plan,
    stored,
)
from sitebuild.testing.driving import choose_file, open_record, played, visit, wait_for
from support.page import SHORT, computer, person, plan


def test_a_whole_game_is_played_in_turns_between_two_profiles(phone, family):
    anna, ben = phone, family.open("#/", "menu", script=LISTEN)
    anna.evaluate(LISTEN)
    seats = person("Anna"), computer(), person("Ben", "green")
    small = SHORT["dachs"] | {"options": {"target": "5"}}
    start_plan(anna, plan("dachs", *seats, seed=1, away=[2], **small))
    sender, receiver, exchanges = anna, ben, 0
    while True:
        is_own = partial(is_turn_of, seat=0 if sender is anna else 2)
        if play_on(sender, level="easy", each_turn=is_own) == "over":
            break
        link = send(sender)
        expect(sender.locator(".line")).to_contain_text("Waiting for")
        receiver.evaluate("told.length = 0")
        receive(receiver, link, "ready")
        assert record(receiver).moves == record(sender).moves
        *watched, _prompt = receiver.evaluate("told")
        assert any(("Anna" if sender is anna else "Ben") in event for event in watched)
        expect(receiver.locator("[data-test=undo]")).to_be_disabled()
        receiver.evaluate("told.length = 0")
        receive(receiver, link, "ready")
        assert len(receiver.evaluate("told")) == 1  # the turns are watched once
        sender, receiver, exchanges = receiver, sender, exchanges + 1
    assert exchanges >= 3
    expect(sender.locator(".ending .primary")).to_have_attribute("data-test", "send")
    expect(saved_games(sender)).to_contain_text("Send the link")
    press(sender, "continue")
    wait_for(sender, "over")
    link = send(sender)
    expect(sender.locator(".ending [data-test=send]")).to_have_count(0)
    receiver.evaluate("told.length = 0")
    receive(receiver, link, "over")
    assert len(receiver.evaluate("told")) > 1  # the last turn, and then the end
    expect(receiver.locator(".ending [data-test=send]")).to_have_count(0)
    assert record(receiver).result == record(sender).result
    for page in (sender, receiver):
        (result,) = stored(page, "result")
        assert [one["here"] for one in result["players"]] == [page is anna, False, page is ben]


def is_turn_of(match, seat):
    assert match.to_move == seat


def test_a_game_is_carried_over_with_nothing_to_watch(phone):
    match = played("dachs", ["easy", "easy"], 1, lambda m: len(m.moves) > 30)
    open_record(phone, match)
    for_grown_ups(phone, "send")
    expect(phone.locator(".qr")).to_be_visible()
    link = link_of(phone)
    in_store(phone, "store.clear()")
    visit(phone, "#/grown-ups?pace=instant", "menu")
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
    assert len(stored(phone, "game")) == 1


def test_with_several_far_seats_the_receiver_says_who_plays_there(phone):
    start(phone, "game=hugo&seats=human,human,human&seed=1")
    act(phone, "start forest")
    link = send_in_turns(phone)
    wait_for(phone, "waiting")
    in_store(phone, "store.clear()")
    receive(phone, link, "menu")
    expect(phone.get_by_label("Rabbit")).to_be_checked()
    expect(phone.get_by_label("Bear")).not_to_be_checked()
    phone.click("[data-join]")
    assert play_on(phone) == "waiting"
    assert record(phone).to_move == 2


def test_a_finished_game_opens_at_its_ending_and_brings_no_person(phone):
    start(phone, "game=dachs&seats=hard,hard&seed=1&target=3")
    open_send(phone)
    link = link_of(phone)
    in_store(phone, "store.clear()")
    receive(phone, link, "over")
    assert [save["id"] for save in stored(phone, "game")] == [record(phone).meta["id"]]
    assert stored(phone, "home:person") == []


@pytest.mark.parametrize("kept", [-1, -7, -200])
def test_a_link_that_was_cut_short_says_so(phone, kept):
    start(phone, "game=hugo&seats=human,easy&seed=1")
    receive(phone, send(phone)[:kept], "error")
    assert "cut short" in phone.inner_text("[role=alert]")


def test_who_plays_where_changes_only_on_purpose_and_can_be_changed_back(phone):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    open_send(phone)
    before = stored(phone, "game")
    phone.check("[value=turns]")
    expect(phone.locator("[data-test=confirm]")).to_be_visible()
    close_dialog(phone)
    assert stored(phone, "game") == before and offered(phone)
    send_in_turns(phone)
    wait_for(phone, "waiting")
    for_grown_ups(phone, "link-who")
    phone.get_by_role("checkbox", name="Rabbit").check()
    press(phone, "confirm")
    wait_for(phone, "ready")
    assert line(phone).startswith("Rabbit")


def test_an_older_tab_neither_takes_a_seat_back_nor_hands_out_an_outdated_link(two_tabs):
    first, second = two_tabs
    send_in_turns(first)
    act(second, offered(second)[0])
    assert [save["away"] for save in stored(first, "game")] == [[1]]
    expect(second.locator(".toast")).to_contain_text("another tab")
    assert play_on(second) == "waiting"
    link = send(first)
    wait_for(first, "waiting")
    in_store(first, "store.clear()")
    receive(first, link, "ready")
    assert record(first).moves == record(second).moves
    assert line(first).startswith("Rabbit")


def test_an_exported_link_game_remembers_who_is_far_away(phone):
    start(phone, "game=hugo&seats=human,human&seed=1")
    act(phone, "start forest")
    send_in_turns(phone)
    wait_for(phone, "waiting")
    open_grown_ups_menu(phone)
    file = exported(phone, "export-game")
    in_store(phone, "store.clear()")
    visit(phone, "#/?pace=instant", "menu")
    choose_file(phone, file)
    assert wait_for(phone, "ready", "waiting") == "waiting"


def hand_over(page, how, text):
    """Pastes text, or drops it as a file, on the screen's heading."""
    page.evaluate(
        """([how, text]) => {
            const data = new DataTransfer();
            if (how === "paste") data.setData("text/plain", text);
            else data.items.add(new File([text], "game.json"));
            const given = { bubbles: true, clipboardData: data, dataTransfer: data };
            const event = new (how === "paste" ? ClipboardEvent : DragEvent)(how, given);
            document.querySelector("h1").dispatchEvent(event);
        }""",
        [how, text],
    )


@pytest.mark.parametrize(
    ("how", "case"),
    [
        ("paste", "link-quoted.txt"),
        ("paste", "link-in-a-redirect.txt"),
        ("paste", "link-wrapped-then-signed.txt"),
        ("drop", "link-quoted.txt"),
        ("drop", "right-to-left-names.json"),
    ],
)
def test_what_is_pasted_or_dropped_on_the_menu_is_opened(phone, how, case):
    visit(phone, "#/?pace=instant", "menu")
    hand_over(phone, how, (SAMPLES / "cases" / case).read_text())
    phone.wait_for_selector("[data-join], .board")
    if phone.locator("[data-join]").count():
        phone.click("[data-join]")
    wait_for(phone, "ready", "waiting", "over")
    assert len(stored(phone, "game")) == 1
    assert phone.locator("dialog").count() == 0


def test_text_that_is_no_game_or_too_large_a_link_is_refused_in_one_dialog(phone):
    huge = (SAMPLES / "cases/link-with-huge-meta.txt").read_text()
    for text, words in ((" " * 100_000 + "hello", "not a link"), (huge, "too large")):
        hand_over(phone, "paste", text)
        expect(phone.locator("dialog [role=alert]").last).to_contain_text(words, timeout=30_000)
        expect(phone.locator("dialog")).to_have_count(1)
    assert stored(phone, "game") == []
