"""A runtime that does not arrive, a worker that dies, and browsers that cannot play."""

import base64
import re
import threading

import pytest
from playwright.sync_api import Error, expect

from e2e.devices import act, offered, press, record
from sitebuild.project import NODE_MODULES
from sitebuild.testing.driving import wait_for, wait_until

ADDRESS = "#/play?game=dachs&seats=human,human&seed=1&pace=instant"


def for_file(stem, answer):
    def fault(handler, name):
        if stem not in name:
            return False
        answer(handler, name)
        return True

    return fault


def missing(handler, _):
    handler.send_error(404)


def cut_off(handler, name):
    handler.send_file(name, lambda body: handler.wfile.write(body[: len(body) // 2]))
    handler.close_connection = True


def garbled(handler, name):
    """Of the right length, and cached by the browser like a good one."""
    size = (handler.server.folder / name).stat().st_size
    handler.send_response(200)
    handler.send_header("Cache-Control", "max-age=600")
    handler.send_header("Content-Length", str(size))
    handler.end_headers()
    handler.wfile.write(bytes(size))


def test_a_runtime_file_that_is_missing_or_damaged_gives_a_message_and_retry(family, server):
    family.tolerated = ("Failed to load resource",)
    faults = [
        (".wasm", missing),
        (".wasm", cut_off),
        ("python-stdlib", garbled),
        ("worker.", missing),
        ("pictures-table", missing),
    ]
    server.fault = lambda *request: any(for_file(*fault)(*request) for fault in faults)
    page, causes = family.watch(family.browser.new_context()).new_page(), []
    page.on("console", lambda line: line.type == "info" and causes.append(line.text))
    page.goto(server.url + ADDRESS)
    while faults:
        wait_for(page, "error")
        assert "did not arrive whole" in page.inner_text("[role=alert]")
        wait_until(page, lambda: causes, "the name of the file")
        cause = causes.pop()
        faults.remove(next(fault for fault in faults if fault[0] in cause))
        press(page, "retry")
    wait_for(page, "ready")


def runtime_bytes(server, suffix=""):
    files = server.folder.glob(f"files/*{suffix}")
    stems = ("pyodide", "python-stdlib", "burrow-games")
    return sum(file.stat().st_size for file in files if file.name.startswith(stems))


def test_a_stalled_download_is_given_up_within_twenty_seconds(family, server):
    resume = threading.Event()

    def stall(handler, name):
        handler.send_file(name, lambda body: [handler.wfile.write(body[:9999]), resume.wait(60)])

    server.fault = for_file(".wasm", stall)
    page = family.watch(family.browser.new_context()).new_page()
    page.clock.install()
    page.goto(server.url + ADDRESS)
    arrived = "(all) => document.querySelector('progress')?.value >= all"
    page.wait_for_function(arrived, arg=runtime_bytes(server) - runtime_bytes(server, ".wasm"))
    page.clock.run_for(19_000)
    wait_for(page, "error")
    assert "has stopped" in page.inner_text("[role=alert]")
    resume.set()


def test_a_slow_download_is_no_failure_and_its_bar_shows_real_bytes(family, server):
    allowed = threading.Semaphore(0)

    def trickle(handler, name):
        def write(body):
            for start in range(0, len(body), 2**19):
                allowed.acquire(timeout=60)
                handler.wfile.write(body[start : start + 2**19])

        handler.send_file(name, write)

    server.fault = for_file(".wasm", trickle)
    page = family.watch(family.browser.new_context()).new_page()
    page.clock.install()
    page.goto(server.url + ADDRESS)
    bar = page.locator("progress")
    expect(bar).to_have_attribute("max", str(runtime_bytes(server)))
    value = runtime_bytes(server) - runtime_bytes(server, ".wasm")
    expect(bar).to_have_attribute("value", str(value))
    for _ in range(4):
        allowed.release()
        page.wait_for_function("(old) => document.querySelector('progress').value > old", arg=value)
        page.clock.run_for(10_000)
        value = int(bar.get_attribute("value"))
    allowed.release(99)
    wait_for(page, "ready")


def test_an_ipad_plays_without_wasm_gc_and_goes_on_when_its_worker_dies(family):
    script = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
        Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""
    page = family.open(ADDRESS, "ready", script=script)
    # The modules that the pinned Pyodide really uses must be the ones that are refused.
    runtime, loader = (
        (NODE_MODULES / f"pyodide/pyodide{part}.mjs").read_text() for part in (".asm", "")
    )
    trampoline = re.search(r'getWasmTrampolineModule\(\)\{[^"]*"([0-9a-f]+)"', runtime)[1]
    error_marker = re.search(r'"(AGFzbQ[^"]+)"', loader)[1]
    for module, compiling in [
        (bytes.fromhex(trampoline), "new WebAssembly.Module"),
        (base64.b64decode(error_marker), "WebAssembly.compile"),
    ]:
        with pytest.raises(Error, match="avoided on this device"):
            page.workers[0].evaluate(f"(bytes) => {compiling}(new Uint8Array(bytes))", list(module))
    deaths = ("setTimeout(close)", "setTimeout(() => { throw new Error('fatal'); })")
    family.tolerated = ("fatal",)
    for count, death in enumerate(deaths, 3):
        (worker,) = page.workers
        with worker.expect_event("close"):
            worker.evaluate(death)
        act(page, offered(page)[0])
        assert len(record(page).moves) == count


SAFARI_16_3 = """
    delete window.CompressionStream;
    Object.defineProperty(navigator, "platform", { value: "iPad" });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("WebAssembly.validate = () => false", "too old"),
        ("window.Worker = class { terminate() {} }", "too old"),
        (SAFARI_16_3, "Update this device"),
    ],
    ids=["no-wasm", "old-wasm", "no-module-workers", "safari-16.3"],
)
def test_a_browser_that_cannot_play_is_told_so(family, script, words):
    page = family.open("#/", "error", script=script)
    assert words in page.inner_text("[role=alert]")


def test_without_its_words_the_page_still_offers_retry(family, server):
    family.tolerated = ("Failed to load resource",)
    server.fault = for_file("words-", missing)
    page = family.open("#/", "error")
    server.fault = None
    with page.expect_navigation():
        page.click("text=Retry")
    wait_for(page, "menu")
