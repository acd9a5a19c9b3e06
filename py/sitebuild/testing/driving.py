"""Plays the site in a browser: what the tests, the screenshots and the benchmarks share.

To write a browser test:

- Starting Python is the slowest part. Use the fixture `phone`, on which it is already running with
  nothing stored. Use `family.open` only for a first visit or a further device.
- Play at `pace=instant`, and use `open_record` to begin near the moment that you need.
- Wait for a condition, and never for a length of time: `wait_for` a state of the page, `wait_until`
  anything else, or until a promise has `settled`. Each gives up after a minute.
- Click with `press` of tests/e2e/devices.py, since a tab behind another gets one frame a second.
- Mark a test that builds another site with `@pytest.mark.full`.
"""

import base64
import json
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

import burrow
from burrow.core.bots import bot_seed
from sitebuild.project import DIST
from sitebuild.serve.server import PagesServer
from sitebuild.testing import browsers

SUB_PATH = "/burrow/"
PATIENCE_MS = 60_000


@contextmanager
def served(folder: Path = DIST) -> Iterator[PagesServer]:
    server = PagesServer(folder, SUB_PATH).start()
    try:
        yield server
    finally:
        server.stop()


@contextmanager
def launched(*flags: str) -> Iterator[Browser]:
    options = _launch_options(flags)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


def another(browser: Browser, *flags: str) -> Browser:
    """A second browser beside one that was `launched`, with processes of its own."""
    return browser.browser_type.launch(**_launch_options(flags))


@contextmanager
def remembering(profile: Path, **device: Any) -> Iterator[BrowserContext]:
    """A browser whose profile outlasts it."""
    options = _launch_options() | device
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(profile, **options) as context,
    ):
        yield context


def _launch_options(flags: Sequence[str] = ()) -> dict[str, Any]:
    return {"executable_path": browsers.chromium(), "args": (*browsers.CHROMIUM_ARGUMENTS, *flags)}


def wait_for(page: Page, *states: str) -> str:
    """Waits until the page is in one of these states, and fails at once on an error screen.

    A game's opening is skipped on the way.
    """
    state = page.evaluate(
        """([states, patience]) => new Promise((resolve) => {
            const check = (late) => {
                document.querySelector("[data-test=skip-opening]")?.click();
                const state = document.body.dataset.state;
                if (late !== true && state !== "error" && !states.includes(state)) return;
                observer.disconnect();
                clearTimeout(timer);
                resolve(state);
            };
            const observer = new MutationObserver(check);
            const timer = setTimeout(check, patience, true);
            observer.observe(document.body, { attributes: true, childList: true });
            check();
        })""",
        [states, PATIENCE_MS],
    )
    if state not in states:
        raise AssertionError(f"wanted {states}, but it is {state}: {page.inner_text('main')}")
    return str(state)


def settled(page: Page, function: str, argument: object = None) -> Any:
    """As `page.evaluate`, which would wait for ever for a promise that never settles."""
    return page.evaluate(
        f"""(argument) => new Promise((resolve, reject) => {{
            const timer = setTimeout(reject, {PATIENCE_MS}, new Error("it never settled"));
            Promise.resolve(({function})(argument))
                .then(resolve, reject)
                .finally(() => clearTimeout(timer));
        }})""",
        argument,
    )


def wait_until(page: Page, is_done: Callable[[], object], what: str) -> None:
    """For what no selector can tell. The page's events are handled meanwhile."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_done():
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        page.wait_for_timeout(25)


def visit(page: Page, address: str, *states: str) -> str:
    """Goes to an address of the open site, so that Python keeps running."""
    settled(
        page,
        """(address) => new Promise((resolve) => {
            addEventListener("hashchange", resolve, { once: true });
            if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
            else location.hash = address;
        })""",
        address,
    )
    return wait_for(page, *states)


def counted(page: Page) -> dict[str, int]:
    """Gives the page's nodes, listeners and parsed pictures, without its garbage."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):  # a picture's document goes only after the picture has
        settled(page, "() => new Promise((resolve) => requestAnimationFrame(resolve))")
        session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    session.detach()
    names = {"nodes": "nodes", "jsEventListeners": "listeners", "documents": "parsed pictures"}
    return {name: counts[key] for key, name in names.items()}


def choose_file(page: Page, content: bytes) -> None:
    """Drops a file on the first screen, or in the grown-ups' corner."""
    page.evaluate(
        """async (text) => {
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], "game.json"));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        base64.b64encode(content).decode(),
    )


def put_into(page: Page, entries: Mapping[str, object]) -> None:
    """Stores these values under their keys, as another tab would."""
    settled(
        page,
        """([name, text]) => new Promise((resolve) => {
            indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
                const store = database.transaction("entries", "readwrite").objectStore("entries");
                for (const [key, value] of Object.entries(JSON.parse(text))) store.put(value, key);
                store.transaction.oncomplete = () => {
                    database.close();
                    resolve(new BroadcastChannel(name).postMessage(null));
                };
            };
        })""",
        [f"burrow:{SUB_PATH}", json.dumps(entries)],
    )


def pass_gate(page: Page) -> None:
    one, other = re.findall(r"\d+", page.inner_text("[data-gate] b"))
    page.fill("[data-gate] input", str(int(one) * int(other)))
    page.keyboard.press("Enter")


def pass_any_gate(page: Page, behind: str) -> None:
    """Waits for what a selector names, through the gate if it is shut."""
    page.wait_for_selector(f":is({behind}, [data-gate]):visible")
    if page.is_visible("[data-gate]"):
        pass_gate(page)
    page.wait_for_selector(behind)


def open_corner(page: Page) -> None:
    """From the first screen, through the gate if it is shut."""
    page.click("[data-test=corner]")
    pass_any_gate(page, ".corner")


def open_record(page: Page, match: burrow.Match, query: str = "?pace=instant") -> None:
    visit(page, f"#/{query}", "menu")
    choose_file(page, match.dumps().encode())
    wait_for(page, "ready", "over")


def played(
    game: str,
    levels: Sequence[str],
    seed: int,
    until: Callable[[burrow.Match], object] = lambda _: False,
    options: Mapping[str, str] | None = None,
    box: Mapping[str, object] | None = None,
) -> burrow.Match:
    """A game that bots have played to some point, or to its end."""
    match = burrow.new_match(game, len(levels), seed, options, box)
    bots = [burrow.new_bot(game, level, bot_seed(seed, seat)) for seat, level in enumerate(levels)]
    while (seat := match.to_move) is not None and not until(match):
        match.play(bots[seat].choose(match.view(seat)))
    return match
