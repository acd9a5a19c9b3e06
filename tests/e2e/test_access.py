"""Keyboard, screen readers, target sizes and WCAG, on every screen."""

from functools import partial
from itertools import combinations

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    DESKTOP,
    LISTEN,
    PHONE,
    SAMPLES,
    SIDEWAYS,
    act,
    against_wcag,
    before_the_last_move,
    centre,
    offered,
    play_on,
    press,
    record,
    start,
)
from sitebuild.testing.driving import choose_file, open_record, played, visit, wait_for

LONG_NAME = "Maximiliane-Charlotte Lu"
FOCUS = """() => {
    const focused = document.activeElement;
    const box = focused.getBoundingClientRect();
    const visible = getComputedStyle(focused).outlineStyle !== "none";
    return [focused.dataset.action, box.x + box.width / 2, box.y + box.height / 2, visible];
}"""


def by_keyboard(page, action):
    """Heads for the action with the arrow keys, as somebody who sees the board would."""
    goal_x, goal_y = centre(page, f'[data-action="{action}"]')
    tried = set()
    for _ in range(40):
        focused, x, y, visible = page.evaluate(FOCUS)
        assert visible
        if focused == action:
            return page.keyboard.press("Enter")
        ways = {"Right": goal_x - x, "Left": x - goal_x, "Down": goal_y - y, "Up": y - goal_y}
        way = max((way for way in ways if (x, y, way) not in tried), key=ways.get)
        tried.add((x, y, way))
        page.keyboard.press(f"Arrow{way}")
    pytest.fail(f"the arrow keys do not reach {action}")


@pytest.mark.parametrize(("game", "tabs"), [("dachs", 2), ("hugo", 3)])
def test_a_game_is_finished_by_keyboard_alone(phone, game, tabs):
    visit(phone, "#/?pace=instant", "menu")
    for _ in range(tabs):
        phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    phone.wait_for_selector(".setup")
    while phone.evaluate("document.activeElement.dataset.test") != "quick":
        phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    wait_for(phone, "ready")
    assert record(phone).game == game
    start(phone, f"game={game}&ages=big,easy&seed=5")
    assert play_on(phone, by_keyboard) == "over"
    expect(phone.locator(".ending")).to_be_focused()


def test_each_event_is_announced_once_and_controls_say_what_and_where(phone):
    start(phone, "game=dachs&seats=human,human&seed=1")
    phone.evaluate(LISTEN)
    first, second = offered(phone)[:2]
    here, there = first.split()[1], second.split()[1]
    act(phone, first, second, f"go {here}", "roll")
    food = record(phone).view(0).food
    assert phone.evaluate("told") == [
        f"Fox starts on clearing {here}.",
        "Rabbit, put your pawn on a 1!",
        f"Rabbit starts on clearing {there}.",
        "Fox, pick a token, or pass!",
        f"Fox stays on clearing {here}, to find 1 food.",
        "Fox, roll! 1 food to find.",
        f"Fox rolls the {food}.",
        f"Fox, find the {food}!",
    ]
    tile = phone.locator('[data-action="flip 8"]')
    expect(tile).to_have_accessible_name("Tile in row 2, column 3, face down")


def test_the_first_look_names_its_six_tiles_once(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1&preview=on")
    phone.evaluate(LISTEN)
    act(phone, offered(phone)[0])
    (look,) = [words for words in phone.evaluate("told") if "Tile in" in words]
    tiles = record(phone).moves[1].split()[1:7]
    assert look.split(" · ")[1:] == [
        f"Tile in row 1, column {column}, {tile}" for column, tile in enumerate(tiles, 1)
    ]


def offers(verb, match):
    return match.legal_actions()[0].startswith(verb)


def screens(page):
    """Shows every screen and dialog in turn."""

    def dialog(*buttons):
        for name in buttons:
            press(page, name)
        page.wait_for_selector("dialog :is(.rule, .button, .key, .reading, table)")
        yield buttons[-1]
        page.keyboard.press("Escape")

    def table(match):
        match.meta["seats"] = [{"name": LONG_NAME}] * 4
        open_record(page, match, "?pace=instant&lang=de")

    for game in ("dachs", "hugo"):
        visit(page, f"#/new/{game}?lang=de", "menu")
        for _ in range(4 - page.locator(".seat").count()):
            press(page, "add")
        yield f"{game} set-up"
        yield from dialog("house-rules")
        for verb in ("go", "flip") if game == "dachs" else ("start", "lay", "door"):
            table(played(game, ["medium"] * 4, 7, partial(offers, verb)))
            yield f"{game} {verb}"
        yield from dialog("rules")
        match, last = before_the_last_move(played(game, ["medium"] * 4, 7))
        table(match)
        act(page, last)
        page.wait_for_selector("[data-test=earned]")
        yield f"{game} ending"
        yield from dialog("look-back")
    press(page, "watch")
    wait_for(page, "replay")
    yield "replay"
    start(page, "game=dachs&seats=human,human&seed=1&lang=de")
    act(page, offered(page)[0])
    yield from dialog("menu")
    yield from dialog("menu", "read-table")
    press(page, "menu")
    press(page, "send")
    page.check("[value=turns]")
    yield "who is far away"
    press(page, "confirm")
    page.wait_for_selector(".qr")
    yield "send"
    press(page, "close")
    wait_for(page, "waiting")
    yield "waiting"
    yield from dialog("menu", "link-who")
    visit(page, "#/new/dachs?lang=de", "menu")
    yield from dialog("who-0")
    visit(page, "#/?lang=de", "menu")
    yield "menu"
    for name in ("settings", "import", "about", "delete"):
        yield from dialog(name)
    choose_file(page, (SAMPLES / "page/shelf-1.json").read_bytes())
    page.wait_for_selector(".toast")
    visit(page, "#/shelf?lang=de", "menu")
    page.locator(".owners input").last.check()
    yield "burrow"
    yield from dialog("counts")
    visit(page, "#/today/dachs?lang=de", "menu")
    yield "today"
    visit(page, "#/nowhere?lang=de", "error")
    yield "error"


TARGETS = """() => {
    const scope = document.querySelector("dialog") ?? document.querySelector("main");
    const clipped = (element) => element.closest(".scrolls");
    return [...scope.querySelectorAll("button, input:not([hidden]), a")]
        .filter((each) => each.checkVisibility() && !each.matches(".target[aria-disabled]"))
        .map((element) => ({
            ...element.getBoundingClientRect().toJSON(),
            name: element.ariaLabel ?? element.textContent,
            area: clipped(element)?.className ?? "",
        }));
}"""
SCROLLS = """
    [...document.querySelectorAll("html, main, .page, .ending, .line, .notice, .transport")]
    .filter((b) => b.scrollHeight > b.clientHeight + 1 || b.scrollWidth > b.clientWidth + 1)
    .concat([...document.querySelectorAll(".scrolls:not(.owners)")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1))
    .map((box) => box.className || box.tagName)"""


# A board is laid out by Python, a moment after the window has changed.
LAID_OUT = """async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = document.querySelector("canvas.scene");
    return !canvas || Math.abs(canvas.width - canvas.closest(".board").clientWidth) < 2;
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.1


def misfits(page, viewport):
    page.set_viewport_size(viewport)
    while not page.evaluate(LAID_OUT):
        pass
    yield from (f"{box} scrolls" for box in page.evaluate(SCROLLS))
    targets = page.evaluate(TARGETS)
    for target in targets:
        if min(target["width"], target["height"]) < 43.95:
            yield f"{target['name']} is small"
        outside = target["right"] > viewport["width"] or target["bottom"] > viewport["height"]
        if not target["area"] and (outside or min(target["left"], target["top"]) < 0):
            yield f"{target['name']} is off the screen"
    for a, b in combinations(targets, 2):
        if a["area"] == b["area"] and overlap(a, b):
            yield f"{a['name']} overlaps {b['name']}"


def test_every_screen_meets_wcag_and_fits_with_large_targets_that_do_not_overlap(phone):
    faults = []
    for screen in screens(phone):
        for viewport in (SIDEWAYS, DESKTOP, PHONE):
            faults += [(screen, viewport, fault) for fault in misfits(phone, viewport)]
        faults += [(screen, *fault) for fault in against_wcag(phone)]
    assert faults == []
