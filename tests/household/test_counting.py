"""What a finished game changes for its people, and that it does so once."""

from random import Random

import pytest

from burrow.corner import progress
from burrow.household.difficulty import SKILL
from support.household import MIA, SAM, earned, home_of, play_short, seat, win_by_passing
from support.page import Tab, computer, person

FITTED = {"options": {}, "lean": [0, 0]}


def lean(tab, name):
    seats = [one["name"] for one in tab.save["seats"]]
    return tab.record["meta"]["fitted"]["lean"][seats.index(name)]


def test_keepsakes_are_new_once_and_add_up():
    tab, mia = home_of(MIA)
    play_short(tab, seat(tab, mia))
    (first,) = tab.people()
    assert len(tab.ending()["trophies"]) == len(first["finds"]) > 0
    (second,) = play_short(tab, seat(tab, mia)).people()
    assert (tab.ending()["trophies"], second["finds"]["dachs/lantern"]) == ([], 2)


def test_a_game_counts_once_though_it_is_reloaded_sent_and_open_in_a_second_tab():
    tab, mia = home_of(MIA)
    before = earned(play_short(tab, seat(tab, mia)))
    Tab(tab.store).open(tab.save["id"]).watch()
    tab.open().watch()
    tab.receive(tab.send())
    link = tab.send()
    tab.erase_for_good(tab.ask("erasing_game", save=tab.save["id"]))
    tab.receive(link)
    assert (earned(tab), len(tab.store.results)) == (before, 1)


def test_a_game_that_ends_just_before_a_crash_is_counted_on_the_next_visit():
    tab, mia = home_of(MIA)
    tab.start("dachs", "quick", mia).play_on(Random(1).choice)
    assert tab.store.documents("totals") == []
    assert Tab(tab.store).people()[0]["games"] == {"dachs": 1}


def test_two_unnamed_children_and_two_namesakes_each_keep_their_own():
    for look in ({"name": ""}, {"name": "Mia"}):
        tab, first, second = home_of(look, look)
        play_short(tab, seat(tab, first), seat(tab, second))
        play_short(tab, seat(tab, second) | {"colour": "red"})
        assert [one["finds"]["dachs/lantern"] for one in tab.people()] == [1, 2]


def test_a_seat_without_an_id_counts_for_the_only_one_of_that_name_and_changes_nothing_else():
    tab, mia = home_of(MIA)
    play_short(tab, person("mia", "green", "grown"))
    ((name, age, finds),) = earned(tab)
    assert (name, age, finds > 0) == ("Mia", "little", True)
    assert [player.get("person") for player in tab.store.results.popitem()[1]["players"]] == [
        mia,
        None,
    ]


def test_the_computer_follows_a_child_who_plays_alone_from_one_day_to_the_next():
    tab, mia = home_of(MIA)

    def strength():
        later = Tab(tab.store).start("dachs", "quick", mia)
        assert len(set(later.record["options"]["target"].split(","))) == 1
        return later.save["seats"][1]["strength"]

    usual = strength()
    win_by_passing(tab, computer("easy", "red"), seat(tab, mia), 0, fitted=FITTED)
    after_loss = strength()
    for number in (1, 2, 3):
        win_by_passing(tab, seat(tab, mia), computer(), number, fitted=FITTED)
    assert after_loss < usual < strength()


def test_after_seven_wins_in_eight_the_forest_has_grown():
    tab, mia = home_of(MIA)
    before = sum(tab.start("dachs", "quick", mia).record["box"]["tiles"].values())
    for number in range(8):
        seats = seat(tab, mia), computer()
        win_by_passing(tab, *(seats[::-1] if number == 3 else seats), number, fitted=FITTED)
    assert sum(tab.start("dachs", "quick", mia).record["box"]["tiles"].values()) > before


def test_three_losses_at_the_family_table_lean_the_next_quick_game_and_no_other():
    tab, mia, sam = home_of(MIA, SAM)
    leans = []
    for number in range(3):
        win_by_passing(tab, seat(tab, sam), seat(tab, mia), number, fitted=FITTED)
        tab.start("dachs", "quick", mia, sam)
        leans.append((lean(tab, "Mia"), lean(tab, "Sam")))
    assert leans == [(0, 0), (0, 0), (1, 0)]
    assert lean(tab.start("dachs", "quick", mia), "Mia") == 0


def test_a_rulebook_game_changes_no_difficulty():
    tab, mia = home_of(MIA)
    assert win_by_passing(tab, seat(tab, mia), computer(), 1).store.documents(SKILL.name) == []


def test_the_corner_says_where_a_child_is_on_her_journey_and_how_her_memory_is_doing():
    tab, mia, _ = home_of(MIA, SAM)
    win_by_passing(tab, seat(tab, mia), computer(), 1, stop="first-hunt")
    for seed in (1, 2):
        play_short(tab, seat(tab, mia), seed=seed)
    hers, his = tab.transact("members")["progress"]
    assert ([line[-1][0] for line in hers], his) == (["progress-stop", "progress-memory"], [])
    assert hers[0][-1][1]["stop"] == 2


@pytest.mark.parametrize(
    ("scores", "tenths", "trend"),
    [
        ([0.1, 0.9], 5, "steady"),
        ([0.2] * 5 + [0.8] * 5, 8, "up"),
        ([0.8] * 5 + [0.2] * 5, 2, "down"),
        ([0.5] * 5 + [0.6] * 5, 6, "steady"),
    ],
)
def test_a_change_of_memory_is_told_only_when_it_is_clear(scores, tenths, trend):
    assert progress.memory_line(scores) == ("progress-memory", {"tenths": tenths, "trend": trend})
