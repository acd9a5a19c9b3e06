"""What the screen for scenes gets from any scene, by way of the bridge."""

from typing import TypedDict

import pytest

from burrow.core.scene import Item, Rect, around, say
from burrow.documents.kinds import Kind
from burrow.scenes import frames
from burrow.scenes.base_scene import Answer, BaseScene
from support.page import Tab


class Ball(TypedDict):
    at: tuple[float, float] | None


BALL = Kind("ball", Ball, "family")


class Playground(BaseScene):
    def title(self):
        return say("loading")

    def backdrop(self):
        return [Item(id="grass", box=self.board, parts=[])]

    def items(self):
        box = around((self.household.get(BALL, "one") or {"at": (50, 50)})["at"], 20)
        return [Item(id="ball", box=box, parts=[], action="kick", label=[], drag="away")]

    def drop(self, item, centre, _onto):
        self.household.write(BALL, "one", at=(centre[0], 300))
        return Answer()


@pytest.fixture
def tab():
    return Tab()


@pytest.fixture
def ask(monkeypatch, tab):
    monkeypatch.setitem(frames.SCENES, "playground", "playground.Playground")
    monkeypatch.setattr(
        frames, "import_module", lambda _: type("M", (), {"Playground": Playground})
    )

    def ask(kind, painted="", size=(360, 640), has=0, **told):
        given = {"name": "playground", "query": {}, "size": size, "has": has}
        given |= {"painted": painted, "told": {"kind": kind, **told}}
        return tab.transact("scene", **given)

    return ask


def test_a_drop_is_stored_and_the_thing_moves_on_from_where_it_was_dropped(ask, tab):
    ask("enter")
    answer = ask("drop", what="ball", point=[200, 100])
    assert tab.store.home["ball:one"]["at"] == [200, 300]
    ((_, _, keys),) = answer["timeline"]["tracks"]
    assert [Rect(*box).centre for _, box, _ in keys] == [(200, 100), (200, 300)]


def test_a_new_python_carries_on_from_what_is_stored(ask, tab):
    tab.settled_home()["ball:one"] = {"version": 2, "at": [90, 90]}
    (target,) = ask("tap", what="kick")["targets"]
    assert target["box"] == [68, 68, 44, 44]


def test_the_backdrop_is_sent_only_when_the_page_lacks_it(ask):
    page = ask("enter")["page"]
    assert ask("idle", page, count=1)["backdrop"] is None
    assert ask("idle", page, count=2, size=(640, 360))["backdrop"][0][0]["box"] == [0, 0, 640, 360]


def test_only_the_items_that_the_page_lacks_are_sent(ask):
    first = ask("enter")
    second = ask("tap", has=first["number"], what="kick")
    assert (second["items"], second["order"]) == ([], ["ball"])
    assert ask("tap", has=first["number"], what="kick")["items"] == first["items"]
