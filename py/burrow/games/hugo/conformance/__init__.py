"""What tests/conformance must know about this game."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from burrow.core.box import BoxData
from burrow.core.conformance import Particulars
from burrow.core.match import Match
from burrow.core.rules import AnyStep
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.conformance import boxes
from burrow.games.hugo.events import Entered, Event, Opened, Skipped, Started
from burrow.games.hugo.state import State


def _check(state: State, steps: Sequence[AnyStep], box: BoxData) -> None:
    cards = Counter([*state.deck, *state.discards, *(c for hand in state.hands for c in hand)])
    if any(step.move.startswith("deck") for step in steps):
        assert cards == Counter(box["cards"])
        assert {len(hand) for hand in state.hands} == {3}
    doors = Counter([*state.opened, *(door for pile in state.piles for door in pile)])
    assert doors == box["doors"]
    running = [player.track for player in state.players if player.status == "running"]
    assert len(running) == len(set(running) & set(TRACKS))
    assert state.die is None or not state.settings.ahead
    assert len(state.ahead) == 3 * (state.settings.ahead and state.phase in ("go", "lay"))
    head_starts = state.settings.head_starts or (0,) * len(state.players)
    for player, head_start in zip(state.players, head_starts, strict=True):
        assert 0 <= player.lives <= 3
        assert 0 <= player.track_sacks <= player.sacks - head_start
        assert player.runs <= 4
        assert player.step <= box["steps"].get(player.track, 0)


def _other_cards(state: State, open_hand: int | None, random: Random) -> State:
    closed = [seat for seat in range(len(state.hands)) if seat != open_hand]
    deck, *hands = _redealt([state.deck, *(state.hands[seat] for seat in closed)], random)
    changed = dict(zip(closed, hands, strict=True))
    return state._replace(
        deck=deck,
        hands=tuple(changed.get(seat, hand) for seat, hand in enumerate(state.hands)),
        piles=tuple(_redealt(state.piles, random)),
    )


def _redealt(heaps: Sequence[Sequence[str]], random: Random) -> list[tuple[str, ...]]:
    cards = [card for heap in heaps for card in heap]
    random.shuffle(cards)
    return [tuple(cards.pop() for _ in heap) for heap in heaps]


def _hidden(state: State, event: Event | None, viewers: Sequence[int], random: Random) -> State:
    """A lone person sees their hand; one of several, from their first tap to the turn's end."""
    if len(viewers) == 1:
        return _other_cards(state, viewers[0], random)
    if event:
        begun = not isinstance(event, Started | Entered | Skipped | Opened)
    else:
        begun = state.phase in (("go", "lay") if state.settings.ahead else ("spin", "lay"))
    return _other_cards(state, state.seat if begun and state.seat in viewers else None, random)


def _harmless(action: str, match: Match) -> bool:
    return action.startswith(("start", "go"))


PARTICULARS = Particulars(_check, _harmless, _other_cards, _hidden, boxes.EXTREME, boxes.random_box)
