"""The pawns' rigs agree with their portraits, and their acts begin and end at rest."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product, starmap

import pytest

from burrow.core import motions, pawns
from burrow.core.animals import ANIMALS, HATS
from burrow.core.scene import COLOURS, Item, Rect, Stage
from burrow.core.timeline import Timeline, walk
from burrow.play.seats import LEVELS
from sitebuild.site import pictures

FRAME = Rect(0, 0, 100, 128)
STAGES = [
    pytest.param(
        Stage(360, 588, (colour,), (), False, (level,), (animal,), (hat,)),
        id=f"{level or animal}-{colour}-{hat}",
    )
    for colour, hat in zip(COLOURS, ("", "crown", "", "bow"), strict=True)
    for level, animal in [*((level, "") for level in LEVELS), *((None, it) for it in ANIMALS)]
]
Act = Callable[[Timeline, str, float], float]
ACTS: list[Act] = [pawns.cheer, pawns.droop, pawns.giggle]
ACTS += [partial(pawns.fidget, variety=variety) for variety in range(5)]
USE = re.compile(r'<(?:use href="(.+?)"|svg) x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"')


def rigged(item: Item, box: Rect) -> Iterator[tuple[str, Rect]]:
    yield item["parts"][0]["picture"].split("+")[-1], box
    for child in item.get("children", ()):
        yield from rigged(child, box.part(*child["box"]))


def embedded(portrait: str) -> Iterator[tuple[str, Rect]]:
    """The parts of its layers, with the hat in the slot that the face has for one."""
    *_, last = layers = portrait.split("+")
    for layer in layers:
        source = (pictures.PICTURES / f"{layer}.svg").read_text(encoding="utf-8")
        for part, *box in USE.findall(source):
            if part or last.startswith("hats/"):
                yield part or last, Rect(*map(float, box))


@pytest.mark.parametrize("stage", STAGES)
def test_a_pawn_at_rest_has_the_parts_of_its_portrait_in_the_same_places(stage):
    drawn = sorted(embedded(pawns.portrait(stage, 0)))
    limbs = sorted(rigged(pawns.pawn(stage, 0, FRAME), FRAME))
    assert limbs == [(name, pytest.approx(box, abs=0.15)) for name, box in drawn]


def test_any_two_people_who_differ_look_different():
    looks = list(product(COLOURS, [None], ANIMALS, ("", *HATS)))
    assert len({pictures.svg(pawns.portrait_of(*each)) for each in looks}) == len(looks)


def test_an_animal_or_a_hat_of_a_later_release_falls_back_on_the_usual_look():
    assert pawns.portrait_of("blue", None, "yak", "fez") == pawns.portrait_of(
        "blue", None, "rabbit"
    )


def test_the_menu_has_every_bare_portrait_and_only_the_pack_of_hats_has_hats():
    packs = {name: set(json.loads(pack)) for name, pack in pictures.packs(()).items()}
    bare = starmap(pawns.portrait_of, product(COLOURS, (None, *LEVELS), ANIMALS))
    assert pictures.layers(bare) <= packs["menu"]
    assert packs["hats"] == {f"hats/{hat}" for hat in HATS}


@pytest.mark.parametrize("stage", STAGES[12:24])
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
