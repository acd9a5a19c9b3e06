"""While storage is late or full, play goes on, nobody is made anew, and all is stored later."""

from random import Random

import pytest

from support.household import MIA, SAM, earned, home_of, names, pick, play_short, seat, things
from support.page import SHORT, Tab, computer, plan, refused


def at_a_table(tab, person):
    return tab.begin(plan("dachs", seat(tab, person), computer(), seed=1, **SHORT["dachs"]))


@pytest.mark.parametrize("fault", ["is_late", "is_full"])
@pytest.mark.parametrize("is_closed", [False, True])
def test_a_game_and_a_pick_are_added_to_what_she_had(fault, is_closed):
    tab, mia = home_of(MIA)
    first = pick(play_short(tab, seat(tab, mia)), mia)
    at_a_table(tab, mia)
    setattr(tab.store, fault, True)
    assert tab.play_on(Random(1).choice).ending()["ways"][0]["name"] == "pick"
    second = pick(tab, mia)
    setattr(tab.store, fault, False)
    later = Tab(tab.store) if is_closed else tab
    assert ({*things(later, mia)}, later.held) == ({first, second}, [])
    assert later.people()[0]["finds"]["dachs/lantern"] == 2


def test_a_game_that_begins_while_nobody_is_known_counts_for_the_only_child_afterwards():
    known, mia = home_of(MIA)
    known.store.is_late = True
    tab = Tab(known.store).start("dachs", "journey").play_on(Random(1).choice)
    assert refused(tab.transact, "members").code == refused(tab.add_person).code == "storage"
    assert [way["name"] for way in tab.ending()["ways"]] == ["rematch", "to-menu"]
    tab.store.is_late = False
    assert [(one["id"], one["games"]) for one in tab.people()] == [(mia, {"dachs": 1})]


def test_such_a_game_counts_for_nobody_if_it_could_be_either_childs():
    known, *_ = home_of(MIA, SAM)
    known.store.is_late = True
    tab = Tab(known.store).start("dachs", "quick").play_on(Random(1).choice)
    tab.store.is_late = False
    assert (earned(tab), len(tab.store.saves)) == ([("Mia", "little", 0), ("Sam", "grown", 0)], 1)


def test_what_one_tab_holds_is_merged_with_what_another_has_stored_meanwhile():
    tab, mia = home_of(MIA)
    other = Tab(tab.store)
    other.open(at_a_table(tab, mia).save["id"])
    tab.store.is_full = True
    tab.play_on(Random(1).choice)
    tab.transact("change_person", person=mia, changes={"name": "Mimi"})
    tab.store.is_full = False
    other.play_on(Random(2).choice)
    other.transact("change_person", person=mia, changes={"age": "big"})
    (person,) = tab.people()
    assert (person["name"], person["age"], person["games"]) == ("Mimi", "big", {"dachs": 2})
    assert len(tab.store.saves) == 2


def test_a_backup_while_storage_is_full_holds_what_could_not_be_stored():
    (tab, mia), other = home_of(MIA), Tab()
    at_a_table(tab, mia).store.is_full = True
    thing = pick(tab.play_on(Random(1).choice), mia)
    other.receive(tab.back_up())
    assert (names(other), things(other, mia), len(other.store.results)) == (["Mia"], [thing], 1)
