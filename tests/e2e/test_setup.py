"""Who plays, and which way."""

import re
import threading

import pytest
from playwright.sync_api import expect

import burrow
from e2e.devices import close_dialog, line, play_on, press, record, start
from sitebuild.testing.driving import visit, wait_for


def set_up(page, game):
    visit(page, "#/?pace=instant", "menu")
    page.click(f"[data-game={game}]")
    page.wait_for_selector(".setup")


def begin(page, style="rulebook"):
    press(page, style)
    wait_for(page, "ready")
    return record(page)


def test_two_taps_start_a_game_by_the_rulebook(phone):
    set_up(phone, "dachs")
    match, standard = begin(phone), burrow.new_match("dachs", 2, 1)
    assert (match.options, match.box) == (standard.options, standard.box)
    assert [seat["level"] for seat in match.meta["seats"]] == ["human", "easy"]


def test_both_starts_are_equally_large_with_their_minutes_before_python_has_come(family, server):
    arrive = threading.Event()
    server.fault = lambda _, name: name.endswith(".wasm") and not arrive.wait(60)
    page = family.open("#/", "menu")
    for game in ("dachs", "hugo"):
        set_up(page, game)
        starts = [page.locator(f"[data-test={style}]") for style in ("quick", "rulebook")]
        sides = [[start.bounding_box()[it] for it in ("y", "width", "height")] for start in starts]
        assert sides[0] == pytest.approx(sides[1], abs=0.1)
        quick, rulebook = (int(re.search(r"(\d+) min", start.inner_text())[1]) for start in starts)
        assert quick <= 10 and quick < rulebook
    press(page, "quick")
    page.wait_for_selector("progress")
    arrive.set()
    wait_for(page, "ready")
    match = record(page)
    fitted = burrow.suggest("hugo", ["little", "easy"], seed=match.seed)
    assert match.box["steps"] == fitted.box["steps"]


@pytest.mark.parametrize("alone", [False, True])
def test_playing_together_ends_alike_for_all_even_for_one_child_alone(phone, alone):
    set_up(phone, "dachs")
    if alone:
        press(phone, "remove-1")
        expect(phone.locator("[data-test=quick]")).to_be_disabled()
    assert begin(phone, "together").players == (1 if alone else 2)
    assert play_on(phone) == "over"
    match = record(phone)
    assert len(match.result.winners) in (0, match.players)
    expect(phone.locator(".crowned")).to_have_count(len(match.result.winners))


def seat(page, index, name, age):
    page.fill(f"[data-test=name-{index}]", name)
    page.check(f"[data-test=age-{index}] [value={age}]")


def names_and_ages(match):
    return [(seat["name"], seat.get("age")) for seat in match.meta["seats"]]


def test_the_youngest_starts_and_ages_stay_with_their_people(phone):
    set_up(phone, "dachs")
    seat(phone, 0, "Papa", "grown")
    for index, name in ((2, "Mia"), (3, "Tom")):
        press(phone, "add")
        seat(phone, index, name, "little")
    press(phone, "remove-1")
    family = [("Mia", "little"), ("Tom", "little"), ("Papa", "grown")]
    match = begin(phone, "quick")
    assert names_and_ages(match) == family
    mias, toms, papas = match.view(0).settings.targets
    assert max(mias, toms) < papas
    set_up(phone, "dachs")
    assert names_and_ages(begin(phone, "quick")) == family


def test_a_reload_keeps_the_names(family):
    page = family.open("#/new/dachs", "menu")
    seat(page, 0, "Mia", "big")
    page.reload()
    expect(page.locator("[data-test=name-0]")).to_have_value("Mia")
    expect(page.locator("[data-test=age-0] [value=big]")).to_be_checked()


def test_a_name_that_begins_like_a_known_one_is_typed_in_peace(phone):
    set_up(phone, "hugo")
    phone.fill("[data-test=name-0]", "Kim")
    press(phone, "pawn-0")
    press(phone, "pawn-0")
    begin(phone)
    set_up(phone, "hugo")
    phone.fill("[data-test=name-0]", "Papa")
    press(phone, "add")
    field = phone.query_selector("[data-test=name-2]")
    field.type("Kimi")
    assert field.evaluate("(field) => field === document.activeElement")
    papa, _, kimi = begin(phone).meta["seats"]
    assert (kimi["name"], papa["colour"]) == ("Kimi", "purple")


def test_the_rules_of_a_rematch_name_who_really_starts(phone):
    start(phone, "game=dachs&ages=little,grown&seed=1")
    play_on(phone)
    press(phone, "rematch")
    wait_for(phone, "ready")
    assert line(phone).startswith("Rabbit")
    press(phone, "rules")
    phone.wait_for_selector(".rule")
    assert "Rabbit starts." in phone.inner_text("dialog")


def test_set_up_chooses_levels_colours_house_rules_and_hints(phone):
    set_up(phone, "dachs")
    press(phone, "who-1")
    press(phone, "expert")
    press(phone, "pawn-0")
    press(phone, "house-rules")
    phone.check("[data-test=pass] [value=repair]")
    phone.locator("[data-test=cubs] input").nth(1).check()
    phone.uncheck("[value=hints]")
    press(phone, "close")
    match = begin(phone)
    assert (match.options["pass"], match.options["cubs"]) == ("repair", "1")
    assert match.meta["seats"] == [
        {"name": "", "colour": "blue", "level": "human", "age": "little"},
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
    mia = {"name": "mia", "colour": "purple", "level": "human", "age": "little"}
    assert mia in begin(phone).meta["seats"]


def test_a_name_is_text_and_never_markup(phone):
    name = "<img src=x>{ $who }&amp;"
    set_up(phone, "dachs")
    phone.fill("[data-test=name-0]", name)
    begin(phone)
    assert line(phone).startswith(name)
    visit(phone, "#/", "menu")
    assert name in phone.inner_text(".saves")
    assert phone.locator("img[src=x]").count() == 0


def test_set_up_is_kept_through_a_lesson_and_its_house_rules_are_in_the_rules(phone):
    visit(phone, "#/new/hugo", "menu")
    press(phone, "house-rules")
    phone.check("[data-test=witch] [value=again]")
    close_dialog(phone)
    press(phone, "lesson")
    phone.wait_for_selector("[data-action]")
    phone.go_back()
    expect(phone.locator("[data-test=house-rules] .count")).to_have_text("1")
    assert begin(phone).options["witch"] == "again"
    press(phone, "rules")
    expect(phone.locator(".rule .source", has_text="House rule")).to_have_count(1)


def test_two_players_of_one_name_are_told_apart(phone):
    set_up(phone, "hugo")
    press(phone, "who-1")
    press(phone, "human")
    for index in range(2):
        phone.fill(f"[data-test=name-{index}]", "Kim")
    begin(phone, "quick")
    assert line(phone).startswith("Kim (red)")
