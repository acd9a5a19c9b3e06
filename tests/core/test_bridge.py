"""The bridge and the tables behind it, asked as the page asks them."""

import base64
import json

import pytest

import burrow
from support import dachs, hugo
from support.page import SIZE, Refused, ask, offered, open_game, play, seated, watch
from support.records import finished, load, play_on

PEOPLE = ("human", "human")
RUN_ENDS = ("hugo-finished", "hugo-knocked-out")
HUNT = ("go 6", *dachs.miss(9))


def refused(method, **arguments):
    with pytest.raises(Refused) as caught:
        ask(method, **arguments)
    return caught.value


def moves(reply):
    return json.loads(reply["summary"]["record"])["moves"]


def told(frames):
    return [frame["caption"]["message"] for frame in frames if frame.get("event")]


def hands(frame):
    return {item["id"].split("-")[1] for item in frame["items"] if item["id"].startswith("card-")}


# Records


def test_a_new_game_is_the_one_that_python_would_start():
    seats = [{"name": "Ada", "colour": "green", "level": "human"}, {"level": "easy"}]
    meta = {"id": "a1", "seats": seats}
    summary = ask("create", game="dachs", seed=4, options={"pass": "repair"}, meta=meta)
    match = burrow.loads(summary["record"])
    assert match.moves == burrow.new_match("dachs", 2, 4).moves
    assert (match.options["pass"], summary["id"], summary["seats"][0]) == ("repair", "a1", seats[0])


@pytest.mark.parametrize(
    ("change", "code", "value"),
    [
        ({"game": "chess"}, "unknown-game", "'chess'"),
        ({"seed": -1}, "seed", "-1"),
        ({"options": {"x": "y"}}, "unknown-option", "'x'"),
        ({"options": {"lay": "y"}}, "option-value", "'y'"),
        ({"meta": {"seats": [{"level": "human"}]}}, "players", "1"),
        ({"meta": {"seats": [{"level": "human"}, {"level": "boss"}]}}, "unknown-level", "'boss'"),
    ],
)
def test_a_bad_set_up_has_a_code_and_names_the_bad_part(change, code, value):
    sound = {"game": "hugo", "seed": 1, "options": {}, "meta": {"seats": [{"level": "easy"}] * 2}}
    error = refused("create", **sound | change)
    assert (error.code, error.details["value"]) == (code, value)


@pytest.mark.parametrize(("given", "kept"), [("a1", "a1"), (None, "new"), ("../x", "new")])
def test_a_file_keeps_a_usable_id(given, kept):
    data = seated(dachs.after(), *PEOPLE, id=given).encode("utf-16")
    assert ask("read_file", base64=base64.b64encode(data).decode(), fallback_id="new")["id"] == kept


def test_a_link_carries_the_game_and_the_far_seats():
    record = seated(dachs.after(*HUNT), *PEOPLE, id="a1")
    packed = ask("write_link", record=record, away=[1], carry=False)
    reply = ask("read_link", packed=packed, fallback_id="new")
    assert (reply["summary"]["record"], reply["away"], reply["carry"]) == (record, [1], False)
    assert refused("read_link", packed=packed[:-9], fallback_id="new").code == "link-cut"


@pytest.mark.parametrize(
    ("incoming", "verdict"),
    [
        (lambda: dachs.after("pass"), "same"),
        (lambda: dachs.after("pass", "pass"), "later"),
        (lambda: dachs.after(), "older"),
        (lambda: dachs.after("go 6"), "conflicting"),
        (lambda: dachs.after(*HUNT), "conflicting"),
        (lambda: dachs.after("pass", "pass", target="short"), "conflicting"),
        (lambda: load("dachs", dachs.after("pass", "pass").moves, seed=2), "conflicting"),
        (lambda: load("hugo"), "conflicting"),
    ],
)
def test_how_an_incoming_game_stands_to_the_saved_one(incoming, verdict):
    assert ask("compare", saved=dachs.after("pass").dumps(), incoming=incoming().dumps()) == verdict


def test_a_save_that_cannot_be_read_is_not_overwritten():
    assert ask("compare", saved="{", incoming=dachs.after().dumps()) == "conflicting"


@pytest.mark.parametrize("game", ["dachs", "hugo", "pig"])
def test_only_people_in_a_finished_game_get_a_look_back(game):
    person, computer = ask("review", record=seated(finished(game), "human", "easy"))
    assert (len(person["remarks"]) in (2, 3), computer) == (True, None)
    assert ask("review", record=play_on(load(game), actions=3).dumps()) == [None, None]


# Playing


def test_nobody_can_move_for_somebody_else():
    open_game(seated(dachs.after(), "human", "easy"))
    assert refused("play", action=None).code == "illegal"
    assert play("pass")["next"] == "computer"
    assert refused("play", action="pass").code == "illegal"


def test_an_illegal_action_leaves_the_table_as_it_was():
    frame = open_game(seated(dachs.after(), *PEOPLE))
    refused("play", action="go 24")
    assert ask("resize", size=SIZE) == frame


def test_a_wrong_tile_is_shown_and_then_never_again():
    open_game(seated(dachs.after("go 6", "roll", "die 1"), *PEOPLE))
    shown, *_, rest = watch(ask("play", action="flip 9")["frame"])
    assert ("dachs/worm" in json.dumps(shown["items"]), shown["caption"]["hold"]) == (True, "look")
    assert "worm" not in json.dumps(rest)


def test_the_computer_plays_alike_after_a_reload():
    open_game(seated(load("dachs"), "easy", "medium"))
    records = [ask("play", action=None)["summary"]["record"] for _ in range(30)]
    for before, after in zip(records[::3], records[1::3], strict=True):
        open_game(before)
        assert ask("play", action=None)["summary"]["record"] == after


def test_a_lone_person_always_sees_their_hand():
    frames = [open_game(seated(load("hugo", hugo.opening()), "easy", "human"))]
    for _ in range(3):
        frames += watch(ask("play", action=None)["frame"])
    assert [hands(frame) for frame in frames] == [{"1"}] * len(frames)


def test_a_shared_screen_shows_a_hand_from_its_owners_roll_to_the_end_of_the_turn():
    frames = [open_game(seated(load("hugo", hugo.opening()), *PEOPLE))]
    for _ in range(4):
        frames.append(play(min(offered(frames[-1]))))
    assert [hands(frame) for frame in frames] == [set(), {"0"}, {"0"}, set(), {"1"}]


# Taking back


def test_undo_goes_back_to_before_the_persons_own_last_action():
    open_game(seated(dachs.after("pass", "go 12"), "human", "easy"))
    reply = ask("undo")
    assert moves(reply) == dachs.after().moves
    assert (reply["frame"]["next"], "pass" in offered(reply["frame"])) == ("person", True)


def test_undo_among_people_takes_one_action_at_a_time():
    open_game(seated(dachs.after("pass", "go 12"), *PEOPLE))
    assert moves(ask("undo")) == dachs.after("pass").moves


@pytest.mark.parametrize(
    ("played", "levels", "table"),
    [
        pytest.param(["pass", "go 12", "roll"], ("human", "easy"), {}, id="the computer rolled"),
        pytest.param([*HUNT, "go 12"], ("human", "easy"), {}, id="only the computer's move"),
        pytest.param(["pass", "pass"], PEOPLE, {"away": [1]}, id="a far player moved"),
        pytest.param(["pass"], PEOPLE, {"away": [1], "sent": 5}, id="it has been sent"),
    ],
)
def test_when_there_is_nothing_to_take_back(played, levels, table):
    assert open_game(seated(dachs.after(*played), *levels), **table)["canUndo"] is False
    assert refused("undo").code == "illegal"


def test_a_move_that_is_not_sent_yet_can_be_taken_back():
    assert open_game(seated(dachs.after("pass"), *PEOPLE), away=[1], sent=4)["canUndo"]
    assert moves(ask("undo")) == dachs.after().moves


# Far away


def test_a_far_seat_is_waited_for():
    frame = open_game(seated(dachs.after("pass"), *PEOPLE), away=[1])
    assert (frame["next"], offered(frame), frame["canHint"]) == ("far", set(), False)
    for action in ("pass", None):
        refused("play", action=action)


def test_a_far_seats_hand_is_never_shown():
    match = load("hugo", hugo.opening() + hugo.turn(1, 0, "left"))
    frames = watch(open_game(seated(match, *PEOPLE), away=[0], seen=0))
    assert len(frames) > 3
    assert [hands(frame) for frame in frames] == [{"1"}] * len(frames)


def test_the_receiver_watches_the_turns_since_their_own_last_action():
    match = dachs.after(*HUNT, "go 17", *dachs.miss(12), "pass", players=3)
    frames = watch(open_game(seated(match, *PEOPLE, "human"), away=[1, 2], seen=0))
    assert [(name, facts["who"]) for name, facts in told(frames)] == [
        ("dachs-stayed", 1),
        ("dachs-rolled", 1),
        ("dachs-missed", 1),
        ("dachs-passed", 2),
    ]
    assert "worm" not in json.dumps(frames)
    assert frames[-1]["next"] == "person"


@pytest.mark.parametrize("seen", [None, 8], ids=["carried over", "watched already"])
def test_those_turns_are_watched_only_once(seen):
    frames = watch(open_game(seated(dachs.after(*HUNT), *PEOPLE), away=[0], seen=seen))
    assert [frame["next"] for frame in frames] == ["person"]


# Watching again


def test_an_unfinished_game_has_no_replay():
    assert refused("open_replay", record=dachs.after(*HUNT).dumps(), size=SIZE).code == "illegal"


@pytest.mark.parametrize("game", ["dachs", "hugo", "pig"])
def test_a_replay_plays_through_its_stops_to_the_result_and_offers_nothing(game):
    match = finished(game)
    reply = ask("open_replay", record=match.dumps(), size=SIZE)
    frames = watch(reply["frame"])
    resting = [frame for frame in frames if not frame.get("event")]
    assert [frame["position"] for frame in resting] == reply["stops"]
    assert reply["turns"][-1] == [len(match.moves), list(match.scores)]
    assert (frames[-1]["next"], frames[-1]["seat"]) == ("over", match.result.winner)
    assert not any(map(offered, frames))
    for frame in resting[:0:-25]:
        assert ask("seek", position=frame["position"], secrets=False) == frame


def test_a_replay_shows_the_secrets_only_on_request():
    ask("open_replay", record=dachs.after(*["pass"] * 49).dumps(), size=SIZE)
    for secrets in (False, True, False):
        assert ("dachs/snail" in json.dumps(ask("seek", position=4, secrets=secrets))) == secrets


# Hints


def test_hints_narrow_down_and_the_record_notes_them_once():
    match = dachs.after(*HUNT, "pass", "go 6", "roll", "die 4")
    assert open_game(seated(match, "human", "easy"))["canHint"]
    first, second, third = (ask("hint") for _ in range(3))
    assert {"flip 9"} < set(first["actions"]) <= set(match.legal_actions())
    assert second["actions"] == third["actions"] == ["flip 9"]
    assert json.loads(third["summary"]["record"])["meta"]["hints"] == [len(match.moves)]
    assert moves(third) == match.moves


def test_a_hint_for_a_move_that_was_taken_back_is_forgotten():
    open_game(seated(dachs.after(), *PEOPLE))
    ask("hint")
    play("go 6")
    ask("hint")
    assert json.loads(ask("undo")["summary"]["record"])["meta"]["hints"] == [4]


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
    assert open_game(record())["canHint"] is False
    assert refused("hint").code == "illegal"


def test_hugos_lesson_shows_each_track_ending_on_its_way_to_the_witch():
    meta = {"seats": [{"level": "human"}, {"level": "easy"}]}
    frames = watch(ask("open_lesson", game="hugo", size=SIZE, meta=meta, position=0)["frame"])
    while (actions := offered(frames[-1])) != {"door 1"}:
        frames = watch(ask("play", action=actions.pop())["frame"])
    ends = [facts["who"] for name, facts in told(frames) if name in RUN_ENDS]
    assert ends == [0] * 4
    cave = next(item for item in frames[-1]["items"] if item["id"] == "cave")
    assert "hugo/cage" in [part.get("picture") for part in cave["parts"]]
