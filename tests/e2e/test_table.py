"""What happens between a tap and the next: pace, guards, secrets, hints and taking back."""

import re

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    SIDEWAYS,
    TWO_PEOPLE,
    act,
    centre,
    choose,
    click,
    close_dialog,
    line,
    offered,
    place_pawns,
    press,
    record,
    start,
    wrong_tile,
)
from sitebuild.testing.driving import open_record, played, wait_for


def test_the_state_leaves_ready_in_the_event_that_takes_the_tap(phone):
    start(phone, TWO_PEOPLE)
    states = phone.evaluate(
        """() => {
            const buttons = [...document.querySelectorAll("[data-action]")];
            return buttons.map((button) => [button.click(), document.body.dataset.state][1]);
        }"""
    )
    assert set(states) == {"busy"}
    wait_for(phone, "ready")
    assert len(record(phone).moves) == 3


@pytest.mark.parametrize("pace", ["instant", "fast"])
def test_a_double_click_plays_one_move(phone, pace):
    start(phone, TWO_PEOPLE, pace)
    place_pawns(phone)
    phone.mouse.dblclick(*centre(phone, "[data-action=pass]"), delay=60)
    wait_for(phone, "ready")
    assert record(phone).scores == (1, 0)


def test_a_double_tap_by_finger_plays_one_move(family):
    page = family.open(f"#/play?{TWO_PEOPLE}&pace=instant", "ready", has_touch=True)
    place_pawns(page)
    spot = centre(page, "[data-action=pass]")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*spot)
    expect(page.locator(".line")).to_contain_text("Rabbit, pick")
    page.clock.run_for(250)
    page.touchscreen.tap(*spot)
    page.clock.resume()
    wait_for(page, "ready")
    assert record(page).scores == (1, 0)


def test_taps_during_an_animation_or_the_computers_turn_play_nothing(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1", "fast")
    places = [centre(phone, f'[data-action="{action}"]') for action in offered(phone)]
    click(phone, offered(phone)[0])
    for place in places:
        phone.mouse.click(*place)
    assert offered(phone) == []
    wait_for(phone, "ready")
    assert len(record(phone).moves) == 4


def test_a_wrong_tile_can_stay_up_until_a_tap_and_is_not_named_afterwards(phone):
    choose(phone, look="tap")
    action, food = wrong_tile(phone)
    click(phone, action)
    wait_for(phone, "paused")
    assert food in line(phone)
    assert food in phone.inner_text("[role=status]")
    press(phone, "continue")
    wait_for(phone, "ready")
    phone.keyboard.press("t")
    assert "Tile in row 1, column 1" in phone.inner_text(".reading")
    assert food not in phone.inner_html("body > main") + phone.inner_text("dialog")


def pixels(page, canvas, box):
    """Of a part of the page, at a pixel ratio of 1."""
    return (
        page.locator(f"canvas.{canvas}")
        .evaluate(
            """(canvas, { x, y, width, height }) => {
            const top = y - canvas.getBoundingClientRect().y;
            const { data } = canvas.getContext("2d").getImageData(x, top, width, height);
            return new Uint32Array(data.buffer).join();
        }""",
            box,
        )
        .split(",")
    )


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_both_canvases_hold_a_picture(phone, game):
    start(phone, f"game={game}&seed=1")
    for canvas in ("backdrop", "scene"):
        assert len(set(pixels(phone, canvas, phone.locator(".board").bounding_box()))) > 100


def test_a_turned_tile_shows_its_face(phone):
    choose(phone, look="tap")
    action, _ = wrong_tile(phone)
    x, y = centre(phone, f'[data-action="{action}"]')
    middle = {"x": x - 12, "y": y - 12, "width": 24, "height": 24}
    back = pixels(phone, "scene", middle)
    click(phone, action)
    wait_for(phone, "paused")
    face = pixels(phone, "scene", middle)
    assert "0" not in face and len(set(face)) > 10
    assert sum(a != b for a, b in zip(back, face, strict=True)) > len(back) / 2


def test_tiles_keep_their_rows_and_columns_when_the_screen_turns(phone):
    wrong_tile(phone)

    def grid():
        spots = [centre(phone, f'[data-action="flip {place}"]') for place in range(23)]
        columns, rows = (sorted({round(spot[axis]) for spot in spots}) for axis in (0, 1))
        return [(rows.index(round(y)), columns.index(round(x))) for x, y in spots]

    assert grid() == [divmod(place, 6) for place in range(23)]
    phone.set_viewport_size(SIDEWAYS)
    expect(phone.locator("canvas.scene")).to_have_attribute("width", "640")
    expect(phone.locator('[data-action="flip 22"]')).to_be_in_viewport(ratio=1)
    assert grid() == [divmod(place, 6) for place in range(23)]


def test_the_canvas_follows_the_pixel_ratio_up_to_a_cap(family):
    page = family.open(f"#/play?{TWO_PEOPLE}", "ready", device_scale_factor=3)
    canvas = page.locator("canvas.scene")
    expect(canvas).to_have_attribute("width", "1080")
    page.set_viewport_size({"width": 2560, "height": 1440})
    expect(canvas).not_to_have_attribute("width", "1080", timeout=30_000)
    across, down = canvas.evaluate("(canvas) => [canvas.width, canvas.height]")
    assert across > 2560 and across * down < 16_700_000


def hugo_with_a_forced_card():
    def forced(match):
        actions = match.legal_actions()
        hand = match.view(match.to_move).hand
        return len(actions) == 1 and actions[0].startswith("lay") and len(set(hand)) == 3

    return played("hugo", ["easy", "easy"], 1, forced)


def test_a_card_that_may_not_be_laid_plays_no_move_and_only_then_is_the_right_one_marked(phone):
    match = hugo_with_a_forced_card()
    open_record(phone, match)
    names = "(buttons) => buttons.map((button) => button.ariaLabel)"
    assert phone.locator(".target").count() == 3
    assert not any("Marked" in name for name in phone.locator(".target").evaluate_all(names))
    phone.locator(".target:not([data-action])").first.click()
    expect(phone.locator("[data-action]")).to_have_accessible_name(re.compile("^Marked"))
    assert phone.get_attribute("body", "data-state") == "ready"
    assert record(phone).moves == match.moves


def test_a_cards_number_key_lays_it(phone):
    match = hugo_with_a_forced_card()
    open_record(phone, match)
    keys = {"lay up": "2", "lay left": "4", "lay grab": "5", "lay right": "6", "lay down": "8"}
    (action,) = match.legal_actions()
    for key in [key for other, key in keys.items() if other != action] + [keys[action]]:
        phone.keyboard.press(key)
    wait_for(phone, "ready")
    assert record(phone).moves == [*match.moves, action]


@pytest.mark.parametrize(("seats", "before_the_roll"), [("human,easy", 3), ("human,human", 0)])
def test_a_hand_is_shown_to_a_lone_person_or_from_its_owners_roll(phone, seats, before_the_roll):
    def cards_in_view():
        phone.keyboard.press("t")
        count = phone.inner_text(".reading").count("Hand card")
        press(phone, "close")
        return count

    start(phone, f"game=hugo&seats={seats}&seed=1")
    while offered(phone) != ["roll"]:
        act(phone, offered(phone)[0])
    assert cards_in_view() == before_the_roll
    act(phone, "roll")
    assert cards_in_view() == 3
    act(phone, "spin")
    act(phone, offered(phone)[0])
    assert cards_in_view() == before_the_roll


def test_rolling_and_spinning_start_by_themselves_as_soon_as_that_is_switched_on(phone):
    start(phone, "game=hugo&seats=human,easy&seed=1")
    act(phone, "start forest")
    assert offered(phone) == ["roll"]
    press(phone, "menu")
    press(phone, "settings")
    phone.locator("[data-test=auto]").get_by_label("On").check()
    assert phone.locator("[data-test=look]").count() == 0
    close_dialog(phone)
    phone.wait_for_selector("[data-action^=lay]")


def test_a_shared_screen_waits_for_a_tap_before_it_turns_up_the_next_hand(phone):
    choose(phone, auto="on")
    start(phone, "game=hugo&seats=human,human&seed=1")
    act(phone, "start forest", "start mine")
    for _ in range(2):
        assert offered(phone) == ["roll"]
        act(phone, "roll")
        assert offered(phone)[0].startswith("lay")
        act(phone, offered(phone)[0])


def test_a_slip_is_taken_back_but_a_roll_is_not(phone):
    start(phone, TWO_PEOPLE)
    undo = phone.locator("[data-test=undo]")
    expect(undo).to_be_disabled()
    place_pawns(phone)
    before = record(phone).moves
    go = offered(phone)[0]
    act(phone, go)
    phone.keyboard.press("u")
    wait_for(phone, "ready")
    assert record(phone).moves == before
    act(phone, go, "roll")
    expect(undo).to_be_disabled()


def test_the_computer_waits_so_that_a_slip_can_be_taken_back(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1", "fast")
    click(phone, offered(phone)[0])
    press(phone, "undo")
    wait_for(phone, "ready")
    assert len(record(phone).moves) == 2


def as_the_line_changes(page, action, expression):
    """Taps an action, and evaluates an expression at the moment when the words first change."""
    return page.evaluate(
        f"""() => new Promise((resolve) => {{
            const find = (selector) => document.querySelector(selector);
            const began = performance.now();
            const observer = new MutationObserver(() => {{
                observer.disconnect();
                setTimeout(() => resolve({expression}));
            }});
            const changes = {{ subtree: true, childList: true, characterData: true }};
            observer.observe(find(".line"), changes);
            find("[data-action='{action}']").click();
        }})"""
    )


def test_a_slip_can_be_taken_back_while_it_is_still_moving_and_a_double_tap_counts_once(phone):
    start(phone, TWO_PEOPLE, "slow")
    place_pawns(phone)
    before = record(phone).moves
    as_the_line_changes(phone, "pass", "[1, 2].map(() => find('[data-test=undo]').click())")
    wait_for(phone, "ready")
    assert record(phone).moves == before


def test_the_words_wait_until_the_door_has_opened(phone):
    match = played("hugo", ["easy", "easy"], 1, lambda match: "door 0" in match.legal_actions())
    open_record(phone, match, "?pace=normal")
    # A slow machine only makes the wait longer.
    assert as_the_line_changes(phone, "door 0", "performance.now() - began") > 850


def test_the_line_leaves_places_to_those_who_cannot_see(phone):
    start(phone, TWO_PEOPLE, "slow")
    action = offered(phone)[0]
    both = "['.line', '[role=status]'].map((selector) => find(selector).textContent)"
    assert as_the_line_changes(phone, action, both) == [
        "Fox starts here.",
        f"Fox starts on clearing {action.split()[1]}.",
    ]


def test_a_first_hint_narrows_the_place_down_and_a_second_shows_the_tile(phone):
    def seen_before(match):
        view = match.view(match.to_move)
        seen = [sighting.tile for sighting in view.sightings if sighting]
        return view.phase == "flip" and not view.face_up and view.food in seen

    match = played("dachs", ["easy", "easy"], 1, seen_before)
    open_record(phone, match)
    marked = []
    for _ in range(2):
        press(phone, "hint")
        wait_for(phone, "ready")
        hinted = phone.locator("[aria-label^=Marked]")
        marked.append(hinted.evaluate_all("(all) => all.map((button) => button.dataset.action)"))
    (action,) = marked[1]
    assert action in marked[0] and 1 < len(marked[0]) <= 6
    assert match.moves[1].split()[1:][int(action.split()[1])] == match.view(0).food
    assert record(phone).meta["hints"] == [len(match.moves)]
    words = line(phone)
    phone.set_viewport_size(SIDEWAYS)
    expect(phone.locator("canvas.scene")).to_have_attribute("width", "640")
    assert line(phone) == words
    expect(hinted).to_have_count(1)


def test_nothing_is_drawn_while_nothing_moves(phone):
    start(phone, TWO_PEOPLE, "fast")
    act(phone, offered(phone)[0])
    drawn = phone.evaluate(
        """async () => {
            const { prototype } = CanvasRenderingContext2D;
            const real = prototype.drawImage;
            let count = 0;
            prototype.drawImage = () => count++;
            for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
            prototype.drawImage = real;
            return count + document.getAnimations().length;
        }"""
    )
    assert drawn == 0


def test_only_a_local_voice_speaks_and_the_screen_is_kept_awake(family):
    script = """
        window.heard = [];
        const voices = [
            { name: "cloud", lang: "en-US", localService: false, default: true },
            { name: "local", lang: "en-GB", localService: true },
        ];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = ({ voice, text }) => heard.push([voice.name, text]);
        navigator.wakeLock.request = async (kind) => {
            window.awake = kind;
            return { release: async () => { window.awake = null; } };
        };
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...given) {
            window.notes = (window.notes ?? 0) + 1;
            start.apply(this, given);
        };
    """
    page = family.open(f"#/play?{TWO_PEOPLE}&pace=fast", "ready", script=script)
    place_pawns(page)
    assert page.evaluate("heard")[0] == ["local", "Fox, put your pawn on a 1!"]
    act(page, "pass")
    assert ["local", "Nap time!"] in page.evaluate("heard")
    assert page.evaluate("awake") == "screen"
    assert page.evaluate("notes") > 0
    choose(page, voice="off", sound="off")
    page.evaluate("heard.length = notes = 0")
    act(page, "pass")
    assert page.evaluate("[heard.length, notes]") == [0, 0]
    press(page, "menu")
    press(page, "to-menu")
    wait_for(page, "menu")
    assert page.evaluate("awake") is None
