"""The rules of Hugo, as docs/hugo.md states them."""

from collections.abc import Mapping

from burrow.core.box import laid_out
from burrow.core.chance import Chance, Roll, Shuffle
from burrow.core.rules import with_item
from burrow.games.hugo.box_format import SECTORS_IN_ALL
from burrow.games.hugo.components import (
    DIE_FACES,
    DISTANCES,
    DOOR_GOLD,
    DOOR_PILES,
    HAND_SIZE,
    LIVES,
    NEXT_TRACK,
    SYMBOLS,
    TRACKS,
    Components,
    Sector,
)
from burrow.games.hugo.events import (
    Cleared,
    Drew,
    Entered,
    Event,
    Finished,
    GoldMissed,
    GoldWon,
    Hit,
    KnockedOut,
    Laid,
    LookedAhead,
    Opened,
    Reshuffled,
    Rolled,
    Skipped,
    Spun,
    Started,
    Went,
)
from burrow.games.hugo.state import Phase, Player, Settings, State

LAY = {symbol: f"lay {symbol}" for symbol in SYMBOLS}
GO = tuple(f"go {distance}" for distance in DISTANCES)
DIE = Roll(tuple(f"die {face}" for face in DIE_FACES))
SPINS = {size: Roll(tuple(f"sector {n}" for n in range(size))) for size in SECTORS_IN_ALL}


Outcome = tuple[State, list[Event]]


def start(players: int, options: Mapping[str, str], box: Components) -> State:
    sacks = options["sacks"]
    head_starts = () if sacks == "none" else tuple(map(int, sacks.split(",")))
    settings = Settings(
        lay_any=options["lay"] == "any",
        must_wait=options["wait"] == "others",
        witch_again=options["witch"] == "again",
        ahead=options["ahead"] == "on",
        head_starts=head_starts,
    )
    seated = tuple(Player(sacks=sacks) for sacks in head_starts or (0,) * players)
    return State(box, settings, seated, ((),) * players)


def chance(state: State) -> Chance | None:
    match state.phase:
        case "die":
            return DIE
        case "sector":
            return SPINS[len(_spinner(state))]
        case "reshuffle":
            return Shuffle("deck", state.discards)
        case "deal":
            return Shuffle("deck", laid_out(state.box.cards))
        case "doors":
            return Shuffle("doors", laid_out(state.box.doors))
    return None


def to_move(state: State) -> int | None:
    return None if state.phase == "over" else state.seat


def turn(state: State) -> int:
    return state.turn


def actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "roll" | "spin":
            return (state.phase,)
        case "lay":
            cards = cards_allowed(state.hands[state.seat], spun(state), state.settings)
            return tuple([LAY[card] for card in cards])
        case "go":
            return GO
        case "start":
            taken = [player.track for player in state.players]
            return tuple(f"start {track}" for track in TRACKS if track not in taken)
        case "door":
            return tuple(f"door {index}" for index, pile in enumerate(state.piles) if pile)
    return ()


def apply(state: State, move: str) -> Outcome:
    verb, _, rest = move.partition(" ")
    match verb:
        case "roll":
            return state._replace(phase="die"), []
        case "die":
            return _roll(state, int(rest))
        case "spin":
            return state._replace(phase="sector"), []
        case "sector" if state.settings.ahead:
            return _look_ahead(state, int(rest))
        case "sector":
            state = state._replace(phase="lay", sector=int(rest))
            return state, [Spun(state, state.seat, spun(state))]
        case "lay":
            return _lay(state, rest)
        case "go":
            return _go(state, int(rest))
        case "start":
            return _choose_track(state, rest)
        case "door":
            return _open_door(state, int(rest))
        case "deck" if state.phase == "deal":
            return _deal(state, tuple(rest.split()))
        case "deck":
            state = state._replace(deck=tuple(rest.split()), discards=())
            return _finish_turn(state, [Reshuffled(state, state.seat)])
        case "doors":
            return state._replace(phase="start", piles=_split(tuple(rest.split()), DOOR_PILES)), []
    raise ValueError(f"Hugo has no move {move!r}")


def scores(state: State) -> tuple[int, ...]:
    return tuple([player.sacks for player in state.players])


def winner(state: State) -> int | None:
    # Of equals, max() takes the first: the one who freed the family first.
    return max(state.freed, key=lambda seat: state.players[seat].sacks, default=None)


def spun(state: State) -> Sector:
    assert state.sector is not None
    return _spinner(state)[state.sector]


def cards_allowed(hand: tuple[str, ...], sector: Sector, settings: Settings) -> list[str]:
    if sector.symbol in hand and not settings.lay_any:
        return [sector.symbol]
    return [card for card in SYMBOLS if card in hand]


def sectors_ahead(state: State) -> tuple[Sector, ...]:
    spinner = _spinner(state)
    return tuple([spinner[sector] for sector in state.ahead])


def blockers(state: State, seat: int) -> tuple[int, ...]:
    """The seats that keep a queuing player off their next track; none if they may enter."""
    player = state.players[seat]
    if player.waits_for:
        return player.waits_for
    earlier = state.queue[: state.queue.index(seat)]
    return tuple(
        index
        for index, other in enumerate(state.players)
        if other.track == player.track
        and (other.status == "running" or (index in earlier and not other.waits_for))
    )


def _spinner(state: State) -> tuple[Sector, ...]:
    return state.box.spinners[state.players[state.seat].track]


def _split(cards: tuple[str, ...], heaps: int) -> tuple[tuple[str, ...], ...]:
    size = len(cards) // heaps
    return tuple(cards[first : first + size] for first in range(0, len(cards), size))


def _update(state: State, player: Player) -> tuple[Player, ...]:
    return with_item(state.players, state.seat, player)


def _choose_track(state: State, track: str) -> Outcome:
    seat = state.seat
    player = state.players[seat]._replace(status="running", track=track)
    state = state._replace(players=_update(state, player))
    events: list[Event] = [Started(state, seat, track)]
    if seat + 1 < len(state.players):
        return state._replace(seat=seat + 1), events
    return state._replace(phase="deal"), events


def _deal(state: State, deck: tuple[str, ...]) -> Outcome:
    dealt = HAND_SIZE * len(state.players)
    hands = _split(deck[:dealt], len(state.players))
    return state._replace(phase=_first_phase(state), seat=0, hands=hands, deck=deck[dealt:]), []


def _first_phase(state: State) -> Phase:
    return "spin" if state.settings.ahead else "roll"


def _moved(state: State, steps: int) -> tuple[Player, ...]:
    player = state.players[state.seat]
    step = min(state.box.steps[player.track], player.step + steps)
    return _update(state, player._replace(step=step))


def _roll(state: State, face: int) -> Outcome:
    origin = state.players[state.seat].step
    state = state._replace(phase="spin", die=face, players=_moved(state, face))
    return state, [Rolled(state, state.seat, face, origin)]


def _look_ahead(state: State, sector: int) -> Outcome:
    state = state._replace(ahead=(*state.ahead, sector))
    if len(state.ahead) < len(DISTANCES):
        return state, []
    state = state._replace(phase="go")
    return state, [LookedAhead(state, state.seat, sectors_ahead(state))]


def _go(state: State, distance: int) -> Outcome:
    origin, sector = state.players[state.seat].step, state.ahead[distance - 1]
    state = state._replace(phase="lay", sector=sector, players=_moved(state, distance))
    return state, [Went(state, state.seat, distance, origin, spun(state))]


def _lay(state: State, card: str) -> Outcome:
    seat, sector = state.seat, spun(state)
    player, hand = state.players[seat], list(state.hands[seat])
    hand.remove(card)
    fits = card == sector.symbol
    if sector.gold and fits:
        player = player._replace(sacks=player.sacks + 1, track_sacks=player.track_sacks + 1)
    elif not sector.gold and not fits:
        player = player._replace(lives=player.lives - 1)
    state = state._replace(
        players=_update(state, player),
        hands=with_item(state.hands, seat, tuple(hand)),
        discards=(*state.discards, card),
    )
    if sector.gold:
        laid: Laid = GoldWon(state, seat, card) if fits else GoldMissed(state, seat, card)
    else:
        laid = Cleared(state, seat, card) if fits else Hit(state, seat, card)
    if not state.deck:
        return state._replace(phase="reshuffle"), [laid]
    return _finish_turn(state, [laid])


def _finish_turn(state: State, events: list[Event]) -> Outcome:
    """The player draws a card, their run may be over, and the turn passes on."""
    seat, run = state.seat, state.players[state.seat]
    state = _draw(state)
    events.append(Drew(state, seat))
    if not run.lives:
        state = _end_run(state)
        events.append(KnockedOut(state, seat, run.track, run.step, run.track_sacks))
    elif run.step == state.box.steps[run.track]:
        state = _end_run(state)
        events.append(Finished(state, seat, run.track, run.track_sacks))
    return _next_turn(state, events)


def _draw(state: State) -> State:
    hand = (*state.hands[state.seat], state.deck[0])
    return state._replace(hands=with_item(state.hands, state.seat, hand), deck=state.deck[1:])


def _end_run(state: State) -> State:
    seat = state.seat
    player = state.players[seat]
    knocked_out = not player.lives
    players = tuple(
        other._replace(waits_for=tuple(s for s in other.waits_for if s != seat))
        for other in state.players
    )
    player = player._replace(
        sacks=player.sacks - (player.track_sacks if knocked_out else 0),
        track_sacks=0,
        step=0,
        runs=player.runs + 1,
    )
    if player.runs == len(TRACKS):
        player = player._replace(status="witch", track="")
        return state._replace(players=with_item(players, seat, player))
    running = (s for s, other in enumerate(players) if other.status == "running" and s != seat)
    player = player._replace(
        status="queuing",
        track=NEXT_TRACK[player.track],
        waits_for=tuple(running) if knocked_out and state.settings.must_wait else (),
    )
    return state._replace(players=with_item(players, seat, player), queue=(*state.queue, seat))


def _open_door(state: State, pile: int) -> Outcome:
    seat = state.seat
    player, door = state.players[seat], state.piles[pile][0]
    if door != "fail":
        sacks = player.sacks + (DOOR_GOLD if door == "gold" else 0)
        player = player._replace(status="freed", sacks=sacks)
        state = state._replace(freed=(*state.freed, seat))
    elif not state.settings.witch_again:
        player = player._replace(status="failed")
    state = state._replace(
        players=_update(state, player),
        piles=with_item(state.piles, pile, state.piles[pile][1:]),
        opened=(*state.opened, door),
    )
    events: list[Event] = [Opened(state, seat, pile, door)]
    if all(other.status in ("freed", "failed") for other in state.players):
        return state._replace(phase="over"), events
    return _next_turn(state, events)


def _next_turn(state: State, events: list[Event]) -> Outcome:
    """Go round to the next player who can act. Somebody always can."""
    seat, number = state.seat, state.turn + 1
    while True:
        seat = (seat + 1) % len(state.players)
        player = state.players[seat]
        phase = "door" if player.status == "witch" else _first_phase(state)
        state = state._replace(phase=phase, seat=seat, turn=number, die=None, sector=None, ahead=())
        if player.status in ("running", "witch"):
            return state, events
        if player.status != "queuing":
            continue
        if in_the_way := blockers(state, seat):
            events.append(Skipped(state, seat, in_the_way))
            continue
        state = state._replace(
            players=_update(state, player._replace(status="running", lives=LIVES)),
            queue=tuple(other for other in state.queue if other != seat),
        )
        return state, [*events, Entered(state, seat, player.track)]
