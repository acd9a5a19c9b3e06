"""Live play through a broker on loopback. docs/live.md gives the method."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, WebSocket

import burrow
from burrow.live import friend_sync, game_sync
from sitebuild.bench.figures import PHONE, Figure, percentile
from sitebuild.site import assemble
from sitebuild.testing import driving, mosquitto

AGES = ["little", "grown"]
FRIENDS = 5
WRAPPING = 150  # bytes of WebSocket, TLS, TCP and IP round a message, with its acknowledgement
# Notes, on a clock that all pages share, the last tap and the first frame that tells of news.
PROBE = """
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("click", () => (window.tapped = now()), true);
    new MutationObserver((changes) => {
        if (changes.some(({ target, addedNodes }) => target.role === "status" && addedNodes.length))
            requestAnimationFrame(() => (window.shown ??= now()));
    }).observe(document, { subtree: true, childList: true });
"""


class Home:
    def __init__(self, browser: Browser, url: str) -> None:
        self.page, self.traffic = browser.new_page(**PHONE), 0
        self.page.add_init_script(PROBE)
        self.page.on("websocket", self._watch)
        self.page.goto(url)
        self.page.wait_for_selector("[data-offline=ready]", timeout=driving.PATIENCE_MS)

    @property
    def match(self) -> burrow.Match:
        return burrow.loads(self.page.evaluate("window.burrow.record()"))

    def tap(self) -> float:
        match = self.match
        assert match.to_move is not None
        action = burrow.new_bot(match.game, "hard", seed=1).choose(match.view(match.to_move))
        self.page.locator(f'[data-action="{action}"]').first.dispatch_event("click")
        return float(self.page.evaluate("tapped"))

    def forget_shown(self) -> None:
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => done(window.shown = null)))"
        )

    def shown(self) -> float:
        return float(self.page.wait_for_function("() => window.shown").json_value())

    def _watch(self, socket: WebSocket) -> None:
        socket.on("framesent", self._count)
        socket.on("framereceived", self._count)

    def _count(self, frame: bytes | str) -> None:
        self.traffic += len(frame) + WRAPPING


def _begin(host: Home, guest: Home, game: str) -> None:
    host.traffic = guest.traffic = 0
    query = f"game={game}&ages={','.join(AGES)}&seats=human,live&seed=1&pace=instant"
    driving.visit(host.page, f"#/play?{query}", "ready")
    link = host.page.evaluate("window.burrow.invitation(1)")
    driving.visit(guest.page, f"#{link.partition('#')[2]}?pace=instant", "menu")
    guest.page.click("[data-join]")
    driving.wait_for(guest.page, "waiting")
    host.page.wait_for_selector("dialog", state="detached")


def _turns(*homes: Home) -> Iterator[tuple[Home, Home]]:
    """Who must tap and who watches, whenever both have come to rest."""
    while True:
        states = [driving.wait_for(home.page, "ready", "waiting", "over") for home in homes]
        if states == ["over", "over"]:
            return
        if "ready" in states and homes[0].match.moves == homes[1].match.moves:
            mover, watcher = homes if states[0] == "ready" else homes[::-1]
            driving.wait_for(watcher.page, "waiting")
            watcher.forget_shown()
            yield mover, watcher


def _between_two(host: Home, guest: Home) -> Iterator[Figure]:
    delays, traffic = [], {}
    for game in ("hugo", "dachs"):
        _begin(host, guest, game)
        for mover, watcher in _turns(host, guest):
            tapped = mover.tap()
            delays.append(watcher.shown() - tapped)
        traffic[game] = max(host.traffic, guest.traffic)
    slow = percentile(delays, 0.95)
    what = f"live: from a tap until it shows far away, 95th percentile of {len(delays)}"
    yield Figure(what, f"{slow:.0f} ms", "150 ms", slow <= 150)

    host.traffic = 0
    host.page.wait_for_timeout(2000 * game_sync.BEAT)
    idle_minute = 60 * host.traffic / (2 * game_sync.BEAT)
    for game, played in traffic.items():
        minutes = burrow.suggest(game, AGES, seed=1).minutes
        total = played + minutes * idle_minute
        what = f"live: a device's traffic in a quick game of {game}, {minutes} minutes"
        yield Figure(what, f"{total / 1e6:.2f} MB", "1 MB", total < 1e6)


def _befriend(*homes: Home) -> None:
    for page in (home.page for home in homes):
        driving.visit(page, "#/", "menu")
        page.click("[data-befriend]")
        gate = page.locator("[data-test=gate]")
        driving.wait_until(page, partial(_has_answered, page), "the gate, or a friend")
        if gate.count():
            driving.pass_gate(page)


def _has_answered(page: Page) -> bool:
    return page.is_visible("[data-test=gate]") or not page.is_visible("[data-befriend]")


def _idle(host: Home, friends: list[Home]) -> Figure:
    """The worst case: every friend is there, and has an unfinished game with the host."""
    for friend in friends:
        _begin(host, friend, "dachs")
        _befriend(host, friend)
    host.page.locator("[data-far] [data-presence]").nth(len(friends) - 1).wait_for()
    host.page.wait_for_timeout(10_000)
    host.traffic, seconds = 0, 2 * friend_sync.BEAT
    host.page.wait_for_timeout(1000 * seconds)
    hourly = host.traffic * 3600 / seconds
    what = f"live: traffic in an hour on the first screen, with {len(friends)} friends there"
    return Figure(what, f"{hourly / 1e6:.2f} MB", "1 MB", hourly < 1e6)


def measure() -> Iterator[Figure]:
    with mosquitto.Broker(mosquitto.install()) as broker, tempfile.TemporaryDirectory() as folder:
        print(f"  through {mosquitto.describe(broker.program)}")
        assemble.build(Path(folder), [broker.url])
        with driving.served(Path(folder)) as server, driving.launched() as browser:
            host, guest = Home(browser, server.url), Home(browser, server.url)
            yield from _between_two(host, guest)
            others = [Home(browser, server.url) for _ in range(FRIENDS - 1)]
            yield _idle(host, [guest, *others])
