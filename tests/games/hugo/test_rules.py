"""One test for each rule, ruling and house rule of docs/hugo.md. See support/hugo.py."""

from collections import Counter

import pytest

import burrow
from support.hugo import DOORS, SPINNERS, SYMBOLS, TRACKS, Race, opening, turn
from support.records import load

# Seat 0 holds up, left and grab; seat 1 holds three of right; down is drawn first.
TOP = ("up", "left", "grab", "right", "right", "right", "down")
FREE, GOLD, FAIL = "door 0", "door 1", "door 2"  # what the piles of DOORS begin with


def after(*moves, **options):
    return load("hugo", [*opening(top=TOP), *moves], options=options)


def actions(match):
    return set(match.legal_actions())


def at_the_witch(*doors, tracks=TRACKS[:2], sacks_for=None, **options):
    match = Race(*tracks, **options).to_the_witch(sacks_for)
    for door in doors:
        match.play(door)
    return match


# Components


@pytest.mark.parametrize("players", [1, 5])
def test_ruling_it_takes_two_to_four_players(players):
    with pytest.raises(burrow.SetupError):
        burrow.new_match("hugo", players)


def test_there_are_three_gold_six_free_and_three_fail_doors():
    (move,) = burrow.new_match("hugo", seed=4).moves
    assert Counter(move.split()) == {"doors": 1, "gold": 3, "free": 6, "fail": 3}


def test_there_are_ten_cards_of_each_symbol():
    move = load("hugo", opening()[:-1]).moves[-1]
    assert Counter(move.split()) == {"deck": 1} | dict.fromkeys(SYMBOLS, 10)


def test_the_cards_are_numbered_like_telephone_keys():
    from burrow.games.hugo.components import KEYS

    assert KEYS == {"up": 2, "left": 4, "grab": 5, "right": 6, "down": 8}


@pytest.mark.parametrize("track", TRACKS)
def test_each_spinner_has_its_eight_sectors(track):
    assert len(SPINNERS[track]) == 8
    for sector, (kind, symbol) in enumerate(SPINNERS[track]):
        for card in SYMBOLS:
            moves = [*opening((track, TRACKS[TRACKS.index(track) - 1]), [card] * 3)]
            player = load("hugo", moves + turn(1, sector, card)).view(0).players[0]
            won, hit = kind == "gold" and card == symbol, kind == "obstacle" and card != symbol
            assert (player.sacks, player.lives) == (won, 3 - hit), (sector, card)


@pytest.mark.parametrize(
    ("moves", "faces"),
    [
        (["roll"], [f"die {face}" for face in (1, 2, 3)]),
        (["roll", "die 1", "spin"], [f"sector {sector}" for sector in range(8)]),
    ],
    ids=["die", "spinner"],
)
def test_the_faces_are_equally_likely(moves, faces):
    games = 100 * len(faces)
    drawn = Counter(load("hugo", opening() + moves, seed=seed).moves[-1] for seed in range(games))
    assert sorted(drawn) == faces
    assert all(70 <= count <= 130 for count in drawn.values())


# Set-up


def test_the_doors_lie_in_three_piles_of_four_top_first():
    doors = "doors fail fail fail gold free gold gold free free free free free"
    match = Race("forest", "mine", doors=doors, witch="again").to_the_witch()
    assert match.view(0).pile_sizes == (4, 4, 4)
    for action in ("door 0", "door 0", "door 0", "door 1", "door 0"):
        match.play(action)
    assert match.view(0).opened == ("fail", "fail", "fail", "free", "gold")


def test_ruling_players_choose_in_seat_order_a_track_nobody_has_taken():
    match, left = load("hugo", [DOORS], 4), set(TRACKS)
    for seat, track in enumerate(("mountain", "forest", "railway", "mine")):
        assert (match.to_move, actions(match)) == (seat, {f"start {name}" for name in left})
        match.play(f"start {track}")
        left.remove(track)
    assert (match.to_move, actions(match)) == (0, {"roll"})


def test_a_player_starts_on_the_arrow_with_three_hugo_cards():
    players = after().view(0).players
    assert [(p.track, p.step, p.lives, p.sacks) for p in players] == [
        ("forest", 0, 3, 0),
        ("mine", 0, 3, 0),
    ]


def test_each_seat_in_order_takes_the_top_three_cards():
    hands = [after().view(seat).hand for seat in (0, 1)]
    assert hands == [("grab", "left", "up"), ("right",) * 3]
    assert after().view(0).deck_size == 44


def test_ruling_a_hand_is_private():
    other = load("hugo", opening(top=(*TOP[:3], "down", "down", "down")))
    assert after().view(0) == other.view(0)
    assert after().view(1) != other.view(1)


def test_ruling_a_laid_card_is_public():
    assert after(*turn(1, 0, "left")).view(1).discards == ("left",)


def test_ruling_a_hand_is_kept_from_track_to_track():
    race = Race("forest", "mountain")
    race.rounds(4, (0, 3), (1, 1))
    before = Counter(race.match.view(0).hand)
    race.rounds(1, (0, 3), (1, 1))
    before[race.match.view(0).discards[-2]] -= 1
    assert race.player(0).track == "mine"
    assert (Counter(race.match.view(0).hand) & before).total() == 2


def test_ruling_a_hand_is_kept_after_the_witch():
    match = at_the_witch()
    before = match.view(0)
    match.play(FREE)
    assert len(before.hand) == 3
    assert (match.view(0).hand, match.view(0).discards) == (before.hand, before.discards)


# A turn on a track


def test_a_turn_is_roll_spin_lay():
    match, verbs = after(), []
    while match.to_move == 0:
        assert len({action.split()[0] for action in actions(match)}) == 1
        match.play(match.legal_actions()[0])
        verbs = [move.split()[0] for move in match.moves[4:]]
    assert verbs == ["roll", "die", "spin", "sector", "lay"]


@pytest.mark.parametrize("die", [1, 2, 3])
def test_the_piece_moves_as_many_steps_as_the_die_shows(die):
    assert after("roll", f"die {die}").view(1).players[0].step == die


@pytest.mark.parametrize(("sector", "card"), [(0, "left"), (1, "up")], ids=["gold", "obstacle"])
def test_the_spinners_symbol_must_be_laid_if_it_is_held(sector, card):
    assert actions(after(*turn(1, sector, card)[:-1])) == {f"lay {card}"}


def test_otherwise_any_card_of_the_hand_must_be_laid():
    assert actions(after(*turn(1, 3, "")[:-1])) == {"lay up", "lay left", "lay grab"}


def test_equal_cards_are_one_action():
    match = after(*turn(1, 0, "left"), *turn(1, 0, "")[:-1])
    assert list(match.legal_actions()) == ["lay right"]


@pytest.mark.parametrize(
    ("sector", "card", "sacks", "lives"),
    [
        pytest.param(0, "left", 1, 3, id="the right symbol wins one sack"),
        pytest.param(3, "left", 0, 3, id="another wins nothing"),
        pytest.param(1, "up", 0, 3, id="the right symbol clears an obstacle"),
        pytest.param(5, "up", 0, 2, id="another turns over a Hugo card"),
    ],
)
def test_laying_a_card(sector, card, sacks, lives):
    match = after(*turn(2, sector, card))
    player = match.view(0).players[0]
    assert (match.scores, player.lives, player.step) == ((sacks, 0), lives, 2)


def test_the_player_draws_the_top_card_and_holds_three_again():
    view = after(*turn(1, 0, "left")).view(0)
    assert (view.hand, view.deck_size) == (("down", "grab", "up"), 43)


def test_ruling_the_discards_are_shuffled_only_when_a_card_must_be_drawn_with_the_one_just_laid():
    race = Race("forest", "mountain")
    race.rounds(22, (0, 1), (1, 1))
    before = race.match.view(0)
    assert (before.deck_size, len(before.discards)) == (0, 44)
    race.turn(0)
    laid, (name, *cards) = race.match.moves[-2].split()[1], race.match.moves[-1].split()
    assert (name, sorted(cards)) == ("deck", sorted([*before.discards, laid]))
    view = race.match.view(0)
    assert (view.deck_size, view.discards, view.to_move) == (44, (), 1)
    assert sorted([*view.hand, laid]) == sorted([*before.hand, cards[0]])


# The end of a run


def test_the_third_hugo_card_is_a_knockout():
    race = Race("forest", "mountain")
    race.rounds(2, (0, 1, "hit"), (1,))
    assert (race.player(0).lives, race.player(0).runs) == (1, 0)
    race.turn(0, 1, "hit")
    assert (race.player(0).status, race.player(0).runs) == ("queuing", 1)
    assert len(race.match.view(0).hand) == 3


def test_a_knockout_takes_this_tracks_sacks_and_leaves_the_earlier_ones():
    race = Race("forest", "mountain")
    race.rounds(5, (0, 3, "sack"), (1, 1))
    race.rounds(2, (0, 1, "sack"), (1, 1))
    race.rounds(2, (0, 1, "hit"), (1, 1))
    assert race.match.scores == (7, 0)
    race.turn(0, 1, "hit")
    assert race.match.scores == (5, 0)


@pytest.mark.parametrize(
    ("die", "runs"),
    [
        pytest.param(1, 0, id="step 14 is not the end"),
        pytest.param(2, 1, id="step 15 is"),
        pytest.param(3, 1, id="ruling: no exact roll is needed"),
    ],
)
def test_a_track_is_15_steps(die, runs):
    race = Race("forest", "mountain")
    race.rounds(4, (0, 3), (1, 1))
    race.rounds(1, (0, 1), (1, 1))
    race.turn(0, die, "sack")
    assert (race.player(0).runs, race.match.scores) == (runs, (1, 0))


def test_ruling_the_last_move_can_still_be_a_knockout():
    race = Race("forest", "mountain")
    race.rounds(2, (0, 3, "sack"), (1, 1))
    race.rounds(3, (0, 3, "hit"), (1, 1))
    assert (race.match.scores, race.player(0).runs, race.match.to_move) == ((0, 0), 1, 1)


# The next track


def test_ruling_the_tracks_form_a_ring_and_four_players_never_lock():
    race = Race(*TRACKS)
    for lap in range(4):
        assert race.player(0).track == TRACKS[lap]
        assert race.player(3).track == TRACKS[lap - 1]
        race.rounds(5, *((seat, 3) for seat in range(4)))
    assert [race.player(seat).status for seat in range(4)] == ["witch"] * 4


def test_ruling_a_player_whose_run_is_over_steps_off_at_once():
    race = Race("mine", "forest", "mountain")
    race.rounds(5, (0, 3), (1, 3), (2, 1))
    assert (race.player(0).status, race.player(0).track) == ("queuing", "mountain")
    assert (race.match.to_move, race.player(1).status) == (1, "running")
    assert race.player(1).track == "mine"


def test_ruling_entering_is_no_move_and_restores_the_hugo_cards():
    race = Race("forest", "mountain")
    race.rounds(2, (0, 3, "hit"), (1, 1))
    race.rounds(3, (0, 3), (1, 1))
    player = race.player(0)
    assert (player.status, player.track, player.step, player.lives) == ("running", "mine", 0, 3)
    assert (race.match.to_move, actions(race.match)) == (0, {"roll"})
    assert len(race.match.moves) == 4 + 10 * 5


def test_two_players_are_never_on_one_track_so_the_turn_is_skipped_with_no_move():
    race = Race("forest", "mine")
    race.rounds(5, (0, 3), (1, 1))
    race.rounds(10, (1, 1))
    assert (race.match.to_move, race.player(0).track) == (0, "mine")
    assert len(race.match.moves) == 4 + 20 * 5


def test_a_knocked_out_player_waits_for_all_the_others_to_end_their_tracks():
    race = Race("forest", "mountain", "railway")
    race.rounds(3, (0, 1, "hit"), (1, 2), (2, 3))
    race.rounds(4, (1, 2), (2, 3))
    assert race.player(0).status == "queuing"
    race.rounds(1, (1, 2), (2, 1))
    assert (race.match.to_move, race.player(0).track) == (0, "mine")


def test_ruling_a_knocked_out_player_does_not_wait_for_runs_begun_later():
    race = Race("forest", "mountain", "railway")
    race.rounds(3, (0, 1, "hit"), (1, 2), (2, 3))
    race.rounds(2, (1, 2), (2, 3))
    race.rounds(3, (1, 2), (2, 1))
    assert (race.player(2).status, race.player(2).runs, race.match.to_move) == ("running", 1, 0)


def test_ruling_a_knockout_also_ends_a_run_that_is_waited_for():
    race = Race("forest", "mountain")
    race.rounds(3, (0, 1, "hit"), (1, 1, "hit"))
    race.rounds(1, (0, 1), (1, 1))
    assert [race.player(seat).track for seat in (0, 1)] == ["mine", "railway"]


def test_ruling_of_two_ready_players_the_first_in_the_queue_enters():
    race = Race("railway", "mine", "forest")
    race.rounds(5, (0, 3), (1, 1), (2, 3))
    race.rounds(5, (0, 3), (1, 1))  # seat 2 queues for the mine, and then seat 0 does
    race.rounds(5, (1, 1))
    assert race.match.to_move == 2
    assert [race.player(seat).status for seat in (0, 2)] == ["queuing", "running"]


def test_ruling_a_later_player_in_the_queue_is_skipped_even_if_their_turn_comes_first():
    race = Race("forest", "mine", "railway")
    race.rounds(5, (0, 3), (1, 1), (2, 3))
    race.rounds(5, (1, 1), (2, 3))  # seat 0 queues for the mine, and then seat 2 does
    race.rounds(5, (1, 1))
    assert race.match.to_move == 0
    assert [race.player(seat).status for seat in (0, 2)] == ["running", "queuing"]


def test_ruling_a_ready_player_passes_one_in_the_queue_who_is_not():
    race = Race("forest", "railway", "mountain")
    race.rounds(3, (0, 1, "hit"), (1, 3), (2, 1))
    race.rounds(2 + 5, (1, 3), (2, 1))
    assert (race.match.to_move, race.player(1).track) == (1, "mine")
    assert (race.player(0).status, race.player(0).track) == ("queuing", "mine")


# The witch


def test_after_four_runs_a_player_opens_one_of_three_piles():
    match = at_the_witch()
    assert (match.to_move, actions(match)) == (0, {FREE, GOLD, FAIL})


def test_ruling_the_witch_is_the_next_turn_even_after_a_knockout():
    race = Race("forest", "mountain")
    race.rounds(15, (0, 3), (1, 3))
    race.rounds(3, (0, 1, "hit"), (1, 1))
    assert (race.player(1).status, race.match.to_move) == ("running", 0)
    assert actions(race.match) == {FREE, GOLD, FAIL}


def test_ruling_the_door_is_shown_to_everybody_and_leaves_the_game():
    view = at_the_witch(GOLD).view(1)
    assert (view.opened, view.pile_sizes) == (("gold",), (4, 3, 4))


@pytest.mark.parametrize(("door", "sacks"), [(GOLD, 5), (FREE, 0), (FAIL, 0)])
def test_only_a_gold_door_gives_five_sacks(door, sacks):
    assert at_the_witch(door).scores == (sacks, 0)


@pytest.mark.parametrize("door", [FREE, FAIL])
def test_ruling_a_player_has_one_try_and_no_turns_after_it(door):
    race = Race("forest", "mountain")
    race.rounds(15, (0, 3), (1, 3))
    race.rounds(5, (0, 3), (1, 1))
    race.match.play(door)
    race.rounds(10, (1, 1))
    assert (race.match.to_move, race.match.result) == (1, None)


def test_the_game_ends_when_everybody_has_tried():
    match = at_the_witch(FREE, FAIL, tracks=TRACKS[:3])
    assert match.result is None
    match.play(FAIL)
    assert (match.result.winner, match.to_move) == (0, None)


def test_the_richest_of_those_who_freed_the_family_wins():
    assert at_the_witch(FREE, FREE, sacks_for=1).result == (1, (0, 1))


def test_the_doors_gold_counts_towards_the_win():
    assert at_the_witch(FREE, GOLD, sacks_for=0).result == (1, (1, 5))


def test_sacks_do_not_win_without_the_family():
    assert at_the_witch(FAIL, FREE, sacks_for=0).result == (1, (1, 0))


def test_on_a_tie_the_first_to_free_the_family_wins():
    race = Race("forest", "mountain")
    race.rounds(19, (0, 3), (1, 3))
    race.rounds(1, (0, 1), (1, 3))
    race.turn(0, 3)
    race.match.play(FREE)
    race.match.play(FREE)
    assert race.match.result == (1, (0, 0))


def test_ruling_if_nobody_frees_the_family_there_is_no_winner():
    assert at_the_witch(FAIL, FAIL, sacks_for=0).result == (None, (1, 0))


# House rules


def test_the_defaults_are_the_rulebooks():
    assert burrow.new_match("hugo").options == {
        "lay": "match",
        "wait": "others",
        "witch": "once",
        "ahead": "off",
        "sacks": "none",
    }


def test_house_rule_lay_any_lets_the_right_card_be_kept():
    match = after(*turn(1, 0, "")[:-1], lay="any")
    assert actions(match) == {"lay up", "lay left", "lay grab"}
    match.play("lay up")
    assert (match.scores, "left" in match.view(0).hand) == ((0, 0), True)


def test_house_rule_wait_none_makes_a_knocked_out_player_ready_at_once():
    race = Race("forest", "mountain", wait="none")
    race.rounds(3, (0, 1, "hit"), (1, 1))
    assert (race.match.to_move, race.player(0).track, race.player(0).lives) == (0, "mine", 3)


def test_house_rule_wait_none_still_keeps_two_players_off_one_track():
    race = Race("forest", "mine", wait="none")
    race.rounds(3, (0, 1, "hit"), (1, 1))
    assert race.match.to_move == 1


def test_house_rule_witch_again_goes_on_until_everybody_has_freed_the_family():
    match = at_the_witch(FAIL, FREE, FAIL, witch="again")
    assert (match.to_move, match.result) == (0, None)
    match.play(GOLD)
    assert match.result == (0, (5, 0))


def test_house_rule_witch_again_offers_only_piles_with_a_card():
    assert actions(at_the_witch(*[FAIL] * 4, witch="again")) == {FREE, GOLD}
