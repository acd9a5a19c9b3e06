"""A move is worked out while the finger is still down, and played only when it lifts."""

import json
import re

import pytest

import burrow
from burrow.core.timeline import walk
from sitebuild.site import headless_table
from support import dachs
from support.page import SHORT, SIZE, Tab, opened, refused, seated


def untimed(played):
    return re.sub(r'"(updated|ended)": [\d.]+', "", json.dumps(played))


def moves_on_offer(tab):
    targets = tab.watch()[-1]["targets"]
    return [{"action": it["action"], "tapped": it["id"]} for it in targets if it["action"]]


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_game_of_rehearsed_moves_is_the_game_of_played_ones(game):
    record = seated(burrow.new_match(game, 2, seed=3, **SHORT[game]), "human", "human")
    plain, rehearsing = opened(record), opened(record)
    while moves := moves_on_offer(plain):
        assert rehearsing.watch()[-1] == plain.frame
        expected = plain.ask("play", **moves[0])
        answer, *_ = (rehearsing.ask("rehearse", **move) for move in moves[:2])
        rehearsing.ask("confirm", **moves[0])
        assert untimed(answer) == untimed(expected)
        for tab in (plain, rehearsing):
            kept = {item["id"]: item for item in (*tab.frame["items"], *answer["frame"]["items"])}
            tab.frame = answer["frame"] | {"items": [kept[name] for name in answer["order"]]}
    assert rehearsing.watch()[-1]["next"] == "over"


def test_a_move_that_is_not_confirmed_leaves_no_trace():
    tab = opened(seated(dachs.after("go 6", "roll", "die 1"), "human", "human"))
    before = tab.step("resize", size=SIZE), tab.ask("reading")
    assert "dachs/worm" in json.dumps(tab.ask("rehearse", action="flip 9", tapped="tile-9"))
    assert tab.ask("saw_outcome") is None
    assert (tab.step("resize", size=SIZE), tab.ask("reading")) == before


def test_a_lesson_can_be_rehearsed_and_a_replay_cannot():
    tab = Tab()
    tab.frame = tab.ask("open_lesson", game="dachs", size=SIZE, position=0)["frame"]
    move = moves_on_offer(tab)[0]
    assert tab.ask("rehearse", **move) == tab.ask("play", **move)
    save = opened(dachs.after(*["pass"] * 49).dumps()).save
    tab.ask("open_replay", save=save, size=SIZE, position=4, secrets=False)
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
