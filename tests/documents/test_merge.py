"""Stamps, and the reader and the merge that follow from a declaration."""

import json
from functools import reduce
from itertools import permutations
from random import Random
from typing import Annotated, NotRequired, TypedDict

import pytest

from burrow.documents import stamps
from burrow.documents.household import holding
from burrow.documents.kinds import Kind
from burrow.documents.shapes import GROWS, MOST, NEEDED, WHOLE, Damage, Misfit, read
from burrow.documents.switches import Switch, is_on, turned_off, turned_on
from burrow.keeping.kinds import KINDS


class Toy(TypedDict):
    name: str
    size: Annotated[int, MOST]
    friends: Annotated[list[str], GROWS]
    places: dict[str, tuple[int, int]]
    paint: Annotated[dict[str, str], WHOLE]
    lent: Switch


TOY = Kind("toy", Toy, "family")


def write(household, monkeypatch, clock, **fields):
    monkeypatch.setattr(stamps, "now", lambda: clock)
    household.write(TOY, "a", **fields)
    return household.copy(TOY, "a")


def test_a_choice_wins_over_all_that_its_device_has_seen_whatever_its_clock_says(monkeypatch):
    ahead, behind = holding({}), holding({})
    behind.merge(TOY, "a", write(ahead, monkeypatch, 10**13, name="first", places={"x": (1, 1)}))
    ahead.merge(TOY, "a", write(behind, monkeypatch, 5, name="second"))
    assert (ahead.get(TOY, "a")["name"], ahead.get(TOY, "a")["places"]) == ("second", {"x": (1, 1)})


def test_of_two_switchings_that_did_not_see_each_other_off_wins(monkeypatch):
    one, other = holding({}), holding({})
    off = write(one, monkeypatch, 1, lent=turned_off(one.stamp()))
    on = write(other, monkeypatch, 10**13, lent=turned_on({}))
    both = TOY.merge(off, on).fields["lent"]
    assert (is_on(both), is_on(turned_on(both))) == (False, True)


@pytest.mark.parametrize("seed", range(40))
def test_copies_merge_alike_in_any_order_and_however_often(seed, monkeypatch):
    random, homes = Random(seed), [holding({}) for _ in range(3)]
    for home in homes + random.choices(homes, k=20):
        word, number = random.choice("abc"), random.randrange(3)
        field, value = random.choice(
            [
                ("name", word * number),
                ("size", number),
                ("friends", [word]),
                ("places", {word: (number, 0)}),
                ("paint", {word: word}),
                ("lent", turned_off(home.stamp())),
            ]
        )
        copy = write(home, monkeypatch, random.randrange(4), **{field: value})
        random.choice(homes).merge(TOY, "a", TOY.read(json.loads(json.dumps(TOY.stored(copy)))))
    copies = [home.copy(TOY, "a") for home in homes]
    merged, *others = (reduce(TOY.merge, order) for order in permutations(copies))
    assert all(other == merged for other in others)
    assert all(TOY.merge(merged, copy) == merged for copy in copies)
    assert len(merged.fields["paint"]) <= 1


def test_damage_costs_only_the_value_that_has_it():
    stored = {"name": 7, "size": 2, "friends": ["a", None], "places": {"x": [1, 2], "y": [1]}}
    toy = read(Toy, stored, damage := Damage())
    assert toy == TOY.empty() | {"size": 2, "friends": ["a"], "places": {"x": (1, 2)}}
    assert damage.found


def test_a_needed_field_takes_what_holds_it_along_and_no_more():
    class Inner(TypedDict):
        key: Annotated[str, NEEDED]

    class Outer(TypedDict):
        inner: Inner | None
        either: NotRequired[str | int]

    assert read(Inner, {}) is None
    assert read(Outer, {"inner": {"key": 1}, "either": 2}) == {"inner": None, "either": 2}
    assert read(Outer, {"either": []}) == {"inner": None}


def test_burrow_itself_cannot_write_what_it_could_not_read():
    for fields in ({"size": "big"}, {"colour": "red"}):
        with pytest.raises(Misfit):
            holding({}).write(TOY, "a", **fields)


JUNK = [None, True, -1, 1e300, "text", [], [None], [[]], {}, {"a": None}, {"a": {"b": []}}]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_whatever_is_stored_reads_as_a_sound_document_or_as_none(kind):
    fields = [*kind.declared.__annotations__, "stamps", "updated", "changed", "private"]
    for junk in JUNK:
        for stored in (junk, *({"version": it} | dict.fromkeys(fields, junk) for it in (1, 2))):
            if copy := kind.read(stored):
                kind.read(json.loads(json.dumps(kind.stored(copy))), damage := Damage())
                assert not damage.found
