"""One puppet serves the badger and Hugo."""

import pytest

from burrow.core.puppet import Performance
from burrow.core.scene import Item, Rect
from burrow.core.timeline import Timeline, walk
from burrow.games.dachs.scene import badger
from burrow.games.hugo.scene import troll

FIGURES = [
    (badger.PUPPET, badger.CONTENT, badger.CHEERING),
    (troll.PUPPET, troll.STAND, troll.CHEER),
]


def visitor(puppet, pose, hat=""):
    body = puppet.body("guest", pose, hat)
    return Item(id="guest", box=Rect(0, 0, 90, 90), parts=[], children=[body])


@pytest.mark.parametrize(("puppet", "calm", "glad"), FIGURES)
def test_a_hat_sits_on_the_head_and_only_if_one_is_worn(puppet, calm, glad):
    limbs = {limb["id"]: limb for limb in walk([visitor(puppet, glad, "shell/crown")])}
    assert limbs["guest-head"]["children"][-1]["parts"] == [{"picture": "shell/crown"}]
    assert {limb["id"] for limb in walk([visitor(puppet, calm)])} == limbs.keys() - {"guest-hat"}


@pytest.mark.parametrize(("puppet", "calm", "glad"), FIGURES)
def test_a_figure_of_any_name_strikes_a_pose_and_returns_to_the_still(puppet, calm, glad):
    still = [visitor(puppet, calm, "shell/crown")]
    timeline = Timeline(still, still)
    acting = Performance(timeline, puppet, "guest")
    assert acting.pose(glad, 100, 200) == 300
    assert acting.finish(0, 50) == 350  # it waits for the pose before it
    script = timeline.script()
    posed = {limb["id"]: limb for limb in walk([visitor(puppet, glad)])}
    assert script["tracks"] and script["spans"]
    for name, channel, keys in script["tracks"]:
        assert keys[1][:2] == (300, posed[name][channel])
        assert keys[0][1] == keys[-1][1] == timeline.item(name)[channel]
    assert all(span[1:] == (100, 300, posed[span.item]["parts"]) for span in script["spans"])
