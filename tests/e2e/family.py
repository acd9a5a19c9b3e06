"""The devices of a test, and what a player does on them."""

import os
import shutil
import subprocess
import sys

import burrow
from sitebuild.driving import visit, wait_for
from sitebuild.project import ROOT

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
DESKTOP = {"width": 1440, "height": 900}
DATABASE = "burrow:/burrow/"
# Collects in `told` all that a screen reader is told.
LISTEN = """
    window.told = [];
    window.listener ??= new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (target.role === "status") told.push(...[...addedNodes].map((n) => n.textContent));
        }
    });
    listener.observe(document, { subtree: true, childList: true });
"""


class Family:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts = []
        self.faults = []
        self.tolerated = ()  # parts of console errors that the test provokes on purpose

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        self.check()

    def check(self):
        faults, self.faults[:] = list(self.faults), []
        unexpected = [fault for fault in faults if not any(t in fault for t in self.tolerated)]
        assert not unexpected, unexpected

    def watch(self, context):
        origin = self.url.removesuffix("burrow/")
        context.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on(
            "request",
            lambda request: (
                request.url.startswith((self.url, f"blob:{origin}"))
                or self.faults.append(f"a request to {request.url}")
            ),
        )
        context.set_default_timeout(30_000)
        self.contexts.append(context)
        return context

    def open(self, address, *states, script=None, **device):
        """A page in a profile of its own."""
        context = self.watch(self.browser.new_context(**{"viewport": PHONE} | device))
        if script:
            context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
        return self.tab(context, address, *states)

    def tab(self, context, address, *states):
        page = context.new_page()
        page.goto(address if address.startswith("http") else self.url + address)
        if states:
            wait_for(page, *states)
        return page

    def reset(self, page):
        page.set_viewport_size(PHONE)
        page.emulate_media(reduced_motion="no-preference")
        visit(page, "#/", "menu")
        in_store(page, "store.clear()")
        page.evaluate("localStorage.clear(); dispatchEvent(new Event('storage'))")
        page.evaluate("document.getElementById('toasts').replaceChildren()")
        visit(page, "#/", "menu")


def in_store(page, request, argument=None):
    """The result of an IndexedDB request, written in terms of `store` and `argument`."""
    return page.evaluate(
        f"""(argument) => new Promise((resolve) => {{
            indexedDB.open("{DATABASE}").onsuccess = ({{ target: {{ result: database }} }}) => {{
                const store = database.transaction("entries", "readwrite").objectStore("entries");
                const request = {request};
                store.transaction.oncomplete = () => [database.close(), resolve(request.result)];
            }};
        }})""",
        argument,
    )


def start(page, query, pace="instant"):
    return visit(page, f"#/play?{query}&pace={pace}", "ready", "over")


def record(page):
    return burrow.loads(page.evaluate("window.burrow.record()"))


def offered(page):
    return page.evaluate(
        "[...document.querySelectorAll('button[data-action]:enabled')].map((b) => b.dataset.action)"
    )


def centre(page, selector):
    return page.evaluate(
        """(selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        selector,
    )


def click(page, action):
    page.mouse.click(*centre(page, f'[data-action="{action}"]'))


def touch(page, action):
    page.touchscreen.tap(*centre(page, f'[data-action="{action}"]'))


def act(page, *actions):
    for action in actions:
        click(page, action)
        wait_for(page, "ready", "over", "waiting")


def press(page, name):
    page.locator(f'[data-test="{name}"]:visible').last.click()


def play_on(page, tap=click, level="hard", each_turn=None):
    """Plays the seats of this device by real taps, until the game is over or moves elsewhere."""
    while (state := wait_for(page, "ready", "over", "waiting")) == "ready":
        match = record(page)
        assert set(offered(page)) == set(match.legal_actions())
        if each_turn:
            each_turn(match)
        tap(page, burrow.new_bot(match.game, level, seed=1).choose(match.view(match.to_move)))
    return state


def line(page):
    return page.inner_text(".line")


def build_copy(folder, change):
    """Builds the site from a copy of the project, after `change` has had its way with it."""
    for name in ("py", "js", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyproject.toml", "package.json", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / ".build" / "micropip", folder / ".build" / "micropip")
    shutil.copy(ROOT / ".build" / "micropip.stamp", folder / ".build")
    (folder / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    change(folder)
    subprocess.run(
        [sys.executable, "-m", "sitebuild.site", folder / "dist"],
        env=os.environ | {"PYTHONPATH": str(folder / "py")},
        check=True,
    )
    return folder / "dist"
