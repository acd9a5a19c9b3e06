"""The pawns' rigs agree with their portraits, and their acts begin and end at rest."""

import re
from collections.abc import Callable, Iterator
from functools import partial

import pytest

from burrow.core import motions, pawns
from burrow.core.scene import COLOURS, Item, Rect, Stage
from burrow.core.timeline import Timeline, walk
from burrow.play.seats import LEVELS
from sitebuild.site import pictures

FRAME = Rect(0, 0, 100, 128)
STAGES = [
    pytest.param(Stage(360, 588, (colour,), (), computers=(level,)), id=f"{level}-{colour}")
    for colour in COLOURS
    for level in (None, *LEVELS)
]
Act = Callable[[Timeline, str, float], float]
ACTS: list[Act] = [pawns.cheer, pawns.droop, pawns.giggle]
ACTS += [partial(pawns.fidget, variety=variety) for variety in range(5)]
USE = re.compile(r'<use href="(pawns/[\w-]+)" x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"/>')


def rigged(item: Item, box: Rect) -> Iterator[tuple[str, Rect]]:
    yield item["parts"][0]["picture"], box
    for child in item.get("children", ()):
        yield from rigged(child, box.part(*child["box"]))


def embedded(name: str) -> Iterator[tuple[str, Rect]]:
    source = (pictures.PICTURES / f"{name}.svg").read_text(encoding="utf-8")
    for part, *box in USE.findall(source):
        is_face = (pictures.PICTURES / f"{part}-head.svg").exists()
        yield from embedded(part) if is_face else [(part, Rect(*map(float, box)))]


@pytest.mark.parametrize("stage", STAGES)
def test_a_pawn_at_rest_has_the_parts_of_its_portrait_in_the_same_places(stage):
    drawn = list(embedded(pawns.portrait(stage, 0)))
    limbs = list(rigged(pawns.pawn(stage, 0, FRAME), FRAME))
    assert limbs == [(name, pytest.approx(box, abs=0.15)) for name, box in drawn]


@pytest.mark.parametrize("stage", STAGES[:5])
def test_an_act_uses_real_pictures_and_goes_from_rest_to_rest(stage):
    pawn, known = pawns.pawn(stage, 0, FRAME, "hero"), pictures.names()
    limbs = {limb["id"]: limb for limb in walk([pawn])}
    for act in ACTS:
        timeline = Timeline([pawn], [pawn])
        end = act(timeline, "hero", 500)
        script = timeline.script()
        assert script["length"] == end
        for name, channel, keys in script["tracks"]:
            rest = limbs[name].get(channel, 1 if channel in ("wide", "tall") else 0)
            assert keys[0][0] >= 500
            assert keys[0][1] == keys[-1][1] == rest, (act, name, channel)
        for span in script["spans"]:
            assert span.item in limbs
            assert span.parts
            assert span.parts[0]["picture"] in known


@pytest.mark.parametrize("act", [pawns.cheer, pawns.droop])
def test_a_reaction_is_brief_and_leaves_a_hop_alone(act):
    stage = Stage(360, 588, ("red",), (0,))
    table = [pawns.pawn(stage, 0, FRAME)], [pawns.pawn(stage, 0, FRAME._replace(x=200))]
    alone, together = Timeline(*table), Timeline(*table)
    motions.hop(alone, "pawn-0")
    landing = motions.hop(together, "pawn-0")
    assert act(together, "pawn-0", landing) - landing <= 800
    assert all(track in together.script()["tracks"] for track in alone.script()["tracks"])
