import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.family import PHONE, act, build_copy, offered, play_on, record, start
from sitebuild.driving import visit, wait_for
from sitebuild.project import DIST

OLD_WORDS, NEW_WORDS = "Race for gold, and outwit the witch.", "Words of the second build."


def wait_until_stored(page):
    page.wait_for_selector("body[data-offline=ready]", timeout=60_000)


@pytest.fixture
def restart(browser_type, browser_type_launch_args, family, tmp_path):
    """Closes the browser, and opens it again with the same profile on disk."""

    def launch(address, *states):
        for context in family.contexts:
            context.close()
        context = browser_type.launch_persistent_context(
            tmp_path / "profile", viewport=PHONE, **browser_type_launch_args
        )
        return family.tab(family.watch(context), address, *states)

    return launch


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    def change(project):
        words = project / "py/burrow/games/hugo/messages/en/guide.ftl"
        words.write_text(words.read_text().replace(OLD_WORDS, NEW_WORDS))
        with (project / "py/burrow/bridge/__init__.py").open("a") as code:
            code.write("\nimport colorsys\n")
        with (project / "js/main.js").open("a") as script:
            script.write("\nwindow.second = true;\n")

    return build_copy(tmp_path_factory.mktemp("second"), change)


def test_one_visit_to_the_menu_stores_everything_once(restart, server):
    page = restart("", "menu")
    wait_until_stored(page)
    expect(page.locator(".offline")).to_be_visible()
    shipped = {path.relative_to(DIST).as_posix() for path in DIST.glob("files/*")}
    downloads = Counter(name for name, _ in server.sent)
    assert shipped <= set(downloads)
    assert set(downloads.values()) == {1}

    server.stop()
    page = restart("", "menu")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for query in ("game=dachs&lang=it", "game=hugo&lang=de"):
        start(page, f"{query}&ages=big,easy&seed=2")
        assert play_on(page) == "over"


def test_the_site_can_be_installed(restart):
    page = restart("", "menu")
    wait_until_stored(page)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = json.loads(browser.send("Page.getAppManifest")["data"])
    icons = [icon["src"] for icon in manifest["icons"]]
    for icon in [*icons, page.get_attribute("[rel=apple-touch-icon]", "href")]:
        assert (DIST / icon).read_bytes().startswith(b"\x89PNG")


def update(page):
    """Looks for a new version, and gives the state in which its worker ends up."""
    return page.evaluate(
        """async () => {
            const { installing: worker } = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
            return worker.state;
        }"""
    )


def test_an_update_takes_over_as_a_whole_between_games(restart, family, server, second_build):
    page = restart("", "menu")
    wait_until_stored(page)
    page.evaluate(
        "caches.open('the-owners-other-site').then((cache) => cache.put('/x', new Response()))"
    )
    start(page, "game=dachs&seats=human,human&seed=1")
    other_tab = family.tab(page.context, "", "menu")
    wait_until_stored(other_tab)

    server.folder = second_build
    server.fault = lambda handler, name: "words-menu-en" in name and not handler.send_error(503)
    family.tolerated = ("Failed to load resource", "Failed to fetch", "integrity")
    assert update(page) == "redundant"
    page.reload()
    wait_for(page, "ready")

    server.fault = None
    assert update(page) == "installed"
    act(page, offered(page)[0])
    moves = record(page).moves
    assert not page.evaluate("window.second") and not other_tab.evaluate("window.second")
    assert OLD_WORDS in other_tab.text_content("main")

    visit(page, "#/", "menu")
    for tab in (page, other_tab):
        expect(tab.locator("main")).to_contain_text(NEW_WORDS, timeout=30_000)
        assert tab.evaluate("window.second")
    wait_until_stored(page)
    pyodide = [name for name, _ in server.sent if re.match("files/(pyodide|python-stdlib)", name)]
    assert len(pyodide) == len(set(pyodide)) == 5
    assert set(page.evaluate("caches.keys()")) == {"burrow:/burrow/", "the-owners-other-site"}
    kept = page.evaluate(
        "caches.open('burrow:/burrow/').then((c) => c.keys()).then((k) => k.length)"
    )
    assert kept == len(list(second_build.glob("files/*")))

    server.stop()
    page.click("[data-test=continue]")
    wait_for(page, "ready")
    assert record(page).moves == moves


def test_a_cache_that_somebody_emptied_is_filled_again(family):
    page = family.open("", "menu")
    wait_until_stored(page)
    page.evaluate("caches.delete('burrow:/burrow/')")
    page.reload()
    wait_until_stored(page)
    kept = page.evaluate(
        "caches.open('burrow:/burrow/').then((c) => c.keys()).then((k) => k.length)"
    )
    assert kept == len(list(DIST.glob("files/*")))


def test_the_content_security_policy_stops_inline_scripts_and_other_origins(family, server):
    family.tolerated = ("Content Security Policy",)
    page = family.open("", "menu")
    blocked = page.evaluate(
        """(otherOrigin) => new Promise((resolve) => {
            const seen = [];
            document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
                if (seen.push(effectiveDirective) === 2) resolve(seen.sort());
            });
            document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
            fetch(otherOrigin).catch(() => {});
        })""",
        f"http://localhost:{server.server_port}/",
    )
    assert blocked == ["connect-src", "script-src-elem"]
