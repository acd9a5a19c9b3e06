"""A tap is answered with a run of frames, whose moves are stored once."""

import json
import re

import pytest

import burrow
from burrow.core.timeline import walk
from burrow.table.feed import LONGEST_RUN
from sitebuild.site import headless_table
from support import dachs, hugo
from support.page import SHORT, SIZE, Tab, opened, outcome, refused, seated, told
from support.records import load

PEOPLE = ("human", "human")
BEFORE_A_MISS = ("go 6", "roll", "die 1")


def moves_on_offer(tab):
    targets = tab.watch()[-1]["targets"]
    return [{"action": it["action"], "tapped": it["id"]} for it in targets if it["action"]]


def replay_of(match):
    tab = opened(match.dumps())
    tab.frame = tab.ask("open_replay", save=tab.save, size=SIZE, position=0, secrets=False)["frame"]
    return tab


def test_a_tap_is_answered_up_to_the_next_decision_and_then_only_markers_are_stored():
    tab = opened(seated(dachs.after(*BEFORE_A_MISS), *PEOPLE))
    run = tab.ask("play", action="flip 9", tapped=None)
    assert [frame["next"] for frame in run["frames"]] == ["scene", "person"]
    assert json.loads(run["writes"][f"game:{tab.save['id']}"]["record"])["moves"][-1] == "flip 9"
    event, rest = (frame["marker"] for frame in run["frames"])
    assert rest is None and len(json.dumps(event)) < 150


def test_warming_up_behind_a_game_changes_no_answer():
    record = seated(dachs.after(*BEFORE_A_MISS), *PEOPLE)
    warmed, plain = opened(record), opened(record)
    step = 0
    while warmed.ask("warm_up", step=step):
        step += 1
    runs = [tab.ask("play", action="flip 9", tapped=None)["frames"] for tab in (warmed, plain)]
    assert [it["items"] for it in runs[0]] == [it["items"] for it in runs[1]]


def test_a_computer_plays_its_whole_turn_in_one_run():
    tab = opened(seated(load("hugo", hugo.opening()), "easy", "human"))
    frames = tab.ask("play", action=None, tapped=None)["frames"]
    assert (len(told(frames)) >= 3, frames[-1]["next"]) == (True, "person")


def test_a_computer_waits_after_each_action_while_a_person_can_take_a_move_back():
    tab = opened(seated(dachs.after("pass"), "human", "easy"))
    rest = tab.play(None)
    assert (rest["next"], rest["canUndo"]) == ("computer", True)


def test_with_no_pauses_a_tap_is_answered_with_the_computers_turns_too():
    tab = opened(seated(dachs.after(), "human", "easy"))
    frames = tab.ask("play", action="pass", tapped=None, instant=True)["frames"]
    assert (len(told(frames)) > 2, frames[-1]["next"]) == (True, "person")


def test_a_long_story_comes_in_several_runs():
    frames = replay_of(dachs.after(*["pass"] * 49)).ask("advance")["frames"]
    assert (len(frames), frames[-1]["next"]) == (LONGEST_RUN, "scene")


@pytest.mark.parametrize("interruption", ["reload", "turn of the screen", "new Python"])
def test_wherever_a_run_is_interrupted_each_outcome_is_shown_once(interruption):
    record = seated(load("hugo", hugo.opening()), "easy", "human")
    steady = opened(record)
    steady.step("play", action=None, tapped=None)
    whole = steady.watch()
    for count in range(1, len(whole)):
        tab = opened(record)
        seen = [tab.step("play", action=None, tapped=None)]
        seen += [tab.step("advance") for _ in range(count - 1)]
        tab.see()
        if interruption == "reload":
            tab.open()
        elif interruption == "new Python":
            marker = [frame["marker"] for frame in seen if frame["marker"]][-1]
            tab.frame = tab.ask("open_game", save=tab.save, size=SIZE, marker=marker)["frame"]
            tab.coming = []
        else:
            tab.step("resize", size=SIZE[::-1])
        assert told([*seen, *tab.watch()]) == told(whole)


def test_a_second_tab_cannot_set_back_how_far_the_first_has_shown():
    first = opened(seated(load("hugo", hugo.opening()), "easy", "human"))
    first.step("play", action=None, tapped=None)
    second = Tab(first.store).open(first.save["id"])
    first.watch()
    assert outcome(second.step("advance"))
    second.see()
    assert told(first.open().watch()) == []
    assert first.store.documents("marker") == []


def test_a_move_that_is_taken_back_and_made_again_is_shown_again():
    tab = opened(seated(dachs.after(), *PEOPLE))
    tab.play("go 6")
    tab.step("undo")
    tab.step("play", action="go 6", tapped=None)
    assert told(tab.open().watch())


@pytest.mark.parametrize("fault", ["is_late", "is_full"])
def test_a_marker_that_storage_did_not_take_counts_once_it_works_again(fault):
    tab = opened(seated(dachs.after(*BEFORE_A_MISS), *PEOPLE))
    setattr(tab.store, fault, True)
    tab.play("flip 9")
    setattr(tab.store, fault, False)
    again = Tab(tab.store).open(tab.save["id"])
    assert (again.record["moves"][-1], told(again.watch())) == ("flip 9", [])


# Rehearsal


def plain_text(run):
    return re.sub(r'"(updated|ended)": [\d.]+|marker:\w+', "", json.dumps(run))


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_game_of_rehearsed_moves_is_the_game_of_played_ones(game):
    record = seated(burrow.new_match(game, 2, seed=3, **SHORT[game]), *PEOPLE)
    plain, rehearsing = opened(record), opened(record)
    moves = moves_on_offer(plain)
    while moves:
        expected = plain.ask("play", **moves[0])
        answer, *_ = (rehearsing.ask("rehearse", **move) for move in moves[:2])
        rehearsing.ask("confirm", **moves[0])
        assert plain_text(answer) == plain_text(expected)
        for tab in (plain, rehearsing):
            tab.ask("stand_at", index=len(answer["frames"]) - 1, is_seen=True)
        targets = answer["frames"][-1]["targets"]
        moves = [{"action": it["action"], "tapped": it["id"]} for it in targets if it["action"]]
    assert answer["frames"][-1]["next"] == "over"


def test_a_move_that_is_not_confirmed_leaves_no_trace():
    tab = opened(seated(dachs.after(*BEFORE_A_MISS), *PEOPLE))
    before = tab.step("resize", size=SIZE), tab.ask("reading")
    assert "dachs/worm" in json.dumps(tab.ask("rehearse", action="flip 9", tapped="tile-9"))
    assert tab.ask("resize", size=SIZE)["writes"] is None
    assert (tab.step("resize", size=SIZE), tab.ask("reading")) == before


def test_a_replay_takes_no_move():
    tab, move = replay_of(dachs.after(*["pass"] * 49)), {"action": "pass", "tapped": "pass"}
    for method, given in (("rehearse", move), ("play", move), ("undo", {}), ("hint", {})):
        assert refused(tab.ask, method, **given).code == "illegal"


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_what_was_tapped_shows_nothing_new_until_the_move_has_been_saved(game):
    match = headless_table.seated(burrow.new_match(game, 2, 1, **SHORT[game]), ["human"] * 2)
    before, checked = None, 0
    for frame, _ in headless_table.play_through(match):
        offered = {target["id"] for target in before["targets"]} if before else ()
        old = {item["id"]: item["parts"] for item in walk(before["items"] if before else [])}
        lead_in, script = frame["leadIn"], frame["timeline"]
        for item in frame["items"] if lead_in else ():
            if item["id"] in offered and any(it not in old[item["id"]] for it in item["parts"]):
                spans = [it for it in script["spans"] if it.item == item["id"] and not it.start]
                assert any(span.end > lead_in for span in spans), item["id"]
                checked += 1
        told = [cue["at"] for cue in script["cues"] if cue.keys() & {"line", "voice", "outcome"}]
        assert not (offered and lead_in) or min(told) > lead_in
        before = frame
    assert checked


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_taking_ones_place_begins_while_the_move_is_saved(game):
    match = burrow.new_match(game, 2, 1)
    tab = opened(seated(match, *PEOPLE))
    assert tab.step("play", action=match.legal_actions()[0], tapped=None)["leadIn"] > 0
