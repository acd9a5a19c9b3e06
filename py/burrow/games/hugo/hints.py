"""The expert's choice, with a reason that a child can follow."""

from collections.abc import Sequence

from burrow.core.game import Hint
from burrow.core.scene import Message, say
from burrow.games.hugo.bots import expert
from burrow.games.hugo.bots.solver import sector_counts
from burrow.games.hugo.components import NEXT_TRACK
from burrow.games.hugo.view import View, sectors_ahead, spun, steps_left


def hints(view: View) -> Sequence[Hint]:
    if not view.actions:
        return ()
    action = expert.choose(view)
    return (Hint((action,), _reason(view, action.partition(" ")[2])),)


def _reason(view: View, choice: str) -> Message:
    match view.phase:
        case "roll":
            return say("hugo-hint-roll")
        case "spin" if view.settings.ahead:
            return say("hugo-hint-spin-ahead")
        case "spin":
            return say("hugo-hint-spin")
        case "go":
            return _reason_to_go(view, int(choice))
        case "door":
            return say("hugo-hint-door")
        case "start" if all(player.track != NEXT_TRACK[choice] for player in view.players):
            return say("hugo-hint-start-clear", track=choice)
        case "start":
            return say("hugo-hint-start", track=choice)
    return _reason_to_lay(view, choice)


def _reason_to_go(view: View, distance: int) -> Message:
    sectors = sectors_ahead(view)
    gold, symbol = sectors[distance - 1]
    further_gold = any(it.gold and it.symbol in view.hand for it in sectors[distance:])
    if gold and symbol in view.hand:
        return say("hugo-hint-go-gold", symbol=symbol)
    if further_gold and distance < steps_left(view) and (gold or symbol in view.hand):
        return say("hugo-hint-go-short")
    if symbol in view.hand:
        return say("hugo-hint-go-obstacle", symbol=symbol)
    if gold:
        return say("hugo-hint-go-safe")
    if any(it.gold or it.symbol in view.hand for it in sectors):
        return say("hugo-hint-go-bold")
    return say("hugo-hint-go-no-way-past")


def _reason_to_lay(view: View, card: str) -> Message:
    sector = spun(view)
    if card == sector.symbol:
        return say("hugo-hint-gold" if sector.gold else "hugo-hint-obstacle", symbol=card)
    if sector.symbol in view.hand:
        return say("hugo-hint-save", symbol=sector.symbol)
    tracks = _tracks_ahead(view)
    if len(view.actions) == 1 or not tracks:
        return say("hugo-hint-any")
    if view.hand.count(card) > 1:
        return say("hugo-hint-twin", symbol=card)
    for track in tracks:
        if reason := _reason_to_keep(view, card, track):
            return reason
    return say("hugo-hint-spare", symbol=card)


def _tracks_ahead(view: View) -> list[str]:
    """This track unless the run ends with this card, which does not fit; then the next."""
    player = view.players[view.seat]
    knocked_out = player.lives == 1 and not spun(view).gold
    goes_on = steps_left(view) > 0 and not knocked_out
    return [
        track for track in (player.track if goes_on else None, expert.next_track(view)) if track
    ]


def _reason_to_keep(view: View, laid: str, track: str) -> Message | None:
    """A card in the hand that this track's spinner asks for more often than the laid one."""
    golds, obstacles = sector_counts(view.box.spinners[track])
    guard = max(view.hand, key=obstacles.__getitem__)
    if obstacles[guard] > obstacles[laid]:
        return say("hugo-hint-keep-for-obstacle", symbol=guard, track=track)
    earner = max(view.hand, key=golds.__getitem__)
    if golds[earner] > golds[laid]:
        return say("hugo-hint-keep-for-gold", symbol=earner, track=track)
    return None
