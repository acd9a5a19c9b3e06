"""The minutes that set-up promises are those of the timelines, and 3 s of thought for each tap."""

from statistics import mean

import pytest

import burrow
from burrow.table.frames import duration
from sitebuild.site import headless_table


def minutes(game, seats, seed):
    plan = burrow.suggest(game, seats, seed)
    match = burrow.new_match(game, len(seats), seed, plan.options, plan.box)
    headless_table.seated(match, ["human" if seat == "big" else seat for seat in seats])
    frames = (frame for frame, _ in headless_table.play_through(match, people="big"))
    return sum(duration(frame) / 1000 + 3 * (frame["next"] == "person") for frame in frames) / 60


@pytest.mark.parametrize("game", ["dachs", "hugo"])
@pytest.mark.parametrize("seats", [["big", "medium"], ["big"] * 4], ids=len)
def test_a_quick_game_takes_about_what_it_promises_and_at_most_ten_minutes(game, seats):
    measured = mean(minutes(game, seats, seed) for seed in range(3))
    assert measured == pytest.approx(burrow.suggest(game, seats).minutes, abs=1.2)
    assert measured <= 10
