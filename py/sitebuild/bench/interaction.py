"""How smoothly the table moves, what it costs while it waits, and how soon a seek is drawn."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean

from playwright.sync_api import Browser, Page

import burrow
from sitebuild.bench.figures import PHONE, Figure, percentile
from sitebuild.project import DIST
from sitebuild.testing import driving

SLOWDOWN = 4
SEEKS = 40
ROUNDS = 5
IDLE_SECONDS = (15, 60)  # the liveliest part, and all of it until the table sleeps
PRESS_MS = 80  # a finger is down about this long
QUIET_SECONDS = 0.2  # asking the slowed page anything sooner would be measured as part of the tap
LONG_GAME = 2000
PROBES = Path(__file__).with_name("probes.js")

# Chromium slows a page but not its worker. So each answer says how long the worker took over it,
# and is held back until a worker that is so many times slower would have given it.
WORKER_PROBE = """(slowdown) => {
    const post = postMessage;
    let [began, freeAt] = [0, 0];
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
        get() {
            began = performance.now();
            return get.call(this);
        },
    });
    self.postMessage = (answer) => {
        const took = performance.now() - began;
        if (slowdown === 1) return post({ ...answer, took });
        freeAt = Math.max(freeAt, began) + slowdown * took;
        setTimeout(post, freeAt - performance.now(), { ...answer, took });
    };
}"""


@contextmanager
def probed(browser: Browser, sites: Sequence[Path], slowdown: int = 1) -> Iterator[list[Page]]:
    """A phone for each site, on which Python is running and the site has been stored."""
    with ExitStack() as stack:
        pages = []
        for site in sites:
            server = stack.enter_context(driving.served(site))
            page = stack.enter_context(browser.new_page(**PHONE))
            page.add_init_script(path=PROBES)
            page.goto(server.url)
            page.wait_for_selector("[data-offline=ready]", timeout=driving.PATIENCE_MS)
            page.workers[0].evaluate(WORKER_PROBE, slowdown)
            pages.append(page)
        yield pages


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Only for a while, since a slowed page keeps a core busy even when it is idle."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


@contextmanager
def _phone() -> Iterator[Page]:
    with driving.launched() as browser, probed(browser, [DIST]) as (page,):
        yield page


def tap(page: Page, action: str = "", thought: float = 0) -> None:
    match = burrow.loads(page.evaluate("window.burrow.record()"))
    assert match.to_move is not None
    bot = burrow.new_bot(match.game, "easy", seed=1)
    action = action or bot.choose(match.view(match.to_move))
    box = page.locator(f'[data-action="{action}"]').first.bounding_box()
    assert box
    time.sleep(thought)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=PRESS_MS)
    time.sleep(QUIET_SECONDS)
    driving.wait_for(page, "ready", "over")


def after_passes(moves: int) -> burrow.Match:
    """Dachs at this move. Passes that gain nothing make a game of any length."""
    match = burrow.new_match("dachs", 2, seed=1, options={"pass": "repair"})
    while len(match.moves) < moves:
        actions = match.legal_actions()
        match.play("pass" if "pass" in actions else actions[0])
    return match


def frames() -> Iterator[Figure]:
    """And the waits by the clock, which `waits` adds up from the timelines of many more games."""
    with _phone() as page:
        for game in ("dachs", "hugo"):
            driving.visit(page, f"#/play?game={game}&seats=human,easy&seed=1", "ready")
            tap(page)
            page.evaluate("probe.frames.length = probe.waits.length = 0")
            yield from _waits_in_dachs(page) if game == "dachs" else _waits_in_hugo(page)
            times = page.evaluate("probe.frames")
            share = sum(frame <= 17 for frame in times) / len(times)
            measured = f"{share:.1%} of {len(times)} (p95 {percentile(times, 0.95):.1f} ms)"
            yield Figure(f"frames within 17 ms: {game}", measured, "95%", share >= 0.95)
            yield from _idling(page, game)


def _waits_in_dachs(page: Page) -> Iterator[Figure]:
    for _ in range(ROUNDS):
        tap(page, "pass")
    seconds = mean(page.evaluate("probe.waits")) / 1000
    what = f"mean wait in {ROUNDS} passes with the computer's Dachs turn, by the clock"
    yield Figure(what, f"{seconds:.1f} s", "8 s", seconds <= 8)
    for _ in range(6):  # hunts of one's own, for the frames
        tap(page)


def _waits_in_hugo(page: Page) -> Iterator[Figure]:
    for _ in range(3 * ROUNDS):
        tap(page)
    seconds = sum(page.evaluate("probe.waits")) / ROUNDS / 1000
    what = f"mean wait in {ROUNDS} Hugo rounds against the computer, by the clock"
    yield Figure(what, f"{seconds:.1f} s", "10 s", seconds <= 10)


def processor_seconds(browser: Browser, kind: str = "") -> float:
    """Of the browser's processes of one kind, such as "renderer", or else of all."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(one["cpuTime"] for one in processes if kind in ("", one["type"])))


def _idling(page: Page, game: str) -> Iterator[Figure]:
    """All threads of the page's process: its script, its painting and Python's worker."""
    assert page.context.browser
    used = partial(processor_seconds, page.context.browser, "renderer")
    before, draws, began = used(), page.evaluate("probe.draws"), time.monotonic()
    for seconds in IDLE_SECONDS:
        time.sleep(began + seconds - time.monotonic())
        share = (used() - before) / seconds
        assert page.evaluate("probe.draws") > draws, "nothing fidgeted"
        what = f"processor time in {seconds} s of fidgeting: {game}"
        yield Figure(what, f"{share:.1%}", "5%", share < 0.05)


def seek() -> Iterator[Figure]:
    match = after_passes(LONG_GAME - 200)
    bot = burrow.new_bot("dachs", "medium", seed=1)
    while match.to_move is not None:
        match.play(bot.choose(match.view(match.to_move)))
    with _phone() as page:
        driving.open_record(page, match)
        page.click("[data-test=watch]")
        driving.wait_for(page, "replay")
        slider = page.get_by_role("slider")
        last = int(slider.get_attribute("max") or 0)
        time.sleep(1)
        page.evaluate("probe.taps.length = 0")
        for index in range(1, SEEKS + 1):
            slider.fill(str(last - 5 * index if index % 2 else 37 * index))
            time.sleep(QUIET_SECONDS)
        times = [seek["scene"] for seek in page.evaluate("probe.taps")]
    assert len(times) == SEEKS, "a seek drew nothing"
    worst = max(times)
    what = f"slowest of {len(times)} seeks in {len(match.moves):,} moves"
    yield Figure(what, f"{worst:.0f} ms", "100 ms", worst < 100)


def bots() -> Iterator[Figure]:
    with _phone() as page:
        for game, rule in (("dachs", "pass=point"), ("hugo", "lay=any")):
            page.evaluate("probe.calls.length = 0")
            for seats in ("expert,expert", "expert,hard,medium,easy", "expert,expert,expert"):
                address = f"#/play?game={game}&seats={seats}&seed=1&{rule}&pace=instant"
                driving.visit(page, address, "over")
            calls = page.evaluate("probe.calls")
            times = [call["time"] for call in calls if call["request"].startswith('["play"')]
            measured = f"{max(times):.0f} ms (p95 {percentile(times, 0.95):.0f})"
            what = f"slowest of {len(times)} computer moves, scene included: {game}"
            yield Figure(what, measured, "100 ms", max(times) < 100)
