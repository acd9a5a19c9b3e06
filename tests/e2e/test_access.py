"""Keyboard, screen readers, target sizes and WCAG, on every screen."""

from functools import partial
from itertools import combinations

import pytest
from playwright.sync_api import expect

import burrow
from e2e.devices import (
    LISTEN,
    PHONE,
    SIDEWAYS,
    act,
    against_wcag,
    before_the_last_move,
    centre,
    for_grown_ups,
    offered,
    play_on,
    press,
    record,
    start,
    watch_again,
)
from sitebuild.testing.driving import (
    open_record,
    played,
    settled,
    visit,
    wait_for,
    wait_until,
)
from support.page import SHORT

LONG_NAME = "Maximiliane-Charlotte "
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


def tab_to(page, selector):
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
    pytest.fail(f"Tab does not reach {selector}")


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_game_is_begun_and_finished_by_keyboard_alone(phone, game):
    visit(phone, "#/?pace=instant", "menu")
    tab_to(phone, f"[data-game={game}]")
    phone.wait_for_selector("[data-start]")
    tab_to(phone, "[data-start=quick]")
    wait_for(phone, "ready")
    assert record(phone).game == game
    match = burrow.new_match(game, 2, 5, **SHORT[game])
    match.meta["seats"] = [{"level": "human"}, {"level": "easy"}]
    open_record(phone, match)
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


def offers(verb, match):
    return match.legal_actions()[0].startswith(verb)


def screens(page):
    """Shows every screen and dialog of a game in turn, for four with long names, in German."""

    def dialog(*buttons):
        for name in buttons:
            press(page, name)
        page.wait_for_selector("dialog :is(.rule, .button, .key, .reading)")
        yield buttons[-1]
        page.keyboard.press("Escape")

    def table(match):
        match.meta["seats"] = [{"name": f"{LONG_NAME}{seat}"} for seat in range(4)]
        open_record(page, match, "?pace=instant&lang=de")

    for game, verb in (("dachs", "go"), ("hugo", "lay")):
        table(played(game, ["medium"] * 4, 7, partial(offers, verb)))
        yield f"{game} {verb}"
    yield from dialog("rules")
    yield from dialog("menu")
    for_grown_ups(page, "settings")
    page.wait_for_selector("[data-test=pace]")
    yield "settings"
    page.keyboard.press("Escape")
    for_grown_ups(page, "send")
    page.check("[value=turns]")
    yield "who is far away"
    press(page, "confirm")
    page.wait_for_selector(".qr")
    yield "send"
    press(page, "close")
    match, last = before_the_last_move(played("hugo", ["medium"] * 4, 7, **SHORT["hugo"]))
    table(match)
    act(page, last)
    page.wait_for_selector("[data-item=earned-0]")
    yield "ending"
    yield from dialog("look-back")
    watch_again(page)
    yield "replay"
    visit(page, "#/nowhere?lang=de", "error")
    yield "error"


TARGETS = """() => {
    const scope = document.querySelector("dialog") ?? document.querySelector("main");
    return [...scope.querySelectorAll("button, input:not([hidden]), a")]
        .filter((each) => each.checkVisibility() && !each.matches(".target[aria-disabled]"))
        .map((element) => ({
            ...element.getBoundingClientRect().toJSON(),
            name: element.ariaLabel ?? element.textContent,
            area: element.closest(".floats, .scrolls")?.className ?? "",
        }));
}"""
SCROLLS = """
    [...document.querySelectorAll("html, main, .page, .ending, .notice, .transport")]
    .filter((b) => b.scrollHeight > b.clientHeight + 1 || b.scrollWidth > b.clientWidth + 1)
    .concat([...document.querySelectorAll(".scrolls")]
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
    wait_until(page, lambda: settled(page, LAID_OUT), "the board")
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
        for viewport in (SIDEWAYS, PHONE):
            faults += [(screen, viewport, fault) for fault in misfits(phone, viewport)]
        faults += [(screen, *fault) for fault in against_wcag(phone)]
    assert faults == []
