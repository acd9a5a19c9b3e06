"""Changing, joining and erasing people are choices, which merge and can be taken back."""

import json
from random import Random

import pytest

from burrow.documents import ids
from burrow.household import people
from support.household import (
    MIA,
    SAM,
    earned,
    finished,
    home_of,
    names,
    pick,
    play_short,
    seat,
    things,
)
from support.page import SHORT, Tab, computer, plan, refused, yes


def no(_questions):
    return []


def copy_of(tab):
    other = Tab()
    other.receive(tab.back_up())
    return other


def swap(one, other):
    one.restore(other.back_up(), yes)
    other.restore(one.back_up(), yes)


def put_on(tab, person, hat):
    household = tab.household()
    people.put_on(household, person, hat)
    tab.store.write(json.loads(json.dumps(household.store.writes)), {})


def take_back(tab):
    (erased,) = tab.transact("trash")["erased"]
    tab.transact("take_back", subjects=erased["subjects"])


def with_a_thing(*looks):
    tab, first, *others = home_of(*looks)
    return tab, pick(play_short(tab, seat(tab, first)), first), first, *others


def test_a_new_name_and_age_on_one_device_and_a_hat_on_another_all_last():
    here, mia = home_of(MIA)
    there = copy_of(here)
    here.transact("change_person", person=mia, changes={"name": "Mimi", "age": "big"})
    put_on(there, mia, "crown")
    swap(here, there)
    for tab in (here, there):
        assert [(it["name"], it["age"], it["hat"]) for it in tab.people()] == [
            ("Mimi", "big", "crown")
        ]


def test_two_devices_that_each_gave_the_offered_look_to_a_child_show_two_faces_alike_on_both():
    (here, _), (there, _) = home_of({}), home_of({})
    (offered,) = {one["portrait"] for one in here.people() + there.people()}
    swap(here, there)
    assert here.people() == there.people()
    assert sorted(one["portrait"] == offered for one in here.people()) == [False, True]


def test_the_form_for_a_new_person_adds_nobody_and_offers_no_face_that_is_taken():
    tab, _ = home_of(MIA)
    form = tab.transact("person_form", person="", draft={"animal": "bear"})
    pictures = [key["picture"] for group in form["groups"] for key in group["keys"]]
    assert tab.people()[0]["portrait"] not in pictures
    assert names(tab) == ["Mia"]


def test_a_rematch_and_a_resumed_game_have_todays_name_and_hat():
    tab, mia = home_of(MIA)
    unfinished = tab.start("hugo", "rulebook", mia).save["id"]
    rematch = play_short(tab, seat(tab, mia)).rematch()
    put_on(tab, mia, "crown")
    tab.transact("change_person", person=mia, changes={"name": "Mimi"})
    for laid in (tab.begin(rematch).laid, tab.open(unfinished).laid):
        (at,) = [at for at, one in enumerate(laid["seats"]) if one.get("person") == mia]
        assert laid["names"][at] == [["name-given", {"name": "Mimi"}]]
        assert laid["sitters"][at]["portrait"].endswith("hats/crown")


def test_the_ending_after_a_copy_is_the_copys():
    tab, mia = home_of(MIA)
    tab.begin(plan("dachs", seat(tab, mia), computer(), seed=1, **SHORT["dachs"]))
    original, there = tab.save["id"], copy_of(tab)
    tab.play(min(it["action"] for it in tab.watch()[-1]["targets"] if it["action"]))
    there.open(original).play(
        max(it["action"] for it in there.watch()[-1]["targets"] if it["action"])
    )
    tab.receive(there.export())
    back = tab.play_on().ending()["ways"][0]["parameters"]["back"]
    assert back == f"game/{tab.save['id']}" != f"game/{original}"


# Joining


def test_the_one_who_stays_keeps_her_name_on_every_device_and_parting_gives_each_their_own():
    here, thing, leaving, staying = with_a_thing(MIA, SAM)
    there, apart, older = copy_of(here), earned(here), here.back_up()
    here.transact("join_people", staying=staying, leaving=leaving)
    there.transact("change_person", person=leaving, changes={"name": "Later"})
    here.receive(older)
    swap(here, there)
    assert [it["deed"] for it in there.asked] == ["join"]
    for tab in (here, there):
        assert (earned(tab), things(tab, staying)) == ([("Sam", "grown", apart[0][2])], [thing])
    there.transact("part_people", one=staying, other=leaving)
    swap(here, there)
    assert (names(here), things(here, leaving), things(here, staying)) == (
        ["Later", "Sam"],
        [thing],
        [],
    )


def test_a_join_from_elsewhere_that_is_refused_here_is_undone_there_too():
    here, mia, sam = home_of(MIA, SAM)
    there = copy_of(here)
    there.transact("join_people", staying=mia, leaving=sam)
    here.restore(there.back_up(), no)
    there.restore(here.back_up(), no)
    assert names(here) == names(there) == ["Mia", "Sam"]


def test_two_who_are_said_to_be_two_are_not_offered_again():
    tab, one, other = home_of(MIA, MIA)
    assert tab.transact("members")["alike"] == [[0, 1]]
    tab.transact("part_people", one=one, other=other)
    assert tab.transact("members")["alike"] == []


# Erasing


def test_erasing_shows_who_goes_hides_what_is_hers_alone_and_no_clock_empties_the_trash(
    monkeypatch,
):
    tab, thing, mia, sam = with_a_thing(MIA, SAM)
    tab.start("hugo", "rulebook", mia).play("start mine")
    shared = play_short(tab, seat(tab, mia), seat(tab, sam)).save["id"]
    before, erasing = earned(tab), tab.transact("erasing_person", person=mia)
    assert erasing["what"] == ["erase-person", {"games": 2}]
    assert [(who["id"], who["age"]) for who in erasing["who"]] == [(mia, "little")]
    tab.erase(erasing)
    listed = [name for name, _ in tab.transact("stored_games", page=0)["games"]]
    assert (earned(tab), listed, tab.store.documents("row")) == (before[1:], [shared], [])
    monkeypatch.setattr(ids.time, "time", lambda: 4e9)
    take_back(tab)
    assert (earned(tab), things(tab, mia), len(tab.store.documents("row"))) == (before, [thing], 1)


@pytest.mark.parametrize(
    "meanwhile", ["her sister finishes their game", "an older backup is opened"]
)
def test_take_back_gives_all_her_things_whatever_has_happened_meanwhile(meanwhile):
    tab, mia, sam = home_of(MIA, SAM)
    older, thing = tab.back_up(), pick(play_short(tab, seat(tab, mia)), mia)
    tab.begin(plan("dachs", seat(tab, mia), seat(tab, sam), seed=1, **SHORT["dachs"]))
    tab.erase(tab.transact("erasing_person", person=mia))
    if "backup" in meanwhile:
        tab.receive(older)
        assert [(it["deed"], it["who"][0]["id"]) for it in tab.asked] == [("bring-back", mia)]
    else:
        finished(tab, Random(1))
    assert names(tab) == ["Sam"]
    take_back(tab)
    assert (names(tab), things(tab, mia)) == (["Mia", "Sam"], [thing])


def test_for_good_leaves_only_her_id_and_neither_a_game_nor_a_backup_brings_her_back_unasked():
    tab, thing, mia, sam = with_a_thing(MIA, SAM)
    tab.begin(plan("dachs", seat(tab, mia), seat(tab, sam), seed=1, **SHORT["dachs"]))
    older = tab.back_up()
    tab.erase_for_good(tab.transact("erasing_person", person=mia))
    tab.open().play_on(Random(1).choice)
    tab.receive(older)
    assert (names(tab), tab.transact("trash")["erased"], len(tab.store.saves)) == (["Sam"], [], 1)
    assert not any(word in json.dumps(tab.store.entries) for word in ("Mia", thing))
    tab.restore(older, yes)
    assert (names(tab), things(tab, mia), len(tab.store.saves)) == (["Mia", "Sam"], [thing], 2)


def test_erasing_everybody_for_good_leaves_no_name_and_a_backup_can_bring_all_back():
    tab, _, mia, sam = with_a_thing(MIA, SAM)
    tab.start("hugo", "rulebook", mia, sam, "visitor:big:1")
    tab.transact("begin_at_address", parameters=[["game", "hugo"]])
    before, file = (earned(tab), dict(tab.store.saves).keys()), tab.back_up()
    tab.erase_for_good(tab.transact("erasing_everybody"))
    assert (len(tab.store.saves), len(tab.store.results)) == (0, 0)
    assert not any(name in json.dumps(tab.store.entries) for name in ("Mia", "Sam"))
    tab.restore(file, yes)
    assert (earned(tab), tab.store.saves.keys()) == before


@pytest.mark.parametrize(("answer", "left"), [(yes, ["Sam"]), (no, ["Mia", "Sam"])])
def test_a_backup_erases_somebody_here_only_if_the_grown_up_agrees(answer, left):
    here, mia, _ = home_of(MIA, SAM)
    there = copy_of(here)
    there.erase_for_good(there.transact("erasing_person", person=mia))
    here.restore(there.back_up(), answer)
    assert ([it["deed"] for it in here.asked], names(here)) == (["erase"], left)
    assert len(here.transact("trash")["erased"]) == 2 - len(left)


def test_an_import_that_is_called_off_adds_nothing():
    here, _ = home_of(MIA)
    before = dict(here.store.entries)
    assert here.restore(home_of(MIA, SAM)[0].back_up(), lambda _: None) is None
    assert here.store.entries == before


def test_nobody_is_added_past_the_limit(monkeypatch):
    tab, *_ = home_of(MIA, SAM)
    monkeypatch.setattr(people, "MOST_PEOPLE", 2)
    assert refused(tab.add_person).code == "too-many-people"
