"""The expert: it keeps the cards that are worth the most sacks, on this track and the next."""

from burrow.games.hugo.bots.solver import after_laying, kept, sharpen, solve, worth
from burrow.games.hugo.components import (
    CARDS,
    NEXT_TRACK,
    SPINNERS,
    SYMBOLS,
    TRACKS,
    Sector,
)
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
    player, sector, lay_any = view.players[view.seat], spun(view), view.settings.lay_any
    table = solve(player.track, lay_any, int(next_track(view) is not None))
    rows, odds = list(table[player.step]), draw_odds(view)
    for lives in (player.lives,) if sector.gold else (player.lives, player.lives - 1):
        rows[lives] = sharpen(
            table, player.track, lay_any, player.step, lives, player.track_sacks, odds
        )
    prospects = {
        card: after_laying(rows, player.lives, sector, card, kept(view.hand, card))
        for card in playable(view)
    }
    return {card: round(worth(it, player.track_sacks), DIGITS) for card, it in prospects.items()}


def draw_odds(view: View) -> dict[str, float]:
    """How likely each symbol is to be drawn next, given the cards already laid."""
    if not view.deck_size:  # the discards are about to be shuffled
        return {symbol: view.discards.count(symbol) / len(view.discards) for symbol in SYMBOLS}
    seen = (*view.discards, *view.hand)
    unseen = len(CARDS) - len(seen)
    return {symbol: (CARDS.count(symbol) - seen.count(symbol)) / unseen for symbol in SYMBOLS}


def playable(view: View) -> list[str]:
    return [card for card, action in LAY.items() if action in view.actions]


def spun(view: View) -> Sector:
    assert view.sector is not None
    return SPINNERS[view.players[view.seat].track][view.sector]


def next_track(view: View) -> str | None:
    """The track after this one; None if the witch comes next."""
    player = view.players[view.seat]
    return NEXT_TRACK[player.track] if player.runs + 1 < len(TRACKS) else None
