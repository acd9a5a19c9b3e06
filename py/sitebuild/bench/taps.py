"""How soon a touch is answered on a cheap phone, and what a turn costs, beside a baseline."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from statistics import median

from playwright.sync_api import Browser, Page

import burrow
from burrow.play.history import History
from sitebuild.bench.figures import PHONE, Figure, percentile, ratio
from sitebuild.bench.interaction import (
    LONG_GAME,
    SLOWDOWN,
    after_passes,
    probed,
    processor_seconds,
    slowed,
    tap,
)
from sitebuild.project import DIST
from sitebuild.testing import driving, releases

TAPS, BLOCK = 60, 10  # a block is played on one site, before it is the other's turn
CONSIDERED_TAPS, CONSIDERED_BLOCK = 25, 5
THOUGHT_SECONDS = 2
TURNS = 10
PRESSED_MS = 34
# Or Chromium would shrink each frame to a screen of half the page's density, as no phone does.
DENSE_SCREEN = f"--force-device-scale-factor={PHONE['device_scale_factor']}"
AMONG_PEOPLE = {
    "Dachs": "game=dachs&seats=human,human&seed=1&pass=repair",
    "Hugo for four": "game=hugo&seats=human,human,human,human&seed=1",
}
WITH_A_COMPUTER = {
    "Dachs against the computer": "game=dachs&seats=human,easy&seed=1&pass=repair",
    "Hugo against the computer": "game=hugo&seats=human,easy&seed=1",
}

Times = dict[str, float]  # by what the probe notes, the milliseconds since the click
p95 = partial(percentile, share=0.95)


def measure() -> Iterator[Figure]:
    """From a tap until the next move is on screen, with no pauses."""
    with driving.launched() as browser:
        for name, query in (AMONG_PEOPLE | WITH_A_COMPUTER).items():
            count = TAPS if name in AMONG_PEOPLE else TAPS // 2
            ours, theirs = _on_both(browser, f"{query}&pace=instant", count, BLOCK)
            yield _compared(
                f"tap to the next move, median: {name}", ours, theirs, "next", median, 0.6
            )
            yield _pressed(name, ours, theirs)
        yield _in_a_long_game(browser)


def thought() -> Iterator[Figure]:
    """From a tap after a moment's thought until something moves, at the normal pace."""
    with driving.launched() as browser:
        for name, query in AMONG_PEOPLE.items():
            ours, theirs = _on_both(
                browser, f"{query}&pace=normal", CONSIDERED_TAPS, CONSIDERED_BLOCK, THOUGHT_SECONDS
            )
            what = f"tap after thought to the first moving frame, p95: {name}"
            yield _compared(what, ours, theirs, "moving", p95, 0.7)
            yield _compared(what.replace("p95", "median"), ours, theirs, "moving", median, 0.7)
            yield _pressed(f"{name}, after thought", ours, theirs)


def turns() -> Iterator[Figure]:
    """Nothing is slowed here, since Chromium slows a page by keeping its thread busy."""
    for name, query in WITH_A_COMPUTER.items():
        with (
            driving.launched(DENSE_SCREEN) as ours,
            driving.another(ours, DENSE_SCREEN) as theirs,
            probed(ours, [DIST]) as (our_page,),
            probed(theirs, [releases.built(releases.BASELINE)]) as (their_page,),
        ):
            pages, used = {ours: our_page, theirs: their_page}, {ours: 0.0, theirs: 0.0}
            for page in pages.values():
                driving.visit(page, f"#/play?{query}&pace=normal", "ready")
                _pause(page)
            for turn, (browser, page) in product(range(2, TURNS + 1, 2), pages.items()):
                page.keyboard.press("Escape")
                before = processor_seconds(browser)
                while _turns_played(page) < turn:
                    tap(page)
                used[browser] += processor_seconds(browser) - before
                _pause(page)
        what = f"processor time for {TURNS} turns: {name}"
        yield ratio(what, used[ours], used[theirs], 0.75, "s")


def _pause(page: Page) -> None:
    """Behind its menu a table does not fidget, which would be in the other site's way."""
    page.click("[data-test=menu]")


def _turns_played(page: Page) -> int:
    history = History(burrow.loads(page.evaluate("window.burrow.record()")))
    return history.game.rules.turn(history.state)


def _on_both(
    browser: Browser, query: str, count: int, block: int, thought: float = 0
) -> list[list[Times]]:
    """The same game on our site and on the baseline in turn, so that both meet the same noise."""
    with probed(browser, [DIST, releases.built(releases.BASELINE)], SLOWDOWN) as pages:
        for page in pages:
            driving.visit(page, f"#/play?{query}", "ready")
        return _in_turns(pages, count, block, thought)


def _in_a_long_game(browser: Browser) -> Figure:
    with probed(browser, [DIST, DIST], SLOWDOWN) as pages:
        for page, moves in zip(pages, (LONG_GAME, 10), strict=True):
            driving.open_record(page, after_passes(moves))
        late, early = _in_turns(pages, 4 * BLOCK, BLOCK)
    what = "the median tap at move 2,000, against move 10"
    return _compared(what, late, early, "next", median, 1.15)


def _in_turns(
    pages: Sequence[Page], count: int, block: int, thought: float = 0
) -> list[list[Times]]:
    taps: list[list[Times]] = [[] for _ in pages]
    for _ in range(count // block):
        for page, noted in zip(pages, taps, strict=True):
            page.evaluate("probe.taps.length = 0")
            with slowed(page):
                for _ in range(block):
                    tap(page, thought=thought)
                page.wait_for_function("() => probe.taps.at(-1).next")
            noted += page.evaluate("probe.taps")
    return taps


def _compared(
    what: str,
    ours: Sequence[Times],
    theirs: Sequence[Times],
    stage: str,
    summary: Callable[[list[float]], float],
    goal: float,
) -> Figure:
    now, then = (summary([times[stage] for times in taps]) for taps in (ours, theirs))
    return ratio(what, now, then, goal)


def _pressed(name: str, ours: Sequence[Times], theirs: Sequence[Times]) -> Figure:
    now, then = (p95([times["pressed"] for times in taps]) for taps in (ours, theirs))
    what = f"finger down to pressed look, p95: {name}"
    return Figure(what, f"{now:.0f} ms (the baseline's {then:.0f})", "34 ms", now <= PRESSED_MS)
