"""What a tab holds after many games, against after 5."""

from collections.abc import Iterator

from sitebuild.bench.figures import PHONE, Figure, ratio
from sitebuild.testing import driving

GAMES = ("game=dachs&seats=hard,medium", "game=hugo&seats=medium,easy")
VARIED = (*GAMES, "game=hugo&seats=hard,expert,easy", "game=dachs&seats=easy,expert,hard,medium")
# The browser's own count covers the page, the worker and Python's heap. Only an isolated page may
# ask for it, and the flag makes it collect garbage and answer at once.
FLAGS = ("--enable-blink-features=ForceEagerMeasureMemory",)
ISOLATION = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}


def measure() -> Iterator[Figure]:
    with driving.served() as server, driving.launched(*FLAGS) as browser:
        server.more_headers = ISOLATION
        page = browser.new_page(**PHONE, service_workers="block")
        page.goto(server.url)
        readings = []
        for game in range(1, 51):
            address = f"#/play?{GAMES[game % len(GAMES)]}&seed={game}&pace=instant"
            driving.visit(page, address, "over")
            if game in (5, 50):
                driving.visit(page, "#/", "menu")
                readings.append(
                    page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"]
                )
    early, late = readings
    measured = f"{late / early:.2f}x ({late / 1e6:.1f} MB against {early / 1e6:.1f})"
    yield Figure("memory after 50 games, against after 5", measured, "1.1x", late <= 1.1 * early)


def growth() -> Iterator[Figure]:
    """Chromium keeps a document for each SVG picture that it has parsed."""
    with driving.served() as server, driving.launched() as browser:
        page = browser.new_page(**PHONE, service_workers="block")
        page.goto(server.url)
        readings = []
        for game in range(1, 31):
            address = f"#/play?{VARIED[game % len(VARIED)]}&seed={game}&pace=instant"
            driving.visit(page, address, "over")
            if game in (5, 30):
                driving.visit(page, "#/", "menu")
                readings.append(driving.counted(page))
    early, late = readings
    for name in early:
        yield ratio(
            f"{name} at the menu after 30 games, against after 5", late[name], early[name], 1.2, ""
        )
