"""Editing a box, seeing it on the table, and finding out how it plays."""

import random
import subprocess
import sys

import pytest

import burrow
from burrow.workshop import simulation
from sitebuild.project import PACKAGE
from sitebuild.site import pictures, words
from support.editing import Editor
from support.page import Tab, refused

GAMES = ["dachs", "hugo"]


def any_edit(field, chance):
    if field["kind"] == "shortcut":
        return ("press",)
    at, other = (chance.randrange(field["count"] + 1) for _ in range(2))
    edits = [("set", chance.randint(-1, 40)), ("step", chance.choice((-1, 1)))]
    if field["kind"] == "list":
        column = chance.randrange(2)
        choice = ("choose", at, column, chance.randrange(len(field["columns"][column][1])))
        edits = [choice, *edits, ("remove", at)] if field["resizable"] else [choice]
    if field["kind"] == "graph":
        spot = chance.uniform(-0.2, 1.2), chance.random()
        edits += [("move", at, *spot), ("nudge", at, 0.02, 0), ("join", at, other), ("remove", at)]
    return chance.choice(edits)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_done_a_box_shows_a_fault_exactly_when_it_cannot_be_played(game):
    chance, editor, verdicts = random.Random(1), Editor(game), set()
    known, text = set(pictures.names()), words.text("en")
    for _ in range(200):
        field = chance.choice(list(editor.fields().values()))
        editor.edit(field["key"], *any_edit(field, chance))
        try:
            playable = bool(burrow.new_match(game, box=editor.box))
        except burrow.SetupError:
            playable = False
        assert editor.kept["playable"] == playable == (not editor.faults())
        assert all(f"\n{fault} =" in text for fault in editor.faults().values())
        assert set(pictures.layers(it["picture"] for it in editor.fields().values())) <= known
        verdicts.add(playable)
    assert verdicts == {True, False}


@pytest.mark.parametrize(("typed", "kept"), [(12, 4), (-1, 0), (2.4, 2)])
def test_a_count_that_does_not_fit_is_told_with_those_that_do(typed, kept):
    editor = Editor("dachs").edit("tiles.worm", "set", typed)
    assert editor.objection == ["tiles.worm", ["box-out-of-range", {"least": 0, "most": 4}]]
    assert editor.box["tiles"].get("worm", 0) == kept
    assert editor.edit("tiles.worm", "set", 3).objection is None


def test_take_back_undoes_each_edit_in_turn_and_a_typed_name_as_one():
    editor = Editor("hugo", "Ours").edit("steps.mine", "set", 5)
    for typed in ("M", "Mi", "Mia"):
        editor.edit(typed, "name")
    editor.edit("steps.mine", "set", 6).edit("steps.mine", "set", 6)
    shown = []
    while editor.past:
        editor.edit("", "undo")
        shown.append((editor.kept["name"], editor.box["steps"]["mine"]))
    standard = burrow.new_match("hugo").box["steps"]["mine"]
    assert shown == [("Mia", 5), ("Ours", 5), ("Ours", standard)]
    assert editor.edit("", "undo").kept["name"] == "Ours"


def test_a_name_is_tidied_in_the_box_but_not_while_it_is_typed():
    editor = Editor("hugo").edit("Class ", "name")
    assert (editor.name, editor.kept["name"]) == ("Class ", "Class")


def test_a_copy_and_a_tab_that_is_behind_both_go_on_in_a_new_box():
    first = Editor("hugo").edit("", "keep")
    second = Editor("", tab=Tab(first.tab.store), id=first.kept["id"])
    assert first.edit("steps.mine", "set", 5).note is None
    assert second.edit("steps.mine", "set", 6).note == ["box-other-tab", {}]
    assert first.edit("", "copy").edit("steps.mine", "set", 7).past
    boxes = first.tab.boxes("hugo")
    assert [(it["name"], it["box"]["steps"]["mine"]) for it in boxes] == [
        ("Ours", 5),
        ("Ours 2", 6),
        ("Ours 3", 7),
    ]


def test_a_box_that_was_deleted_does_not_open():
    assert Tab().transact("open_box", id="0123abcd", game="", name="") is None


def test_a_file_is_named_after_its_box():
    editor = Editor("hugo", "Søren/../2b")
    assert editor.tab.ask("send_box", kept=editor.kept)[0] == "burrow-hugo-Søren-2b"


def test_the_estimates_heed_the_familys_house_rules(monkeypatch):
    monkeypatch.setattr(simulation, "GAMES", 4)
    editor = Editor("dachs").edit("12-tiles")
    usual, _ = editor.findings()
    cubs, _ = editor.with_house_rules(favoured={"cubs": ["mia"]}).findings()
    short, _ = editor.with_house_rules(favoured={}, options={"target": "short"}).findings()
    assert [it["box-trial-basis"]["rules"] for it in (usual, short)] == ["rulebook", "house"]
    assert short["box-length"]["children"] < usual["box-length"]["children"]
    assert cubs["dachs-box-scores"]["percent"] > usual["dachs-box-scores"]["percent"]


@pytest.mark.parametrize("tiles", [6, 12, 18])
def test_one_tap_gives_so_many_tiles_and_no_rubbish(tiles):
    editor = Editor("dachs").edit(f"{tiles}-tiles")
    assert sum(editor.box["tiles"].values()) == tiles
    assert ("rubbish" in editor.box["tiles"], editor.faults()) == (False, {})


def test_each_chapter_has_its_own_fault_and_the_work_is_kept():
    editor = Editor("dachs").edit("6-tiles").edit("clearings", "move", 1, 0.05, 0.08)
    editor.edit("tiles.blueberries", "set", 0).edit("tiles.strawberry", "set", 1)
    assert editor.faults() == {
        "tiles": "box-fault-count",
        "tokens": "error-box-token-number",
        "forest": "error-box-too-close",
    }
    assert editor.fields()["clearings"]["marked"] == [0, 1]
    assert editor.box["clearings"][1] == [0.05, 0.08]
    assert editor.findings() == ({"box-mend-first": {}}, 1)


def test_a_second_join_parts_and_a_removed_clearing_takes_its_paths_and_a_token():
    editor = Editor("dachs").edit("clearings", "join", 1, 0).edit("clearings", "join", 0, 5)
    assert editor.faults() == {"forest": "error-box-cut-off"}
    assert editor.edit("clearings", "join", 24, 0).box["paths"][-1] == [0, 24]
    editor.edit("clearings", "remove", 0)
    assert (len(editor.box["tokens"]), editor.box["paths"][0], editor.faults()) == (24, [0, 1], {})
    assert editor.box["clearings"][0] == [0.21, 0.11]
    place = {"across": 21, "down": 11, "list": "1, 5, 9"}
    assert editor.fields()["clearings"]["places"][0] == ["box-point", place]


@pytest.mark.parametrize("clearings", [6, 7, 13, 20, 21, 25, 35, 36])
def test_a_forest_of_any_size_grows_anew_and_legal(clearings):
    editor, forests = Editor("dachs").edit("clearings", "set", clearings), set()
    for _ in range(3):
        forests.add(str(editor.edit("grow").box["clearings"]))
        assert (len(editor.box["tokens"]), editor.faults()) == (clearings, {})
    assert len(forests) == 3


def test_a_sector_is_changed_added_and_removed():
    editor = Editor("hugo").edit("spinners.mine", "set", 4).edit("spinners.mine", "step", 1)
    editor.edit("spinners.mine", "choose", 4, 0, 1).edit("spinners.mine", "choose", 4, 1, 4)
    editor.edit("spinners.mine", "remove", 0).edit("spinners.mine", "remove", 0)
    wanted = ["obstacle left", "gold right", "gold up", "obstacle down"]
    assert editor.box["spinners"]["mine"] == wanted


@pytest.mark.parametrize(
    ("game", "chapter", "edit", "picture", "times"),
    [
        ("dachs", "tiles", ("tiles.rubbish", "set", 8), "dachs/rubbish", 8),
        ("dachs", "forest", ("clearings", "set", 9), "dachs/token-back", 9),
        ("hugo", "mine", ("spinners.mine", "choose", 0, 0, 1), "hugo/mine-grab", 1),
    ],
)
def test_the_preview_is_the_table_with_the_edit_on_it(game, chapter, edit, picture, times):
    editor = Editor(game).edit(*edit)
    _, items = editor.tab.ask("preview_box", kept=editor.kept, chapter=chapter, size=(640, 400))
    assert [part.get("picture") for it in items for part in it["parts"]].count(picture) == times


def test_fewer_tiles_are_found_to_play_shorter_and_to_pay_a_memory(monkeypatch):
    monkeypatch.setattr(simulation, "GAMES", 10)
    usual, _ = Editor("dachs").findings()
    small, _ = Editor("dachs").edit("6-tiles").edit("easy").findings()
    assert small["box-length"]["children"] * 3 < usual["box-length"]["children"]
    assert small["dachs-box-scores"]["percent"] > 1.5 * usual["dachs-box-scores"]["percent"]
    assert "dachs-box-passing-pays" in usual
    assert "dachs-box-passing-loses" in small


def test_a_trial_pauses_within_a_game_and_breaks_off_a_long_one(monkeypatch):
    for name, value in {"GAMES": 2, "SLICE_SECONDS": 0, "MOST_ACTIONS": 50}.items():
        monkeypatch.setattr(simulation, name, value)
    found, slices = Editor("hugo").findings()
    assert (found["box-endless"], slices) == ({"games": 4}, 4 * 50 + 1)


def test_spinners_without_gold_are_found_to_give_none(monkeypatch):
    monkeypatch.setattr(simulation, "GAMES", 4)
    editor = Editor("hugo")
    for track in editor.box["spinners"]:
        for sector in range(8):
            editor.edit(f"spinners.{track}", "choose", sector, 0, 1)
    found, _ = editor.findings()
    assert found["hugo-box-scores"] == {"percent": 0}
    assert found["hugo-box-mishaps"]["knockouts"] > 40


@pytest.mark.parametrize("game", ["pig", "chess"])
def test_a_game_without_a_workshop_is_refused(game):
    assert refused(Editor, game).code == "unknown-game"
    assert refused(Tab().transact, "print_box", game=game, id="").code == "unknown-game"


def test_a_start_imports_nothing_of_the_workshop():
    program = (
        "import sys, burrow.bridge, burrow.games.dachs, burrow.games.hugo;"
        "print(*sorted(m for m in sys.modules if 'workshop' in m or m.endswith('exchange.boxes')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True)
    assert loaded.split() == []
