"""What only a browser shows of the burrow: dragging, keys, and the packs that load on demand."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from burrow.documents.household import PREFIX
from e2e.devices import against_wcag, centre, play_on, press, record
from sitebuild.testing.driving import put_into, visit, wait_for, wait_until
from support.burrows import MIA, furnished

BED = "[data-item=bed]"
HAT = "[data-item^=thing-0-hat-]"
NOTE_PITCHES = """() => {
    window.pitches = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        pitches.push(Math.round(12 * Math.log2(this.playbackRate.value)));
        start.apply(this, when);
    };
}"""


def start_journey(page):
    visit(page, "#/?pace=instant", "menu")
    page.click("button[data-game=dachs]")
    page.click("button[data-start=journey]")
    wait_for(page, "ready")
    return record(page).meta["seats"][0]


def test_a_thing_moved_by_mouse_and_by_keys_is_there_after_a_reload(phone):
    visit(phone, f"#/scene/burrow?person={start_journey(phone)['person']}&pace=instant", "ready")
    assert against_wcag(phone) == []
    x, y = centre(phone, BED)
    phone.mouse.move(x, y)
    phone.mouse.down()
    phone.mouse.move(x + 60, y + 200, steps=4)
    phone.mouse.up()
    wait_until(phone, lambda: centre(phone, BED)[1] > y + 190, "the bed in the pantry")
    phone.focus(BED)
    for presses in (1, 2, 3):
        phone.keyboard.press("Shift+ArrowRight")
        goal = pytest.approx(x + 60 + 40 * presses, abs=2)
        wait_until(phone, lambda goal=goal: centre(phone, BED)[0] == goal, "the bed further right")
        expect(phone.locator(BED)).to_be_focused()
    moved = centre(phone, BED)
    phone.reload()
    wait_for(phone, "ready")
    assert centre(phone, BED) == moved


def test_a_pick_waits_in_the_burrow_and_its_hat_shows_on_the_first_screen_and_at_the_table(family):
    page, asked = family.open("#/", "menu", service_workers="block"), []
    page.on("request", lambda request: asked.append(request.url))
    start_journey(page)
    assert [url for url in asked if "pictures-rooms" in url or "pictures-hats" in url] == []
    play_on(page)
    visit(page, "#/?pace=instant", "menu")
    press(page, "burrow")
    page.click("[data-item=present]")
    hat = page.get_attribute(HAT, "data-item").removeprefix("thing-0-hat-")
    page.click(HAT)
    page.wait_for_selector(f"[data-item=hat-{hat}]")
    expect(page.locator("[data-item=present]")).to_have_count(0)
    visit(page, "#/", "menu")
    page.reload()
    face = page.locator("[data-person] img").first
    wait_until(
        page, lambda: 'height="80"' in unquote(face.get_attribute("src")), "a hat on her face"
    )
    assert start_journey(page)["hat"] == hat


def test_a_rider_is_dragged_on_and_off_and_each_of_three_quick_taps_sounds_a_note(phone):
    home = furnished(["teddy", "train", "drum"], finds={})
    put_into(phone, {PREFIX + key: stored for key, stored in home.entries().items()})
    visit(phone, f"#/scene/burrow?person={MIA}&pace=fast", "ready")
    teddy = phone.locator("[data-item=teddy]")
    teddy.drag_to(phone.locator("[data-item=train]"))
    expect(teddy).to_have_accessible_name(re.compile("together with.*A train"))
    teddy.drag_to(phone.locator("[data-item=door-1]"))
    expect(teddy).to_have_accessible_name("A teddy, The pantry")
    phone.click("[data-item=drum]")
    phone.wait_for_selector("[data-item=key-1]")
    spot = centre(phone, "[data-item=key-1]")
    assert against_wcag(phone) == []
    phone.evaluate(NOTE_PITCHES)
    for _ in range(3):
        phone.mouse.click(*spot)
    phone.keyboard.press("7")
    wait_until(phone, lambda: 6 in phone.evaluate("pitches"), "the B")
    assert phone.evaluate("pitches").count(-3) == 3  # the D, which its own tune lacks


def test_a_burrow_that_was_left_and_is_still_in_view_takes_no_finger_and_no_key(phone):
    def try_everything():
        """Gives how many things lit up under the teddy, and how many keys the board took."""
        phone.hover("[data-item=teddy]")  # waits until a new screen takes taps
        phone.focus("[data-item=teddy]")
        taken = phone.evaluate("""() => Number(!document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, cancelable: true })
        ))""")
        phone.mouse.down()
        phone.mouse.move(*centre(phone, "[data-item=train]"), steps=4)
        lit = phone.locator("[data-lit]").count()
        phone.mouse.move(*centre(phone, "[data-item=teddy]"))
        phone.mouse.up()
        return lit, taken

    home = furnished(["teddy", "train"], finds={})
    put_into(phone, {PREFIX + key: stored for key, stored in home.entries().items()})
    visit(phone, f"#/scene/burrow?person={MIA}&pace=instant", "ready")
    assert try_everything() == (1, 1)
    wait_for(phone, "ready")
    # Back, as far as it has got before the browser sends `hashchange`.
    phone.evaluate("""() => {
        history.replaceState(null, "", "#/");
        dispatchEvent(new PopStateEvent("popstate"));
    }""")
    assert try_everything() == (0, 0)
    phone.evaluate("dispatchEvent(new HashChangeEvent('hashchange'))")
    wait_for(phone, "menu")
