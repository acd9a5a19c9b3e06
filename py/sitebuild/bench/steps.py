"""How long each of a child's steps outside a game lasts on a cheap phone, beside a baseline."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import median

from playwright.sync_api import Page

import burrow
from burrow.core.setup import find_game, game_names
from burrow.household.things import THINGS
from sitebuild.bench.figures import Figure, ratio
from sitebuild.bench.interaction import SLOWDOWN, probed, slowed
from sitebuild.project import DIST
from sitebuild.testing import driving, releases

RUNS = 3  # the sites take turns in going first
PAUSE_MS = 1000  # before each step
CHILD = "3e6a7743f9b14ccb"
SEAT = {"name": "Mia", "colour": "purple", "animal": "bear", "age": "little"}
LEFT_TO_PICK = 6
# Takes a step, and gives the time until the frame in which a selector first matches has ended.
TIMED = """async ([address, button, key, done]) => {
    const began = performance.now();
    const target = button && document.querySelector(button);
    const { left } = target ? target.style : {};
    const shifted = { key, shiftKey: true, bubbles: true };
    if (address) location.hash = address;
    else if (key) target.dispatchEvent(new KeyboardEvent("keydown", shifted));
    else target.click();
    if (address) await new Promise((go) => addEventListener("hashchange", go, { once: true }));
    do await new Promise(requestAnimationFrame);
    while (key ? target.style.left === left : !document.querySelector(done));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
}"""


def measure() -> Iterator[Figure]:
    """Cold is a step's first time since Python started, and warm is its second."""
    times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    sites = [DIST, releases.built(releases.BASELINE)]
    with driving.launched() as browser:
        for run, kind in product(range(RUNS), ("new", "full")):
            with probed(browser, sites, SLOWDOWN) as pages:
                for index, page in list(enumerate(pages))[:: -1 if run % 2 else 1]:
                    driving.put_into(page, _household(is_full=kind == "full"))
                    driving.visit(page, "#/new/hugo?pace=instant", "menu")
                    for heat in ("cold", "warm"):
                        for step, took in _steps(page, heat):
                            times[f"{step}, {heat}, {kind} burrow"][index].append(took)
    medians = {what: (median(ours), median(theirs)) for what, (ours, theirs) in times.items()}
    for what, (now, then) in sorted(medians.items()):
        yield ratio(what, now, then, 1)._replace(goal="", met=None)
    now, then = map(max, zip(*medians.values(), strict=True))
    yield ratio("the worst step, against the baseline's worst", now, then, 0.5)


def _steps(page: Page, name: str) -> Iterator[tuple[str, float]]:
    def timed(done: str, address: str = "", button: str = "", key: str = "") -> float:
        page.wait_for_timeout(PAUSE_MS)
        with slowed(page):
            return float(driving.settled(page, TIMED, [address, button, key, done]))

    def scene(name: str, shows: str = ".scene-screen .target") -> float:
        address = f"#/scene/{name}?person={CHILD}&game=dachs&pace=instant"
        return timed(f"[data-state=ready] {shows}", address)

    driving.visit(page, "#/?pace=instant", "menu")
    yield "the ways", timed("[data-start=quick]", "#/new/dachs?pace=instant")
    yield "a stop", scene("stop", ".table")
    match, last = _nearly_won(name)
    driving.open_record(page, match)
    yield "the ending", timed("[data-state=over]", button=f'[data-action="{last}"]')
    yield "the pick", scene("pick")
    driving.visit(page, "#/?pace=instant", "menu")
    yield "the burrow", scene("burrow")
    yield "a drag", timed("", button="[data-action=tickle]", key="ArrowRight")
    driving.visit(page, "#/?pace=instant", "menu")
    yield "the map", scene("map")


def _nearly_won(name: str) -> tuple[burrow.Match, str]:
    """Gives a game of the child's, and the move that ends it."""
    record = json.loads(driving.played("dachs", ["hard"] * 2, 4, options={"target": "3"}).dumps())
    last = record["moves"].pop()
    seats = [SEAT | {"level": "human", "person": CHILD}, {"level": "human", "person": "visitor"}]
    return burrow.loads(json.dumps(record | {"meta": {"id": name, "seats": seats}})), last


def _household(is_full: bool) -> dict[str, object]:
    """One child, in version 1 of the documents, which the baseline reads too."""
    names = list(THINGS)[:-LEFT_TO_PICK] if is_full else []
    things = {name: [at + 1, f"game{at}"] for at, name in enumerate(names)}
    keepsakes = (f"{game}/{it.name}" for game in game_names() for it in find_game(game).keepsakes)
    person = {"version": 1, "id": CHILD, **SEAT, "hat": "", "friend": "", "added": 1, "changed": 1}
    person |= {"keys": [], "apart": [], "games": game_names(), "lastResult": "", "newFinds": []}
    person |= {"finds": dict.fromkeys(keepsakes if is_full else (), 3), "updated": 1}
    person |= {"portrait": "faces/on-purple+faces/bear", "called": [["name-given", SEAT]]}
    games = [f"game{at}" for at in range(len(names) + 1)]
    own = {"version": 1, "games": games, "things": things, "places": {}, "treat": [0, ""]}
    return {f"home:person:{CHILD}": person, f"home:burrow:{CHILD}": own | {"eaten": 0}}
