"""The hand, the draw pile and the discard pile."""

from burrow.core.scene import CREAM, Box, Item, Part, Stage, numeral, picture, say
from burrow.games.hugo import rules
from burrow.games.hugo.components import KEYS, SYMBOLS
from burrow.games.hugo.events import (
    Drew,
    Event,
    Laid,
    Reshuffled,
)
from burrow.games.hugo.scene.layout import Layout
from burrow.games.hugo.state import State

KEY_CORNER = Box(0.07, 0.72, 0.25, 0.21)
COUNT = Box(0.19, 0.71, 0.62, 0.26)
COUNT_SPOT = Part(shape="rect", radius=1, box=COUNT, fill=CREAM)


def face(symbol: str) -> list[Part]:
    return [picture(f"hugo/card-{symbol}"), numeral(KEYS[symbol], KEY_CORNER)]


def piles(state: State, event: Event | None, stage: Stage, plan: Layout) -> list[Item]:
    gap = [picture("hugo/card-gap")]
    size = len(state.deck)
    deck = Item(id="deck", box=plan.deck, parts=gap, label=[say("hugo-label-deck", count=size)])
    if size:
        top = f"hugo/card-{state.deck[0]}" if stage.secrets else "hugo/card-back"
        deck["parts"] = [picture(top), COUNT_SPOT, numeral(size, COUNT.scaled(0.9))]
    if isinstance(event, Reshuffled):
        deck["motion"] = "tumble"
    landed = state.discards[:-1] if isinstance(event, Laid) else state.discards
    label = (
        say("hugo-label-discards", symbol=landed[-1]) if landed else say("hugo-label-no-discards")
    )
    parts = face(landed[-1]) if landed else gap
    return [deck, Item(id="discards", box=plan.discards, parts=parts, label=[label], late=True)]


def _hand_on_show(state: State, stage: Stage) -> int | None:
    """A lone person always sees their hand; one of several, from their roll to their turn's end."""
    if stage.secrets:
        return state.seat
    if len(stage.viewers) == 1:
        return stage.viewers[0]
    rolled = state.die is not None
    return state.seat if rolled and state.seat in stage.viewers else None


def hand(state: State, event: Event | None, stage: Stage, plan: Layout, laid_at: Box) -> list[Item]:
    """The hand on show, and the card that is being laid."""
    owner = _hand_on_show(state, stage)
    laid = event.card if isinstance(event, Laid) else None
    if owner is None:
        backs = range(len(state.hands[state.seat]))
        items = [
            Item(id=f"back-{slot}", box=plan.hand[slot], parts=[picture("hugo/card-back")])
            for slot in backs
        ]
        if items:
            items[0]["label"] = [say("hugo-label-hidden-hand", who=state.seat)]
    else:
        items = _open_hand(state, event, plan, owner)
    if laid and owner != state.seat:
        card = Item(id="laid", box=laid_at, parts=face(laid), exit=plan.discards, reveals=True)
        card["origin"] = plan.cards[state.seat].fit(laid_at.w / laid_at.h)
        items.append(card)
    elif laid:
        card = [item for item in items if item["key"] == str(KEYS[laid])][-1]
        items.remove(card)
        items.append({**card, "box": laid_at, "exit": plan.discards, "reveals": True})
    return items


def _open_hand(state: State, event: Event | None, plan: Layout, owner: int) -> list[Item]:
    own_event = event if event and event.seat == owner else None
    held = list(state.hands[owner])
    drawn = held[-1] if isinstance(own_event, Drew) else None
    if isinstance(own_event, Laid):
        held.append(own_event.card)  # it keeps its place until the next card is drawn
    held.sort(key=SYMBOLS.index)
    choosing = not event and state.phase == "lay" and owner == state.seat
    items = []
    for slot, symbol in enumerate(held):
        card = Item(
            id=f"card-{owner}-{symbol}-{held[:slot].count(symbol)}",
            box=plan.hand[slot],
            parts=face(symbol),
            label=[say("hugo-label-card", symbol=symbol, key=KEYS[symbol], slot=slot + 1)],
            key=str(KEYS[symbol]),
            motion="flip",
        )
        if symbol == drawn and symbol not in held[slot + 1 :]:
            card["id"], card["origin"] = "drawn", plan.deck
        if choosing and rules.LAY[symbol] in rules.actions(state):
            card["action"] = rules.LAY[symbol]
        elif choosing:
            card["refusal"] = say("hugo-refused", symbol=rules.spun(state).symbol)
        items.append(card)
    return items
