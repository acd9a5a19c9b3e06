import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import burrow
from e2e.family import act, click, in_store, line, offered, press, record, start
from sitebuild.driving import choose_file, open_record, played, visit, wait_for
from sitebuild.project import ROOT

GAME = "game=dachs&seats=human,human&seed=1"
ADDRESS = f"#/play?{GAME}&pace=instant"


def saved_games(page):
    visit(page, "#/?pace=instant", "menu")
    return page.locator(".saves [data-test=continue]")


def exported(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path()).read_bytes()


def test_a_reload_resumes_with_the_same_dice_and_gives_no_second_look(family):
    match = played("dachs", ["easy", "easy"], 1, lambda m: "flip 0" in m.legal_actions())
    tiles = match.moves[1].split()[1:]
    place = next(n for n, tile in enumerate(tiles) if tile not in ("rubbish", match.view(0).food))
    page = family.open("#/", "menu")
    open_record(page, match, "?pace=slow")
    click(page, f"flip {place}")
    expect(page.locator(".line")).to_contain_text(tiles[place])
    page.add_init_script(
        """window.said = "";
        new MutationObserver(() => { said += document.querySelector(".line")?.innerText ?? ""; })
            .observe(document, { subtree: true, childList: true });"""
    )
    page.reload()
    wait_for(page, "ready")
    assert "Rabbit" in page.evaluate("said") and tiles[place] not in page.evaluate("said")
    match.play(f"flip {place}")
    assert record(page).moves == match.moves
    visit(page, f"#/game/{record(page).meta['id']}?pace=instant", "ready")
    for action in (offered(page)[0], "roll"):
        act(page, action)
        match.play(action)
    assert record(page).moves == match.moves


def test_the_menu_lists_unfinished_games_to_continue_or_delete(phone):
    start(phone, GAME)
    act(phone, offered(phone)[0])
    first = record(phone)
    start(phone, GAME)
    start(phone, "game=hugo&seats=easy,easy&seed=1")
    games = saved_games(phone)
    expect(games).to_have_count(2)
    phone.locator("[data-test=delete]").first.click()
    press(phone, "confirm")
    expect(games).to_have_count(1)
    games.click()
    wait_for(phone, "ready")
    assert record(phone).dumps() == first.dumps()


def test_a_stale_tab_does_not_overwrite_the_other(family):
    first = family.open(ADDRESS, "ready")
    second = family.tab(first.context, first.url, "ready")
    ours, theirs = offered(first)[:2]
    act(first, ours)
    click(second, theirs)
    expect(second.locator(".toast")).to_contain_text("another tab")
    wait_for(second, "ready")
    assert record(second).moves[2:] == [ours]
    act(second, theirs)
    (save,) = in_store(first, "store.getAll()")
    assert burrow.loads(save["record"]).moves[2:] == [ours, theirs]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_an_exported_game_is_imported_again_however_it_was_saved(phone, encoding):
    start(phone, GAME)
    act(phone, offered(phone)[0])
    press(phone, "menu")
    fields = json.loads(exported(phone, "export-game"))
    fields["meta"]["seats"][1]["name"] = "Søren"
    in_store(phone, "store.clear()")
    for _ in range(2):
        visit(phone, "#/?pace=instant", "menu")
        choose_file(phone, json.dumps(fields, indent=2, ensure_ascii=False).encode(encoding))
        wait_for(phone, "ready")
    assert json.loads(record(phone).dumps()) == fields
    assert line(phone).startswith("Søren")
    expect(saved_games(phone)).to_have_count(1)


def test_an_older_file_is_kept_beside_the_saved_game(phone):
    start(phone, GAME)
    older = record(phone)
    act(phone, offered(phone)[0])
    open_record(phone, older)
    lengths = sorted(save["moves"] for save in in_store(phone, "store.getAll()"))
    assert lengths == [2, 3]


GOOD = json.loads(played("dachs", ["easy", "easy"], 1, lambda m: len(m.moves) > 5).dumps())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the record is empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a saved game"),
        (json.dumps(GOOD)[:90].encode(), "cut short"),
        (json.dumps(GOOD | {"moves": [*GOOD["moves"][:2], "go 9"]}).encode(), "move 3, 'go 9'"),
        (json.dumps(GOOD | {"players": 9}).encode(), "2 to 4 players"),
        (json.dumps(GOOD | {"format": 2}).encode(), "newer Burrow"),
        (b"[" * 200_000, "nest at most"),
        (b" " * (8 * 2**20 + 1), "too large"),
    ],
    ids=["empty", "picture", "cut", "move", "field", "newer", "deep", "large"],
)
def test_a_bad_file_gets_plain_words_and_harms_nothing(phone, content, cause):
    start(phone, GAME)
    before = in_store(phone, "store.getAll()")
    visit(phone, "#/", "menu")
    choose_file(phone, content)
    expect(phone.locator("dialog [role=alert]")).to_contain_text(cause)
    assert in_store(phone, "store.getAll()") == before


def test_a_damaged_save_is_set_aside_can_be_exported_and_blocks_no_other(phone):
    start(phone, GAME)
    (sound,) = in_store(phone, "store.getAll()")
    broken = sound | {"id": "broken", "record": sound["record"][:-30]}
    in_store(phone, "store.put(argument, 'game:broken')", broken)
    in_store(phone, "store.put(argument, 'game:rubble')", [1, 2])
    visit(phone, "#/game/broken", "error")
    assert "set aside" in phone.inner_text("[role=alert]")
    expect(saved_games(phone)).to_have_count(1)
    expect(phone.locator(".damaged")).to_have_count(2)
    with phone.expect_download() as download:
        phone.locator("[data-test=rescue]").first.click()
    assert Path(download.value.path()).read_text() == broken["record"]
    press(phone, "continue")
    wait_for(phone, "ready")


def test_a_save_of_version_1_still_opens(phone):
    save = json.loads((ROOT / "tests/samples/page/save-1.json").read_text())
    in_store(phone, "store.put(argument, `game:${argument.id}`)", save)
    saved_games(phone).click()
    wait_for(phone, "waiting")
    assert record(phone).dumps() == save["record"]


BLOCKED = """for (const name of ["indexedDB", "localStorage", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = (
    """IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }"""
)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(family, script):
    page = family.open(ADDRESS, "ready", script=script)
    expect(page.locator(".toast")).to_contain_text("not being saved")
    page.evaluate("document.querySelector('.toast').remove()")
    for _ in range(3):
        act(page, offered(page)[0])
    assert page.locator(".toast").count() == 0
    saved_games(page).click()
    wait_for(page, "ready")
    assert len(record(page).moves) == 5
