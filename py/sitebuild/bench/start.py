"""Our start, against stock Pyodide installing the same wheel with micropip."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sitebuild import driving, runtime
from sitebuild.bench.figures import PHONE, Figure

RUNS = 11
GOAL = 0.5
ADDRESSES = [f"#/play?game={game}&seats=human,easy&seed=1" for game in ("dachs", "hugo")]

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
NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.body?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        stock = _stock_site(Path(folder))
        with driving.served() as ours, driving.served(stock) as theirs:
            urls = [theirs.url, *(ours.url + address for address in ADDRESSES)]
            # The first round only fills the servers' gzip caches.
            rounds = [[_time_to_ready(url) for url in urls] for _ in range(RUNS + 1)][1:]
    baseline, *times = map(median, zip(*rounds, strict=True))
    for game, time in zip(("Dachs", "Hugo"), times, strict=True):
        measured = f"{time / baseline:.2f}x ({time:.0f} ms against {baseline:.0f})"
        yield Figure(
            f"start of {game}, against stock", measured, f"{GOAL}x", time <= GOAL * baseline
        )


def _stock_site(folder: Path) -> Path:
    shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
    wheels = (runtime.micropip(), runtime.wheel())
    for wheel in wheels:
        shutil.copy(wheel, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER % tuple(wheel.name for wheel in wheels))
    return folder


def _time_to_ready(url: str) -> float:
    """In a new browser each time, so that no compiled code is left from the last run."""
    with driving.launched() as browser:
        page = browser.new_page(**PHONE)
        page.add_init_script(NOTE_WHEN_READY)
        page.wait_for_timeout(1000)  # the browser's own start is still using the processor
        page.goto(url)
        driving.wait_for(page, "ready")
        return float(page.evaluate("readyAt"))
