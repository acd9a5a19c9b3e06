"""The quick games, played by the model family. It is an assumption, not data about children."""

import multiprocessing
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from statistics import median
from typing import NamedTuple
from zlib import crc32

import burrow
from burrow.core.bots import bot_seed
from burrow.core.match import steps_of
from burrow.core.quick import AGES, LEVEL_FOR_AGE, Duration
from burrow.games.dachs import events as dachs
from burrow.games.dachs import minutes as dachs_minutes
from burrow.games.hugo import events as hugo
from burrow.games.hugo import minutes as hugo_minutes
from sitebuild.bench.figures import Figure

RACES = {2: 1200, 3: 700, 4: 500}  # games for each order of seats, by the number of players
SIDES = 500
HUGO_GAMES = 200
GAMES_IN_A_FOREST = 20

Seats = tuple[str, ...]

DURATIONS: dict[type, Duration] = {
    dachs.Placed: dachs_minutes.PLACING,
    hugo.Started: hugo_minutes.STARTING,
    hugo.Rolled: hugo_minutes.TURN,
    hugo.Skipped: hugo_minutes.SITTING_OUT,
    hugo.Opened: hugo_minutes.DOOR,
}


class Trial(NamedTuple):
    game: str
    seats: Seats
    games: int
    together: bool = False


class Findings(NamedTuple):
    shares: list[float]  # of the games, that each seat wins
    turns: float  # the median, of all players
    minutes: float  # the median
    promised_minutes: int
    little_tokens: list[float]  # for each little player: the share of their turns that win one
    brisk: float  # the share of games in which nobody sits out more than two turns in a row


def play(trial: Trial) -> Findings:
    game, seats, games, together = trial
    first = crc32(repr(trial).encode())
    wins, turns, tokens = Counter[int](), Counter[int](), Counter[int]()
    lengths, minutes, brisk = [], [], 0
    for seed in range(first, first + games):
        if (seed - first) % GAMES_IN_A_FOREST == 0:
            plan = burrow.suggest(game, seats, seed, together)
        match = burrow.new_match(game, len(seats), seed, plan.options, plan.box)
        bots = [burrow.new_bot(game, name, bot_seed(seed, n)) for n, name in enumerate(seats)]
        while (seat := match.to_move) is not None:
            actions = match.legal_actions()
            match.play(bots[seat].choose(match.view(seat)) if actions[1:] else actions[0])
        assert match.result
        wins.update(match.result.winners)
        for event in (event for step in steps_of(match) for event in step.events):
            turns[event.seat] += isinstance(event, dachs.Moved | dachs.Stayed | dachs.Wandered)
            tokens[event.seat] += isinstance(event, dachs.Won)
        lengths.append(match.view(0).turn + 1)
        minutes.append(seconds(match, seats) / 60)
        brisk += _longest_wait(match) <= 2
    return Findings(
        [wins[seat] / games for seat in range(len(seats))],
        median(lengths),
        median(minutes),
        plan.minutes,
        [tokens[seat] / turns[seat] for seat in +turns if seats[seat] == "little"],
        brisk / games,
    )


def seconds(match: burrow.Match, seats: Seats) -> float:
    total = 0.0
    for step in steps_of(match):
        if step.seat is not None and match.game == "dachs":
            if step.before.phase == "move":
                total += dachs_minutes.TURN.seconds(seats[step.seat])
            elif step.before.phase == "flip" and step.before.face_up:
                total += dachs_minutes.FURTHER_TILE.seconds(seats[step.seat])
        for event in step.events:
            if duration := DURATIONS.get(type(event)):
                total += duration.seconds(seats[event.seat])
    return total


def _longest_wait(match: burrow.Match) -> int:
    waits, longest = Counter[int](), 0
    for event in (event for step in steps_of(match) for event in step.events):
        waits[event.seat] = waits[event.seat] + 1 if isinstance(event, hugo.Skipped) else 0
        longest = max(longest, waits[event.seat])
    return longest


def trials() -> dict[str, list[Trial]]:
    offered = [
        pair for age, level in LEVEL_FOR_AGE.items() for pair in ((age, level), (level, age))
    ]
    groups = {
        f"Dachs, {players} people": [
            Trial("dachs", it, games) for it in product(AGES, repeat=players)
        ]
        for players, games in RACES.items()
    }
    groups["Dachs, against the level offered"] = [Trial("dachs", it, RACES[2]) for it in offered]
    sides = [it for players in range(1, 5) for it in combinations_with_replacement(AGES, players)]
    groups["Dachs, together"] = [Trial("dachs", it, SIDES, True) for it in (*sides, *offered[::2])]
    for players in RACES:
        mixes = [it for it in (*sides, *offered) if len(it) == players]
        groups[f"Hugo, {players} players"] = [Trial("hugo", it, HUGO_GAMES) for it in mixes]
    return groups


def measure() -> Iterator[Figure]:
    with multiprocessing.Pool() as pool:
        for name, group in trials().items():
            yield from figures(name, group[0], pool.map(play, group, chunksize=1))


def figures(name: str, trial: Trial, found: Sequence[Findings]) -> Iterator[Figure]:
    """The lowest and the highest of each figure, over a group of trials like this one."""

    def span(what: str, values: Sequence[float], style: str, least: float, most: float) -> Figure:
        low, high = min(values), max(values)
        measured, goal = f"{low:{style}} to {high:{style}}", f"{least:{style}} to {most:{style}}"
        return Figure(f"{name}: {what}", measured, goal, least <= low <= high <= most)

    players, shares = len(trial.seats), [share for it in found for share in it.shares]
    yield span("median minutes", [it.minutes for it in found], ".1f", 0, 10)
    if trial.game == "hugo":
        yield span("median turns a player", [it.turns / players for it in found], ".1f", 0, 15)
        yield span("games with no wait over two turns", [it.brisk for it in found], ".0%", 0.9, 1)
        return
    yield span("median turns", [it.turns for it in found], ".0f", 14, 34)
    if tokens := [share for it in found for share in it.little_tokens]:
        yield span("a little player's turns that win a token", tokens, ".0%", 0.35, 1)
    if trial.together:
        yield span("games won", shares, ".0%", 0.65, 0.85)
    else:
        yield span("a seat's share of wins", shares, ".0%", 1 / players - 0.1, 1 / players + 0.1)
