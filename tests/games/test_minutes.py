"""The minutes that Dachs promises are those of its timelines, and 3 s of thought for each tap."""

import pytest

import burrow
from burrow.core.quick import AGES, THOUGHT, Suggestion
from burrow.core.suggest import rulebook_minutes
from burrow.games.dachs import GAME
from burrow.table.frames import duration
from sitebuild.bench import family
from sitebuild.site import headless_table

GAMES = 41


def minutes_of_the_usual_game(plan, seats):
    """Games are cheap and timelines are not, so only the game of middle length is acted out."""
    games = sorted(
        (family.played(plan, seats, seed) for seed in range(GAMES)), key=lambda it: len(it.moves)
    )
    usual = games[GAMES // 2]
    match = burrow.new_match("dachs", len(seats), usual.seed, plan.options, plan.box)
    match.meta["seats"] = [
        {"level": "human"} if seat in AGES else {"level": seat, "strength": strength}
        for seat, strength in zip(seats, plan.strengths, strict=True)
    ]
    frames = [frame for frame, _ in headless_table.play_through(match, people=seats[0])]
    assert match.moves == usual.moves
    return sum(duration(it) / 1000 + THOUGHT * (it["next"] == "person") for it in frames) / 60


@pytest.mark.parametrize("seats", [("big", "medium"), ("big",) * 4], ids=len)
def test_a_quick_game_takes_about_what_it_promises_and_at_most_ten_minutes(seats):
    plan = burrow.suggest("dachs", seats, 1)
    measured = minutes_of_the_usual_game(plan, seats)
    assert measured == pytest.approx(plan.minutes, abs=1.2)
    assert measured <= 10


@pytest.mark.parametrize(
    "seats",
    [("big", "big"), ("little",) * 4, ("grown", "medium", "hard"), ("little", "expert")],
    ids=",".join,
)
def test_the_rulebooks_game_takes_about_what_it_promises(seats):
    measured = minutes_of_the_usual_game(Suggestion({}, {}, 0, [0] * len(seats)), seats)
    assert measured == pytest.approx(rulebook_minutes(GAME, seats), rel=0.2)
