import json

import pytest
from playwright.sync_api import expect

from e2e.family import line, press, record, start
from sitebuild.driving import visit, wait_for
from sitebuild.project import ROOT


def set_up(page, game):
    visit(page, "#/?pace=instant", "menu")
    page.click(f"[data-game={game}]")
    page.wait_for_selector(".setup")


def begin(page):
    press(page, "play")
    wait_for(page, "ready")
    return record(page)


def test_two_taps_start_a_game_by_the_rulebook(phone):
    set_up(phone, "dachs")
    match = begin(phone)
    assert match.options == {"pass": "point", "preview": "off", "target": "full", "cubs": "none"}
    assert [seat["level"] for seat in match.meta["seats"]] == ["human", "easy"]


def test_with_a_small_child_the_youngest_starts_a_short_game_as_a_cub(phone):
    set_up(phone, "dachs")
    press(phone, "add")
    phone.fill("[data-test=name-2]", "Mia")
    press(phone, "gentle")
    press(phone, "youngest-2")
    match = begin(phone)
    assert (match.options["target"], match.options["cubs"]) == ("short", "0")
    assert [seat["name"] for seat in match.meta["seats"]] == ["Mia", "", ""]


def test_with_a_small_child_nobody_waits_and_the_witch_gives_another_try(phone):
    set_up(phone, "hugo")
    press(phone, "gentle")
    assert begin(phone).options == {"lay": "match", "wait": "none", "witch": "again"}


def test_set_up_chooses_levels_colours_house_rules_and_hints(phone):
    set_up(phone, "dachs")
    press(phone, "who-1")
    press(phone, "expert")
    press(phone, "pawn-0")
    press(phone, "house-rules")
    phone.check("[data-test=pass] [value=repair]")
    phone.locator("[data-test=cubs] input").nth(1).check()
    phone.uncheck("[data-test=hints] input")
    press(phone, "close")
    match = begin(phone)
    assert (match.options["pass"], match.options["cubs"]) == ("repair", "1")
    assert match.meta["seats"] == [
        {"name": "", "colour": "blue", "level": "human"},
        {"name": "", "colour": "red", "level": "expert"},
    ]
    assert phone.locator("[data-test=hint]").count() == 0


def test_names_and_colours_are_remembered(phone):
    set_up(phone, "hugo")
    phone.fill("[data-test=name-0]", "Mia")
    press(phone, "pawn-0")
    press(phone, "pawn-0")
    begin(phone)
    set_up(phone, "dachs")
    expect(phone.locator("[data-test=name-0]")).to_have_value("Mia")
    phone.fill("[data-test=name-0]", "Papa")
    press(phone, "add")
    phone.locator("[data-test=name-2]").press_sequentially("mia")
    assert begin(phone).meta["seats"][2] == {"name": "mia", "colour": "purple", "level": "human"}


def test_a_name_is_text_and_never_markup(phone):
    name = "<img src=x>{ $who }&amp;"
    set_up(phone, "dachs")
    phone.fill("[data-test=name-0]", name)
    begin(phone)
    assert line(phone).startswith(name)
    visit(phone, "#/", "menu")
    assert name in phone.inner_text(".saves")
    assert phone.locator("img[src=x]").count() == 0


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
        ("#/play?game=dachs&seed=9007199254740992", "'9007199254740992'"),
        ("#/play?game=dachs&pass=never", "'never'"),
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
    start(phone, "game=hugo&seats=human,easy&seed=1")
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


def test_set_up_is_kept_through_a_lesson_and_its_house_rules_lead_the_rules(phone):
    visit(phone, "#/new/dachs", "menu")
    press(phone, "gentle")
    press(phone, "lesson")
    phone.wait_for_selector("[data-action]")
    phone.go_back()
    expect(phone.locator("[data-test=gentle]")).to_be_checked()
    press(phone, "play")
    wait_for(phone, "ready")
    press(phone, "rules")
    expect(phone.locator(".rule .source")).to_contain_text(["in this game"] * 2 + ["Rulebook"])
