"""Each game's journey, played by the model family. It is an assumption, not data about children.

For the table of stops: `python -m sitebuild.bench.journey dachs --games 100 --ease 0`.
"""

import argparse
import multiprocessing
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

import burrow
from burrow.core.journey import MOST_EASE, Stop, StopGame, journey_of, stop_game
from burrow.core.scene import LANDS
from burrow.core.setup import find_game, game_names
from sitebuild.bench.family import seconds
from sitebuild.bench.figures import Figure

GAMES = 400  # for each stop and age, which gives a share to within 5 points, 19 times in 20
GAMES_IN_A_FOREST = 10
FIRST_STOPS = 3


class Trial(NamedTuple):
    game: str
    stop: int
    age: str
    games: int = GAMES
    ease: int = 0


class Findings(NamedTuple):
    wins: float  # the child's share
    minutes: float  # the median
    promised_minutes: int


_journey = cache(burrow.journey)


def _stop(trial: Trial, seed: int) -> StopGame:
    if not trial.ease:
        return _journey(trial.game, seed)[trial.stop]
    game = find_game(trial.game)
    return stop_game(game, journey_of(game).stops[trial.stop], seed, trial.ease)


def play(trial: Trial) -> Findings:
    rivals = journey_of(find_game(trial.game)).stops[trial.stop].setup(0, trial.ease).rivals
    seats = (trial.age, *(rival.level for rival in rivals))
    wins, minutes = 0, []
    for number in range(trial.games):
        seed = 100_000 * trial.stop + number
        if number % GAMES_IN_A_FOREST == 0:
            stop = _stop(trial, number)
        match = burrow.new_match(trial.game, len(seats), seed, stop.options, stop.box)
        players = [burrow.new_bot(trial.game, trial.age, seed), *stop.bots]
        while (seat := match.to_move) is not None:
            actions = match.legal_actions()
            match.play(players[seat].choose(match.view(seat)) if actions[1:] else actions[0])
        assert match.result
        wins += 0 in match.result.winners
        minutes.append(seconds(match, seats) / 60)
    return Findings(wins / trial.games, median(minutes), stop.minutes)


def measure() -> Iterator[Figure]:
    with multiprocessing.Pool() as pool:
        for game in (game for game in map(find_game, game_names()) if game.journey):
            stops = journey_of(game).stops
            trials = [Trial(game.name, at, "big") for at in range(len(stops))]
            big = pool.map(play, trials, chunksize=1)
            little = pool.map(play, [it._replace(age="little") for it in trials], chunksize=1)
            yield from figures(game.name, stops, little, big)
            eased = [it._replace(age="little", ease=MOST_EASE, games=GAMES // 4) for it in trials]
            worst = min(it.wins for it in pool.map(play, eased, chunksize=1))
            yield Figure(f"{game.name}: little's worst stop, made easiest", f"{worst:.0%}")


def figures(
    game: str, stops: Sequence[Stop], little: Sequence[Findings], big: Sequence[Findings]
) -> Iterator[Figure]:
    first = min(it.wins for it in little[:FIRST_STOPS])
    what = f"{game}: little's worst of the first {FIRST_STOPS} stops"
    yield Figure(what, f"{first:.0%}", "at least 80%", first >= 0.8)
    lands = [
        mean(it.wins for it, stop in zip(big, stops, strict=True) if stop.land == land)
        for land in range(LANDS)
    ]
    falls = all(before > after for before, after in pairwise(lands))
    shares = ", ".join(f"{share:.0%}" for share in lands)
    yield Figure(f"{game}: big's wins by land", shares, "falling", falls)
    drop = 100 * max(before.wins - after.wins for before, after in pairwise(big))
    yield Figure(f"{game}: big's steepest step", f"{drop:.0f} points", "at most 25", drop <= 25)
    worst = min(it.wins for it in big)
    yield Figure(f"{game}: big's worst stop", f"{worst:.0%}", "at least a third", worst >= 1 / 3)
    longest = max(it.minutes for it in (*little[:-1], *big[:-1]))
    what = f"{game}: median minutes of the longest stop but the last"
    yield Figure(what, f"{longest:.1f}", "at most 8", longest <= 8)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sitebuild.bench.journey", description=__doc__)
    parser.add_argument("game", choices=game_names())
    parser.add_argument("only", nargs="*", metavar="STOP", help="by name; default: all")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--ease", type=int, choices=range(MOST_EASE + 1), default=0)
    given = parser.parse_args()
    stops = journey_of(find_game(given.game)).stops
    if unknown := set(given.only) - {stop.name for stop in stops}:
        parser.error(f"{given.game} has no stop called {min(unknown)}")
    little, big = [], []
    print("| | stop | land | little wins | big wins | little's minutes | big's | promised |")
    for at, stop in enumerate(stops):
        if given.only and stop.name not in given.only:
            continue
        little.append(play(Trial(given.game, at, "little", given.games, given.ease)))
        big.append(play(Trial(given.game, at, "big", given.games, given.ease)))
        wins = f"{little[-1].wins:.0%} | {big[-1].wins:.0%}"
        minutes = f"{little[-1].minutes:.1f} | {big[-1].minutes:.1f} | {big[-1].promised_minutes}"
        print(f"| {at + 1} | {stop.name} | {stop.land + 1} | {wins} | {minutes} |", flush=True)
    for figure in () if given.only or given.ease else figures(given.game, stops, little, big):
        print(f"{figure.what}: {figure.measured} ({figure.goal}){'' if figure.met else ' MISSED'}")


if __name__ == "__main__":
    main()
