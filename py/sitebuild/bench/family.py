"""Dachs's quick games, played by the model family. It is an assumption, not data about children."""

import multiprocessing
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from statistics import mean, median
from typing import NamedTuple
from zlib import crc32

import burrow
from burrow.core.bots import Bot, bot_seed, seat_bot
from burrow.core.game import LEVELS
from burrow.core.match import steps_of
from burrow.core.quick import AGES, LEVEL_FOR_AGE, MOST_LEAN_ALONE, Suggestion
from burrow.core.suggest import quick_game
from burrow.games.dachs import GAME
from burrow.games.dachs import events as dachs
from burrow.games.dachs import minutes as dachs_minutes
from burrow.games.dachs.bots.family import Person
from burrow.games.dachs.quick_table import SIZES_FOR_AGE
from burrow.games.hugo import minutes as hugo_minutes
from sitebuild.bench.figures import Figure

RACES = {2: 1200, 3: 700, 4: 500}  # games for each order of seats, by the number of players
SIDES = 500
OTHERS = 600  # for each level, short game and grown forest
STAIRCASE = 400
GAMES_IN_A_FOREST = 20

Seats = tuple[str, ...]

# Children who are nothing like the model of their age.
ODD_CHILDREN = {
    "a little one who remembers 1 tile": ("little", Person(1, whim=3)),
    "a little one who remembers 6": ("little", Person(6)),
    "a big one who remembers 2": ("big", Person(2, whim=3)),
    "a big one who remembers all": ("big", Person(32)),
}


class Trial(NamedTuple):
    seats: Seats
    games: int
    together: bool = False
    growth: int = 0
    length: str = ""  # the house rule `target`, if it is chosen


class Findings(NamedTuple):
    shares: list[float]  # of the games, that each seat wins
    turns: float  # the median, of all players
    minutes: float  # the median
    promised_minutes: int
    little_tokens: list[float]  # for each little player: the share of their turns that win one


def played(plan: Suggestion, seats: Seats, seed: int, child: Person | None = None) -> burrow.Match:
    """One game to its end. A child who is given plays seat 0, in place of the model."""
    match = burrow.new_match("dachs", len(seats), seed, plan.options, plan.box)
    strengths = plan.strengths or (0,) * len(seats)
    bots = [seat_bot("dachs", name, seed, n, strengths[n]) for n, name in enumerate(seats)]
    if child:
        bots[0] = Bot(child.choose, bot_seed(seed, 0))
    while (seat := match.to_move) is not None:
        actions = match.legal_actions()
        match.play(bots[seat].choose(match.view(seat)) if actions[1:] else actions[0])
    return match


def play(trial: Trial) -> Findings:
    seats, games, together, growth, length = trial
    first, options = crc32(repr(trial).encode()), {"target": length} if length else {}
    wins, turns, tokens = Counter[int](), Counter[int](), Counter[int]()
    lengths, minutes = [], []
    for seed in range(first, first + games):
        if (seed - first) % GAMES_IN_A_FOREST == 0:
            plan = quick_game(GAME, seats, seed, together, options=options, growth=growth)
        match = played(plan, seats, seed)
        assert match.result
        wins.update(match.result.winners)
        for event in (event for step in steps_of(match) for event in step.events):
            turns[event.seat] += isinstance(event, dachs.Moved | dachs.Stayed | dachs.Wandered)
            tokens[event.seat] += isinstance(event, dachs.Won)
        lengths.append(match.view(0).turn + 1)
        minutes.append(seconds(match, seats) / 60)
    return Findings(
        [wins[seat] / games for seat in range(len(seats))],
        median(lengths),
        median(minutes),
        plan.minutes,
        [tokens[seat] / turns[seat] for seat in +turns if seats[seat] == "little"],
    )


def staircase(age: str, child: Person, games: int) -> tuple[float, float]:
    """Her share of wins and her usual lean, if it moves a step after each game and has settled."""
    seats, lean, settled = (age, LEVEL_FOR_AGE[age]), 0, []
    for seed in range(games):
        plan = quick_game(GAME, seats, seed // GAMES_IN_A_FOREST, False, [lean])
        result = played(plan, seats, seed, child).result
        won = result is not None and result.winner == 0
        lean = max(-MOST_LEAN_ALONE, min(MOST_LEAN_ALONE, lean + (-1 if won else 1)))
        settled += [(won, lean)] if seed >= 2 * MOST_LEAN_ALONE else []
    return mean(won for won, _ in settled), median(lean for _, lean in settled)


def seconds(match: burrow.Match, seats: Seats) -> float:
    total, durations = (
        0.0,
        {dachs.Placed: dachs_minutes.PLACING, **hugo_minutes.brisk_durations(seats)},
    )
    for step in steps_of(match):
        if step.seat is not None and match.game == "dachs":
            if step.before.phase == "move":
                total += dachs_minutes.TURN.seconds(seats[step.seat])
            elif step.before.phase == "flip" and step.before.face_up:
                total += dachs_minutes.FURTHER_TILE.seconds(seats[step.seat])
        for event in step.events:
            if duration := durations.get(type(event)):
                total += duration.seconds(seats[event.seat])
    return total


def trials() -> dict[str, list[Trial]]:
    offered = [
        pair for age, level in LEVEL_FOR_AGE.items() for pair in ((age, level), (level, age))
    ]
    groups = {
        f"Dachs, {players} people": [Trial(it, games) for it in product(AGES, repeat=players)]
        for players, games in RACES.items()
    }
    groups["Dachs, against the level offered"] = [Trial(it, RACES[2]) for it in offered]
    for computers in (2, 3):
        groups[f"Dachs, against {computers} of that level"] = [
            Trial((age, *[level] * computers), RACES[1 + computers]) for age, level in offered[::2]
        ]
    sides = [it for players in range(1, 5) for it in combinations_with_replacement(AGES, players)]
    groups["Dachs, together"] = [Trial(it, SIDES, True) for it in (*sides, *offered[::2])]
    pairs = list(combinations_with_replacement(AGES, 2))
    groups["Dachs, a short game"] = [Trial(it, OTHERS, length="short") for it in pairs]
    groups["Dachs, a forest that has grown"] = [
        Trial(it, OTHERS, growth=growth)
        for it in (*offered[::2], *pairs)
        for growth in range(1, len(SIZES_FOR_AGE[it[0]]))
    ]
    return groups


def measure() -> Iterator[Figure]:
    with multiprocessing.Pool() as pool:
        for name, group in trials().items():
            yield from figures(name, group[0], pool.map(play, group, chunksize=1))
        for age in AGES:
            found = pool.map(play, [Trial((age, level), OTHERS) for level in LEVELS])
            shares = [it.shares[0] for it in found]
            text, falls = ", ".join(f"{it:.0%}" for it in shares), shares == sorted(shares)[::-1]
            yield Figure(f"Dachs, {age} against each level", text, "falling", falls)
        children = [(*child, STAIRCASE) for child in ODD_CHILDREN.values()]
        for name, (share, lean) in zip(
            ODD_CHILDREN, pool.starmap(staircase, children), strict=True
        ):
            text = f"{share:.0%} at a lean of {lean:+.0f}"
            yield Figure(f"Dachs, {name}: wins", text, "40% to 60%", 0.4 <= share <= 0.6)


def figures(name: str, trial: Trial, found: Sequence[Findings]) -> Iterator[Figure]:
    """The lowest and the highest of each figure, over a group of trials like this one."""

    def span(what: str, values: Sequence[float], style: str, least: float, most: float) -> Figure:
        low, high = min(values), max(values)
        measured, goal = f"{low:{style}} to {high:{style}}", f"{least:{style}} to {most:{style}}"
        return Figure(f"{name}: {what}", measured, goal, least <= low <= high <= most)

    players, shares = len(trial.seats), [share for it in found for share in it.shares]
    yield span("median minutes", [it.minutes for it in found], ".1f", 0, 10)
    # A short game is meant to have fewer turns, and a grown forest is for a child beyond the model.
    if not trial.length:
        yield span("median turns", [it.turns for it in found], ".0f", 14, 34)
    if not trial.growth and (tokens := [share for it in found for share in it.little_tokens]):
        yield span("a little player's turns that win a token", tokens, ".0%", 0.35, 1)
    if trial.together:
        yield span("games won", shares, ".0%", 0.65, 0.85)
    else:
        yield span("a seat's share of wins", shares, ".0%", 1 / players - 0.1, 1 / players + 0.1)
