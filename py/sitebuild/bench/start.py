"""Our start, against stock Pyodide installing the same wheel with micropip."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from sitebuild.bench.figures import PHONE, Figure
from sitebuild.runtime import packing
from sitebuild.serve.server import Handler
from sitebuild.testing import driving

RUNS = 7
SLOW_RUNS = 3
GAMES = ("dachs", "hugo")
BYTES_A_SECOND = 10e6 / 8
LATENCY = 0.05

STOCK_PAGE = """<!doctype html><body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.dataset.state = "ready";
</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const here = (name) => new URL(name, location.href).href;
const pyodide = await loadPyodide();
await pyodide.loadPackage(here("%s"));
await pyodide.pyimport("micropip").install(here("%s"));
postMessage(pyodide.runPython("import burrow; burrow.new_match('dachs').legal_actions()[0]"));
"""
NOTE_TIMES = """new MutationObserver(() => {
    if (document.body?.dataset.state === "ready") window.readyAt ??= performance.now();
    if (document.querySelector(".poster canvas") && !window.painting) {
        // After the frame in which it is first painted.
        window.painting = requestAnimationFrame(() => setTimeout(() => {
            window.seenAt = performance.now();
        }));
    }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] })"""


class Times(NamedTuple):
    ready: float
    seen: float


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        stock = _stock_site(Path(folder, "stock"))
        with driving.served() as ours, driving.served(stock) as theirs:
            first = [f"{ours.url}#/play?game={game}&seats=human,easy&seed=1" for game in GAMES]
            profiles = [Path(folder, game) for game in GAMES]
            saved = list(map(_leave_a_game, profiles, first))
            _visit(theirs.url)  # only to fill its server's gzip cache
            rounds = [
                [*map(_visit, [theirs.url, *first]), *map(_visit, saved, profiles)]
                for _ in range(RUNS)
            ]
            baseline, *times = (
                Times(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)
            )
            for game, new, back in zip(GAMES, times[:2], times[2:], strict=True):
                yield _ratio(f"first visit until {game} is ready", new.ready, baseline.ready, 0.45)
                yield _ratio(f"coming back until {game} is ready", back.ready, baseline.ready, 0.3)
                yield _ratio(f"coming back until {game} is seen", back.seen, baseline.ready, 0.12)
            ours.fault = theirs.fault = SlowLine()
            slow = [[_visit(url).ready for url in (theirs.url, first[0])] for _ in range(SLOW_RUNS)]
            stock_time, our_time = map(median, zip(*slow, strict=True))
            yield _ratio("first visit at 10 Mbit/s and 50 ms", our_time, stock_time)


def _ratio(what: str, ours: float, stock: float, goal: float | None = None) -> Figure:
    measured = f"{ours / stock:.2f}x ({ours:.0f} ms against {stock:.0f})"
    met = ours <= goal * stock if goal else None
    return Figure(f"{what}, against stock", measured, f"{goal}x" if goal else "", met)


class SlowLine:
    """All answers share one line's bandwidth, and each begins a round trip late."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def __call__(self, handler: Handler, name: str) -> bool:
        def write(body: bytes) -> None:
            for start in range(0, len(body), 2**14):
                packet = body[start : start + 2**14]
                with self._lock:
                    due = (
                        max(self._free_at, time.monotonic() - 0.005) + len(packet) / BYTES_A_SECOND
                    )
                    self._free_at = due
                time.sleep(max(0, due - time.monotonic()))
                handler.wfile.write(packet)

        time.sleep(LATENCY)
        handler.send_file(name, write)
        return True


def _stock_site(folder: Path) -> Path:
    shutil.copytree(packing.PYODIDE, folder, dirs_exist_ok=True)
    wheels = (packing.micropip(), packing.wheel())
    for wheel in wheels:
        shutil.copy(wheel, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER % tuple(wheel.name for wheel in wheels))
    return folder


@contextmanager
def _new_browser(profile: Path | None) -> Iterator[Page]:
    """A new one each time, so that nothing is left in memory from the last run."""
    with (
        driving.launched() if profile is None else driving.remembering(profile, **PHONE) as browser
    ):
        page = browser.new_page(**PHONE) if isinstance(browser, Browser) else browser.new_page()
        page.add_init_script(NOTE_TIMES)
        page.wait_for_timeout(1000)  # the browser's own start is still using the processor
        yield page


def _visit(url: str, profile: Path | None = None) -> Times:
    with _new_browser(profile) as page:
        page.goto(url)
        driving.wait_for(page, "ready")
        return Times(*page.evaluate("[readyAt, window.seenAt ?? readyAt]"))


def _leave_a_game(profile: Path, url: str) -> str:
    """Plays a few turns on a first visit, and gives the saved game's address."""
    with _new_browser(profile) as page:
        page.goto(f"{url}&pace=instant")
        for _ in range(8):
            driving.wait_for(page, "ready")
            page.locator("[data-action]").first.click()
        page.wait_for_selector("[data-offline=ready]", timeout=driving.PATIENCE_MS)
        page.wait_for_timeout(3000)
        return page.url.partition("?")[0]
