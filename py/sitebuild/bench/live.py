"""Live play through a broker on loopback. docs/live.md gives the method."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, WebSocket

import burrow
from burrow.live.sync import BEAT
from sitebuild.bench.figures import PHONE, Figure, percentile
from sitebuild.project import NODE_SCRIPTS, ROOT, BuildError
from sitebuild.site import assemble
from sitebuild.testing import driving, mosquitto

AGES = ["little", "grown"]
OUTAGES = (1.1, 1.5, 1.9)  # seconds, so that they end at different moments between two tries
WRAPPING = 150  # bytes of WebSocket, TLS, TCP and IP round a message, with its acknowledgement
CROWD = {"games": 1000, "seconds": 9, "moveSeconds": 3, "moveBytes": 700, "beatBytes": 180}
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


def _between_two(broker: mosquitto.Broker, host: Home, guest: Home) -> Iterator[Figure]:
    delays, traffic = [], {}
    for game in ("hugo", "dachs"):
        _begin(host, guest, game)
        for mover, watcher in _turns(host, guest):
            tapped = mover.tap()
            delays.append(watcher.shown() - tapped)
        traffic[game] = max(host.traffic, guest.traffic)
    slow = percentile(delays, 0.95)
    what = f"live: from a tap until it shows far away, 95th percentile of {len(delays)}"
    yield Figure(what, f"{slow:.0f} ms", "300 ms", slow < 300)

    host.traffic = 0
    host.page.wait_for_timeout(2000 * BEAT)
    idle_minute = 60 * host.traffic / (2 * BEAT)
    for game, played in traffic.items():
        minutes = burrow.suggest(game, AGES, seed=1).minutes
        total = played + minutes * idle_minute
        what = f"live: a device's traffic in a quick game of {game}, {minutes} minutes"
        yield Figure(what, f"{total / 1e6:.2f} MB", "1 MB", total < 1e6)

    _begin(host, guest, "dachs")
    waits = []
    for outage, (mover, watcher) in zip(OUTAGES, _turns(host, guest), strict=False):
        broker.stop()
        mover.tap()
        time.sleep(outage)
        broker.restart()
        returned = time.time()
        waits.append(watcher.shown() / 1000 - returned)
    what = f"live: from the relay's return until a move shows, slowest of {len(waits)}"
    yield Figure(what, f"{max(waits):.1f} s", "3 s", max(waits) <= 3)


def _usage(pid: int) -> tuple[float, float]:
    """A process's seconds on a processor, and the most megabytes that it has had."""
    ticks = Path(f"/proc/{pid}/stat").read_text("ascii").split()[13:15]
    peak = Path(f"/proc/{pid}/status").read_text("ascii").partition("VmHWM:")[2].split()[0]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1e3


def crowd() -> Iterator[Figure]:
    what = f"live: {CROWD['games']:,} games at once"
    if sys.platform != "linux" or not (program := mosquitto.install()):
        yield Figure(what, "needs Mosquitto on Linux")
        return
    import resource

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    with mosquitto.Broker(program) as broker:
        job = json.dumps(CROWD | {"url": broker.url, "beatSeconds": BEAT})
        command = ["node", str(NODE_SCRIPTS / "crowd.js"), job]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as devices:
            assert devices.stdout
            if not devices.stdout.readline():
                raise BuildError("the crowd of devices could not connect")
            before, _ = _usage(broker.pid)
            found = json.loads(devices.stdout.readline())
            after, megabytes = _usage(broker.pid)
    lost = found["moves"] - len(found["delays"])
    yield Figure(f"{what}, moves lost", f"{lost} of {found['moves']}", "0", not lost)
    yield Figure(
        f"{what}, a move's way, 95th percentile", f"{percentile(found['delays'], 0.95):.0f} ms"
    )
    share = (after - before) / CROWD["seconds"]
    yield Figure(f"{what}, the broker uses", f"{share:.0%} of a core, {megabytes:.0f} MB")


def measure() -> Iterator[Figure]:
    with mosquitto.Broker(mosquitto.install()) as broker, tempfile.TemporaryDirectory() as folder:
        print(f"  through {mosquitto.describe(broker.program)}")
        assemble.build(Path(folder), [broker.url])
        with driving.served(Path(folder)) as server, driving.launched() as browser:
            yield from _between_two(broker, Home(browser, server.url), Home(browser, server.url))
