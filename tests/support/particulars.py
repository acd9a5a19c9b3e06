"""What the conformance suite must be told about each game, since no protocol says it."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from burrow.games.hugo.events import Entered, Opened, Skipped, Started
from support.hugo import TRACKS


def _unchanged(state, *_):
    return state


class Particulars(NamedTuple):
    check: Callable  # (state, the steps to it, box): asserts that nothing is lost or made up
    harmless: Callable  # (action, match after it): whether it shows nobody anything new
    unseen: Callable = _unchanged  # (state, seat, random): changes all that the seat never saw
    hidden: Callable = _unchanged  # (state, event, viewers, random): changes all that is face down


def _mixed(things, places, random):
    things, values = list(things), [things[place] for place in places]
    random.shuffle(values)
    for place, value in zip(places, values, strict=True):
        things[place] = value
    return tuple(things)


def _check_dachs(state, steps, box):
    dealt = [tuple(map(int, token.split(":"))) for token in steps[0].move.split()[1:]]
    tiles = steps[1].move.split()[1:]
    assert (sorted(steps[0].move.split()[1:]), Counter(tiles)) == (
        sorted(box["tokens"]),
        box["tiles"],
    )
    assert all(now in (token, None) for now, token in zip(state.tokens, dealt, strict=True))
    flipped = {int(step.move[5:]) for step in steps if step.move.startswith("flip")}
    left = [None if at in flipped and tile == "rubbish" else tile for at, tile in enumerate(tiles)]
    assert list(state.tiles) == left
    won = sum(token[1] for now, token in zip(state.tokens, dealt, strict=True) if not now)
    passes = sum(step.move == "pass" for step in steps)
    assert won - left.count(None) <= sum(state.scores) <= won + passes
    assert min(state.scores) >= 0


def _dachs_harmless(action, match):
    if action.startswith("place"):
        return match.options["preview"] == "off" or len(match.moves) < 2 + match.players
    return action.split()[0] in ("go", "pass")


def _other_points(state, random):
    tokens = state.tokens
    for number in range(1, 6):
        alike = [at for at, token in enumerate(tokens) if token and token.number == number]
        tokens = _mixed(tokens, alike, random)
    return state._replace(tokens=tokens)


def _dachs_unseen(state, seat, random):
    places = [at for at, sighting in enumerate(state.sightings) if not sighting]
    return _other_points(state, random)._replace(tiles=_mixed(state.tiles, places, random))


def _dachs_hidden(state, event, viewers, random):
    """A tile that has been turned back is as secret as any other, and so is its having been up."""
    places = [at for at, tile in enumerate(state.tiles) if tile and at not in state.face_up]
    return _other_points(state, random)._replace(
        tiles=_mixed(state.tiles, places, random),
        sightings=_mixed(state.sightings, places, random),
    )


def _check_hugo(state, steps, box):
    cards = Counter([*state.deck, *state.discards, *(c for hand in state.hands for c in hand)])
    if any(step.move.startswith("deck") for step in steps):
        assert cards == box["cards"]
        assert {len(hand) for hand in state.hands} == {3}
    doors = Counter([*state.opened, *(door for pile in state.piles for door in pile)])
    assert doors == box["doors"]
    running = [player.track for player in state.players if player.status == "running"]
    assert len(running) == len(set(running) & set(TRACKS))
    for player in state.players:
        assert 0 <= player.lives <= 3
        assert 0 <= player.track_sacks <= player.sacks
        assert player.runs <= 4
        assert player.step <= box["steps"].get(player.track, 0)


def _other_cards(state, open_hand, random):
    closed = [seat for seat in range(len(state.hands)) if seat != open_hand]
    deck, *hands = _redealt([state.deck, *(state.hands[seat] for seat in closed)], random)
    changed = dict(zip(closed, hands, strict=True))
    return state._replace(
        deck=deck,
        hands=tuple(changed.get(seat, hand) for seat, hand in enumerate(state.hands)),
        piles=tuple(_redealt(state.piles, random)),
    )


def _redealt(heaps, random):
    cards = [card for heap in heaps for card in heap]
    random.shuffle(cards)
    return [tuple(cards.pop() for _ in heap) for heap in heaps]


def _hugo_hidden(state, event, viewers, random):
    """A lone person sees their hand; one of several, from their roll to the end of that turn."""
    if len(viewers) == 1:
        return _other_cards(state, viewers[0], random)
    if event:
        rolled = not isinstance(event, Started | Entered | Skipped | Opened)
    else:
        rolled = state.phase in ("spin", "lay")
    return _other_cards(state, state.seat if rolled and state.seat in viewers else None, random)


def _check_pig(state, steps, box):
    held = [step.before.pot for step in steps if step.move == "hold"]
    assert sum(state.scores) == sum(held)


PARTICULARS = {
    "dachs": Particulars(_check_dachs, _dachs_harmless, _dachs_unseen, _dachs_hidden),
    "hugo": Particulars(
        _check_hugo, lambda action, match: action.startswith("start"), _other_cards, _hugo_hidden
    ),
    "pig": Particulars(_check_pig, lambda action, match: action == "hold"),
}
