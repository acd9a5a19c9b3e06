"""What depends on time passing: the look at a tile, hurrying, and fidgeting. We turn the clock."""

from contextlib import contextmanager

import pytest

from e2e.devices import (
    TWO_PEOPLE,
    act,
    before_the_last_move,
    centre,
    choose,
    click,
    exported,
    in_store,
    line,
    offered,
    press,
    receive,
    record,
    send,
    send_in_turns,
    start,
    stored,
    wrong_tile,
)
from sitebuild.testing.driving import choose_file, open_record, played, visit, wait_for

STEP_MS = 100
LOOK_MS = 2800
# Notes what Python is asked, each change of the line, and how often the canvas is drawn on.
WATCH = """
    Object.assign(window, { asked: [], lines: [], draws: 0, unanswered: new Set() });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => unanswered.delete(data.id));
        }
        postMessage(message, ...rest) {
            if (message.path?.[0] === "call") {
                asked.push(JSON.parse(message.argumentList[0].value)[0]);
                unanswered.add(message.id);
            }
            super.postMessage(message, ...rest);
        }
    };
    new MutationObserver(() => {
        const words = document.querySelector(".line")?.textContent;
        if (words && words !== lines.at(-1)?.[1]) lines.push([performance.now(), words]);
    }).observe(document, { subtree: true, childList: true, characterData: true });
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        draws++;
        clearRect.apply(this, area);
    };
"""
# A message is the only wait that a stopped clock does not hold up.
ANSWERED = """async () => {
    const { port1, port2 } = new MessageChannel();
    do await new Promise((done) => [(port1.onmessage = done), port2.postMessage(0)]);
    while (unanswered.size);
}"""


@pytest.fixture(scope="module")
def phone_model():
    return {"script": WATCH, "clock": True}


@contextmanager
def stopped_clock(page):
    page.evaluate(ANSWERED)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.evaluate("asked.length = lines.length = draws = 0")
    try:
        yield
    finally:
        page.clock.resume()


def let_pass(page, milliseconds, step=STEP_MS):
    for _ in range(milliseconds // step):
        page.evaluate(ANSWERED)
        page.clock.run_for(step)
    page.evaluate(ANSWERED)


def run_until(page, happened, each_step=lambda: None):
    for _ in range(300):
        if happened():
            return
        each_step()
        let_pass(page, STEP_MS)
    pytest.fail(f"it never happened: {page.evaluate('lines')}")


def is_ready(page):
    return page.get_attribute("body", "data-state") == "ready"


def said(page, words):
    return sum(words in text for _, text in page.evaluate("lines"))


def until_stored(page, before):
    """The store takes real time."""
    assert any(stored(page, "game") != before for _ in range(200))


def reload(page):
    page.reload()
    page.clock.resume()
    wait_for(page, "ready")


@pytest.mark.parametrize(("face_up_ms", "shown_again"), [(200, 1), (700, 0)])
def test_a_tile_is_shown_again_only_if_a_reload_came_within_half_a_second(
    phone, face_up_ms, shown_again
):
    action, food = wrong_tile(phone, "normal")
    moves = [*record(phone).moves, action]
    with stopped_clock(phone):
        click(phone, action)
        run_until(phone, lambda: food in line(phone))
        before = stored(phone, "game")
        let_pass(phone, face_up_ms)
        if not shown_again:
            until_stored(phone, before)
        reload(phone)
    assert said(phone, food) == shown_again
    assert record(phone).moves == moves


def test_a_tile_that_waits_for_a_tap_has_been_shown(phone):
    choose(phone, look="tap")
    action, food = wrong_tile(phone)
    click(phone, action)
    wait_for(phone, "paused")
    phone.evaluate(ANSWERED)
    address = f"#/game/{record(phone).meta['id']}?pace=instant"
    visit(phone, "#/", "menu")
    phone.evaluate("lines.length = 0")
    visit(phone, address, "ready")
    assert not said(phone, food)


@pytest.mark.parametrize("carrier", ["link", "file"])
def test_a_far_players_turn_is_shown_until_it_has_been_seen_and_then_no_more(phone, carrier):
    start(phone, TWO_PEOPLE)
    act(phone, offered(phone)[0])
    invitation = send_in_turns(phone)
    wait_for(phone, "waiting")
    (ours,) = stored(phone, "game")
    in_store(phone, "store.clear()")
    receive(phone, invitation, "ready")
    act(phone, offered(phone)[0])
    link = send(phone)
    wait_for(phone, "waiting")
    press(phone, "menu")
    file = exported(phone, "export-game")
    visit(phone, "#/", "menu")
    in_store(phone, "store.put(argument, `game:${argument.id}`)", ours)

    def take_in_the_reply():
        visit(phone, "#/?pace=normal", "menu")
        phone.evaluate("lines.length = 0")
        if carrier == "link":
            receive(phone, link, "busy", "ready", pace="normal")
        else:
            choose_file(phone, file)
            wait_for(phone, "busy", "ready")

    with stopped_clock(phone):
        take_in_the_reply()
        run_until(phone, lambda: said(phone, "Rabbit starts"))
        for times in (1, 0):
            take_in_the_reply()
            run_until(phone, lambda: is_ready(phone))
            assert said(phone, "Rabbit starts") == times


def test_a_game_counts_even_if_it_is_left_during_the_winning_move(phone):
    match, last = before_the_last_move(played("dachs", ["hard", "hard"], 4))
    open_record(phone, match, "?pace=normal")
    with stopped_clock(phone):
        click(phone, last)
        run_until(phone, lambda: record(phone).result)
        assert phone.get_attribute("body", "data-state") == "busy"
        visit(phone, "#/", "menu")
    assert [result["id"] for result in stored(phone, "result")] == [
        save["id"] for save in stored(phone, "game")
    ]


def test_a_tap_hurries_what_is_playing_and_plays_no_move(phone):
    def moments_with(tapping):
        start(phone, "game=dachs&seats=human,easy&seed=1", "slow")
        ours, _, free = offered(phone)[:3]
        spot, steps = centre(phone, f'[data-action="{free}"]'), []

        def tap():
            steps.append(tapping)
            if tapping:
                phone.mouse.click(*spot)

        with stopped_clock(phone):
            click(phone, ours)
            run_until(phone, lambda: "pick a token" in line(phone), tap)
        wait_for(phone, "ready")
        assert len(record(phone).moves) == 4
        return len(steps)

    assert moments_with(tapping=True) < 0.7 * moments_with(tapping=False)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_neither_taps_nor_the_pace_nor_reduced_motion_shorten_the_look(phone, motion):
    phone.emulate_media(reduced_motion=motion)
    action, food = wrong_tile(phone, "fast")
    spot = centre(phone, f'[data-action="{action}"]')
    with stopped_clock(phone):
        click(phone, action)
        run_until(
            phone,
            lambda: said(phone, food) and food not in line(phone),
            lambda: phone.mouse.click(*spot),
        )
    (turned, _), (hidden, _) = phone.evaluate(
        "(food) => lines.slice(lines.findIndex(([, words]) => words.includes(food)))", food
    )[:2]
    assert hidden - turned >= LOOK_MS


def fidgets(page):
    """Whether anything is drawn in two spells of waiting, once what was under way has ended."""
    let_pass(page, 3000, step=1000)
    page.evaluate("draws = 0")
    let_pass(page, 7000, step=500)
    return page.evaluate("draws") > 0


def hide(page, hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_the_table_fidgets_unless_it_is_hidden_or_motion_is_reduced_or_nobody_is_there(phone):
    start(phone, TWO_PEOPLE, "normal")
    with stopped_clock(phone):
        assert fidgets(phone)
        hide(phone, True)
        assert not fidgets(phone)
        hide(phone, False)
        phone.emulate_media(reduced_motion="reduce")
        assert not fidgets(phone)
        phone.emulate_media(reduced_motion="no-preference")
        assert fidgets(phone)
        phone.clock.fast_forward(21_000)  # that makes a minute
        assert not fidgets(phone)
        phone.keyboard.press("ArrowLeft")
        assert fidgets(phone)


BESIDE_EVERY_BUTTON = """() => {
    for (let y = 300; ; y += 10) {
        if (document.elementFromPoint(180, y).matches("canvas")) return [180, y];
    }
}"""


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_poke_is_answered_and_plays_no_move(phone, game):
    start(phone, f"game={game}&seed=1", "normal")
    before = record(phone).moves
    with stopped_clock(phone):
        phone.mouse.click(*phone.evaluate(BESIDE_EVERY_BUTTON))
        let_pass(phone, 1000)
        assert phone.evaluate("asked") == ["poke"] and phone.evaluate("draws") > 0
    assert is_ready(phone) and record(phone).moves == before
