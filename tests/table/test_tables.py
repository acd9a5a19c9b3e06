"""The tables behind the bridge, asked as the page asks them."""

import json
from collections import Counter
from itertools import islice

import pytest

import burrow
from burrow.table.frames import duration
from sitebuild.site import headless_table
from support import dachs, hugo
from support.page import SIZE, Tab, offered, opened, outcome, refused, seated, told
from support.records import finished, load

PEOPLE = ("human", "human")
HUNT = ("go 6", *dachs.miss(9))


def hand_labels(tab):
    """How many cards of a hand can be read on the table."""
    return sum(phrases[0][0] == "hugo-label-card" for phrases in tab.ask("reading"))


# Playing


def test_nobody_can_move_for_somebody_else():
    tab = opened(seated(dachs.after(), "human", "easy"))
    assert refused(tab.play, None).code == "illegal"
    assert tab.play("pass")["next"] == "computer"
    assert refused(tab.play, "pass").code == "illegal"


def test_an_illegal_action_leaves_the_table_as_it_was():
    tab = opened(seated(dachs.after(), *PEOPLE))
    before = tab.step("resize", size=SIZE)
    refused(tab.play, "go 24")
    assert tab.step("resize", size=SIZE) == before


def test_a_wrong_tile_is_shown_for_a_look_and_then_never_again():
    tab = opened(seated(dachs.after("go 6", "roll", "die 1"), *PEOPLE))
    shown = tab.step("play", action="flip 9", tapped=None)
    assert ("dachs/worm" in json.dumps(shown["items"]), outcome(shown)["looks"]) == (True, 1)
    rest = tab.watch()[-1]
    assert "worm" not in json.dumps([rest["items"], rest["line"], tab.ask("reading")])


def test_the_poster_shows_neither_a_tile_that_is_looked_at_nor_a_hand():
    tab = opened(seated(dachs.after("go 6", "roll", "die 1"), *PEOPLE))
    assert "dachs/worm" in json.dumps(tab.step("play", action="flip 9", tapped=None)["items"])
    assert "dachs/worm" not in json.dumps(tab.ask("poster"))

    tab = opened(seated(burrow.new_match("hugo", 2, seed=1), "human", "easy"))
    tab.play("start forest")
    tab.play(None)
    assert "hugo-label-card" in json.dumps(tab.frame["items"])
    assert "hugo-label-card" not in json.dumps(tab.ask("poster"))


def test_a_reload_shows_an_outcome_again_until_it_has_been_seen():
    tab = opened(seated(dachs.after("go 6", "roll", "die 1"), *PEOPLE))
    tab.step("play", action="flip 9", tapped=None)
    assert [name for name, _ in told(tab.open().watch())] == ["dachs-missed"]
    tab = opened(seated(dachs.after("go 6", "roll", "die 1"), *PEOPLE))
    tab.step("play", action="flip 9", tapped=None)
    tab.see()
    assert told(tab.open().watch()) == []


def test_the_computer_plays_alike_after_a_reload():
    steady, reloaded = (opened(seated(load("dachs"), "easy", "medium")) for _ in range(2))
    for _ in range(20):
        steady.play(None)
        reloaded.open().play(None)
    assert steady.record == reloaded.record


def test_a_lone_person_always_sees_their_hand():
    tab = opened(seated(load("hugo", hugo.opening()), "easy", "human"))
    tab.step("play", action=None, tapped=None)
    while tab.frame["next"] == "scene":
        assert hand_labels(tab) == 3
        tab.step("advance")
    assert hand_labels(tab) == 3


def test_a_shared_screen_shows_a_hand_from_its_owners_roll_to_the_end_of_the_turn():
    tab = opened(seated(load("hugo", hugo.opening()), *PEOPLE))
    seen = [hand_labels(tab)]
    for _ in range(4):
        tab.play(min(offered(tab.frame)))
        seen.append(hand_labels(tab))
    assert seen == [0, 3, 3, 0, 3]


def test_a_routine_move_waits_for_a_tap_only_when_a_shared_screen_must_change_hands():
    shared = opened(seated(load("hugo", hugo.opening()), *PEOPLE))
    assert (shared.frame["routine"], shared.play("roll")["routine"]) == (None, "spin")
    assert opened(seated(load("hugo", hugo.opening()), "human", "easy")).frame["routine"] == "roll"


def test_the_turns_that_a_person_sits_out_take_seconds():
    match = headless_table.seated(burrow.new_match("hugo", 4, 3), ["human", "easy", "easy", "easy"])
    glimpses = [
        duration(frame)
        for frame, table in headless_table.play_through(match, people="easy")
        if table.event and table.event.seat and table.history.game.sits_out(table.event.state, 0)
    ]
    assert len(glimpses) > 5
    assert sorted(glimpses)[len(glimpses) // 2] <= 1100


def test_a_poke_or_a_fidget_plays_no_move():
    match = headless_table.seated(burrow.new_match("dachs", 2, 1), ["human", "easy"])
    for frame, table in islice(headless_table.play_through(match), 30):
        if frame["next"] == "person":
            moves = match.moves
            shots = [table.poke((100, 100)), table.fidget(1), table.fidget(2)]
            assert all(shot["timeline"]["length"] for shot in shots)
            assert match.moves == moves


def test_two_who_share_a_name_are_told_apart_by_colour():
    match = dachs.after()
    match.meta["seats"] = [{"name": "Kim"}, {"name": "kim"}]
    first, second = opened(match.dumps()).laid["names"]
    assert [name[-1][1] for name in (first, second)] == [{"colour": "red"}, {"colour": "blue"}]


# The menu


@pytest.mark.parametrize(
    ("levels", "label", "open_to_a_child"),
    [(("human", "easy"), {}, []), (PEOPLE, {}, []), (PEOPLE, {"away": [1]}, ["send"])],
)
def test_only_the_turn_of_a_far_game_is_sent_without_the_gate(levels, label, open_to_a_child):
    menu = opened(seated(dachs.after(), *levels), **label).laid["menu"]
    assert {"send", "export-game"} <= {name for name, _, _ in menu}
    assert [name for name, _, gated in menu if not gated] == open_to_a_child


# A screen that lies flat


@pytest.mark.parametrize(
    ("game", "levels", "edges"),
    [
        ("dachs", PEOPLE, [0, 180]),
        ("hugo", ("human", "easy", "human"), [0, None, 180]),
        ("hugo", PEOPLE * 2, [0, 90, 180, 270]),
        ("dachs", ("human", "easy"), [None, None]),
        ("pig", PEOPLE, [None, None]),
    ],
)
def test_people_get_an_edge_each_if_they_are_several_and_the_game_has_edges(game, levels, edges):
    tab = opened(seated(burrow.new_match(game, len(levels), 1), *levels))
    assert Counter(sitter["edge"] for sitter in tab.laid["sitters"]) == Counter(edges)
    upright, flat = (tab.step("resize", size=(1180, 760), flat=it)["items"] for it in (False, True))
    assert (flat != upright) == any(edges)


# Taking back


def test_undo_goes_back_to_before_the_persons_own_last_action():
    tab = opened(seated(dachs.after("pass", "go 12"), "human", "easy"))
    frame = tab.step("undo")
    assert tab.record["moves"] == dachs.after().moves
    assert (frame["next"], "pass" in offered(frame)) == ("person", True)


def test_undo_among_people_takes_one_action_at_a_time():
    tab = opened(seated(dachs.after("pass", "go 12"), *PEOPLE))
    tab.step("undo")
    assert tab.record["moves"] == dachs.after("pass").moves


@pytest.mark.parametrize(
    ("played", "levels", "label"),
    [
        pytest.param(["pass", "go 12", "roll"], ("human", "easy"), {}, id="the computer rolled"),
        pytest.param([*HUNT, "go 12"], ("human", "easy"), {}, id="only the computer's move"),
        pytest.param(["pass", "pass"], PEOPLE, {"away": [1], "sent": 0}, id="a far player moved"),
        pytest.param(["pass"], PEOPLE, {"away": [1]}, id="it has been sent"),
    ],
)
def test_when_there_is_nothing_to_take_back(played, levels, label):
    tab = opened(seated(dachs.after(*played), *levels), **label)
    assert tab.frame["canUndo"] is False
    assert refused(tab.step, "undo").code == "illegal"


def test_a_move_that_is_not_sent_yet_can_be_taken_back():
    tab = opened(seated(dachs.after("pass"), *PEOPLE), away=[1], sent=4)
    tab.step("undo")
    assert tab.record["moves"] == dachs.after().moves


# Far away


def test_a_far_seat_is_waited_for():
    tab = opened(seated(dachs.after("pass"), *PEOPLE), away=[1])
    assert (tab.frame["next"], offered(tab.frame), tab.frame["canHint"]) == ("far", set(), False)
    for action in ("pass", None):
        refused(tab.play, action)


# Watching again


def replay(match, position=0):
    tab = opened(match.dumps())
    tab.frame = tab.ask("open_replay", save=tab.save, size=SIZE, position=position, secrets=False)
    tab.frame = tab.frame["frame"]
    return tab


def test_an_unfinished_game_has_no_replay():
    assert refused(replay, dachs.after(*HUNT)).code == "no-replay"


@pytest.mark.parametrize("game", ["dachs", "hugo", "pig"])
def test_a_replay_plays_through_its_stops_to_the_result_and_offers_nothing(game):
    match = finished(game)
    tab = replay(match)
    frames, outline = tab.watch(), tab.ask("outline")
    resting = [frame for frame in frames if not outcome(frame)]
    assert [frame["position"] for frame in resting] == outline["stops"]
    assert outline["scores"] == list(match.scores)
    assert (frames[-1]["next"], frames[-1]["line"]["seat"]) == ("over", match.result.winner)
    assert not any(map(offered, frames))
    for frame in resting[:0:-25]:
        sought = tab.step("seek", position=frame["position"], secrets=False)
        assert (sought["items"], sought["line"]) == (frame["items"], frame["line"])


def test_a_replay_shows_the_secrets_only_on_request():
    tab = replay(dachs.after(*["pass"] * 49))
    for secrets in (False, True, False):
        frame = tab.step("seek", position=4, secrets=secrets)
        assert ("dachs/snail" in json.dumps(frame)) == secrets


# Hints


def marked(frame):
    return {target["action"] for target in frame["targets"] if target["marked"]}


def test_hints_narrow_down_and_the_record_notes_them_once():
    match = dachs.after(*HUNT, "pass", "go 6", "roll", "die 4")
    tab = opened(seated(match, "human", "easy"))
    first, second, third = (marked(tab.step("hint")) for _ in range(3))
    assert {"flip 9"} < first <= set(match.legal_actions())
    assert second == third == {"flip 9"}
    assert (tab.record["meta"]["hints"], tab.record["moves"]) == ([len(match.moves)], match.moves)


def test_a_hint_outlasts_a_turn_of_the_screen():
    tab = opened(seated(dachs.after(), *PEOPLE))
    hinted = tab.step("hint")
    turned = tab.step("resize", size=SIZE[::-1])
    assert (turned["line"], marked(turned)) == (hinted["line"], marked(hinted))


def test_a_hint_for_a_move_that_was_taken_back_is_forgotten():
    tab = opened(seated(dachs.after(), *PEOPLE))
    tab.step("hint")
    tab.play("go 6")
    tab.step("hint")
    tab.step("undo")
    assert tab.record["meta"]["hints"] == [4]


@pytest.mark.parametrize(
    "record",
    [
        lambda: seated(dachs.after(), *PEOPLE, hintsOff=True),
        lambda: seated(dachs.after(), "easy", "human"),
        lambda: seated(finished("hugo"), *PEOPLE),
        lambda: seated(load("pig"), *PEOPLE),
    ],
    ids=["switched off", "the computer's turn", "over", "a game without any"],
)
def test_when_there_is_no_hint(record):
    tab = opened(record())
    assert tab.frame["canHint"] is False
    assert refused(tab.step, "hint").code == "illegal"


def test_hugos_lesson_shows_each_track_ending_on_its_way_to_the_witch():
    tab = Tab()
    tab.frame = tab.ask("open_lesson", game="hugo", size=SIZE, position=0)["frame"]
    frames = tab.watch()
    while not (action := min(offered(frames[-1]))).startswith("door"):
        tab.step("play", action=action, tapped=None)
        frames += tab.watch()
    ends = ("hugo-finished", "hugo-knocked-out")
    assert [facts["who"] for name, facts in told(frames) if name in ends] == [0] * 4
