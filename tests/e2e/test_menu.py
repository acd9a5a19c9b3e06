import json

import pytest
from playwright.sync_api import expect

from e2e.devices import line, press, record, start
from sitebuild.project import ROOT
from sitebuild.testing.driving import visit, wait_for


@pytest.mark.parametrize(
    ("address", "bad_part"),
    [
        ("#/nowhere", "'nowhere'"),
        ("#/constructor", "'constructor'"),
        ("#/play?game=chess", "'chess'"),
        ("#/play?game=<b>x</b>", "'<b>x</b>'"),
        ("#/play", "no game ''"),
        ("#/play?game=dachs&seats=human", "not 1"),
        ("#/play?game=dachs&seats=human,genius", "'genius'"),
        ("#/play?game=dachs&seed=-1", "'-1'"),
        ("#/play?game=dachs&seed=9007199254740992", "not 9007199254740992"),
        ("#/play?game=dachs&pass=never", "'never'"),
        ("#/play?game=dachs&utm_source=chat&targt=short", "'targt'"),
        ("#/play?game=dachs&ages=little,ancient", "'ancient'"),
        ("#/play?game=dachs&cubs=3", "'3'"),
        ("#/play?game=hugo&pass=repair", "'pass'"),
        ("#/play?game=hugo&seed=1&seed=2", "'seed'"),
        ("#/play?game=hugo&lang=xx", "'xx'"),
        ("#/play?game=hugo&pace=warp", "'warp'"),
        ("#/game/0123", "'0123'"),
        ("#/new/chess", "'chess'"),
    ],
)
def test_a_bad_address_names_its_bad_part_and_leads_to_the_menu(phone, address, bad_part):
    visit(phone, address, "error")
    assert bad_part in phone.inner_text("[role=alert]")
    press(phone, "to-menu")
    wait_for(phone, "menu")
    assert phone.locator(".saves li").count() == 0


def test_the_language_follows_the_browser_and_settings_are_remembered(family):
    page = family.open("#/", "menu", locale="sv-SE")
    assert page.get_attribute("html", "lang") == "sv"
    press(page, "settings")
    page.check("[data-test=sound] [value=off]")
    page.check("[value=de]")
    expect(page.locator("dialog h2")).to_have_text("Einstellungen")
    page.reload()
    wait_for(page, "menu")
    assert page.get_attribute("html", "lang") == "de"
    press(page, "settings")
    expect(page.locator("[data-test=sound] [value=off]")).to_be_checked()


def test_the_language_can_change_in_mid_game(phone):
    start(phone, "game=dachs&seats=human,easy&seed=1&lang=es")
    spanish = line(phone)
    press(phone, "menu")
    press(phone, "settings")
    phone.check("[value=en]")
    expect(phone.locator(".line")).to_have_text("Fox, put your pawn on a 1!")
    assert spanish != line(phone)
    assert "lang=" not in phone.url


def test_settings_of_version_1_still_open(family):
    stored = json.dumps((ROOT / "tests/samples/page/settings-1.json").read_text())
    page = family.open(
        "#/new/hugo", "menu", script=f"localStorage['burrow:/burrow/:settings'] = {stored}"
    )
    assert page.get_attribute("html", "lang") == "da"
    expect(page.locator("[data-test=name-0]")).to_have_value("Mia")


def test_the_rules_are_one_tap_away_and_say_whose_they_are(phone):
    start(phone, "game=hugo&seats=human,easy&seed=1&witch=again")
    press(phone, "rules")
    phone.wait_for_selector(".rule")
    sources = set(phone.locator(".source").all_inner_texts())
    assert sources == {"Rulebook", "Our ruling", "Our design", "House rule"}


def test_the_site_says_that_it_is_unofficial_and_ships_its_licences(phone):
    press(phone, "about")
    assert "None of their artwork is used" in phone.inner_text("dialog")
    licences = phone.request.get(phone.locator("dialog a").evaluate("(link) => link.href")).text()
    for shipped in ("pyodide", "CPython", "comlink", "workbox-core", "fredoka", "noto", "uqr"):
        assert shipped in licences


def test_what_a_chat_app_adds_to_an_address_is_ignored(phone):
    start(phone, "game=dachs&utm_source=chat&utm_medium=x&fbclid=IwAR0&pass=repair")
    assert record(phone).options["pass"] == "repair"
