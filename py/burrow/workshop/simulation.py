"""Finds out how a box plays, a moment at a time, so that the worker stays free for edits."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from burrow.core.bots import bot_seed, new_bot
from burrow.core.box import BoxData
from burrow.core.game import Game
from burrow.core.match import Match, new_match, steps_of
from burrow.core.quick import AGES
from burrow.core.scene import Message, say
from burrow.household.choices import Choices
from burrow.workshop.kit import Seating, Tally, kit_of, options_for

GAMES = 40  # for each seating
MOST_ACTIONS = 2000  # in a game: about two hours, after which it is broken off
SLICE_SECONDS = 0.04


def trial(game: Game, box: BoxData, chosen: Choices) -> Iterator[tuple[float, Sequence[Message]]]:
    """After each slice, the share that is done. The last has the findings, and comes for ever."""
    kit = kit_of(game)
    tallies = {seating: Tally([], Counter()) for seating in kit.seatings}
    games = [(seating, seed) for seating in tallies for seed in range(GAMES)]
    pause, endless = time.monotonic() + SLICE_SECONDS, 0
    for done, (seating, seed) in enumerate(games):
        actions = 0
        # All start in turn.
        players = [(seat + seed) % len(seating) for seat in range(len(seating))]
        young = "".join(str(seat) for seat, it in enumerate(players) if seating[it] == AGES[0])
        options = options_for(game, len(seating), chosen, young)
        match = new_match(game.name, len(seating), seed, options, box)
        for _ in _play(match, seating, players, tallies[seating]):
            actions += 1
            if time.monotonic() >= pause:
                yield done / len(games), ()
                pause = time.monotonic() + SLICE_SECONDS
        endless += actions == MOST_ACTIONS
    findings = [*kit.findings(tallies), *([say("box-endless", games=endless)] if endless else [])]
    rules = "house" if options_for(game, game.players[0], chosen) else "rulebook"
    basis = say("box-trial-basis", games=len(games), rules=rules)
    while True:
        yield 1, [*findings, basis]


def _play(match: Match, seating: Seating, players: list[int], tally: Tally) -> Iterator[None]:
    bots = [new_bot(match.game, seating[it], bot_seed(match.seed, it)) for it in players]
    for _ in range(MOST_ACTIONS):
        if (seat := match.to_move) is None:
            break
        first, *others = match.legal_actions()
        match.play(bots[seat].choose(match.view(seat)) if others else first)
        yield
    events = (event for step in steps_of(match) for event in step.events)
    tally.events.update((type(event), players[event.seat]) for event in events)
    winner = match.result.winner if match.result else None
    tally.winners.append(None if winner is None else players[winner])
