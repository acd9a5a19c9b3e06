"""A family's devices, through a broker on loopback. docs/pairing.md gives the method."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from sitebuild.bench import years
from sitebuild.bench.figures import Figure, percentile
from sitebuild.bench.live import Home
from sitebuild.site import assemble
from sitebuild.testing import driving, mosquitto

CHANGES = 40
IDLE_SECONDS = 65  # longer than the relay's keep-alive
RUNS = 9
# The store's count of results, without reading them.
COUNT_RESULTS = """() => new Promise((resolve) => {
    indexedDB.open("burrow:/burrow/").onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction("entries").objectStore("entries");
        store.count(IDBKeyRange.bound("result:", "result;")).onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
        };
    };
})"""


def measure() -> Iterator[Figure]:
    with mosquitto.Broker(mosquitto.install()) as broker, tempfile.TemporaryDirectory() as folder:
        assemble.build(Path(folder), [broker.url])
        with driving.served(Path(folder)) as server, driving.launched() as browser:
            phone, tablet, alone = (Home(browser, server.url) for _ in range(3))
            for home in (phone, alone):
                years.restore(home.page, years.MANY)
            yield from _first_pairing(phone.page, tablet.page)
            yield _changes(phone.page, tablet.page)
            yield from _against_unpaired(phone, alone)
            phone.traffic = 0
            phone.page.wait_for_timeout(1000 * IDLE_SECONDS)
            hourly = phone.traffic * 3600 / IDLE_SECONDS
            yield Figure("pairing: an idle hour", f"{hourly / 1e6:.2f} MB", "1 MB", hourly < 1e6)


def _first_pairing(host: Page, guest: Page) -> Iterator[Figure]:
    host.click("button[data-pair]")
    driving.visit(guest, f"#{host.evaluate('window.burrow.pairing()').partition('#')[2]}", "menu")
    for page in (host, guest):
        page.click("button[data-pair-accept]")
    began = time.monotonic()
    guest.locator("[data-test=member]").nth(len(years.SEATS) - 1).wait_for(state="attached")
    took, what = time.monotonic() - began, f"pairing: a family with {years.MANY} games"
    yield Figure(
        f"{what}, until every face and burrow is there", f"{took:.1f} s", "10 s", took <= 10
    )
    driving.wait_until(guest, lambda: guest.evaluate(COUNT_RESULTS) == years.MANY, "the results")
    yield Figure(
        f"{what}, until every result is there", f"{time.monotonic() - began:.1f} s", "", None
    )
    for page in (host, guest):
        page.click("[data-test=done]")


def _changes(one: Page, other: Page) -> Figure:
    one.locator("[data-test=member]").first.click()
    delays = []
    for number in range(CHANGES):
        began = time.monotonic()
        one.fill("[name=name]", name := f"Name {number}.")
        other.wait_for_function("(name) => document.body.innerText.includes(name)", arg=name)
        delays.append(time.monotonic() - began)
    one.keyboard.press("Escape")
    slow = percentile(delays, 0.95)
    what = f"pairing: from a change until the other device shows it, 95th percentile of {CHANGES}"
    return Figure(what, f"{slow:.2f} s", "2 s", slow <= 2)


def _against_unpaired(*homes: Home) -> Iterator[Figure]:
    runs = [[_start_and_taps(home, run) for home in homes] for run in range(RUNS)]
    for at, what in enumerate(("a start", "a tap")):
        ours, alone = (median(run[home][at] for run in runs) for home in range(2))
        text = f"{ours / alone:.2f}x ({1000 * ours:.0f} ms against {1000 * alone:.0f})"
        yield Figure(
            f"pairing: {what}, against an unpaired device", text, "1.1x", ours <= 1.1 * alone
        )


def _start_and_taps(home: Home, run: int) -> tuple[float, float]:
    page, taps = home.page, []
    driving.visit(page, f"#/play?game=dachs&seats=human,human&seed={run}&pace=instant", "ready")
    began = time.monotonic()
    page.reload()
    driving.wait_for(page, "ready")
    start = time.monotonic() - began
    for _ in range(9):
        tapped = home.tap()
        driving.wait_for(page, "ready")
        taps.append((page.evaluate("performance.timeOrigin + performance.now()") - tapped) / 1000)
    return start, median(taps)
