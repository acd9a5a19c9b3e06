"""Any touch that a small child means as a tap counts, once. These are real touches."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.devices import SAMPLES, TWO_PEOPLE, act, centre, offered, place_pawns, press, record, start
from sitebuild.testing.driving import choose_file, visit, wait_for

EDGE = (2, 400)
# A pawn has no button, so its place is read from what Python last sent.
NOTE_THE_PAWN = """
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (!data.value?.match?.(/"frame".*"onto"/)) return;
                const { items } = JSON.parse(data.value).value.frame;
                const [x, y, width, height] = items.find(({ drag }) => drag === "onto").box;
                const { top } = document.querySelector(".board").getBoundingClientRect();
                window.pawn = [x + width / 2, top + y + height / 2];
            });
        }
    };
"""


class Hand:
    """Each touch carries its own time, so a slow machine does not part a double tap."""

    def __init__(self, page):
        self.browser = page.context.new_cdp_session(page)
        self.down = {}
        self.now = 0

    def pause(self):
        """Long enough that the next touch is no second half of a double tap."""
        time.sleep(max(0, self.now + 0.45 - time.time()))
        self.now = time.time()

    def _send(self, kind, fingers, after=0.01):
        self.now += after
        points = [{"id": id_, "x": x, "y": y} for id_, (x, y) in fingers.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self.now}
        self.browser.send("Input.dispatchTouchEvent", event)

    def put(self, spot, finger=0, after=0.01):
        self.down[finger] = spot
        self._send("touchStart", self.down, after)

    def lift(self, finger=0):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def stroke(self, spot, across=0, down=0):
        self.pause()
        self.put(spot)
        for step in range(1, 6) if across or down else ():
            self.down[0] = (spot[0] + across * step / 5, spot[1] + down * step / 5)
            self._send("touchMove", self.down)
        self.lift()

    def double_tap(self, spot):
        self.stroke(spot)
        self.put(spot, after=0.26)
        self.lift()


@pytest.fixture(scope="module")
def phone_model():
    return {"has_touch": True, "is_mobile": True, "script": NOTE_THE_PAWN}


@pytest.fixture(scope="module")
def _hand(_running_phone):
    return Hand(_running_phone[1])


@pytest.fixture
def hand(phone, _hand):
    yield _hand
    for finger in list(_hand.down):
        _hand.lift(finger)
    _hand.pause()


def moves_after(page):
    wait_for(page, "ready")
    return record(page).moves


@pytest.mark.parametrize("thumb", [False, True], ids=["alone", "with-a-thumb-on-the-edge"])
@pytest.mark.parametrize("slide", [(0, 0), (20, 0), (0, -20)], ids=["still", "across", "up"])
def test_a_tap_counts_once_on_the_board_and_on_a_button(phone, hand, thumb, slide):
    def tap(selector):
        x, y = centre(phone, selector)
        if thumb:
            hand.pause()
            hand.put(EDGE, finger=1)
        hand.stroke((x - slide[0] / 2, y - slide[1] / 2), *slide)
        if thumb:
            hand.lift(finger=1)

    start(phone, TWO_PEOPLE)
    action = offered(phone)[0]
    tap(f'[data-action="{action}"]')
    assert moves_after(phone)[2:] == [action]
    visit(phone, "#/new/dachs", "menu")
    tap("[data-test=add]")
    expect(phone.locator(".seat")).to_have_count(3)
    tap("[data-test=age-0] [value=big]")
    expect(phone.locator("[data-test=age-0] [value=big]")).to_be_checked()


def test_scrolling_a_list_taps_nothing(phone, hand):
    for _ in range(6):
        start(phone, TWO_PEOPLE)
    visit(phone, "#/", "menu")
    hand.stroke(centre(phone, ".saves li:nth-child(3) .saved"), down=-60)
    phone.wait_for_function("() => document.querySelector('.saves')?.scrollTop > 20")
    assert phone.url.endswith("#/")


def test_scrolling_sideways_through_the_burrows_opens_none(phone, hand):
    shelf = json.loads((SAMPLES / "page/shelf-1.json").read_text())
    for number, result in enumerate(shelf["results"]):
        result["players"][0]["name"] = f"Maximiliane-Charlotte {number}"
    visit(phone, "#/shelf", "menu")
    choose_file(phone, json.dumps(shelf).encode())
    expect(phone.locator(".owners .key")).to_have_count(3)
    hand.stroke(centre(phone, ".owners .key:nth-child(2)"), across=-80)
    phone.wait_for_function("() => document.querySelector('.owners').scrollLeft > 20")
    expect(phone.locator(".owners input").first).to_be_checked()


def test_a_swipe_spins_the_spinner_and_a_card_is_dragged(phone, hand):
    start(phone, "game=hugo&seats=human,human&seed=1")
    act(phone, "start forest", "start mine", "roll")
    before = len(record(phone).moves)
    hand.stroke(centre(phone, "[data-action=spin]"), down=-130)
    assert moves_after(phone)[before:-1] == ["spin"]
    card = offered(phone)[0]
    hand.stroke(centre(phone, f'[data-action="{card}"]'), down=-160)
    assert moves_after(phone)[before + 2 :] == [card]


def test_a_pawn_is_dragged_to_a_clearing_and_goes_back_if_dropped_beside(phone, hand):
    start(phone, TWO_PEOPLE)
    place_pawns(phone)
    before = record(phone).moves
    stay = before[2].replace("place", "go")
    goal = next(action for action in offered(phone) if action not in (stay, "pass"))
    (x, y), (to_x, to_y) = phone.evaluate("pawn"), centre(phone, f'[data-action="{goal}"]')
    hand.stroke((x, y), 180 - x, 20 - y)
    assert moves_after(phone) == before
    hand.stroke((x, y), to_x - x, to_y - y)
    assert moves_after(phone) == [*before, goal]


def test_a_double_tap_takes_back_one_move_and_adds_one_player(phone, hand):
    start(phone, TWO_PEOPLE)
    place_pawns(phone)
    before, spot = record(phone).moves, centre(phone, "[data-test=undo]")
    hand.stroke(spot)
    wait_for(phone, "ready")
    hand.put(spot, after=0.26)
    hand.lift()
    assert moves_after(phone) == before[:-1]
    hand.stroke(spot)
    assert moves_after(phone) == before[:-2]

    visit(phone, "#/new/dachs", "menu")
    press(phone, "remove-1")
    hand.double_tap(centre(phone, "[data-test=add]"))
    assert phone.locator(".seat").count() == 2
    assert phone.locator("dialog").count() == 0


def test_a_pull_on_the_board_is_never_the_browsers(phone, hand):
    start(phone, TWO_PEOPLE)
    phone.evaluate("addEventListener('pointercancel', () => { window.panned = true; })")
    for x in (20, 180):
        hand.stroke((x, 70), down=400)
    assert not phone.evaluate("window.panned")
    expect(phone.locator("html")).to_have_css("overscroll-behavior-y", "none")
