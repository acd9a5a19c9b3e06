"""Hugo's quick games, played by the model family. It is an assumption, not data about children."""

import multiprocessing
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, permutations, product
from statistics import median
from typing import NamedTuple
from zlib import crc32

import burrow
from burrow.core.bots import seat_bot
from burrow.core.game import LEVELS
from burrow.core.match import steps_of
from burrow.core.quick import AGES, LEVEL_FOR_AGE, Suggestion
from burrow.core.suggest import quick_game
from burrow.games.hugo import GAME, minutes, quick
from burrow.games.hugo.events import Cleared, Drew, GoldWon, Hit, KnockedOut, Skipped
from sitebuild.bench.figures import Figure

GAMES = 3000  # for each mix, shared among the orders of its seats
LONG_WAIT = 3  # turns sat out in a row

Seats = tuple[str, ...]


class Trial(NamedTuple):
    seats: Seats  # whom the game is fitted to
    games: int = GAMES
    growth: int = 0
    players: Seats = ()  # who play it in their place, if others do
    fixed_seats: bool = False


class Player(NamedTuple):
    kind: str
    wins: float  # this and the next two are shares of the games
    hurt: float
    knocked_out: float
    fits: float  # the share of turns in which the card does


class Findings(NamedTuple):
    players: list[Player]
    minutes: float  # the median
    promised_minutes: int
    brisk: float  # the share of games with no long wait


def played(plan: Suggestion, players: Seats, seed: int) -> burrow.Match:
    match = burrow.new_match("hugo", len(players), seed, plan.options, plan.box)
    strengths = plan.strengths
    bots = [seat_bot("hugo", it, seed, seat, strengths[seat]) for seat, it in enumerate(players)]
    while (seat := match.to_move) is not None:
        actions = match.legal_actions()
        match.play(bots[seat].choose(match.view(seat)) if actions[1:] else actions[0])
    return match


def play(trial: Trial) -> Findings:
    places = range(len(trial.seats))
    orders = [tuple(places)] if trial.fixed_seats else list(permutations(places))
    wins, events, games_with = Counter[int](), Counter[object](), Counter[object]()
    lengths, brisk, first = [], 0, crc32(repr(trial).encode())
    for seed in range(first, first + trial.games):
        order = orders[seed % len(orders)]
        seats = tuple(trial.seats[place] for place in order)
        plan = quick_game(GAME, seats, seed, False, growth=trial.growth)
        match = played(plan, tuple((trial.players or trial.seats)[at] for at in order), seed)
        assert match.result
        wins.update(order[seat] for seat in match.result.winners)
        happened = [(type(it), it.seat) for step in steps_of(match) for it in step.events]
        counted = Counter((kind, order[seat]) for kind, seat in happened)
        events.update(counted)
        games_with.update(counted.keys())
        durations = minutes.brisk_durations(seats)
        timed = ((durations.get(kind), seats[seat]) for kind, seat in happened)
        lengths.append(sum(duration.seconds(seat) for duration, seat in timed if duration) / 60)
        brisk += _longest_wait(happened) < LONG_WAIT
    players = [
        Player(
            kind,
            wins[place] / trial.games,
            games_with[Hit, place] / trial.games,
            games_with[KnockedOut, place] / trial.games,
            (events[GoldWon, place] + events[Cleared, place]) / events[Drew, place],
        )
        for place, kind in enumerate(trial.players or trial.seats)
    ]
    return Findings(players, median(lengths), plan.minutes, brisk / trial.games)


def _longest_wait(happened: Sequence[tuple[type, int]]) -> int:
    waits, longest = Counter[int](), 0
    for kind, seat in happened:
        waits[seat] = waits[seat] + 1 if kind is Skipped else 0
        longest = max(longest, waits[seat])
    return longest


def trials() -> dict[str, list[Trial]]:
    groups = {"2 people": [Trial(it, fixed_seats=True) for it in product(AGES, repeat=2)]}
    for people in (3, 4):
        groups[f"{people} people"] = list(map(Trial, combinations_with_replacement(AGES, people)))
    groups["a person and a computer"] = list(map(Trial, product(AGES, LEVELS)))
    pairs = combinations_with_replacement(AGES, 2)
    groups["2 people and a computer"] = [Trial((*it, LEVEL_FOR_AGE[it[0]])) for it in pairs]
    grown = (("little", "easy"), ("little", "grown"), ("big", "medium"), ("big", "grown"))
    groups["2 who have grown"] = [Trial(it, growth=quick.GROWN_ENOUGH) for it in grown]
    return groups


def duels() -> list[Trial]:
    """The expert against random play, in each box for two."""
    boxes = product(AGES[:2], (0, quick.GROWN_ENOUGH))
    return [Trial((age, age), GAMES, growth, ("expert", "random")) for age, growth in boxes]


def measure() -> Iterator[Figure]:
    with multiprocessing.Pool() as pool:
        for name, group in trials().items():
            yield from figures(f"Hugo, {name}", pool.map(play, group, chunksize=1))
        wins = [it.players[0].wins for it in pool.map(play, duels(), chunksize=1)]
    yield Figure("Hugo: the expert beats random play", _span(wins), "80%", min(wins) >= 0.8)


def figures(name: str, found: Sequence[Findings]) -> Iterator[Figure]:
    """The lowest and the highest of each figure, over trials with the same number of players."""
    players, even = [player for it in found for player in it.players], 1 / len(found[0].players)
    wins, lengths = [it.wins for it in players], [it.minutes for it in found]
    goal, met = _span([even - 0.1, even + 0.1]), all(abs(share - even) <= 0.1 for share in wins)
    yield Figure(f"{name}: a player's share of wins", _span(wins), goal, met)
    yield Figure(f"{name}: median minutes", _span(lengths, ".1f"), "at most 10", max(lengths) <= 10)
    brisk = [it.brisk for it in found]
    yield Figure(
        f"{name}: games with no wait over two turns", _span(brisk), "90%", min(brisk) >= 0.9
    )
    if fits := [it.fits for it in players if it.kind == "little"]:
        yield Figure(f"{name}: a little player's card fits", _span(fits), "75%", min(fits) >= 0.75)
    steep = (it.players for it in found if all(one.kind != "little" for one in it.players))
    if big := [player for table in steep for player in table if player.kind == "big"]:
        hurt, out = _span([it.hurt for it in big]), _span([it.knocked_out for it in big])
        yield Figure(f"{name}: on steep tracks, a big player loses a life", hurt)
        yield Figure(f"{name}: on steep tracks, a big player is knocked out", out)


def _span(values: Sequence[float], style: str = ".0%") -> str:
    return f"{min(values):{style}} to {max(values):{style}}"
