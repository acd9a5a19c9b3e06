"""The three things ahead find room on every step of every track."""

from itertools import combinations
from math import dist

import pytest

from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.scene.lookout import SIZE, lookout
from burrow.games.hugo.scene.trails import PICTURE


@pytest.mark.parametrize("track", TRACKS)
def test_the_three_stand_apart_in_the_picture_and_near_their_steps(track):
    for steps in (3, 4, 5, 6, 8, 11, 15, 30):
        for step in range(steps):
            places, things, _ = lookout(track, step, steps)
            assert all(thing.kept_in(PICTURE) == thing for thing in things)
            for one, other in combinations(things, 2):
                assert max(abs(one.x - other.x), abs(one.y - other.y)) > SIZE
            away = [dist(at, thing.centre) for at, thing in zip(places, things, strict=True)]
            assert max(away) < 2 * SIZE, (steps, step)
