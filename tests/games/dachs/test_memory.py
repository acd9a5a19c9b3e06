"""What the Dachs players remember, and the odds that they work out from it."""

import pytest

import burrow
from burrow.games.dachs.bots import MEMORIES
from burrow.games.dachs.bots.baselines import LAST_THREE
from burrow.games.dachs.bots.memory import Belief, neighbours
from burrow.games.dachs.bots.odds import odds_for
from burrow.games.dachs.components import STANDARD
from burrow.games.dachs.state import Sighting

SEEDS = range(200)


def having_seen(sightings, clock):
    view = burrow.new_match("dachs", 2, 1).view(0)
    return view._replace(sightings=tuple(sightings.get(at) for at in range(23)), clock=clock)


def snail_at_8(age):
    return having_seen({8: Sighting("snail", 0)}, age)


@pytest.mark.parametrize("memory", MEMORIES.values())
def test_a_sighting_is_sharp_then_perhaps_muddled_then_gone_for_good(memory):
    fates = set()
    for seed in SEEDS:
        recalled = [memory.recall(snail_at_8(age), seed) for age in range(1, memory.longest + 2)]
        stages = [2 if not beliefs else int(beliefs[0].place != 8) for beliefs in recalled]
        assert stages == sorted(stages)
        assert stages[-1] == 2
        places = {beliefs[0].place for beliefs in recalled if beliefs}
        assert len(places - {8}) <= 1
        fates |= places
    assert fates == {8, 2, 7, 9, 14}


def test_older_sightings_fade_and_higher_levels_keep_them_longer():
    def kept(level, age):
        return sum(Belief(8, "snail") in MEMORIES[level].recall(snail_at_8(age), s) for s in SEEDS)

    assert kept("medium", 1) > kept("medium", 4) > kept("medium", 8) > 0
    assert kept("easy", 3) < kept("medium", 3) < kept("hard", 3)


def test_a_mix_up_ends_when_the_neighbour_is_turned():
    memory, view = MEMORIES["hard"], snail_at_8(12)
    seed = next(s for s in range(2000) if memory.recall(view, s) == [Belief(9, "snail")])
    later = having_seen({8: Sighting("snail", 0), 9: Sighting("worm", 11)}, 12)
    assert memory.recall(later, seed) == [Belief(9, "worm")]


def test_last_three_remembers_exactly_three():
    view = having_seen({at: Sighting("worm", at) for at in range(5)}, 5)
    for seed in SEEDS:
        assert [belief.place for belief in LAST_THREE.recall(view, seed)] == [2, 3, 4]


def test_neighbours_stay_inside_the_rows():
    assert sorted(neighbours(STANDARD, 0)) == [1, 6]
    assert sorted(neighbours(STANDARD, 17)) == [11, 16]
    assert sorted(neighbours(STANDARD, 22)) == [16, 21]


def test_odds_with_nothing_known():
    odds = odds_for(((3, 0),) * 6, 5, 5)
    assert odds.success[1] == pytest.approx(3 / 23)
    assert odds.success[2] == pytest.approx(3 / 23 * (5 / 6 * 3 / 22 + 1 / 6 * 2 / 22))
    assert odds.rubbish[1] == pytest.approx(5 / 23)


def test_odds_with_one_of_each_food_known():
    odds = odds_for(((3, 1),) * 6, 0, 5)
    assert odds.success[1] == 1
    assert odds.success[2] == pytest.approx(5 / 6 + 1 / 6 * 2 / 12)


def test_every_hunt_succeeds_when_every_food_is_known():
    assert odds_for(((3, 3),) * 6, 5, 5) == ((1,) * 6, (0,) * 6)
