"""The box editor, and boxes that are kept, chosen and sent."""

import json

from playwright.sync_api import expect

from e2e.devices import against_wcag, centre, in_store, press, record
from sitebuild.testing.driving import choose_file, visit, wait_for


def edit(page, address):
    visit(page, address, "menu")
    page.wait_for_selector(".editor")


def stored(page):
    wait_for(page, "menu")
    return in_store(page, "store.getAll(IDBKeyRange.bound('box:', 'box;'))")


def test_a_box_is_made_by_touch_outlives_a_reload_while_wrong_and_is_played(family):
    page = family.open("#/new/dachs?pace=instant", "menu", has_touch=True)
    press(page, "house-rules")
    press(page, "make-box")
    page.fill("[data-test=box-name]", "<b>Mia</b>")
    page.tap("[data-test='6-tiles']")
    page.check("[name=chapter][value=forest]")
    page.locator(".points").scroll_into_view_if_needed()
    touch = page.context.new_cdp_session(page)
    (x, y), (near, _) = centre(page, "[data-point='1']"), centre(page, "[data-point='0']")
    for kind, xs in (("Start", [x]), ("Move", [x - 20]), ("Move", [near + 20]), ("End", [])):
        points = [{"x": each, "y": y} for each in xs]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    verdict = page.locator("[data-test=verdict]")
    expect(verdict).to_contain_text("Clearings 0 and 1 are too close")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)

    page.reload()
    wait_for(page, "menu")
    expect(verdict).to_contain_text("Clearings 0 and 1 are too close")
    expect(page.locator("[data-test=use-box]")).to_be_disabled()
    page.tap("[data-test=grow]")
    expect(verdict).to_contain_text("ready to play")
    page.tap("[data-point='0']")
    page.tap("[data-point='24']")
    (box,) = stored(page)
    assert box["box"]["paths"][-1] == [0, 24]

    press(page, "use-box")
    expect(page.locator("[data-test=rulebook]")).to_contain_text("<b>Mia</b>")
    press(page, "rulebook")
    wait_for(page, "ready")
    game = page.url[page.url.index("#") :]
    edit(page, f"#/edit/{box['id']}")
    press(page, "delete-box")
    press(page, "confirm")
    page.wait_for_selector(".setup")
    assert stored(page) == []
    visit(page, game, "ready")
    assert record(page).box == box["box"]


def test_the_keyboard_alone_edits_a_forest_and_a_spinner(phone):
    def keys(text):
        for key in text.split():
            phone.keyboard.press(key)
            wait_for(phone, "menu")

    edit(phone, "#/edit?game=dachs")
    assert stored(phone) == []
    keys("Tab Tab Tab ArrowRight ArrowRight Tab Tab Tab Tab Tab")
    keys("ArrowDown ArrowDown Enter Tab Enter Tab Delete")
    (box,) = (kept["box"] for kept in stored(phone))
    assert (box["clearings"][0], box["paths"][0], len(box["tokens"])) == ([0.01, 0.12], [0, 4], 24)
    expect(phone.locator("[data-point='1']")).to_be_focused()
    assert against_wcag(phone) == []

    edit(phone, "#/edit?game=hugo&lang=sv")
    keys("Tab Tab Tab Tab Tab 9 9 Tab Tab Tab Tab Tab ArrowDown")
    (box,) = (kept["box"] for kept in stored(phone) if kept["game"] == "hugo")
    assert (box["steps"]["forest"], box["spinners"]["forest"][0]) == (30, "obstacle left")
    expect(phone.locator("[id='steps.forest']")).to_have_value("30")
    press(phone, "undo")
    expect(phone.locator("select").first).to_have_value("gold")
    expect(phone.locator("[data-test=findings]")).to_contain_text("80 simulerade", timeout=30_000)
    assert phone.evaluate("document.querySelector('.preview .scene').toDataURL().length") > 20_000
    assert against_wcag(phone) == []


def test_a_box_that_comes_twice_is_kept_once_and_two_tabs_both_keep_their_work(phone):
    choose_file(phone, json.dumps({"steps": {"mine": 4}}).encode())
    press(phone, "send-box")
    link = phone.input_value("[data-test=link]")
    with phone.expect_download() as download:
        press(phone, "export-box")
    assert json.loads(download.value.path().read_bytes())["box"]["steps"]["mine"] == 4
    press(phone, "close")

    with phone.context.new_page() as other:
        other.goto(link)
        other.wait_for_selector(".editor")
        assert len(stored(other)) == 1
        other.click("[data-test='steps.forest'] [data-test=more]")
        wait_for(other, "menu")
    phone.click("[data-test='steps.forest'] [data-test=fewer]")
    assert sorted(kept["box"]["steps"]["forest"] for kept in stored(phone)) == [14, 16]

    press(phone, "back")
    press(phone, "house-rules")
    expect(phone.locator("[name=box]")).to_have_count(3)
    assert against_wcag(phone) == []
