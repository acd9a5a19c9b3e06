"""A device that has been used for years, against one that has been used for weeks."""

import json
import re
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page

import burrow
from burrow.household.results import result_of
from burrow.play.save import write_save
from burrow.play.session import Session
from sitebuild.bench.figures import PHONE, Figure
from sitebuild.testing import driving

FEW, MANY, MOST = 150, 1500, 4000
LIFETIME, MOST_TAB_BYTES = 20_000, 600e6
RUNS = 11
RATIO = 1.3
IMPORT_CPU_SECONDS = 8.4  # for MANY
IMPORT_SECONDS = 60  # for MOST
SEATS = [{"name": name, "level": "human", "age": "big"} for name in ("Mia", "Tom")]
GAMES = ("dachs", "hugo")
# Notes when the state that `timed` waits for is reached, and when the last address or tap came.
NOTE_TIMES = """
    window.since = 0;
    for (const type of ["hashchange", "click"])
        addEventListener(type, () => (since = performance.now()), true);
    new MutationObserver(() => (window.took = performance.now() - since))
        .observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


def measure() -> Iterator[Figure]:
    with driving.served() as server, driving.launched() as browser:
        pages = {games: _open(browser.new_context(**PHONE), server.url) for games in (FEW, MANY)}
        restore(pages[FEW], FEW)
        before = _processor_seconds(browser)
        restore(pages[MANY], MANY)
        used = _processor_seconds(browser) - before
        what, goal = f"importing {MANY} games, processor time", IMPORT_CPU_SECONDS
        yield Figure(what, f"{used:.1f} s", f"{goal} s", used <= goal)
        for what, step in STEPS.items():
            runs = [[step(page, run) for page in pages.values()] for run in range(RUNS)]
            few, many = map(median, zip(*runs, strict=True))
            text = f"{many / few:.2f}x ({many:.0f} ms against {few:.0f})"
            yield Figure(f"{what}, {MANY} games against {FEW}", text, "1.3x", many <= RATIO * few)
        took = restore(_open(browser.new_context(**PHONE), server.url), MOST)
        goal = IMPORT_SECONDS
        yield Figure(f"importing {MOST} games", f"{took:.1f} s", f"{goal} s", took < goal)


def backups() -> Iterator[Figure]:
    """Each direction has a newly started browser, since a process's peak never falls."""
    with driving.served() as server, TemporaryDirectory() as profile:
        for what, work in (("restoring", restore), ("saving", _save)):
            with driving.remembering(Path(profile), **PHONE) as context:
                assert context.browser
                took = work(_open(context, server.url), LIFETIME)
                peak = _peak_bytes(context.browser)
            text = f"{peak / 1e6:.0f} MB, {took:.0f} s"
            yield Figure(f"{what} {LIFETIME} games", text, "600 MB", peak <= MOST_TAB_BYTES)


def _open(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.set_default_timeout(driving.PATIENCE_MS)
    page.add_init_script(NOTE_TIMES)
    page.goto(url)
    page.wait_for_selector("[data-offline=ready]")
    return page


def _backup(games: int) -> str:
    """Of whole games by the rulebook, which are the longest, and from before there were people."""
    samples = []
    for game in GAMES:
        match = driving.played(game, ["medium", "medium"], 1)
        match.meta |= {"id": "sample", "seats": SEATS}
        session = Session(match)
        result: dict[str, Any] = dict(result_of(session, time.time() * 1000, session.here))
        del result["origin"], result["finish"]
        samples.append(
            json.dumps([result | {"version": 2, "id": "sample"}, write_save(session, "sample")])
        )
    copies = (
        json.loads(sample.replace("sample", f"game{number}"))
        for number, sample in enumerate(islice(cycle(samples), games))
    )
    results, saves = zip(*copies, strict=True)
    head = {"kind": "burrow-shelf", "version": 2, "people": [], "settings": {}}
    return json.dumps(head | {"results": results, "saves": saves})


def restore(page: Page, games: int) -> float:
    """Gives the seconds that it took."""
    driving.open_corner(page)
    page.click("[data-test=import]")
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_text(_backup(games), "utf-8")
        began = time.monotonic()
        page.set_input_files("[type=file]", file)
        _await_contents(page, games)
    return time.monotonic() - began


def _await_contents(page: Page, games: int) -> None:
    told = page.inner_text("[data-test=contents]", timeout=10 * driving.PATIENCE_MS)
    assert f"Games: {games}." in told.replace(",", ""), told
    page.keyboard.press("Escape")


def _save(page: Page, games: int) -> float:
    driving.open_corner(page)
    began = time.monotonic()
    page.click("button[data-backup]")
    _await_contents(page, games)
    return time.monotonic() - began


def _peak_bytes(browser: Browser) -> int:
    """The most that a tab's process has held since it began, as Linux counts it."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (Path(f"/proc/{it['id']}/status") for it in processes if it["type"] == "renderer")
    return max(1024 * int(re.findall(r"VmHWM:\s*(\d+)", tab.read_text())[0]) for tab in tabs)


def _processor_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def _took(page: Page, state: str) -> float:
    driving.wait_for(page, state)
    return float(page.evaluate("took"))


def _first_screen(page: Page, _run: int) -> float:
    driving.visit(page, "#/", "menu")
    page.reload()
    page.wait_for_selector("[data-person]")
    took = _took(page, "menu")
    driving.visit(page, "#/play?game=hugo&pace=instant", "ready")  # so that Python has started
    return took


def _start(page: Page, _run: int) -> float:
    driving.visit(page, "#/new/dachs?pace=instant", "menu")
    if not page.locator("[data-person][aria-pressed=true]").count():
        page.locator("[data-person]").first.click()
    page.wait_for_selector("[data-start=quick] .lineup")
    page.click("[data-start=quick]")
    return _took(page, "ready")


def _ending(page: Page, run: int) -> float:
    record = json.loads(driving.played("dachs", ["hard"] * 2, 4, options={"target": "3"}).dumps())
    last = record["moves"].pop()
    record["meta"] = {"id": f"ending{run}", "seats": SEATS}
    driving.open_record(page, burrow.loads(json.dumps(record)))
    page.click(f'[data-action="{last}"]')
    return _took(page, "over")


def _burrow(page: Page, _run: int) -> float:
    driving.visit(page, "#/?pace=instant", "menu")
    page.locator("[data-test=burrow]").first.click()
    return _took(page, "ready")


# The burrow comes before the endings, after which it would open on a pick.
STEPS: dict[str, Callable[[Page, int], float]] = {
    "the first screen": _first_screen,
    "a start": _start,
    "the burrow": _burrow,
    "an ending": _ending,
}
