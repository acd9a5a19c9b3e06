"""The grown-ups' corner, and the gate before it."""

import json
from itertools import cycle, islice
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.devices import (
    SAMPLES,
    act,
    against_wcag,
    before_the_last_move,
    close_dialog,
    exported,
    for_grown_ups,
    press,
    record,
    stored,
)
from sitebuild.testing.driving import (
    choose_file,
    open_corner,
    open_record,
    pass_gate,
    played,
    put_into,
    visit,
    wait_for,
    wait_until,
)
from support.household import MIA, SAM, home_of, play_short, seat

TAPS_A_VISIT, MOST_VISITS = 40, 18
MUST_BE_TRIED = {"corner", "menu", "mute"}
# Stand-ins that note whatever would take something off the device.
WATCH_THE_WAYS_OUT = """
    window.left = [];
    navigator.share = async () => left.push("share");
    navigator.clipboard.writeText = async () => left.push("copy");
    window.open = window.print = () => left.push("window");
    HTMLAnchorElement.prototype.click = () => left.push("download");
    addEventListener("click", ({ target }) => {
        if (target.closest("a, input[type=file]")) left.push("link");
    });
"""
# A table waits behind a dialog, and so stays busy if one opens while a move is being played.
TAPPABLE = """() => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const waits = ["menu", "ready", "over", "paused", "replay"];
    if (!dialog && !waits.includes(document.body.dataset.state)) return null;
    const top = dialog ?? document;
    window.tappable = [...top.querySelectorAll("button:enabled, a, input, summary")]
        .filter((it) => it.checkVisibility());
    const names = tappable.map((it) => it.dataset.test ?? it.dataset.start ?? it.name ?? "");
    return names.length ? names : null;
}"""


@pytest.fixture(scope="module")
def used():
    """A device on which a game has been finished, so that the gate is shut."""
    tab, mia, sam = home_of(MIA, SAM)
    play_short(tab, seat(tab, mia))
    tab.start("hugo", "quick", mia, sam).play("start mine")
    return tab.store.entries


def people(page):
    fields = ("name", "age", "animal", "colour")
    return [[person[key] for key in fields] for person in stored(page, "home:person")]


def test_a_newcomer_sets_up_a_family_without_meeting_the_gate(phone):
    press(phone, "add-family")
    for name, age, animal in (("Lena", "little", "cat"), ("Papa", "grown", "deer")):
        press(phone, "person-add")
        phone.locator("[name=name]").press_sequentially(name)
        phone.click(f"[value={age}]")
        phone.click(f"[value={animal}]")
        expect(phone.locator(f"[value={animal}]")).to_be_checked()
        assert against_wcag(phone) == []
        press(phone, "done")
    expect(phone.locator("[data-test=member] bdi")).to_have_text(["Lena", "Papa"])
    assert against_wcag(phone) == []
    press(phone, "person-add")
    phone.locator("[name=name]").press_sequentially("Nobody")
    close_dialog(phone)
    assert sorted(person[:3] for person in people(phone)) == [
        ["Lena", "little", "cat"],
        ["Papa", "grown", "deer"],
    ]
    press(phone, "to-menu")
    press(phone, "corner")
    expect(phone.locator("[data-gate]")).to_be_visible()


@pytest.mark.parametrize("zero", ["\N{ARABIC-INDIC DIGIT ZERO}", "\N{FULLWIDTH DIGIT ZERO}"])
def test_the_gate_asks_for_a_product_in_any_digits_and_says_when_it_is_wrong(phone, used, zero):
    put_into(phone, used)
    visit(phone, "#/", "menu")
    press(phone, "corner")
    field = phone.locator("[data-gate] input")
    expect(field).to_be_focused()
    phone.keyboard.type("534\n")
    expect(phone.locator("[data-gate] [role=alert]")).to_contain_text("not")
    one, other = map(int, phone.inner_text("[data-gate] b").split("\N{MULTIPLICATION SIGN}"))
    field.fill("".join(chr(ord(zero) + int(digit)) for digit in str(one * other)))
    phone.keyboard.press("Enter")
    phone.wait_for_selector(".corner")


def test_the_gate_is_passed_by_keyboard_and_shuts_again_behind_the_grown_up(phone, used):
    put_into(phone, used)
    visit(phone, "#/", "menu")
    phone.locator("[data-test=corner]").press("Enter")
    gate = phone.locator("[data-test=gate]")
    gate.locator("input").fill("0")
    phone.keyboard.press("Enter")
    expect(gate.locator("input")).to_have_value("")
    assert against_wcag(phone) == []
    pass_gate(phone)
    phone.wait_for_selector(".corner")
    press(phone, "to-menu")
    phone.wait_for_selector("[data-game]")
    phone.go_back()
    expect(gate).to_be_visible()
    close_dialog(phone)
    choose_file(phone, (SAMPLES / "page/shelf-1.json").read_bytes())
    expect(gate).to_be_visible()
    assert len(people(phone)) == 2


@pytest.fixture
def ways_out_watched(phone):
    phone.evaluate(f"() => {{ {WATCH_THE_WAYS_OUT} }}")
    yield
    phone.reload()  # the next test has this phone too, and must not meet the stand-ins


@pytest.mark.usefixtures("ways_out_watched")
def test_no_random_tap_deletes_shares_or_changes_a_person_or_a_setting(phone, used):
    put_into(phone, used)
    before, games = people(phone), {save["id"] for save in stored(phone, "game")}
    chance, seen = Random(1), set()
    addresses = ("", *(f"game/{game}" for game in sorted(games)))
    # Where the taps lead depends on the machine's speed, so they go on until they have been round.
    for visits, address in enumerate(islice(cycle(addresses), MOST_VISITS)):
        if visits >= len(addresses) and seen >= MUST_BE_TRIED:
            break
        visit(phone, f"#/{address}?pace=instant", "menu", "ready", "over")
        for _ in range(TAPS_A_VISIT):
            # A child's finger goes for what can be tapped, and least for what it has tried.
            names = phone.wait_for_function(TAPPABLE).json_value()
            fresh = [at for at, name in enumerate(names) if name not in seen]
            at = chance.choice(fresh or range(len(names)))
            seen.add(names[at])
            phone.evaluate("(at) => tappable[at].click()", at)
            phone.wait_for_timeout(20)
            assert phone.locator(".corner, [data-test=link]").count() == 0
    assert seen >= MUST_BE_TRIED
    assert phone.evaluate("[left, document.documentElement.lang]") == [[], "en"]
    assert people(phone) == before
    settings = phone.evaluate("JSON.parse(localStorage['burrow:/burrow/:settings'] ?? '{}')")
    assert set(settings) <= {"version", "played", "installSuggested"}
    assert games <= {save["id"] for save in stored(phone, "game")}


def test_erasing_shows_who_will_go_offers_a_backup_and_drops_nothing_until_for_good(phone, used):
    def kept():
        return [stored(phone, kind) for kind in ("home:person", "game", "result")]

    put_into(phone, used)
    before = kept()
    open_corner(phone)
    press(phone, "erase-all")
    expect(phone.locator("dialog [data-test=who]")).to_contain_text(["Mia", "Sam"])
    backup = json.loads(exported(phone, "erase-backup"))
    assert [len(backup[name]) for name in ("saves", "results")] == [2, 1]
    press(phone, "close")
    press(phone, "confirm")
    expect(phone.locator("[data-test=member]")).to_have_count(0)
    press(phone, "take-back")
    expect(phone.locator("[data-test=member]")).to_have_count(2)
    assert kept() == before
    for button in ("erase-all", "confirm", "erase-now", "confirm"):
        press(phone, button)
    wait_until(phone, lambda: kept() == [[], [], []], "the sweep")


def test_house_rules_make_a_further_button_and_are_remembered(phone):
    visit(phone, "#/grown-ups/hugo?pace=instant", "menu")
    phone.click("[data-test=witch] [value=again]")
    expect(phone.locator("[data-test=witch] [value=again]")).to_be_checked()
    assert against_wcag(phone) == []
    press(phone, "rules-ours")
    expect(phone.locator(".rule .source", has_text="House rule")).to_have_count(1)
    for way, witch in (("house", "again"), ("rulebook", "once"), ("house", "again")):
        visit(phone, "#/new/hugo?pace=instant", "menu")
        expect(phone.locator("[data-start=house]")).to_contain_text("witch", ignore_case=True)
        phone.click(f"[data-start={way}]")
        wait_for(phone, "ready")
        assert record(phone).options["witch"] == witch


def test_after_the_last_game_the_badger_sleeps_until_a_grown_up_wakes_him(phone):
    match, last = before_the_last_move(played("dachs", ["hard"] * 2, 4, options={"target": "3"}))
    open_record(phone, match)
    for_grown_ups(phone, "settings")
    phone.click("[value=last-game]")
    phone.wait_for_function("() => document.querySelector('[value=last-game]').checked")
    close_dialog(phone)
    act(phone, last)
    visit(phone, "#/play?game=hugo", "menu")
    expect(phone.locator("[data-test=bedtime]")).to_be_visible()
    expect(phone.locator("[data-game]")).to_have_count(0)
    open_corner(phone)
    expect(phone.locator("[value=last-game]")).to_be_checked()
    phone.click("[value=last-game]")
    press(phone, "to-menu")
    expect(phone.locator("[data-game]")).to_have_count(2)


def test_at_bedtime_back_leads_into_no_unfinished_game_and_no_lesson(phone):
    tab, mia = home_of(MIA)
    tab.start("hugo", "rulebook", mia).play("start mine")
    unfinished = tab.save["id"]
    tab.transact("set_last_game", on=True)
    play_short(tab, seat(tab, mia)).ending()
    put_into(phone, tab.store.entries)
    for address in (f"game/{unfinished}", "lesson/dachs", "play?game=dachs"):
        visit(phone, f"#/{address}", "menu")
        expect(phone.locator("[data-test=bedtime]")).to_be_visible()


def test_a_large_backup_goes_on_behind_a_game_says_how_it_ended_and_is_listed_in_pages(phone):
    backup = json.loads((SAMPLES / "page/shelf-2.json").read_text())
    (result,), save, old = backup["results"], backup["saves"][0], backup["saves"][0]["id"]
    copies = [json.loads(json.dumps([result, save]).replace(old, f"g{n}")) for n in range(400)]
    backup["results"], backup["saves"] = map(list, zip(*copies, strict=True))
    # From within the page, since a fast machine is done before the test could look.
    phone.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-test=restore] progress")?.checkVisibility()) return;
        observer.disconnect();
        location.hash = "#/play?game=hugo&pace=instant";
    }).observe(document.body, { subtree: true, childList: true, attributes: true })""")
    choose_file(phone, json.dumps(backup).encode())
    wait_for(phone, "ready")
    press(phone, "restore-outcome")
    expect(phone.locator("[data-test=contents]")).to_contain_text("Games: 400")
    assert len(stored(phone, "game")) == 401
    visit(phone, "#/", "menu")
    open_corner(phone)
    press(phone, "stored-games")
    expect(phone.locator(".saves li")).to_have_count(20)
    press(phone, "page-older")
    expect(phone.locator("dialog [role=status]")).to_have_text("Page 2 of 21")
    expect(phone.locator(".saves li").first).to_contain_text("2026")
