"""Round a flat screen, everybody keeps their edge."""

from itertools import permutations

import pytest

from burrow.play.seats import HUMAN, Seat
from burrow.table.edges import assign

FAMILY = [Seat("", "red", HUMAN, person=name) for name in ("mia", "ida", "sam", "kim")]


def edges_of(seats, places):
    edges = assign(seats, range(len(seats)), places)
    return {seat.person: edge for seat, edge in zip(seats, edges, strict=True)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_starts_the_rematch_nobody_moves(players):
    seats = FAMILY[:players]
    for first in range(players):
        assert edges_of(seats[first:] + seats[:first], {}) == edges_of(seats, {})


def test_whoever_has_said_where_they_sit_sits_there_in_any_order_of_turns():
    for seats in permutations(FAMILY[:3]):
        edges = edges_of(seats, {"mia": 270, "sam": 0})
        assert (edges["mia"], edges["sam"], len({*edges.values()})) == (270, 0, 3)


def test_two_who_claim_one_edge_get_one_each():
    assert len({*edges_of(FAMILY[:2], {"mia": 90, "ida": 90}).values()}) == 2
