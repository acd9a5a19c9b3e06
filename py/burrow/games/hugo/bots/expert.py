"""The expert: it takes the steps and keeps the cards that are worth the most sacks."""

from functools import partial

from burrow.games.hugo.bots import ahead_solver, solver
from burrow.games.hugo.bots.solver import Prospects, Run, kept
from burrow.games.hugo.components import DISTANCES, NEXT_TRACK, SYMBOLS, TRACKS, Sector
from burrow.games.hugo.rules import GO, LAY, cards_allowed
from burrow.games.hugo.view import View, sectors_ahead, spun, steps_left

DIGITS = 9  # worths are rounded, so that every Python ranks them alike


def choose(view: View, seed: int = 0) -> str:
    """The seed plays no part, so a hint always names the very action that the expert takes."""
    if view.phase == "go":
        return _best_step(view)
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


def action_worths(view: View) -> dict[str, float]:
    """For each step or card to choose from, the sacks to expect from this track and the next."""
    if view.phase == "go":
        return dict(zip(GO, map(partial(_step_worth, view), DISTANCES), strict=True))
    return {LAY[card]: worth for card, worth in card_worths(view).items()}


def card_worths(view: View) -> dict[str, float]:
    return _card_worths(view, view.players[view.seat].step, spun(view))


def _best_step(view: View) -> str:
    """Of equal steps, one that it has the card for, then one that is safe, then the nearest."""
    worths = action_worths(view)
    sectors = dict(zip(GO, sectors_ahead(view), strict=True))
    return max(GO, key=lambda go: (worths[go], sectors[go].symbol in view.hand, sectors[go].gold))


def _step_worth(view: View, distance: int) -> float:
    step = view.players[view.seat].step + min(distance, steps_left(view))
    return max(_card_worths(view, step, sectors_ahead(view)[distance - 1]).values())


def _card_worths(view: View, step: int, sector: Sector) -> dict[str, float]:
    """For each card that may be laid on meeting this sector at this step."""
    player = view.players[view.seat]
    stake, safe = player.track_sacks, _prospects(view, step, player.lives)
    if sector.gold:
        if_fits, otherwise = safe.worths(stake + 1), safe.worths(stake)
    else:
        hurt = _prospects(view, step, player.lives - 1)
        if_fits, otherwise = safe.worths(stake), hurt.worths(stake)
    return {
        card: round(
            (if_fits if card == sector.symbol else otherwise)[kept(view.hand, card)], DIGITS
        )
        for card in cards_allowed(view.hand, sector, view.settings)
    }


def _prospects(view: View, step: int, lives: int) -> Prospects:
    player, odds = view.players[view.seat], draw_odds(view)
    run = Run(view.box, player.track, view.settings.lay_any, int(next_track(view) is not None))
    if view.settings.ahead:
        return ahead_solver.sharpen(run, step, lives, odds)
    return solver.sharpen(run, step, lives, player.track_sacks, odds)


def draw_odds(view: View) -> dict[str, float]:
    """How likely each symbol is to be drawn next, given the cards already laid."""
    if not view.deck_size:  # the discards are about to be shuffled
        return {symbol: view.discards.count(symbol) / len(view.discards) for symbol in SYMBOLS}
    seen = (*view.discards, *view.hand)
    unseen = sum(view.box.cards.values()) - len(seen)
    return {symbol: (view.box.cards[symbol] - seen.count(symbol)) / unseen for symbol in SYMBOLS}


def next_track(view: View) -> str | None:
    """The track after this one; None if the witch comes next."""
    player = view.players[view.seat]
    return NEXT_TRACK[player.track] if player.runs + 1 < len(TRACKS) else None
