"""What the pictures and the words tell a player who looks ahead, or who lacks a card."""

from functools import cache

import pytest

import burrow
from burrow.cli.words import Words
from burrow.core.match import with_moves
from burrow.core.scene import Stage
from burrow.core.timeline import Timeline
from burrow.games.hugo import scene
from burrow.games.hugo.conformance.boxes import SECTORS
from burrow.play.history import History
from sitebuild.site import words
from support.hugo import TRACKS, opening

BOTH = Stage(360, 588, ("red", "blue"), (0, 1))
BOX = {"spinners": dict.fromkeys(TRACKS, SECTORS), "steps": dict.fromkeys(TRACKS, 3)}
WAY = ("gold up", "obstacle left", "gold down")


def played(*moves, ahead="on", hand=("up", "up", "right")):
    match = burrow.new_match("hugo", 2, 1, {"ahead": ahead}, BOX)
    return History(with_moves(match, [*opening(top=hand), *moves]))


def looking(*then, way=WAY):
    return played("spin", *(f"sector {SECTORS.index(each)}" for each in way), *then)


def still(state, where=BOTH, event=None):
    return {item["id"]: item for item in scene.items(state, event, where)}


def drawn(item):
    return {part["picture"].removeprefix("hugo/") for part in item["parts"] if "picture" in part}


@cache
def speaker(language="en"):
    return Words(burrow.new_match("hugo", 2), language)


def label(item):
    return ", ".join(map(speaker().text, item["label"]))


def test_the_pictures_tell_gold_from_danger_and_which_card_is_held():
    items = still(looking().state)
    assert [(items[f"ahead-{n}"]["action"], drawn(items[f"ahead-{n}"])) for n in range(3)] == [
        ("go 1", {"plate-gold", "sack", "symbol-up", "fits"}),
        ("go 2", {"plate-danger", "forest-left", "symbol-left", "heart-breaks"}),
        ("go 3", {"plate-gold", "sack", "symbol-down", "magpie", "flag"}),
    ]
    assert [name for name in items if name.startswith("tick-")] == ["tick-0", "tick-1"]
    assert [label(items[f"ahead-{n}"]) for n in range(3)] == [
        "1 step ahead: Gold (jump), you have the card",
        "2 steps ahead: A wild boar (left), no card for it, it costs a life",
        "3 steps ahead: Gold (duck), no card for it, the gold is lost, at the finish",
    ]


def test_the_others_see_the_things_but_not_which_cards_fit():
    items = still(looking().state, BOTH._replace(viewers=(1,)))
    assert drawn(items["ahead-0"]) == {"plate-gold", "sack", "symbol-up"}
    assert drawn(items["ahead-1"]) == {"plate-danger", "forest-left", "symbol-left"}
    assert not any(name.startswith("tick-") for name in items)


def test_nothing_that_depends_on_the_spin_shows_before_the_needle_stops():
    before = scene.items(played().state, None, BOTH)
    scripts = []
    for way in (WAY, ("obstacle right", "obstacle right", "gold grab")):
        event = looking(way=way).steps[-1].events[-1]
        timeline = Timeline(before, scene.items(event.state, event, BOTH))
        scene.direct(timeline, event.state, event, BOTH)
        spans, told = timeline.script()["spans"], timeline.told
        hidden = {s.item for s in spans if s.parts is None and not s.start and s.end >= told}
        scripts.append({k: it["parts"] for k, it in timeline.after.items() if k not in hidden})
    assert scripts[0] == scripts[1]


@pytest.mark.parametrize(
    ("go", "stake", "said"), [("go 3", "magpie", "no gold"), ("go 2", "heart-breaks", "a life")]
)
def test_a_missing_card_says_what_is_at_stake_and_shows_no_bin(go, stake, said):
    state = looking(go).state
    items, ask = still(state), scene.prompt(state)
    assert stake in drawn(items["missing"])
    assert ask.picture == f"hugo/{stake}"
    assert said in speaker().text(ask.short)
    assert not any("shell/bin" in drawn(item) for item in items.values())


@pytest.mark.parametrize("language", words.languages())
def test_gold_and_a_life_are_told_apart_in_every_language(language):
    ask = scene.prompt(looking("go 2").state).short
    gold = ask._replace(args={**ask.args, "thing": "gold"})
    assert speaker(language).text(ask) != speaker(language).text(gold)


def test_the_words_offer_a_roll_only_when_somebody_here_may_roll():
    state = played(ahead="off").state
    assert label(still(state)["die"]) == "Roll the die"
    assert label(still(state, BOTH._replace(viewers=(1,)))["die"]) == "The die"
    choosing = History(burrow.new_match("hugo", 2, 1)).state
    assert label(still(choosing)["die"]) == "The die"
    assert "die" not in still(played().state)
