"""The devices of a test, and what a player does on them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import burrow
from sitebuild.project import NODE_MODULES, ROOT
from sitebuild.testing.driving import (
    PATIENCE_MS,
    open_record,
    pass_any_gate,
    played,
    settled,
    visit,
    wait_for,
)

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
DESKTOP = {"width": 1440, "height": 900}
SAMPLES = ROOT / "tests/samples"
TWO_PEOPLE = "game=dachs&seats=human,human&seed=1"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
MOST_TAPS = 2000
DATABASE = "burrow:/burrow/"
# Collects in `told` all that a screen reader is told.
LISTEN = """
    window.told = [];
    window.listener ??= new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (target.role === "status") told.push(...[...addedNodes].map((n) => n.textContent));
        }
    });
    listener.observe(document, { subtree: true, childList: true });
"""


class Family:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts = []
        self.faults = []
        self.tolerated = ()  # parts of console errors that the test provokes on purpose

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        self.check()

    def check(self):
        faults, self.faults[:] = list(self.faults), []
        unexpected = [fault for fault in faults if not any(t in fault for t in self.tolerated)]
        assert not unexpected, unexpected

    def watch(self, context):
        origin = self.url.removesuffix("burrow/")
        context.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on(
            "request",
            lambda request: (
                request.url.startswith((self.url, f"blob:{origin}"))
                or self.faults.append(f"a request to {request.url}")
            ),
        )
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        return context

    def open(self, address, *states, script=None, clock=False, **device):
        """A page in a profile of its own."""
        context = self.watch(self.browser.new_context(**{"viewport": PHONE} | device))
        if clock:
            context.clock.install()
        if script:
            context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
        return self.tab(context, address, *states)

    def tab(self, context, address, *states):
        page = context.new_page()
        page.goto(address if address.startswith("http") else self.url + address)
        if states:
            wait_for(page, *states)
        return page

    def reset(self, page):
        page.set_viewport_size(PHONE)
        page.emulate_media(reduced_motion="no-preference")
        visit(page, "#/", "menu")
        in_store(page, "store.clear()")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.evaluate("dispatchEvent(new Event('storage'))")
        page.evaluate("document.getElementById('toasts').replaceChildren()")
        visit(page, "#/", "menu")


def in_store(page, request, argument=None):
    """The result of an IndexedDB request, written in terms of `store` and `argument`."""
    return settled(
        page,
        f"""(argument) => new Promise((resolve) => {{
            indexedDB.open("{DATABASE}").onsuccess = ({{ target: {{ result: database }} }}) => {{
                const store = database.transaction("entries", "readwrite").objectStore("entries");
                const request = {request};
                store.transaction.oncomplete = () => [database.close(), resolve(request.result)];
            }};
        }})""",
        argument,
    )


def start(page, query, pace="instant"):
    return visit(page, f"#/play?{query}&pace={pace}", "ready", "over")


def start_plan(page, plan):
    """As Play again does."""
    page.evaluate("(plan) => history.pushState(plan, '', '#/start?pace=instant')", plan)
    return visit(page, "#/start?pace=instant", "ready")


def record(page):
    return burrow.loads(page.evaluate("window.burrow.record()"))


def offered(page):
    return page.evaluate(
        "[...document.querySelectorAll('button[data-action]:enabled')].map((b) => b.dataset.action)"
    )


def centre(page, selector):
    return page.evaluate(
        """(selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        selector,
    )


def click(page, action):
    page.mouse.click(*centre(page, f'[data-action="{action}"]'))


def touch(page, action):
    page.touchscreen.tap(*centre(page, f'[data-action="{action}"]'))


def act(page, *actions):
    for action in actions:
        click(page, action)
        wait_for(page, "ready", "over", "waiting")


def press(page, name):
    page.bring_to_front()  # a tab behind another gets one frame a second, and a click waits for two
    page.locator(f'[data-test="{name}"]:visible').last.click()


def play_on(page, tap=click, level="hard", each_turn=None):
    """Plays the seats of this device by real taps, until the game is over or moves elsewhere."""
    for _ in range(MOST_TAPS):
        if (state := wait_for(page, "ready", "over", "waiting")) != "ready":
            return state
        match = record(page)
        assert set(offered(page)) == set(match.legal_actions())
        if each_turn:
            each_turn(match)
        tap(page, burrow.new_bot(match.game, level, seed=1).choose(match.view(match.to_move)))
    raise AssertionError(f"the game is not over after {MOST_TAPS} taps")


def line(page):
    return page.inner_text(".line")


def choose(page, **settings):
    page.evaluate(
        """(text) => {
            localStorage["burrow:/burrow/:settings"] = text;
            dispatchEvent(new Event("storage"));
        }""",
        json.dumps({"version": 1, **settings}),
    )


def place_pawns(page):
    for _ in range(2):
        act(page, offered(page)[0])


def wrong_tile(page, pace="fast"):
    """Opens a new game at a flip, and gives one that will show another food, and that food."""
    match = played("dachs", ["easy", "easy"], 1, lambda m: "flip 0" in m.legal_actions())
    match.meta["id"] = os.urandom(8).hex()
    tiles = match.moves[1].split()[1:]
    place = next(n for n, tile in enumerate(tiles) if tile not in ("rubbish", match.view(0).food))
    open_record(page, match, f"?pace={pace}")
    return f"flip {place}", tiles[place]


def before_the_last_move(whole):
    """A finished game without its last action, and that action."""
    fields = json.loads(whole.dumps())
    last = fields["moves"].pop()
    return burrow.loads(json.dumps(fields)), last


def saved_games(page):
    visit(page, "#/?pace=instant", "menu")
    return page.locator("[data-test=continue]")


def stored(page, kind):
    """All that the device keeps of one kind, such as `game`.

    A save's `shown` is left out, since any transaction may move a marker into it.
    """
    values = in_store(page, f"store.getAll(IDBKeyRange.bound('{kind}:', '{kind};'))")
    for value in values:
        if isinstance(value, dict):
            value.pop("shown", None)
    return values


def exported(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path()).read_bytes()


def close_dialog(page):
    press(page, "close")
    page.wait_for_selector("dialog", state="detached")


def link_of(page):
    """From the open dialog, which it closes."""
    link = page.input_value("[data-test=link]")
    close_dialog(page)
    return link


def open_grown_ups_menu(page):
    press(page, "menu")
    press(page, "corner")
    pass_any_gate(page, "[data-test=settings]")


def for_grown_ups(page, name):
    open_grown_ups_menu(page)
    press(page, name)


def as_grown_up(page, address, behind):
    visit(page, address, "menu")
    pass_any_gate(page, behind)


def watch_again(page):
    press(page, "look-back")
    press(page, "watch")
    wait_for(page, "replay")


def open_send(page):
    """A game with far players has the button before the gate."""
    if not page.locator("[data-test=send]").count():
        press(page, "menu")
    if not page.locator("[data-test=send]").count():
        press(page, "corner")
        pass_any_gate(page, "[data-test=settings]")
    press(page, "send")


def send(page):
    open_send(page)
    return link_of(page)


def send_in_turns(page):
    """Keeps the first person at this screen, and gives the link for the others."""
    open_send(page)
    page.check("[value=turns]")
    press(page, "confirm")
    return link_of(page)


def receive(page, link, *states, pace="instant"):
    """Opens a link, and accepts the welcome unless that is what is waited for."""
    state = visit(page, f"#{link.partition('#')[2]}?pace={pace}", "menu", *states)
    if state not in states:
        page.click("[data-join]")
    return wait_for(page, *states)


def against_wcag(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    found = settled(page, "(tags) => axe.run({ runOnly: tags, preload: false })", WCAG)
    assert found["passes"]
    return [(rule["id"], node["html"]) for rule in found["violations"] for node in rule["nodes"]]


def build_in(project):
    """Builds the site of a copy of the project."""
    subprocess.run(
        [sys.executable, "-m", "sitebuild.site.assemble", project / "dist"],
        env=os.environ | {"PYTHONPATH": str(project / "py")},
        check=True,
    )
    return project / "dist"
