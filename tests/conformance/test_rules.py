"""What the rules of every registered game must do, over random games, boxes and house rules."""

import json
from functools import partial
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import burrow
from burrow.core.conformance import Particulars
from burrow.core.game import LEVELS
from burrow.core.setup import find_game, game_names
from burrow.exchange import link
from burrow.exchange.transfer import wrap
from burrow.play.history import History
from burrow.play.session import Session
from support.boxes import extreme_boxes, random_box
from support.particulars import particulars
from support.records import play_on, snapshot

pytestmark = pytest.mark.parametrize("game", game_names())

RANDOM_ACTIONS = 400
MOST_MOVES = 100_000


def examples(count):
    # Shrinking a seed finds no smaller game.
    phases = [Phase.generate]
    return settings(
        max_examples=count, derandomize=True, deadline=None, database=None, phases=phases
    )


@st.composite
def setups(draw, name):
    game = find_game(name)
    alone = [1] * any(option.one_side for option in game.options)
    players = draw(st.sampled_from([*game.players, *alone]))
    together = players == 1 or (bool(alone) and draw(st.booleans()))
    options = {option.name: draw(values(option, players, together)) for option in game.options}
    boxes = [None, *extreme_boxes(name).values()]
    box = draw(st.sampled_from(boxes) | st.integers(0, 999).map(partial(random_box, name)))
    return name, players, draw(st.integers(0, 2**53 - 1)), options, box


def values(option, players, together):
    named = st.sampled_from(option.values)
    if option.takes_seats:
        return named | st.sampled_from(("0", str(players - 1), "0123"[:players]))
    if not option.numbers:
        return named
    number = st.integers(*option.numbers).map(str)
    if option.one_side:
        return number if together else named
    each = st.lists(number, min_size=players, max_size=players).map(",".join)
    if not option.number_for_all:
        return named | each
    return named | number | each if option.number_per_seat and not together else named | number


def decisions(setup):
    """A match before each action of a random game, with that action. The caller plays it."""
    match, random = burrow.new_match(*setup), Random(setup[2])
    for _ in range(RANDOM_ACTIONS):
        if not match.result:
            yield match, random.choice(match.legal_actions())


def finished(*setup):
    """Random play cannot win some boxes in any time, so the expert takes over."""
    match = play_on(burrow.new_match(*setup), setup[2], RANDOM_ACTIONS)
    expert = burrow.new_bot(match.game, "expert")
    while not match.result:
        assert len(match.moves) < MOST_MOVES, "the expert never brings the game to an end"
        match.play(expert.choose(match.view(match.to_move)))
    return match


def test_it_has_four_levels_and_is_known_to_this_suite(game):
    assert find_game(game).name == game
    assert set(LEVELS) <= set(find_game(game).bots)
    assert isinstance(particulars(game), Particulars)


@examples(25)
@given(st.data())
def test_games_end(game, data):
    match = finished(*data.draw(setups(game)))
    assert (match.to_move, len(match.legal_actions()), match.can_undo) == (None, 0, False)
    assert match.result.winner in (None, *range(match.players))
    winners = match.result.winners
    assert winners in ((), (match.result.winner,), tuple(range(match.players)))
    assert bool(winners) == (match.result.winner is not None)
    assert match.result.scores == match.scores
    assert len(match.scores) == match.players


def test_every_extreme_box_is_played_to_the_end_and_saved(game):
    for seed, box in enumerate(extreme_boxes(game).values()):
        match = finished(game, find_game(game).players[-1], seed, None, box)
        history = History(match)
        particulars(game).check(history.state, history.steps, match.box | box)
        assert snapshot(burrow.loads(match.dumps())) == snapshot(match)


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
        particulars(game).check(history.state_at(stop), history.steps[:stop], history.match.box)


@examples(12)
@given(st.data(), st.integers(0, 400))
def test_a_record_round_trips_and_the_game_goes_on_alike(game, data, actions):
    match = play_on(burrow.new_match(*data.draw(setups(game))), actions, actions)
    loaded = burrow.loads(match.dumps())
    assert snapshot(loaded) == snapshot(match)
    assert snapshot(play_on(loaded, actions=300)) == snapshot(play_on(match, actions=300))
    assert snapshot(burrow.loads(match.dumps())) == snapshot(match)


@examples(12)
@given(st.data(), st.integers(0, 400), st.booleans(), st.booleans())
def test_a_link_round_trips(game, data, actions, carry, reseeded):
    match = play_on(burrow.new_match(*data.draw(setups(game))), actions, actions)
    if reseeded:  # so that the recorded chance is not what the seed would give
        match = burrow.loads(json.dumps(json.loads(match.dumps()) | {"seed": 77}))
    transfer = link.find(link.pack(wrap(Session(match, [0]), carry=carry)))
    assert (snapshot(transfer.match), transfer.away, transfer.carry) == (
        snapshot(match),
        (0,),
        carry,
    )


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
        if no_chance and not match.result and particulars(game).harmless(action, match):
            earlier = [*earlier, (action, before)]
        else:
            earlier = []
        now = snapshot(match)
        for _, before in reversed(earlier):
            assert match.can_undo, f"{action!r} is called harmless, but an event `reveals`"
            match.undo()
            assert snapshot(match) == before
        assert not match.can_undo, f"{action!r} can be taken back, but is not called harmless"
        with pytest.raises(burrow.IllegalMove):
            match.undo()
        for again, _ in earlier:
            match.play(again)
        assert snapshot(match) == now
