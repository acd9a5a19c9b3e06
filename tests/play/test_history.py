from itertools import pairwise

from burrow.play.history import History
from burrow.play.seats import read_hints, read_seats
from support import dachs
from support.hugo import Race


def turns(match):
    return [match.moves[first:last] for first, last in pairwise(History(match).turn_starts())]


def test_a_turn_is_a_whole_hunt():
    hunt = ["go 1", *dachs.find(0, 1)]
    assert turns(dachs.after(*hunt, "pass")) == [["place 6"], ["place 17"], hunt, ["pass"]]


def test_turns_in_a_row_of_one_seat_are_told_apart():
    race = Race("forest", "mine")
    race.rounds(5, (0, 3), (1, 1))
    race.rounds(3, (1, 1))
    assert [len(moves) for moves in turns(race.match)[2:]] == [5] * 13


def test_seats_fall_back_on_defaults_whatever_meta_holds():
    odd = [{"name": 7, "colour": ["red"], "level": {}}, "Ada", None]
    for meta in ({}, {"seats": "Ada"}, {"seats": odd}):
        seats = read_seats(meta, 4)
        assert {(seat.name, seat.level) for seat in seats} == {("", "human")}
        assert len({seat.colour for seat in seats}) == 4


def test_no_two_seats_have_one_colour():
    first, second = read_seats({"seats": [{"colour": "green"}] * 3}, 2)
    assert first.colour == "green" != second.colour


def test_hints_that_are_no_positions_are_left_out():
    assert read_hints({"hints": [4, "5", None, [6]]}) == {4}
    assert read_hints({"hints": 4}) == set()
