"""The Python API, as docs/python.md states it."""

import json

import pytest

import burrow
from support import dachs, hugo
from support.records import finished, load, play_on, record, snapshot

LEVELS = ("easy", "medium", "hard", "expert")
both_games = pytest.mark.parametrize("game", ["dachs", "hugo"])


def test_a_match_tells_how_it_was_set_up():
    match = burrow.new_match("dachs", players=3, seed=7, options={"pass": "repair"})
    assert (match.game, match.players, match.seed, match.meta) == ("dachs", 3, 7, {})
    assert match.options == {
        "pass": "repair",
        "preview": "off",
        "target": "full",
        "cubs": "none",
        "together": "off",
    }
    assert (match.to_move, match.scores, match.result) == (0, (0, 0, 0), None)
    assert [move.split()[0] for move in match.moves] == ["tokens", "tiles"]


def test_what_goes_in_or_comes_out_cannot_change_a_match():
    options = {"pass": "repair"}
    match = burrow.new_match("dachs", 2, 1, options)
    before = snapshot(match)
    options["pass"] = "point"
    match.options["target"] = "short"
    match.moves.append("pass")
    assert snapshot(match) == before


def test_matches_share_no_meta():
    burrow.new_match("dachs").meta["id"] = "mine"
    assert burrow.new_match("dachs").meta == {}


def test_a_seed_that_is_left_out_comes_from_entropy():
    seeds = {burrow.new_match("hugo").seed for _ in range(20)}
    assert len(seeds) == 20
    assert 2**40 < max(seeds) < 2**53


@both_games
def test_the_same_seed_and_actions_give_the_same_game_and_another_seed_another(game):
    one, twin, other = (play_on(burrow.new_match(game, 2, seed), 0, 60) for seed in (5, 5, 6))
    assert one.moves == twin.moves != other.moves


def test_a_chance_move_follows_from_the_seed_and_its_index_alone():
    def die(seed, *moves):
        return load("dachs", [*dachs.after(*moves).moves, "roll"], seed=seed).moves[-1]

    assert all(die(seed, "go 1") == die(seed, "go 7") for seed in range(20))
    assert any(die(seed, "go 1") != die(seed, "pass", "go 17") for seed in range(20))


@both_games
def test_a_finished_game_has_a_result_and_takes_no_move(game):
    match = finished(game)
    assert (match.to_move, len(match.legal_actions())) == (None, 0)
    assert isinstance(match.result.scores, tuple)
    with pytest.raises(burrow.IllegalMove, match="over"):
        match.play("roll")


@both_games
def test_a_view_is_immutable_and_of_bounded_size(game):
    match = finished(game, 4)
    with pytest.raises(AttributeError):
        match.view(0).seat = 1
    assert len(repr(match.view(0))) < 2500


def test_views_are_equal_when_the_seat_has_seen_the_same():
    one, other = (load("hugo", hugo.opening(top=top)) for top in (["up", "down"], ["down", "up"]))
    assert one.view(0) == other.view(0)
    assert dachs.after("go 6", *dachs.miss(4)).view(1) != dachs.after("go 6", *dachs.miss(5)).view(
        1
    )


# Errors


def test_every_error_is_a_burrow_error():
    for error in (burrow.SetupError, burrow.IllegalMove, burrow.RecordError):
        assert issubclass(error, burrow.BurrowError)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"game": "chess"}, ["chess", "dachs", "hugo"]),
        ({"game": "dachs.rules"}, ["dachs.rules"]),
        ({"game": ""}, ["dachs"]),
        ({"game": ["dachs"]}, ["hugo"]),
        ({"players": 5}, ["5", "2 to 4"]),
        ({"players": "2"}, ["'2'", "2 to 4"]),
        ({"players": 2.0}, ["2.0"]),
        ({"seed": -1}, ["seed", "-1", str(2**53 - 1)]),
        ({"seed": 2**53}, ["seed", str(2**53)]),
        ({"seed": 10**5000}, ["seed"]),
        ({"seed": [10**5000]}, ["seed"]),
        ({"seed": True}, ["seed"]),
        ({"seed": 1.0}, ["seed"]),
        ({"seed": "1"}, ["seed"]),
        ({"options": {"lay": "any"}}, ["lay", "pass", "cubs"]),
        ({"options": {"pass": "never"}}, ["pass", "never", "point", "repair"]),
        ({"options": {"preview": True}}, ["preview", "off", "on"]),
        ({"options": {"pass": "x\n" * 999}}, ["pass"]),
        ({"options": ["pass"]}, ["options"]),
    ],
)
def test_a_bad_set_up_names_the_cause_and_what_would_be_right(arguments, told):
    with pytest.raises(burrow.SetupError) as caught:
        burrow.new_match(**{"game": "dachs"} | arguments)
    text = str(caught.value)
    assert [word for word in told if word not in text] == []
    assert text.isprintable()
    assert len(text) < 200


@pytest.mark.parametrize("seat", [-1, 2, None, "0", True, 0.0])
def test_an_unknown_seat_has_no_view(seat):
    with pytest.raises(burrow.SetupError, match=r"seat.*0 to 1"):
        burrow.new_match("hugo").view(seat)


@pytest.mark.parametrize("move", ["go 24", "die 1", "PASS", "pass ", "", None, 3, ["pass"]])
def test_an_illegal_move_is_named_with_the_legal_ones_and_changes_nothing(move):
    match = dachs.after("pass", "pass")
    before = snapshot(match)
    with pytest.raises(burrow.IllegalMove, match=r"go 12.*pass") as caught:
        match.play(move)
    assert repr(move) in str(caught.value)
    assert (snapshot(match), caught.value.code) == (before, "illegal")


# Undo


def test_undo_can_be_repeated_across_seats_and_after_a_load():
    match = dachs.after("pass", "go 12")
    for _ in range(4):
        match.undo()
    assert snapshot(match) == snapshot(load("dachs", dachs.DEAL))


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(lambda: burrow.new_match("dachs"), id="the deal"),
        pytest.param(lambda: dachs.after("go 6", "roll"), id="a roll"),
        pytest.param(lambda: dachs.after("go 6", *dachs.miss(0)), id="a flip"),
        pytest.param(
            lambda: dachs.after("go 6", *dachs.miss(0), "go 17", *dachs.miss(0)),
            id="a flip of a known tile",
        ),
        pytest.param(lambda: dachs.after(preview="on"), id="the preview"),
        pytest.param(lambda: dachs.after(*["pass"] * 49), id="the last move"),
        pytest.param(lambda: load("hugo", hugo.opening()), id="the start before the deal"),
        pytest.param(lambda: load("hugo", hugo.opening() + hugo.turn(1, 0, "left")), id="a card"),
    ],
)
def test_what_cannot_be_taken_back(position):
    match = position()
    before = snapshot(match)
    assert match.can_undo is False
    with pytest.raises(burrow.IllegalMove):
        match.undo()
    assert snapshot(match) == before


def test_undo_gives_no_other_roll():
    match, direct = dachs.after("go 1"), dachs.after("go 7")
    match.undo()
    match.play("go 7")
    for each in (match, direct):
        each.play("roll")
    assert match.moves == direct.moves


# Limits


def test_a_match_refuses_an_action_past_100000_moves_so_that_its_record_can_be_read():
    match = dachs.after(*["pass"] * (100_000 - 6), "go 6", pass_="repair")
    before = match.dumps()
    with pytest.raises(burrow.IllegalMove, match="100,000"):
        match.play("roll")  # there is room for it, but not for its die
    assert match.dumps() == before
    match.undo()
    match.play("pass")
    match.play("pass")
    with pytest.raises(burrow.IllegalMove, match="100,000"):
        match.play("pass")
    assert len(burrow.loads(match.dumps()).moves) == 100_000


def test_a_match_refuses_an_action_past_8_mb_so_that_its_record_can_be_read():
    match = dachs.after("pass")
    match.meta["note"] = ""
    match.meta["note"] = "x" * (8 * 2**20 - len(match.dumps()))
    full = burrow.loads(match.dumps())
    with pytest.raises(burrow.IllegalMove, match="8 MB"):
        full.play("pass")
    full.undo()
    full.play("go 6")
    assert len(full.dumps()) == 8 * 2**20


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    "meta",
    [
        lambda: {"set": {1}},
        lambda: {"number": float("nan")},
        lambda: {1: "one", "1": "the same key in JSON"},
        lambda: {"deep": nested(101)},
        lambda: {"long": "x" * 8 * 2**20},
    ],
    ids=["a set", "NaN", "keys alike", "too deep", "too long"],
)
def test_meta_that_could_not_be_read_is_not_written(meta):
    match = burrow.new_match("hugo")
    match.meta.update(meta())
    with pytest.raises(burrow.RecordError):
        match.dumps()


# Bots


@both_games
@pytest.mark.parametrize("level", LEVELS)
def test_the_same_level_seed_and_view_give_the_same_legal_action(game, level):
    match, bot = burrow.new_match(game, 2, 3), burrow.new_bot(game, level, seed=1)
    for _ in range(12):
        action = bot.choose(match.view(match.to_move))
        reloaded = burrow.loads(match.dumps()).view(match.to_move)
        assert burrow.new_bot(game, level, seed=1).choose(reloaded) == action
        match.play(action)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("chess", "easy"), "chess.*dachs"),
        (("dachs", "human"), "human.*easy, medium, hard, expert"),
        (("hugo", "greedy"), "greedy.*easy"),
        (("hugo", "easy", -1), "seed"),
    ],
)
def test_a_bad_bot_is_a_set_up_error(arguments, told):
    with pytest.raises(burrow.SetupError, match=told):
        burrow.new_bot(*arguments)


def test_a_bot_has_nothing_to_choose_off_turn():
    with pytest.raises(burrow.IllegalMove, match="turn"):
        burrow.new_bot("hugo", "easy").choose(burrow.loads(record("hugo")).view(1))
