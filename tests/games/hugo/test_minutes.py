"""The minutes that are promised are those of the timelines, and 3 s of thought for each tap."""

from statistics import mean

import pytest

import burrow
from burrow.core.quick import AGES, THOUGHT
from burrow.core.suggest import rulebook_minutes
from burrow.games.hugo import GAME
from burrow.table.frames import duration
from sitebuild.site import headless_table


def minutes(seats, seed, options=None, box=None):
    match = burrow.new_match("hugo", len(seats), seed, options, box)
    if box:
        match.meta["quick"] = {"options": {}}
    headless_table.seated(match, ["human" if seat in AGES else seat for seat in seats])
    frames = (frame for frame, _ in headless_table.play_through(match, people=seats[0]))
    taps = ((it, it["next"] == "person" and not it["unasked"]) for it in frames)
    return sum(duration(it) / 1000 + THOUGHT * is_tapped for it, is_tapped in taps) / 60


@pytest.mark.parametrize("seats", [["big", "medium"], ["big"] * 3], ids=len)
def test_the_rulebooks_game_takes_about_what_it_promises(seats):
    measured = mean(minutes(seats, seed) for seed in range(2))
    assert rulebook_minutes(GAME, seats) == pytest.approx(measured, rel=0.12)


@pytest.mark.parametrize("seats", [["little", "easy"], ["big", "hard"], ["grown"] * 4], ids=str)
def test_a_quick_game_takes_about_what_it_promises_and_at_most_ten_minutes(seats):
    plan = burrow.suggest("hugo", seats)
    measured = mean(minutes(seats, seed, plan.options, plan.box) for seed in range(2))
    assert plan.minutes == pytest.approx(measured, abs=1)
    assert measured <= 10
