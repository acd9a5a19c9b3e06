import json

import pytest
from playwright.sync_api import expect

from e2e.devices import act, offered, press, start, stored
from sitebuild.project import ROOT
from sitebuild.testing.driving import open_corner, pass_gate, visit, wait_for


@pytest.mark.parametrize(
    ("address", "bad_part"),
    [
        ("#/play?game=chess", "'chess'"),
        ("#/play?game=<b>x</b>", "'<b>x</b>'"),
        ("#/play", "no game ''"),
        ("#/play?game=dachs&seed=9007199254740992", "not 9007199254740992"),
        ("#/play?game=dachs&utm_source=chat&targt=short", "'targt'"),
        ("#/play?game=hugo&lang=xx", "'xx'"),
        ("#/play?game=hugo&pace=warp", "'warp'"),
        ("#/new/chess", "'chess'"),
    ],
)
def test_a_bad_address_names_its_bad_part_and_leads_to_the_menu(phone, address, bad_part):
    visit(phone, address, "error")
    assert bad_part in phone.inner_text("[role=alert]")
    press(phone, "to-menu")
    wait_for(phone, "menu")
    assert stored(phone, "game") == []


@pytest.mark.parametrize("word", ["setup", "constructor", "game/0123"])
def test_an_address_that_leads_nowhere_shows_no_raw_word(phone, word):
    visit(phone, f"#/{word}", "error")
    assert word.removeprefix("game/") not in phone.inner_text("main")


def test_the_language_follows_the_browser_and_settings_are_remembered(family):
    page = family.open("#/", "menu", locale="sv-SE")
    assert page.get_attribute("html", "lang") == "sv"
    open_corner(page)
    press(page, "corner-settings")
    page.check("[data-test=sound] [value=off]")
    page.check("[value=de]")
    expect(page.locator("dialog h2")).to_have_text("Einstellungen")
    page.reload()
    page.wait_for_selector(".corner")
    assert page.get_attribute("html", "lang") == "de"
    press(page, "corner-settings")
    expect(page.locator("[data-test=sound] [value=off]")).to_be_checked()


def test_a_games_menu_mutes_for_this_visit_and_keeps_every_setting_behind_the_gate(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1")
    act(phone, offered(phone)[0])
    press(phone, "menu")
    names = phone.locator("dialog .stack button").evaluate_all(
        "(all) => all.map((it) => it.dataset.test)"
    )
    assert names == ["to-menu", "mute", "corner", "read-table"]
    kept = phone.evaluate("JSON.stringify(localStorage)")
    press(phone, "mute")
    assert phone.evaluate("JSON.stringify(localStorage)") == kept
    for name in ("menu", "unmute", "menu", "corner"):
        press(phone, name)
    pass_gate(phone)
    press(phone, "settings")
    expect(phone.locator("[data-test=pace]")).to_be_visible()
    expect(phone.locator("[data-test=language]")).to_have_count(1)


def test_settings_of_version_1_still_open(family):
    stored = json.dumps((ROOT / "tests/samples/page/settings-1.json").read_text())
    page = family.open(
        "#/new/hugo", "menu", script=f"localStorage['burrow:/burrow/:settings'] = {stored}"
    )
    assert page.get_attribute("html", "lang") == "da"
    expect(page.locator("[data-person]")).to_have_text(["Mia"])


def test_the_rules_are_one_tap_away_and_say_whose_they_are(phone):
    start(phone, "game=hugo&seats=human,easy&seed=1&witch=again")
    press(phone, "rules")
    phone.wait_for_selector(".rule")
    sources = set(phone.locator(".source").all_inner_texts())
    assert sources == {"Rulebook", "Our ruling", "Our design", "House rule"}


def test_the_site_says_that_it_is_unofficial_and_ships_its_licences(phone):
    open_corner(phone)
    press(phone, "about")
    assert "None of their artwork is used" in phone.inner_text("dialog")
    licences = phone.request.get(phone.locator("dialog a").evaluate("(link) => link.href")).text()
    for shipped in ("pyodide", "CPython", "comlink", "workbox-core", "fredoka", "noto", "uqr"):
        assert shipped in licences
