"""The expert: it keeps the cards that are worth the most sacks, on this track and the next."""

from burrow.games.hugo.bots.solver import Run, kept, sharpen
from burrow.games.hugo.components import NEXT_TRACK, SYMBOLS, TRACKS, Sector
from burrow.games.hugo.rules import LAY
from burrow.games.hugo.view import View

DIGITS = 9  # worths are rounded, so that every Python ranks them alike


def choose(view: View, seed: int = 0) -> str:
    """The seed plays no part, so a hint always names the very action that the expert takes."""
    if view.phase == "lay":
        worths, fitting = card_worths(view), spun(view).symbol
        return LAY[max(worths, key=lambda card: (worths[card], card == fitting))]
    if view.phase == "start":
        return f"start {first_track(view)}"
    # Every pile of doors is as good as every other, however many cards it has left.
    return view.actions[view.turn % len(view.actions)]


def first_track(view: View) -> str:
    """A track with nobody on the next: no queue, and a tie goes to who frees the family first."""
    taken = {player.track for player in view.players}
    free = [track for track in TRACKS if track not in taken]
    leads = {NEXT_TRACK[track] for track in taken if track}
    return max(free, key=lambda track: (NEXT_TRACK[track] not in taken, track in leads))


def card_worths(view: View) -> dict[str, float]:
    """For each card that may be laid, the sacks to expect from this track and the next."""
    player, sector, odds = view.players[view.seat], spun(view), draw_odds(view)
    run = Run(view.box, player.track, view.settings.lay_any, int(next_track(view) is not None))
    stake = player.track_sacks
    safe = sharpen(run, player.step, player.lives, stake, odds)
    if sector.gold:
        if_fits, otherwise = safe.worths(stake + 1), safe.worths(stake)
    else:
        hurt = sharpen(run, player.step, player.lives - 1, stake, odds)
        if_fits, otherwise = safe.worths(stake), hurt.worths(stake)
    return {
        card: round(
            (if_fits if card == sector.symbol else otherwise)[kept(view.hand, card)], DIGITS
        )
        for card in playable(view)
    }


def draw_odds(view: View) -> dict[str, float]:
    """How likely each symbol is to be drawn next, given the cards already laid."""
    if not view.deck_size:  # the discards are about to be shuffled
        return {symbol: view.discards.count(symbol) / len(view.discards) for symbol in SYMBOLS}
    seen = (*view.discards, *view.hand)
    unseen = sum(view.box.cards.values()) - len(seen)
    return {symbol: (view.box.cards[symbol] - seen.count(symbol)) / unseen for symbol in SYMBOLS}


def playable(view: View) -> list[str]:
    return [card for card, action in LAY.items() if action in view.actions]


def spun(view: View) -> Sector:
    assert view.sector is not None
    return view.box.spinners[view.players[view.seat].track][view.sector]


def next_track(view: View) -> str | None:
    """The track after this one; None if the witch comes next."""
    player = view.players[view.seat]
    return NEXT_TRACK[player.track] if player.runs + 1 < len(TRACKS) else None
