"""How soon a touch is answered on a cheap phone, beside the first release."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from sitebuild.bench.figures import Figure, percentile
from sitebuild.bench.interaction import LONG_GAME, after_passes, probed, tap
from sitebuild.project import DIST
from sitebuild.testing import driving, releases

SLOWDOWN = 4
TAPS = 300  # most of a game of Hugo for four
BLOCK = 20  # taps on one release, before it is the other's turn
CONSIDERED_TAPS = 40
THOUGHT_SECONDS = 2
GAMES = {
    "Dachs": "game=dachs&seats=human,human&seed=1&pass=repair",
    "Hugo for four": "game=hugo&seats=human,human,human,human&seed=1",
}
# What the probe notes after a click, in the order in which it happens.
STAGES = {"asked": "page", "saving": "Python", "saved": "store", "scene": "painting"}

Times = dict[str, float]


def measure() -> Iterator[Figure]:
    with driving.launched() as browser:
        for name, query in GAMES.items():
            yield from _against_the_first_release(browser, name, query)
            yield from _after_thinking(browser, name, query)
        yield _in_a_long_game(browser)


def interleaved(browser: Browser, sites: Sequence[Path], query: str) -> list[list[Times]]:
    """The same game on each site in turn, so that all meet the same noise."""
    with probed(browser, sites, SLOWDOWN) as pages:
        for page in pages:
            driving.visit(page, f"#/play?{query}&pace=instant", "ready")
        return _in_turns(pages, TAPS)


def split(taps: Sequence[Times]) -> str:
    """The median time of each stage."""
    ends = list(STAGES)
    return ", ".join(
        f"{STAGES[end]} {median(it[end] - it.get(start, 0) for it in taps):.0f}"
        for start, end in zip(["", *ends], ends, strict=False)
    )


def _against_the_first_release(browser: Browser, name: str, query: str) -> Iterator[Figure]:
    ours, first = interleaved(browser, [DIST, releases.built(releases.FIRST)], query)
    yield _at_most(f"finger down to pressed look, p95: {name}", ours, "pressed", 34)
    now, then = (percentile([it["scene"] for it in taps], 0.95) for taps in (ours, first))
    what = f"tap to the first scene, p95, against the first release: {name}"
    yield Figure(what, f"{now / then:.2f}x ({now:.0f} ms against {then:.0f})", "1x", now <= then)
    yield Figure(f"its stages, median ms: {name}", split(ours))
    yield Figure(f"the first release's: {name}", split(first))


def _after_thinking(browser: Browser, name: str, query: str) -> Iterator[Figure]:
    with probed(browser, [DIST], SLOWDOWN) as (page,):
        driving.visit(page, f"#/play?{query}&pace=normal", "ready")
        taps = _slowed_taps(page, CONSIDERED_TAPS, THOUGHT_SECONDS)
    yield _at_most(f"finger down to pressed look after thought, p95: {name}", taps, "pressed", 34)
    yield _at_most(f"tap after thought to the first moving frame, p95: {name}", taps, "moving", 100)


def _in_a_long_game(browser: Browser) -> Figure:
    with probed(browser, [DIST, DIST], SLOWDOWN) as pages:
        for page, moves in zip(pages, (10, LONG_GAME), strict=True):
            driving.open_record(page, after_passes(moves))
        early, late = (median(it["scene"] for it in taps) for taps in _in_turns(pages, 2 * BLOCK))
    what = "the median tap at move 2,000, against move 10"
    return Figure(what, f"{late / early:.2f}x", "1x, within 15%", late < 1.15 * early)


def _in_turns(pages: Sequence[Page], taps: int) -> list[list[Times]]:
    rounds = [[_slowed_taps(page, BLOCK) for page in pages] for _ in range(taps // BLOCK)]
    return [[it for block in blocks for it in block] for blocks in zip(*rounds, strict=True)]


def _slowed_taps(page: Page, count: int, thought: float = 0) -> list[Times]:
    """Only while it is tapped, since a slowed page keeps a core busy even when it is idle."""
    browser = page.context.new_cdp_session(page)
    page.evaluate("probe.taps.length = 0")
    browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(count):
        tap(page, thought=thought)
    browser.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    taps: list[Times] = page.evaluate("probe.taps")
    assert len(taps) == count and all("scene" in it for it in taps), "a tap drew nothing"
    return taps


def _at_most(what: str, taps: Sequence[Times], stage: str, goal: int) -> Figure:
    times = [it[stage] for it in taps]
    slow = percentile(times, 0.95)
    return Figure(what, f"{slow:.0f} ms (median {median(times):.0f})", f"{goal} ms", slow <= goal)
