"""The three things ahead read as near, further and furthest on every step of every track."""

from itertools import pairwise

import pytest

from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.scene.lookout import lookout
from burrow.games.hugo.scene.trails import PICTURE


@pytest.mark.parametrize("track", TRACKS)
def test_each_is_further_from_hugo_and_smaller_than_the_one_before(track):
    for steps in (3, 4, 5, 6, 8, 11, 15, 30):
        for step in range(steps):
            things, ((x, _), facing) = lookout(track, step, steps)
            assert all(thing.kept_in(PICTURE) == thing for thing in things)
            assert facing * (things[0].centre[0] - x) > things[0].w / 2
            for near, far in pairwise(things):
                assert facing * (far.centre[0] - near.centre[0]) > (near.w + far.w) / 2
                assert far.w < 0.9 * near.w
