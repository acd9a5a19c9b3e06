"""The box editor, and boxes that are kept, chosen and sent."""

import json

import pytest
from playwright.sync_api import expect

from burrow.exchange import box_file
from burrow.household import boxes
from e2e.devices import against_wcag, as_grown_up, centre, in_store, press, record
from sitebuild.testing.driving import choose_file, pass_any_gate, pass_gate, visit, wait_for
from support.page import Store, Tab


@pytest.fixture(scope="module")
def phone_model():
    return {"has_touch": True}


def edit(page, address):
    as_grown_up(page, address, ".editor")


def stored(page):
    wait_for(page, "menu")
    keys, values = (in_store(page, f"store.{how}()") for how in ("getAllKeys", "getAll"))
    household = Tab(Store(dict(zip(keys, values, strict=True)))).household()
    return [box for game in ("dachs", "hugo") for box in boxes.of_game(household, game)]


def test_a_box_is_made_by_touch_outlives_a_reload_while_wrong_and_is_played(phone):
    page = phone
    visit(page, "#/grown-ups/dachs?pace=instant", "menu")
    press(page, "box-make")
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
    pass_any_gate(page, ".editor")
    expect(verdict).to_contain_text("Clearings 0 and 1 are too close")
    expect(page.locator("[data-test=box-use]")).to_be_disabled()
    page.tap("[data-test=grow]")
    expect(verdict).to_contain_text("ready to play")
    page.tap("[data-point='0']")
    page.tap("[data-point='24']")
    (box,) = stored(page)
    assert box["box"]["paths"][-1] == [0, 24]

    press(page, "box-use")
    page.locator("[data-start=house]", has_text="<b>Mia</b>").tap()
    wait_for(page, "ready")
    game = page.url[page.url.index("#") :]
    edit(page, f"#/edit/{box['id']}")
    press(page, "delete")
    press(page, "confirm")
    page.wait_for_selector(".corner")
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
    phone.wait_for_selector("[data-start=house]")
    (kept,) = stored(phone)
    edit(phone, f"#/edit/{kept['id']}")
    press(phone, "send-box")
    link = phone.input_value("[data-test=link]")
    with phone.expect_download() as download:
        press(phone, "export-box")
    assert json.loads(download.value.path().read_bytes())["box"]["steps"]["mine"] == 4
    press(phone, "close")

    with phone.context.new_page() as other:
        other.goto(link)
        other.wait_for_selector("[data-start=house]")
        assert len(stored(other)) == 1
        edit(other, f"#/edit/{kept['id']}")
        other.click("[data-test='steps.forest'] [data-test=more]")
        wait_for(other, "menu")
    phone.click("[data-test='steps.forest'] [data-test=fewer]")
    assert sorted(kept["box"]["steps"]["forest"] for kept in stored(phone)) == [14, 16]

    press(phone, "box-back")
    expect(phone.locator("[name=box]")).to_have_count(3)
    assert against_wcag(phone) == []


def test_a_count_that_does_not_fit_is_told_a_name_is_taken_back_and_back_skips_a_deleted_box(phone):
    edit(phone, "#/edit?game=dachs")
    worms, name = phone.locator("[id='tiles.worm']"), phone.locator("[data-test=box-name]")
    worms.fill("12")
    worms.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("from 0 to 4")
    expect(worms).to_have_value("4")
    name.press("End")
    name.press_sequentially(" of Class 2b")
    assert [kept["name"] for kept in stored(phone)] == ["My box of Class 2b"]
    press(phone, "undo")
    expect(name).to_have_value("My box")

    press(phone, "print")
    wait_for(phone, "print")
    press(phone, "box-back")
    press(phone, "delete")
    press(phone, "confirm")
    phone.wait_for_selector("dialog [name=box]")
    for _ in range(6):  # past the printout and the editor of the deleted box, and their dialogs
        if not phone.url.endswith("#/"):
            phone.go_back()
            wait_for(phone, "menu")


@pytest.mark.parametrize(
    ("answer", "left"),
    [("confirm", {"Class 2b": 5}), ("box-keep-both", {"Class 2b": 4, "Class 2b 2": 5})],
)
def test_a_corrected_box_may_replace_the_one_of_its_name(phone, answer, left):
    for steps in (4, 5):
        visit(phone, "#/", "menu")
        file = box_file.write("hugo", "Class 2b", {"steps": {"mine": steps}})
        choose_file(phone, json.dumps(file).encode())
        phone.wait_for_selector("[data-start=house]")
    press(phone, answer)
    if answer == "confirm":
        pass_gate(phone)
    phone.wait_for_selector("dialog", state="detached")
    expect(phone.locator("[data-start=house] bdi")).to_have_text(max(left))
    assert {kept["name"]: kept["box"]["steps"]["mine"] for kept in stored(phone)} == left
