"""What a new game starts from."""

from random import Random
from urllib.parse import parse_qsl

import pytest

import burrow
from burrow.play.new_game import in_turn_order
from support.household import finished
from support.page import Tab, computer, person, plan, refused

MIA, SAM = person("Mia", "purple", "little"), person("Sam", "green", "grown")


def from_address(query):
    tab = Tab()
    begun = tab.transact("begin_at_address", parameters=parse_qsl(query, True))
    return tab.open(begun["open"])


def names(tab):
    return [seat["name"] for seat in tab.save["seats"]]


def test_an_address_starts_the_game_that_python_would():
    record = from_address("game=dachs&seed=4&pass=repair&hints=off").record
    assert record["moves"] == burrow.new_match("dachs", 2, 4).moves
    assert (record["format"], record["options"]["pass"]) == (1, "repair")
    assert record["meta"]["hintsOff"] is True


def test_ages_in_an_address_start_the_quick_game_for_those_seats():
    tab = from_address("game=dachs&ages=grown,little,easy&seed=4")
    fitted = burrow.suggest("dachs", ["grown", "little", "easy"], 4)
    match = burrow.new_match("dachs", 3, 4, fitted.options, fitted.box)
    assert (tab.record["moves"], tab.record["box"]) == (match.moves, match.box)
    assert [seat["level"] for seat in tab.save["seats"]] == ["human", "human", "easy"]
    assert "quick" not in tab.save["record"]


def test_what_chat_apps_add_to_an_address_is_ignored():
    tracked = from_address("game=hugo&seed=1&utm_source=a&utm_source=b&fbclid=c")
    assert tracked.record["moves"] == burrow.new_match("hugo", 2, 1).moves


@pytest.mark.parametrize(
    ("query", "code", "value"),
    [
        ("game=chess", "unknown-game", "'chess'"),
        ("game=hugo&seed=-1", "seed", "'-1'"),
        ("game=hugo&wich=again", "unknown-option", "'wich'"),
        ("game=hugo&lay=y", "option-value", "'y'"),
        ("game=hugo&hints=y", "option-value", "'y'"),
        ("game=hugo&lay=any&lay=any", "repeated", "'lay'"),
        ("game=hugo&seats=human", "players", "1"),
        ("game=hugo&seats=easy,easy,easy,easy,easy", "players", "5"),
        ("game=hugo&seats=human,boss", "unknown-level", "'boss'"),
        ("game=hugo&ages=little,old", "unknown-level", "'old'"),
        ("game=hugo&ages=little,big&seats=human,easy", "option-value", "'human,easy'"),
    ],
)
def test_a_bad_address_has_a_code_and_names_the_bad_part(query, code, value):
    error = refused(from_address, query)
    assert (error.code, error.details["value"]) == (code, value)


def test_the_youngest_person_starts_where_the_game_says_so_and_takes_their_house_rules_along():
    seats = computer(), SAM, MIA
    given = plan("dachs", *seats, options={"cubs": "12"}, away=[1])
    tab = Tab().begin(in_turn_order(given, 0))
    assert (names(tab), tab.save["away"]) == (["Mia", "", "Sam"], [2])
    assert tab.record["options"]["cubs"] == "02"
    assert names(Tab().begin(in_turn_order(given, 2))) == ["Sam", "Mia", ""]
    assert names(Tab().begin(in_turn_order(plan("hugo", *seats), 0))) == ["", "Sam", "Mia"]


def test_a_short_quick_game_is_shorter_and_still_fitted_to_the_ages():
    def targets(**options):
        tab = Tab().begin(plan("dachs", MIA, SAM, style="quick", options=options, seed=1))
        return [int(target) for target in tab.record["options"]["target"].split(",")]

    (mia, sam), (usual_mia, usual_sam) = targets(target="short"), targets()
    assert mia < usual_mia
    assert mia < sam < usual_sam


def test_one_child_can_play_together_and_again():
    tab = Tab().begin(plan("dachs", MIA, style="together", seed=1)).play_on(Random(1).choice)
    assert Tab().begin(tab.rematch()).record["options"]["together"] != "off"


def test_the_rematch_of_a_quick_game_has_a_new_forest_and_the_next_player_starts():
    first = finished(Tab().begin(plan("dachs", MIA, SAM, style="quick", seed=1)))
    second = Tab().begin(first.rematch())
    assert names(second) == ["Sam", "Mia"]
    assert second.record["box"]["clearings"] != first.record["box"]["clearings"]
    sam, mia = map(int, second.record["options"]["target"].split(","))
    assert sam > mia


def test_the_rematch_of_any_other_game_keeps_its_box_and_each_players_rules():
    box = {"tiles": {"worm": 3, "snail": 3}}
    first = Tab().begin(plan("dachs", MIA, SAM, box=box, options={"target": "2,3", "cubs": "0"}))
    second = Tab().begin(first.play_on().rematch())
    assert second.record["box"] == first.record["box"]
    assert (second.record["options"]["target"], second.record["options"]["cubs"]) == ("3,2", "1")
