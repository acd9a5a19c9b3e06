"""The hand and the two piles, and how cards get from one to another."""

from functools import cache

from burrow.core import effects, motions
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, Stage, numeral, picture, say
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import HAND_SIZE, KEYS, SYMBOLS
from burrow.games.hugo.events import Laid
from burrow.games.hugo.scene.layout import CARD_ASPECT
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.state import State

LAID, MISSING, DECK, DISCARDS = "laid", "missing", "deck", "discards"
_KEY_CORNER = Rect(0.07, 0.72, 0.25, 0.21)
_COUNT = Rect(0.19, 0.71, 0.62, 0.26)
_BIN = Rect(0.62, -0.06, 0.42, 0.3)
_BACK = [picture("hugo/card-back")]
_GAP = [picture("hugo/card-gap")]


@cache
def _face(symbol: str) -> list[Part]:
    return [picture(f"hugo/card-{symbol}"), numeral(KEYS[symbol], _KEY_CORNER)]


def piles(moment: Moment) -> list[Item]:
    state, boxes, size = moment.state, moment.plan.controls, len(moment.state.deck)
    deck = Item(id=DECK, box=boxes.deck, parts=_GAP, label=[say("hugo-label-deck", count=size)])
    if size:
        top = f"hugo/card-{state.deck[0]}" if moment.stage.secrets else "hugo/card-back"
        spot = Part(shape="rect", radius=1, box=_COUNT, fill=CREAM)
        deck["parts"] = [picture(top), spot, numeral(size, _COUNT.scaled(0.9))]
    discards = Item(id=DISCARDS, box=boxes.discards, parts=_GAP)
    discards["label"] = [say("hugo-label-no-discards")]
    if landed := state.discards[:-1] if isinstance(moment.event, Laid) else state.discards:
        discards["parts"] = _face(landed[-1])
        discards["label"] = [say("hugo-label-discards", symbol=landed[-1])]
    return [deck, discards]


def hand(moment: Moment) -> list[Item]:
    """The hand on show, and the card that is being laid."""
    state, event, boxes = moment.state, moment.event, moment.plan.controls
    owner = _hand_on_show(state, moment.stage)
    if owner is None:
        backs = range(len(state.hands[state.seat]))
        items = [Item(id=f"back-{slot}", box=boxes.hand[slot], parts=_BACK) for slot in backs]
        if items:
            items[0]["label"] = [say("hugo-label-hidden-hand", who=state.seat)]
    else:
        items = _open_hand(moment, owner)
    if isinstance(event, Laid):
        items.append(Item(id=LAID, box=boxes.laid, parts=_face(event.card), angle=7))
    return items


def _hand_on_show(state: State, stage: Stage) -> int | None:
    """A lone person always sees their hand; one of several, from their roll to their turn's end."""
    if stage.secrets:
        return state.seat
    if len(stage.viewers) == 1:
        return stage.viewers[0]
    rolled = state.die is not None
    return state.seat if rolled and state.seat in stage.viewers else None


def _open_hand(moment: Moment, owner: int) -> list[Item]:
    state, event = moment.state, moment.event
    held = sorted(state.hands[owner], key=SYMBOLS.index)
    slots = list(range(HAND_SIZE))
    if isinstance(event, Laid) and event.seat == owner:  # it leaves a gap, after any twins
        slots.remove(sum(SYMBOLS.index(card) <= SYMBOLS.index(event.card) for card in held))
    needed = rules.spun(state).symbol if owner == state.seat and moment.awaits_card else None
    items = []
    for index, (slot, symbol) in enumerate(zip(slots, held, strict=False)):
        card = Item(
            id=f"card-{owner}-{symbol}-{held[:index].count(symbol)}",
            box=moment.plan.controls.hand[slot],
            parts=_face(symbol),
            label=[say("hugo-label-card", symbol=symbol, key=KEYS[symbol], slot=slot + 1)],
            key=str(KEYS[symbol]),
        )
        if needed and needed not in held:
            card["parts"] = [*card["parts"], *_bin()]
        if needed and not event and rules.LAY[symbol] in rules.actions(state):
            card["action"], card["drag"] = rules.LAY[symbol], "away"
        elif needed and not event:
            card["refusal"] = say("hugo-refused", symbol=needed)
        items.append(card)
    return [*items, _missing(moment, needed)] if needed and needed not in held else items


def _bin() -> list[Part]:
    return [effects.DISC | Part(box=_BIN), picture("shell/bin", _BIN.scaled(0.76))]


def _missing(moment: Moment, symbol: str) -> Item:
    """The ghost of the card that is needed, crossed out. It covers the die, whose work is done."""
    card = WHOLE.fit(CARD_ASPECT).scaled(0.92)
    strokes = ([(0.26, 0.2), (0.74, 0.8)], [(0.74, 0.2), (0.26, 0.8)])
    parts = [
        Part(shape="rect", radius=0.2, fill=CREAM, shadow=True),
        Part(picture=f"hugo/card-{symbol}", box=card, opacity=0.8),
        *(Part(shape="line", points=line, stroke="#d9412f", width=0.06) for line in strokes),
    ]
    label = [say("hugo-label-missing", symbol=symbol)]
    return Item(id=MISSING, box=moment.plan.controls.die, parts=parts, label=label)


def lay(timeline: Timeline, moment: Moment, event: Laid) -> None:
    """From the hand if that is on show; if not, it turns over on its way."""
    boxes, own = moment.plan.controls, f"card-{event.seat}-"
    gone = [name for name in timeline.before if name.startswith(own) and name not in timeline.after]
    if gone:
        start = _take_from_hand(timeline, gone[-1])
    else:
        from_hand = f"back-{HAND_SIZE - 1}" in timeline.before
        start = boxes.hand[-1] if from_hand else moment.plan.players[event.seat].fit(CARD_ASPECT)
        timeline.dress(LAID, _BACK, 0, 110)
        timeline.key(LAID, "wide", (0, 1), (110, 0, "in"), (220, 1, "out"))
    timeline.sound("card")
    timeline.key(LAID, "box", (0, start), (260, boxes.laid, "out"))
    timeline.key(LAID, "angle", (0, 0), (260, timeline.after[LAID]["angle"], "back"))
    timeline.settle(0, 160, ("card-", "back-", MISSING))


def _take_from_hand(timeline: Timeline, gone: str) -> Rect:
    """Of twins the last one's id goes, but the card that was tapped is the one to fly."""
    taken = timeline.tapped if timeline.tapped and timeline.tapped in timeline.before else gone
    timeline.depart(gone, 0)
    timeline.dress(LAID, timeline.after[LAID]["parts"], 0, 1)  # so that it is not faded in
    if taken in timeline.after:
        was, now = timeline.before[gone]["box"], timeline.after[taken]["box"]
        timeline.key(taken, "box", (0, was), (160, now))
    return timeline.before[taken]["box"]


def tidy(timeline: Timeline, moment: Moment, ms: float) -> None:
    """The laid card joins the discards, and new ones come from the deck or are turned up."""
    boxes, before = moment.plan.controls, timeline.before
    if LAID in before and LAID not in timeline.after:
        card = timeline.depart(LAID, 0.7 * ms, on_top=True)
        timeline.key(card, "box", (0, before[LAID]["box"]), (0.7 * ms, boxes.discards))
        timeline.key(card, "angle", (0, before[LAID]["angle"]), (0.7 * ms, 0))
        timeline.dress(DISCARDS, before[DISCARDS]["parts"], 0, 0.7 * ms)
    held = [name for name in before if name.startswith(("card-", "back-"))]
    new = [n for n in timeline.after if n.startswith(("card-", "back-")) and n not in before]
    for name in new:
        if held and len(new) == HAND_SIZE:
            motions.flip(timeline, name, 0, ms)
            continue
        timeline.dress(name, _BACK, 0, ms / 2)
        timeline.key(name, "box", (0, boxes.deck), (ms, timeline.after[name]["box"]))
        if name.startswith("card-"):
            timeline.key(name, "wide", (0, 1), (ms / 2, 0, "in"), (ms, 1, "out"))
    if new:
        timeline.sound("flip")
    timeline.settle(0, 0.6 * ms, ("card-", "back-"))
