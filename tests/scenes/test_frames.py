"""What the screen for scenes gets from any scene, by way of the bridge."""

import json

import pytest
from burrow.household.home import Kind

from burrow.bridge import Bridge
from burrow.core.scene import Item, Rect, around, say
from burrow.scenes import frames
from burrow.scenes.base_scene import Answer, BaseScene

BALL = Kind("ball", lambda stored: {"at": tuple(stored["at"])})


class Playground(BaseScene):
    def title(self):
        return say("loading")

    def backdrop(self):
        return [Item(id="grass", box=self.board, parts=[])]

    def items(self):
        box = around((self.home.get(BALL, "one") or {"at": (50, 50)})["at"], 20)
        return [Item(id="ball", box=box, parts=[], action="kick", label=[], drag="away")]

    def drop(self, item, centre):
        self.home.put(BALL, "one", {"at": (centre[0], 300)})
        return Answer()


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setitem(frames.SCENES, "playground", "playground.Playground")
    monkeypatch.setattr(
        frames, "import_module", lambda _: type("M", (), {"Playground": Playground})
    )
    bridge = Bridge()

    def ask(kind, painted="", home=None, size=(360, 640), **told):
        given = {"name": "playground", "query": {}, "home": home or {}, "size": size}
        given |= {"painted": painted, "told": {"kind": kind, **told}}
        return json.loads(bridge(json.dumps(["scene", given])))["value"]

    return ask


def test_a_drop_is_stored_and_the_thing_moves_on_from_where_it_was_dropped(ask):
    ask("enter")
    answer = ask("drop", what="ball", point=[200, 100])
    assert answer["change"]["home"]["ball:one"]["at"] == [200, 300]
    ((_, _, keys),) = answer["frame"]["timeline"]["tracks"]
    assert [Rect(*box).centre for _, box, _ in keys] == [(200, 100), (200, 300)]


def test_a_new_python_carries_on_from_what_is_stored(ask):
    (target,) = ask("tap", what="kick", home={"ball:one": {"at": [90, 90]}})["frame"]["targets"]
    assert target["box"] == [68, 68, 44, 44]


def test_the_backdrop_is_sent_only_when_the_page_lacks_it(ask):
    page = ask("enter")["frame"]["page"]
    assert ask("idle", page)["frame"]["backdrop"] is None
    assert ask("idle", page, size=(640, 360))["frame"]["backdrop"][0][0]["box"] == [0, 0, 640, 360]


def test_a_scene_that_is_left_alone_lies_still_within_a_minute(ask):
    pauses = [ask("enter")["frame"]["idleAfter"]]
    while pauses[-1]:
        pauses.append(ask("idle")["frame"]["idleAfter"])
    assert sum(pauses[:-1]) < 60_000
    assert ask("poke", point=[1, 1])["frame"]["idleAfter"] == pauses[0]
