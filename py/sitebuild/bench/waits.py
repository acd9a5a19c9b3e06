"""How long a person cannot act at the normal pace, added up from the timelines of many games."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

import burrow
from burrow.core.quick import AGES, LEVEL_FOR_AGE
from burrow.table.frames import duration
from sitebuild.bench.figures import Figure
from sitebuild.site import headless_table

GAMES = 8


class Wait(NamedTuple):
    """From one tap of the person in seat 0 until the next can be made."""

    action: str
    turn: int
    seconds: float
    events: Sequence[str]  # the kinds that were shown
    sat_out: bool


def waits(match: burrow.Match, levels: Sequence[str], people: str) -> Iterator[Wait]:
    action, turn, time, events, sat_out = "", 0, 0.0, [], False
    tapped_at = None
    for frame, table in headless_table.play_through(
        headless_table.seated(match, levels), people=people
    ):
        history = table.history
        if tapped_at is not None:
            action, tapped_at = history.steps[tapped_at].move, None
        time += duration(frame) / 1000
        if event := table.event:
            events.append(type(event).__name__)
            sits_out = history.game.sits_out
            sat_out |= bool(event.seat and sits_out and sits_out(event.state, 0))
        if frame["next"] in ("person", "over") and not frame["unasked"]:
            if action:
                yield Wait(action, turn, time, events, sat_out)
            turn, time, events, sat_out = history.game.rules.turn(history.state), 0.0, [], False
            tapped_at = len(history.steps)


def _games(game: str, levels: Sequence[str], people: str) -> list[list[Wait]]:
    matches = (burrow.new_match(game, len(levels), seed) for seed in range(GAMES))
    return [list(waits(match, levels, people)) for match in matches]


def _rounds(games: Iterable[Sequence[Wait]]) -> list[list[Wait]]:
    """The person's turns, but for those after which she has to sit out."""
    turns = (list(taps) for game in games for _, taps in groupby(game, lambda wait: wait.turn))
    return [taps for taps in turns if not any(wait.sat_out for wait in taps)]


def _brisk_rounds() -> Iterator[Figure]:
    """Rounds on a track: the choice of the first track, and the witch's door, come once a game."""
    stops = [(it.options, it.box) for it in burrow.journey("hugo", 1) if len(it.bots) == 1]
    quick = [burrow.suggest("hugo", (age, LEVEL_FOR_AGE[age]))[:2] for age in AGES] * GAMES
    for what, plans in (("a quick game", quick), ("the journey", stops)):
        matches = (
            burrow.new_match("hugo", 2, seed, options, box)
            for seed, (options, box) in enumerate(plans)
        )
        games = (list(waits(_brisk(match), ("human", "easy"), "easy")) for match in matches)
        running = (
            [w for w in game if not w.action.startswith(("start", "door"))] for game in games
        )
        seconds = [sum(wait.seconds for wait in taps) for taps in _rounds(running)]
        figure = _typical(f"a Hugo round of {what} against one computer", seconds, 6)
        within = mean(length <= 6 for length in seconds)
        yield figure._replace(
            measured=f"{figure.measured}; {within:.0%} within 6 s, longest {max(seconds):.1f}"
        )


def _brisk(match: burrow.Match) -> burrow.Match:
    match.meta["quick"] = {"options": {}}
    return match


def measure() -> Iterator[Figure]:
    turns = _rounds(_games("hugo", ("human", "easy"), "medium"))
    rounds = [sum(wait.seconds for wait in taps) for taps in turns]
    yield _typical("a Hugo round against the computer", rounds, 10)
    yield from _brisk_rounds()

    passes = [w for game in _games("dachs", ("human", "easy"), "passer") for w in game]
    times = [wait.seconds for wait in passes if wait.action == "pass"]
    yield _typical("a pass and the computer's Dachs turn", times, 8)

    games = _games("hugo", ("human", "easy"), "easy")
    games += _games("hugo", ("human", "easy", "medium", "hard"), "easy")
    outs = [w.seconds for game in games for w in game if "KnockedOut" in w.events and w.sat_out]
    longest = max(outs, default=0)
    measured = f"{longest:.1f} s (median {median(outs or [0]):.1f}, of {len(outs)})"
    what = "longest wait from a knockout's card to the next tap, by the timelines"
    yield Figure(what, measured, "10 s", 0 < longest <= 10)


def _typical(what: str, seconds: Sequence[float], goal: float) -> Figure:
    measured = f"{mean(seconds):.1f} s (median {median(seconds):.1f}, of {len(seconds)})"
    return Figure(
        f"mean wait in {what}, by the timelines", measured, f"{goal} s", mean(seconds) <= goal
    )


if __name__ == "__main__":
    for figure in measure():
        print(f"{figure.what}: {figure.measured}")
