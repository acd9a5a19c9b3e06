"""Live play between separate profiles, through a real broker."""

import zlib
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    LISTEN,
    PHONE,
    SIDEWAYS,
    Family,
    act,
    against_wcag,
    click,
    close_dialog,
    exported,
    offered,
    play_on,
    press,
    receive,
    record,
    stored,
)
from e2e.lossy_relay import Lossy
from sitebuild import relays
from sitebuild.site import assemble
from sitebuild.testing import driving, mosquitto
from sitebuild.testing.driving import choose_file, visit, wait_for
from support.page import SHORT, computer, opened, person, plan

NO_RELAY = ("WebSocket connection to",)  # how the console reports one that is down
SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url }"
COUNT_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url, protocols) {
            sockets.push(url);
            super(url, protocols);
        }
    };
"""
IDA, GUEST = person("Idabelle"), person(colour="blue")


@pytest.fixture(scope="module")
def _brokers():
    program = mosquitto.find()
    with mosquitto.Broker(program) as first, mosquitto.Broker(program) as second:
        yield first, second


@pytest.fixture
def brokers(_brokers):
    """A test may stop them."""
    yield _brokers
    for broker in _brokers:
        broker.restart()


@pytest.fixture(scope="module")
def live_site(_brokers, tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    assemble.build(folder, [broker.url for broker in _brokers])
    with driving.served(folder) as server:
        yield server


@pytest.fixture(scope="module")
def _homes(browser, live_site):
    with Family(browser, live_site.url) as family:
        family.tolerated = NO_RELAY
        script = f"{COUNT_SOCKETS}; {SHARE_SHEET}"
        yield family, [family.open("#/", "menu", script=script) for _ in range(2)]


@pytest.fixture
def homes(_homes):
    """Two phones on which Python is running already, with nothing stored."""
    family, pages = _homes
    for page in pages:
        family.reset(page)
        page.evaluate("sockets.length = 0; window.shared = null")
    yield pages
    for page in pages:
        visit(page, "#/", "menu")
    family.check()


def begin(host, game="dachs", seats=(IDA, GUEST), live=True, **more):
    """As set-up does, but a shorter game. Gives the invitation to the second seat."""
    state = plan(game, *seats, seed=1, away=[1], live=live, **SHORT[game] | more)
    host.evaluate("(plan) => history.pushState(plan, '', '#/start?pace=instant')", state)
    visit(host, "#/start?pace=instant", "ready")
    if not live:
        return None
    host.wait_for_selector("dialog .qr")
    host.keyboard.press("Escape")
    return host.evaluate("window.burrow.invitation(1)")


def join(guest, link, name="Grandmother"):
    receive(guest, link, "menu")
    guest.fill("[name=name]", name)
    guest.click("[data-join]")
    wait_for(guest, "ready", "waiting")


def share_turn(page):
    press(page, "send")
    link = page.wait_for_function("() => shared").json_value()
    assert page.locator("dialog").count() == 0
    return link


def state(page):
    return page.evaluate("document.body.dataset.state")


def play_together(*pages, until=lambda: False):
    """Each plays when it is their turn, as their own screen has it."""
    while not until():
        for page in pages:
            play_on(page)
        if all(state(page) == "over" for page in pages):
            return
        match = max(map(record, pages), key=lambda match: len(match.moves))
        if match.to_move is None:
            for page in pages:
                wait_for(page, "over")
        pages[0].wait_for_timeout(10)


def expect_presence(page, *states):
    badges = "[...document.querySelectorAll('[data-presence]')].map((b) => b.dataset.presence)"
    page.wait_for_function(f"(states) => String({badges}) === states", arg=",".join(states))


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_game_is_played_to_its_end_and_then_a_rematch(homes, game):
    host, guest = homes
    seats = [IDA, GUEST, *([computer(colour="green")] if game == "dachs" else [])]
    join(guest, begin(host, game, seats))
    assert host.locator("[data-test=undo]").count() == 0
    play_together(host, guest)
    first = record(host)
    assert first.result
    assert record(guest).moves == first.moves

    press(host, "rematch")
    guest.get_by_text("The next game has begun").wait_for()
    assert against_wcag(guest) == []
    press(guest, "rematch")
    wait_for(guest, "ready")
    assert wait_for(host, "waiting", "ready") == "waiting"
    play_together(guest, host, until=lambda: game == "hugo" and len(record(host).moves) > 8)
    second = record(guest)
    assert (record(host).moves[:9], record(host).meta["id"]) == (
        second.moves[:9],
        second.meta["id"],
    )
    assert second.seed != first.seed
    assert [len(stored(page, "result")) for page in homes] == [1 + bool(second.result)] * 2


def test_from_set_up_to_the_first_move_nothing_is_contacted_until_the_relay_is_named(
    homes, _brokers
):
    host, guest = homes
    names = [broker.url.removeprefix("ws://") for broker in _brokers]

    visit(host, "#/new/dachs?pace=instant", "menu")
    host.fill("[data-test=name-0]", "Ida")
    press(host, "who-1")
    press(host, "live")
    expect(host.locator(".setup")).to_contain_text(", ".join(names))
    assert against_wcag(host) == []
    assert host.evaluate("sockets") == []
    press(host, "quick")
    host.wait_for_selector("dialog .qr")
    for size in (SIDEWAYS, PHONE):
        host.set_viewport_size(size)
        assert against_wcag(host) == []
        for part in (host.locator(".qr"), host.get_by_role("button", name="Share")):
            expect(part).to_be_in_viewport(ratio=1)
        assert host.locator(".qr").bounding_box()["width"] >= 200
    host.get_by_role("button", name="Share").click()

    receive(guest, host.evaluate("shared"), "menu")
    expect(guest.locator("h1")).to_have_text("Ida invites you to play Hallo Dachs!")
    expect(guest.locator(".welcome")).to_contain_text(", ".join(names))
    assert against_wcag(guest) == []
    press(guest, "lesson")
    while wait_for(guest, "ready", "over") == "ready":
        click(guest, offered(guest)[-1])
    press(guest, "play")
    guest.fill("[name=name]", "Oma")
    assert guest.evaluate("sockets") == []
    guest.click("[data-join]")

    host.wait_for_selector("dialog", state="detached")
    for page in homes:
        expect_presence(page, "here", "here")
        assert {*page.evaluate("sockets")} == {f"ws://{name}/" for name in names}
        assert {seat["name"] for seat in record(page).meta["seats"]} == {"Ida", "Oma"}


def test_the_policy_allows_the_named_relays_and_no_other(_homes, homes, _brokers):
    outcome = """(url) => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", () => resolve("refused"), { once: true });
        new WebSocket(url, "mqtt").onopen = ({ target }) => [target.close(), resolve("open")];
    })"""
    with mosquitto.Broker(_brokers[0].program) as other:
        found = [homes[0].evaluate(outcome, broker.url) for broker in (*_brokers, other)]
    assert found == ["open", "open", "refused"]
    faults = _homes[0].faults
    faults[:] = [fault for fault in faults if other.url not in fault]


def test_one_relay_is_enough_and_with_none_the_turn_goes_by_link(brokers, homes):
    host, guest = homes
    brokers[0].stop()
    link = begin(host)
    expect_presence(host, "here", "invited")
    join(guest, link)
    host.get_by_label("Grandmother is here").wait_for()
    visit(guest, "#/", "menu")
    expect_presence(host, "here", "away")

    brokers[1].stop()
    expect_presence(host, "down", "away")
    play_on(host)
    assert host.locator("[data-test=send]").count() == 0
    host.evaluate("performance.now = () => Performance.prototype.now.call(performance) + 60e3; 0")
    host.wait_for_selector("[data-test=send]")
    assert against_wcag(host) == []
    receive(guest, share_turn(host), "ready")
    host.evaluate("delete performance.now")
    play_on(guest)

    brokers[0].restart()
    wait_for(host, "ready")
    assert record(host).moves == record(guest).moves
    expect_presence(host, "here", "here")


def test_a_reaction_is_seen_and_told_at_both_ends(homes):
    host, guest = homes
    join(guest, begin(host))
    for page in homes:
        expect_presence(page, "here", "here")
        page.evaluate(LISTEN)
    press(guest, "react")
    assert against_wcag(guest) == []
    press(guest, "wave")
    for page in homes:
        page.wait_for_function("() => told.some((text) => /Grandmother.*wave/.test(text))")
    assert against_wcag(host) == []


def test_two_tabs_on_one_seat_both_follow_the_game(_homes, homes):
    host, guest = homes
    link = begin(host, options={"target": "full"})
    join(guest, link)
    twin = _homes[0].tab(guest.context, f"{link}?pace=instant", "waiting")
    for tab in (guest, twin):
        play_on(host)
        for page in (guest, twin):
            wait_for(page, "ready")
        play_on(tab)
        wait_for(host, "ready")
    for page in (guest, twin):
        wait_for(page, "waiting")
        assert record(page).moves == record(host).moves
    assert len(stored(guest, "game")) == 1
    twin.close()


def test_of_two_devices_that_move_for_one_seat_one_gives_way_and_says_so(brokers, homes):
    host, twin = homes
    begin(host)
    join(twin, host.evaluate("window.burrow.invitation(0)"))
    for broker in brokers:
        broker.stop()
    act(host, min(offered(host)))
    act(twin, max(offered(twin)))
    counts = record(twin).moves
    brokers[0].restart()
    expect(host.locator("#toasts")).to_contain_text("Another device moved", timeout=30_000)
    wait_for(host, "waiting")
    assert record(host).moves == record(twin).moves == counts


def test_a_restored_backup_connects_only_on_a_tap(homes):
    host, other = homes
    begin(host)
    game = record(host).meta["id"]
    visit(host, "#/shelf", "menu")
    choose_file(other, exported(host, "export"))
    other.locator(".saves [data-test=continue]").click()
    expect(other.locator("h1")).to_contain_text("Go on playing", timeout=30_000)
    assert against_wcag(other) == []
    assert other.evaluate("sockets") == []
    other.click("[data-join]")
    other.wait_for_function("() => sockets.length")
    assert record(other).meta["id"] == game


def test_a_game_comes_through_a_bad_relay_that_learns_nothing(browser, live_site, brokers):
    broker, lossy = brokers[0], Lossy(brokers[0].url)
    brokers[1].stop()
    with Family(browser, live_site.url) as family:
        family.tolerated = NO_RELAY
        profiles = [family.watch(browser.new_context(viewport=PHONE)) for _ in range(2)]
        for profile in profiles:
            lossy.stand_before(profile)
        pages = host, guest = [family.tab(profile, "#/", "menu") for profile in profiles]
        join(guest, begin(host, options={"target": "4"}))
        for page in pages:
            page.evaluate(LISTEN)
        play_together(*pages, until=lambda: len(record(host).moves) > 8)
        broker.restart()
        play_together(*pages)
        match, secret = record(host), stored(host, "game")[0]["live"]["secret"]
        assert record(guest).moves == match.moves
        flips = [page.evaluate("told.filter((text) => text.includes('Row'))") for page in pages]
        assert flips[0] == flips[1]
        assert len(flips[0]) == sum(move.startswith("flip") for move in match.moves) > 0
    assert len(lossy.done) == 6
    assert b"burrow/" in lossy.captured
    for word in ("Idabelle", "Grandmother", "dachs", "place ", "flip ", match.meta["id"], secret):
        assert word.encode() not in lossy.captured
    assert bytes.fromhex(secret) not in lossy.captured
    assert not holds_a_note(lossy.captured)


def holds_a_note(traffic):
    """Compression alone would hide the words too."""
    for start in (at for at, byte in enumerate(traffic) if byte == ord("x")):
        with suppress(zlib.error):
            if b"sender" in zlib.decompressobj().decompress(traffic[start : start + 999]):
                return True
    return False


def test_two_windows_play_each_other_through_the_relay_of_serve(browser, tmp_path):
    assemble.build(tmp_path, [relays.OWN])
    with (
        driving.served(tmp_path) as server,
        relays.running() as server.relay_port,
        Family(browser, server.url) as family,
    ):
        host = family.open("#/play?game=dachs&seats=human,live&pace=instant", "ready")
        link = host.evaluate("window.burrow.invitation(1)")
        guest = family.tab(host.context, f"{link}?pace=instant", "menu")
        guest.click("[data-join]")
        host.wait_for_selector("dialog", state="detached")
        for page in (host, guest):
            wait_for(page, "ready")
            play_on(page)
        wait_for(host, "ready")
        assert record(host).moves == record(guest).moves
        assert len(stored(host, "game")) == 2


def test_a_site_without_a_relay_offers_links_and_no_live_seat(homes, phone):
    visit(phone, "#/new/dachs", "menu")
    press(phone, "who-1")
    assert [phone.locator(f"[data-test={role}]").count() for role in ("far", "live")] == [1, 0]
    close_dialog(phone)
    for address in ("#/play?game=dachs&seats=human,live", f"#{begin(homes[0]).partition('#')[2]}"):
        visit(phone, address, "error")
        expect(phone.locator("main")).to_contain_text("This site has no relay")
    assert stored(phone, "game") == []


def test_by_link_a_turn_is_sent_with_one_tap_from_a_panel_that_leaves_the_cards_free(homes):
    host, guest = homes
    begin(host, "hugo", live=False)
    play_on(host)
    receive(guest, share_turn(host), "menu")
    expect(guest.locator("h1")).to_have_text("Idabelle invites you to play Hugo")
    guest.click("[data-join]")
    wait_for(guest, "ready")
    play_on(guest)
    for size in (SIDEWAYS, PHONE):
        guest.set_viewport_size(size)
        assert against_wcag(guest) == []
        panel = guest.locator(".panel.far").bounding_box()
        assert not any(overlap(panel, card) for card in card_boxes(guest))
    receive(host, share_turn(guest), "ready")
    assert host.evaluate("sockets") == guest.evaluate("sockets") == []


def card_boxes(page):
    """Where Python lays the second seat's hand and the deck on a board of this size."""
    board = page.locator(".board").bounding_box()
    tab = opened(record(page).dumps(), away=[0])
    frame = tab.step("resize", size=[board["width"], board["height"]])
    boxes = [item["box"] for item in frame["items"] if item["id"].startswith(("card-", "deck"))]
    assert len(boxes) == 4
    return [
        {"x": board["x"] + x, "y": board["y"] + y, "width": w, "height": h} for x, y, w, h in boxes
    ]


def overlap(a, b):
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )
