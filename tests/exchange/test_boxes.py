"""Boxes as files, links and part of a backup."""

import json
from urllib.parse import quote

import pytest

import burrow
from sitebuild.project import ROOT
from support.editing import Editor
from support.page import Store, Tab, computer, person, plan, refused
from support.terminal import run

SAMPLES = ROOT / "tests" / "samples" / "boxes"
BARE = {"steps": {"forest": 6}, "spinners": {"mine": ["gold grab", "obstacle down"] * 2}}


def received(*arrivals):
    tab = Tab()
    for data in arrivals:
        receipt = tab.receive(data)
    (box,) = tab.boxes(receipt["game"])
    assert (receipt["box"], receipt["open"]) == (box["id"], None)
    return box


def six_tiles(name="Für Mia", tab=None):
    return Editor("dachs", name, tab).edit("6-tiles").edit("grow")


def test_a_file_and_a_link_carry_the_name_and_the_box_and_it_is_kept_once():
    editor = six_tiles('<b>"moves":</b> 🦡')
    file, link = editor.sent()
    box = received(file, link, file.decode(), json.dumps(editor.box).encode())
    assert (box["name"], box["box"], box["playable"]) == ('<b>"moves":</b> 🦡', editor.box, True)
    assert editor.tab.receive(link)["box"] == editor.kept["id"]
    assert editor.tab.note == "note-box-known"


def test_a_link_is_found_however_it_was_wrapped_and_a_cut_one_is_named():
    editor = six_tiles()
    _, link = editor.sent()
    wrapped = "\n> ".join(link[at : at + 60] for at in range(0, len(link), 60))
    assert received(f"Try this (<{wrapped}>). Bye!", quote(link, safe=""))["box"] == editor.box
    assert refused(Tab().receive, link[:-9]).code == "link-cut"


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(BARE, indent="\t").replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(BARE).encode("utf-16"),
        json.dumps(BARE).upper().encode(),
        json.dumps(BARE).replace("gold ", " gold\u00a0 ").replace('"steps"', '"Steps "').encode(),
        json.dumps(BARE).replace("6", "6.0").encode(),
        json.dumps(BARE).replace("6", '"6"').encode(),
    ],
)
def test_a_file_as_a_person_saves_it_reads_like_a_clean_one(saved):
    box = received(saved)
    assert (box["game"], box["box"]) == ("hugo", burrow.new_match("hugo", box=BARE).box)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"steps": {"forest": 2}}, "box-number"),
        ({"steps": {"forest": 6.5}}, "box-number"),
        ({"steps": {"forest": 6, "Forest": 7}}, "box-key"),
        ({"steps": {}, "tiles": {}}, "box-key"),
        ({"kind": "burrow-box", "version": 2}, "newer"),
        ({"kind": "burrow-box", "version": 1, "game": "chess", "box": {}}, "unknown-game"),
        ({"kind": "burrow-box", "version": 1, "game": "hugo"}, "box-form"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(fields, code):
    assert refused(Tab().receive, json.dumps(fields).encode()).code == code


def test_a_box_that_was_changed_here_is_not_overwritten_by_its_file():
    file, _ = six_tiles().sent()
    tab = Tab()
    first = tab.receive(file)["box"]
    Editor("", tab=tab, id=first).edit("tiles.worm", "set", 1)
    assert tab.receive(file)["box"] != first
    assert [box["box"]["tiles"].get("worm") for box in tab.boxes("dachs")] == [1, None]


def test_a_box_that_comes_is_chosen_and_one_of_the_same_name_is_offered_for_replacing():
    editor, tab = six_tiles("Class 2b"), Tab()
    first = tab.receive(editor.sent()[1])
    corrected, _ = editor.edit("tiles.worm", "set", 1).sent()
    second = tab.receive(corrected)
    assert (first.get("namesake"), second["namesake"]["id"]) == (None, first["box"])
    assert [box["name"] for box in tab.boxes("dachs")] == ["Class 2b", "Class 2b 2"]
    assert tab.store.home["choices:dachs"]["box"] == second["box"]
    assert "namesake" not in tab.receive(corrected)
    assert "namesake" not in tab.receive(Editor("hugo", "Class 2b").sent()[0])


def test_a_backups_box_is_told_apart_from_its_namesake_here_and_added_once():
    there, here = six_tiles("Ours").tab, Editor("dachs", "Ours").edit("", "keep").tab
    for _ in range(2):
        here.receive(there.back_up())
    assert [box["name"] for box in here.boxes("dachs")] == ["Ours", "Ours 2"]


def test_an_exported_file_works_in_the_terminal(tmp_path):
    editor = six_tiles()
    (tmp_path / "named.json").write_bytes(editor.sent()[0])
    (tmp_path / "bare.json").write_text(json.dumps(editor.box))
    command = ("simulate", "dachs", "--seats", "hard,hard", "--games", 4, "--seed", 1)
    named, bare = (run(*command, "--box", tmp_path / f"{it}.json").out for it in ("named", "bare"))
    assert named == bare != run(*command).out


def test_a_backup_restores_every_box_once_even_a_twin_and_an_unfinished_one():
    old, new = Tab(), Tab()
    six_tiles("A", old), six_tiles("B", old), Editor("hugo", "C", old).edit("doors.fail", "step", 1)
    assert [new.receive(old.back_up())["added"]["boxes"] for _ in range(2)] == [3, 0]
    there, here = (tab.boxes("dachs") + tab.boxes("hugo") for tab in (old, new))
    assert here == there
    assert [box["playable"] for box in here] == [True, True, False]


@pytest.mark.parametrize(
    "damage",
    [{"tiles": []}, {"tiles": {"worm": "x"}}, {"tokens": ["7"] * 25}, {"paths": [[0, 99]]}],
)
def test_a_backup_with_a_box_that_no_editor_made_names_it_and_leaves_it_out(damage):
    editor = six_tiles()
    backup = json.loads(editor.tab.back_up())
    backup["home"][key := f"box:{editor.kept['id']}"]["box"] |= damage
    added = Tab().receive(json.dumps(backup).encode())["added"]
    assert (added["boxes"], [it["what"][1]["key"] for it in added["damaged"]]) == (0, [key])


def test_a_box_that_is_corrected_on_one_device_and_renamed_on_another_stays_one():
    editor, other = six_tiles("Ours"), Tab()
    other.receive(editor.tab.back_up())
    editor.edit("tiles.worm", "set", 1)
    Editor("", tab=other, id=editor.kept["id"]).edit("Class 2b", "name")
    other.receive(editor.tab.back_up())
    editor.tab.receive(other.back_up())
    assert other.boxes("dachs") == editor.tab.boxes("dachs") == [editor.kept | {"name": "Class 2b"}]


def test_a_box_that_is_erased_in_one_tab_does_not_come_back_from_another():
    editor = six_tiles()
    Tab(editor.tab.store).transact("erase_box", id=editor.kept["id"])
    assert refused(editor.edit, "tiles.worm", "set", 1).code == "no-box"
    assert editor.tab.boxes("dachs") == []
    (erased,) = editor.tab.transact("trash")["erased"]
    editor.tab.transact("take_back", subjects=erased["subjects"])
    assert editor.tab.boxes("dachs") == [editor.kept]


def test_a_new_box_takes_a_free_name():
    tab = Tab()
    assert [Editor("hugo", "Ours", tab).edit("", "keep").kept["name"] for _ in range(3)] == [
        "Ours",
        "Ours 2",
        "Ours 3",
    ]


def test_a_game_outlives_its_box():
    editor = six_tiles()
    tab = editor.tab.begin(plan("dachs", person(), computer(), box=editor.box))
    tab.erase_for_good({"subjects": [f"box/{editor.kept['id']}"]})
    assert tab.store.documents("box") == []
    assert tab.open().record["box"] == editor.box


def test_the_samples_of_version_1():
    stored = json.loads((SAMPLES / "stored-1.json").read_bytes())
    box = received((SAMPLES / "file-1.json").read_bytes(), (SAMPLES / "link-1.txt").read_text())
    opened = Editor("", tab=Tab(Store({f"box:{stored['id']}": stored})), id=stored["id"]).kept
    assert (box["name"], box["box"]) == (opened["name"], opened["box"])
    assert (box["name"], sum(box["box"]["tiles"].values())) == ("Für Mia", 6)
