"""One test for each rule, ruling and house rule of docs/dachs.md. See support/dachs.py."""

import pytest

import burrow
from support.dachs import DEAL, TILES, TOKENS, after, find, miss
from support.records import load

WIN_CLEARING_6 = ("go 6", *find(0))
RUBBISH = ("go 6", *miss(18))


def actions(match):
    return set(match.legal_actions())


def seen(match, seat=0):
    return {at: sight.tile for at, sight in enumerate(match.view(seat).sightings) if sight}


# Set-up


@pytest.mark.parametrize("players", [1, 5])
def test_it_takes_two_to_four_players(players):
    with pytest.raises(burrow.SetupError):
        burrow.new_match("dachs", players)


def test_the_tokens_lie_number_up():
    numbers = [int(token[0]) for token in TOKENS.split()[1:]]
    assert list(load("dachs", DEAL).view(0).numbers) == numbers


def test_ruling_the_tokens_are_shuffled():
    assert len({burrow.new_match("dachs", seed=seed).moves[0] for seed in range(10)}) == 10


def test_ruling_nobody_sees_a_tokens_points_until_it_is_won():
    swapped = TOKENS.replace("1:1 2:3 3:5 2:3 1:2 2:3 1:2", "1:2 2:3 3:5 2:3 1:2 2:3 1:1")
    moves = [DEAL[1], "place 6", "place 17", "go 6", "roll", "die 1"]
    one, other = (load("dachs", [tokens, *moves]) for tokens in (TOKENS, swapped))
    assert one.view(0) == other.view(0)
    for match in (one, other):
        match.play("flip 0")
    assert (one.view(1).won, other.view(1).won) == (((1, 2),), ((1, 1),))


def test_the_tiles_are_shuffled_and_face_down():
    matches = [burrow.new_match("dachs", seed=seed) for seed in range(10)]
    assert len({match.moves[1] for match in matches}) == 10
    assert seen(matches[0]) == {}


def test_a_pawn_starts_on_a_1_token():
    assert actions(load("dachs", DEAL)) == {f"place {at}" for at in (0, 4, 6, 17, 20, 24)}


def test_a_pawn_starts_where_no_other_stands():
    match = load("dachs", [*DEAL, "place 6", "place 0"], 3)
    assert actions(match) == {f"place {at}" for at in (4, 17, 20, 24)}


def test_seat_0_starts_and_turns_go_up_and_round():
    match, seats = load("dachs", DEAL, 3), []
    for action in ["place 6", "place 0", "place 4", *["pass"] * 4]:
        seats.append(match.to_move)
        match.play(action)
    assert seats == [0, 1, 2, 0, 1, 2, 0]


# A turn


def test_a_player_passes_or_goes_to_a_neighbour_or_stays():
    assert actions(after()) == {"pass", *(f"go {at}" for at in (1, 2, 6, 7, 10, 11, 12))}


def test_a_pass_gains_one_point():
    assert after("pass").scores == (1, 0)


def test_ruling_a_pass_leaves_the_pawn_and_is_the_whole_turn():
    match = after("pass")
    assert (match.view(0).pawns, match.to_move) == ((6, 17), 1)


@pytest.mark.parametrize("moves", [[], ["roll", "die 1"], find(0)])
def test_ruling_there_is_no_pass_in_mid_hunt(moves):
    match = after("go 1", *moves)
    assert match.to_move == 0
    assert "pass" not in actions(match)


def test_going_to_a_token_begins_the_hunt():
    match = after("go 7")
    assert (match.view(1).pawns, match.to_move, actions(match)) == ((7, 17), 0, {"roll"})


def test_pawns_may_share_a_clearing():
    assert after("go 12", *miss(0), "go 12").view(0).pawns == (12, 12)


def test_ruling_a_pawn_may_stay_on_any_token_on_any_turn():
    match = after("go 10", *[*miss(0), "pass", "go 10"] * 3)
    assert (match.view(0).pawns[0], actions(match)) == (10, {"roll"})


def test_ruling_a_pawn_may_not_stay_where_there_is_no_token():
    match = after(*WIN_CLEARING_6, "pass")
    assert actions(match) == {"pass", *(f"go {at}" for at in (1, 2, 7, 10, 11, 12))}


def test_ruling_a_move_to_an_empty_clearing_ends_the_turn():
    match = after(*WIN_CLEARING_6, "pass", "go 1", *miss(0), "pass", "go 6")
    assert (match.view(0).pawns[0], match.to_move, match.scores) == (6, 1, (2, 2))


# The hunt


def test_a_roll_is_an_action_and_the_die_follows_by_itself():
    match = after("go 6")
    assert match.moves[-1] == "go 6"
    match.play("roll")
    assert match.moves[-2] == "roll"
    assert match.moves[-1] in {f"die {face}" for face in range(1, 7)}


def test_only_a_face_down_tile_can_be_flipped():
    match = after("go 2", *find(4), "roll", "die 2")
    assert actions(match) == {f"flip {at}" for at in range(23) if at != 4}


def test_ruling_a_food_that_is_all_face_up_is_never_the_die_that_counts():
    moves = after("go 7", *find(9, 10, 11)).moves
    with pytest.raises(burrow.RecordError, match="die 4"):
        load("dachs", [*moves, "roll", "die 4"])
    rolled = {
        tuple(load("dachs", [*moves, "roll"], seed=seed).moves[len(moves) + 1 :])
        for seed in range(60)
    }
    assert rolled == {(f"die {face}",) for face in (1, 2, 3, 5, 6)}


def test_a_food_with_one_tile_left_face_down_can_be_rolled():
    assert after("go 10", *find(9, 10, 0), "roll", "die 4").view(0).food == "worm"


def test_everybody_sees_a_flipped_tile():
    match = after("go 6", *miss(13), players=3)
    assert [seen(match, seat) for seat in range(3)] == [{13: "snail"}] * 3


def test_the_right_food_stays_face_up_and_the_hunt_goes_on():
    match = after("go 2", *find(4, 15))
    assert (match.view(1).face_up, match.to_move, actions(match)) == ((4, 15), 0, {"roll"})


@pytest.mark.parametrize(
    ("clearing", "number", "points"), [(6, 1, 2), (1, 2, 3), (2, 3, 5), (7, 4, 7), (10, 5, 9)]
)
def test_the_nth_food_wins_the_token_and_ends_the_turn(clearing, number, points):
    assert after(f"go {clearing}", *find(*range(number - 1))).scores == (0, 0)
    match = after(f"go {clearing}", *find(*range(number)))
    assert (match.scores, match.to_move) == ((points, 0), 1)


def test_ruling_a_won_token_leaves_the_forest():
    numbers = list(after().view(0).numbers)
    numbers[6] = 0
    assert list(after(*WIN_CLEARING_6).view(0).numbers) == numbers


def test_another_food_ends_the_turn_with_nothing_won():
    match = after("go 1", *find(0), *miss(9))
    assert (match.scores, match.to_move, match.view(0).numbers[1]) == ((0, 0), 1, 2)


def test_a_lost_hunt_starts_again_from_nothing():
    match = after("go 1", *find(0), *miss(9), "pass", "go 1", *find(0))
    assert (match.scores, match.to_move) == ((0, 1), 0)


def test_rubbish_ends_the_turn_and_costs_a_point():
    match = after(*["pass"] * 4, *RUBBISH)
    assert (match.scores, match.to_move) == ((1, 2), 1)


def test_rubbish_leaves_the_game_and_its_place_stays_empty():
    match = after(*RUBBISH, "go 17", "roll", "die 1")
    assert actions(match) == {f"flip {at}" for at in range(23) if at != 18}
    assert match.view(0).gone == (18,)


def test_ruling_a_score_never_falls_below_zero():
    assert after(*RUBBISH).scores == (0, 0)


@pytest.mark.parametrize("ending", [find(1), miss(9), miss(18)], ids=["won", "missed", "rubbish"])
def test_every_tile_is_turned_face_down_in_its_place_when_a_turn_ends(ending):
    moves = ["go 1", *find(0), *ending]
    assert after(*moves).view(0).face_up == ()
    assert after(*moves, "go 17", *find(0)).scores[1] == 1


# The end


@pytest.mark.parametrize(("players", "target"), [(2, 25), (3, 20), (4, 15)])
def test_the_first_to_the_target_wins(players, target):
    match = after(*["pass"] * (players * (target - 1)), players=players)
    assert match.result is None
    match.play("pass")
    assert (match.result.winner, match.result.scores[0]) == (0, target)


def test_ruling_the_game_ends_at_once_when_the_target_is_passed():
    match = after(*["pass"] * 48, "go 10", *find(0, 1, 2, 3, 4))
    assert (match.result.winner, match.result.scores) == (0, (33, 24))
    assert (match.to_move, actions(match)) == (None, set())


def test_a_later_seat_can_win():
    assert after(*["pass"] * 48, *RUBBISH, "pass").result.winner == 1


# House rules


def test_the_defaults_are_the_rulebooks():
    defaults = {"pass": "point", "preview": "off", "target": "full", "cubs": "none"}
    assert burrow.new_match("dachs").options == defaults | {"together": "off"}


def test_house_rule_repair_a_pass_stays_legal_but_gains_nothing():
    match = after("pass", pass_="repair")
    assert (match.scores, match.to_move) == ((0, 0), 1)


def test_house_rule_repair_gives_each_lost_point_back_once():
    moves = [*WIN_CLEARING_6, "pass", "go 1", *miss(18), "pass", "go 1", *miss(19), "pass"]
    match, scores = after(*moves, pass_="repair"), []
    for _ in range(3):
        scores.append(match.scores)
        match.play("pass")
        match.play("pass")
    assert [*scores, match.scores] == [(0, 0), (1, 0), (2, 0), (2, 0)]


def test_house_rule_repair_owes_nothing_for_rubbish_met_with_no_points():
    assert after(*RUBBISH, "pass", "pass", pass_="repair").scores == (0, 0)


def test_house_rule_repair_still_owes_the_point_after_a_token_is_won():
    moves = [*WIN_CLEARING_6, "pass", "go 1", *miss(18), "pass", "go 1", *find(0, 1), "pass"]
    assert after(*moves, "pass", pass_="repair").scores == (2 - 1 + 3 + 1, 0)


def test_house_rule_preview_shows_tiles_0_to_5_after_the_last_pawn():
    match = load("dachs", [*DEAL, "place 6", "place 17"], 3, {"preview": "on"})
    assert seen(match) == {}
    match.play("place 0")
    assert [seen(match, seat) for seat in range(3)] == [dict(enumerate(TILES[:6]))] * 3
    assert (match.view(0).face_up, match.to_move) == ((), 0)


def test_house_rule_preview_leaves_rubbish_in_the_game_at_no_cost():
    tiles = " ".join(["tiles", *reversed(TILES)])
    moves = [TOKENS, tiles, "place 6", "place 17", "go 6", "roll"]
    match = load("dachs", moves, options={"preview": "on"})
    assert (seen(match)[0], match.scores, len(actions(match))) == ("rubbish", (0, 0), 23)
    assert match.view(0).repairable == (0, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_house_rule_short_ten_points_win_however_many_play(players):
    match = after(*["pass"] * (players * 9), players=players, target="short")
    assert match.result is None
    match.play("pass")
    assert match.result.winner == 0


def test_house_rule_cubs_a_cub_wins_any_token_with_one_food():
    assert after("go 10", *find(0), cubs="0").scores == (9, 0)


def test_house_rule_cubs_only_the_named_seats_are_cubs():
    moves = ["go 1", *find(0), "go 12", *find(0, 1), "go 5", *find(0)]
    assert after(*moves, players=3, cubs="02").scores == (3, 4, 3)


@pytest.mark.parametrize("cubs", ["", "10", "00", "2", "0,1", "0 1", "a", 0])
def test_house_rule_cubs_takes_only_rising_digits_of_seats_in_play(cubs):
    with pytest.raises(burrow.SetupError, match="cubs"):
        burrow.new_match("dachs", 2, options={"cubs": cubs})
