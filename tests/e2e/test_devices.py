"""What real phones and browsers do, acted by stand-ins."""

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    TWO_PEOPLE,
    act,
    close_dialog,
    for_grown_ups,
    offered,
    place_pawns,
    press,
    record,
    start,
    stored,
    watch_again,
)
from sitebuild.project import DIST
from sitebuild.testing.driving import (
    open_corner,
    open_record,
    pass_gate,
    played,
    put_into,
    visit,
    wait_for,
)
from support.household import MIA, home_of, play_short, seat

GAME = f"#/play?{TWO_PEOPLE}&pace=instant"
# Canvases can be wiped, off screen too. A dropped database stays dead until it is opened anew,
# and on older iPhones until a reload.
FRAIL = """
    const canvases = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
        canvases.add(this);
        return getContext.apply(this, given);
    };
    window.wipe = () => {
        for (const canvas of canvases) canvas.getContext("2d").reset();
        for (const canvas of canvases) canvas.dispatchEvent(new Event("contextrestored"));
    };
    const connections = new Set();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        if (window.dead) throw new DOMException("Connection lost", "UnknownError");
        connections.add(this);
        return transaction.apply(this, given);
    };
    window.drop = () => connections.forEach((connection) => connection.close());
"""
# As in WebKit: no speech and no wake lock until one has been asked for inside a real tap.
IPHONE = """
    const inTap = () => window.event?.isTrusted && /^(touchend|click)$/.test(event.type);
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voice = { name: "Samantha", lang: "en-US", localService: true, default: true };
    const speech = {
        getVoices: () => [{ ...voice, name: "Bubbles" }, voice],
        cancel() {},
        speak({ text, voice }) {
            this.speaking ||= inTap();
            if (this.speaking && text) heard.push([voice.name, text]);
        },
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    const activation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    addEventListener("touchend", () => { activation.hasBeenActive = true; }, true);
    navigator.wakeLock.request = async () => {
        if (!inTap()) throw new DOMException("", "NotAllowedError");
        window.awake = true;
        return { release: async () => {} };
    };
    navigator.storage.persist = async () => !(window.askedToPersist = true);
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""
PICTURES = "[...document.querySelectorAll('.board canvas')].map((c) => c.toDataURL()).join()"


@pytest.fixture(scope="module")
def phone_model():
    return {"script": FRAIL, "has_touch": True}


def test_wiped_canvases_are_painted_again(phone):
    start(phone, TWO_PEOPLE)
    before = phone.evaluate(PICTURES)
    assert phone.evaluate(f"wipe(), {PICTURES}") != before
    phone.wait_for_function(f"(before) => {PICTURES} === before", arg=before)


@pytest.mark.parametrize(("density", "shown"), [(2.625, "pixelated"), (4, "auto")])
def test_the_board_is_smoothed_only_if_it_has_fewer_pixels_than_the_screen(phone, density, shown):
    phone.evaluate("(density) => { devicePixelRatio = density }", density)
    try:
        start(phone, TWO_PEOPLE)
        expect(phone.locator(".board canvas")).to_have_css("image-rendering", shown)
    finally:
        phone.evaluate("devicePixelRatio = 1")


def test_a_dropped_database_loses_no_move_even_if_only_a_reload_brings_it_back(phone):
    start(phone, TWO_PEOPLE)
    phone.evaluate("drop()")
    act(phone, offered(phone)[0])
    assert stored(phone, "game")[0]["record"] == phone.evaluate("burrow.record()")
    phone.evaluate("window.dead = true")
    act(phone, offered(phone)[0])
    moves = record(phone).moves
    visit(phone, "#/?pace=instant", "menu")
    phone.reload()
    press(phone, "continue")
    wait_for(phone, "ready")
    assert record(phone).moves == moves
    assert stored(phone, "game")[0]["record"] == phone.evaluate("burrow.record()")


def outdated_page(stem, times):
    """The page is sent as it was before a release that removed one of its files."""
    (file,) = DIST.glob(f"files/{stem}.*")
    page = (
        (DIST / "index.html").read_bytes().replace(file.name.encode(), b"gone" + file.name.encode())
    )
    answers = iter(times)

    def fault(handler, name):
        if name != "index.html" or not next(answers, False):
            return False
        handler.send_response(200)
        handler.send_header("Cache-Control", "max-age=600")
        handler.send_header("Content-Type", "text/html")
        handler.send_header("Content-Length", str(len(page)))
        handler.end_headers()
        handler.wfile.write(page)
        return True

    return fault


@pytest.mark.parametrize("stem", ["main", "pictures-menu", "pictures-table"])
def test_a_page_that_asks_for_a_removed_file_renews_itself(family, server, stem):
    family.tolerated = ("Failed to load resource",)
    server.fault = outdated_page(stem, [True])
    family.open(GAME).wait_for_selector("[data-state=ready]")


def test_a_host_that_keeps_sending_the_old_page_causes_no_loop(family, server):
    family.tolerated = ("Failed to load resource",)
    server.fault = outdated_page("pictures-menu", [True, False, True, False])
    page = family.open("#/")
    while [name for name, _ in server.sent].count("index.html") < 2:
        page.wait_for_event("requestfinished")
    page.wait_for_load_state("networkidle")
    expect(page.locator("#retry")).to_be_visible()
    page.click("#retry")
    page.wait_for_selector("[data-state=menu]")


def test_a_language_that_cannot_be_had_is_passed_over_and_not_stored(family, server):
    family.tolerated = ("Failed to load resource",)
    server.fault = lambda handler, name: "-sv." in name and not handler.send_error(404)
    page = family.open("#/", "menu", locale="sv-SE")
    assert page.get_attribute("html", "lang") == "en"
    open_corner(page)
    press(page, "corner-settings")
    page.click("[value=sv]")
    expect(page.locator("dialog [role=alert]")).to_be_visible()
    assert "sv" not in page.evaluate("JSON.stringify(localStorage)")
    server.fault = None
    page.click("[value=sv]")
    expect(page.locator("html")).to_have_attribute("lang", "sv")


def test_an_iphone_speaks_and_stays_awake_after_a_tap_and_is_told_once_how_to_install(family):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
    page = family.open("#/", "menu", script=IPHONE, has_touch=True, user_agent=agent)
    expect(page.locator("[data-test=install]")).to_have_count(0)
    start(page, TWO_PEOPLE, "fast")
    assert page.evaluate("[heard, window.awake]") == [[], None]
    page.tap(".line")
    assert page.evaluate("heard")[0][0] == "Samantha"
    assert page.evaluate("[awake, window.askedToPersist]") == [True, None]
    tab, mia = home_of(MIA)
    put_into(page, play_short(tab, seat(tab, mia)).store.entries)
    visit(page, "#/", "menu")
    press(page, "install")
    pass_gate(page)
    expect(page.locator("dialog")).to_contain_text("Add to Home Screen")
    expect(page.locator("dialog")).to_contain_text("The app starts empty")
    page.reload()
    page.wait_for_selector("[data-game]")
    expect(page.locator("[data-test=install]")).to_have_count(0)


def test_the_focus_is_never_lost_when_a_dialog_opens_or_closes(phone):
    start(phone, TWO_PEOPLE, "fast")
    place_pawns(phone)
    phone.locator('[data-action^="go"]').first.press("Enter")
    phone.keyboard.press("t")
    expect(phone.locator("dialog :focus")).to_have_count(1)
    phone.keyboard.press("Escape")
    expect(phone.locator("[data-action]:focus")).to_have_count(1)
    for_grown_ups(phone, "settings")
    expect(phone.locator("dialog:has([data-test=pace]) :focus")).to_have_count(1)
    close_dialog(phone)
    expect(phone.locator("main :focus")).to_have_count(1)
    phone.evaluate("document.activeElement.remove()")
    expect(phone.locator("[data-action]:focus")).to_have_count(1)


def test_back_closes_a_dialog_and_leaves_the_game_as_it_is(phone):
    start(phone, TWO_PEOPLE)
    press(phone, "menu")
    phone.go_back()
    expect(phone.locator("dialog")).to_have_count(0)
    act(phone, offered(phone)[0])
    assert len(record(phone).moves) == 3


def test_the_ending_is_read_from_a_cyrillic_keyboard_and_quick_steps_all_count(phone):
    open_record(phone, played("dachs", ["hard", "hard"], 4, options={"target": "short"}))
    key = {"type": "keyDown", "key": "\N{CYRILLIC SMALL LETTER IE}", "code": "KeyT"}
    phone.context.new_cdp_session(phone).send("Input.dispatchKeyEvent", key)
    phone.wait_for_selector(".reading")
    close_dialog(phone)
    watch_again(phone)
    phone.click("[data-test=replay-on]", click_count=3)
    for _ in range(3):
        phone.tap("[data-test=replay-on]")
    expect(phone.get_by_role("slider")).to_have_value("6")
