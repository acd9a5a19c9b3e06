"""Any touch that a small child means as a tap counts, once. These are real touches."""

import time

import pytest
from playwright.sync_api import expect

import burrow
from e2e.devices import (
    SIDEWAYS,
    TWO_PEOPLE,
    act,
    before_the_last_move,
    centre,
    line,
    offered,
    place_pawns,
    play_on,
    press,
    record,
    start,
    stored,
    touch,
    wrong_tile,
)
from sitebuild.testing.driving import open_record, played, put_into, visit, wait_for, wait_until
from support import dachs
from support.household import MIA, SAM, home_of, play_short, seat
from support.page import SHORT

EDGE = (2, 400)
PICTURE = "document.querySelector('canvas.scene').toDataURL()"
# A pawn has no button, so its place is read from what Python last sent.
NOTE_THE_PAWN = """
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (!data.value?.match?.(/"frames".*"drag": ?"onto"/)) return;
                const items = JSON.parse(data.value).value.frames.flatMap((frame) => frame.items);
                const piece = items.findLast(({ drag }) => drag === "onto");
                const board = document.querySelector(".board");
                if (!piece || !board) return; // an answer may come after its table was left
                const [x, y, width, height] = piece.box;
                const { top } = board.getBoundingClientRect();
                window.pawn = [x + width / 2, top + y + height / 2];
            });
        }
    };
"""
NOTE_HOW_LONG_THE_RESULT_IS_SEEN = """() => {
    window.seenFor = null;
    let since;
    new MutationObserver((_, observer) => {
        if (document.querySelector(".ending")) since ??= performance.now();
        else if (since) {
            window.seenFor = performance.now() - since;
            observer.disconnect();
        }
    }).observe(document.body, { subtree: true, childList: true });
}"""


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

    def move(self, spot, finger=0):
        self.down[finger] = spot
        self._send("touchMove", self.down)

    def lift(self, finger=0):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def cancel(self):
        self.down.clear()
        self._send("touchCancel", {})

    def stroke(self, spot, across=0, down=0):
        self.pause()
        self.put(spot)
        for step in range(1, 6) if across or down else ():
            self.move((spot[0] + across * step / 5, spot[1] + down * step / 5))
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


@pytest.mark.parametrize(
    ("thumb", "slide"),
    [(False, (20, 0)), (True, (0, 0)), (True, (0, -20))],
    ids=["sliding", "with-a-thumb-on-the-edge", "both"],
)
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
    tap("[data-test=menu]")
    expect(phone.locator("dialog")).to_have_count(1)


def test_a_finger_that_slides_off_has_pressed_and_played_nothing_and_learnt_nothing(phone, hand):
    phone.emulate_media(reduced_motion="reduce")
    action, food = wrong_tile(phone, "normal")
    tile, before = phone.locator(f'[data-action="{action}"]'), record(phone).moves
    picture = phone.evaluate(PICTURE)
    x, y = centre(phone, f'[data-action="{action}"]')
    hand.pause()
    hand.put((x, y))
    expect(tile).to_have_attribute("data-pressed", "")
    assert tile.evaluate("(it) => getComputedStyle(it, '::before').content") != "none"
    hand.move((x, y - 150))
    expect(tile).not_to_have_attribute("data-pressed", "")
    hand.lift()
    phone.keyboard.press("t")
    assert food not in phone.inner_text(".reading") + phone.inner_html("main")
    assert (moves_after(phone), phone.evaluate(PICTURE)) == (before, picture)


def test_scrolling_a_list_taps_nothing(phone, hand):
    start(phone, TWO_PEOPLE)
    phone.set_viewport_size({"width": 360, "height": 250})
    press(phone, "menu")
    hand.stroke(centre(phone, "[data-test=corner]"), down=-60)
    phone.wait_for_function("() => document.querySelector('.dialog-body').scrollTop > 20")
    expect(phone.locator("[data-test=mute]")).to_have_count(1)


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


@pytest.mark.parametrize("meanwhile", ["a second finger taps", "cancel", "turn"])
def test_a_drag_outlasts_a_second_finger_and_is_given_up_when_cancelled_or_turned(
    phone, hand, meanwhile
):
    start(phone, TWO_PEOPLE)
    place_pawns(phone)
    before = record(phone).moves
    stay = before[2].replace("place", "go")
    goal = next(action for action in offered(phone) if action not in (stay, "pass"))
    target = f'[data-action="{goal}"]'
    (x, y), (to_x, to_y) = phone.evaluate("pawn"), centre(phone, target)
    hand.pause()
    hand.put((x, y))
    for step in range(1, 6):
        hand.move((x + (to_x - x) * step / 5, y + (to_y - y) * step / 5))
    expect(phone.locator(target)).to_have_attribute("data-lit", "")
    if meanwhile == "cancel":
        hand.cancel()
    elif meanwhile == "turn":
        phone.set_viewport_size(SIDEWAYS)
        expect(phone.locator("[data-lit]")).to_have_count(0)
        hand.lift()
    else:
        hand.put(EDGE, finger=1)
        hand.lift(finger=1)
        hand.lift()
    assert moves_after(phone) == before + [goal] * meanwhile.endswith("taps")
    expect(phone.locator("[data-lit]")).to_have_count(0)
    assert phone.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("apart", [350, 650, 1000])
def test_steady_taps_through_the_last_move_leave_the_result_in_view(phone, apart):
    match, last = before_the_last_move(played("dachs", ["hard"] * 2, 4, options={"target": "3"}))
    open_record(phone, match)
    act(phone, last)
    spot = centre(phone, "[data-next]")
    match.meta["id"] = f"steady{apart}"
    open_record(phone, match, "?pace=normal")
    phone.evaluate(NOTE_HOW_LONG_THE_RESULT_IS_SEEN)
    touch(phone, last)
    while phone.evaluate("window.seenFor") is None:
        phone.wait_for_timeout(apart)
        phone.touchscreen.tap(*spot)
    assert phone.evaluate("seenFor") > 2000


def test_two_children_pick_at_once_and_a_hat_is_dropped_on_a_head(phone, hand):
    tab, mia, tom = home_of(MIA, SAM | {"name": "Tom", "age": "big"})
    play_short(tab, seat(tab, mia), seat(tab, tom)).ending()
    put_into(phone, tab.store.entries)
    visit(phone, f"#/scene/pick?person={mia},{tom}&back=&pace=fast", "ready")
    expect(phone.locator("[data-guarded]")).to_have_count(0)
    hats = [centre(phone, f"[data-item^=thing-{at}-hat-]") for at in (0, 1)]
    hand.pause()
    for finger, spot in enumerate(hats):
        hand.put(spot, finger)
    for finger in (0, 1):
        hand.lift(finger)
    wait_until(
        phone,
        lambda: [len(it["things"]) for it in stored(phone, "home:burrow")] == [1, 1],
        "both picks",
    )

    def worn():
        return next(it["hat"] for it in stored(phone, "home:person") if it["name"] == "Mia")

    visit(phone, f"#/scene/burrow?person={mia}&pace=instant", "ready")
    if worn():
        hand.stroke(centre(phone, "[data-item^=hat-]"))
        wait_until(phone, lambda: not worn(), "a bare head")
        wait_for(phone, "ready")
    (x, y), (to_x, to_y) = (centre(phone, f"[data-item^={it}]") for it in ("hat-", "animal"))
    hand.stroke((x, y), to_x - x, to_y - y)
    wait_until(phone, worn, "the hat on her head")


def test_a_double_tap_plays_one_move_and_takes_back_one(phone, hand):
    def double_tap(selector):
        spot = centre(phone, selector)
        hand.stroke(spot)
        wait_for(phone, "ready")
        hand.put(spot, after=0.26)
        hand.lift()
        return moves_after(phone)

    open_record(phone, dachs.after())
    before = record(phone).moves
    assert double_tap("[data-action=pass]") == [*before, "pass"]
    assert double_tap("[data-test=undo]") == before


def test_a_pull_on_the_board_is_never_the_browsers(phone, hand):
    start(phone, TWO_PEOPLE)
    phone.evaluate("addEventListener('pointercancel', () => { window.panned = true; })")
    for x in (20, 180):
        hand.stroke((x, 70), down=400)
    assert not phone.evaluate("window.panned")
    expect(phone.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_a_game_is_played_to_its_end_by_touch(phone):
    match = burrow.new_match("dachs", 2, 3, **SHORT["dachs"])
    match.meta["seats"] = [{"level": "human"}, {"level": "easy"}]
    open_record(phone, match)
    assert play_on(phone, touch) == "over"
    assert "wins" in line(phone)
