"""What the rules of every registered game must do, over whole random games."""

import json
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import burrow
from burrow.core import link
from burrow.core.game import LEVELS
from burrow.core.history import History
from burrow.core.setup import find_game, game_names
from support.particulars import PARTICULARS
from support.records import finished, play_on, snapshot

pytestmark = pytest.mark.parametrize("game", game_names())


def examples(count):
    # Shrinking a seed finds no smaller game.
    phases = [Phase.generate]
    return settings(
        max_examples=count, derandomize=True, deadline=None, database=None, phases=phases
    )


@st.composite
def setups(draw, name):
    game = find_game(name)
    players = draw(st.sampled_from(game.players))
    seats = ("0", "1", "0123"[:players])
    options = {
        option.name: draw(st.sampled_from(option.values + (seats if option.takes_seats else ())))
        for option in game.options
    }
    return name, players, draw(st.integers(0, 2**53 - 1)), options


def decisions(setup):
    """A match before each action of a random game, with that action. The caller plays it."""
    match, random = burrow.new_match(*setup), Random(setup[2])
    while not match.result:
        yield match, random.choice(match.legal_actions())


def test_it_has_four_levels_and_is_known_to_this_suite(game):
    assert find_game(game).name == game
    assert set(LEVELS) <= set(find_game(game).bots)
    assert game in PARTICULARS


@examples(25)
@given(st.data())
def test_games_end(game, data):
    match = finished(*data.draw(setups(game)))
    assert (match.to_move, len(match.legal_actions()), match.can_undo) == (None, 0, False)
    assert match.result.winner in (None, *range(match.players))
    assert match.result.scores == match.scores
    assert len(match.scores) == match.players


@examples(6)
@given(st.data())
def test_only_the_seat_in_turn_has_actions_and_they_are_distinct(game, data):
    for match, action in decisions(data.draw(setups(game))):
        legal = list(match.legal_actions())
        assert len(set(legal)) == len(legal)
        for seat in range(match.players):
            view = match.view(seat)
            assert (view.seat, list(view.actions)) == (seat, legal if seat == match.to_move else [])
            hash(view)  # only what is immutable all the way down has one
        match.play(action)


@examples(8)
@given(st.data())
def test_components_are_conserved(game, data):
    history = History(finished(*data.draw(setups(game))))
    stops = history.stops()
    for stop in [*stops[:: len(stops) // 40 + 1], stops[-1]]:
        PARTICULARS[game].check(history.state_at(stop), history.steps[:stop])


@examples(12)
@given(st.data(), st.integers(0, 400))
def test_a_record_round_trips_and_the_game_goes_on_alike(game, data, actions):
    match = play_on(burrow.new_match(*data.draw(setups(game))), actions, actions)
    loaded = burrow.loads(match.dumps())
    assert snapshot(loaded) == snapshot(match)
    assert snapshot(play_on(loaded)) == snapshot(play_on(match))
    assert snapshot(burrow.loads(match.dumps())) == snapshot(match)


@examples(12)
@given(st.data(), st.integers(0, 400), st.booleans(), st.booleans())
def test_a_link_round_trips(game, data, actions, carry, reseeded):
    match = play_on(burrow.new_match(*data.draw(setups(game))), actions, actions)
    if reseeded:  # so that the recorded chance is not what the seed would give
        match = burrow.loads(json.dumps(json.loads(match.dumps()) | {"seed": 77}))
    parcel = link.unpack(link.pack(link.Parcel(match, [1], carry)))
    assert (snapshot(parcel.match), parcel.away, parcel.carry) == (snapshot(match), [1], carry)


@examples(8)
@given(st.data(), st.integers(0, 400))
def test_a_view_does_not_depend_on_the_seed(game, data, actions):
    match = play_on(burrow.new_match(*data.draw(setups(game))), actions, actions)
    other = burrow.loads(json.dumps(json.loads(match.dumps()) | {"seed": match.seed ^ 1}))
    assert snapshot(other)["views"] == snapshot(match)["views"]


@examples(12)
@given(st.data(), st.integers(0, 400), st.text(max_size=8))
def test_an_illegal_move_changes_nothing(game, data, actions, nonsense):
    setup = data.draw(setups(game))
    match, twin = (play_on(burrow.new_match(*setup), actions, actions) for _ in range(2))
    for move in sorted({*finished(*setup).moves, nonsense} - set(match.legal_actions())):
        with pytest.raises(burrow.IllegalMove):
            match.play(move)
    assert snapshot(match) == snapshot(twin)
    assert play_on(match, actions=20).moves == play_on(twin, actions=20).moves


@examples(5)
@given(st.data())
def test_undo_restores_exactly_and_never_crosses_chance_or_a_reveal(game, data):
    earlier = []  # each action that can be taken back, with the match before it
    for match, action in decisions(data.draw(setups(game))):
        before = snapshot(match)
        match.play(action)
        no_chance = len(match.moves) == len(before["moves"]) + 1
        if no_chance and not match.result and PARTICULARS[game].harmless(action, match):
            earlier = [*earlier, (action, before)]
        else:
            earlier = []
        now = snapshot(match)
        for _, before in reversed(earlier):
            assert match.can_undo
            match.undo()
            assert snapshot(match) == before
        assert not match.can_undo
        with pytest.raises(burrow.IllegalMove):
            match.undo()
        for again, _ in earlier:
            match.play(again)
        assert snapshot(match) == now
