"""The hand and the two piles, and how cards get from one to another."""

from functools import cache

from burrow.core import effects, motions
from burrow.core.furniture import ornament
from burrow.core.scene import CREAM, Item, Part, Rect, numeral, picture, say
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import HAND_SIZE, KEYS, SYMBOLS
from burrow.games.hugo.events import Laid
from burrow.games.hugo.scene.captions import missing_label, stake_picture
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.tray import CARD_ASPECT

LAID, MISSING, DECK, DISCARDS, TICK = "laid", "missing", "deck", "discards", "tick-"
FLICKS = {"up": 0, "right": 90, "down": 180, "left": 270}  # the way of each arrow
_KEY_CORNER = Rect(0.07, 0.72, 0.25, 0.21)
_COUNT = Rect(0.19, 0.71, 0.62, 0.26)
_BADGE = Rect(0.62, -0.06, 0.42, 0.3)
_GIVE_UP = [effects.DISC | Part(box=_BADGE), picture("hugo/give-up", _BADGE.scaled(0.78))]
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
    owner = moment.open_hand
    if owner is None:
        backs = range(len(state.hands[state.seat]))
        items = [Item(id=f"back-{slot}", box=boxes.hand[slot], parts=_BACK) for slot in backs]
        if items:
            items[0]["label"] = [say("hugo-label-hidden-hand", who=state.seat)]
    else:
        items = _open_hand(moment, owner)
        items += _ticks(moment) if moment.looks_ahead and owner == state.seat else []
    if isinstance(event, Laid):
        items.append(Item(id=LAID, box=boxes.laid, parts=_face(event.card), angle=7))
    return items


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
            card["parts"] = [*card["parts"], *_GIVE_UP]
        if needed and not event and rules.LAY[symbol] in rules.actions(state):
            card["action"], card["drag"] = rules.LAY[symbol], "away"
            card["inviting"] = symbol == needed
            if symbol in FLICKS:
                card["flick"] = FLICKS[symbol]
        elif needed and not event:
            card["refusal"] = say("hugo-refused", symbol=needed)
        items.append(card)
    return [*items, _missing(moment)] if needed and needed not in held else items


def _ticks(moment: Moment) -> list[Item]:
    """The cards that fit something ahead wear the same tick as it does."""
    state, slots = moment.state, moment.plan.controls.hand
    wanted = [sector.symbol for sector in rules.sectors_ahead(state)]
    return [
        ornament(f"{TICK}{slot}", slots[slot].part(*_BADGE), "hugo/fits")
        for slot, symbol in enumerate(sorted(state.hands[state.seat], key=SYMBOLS.index))
        if symbol in wanted
    ]


def _missing(moment: Moment) -> Item:
    """The card that is needed, crossed out, and what that costs. The spinner's work is done."""
    sector, card = rules.spun(moment.state), Rect(0.06, 0.1, 0.42, 0.8)
    strokes = ([card.at(0.25, 0.56), card.at(0.75, 0.9)], [card.at(0.75, 0.56), card.at(0.25, 0.9)])
    parts = [
        Part(shape="rect", radius=0.2, fill=CREAM, shadow=True),
        Part(picture=f"hugo/card-{sector.symbol}", box=card, opacity=0.85),
        *(Part(shape="line", points=line, stroke="#d9412f", width=0.06) for line in strokes),
    ]
    if sector.gold:
        parts.append(picture("hugo/sack", Rect(0.58, 0.46, 0.3, 0.45)))
    parts.append(
        picture(stake_picture(sector), Rect(0.52, 0.02 if sector.gold else 0.19, 0.42, 0.62))
    )
    box = moment.plan.controls.spinner.fit(1.5).scaled(0.92)
    return Item(id=MISSING, box=box, parts=parts, label=missing_label(moment.state))


def lay(timeline: Timeline, moment: Moment, event: Laid) -> None:
    """From the hand if that is on show; if not, it turns over on its way."""
    boxes, own = moment.plan.controls, f"card-{event.seat}-"
    gone = [name for name in timeline.before if name.startswith(own) and name not in timeline.after]
    if gone:
        start = _take_from_hand(timeline, gone[-1])
    else:
        from_hand = f"back-{HAND_SIZE - 1}" in timeline.before
        start = boxes.hand[-1] if from_hand else moment.plan.seats[event.seat].card.fit(CARD_ASPECT)
        timeline.dress(LAID, _BACK, 0, 110)
        timeline.key(LAID, "wide", (0, 1), (110, 0, "in"), (220, 1, "out"))
    timeline.sound("card")
    if gone and event.card in FLICKS:
        _flick(timeline, FLICKS[event.card])
    timeline.key(LAID, "box", (0, start), (260, boxes.laid, "out"))
    timeline.key(LAID, "angle", (0, 0), (260, timeline.after[LAID]["angle"], "back"))
    timeline.settle(0, 160, ("card-", "back-", MISSING))


def _flick(timeline: Timeline, degrees: int) -> None:
    """The card shoots the way of its arrow, as Hugo is about to."""
    is_upright = not degrees % 180
    reach = 0.8 if degrees < 180 else -0.8
    timeline.key(LAID, "up" if is_upright else "right", (0, 0), (130, reach, "out"), (420, 0))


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
