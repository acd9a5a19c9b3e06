"""What happens between a tap and the next: pace, guards, secrets, hints and taking back."""

import re

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    SAMPLES,
    SIDEWAYS,
    TWO_PEOPLE,
    act,
    centre,
    choose,
    click,
    close_dialog,
    for_grown_ups,
    in_store,
    line,
    offered,
    place_pawns,
    press,
    record,
    start,
    stored,
    wrong_tile,
)
from sitebuild.testing.driving import open_record, played, settled, visit, wait_for, wait_until

TABLET = {"width": 1180, "height": 820}
NOTE_THE_POSTER = """
    window.hadPoster = false;
    new MutationObserver(() => (hadPoster ||= Boolean(document.querySelector(".poster"))))
        .observe(document, { subtree: true, childList: true });
"""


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


def test_taps_during_an_animation_or_the_computers_turn_play_nothing(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1", "fast")
    places = [centre(phone, f'[data-action="{action}"]') for action in offered(phone)]
    click(phone, offered(phone)[0])
    for place in places:
        phone.mouse.click(*place)
    assert offered(phone) == []
    wait_for(phone, "ready")
    assert len(record(phone).moves) == 4


def pixels(page, box):
    """Of a part of the page, at a pixel ratio of 1."""
    return (
        page.locator("canvas.scene")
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


def test_a_wrong_tile_shows_its_face_until_a_tap_and_is_not_named_afterwards(phone):
    choose(phone, look="tap")
    action, food = wrong_tile(phone)
    x, y = centre(phone, f'[data-action="{action}"]')
    middle = {"x": x - 12, "y": y - 12, "width": 24, "height": 24}
    assert len(set(pixels(phone, phone.locator(".board").bounding_box()))) > 100
    back = pixels(phone, middle)
    click(phone, action)
    wait_for(phone, "paused")
    face = pixels(phone, middle)
    assert "0" not in face and len(set(face)) > 10
    assert sum(a != b for a, b in zip(back, face, strict=True)) > len(back) / 2
    assert food in line(phone) and food in phone.inner_text("[role=status]")
    press(phone, "continue")
    wait_for(phone, "ready")
    phone.keyboard.press("t")
    assert "Tile in row 1, column 1" in phone.inner_text(".reading")
    assert food not in phone.inner_html("body > main") + phone.inner_text("dialog")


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


def test_the_canvas_follows_the_pixel_ratio_up_to_a_cap(phone):
    start(phone, TWO_PEOPLE)
    canvas = phone.locator("canvas.scene")
    phone.evaluate("window.realRatio = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio')")
    try:
        phone.evaluate("devicePixelRatio = 3")
        phone.set_viewport_size(SIDEWAYS)
        expect(canvas).to_have_attribute("width", "1920")
        phone.set_viewport_size({"width": 2560, "height": 1440})
        expect(canvas).not_to_have_attribute("width", "1920")
        across, down = canvas.evaluate("(canvas) => [canvas.width, canvas.height]")
    finally:
        phone.evaluate("void Object.defineProperty(window, 'devicePixelRatio', realRatio)")
    assert across > 2560 and across * down < 16_700_000


def test_one_tap_lays_a_tablet_flat_and_the_next_game_remembers_it(phone):
    start(phone, TWO_PEOPLE)
    expect(phone.locator("[data-test=lie-flat]")).to_have_count(0)
    phone.set_viewport_size(TABLET)
    press(phone, "lie-flat")
    start(phone, "game=hugo&seats=human,human,human&seed=1")
    expect(phone.locator("[data-test=lie-flat]")).to_have_attribute("aria-pressed", "true")
    lines = phone.locator(".line")
    assert len(set(lines.all_inner_texts())) == 1
    turns = lines.evaluate_all("(all) => all.map((line) => getComputedStyle(line).rotate)")
    assert sorted(turns) == ["0deg", "180deg", "90deg"]
    for words in phone.locator(".words").all():
        expect(words).to_be_in_viewport(ratio=1)
    start(phone, "game=hugo&seats=human,easy&seed=1")
    expect(phone.locator("[data-test=lie-flat], .edge")).to_have_count(0)


def test_round_a_flat_tablet_somebody_moves_to_another_edge_and_keeps_it_in_the_other_game(phone):
    def turns():
        lines = phone.locator(".line")
        return {*lines.evaluate_all("(all) => all.map((it) => getComputedStyle(it).rotate)")}

    phone.set_viewport_size(TABLET)
    start(phone, TWO_PEOPLE)
    if phone.get_attribute("[data-test=lie-flat]", "aria-pressed") == "false":
        press(phone, "lie-flat")
    assert "90deg" not in turns()
    press(phone, "who-sits-where")
    for edge in (180, 90):
        phone.click(f'[data-side="{edge}"]')
    press(phone, "done")
    wait_until(phone, lambda: "90deg" in turns(), "the move")
    start(phone, "game=hugo&seats=human,human&seed=1")
    assert "90deg" in turns()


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


def test_rolling_and_spinning_start_by_themselves_as_soon_as_that_is_switched_on(phone):
    start(phone, "game=hugo&seats=human,easy&seed=1")
    act(phone, "start forest")
    assert offered(phone) == ["roll"]
    for_grown_ups(phone, "settings")
    phone.locator("[data-test=auto]").get_by_label("On").check()
    assert phone.locator("[data-test=look]").count() == 0
    close_dialog(phone)
    phone.wait_for_selector("[data-action^=lay]")


def test_the_computer_waits_so_that_a_slip_can_be_taken_back(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1", "fast")
    click(phone, offered(phone)[0])
    expect(phone.locator("[data-test=undo]")).to_be_enabled()
    phone.keyboard.press("u")
    expect(phone.locator("[data-test=undo]")).to_be_disabled()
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


def test_a_hint_marks_its_move_and_outlasts_a_turn_of_the_screen(phone):
    match = played("hugo", ["easy", "easy"], 1, lambda m: m.legal_actions()[0].startswith("lay"))
    open_record(phone, match)
    press(phone, "hint")
    marked = phone.locator("[aria-label^=Marked]").first
    expect(marked).to_be_focused()
    words = line(phone)
    phone.set_viewport_size(SIDEWAYS)
    expect(phone.locator("canvas.scene")).to_have_attribute("width", "640")
    assert line(phone) == words
    expect(marked).to_be_visible()
    assert record(phone).meta["hints"] == [len(match.moves)]


def test_the_status_follows_a_change_of_language(phone):
    start(phone, TWO_PEOPLE)
    status = phone.locator("main [role=status]")
    expect(status).to_have_text("Fox, put your pawn on a 1!")
    visit(phone, f"#/game/{record(phone).meta['id']}?lang=de", "ready")
    expect(status).to_contain_text("Fuchs")
    assert status.inner_text() == line(phone)


def test_a_game_that_was_deleted_in_another_tab_does_not_come_back_with_a_move(phone):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    in_store(phone, "store.clear()")
    click(phone, offered(phone)[0])
    wait_for(phone, "menu")
    expect(phone.locator(".toast")).to_contain_text("deleted")
    assert stored(phone, "game") == stored(phone, "home:row") == []


def test_a_scrambled_canvas_puts_no_picture_before_a_resuming_game(phone):
    start(phone, TWO_PEOPLE)
    kept = "(id) => caches.match(`poster/${id}`).then(Boolean)"
    game = record(phone).meta["id"]
    wait_until(phone, lambda: settled(phone, kept, game), "the picture of the table")
    with phone.context.new_page() as other:
        other.add_init_script(path=SAMPLES / "cases/scrambled-canvas.js")
        other.add_init_script(NOTE_THE_POSTER)
        other.goto(phone.url)
        wait_for(other, "ready")
        assert other.evaluate("hadPoster") is False


def test_nothing_is_drawn_while_nothing_moves(phone):
    start(phone, TWO_PEOPLE, "fast")
    act(phone, offered(phone)[0])
    drawn = phone.evaluate(
        """async () => {
            const { prototype } = CanvasRenderingContext2D;
            const real = prototype.drawImage;
            let count = 0;
            prototype.drawImage = function () { count += this.canvas.isConnected; };
            for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
            prototype.drawImage = real;
            return count + document.getAnimations().length;
        }"""
    )
    assert drawn == 0
