"""The house rules `target` and `together`."""

import json
import pickle

import pytest

import burrow
from burrow.core.match import steps_of
from burrow.core.setup import find_game, reseat_options
from burrow.games.dachs.events import Binned, DaylightUsed, MetRubbish, NightFell
from support.dachs import after, find, miss
from support.records import record, refusal


def test_each_seat_wins_at_its_own_target():
    assert after(*["pass"] * 3, target="5,2").result is None
    result = after(*["pass"] * 4, target="5,2").result
    assert (result, result.winners) == ((1, (2, 2)), (1,))
    settings = [after(target="5,2").view(seat).settings for seat in (0, 1)]
    assert [(it.target, it.targets) for it in settings] == [(5, (5, 2)), (2, (5, 2))]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        *((2, {"target": it}) for it in ("0", "1000", "07", "6,", "6,14,3", "6, 14", "٦", "", 6)),
        *((2, {"together": it}) for it in ("0", "100", "on", "3,3", True)),
        (3, {"target": "6,14"}),
        (2, {"target": "9" * 5000}),
        (2, {"target": "6,6", "together": "5"}),
        (1, {}),
        (1, {"together": "off"}),
        (0, {"together": "5"}),
        (5, {"together": "5"}),
    ],
)
def test_these_are_refused(players, options):
    with pytest.raises(burrow.SetupError):
        burrow.new_match("dachs", players, 1, options)
    assert refusal(record("dachs", [], players, options)).code == "field"


def test_one_child_may_play_alone_to_25():
    match = after("go 6", *miss(0), players=1, together="3")
    assert (match.to_move, match.view(0).settings.target, match.view(0).daylight) == (0, 25, 2)


def test_together_there_is_no_pass():
    assert "pass" not in after(together="5").legal_actions()


def test_all_win_when_the_sum_reaches_the_target():
    result = after("go 6", *find(0), "go 17", *find(0), together="1", target="3").result
    assert (result.winner, result.scores, result.winners) == (1, (2, 1), (0, 1))
    assert pickle.loads(pickle.dumps(result)).winners == (0, 1)


def test_only_a_failed_hunt_uses_daylight_and_the_last_step_brings_the_night():
    moves = ["go 6", *find(0), "go 17", *miss(0)]
    assert after(*moves[:4], together="2").view(0).daylight == 2
    assert after(*moves, together="2").view(0).daylight == 1
    match = after(*moves, "go 1", *miss(18), together="2")
    assert (match.result, match.result.winners, match.to_move) == ((None, (1, 0)), (), None)
    kinds = [type(event) for event in steps_of(match)[-1].events]
    assert kinds == [MetRubbish, Binned, DaylightUsed, NightFell]


def test_together_is_written_only_when_it_is_on():
    assert "together" not in json.loads(after().dumps())["options"]
    assert json.loads(after(together="4").dumps())["options"]["together"] == "4"


def test_a_result_is_still_a_pair():
    winner, scores = result = after("pass", target="1").result
    assert result == burrow.Result(winner, scores) == (0, (1, 0))


def test_targets_and_cubs_follow_their_people_to_other_seats():
    game, options = find_game("dachs"), {"target": "6,9,14", "cubs": "02", "pass": "repair"}
    assert reseat_options(game, options, [1, 2, 0]) == options | {"target": "9,14,6", "cubs": "12"}
    assert reseat_options(game, {"target": "8", "cubs": "none"}, [1, 0]) == {
        "target": "8",
        "cubs": "none",
    }
