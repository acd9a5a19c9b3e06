"""Quick games. `python build.py bench hugo_family` plays every mix; this plays a sample."""

from collections import Counter
from itertools import pairwise

import pytest

import burrow
from burrow.core.game import LEVELS
from burrow.core.match import steps_of
from burrow.core.quick import MOST_LEAN_ALONE
from burrow.core.suggest import quick_game
from burrow.games.hugo import GAME
from burrow.games.hugo.quick import GROWN_ENOUGH
from sitebuild.bench import hugo_family
from sitebuild.bench.hugo_family import Trial


def fitted(*seats, lean=(), **more):
    return quick_game(GAME, seats, 1, False, lean, **more)


def head_starts(plan):
    return [int(sacks) for sacks in plan.options.get("sacks", "0,0").split(",")]


def symbols(plan):
    return sum(count > 0 for count in plan.box["cards"].values())


@pytest.mark.parametrize(
    "trial",
    [Trial(("little", "grown"), 150), Trial(("little", "big", "big", "grown"), 288)],
    ids=lambda trial: ",".join(trial.seats),
)
def test_the_model_family_meets_every_goal(trial):
    found = hugo_family.play(trial)
    assert [figure for figure in hugo_family.figures("", [found]) if figure.met is False] == []
    assert found.promised_minutes == pytest.approx(found.minutes, abs=1)


def test_the_expert_beats_random_play():
    duel = Trial(("little", "little"), 50, players=("expert", "random"))
    assert hugo_family.play(duel).players[0].wins >= 0.8


def test_a_big_player_meets_real_danger():
    big, _ = hugo_family.play(Trial(("big", "grown"), 120)).players
    assert big.hurt > 0.7
    assert 0.05 < big.knocked_out < 0.35


def test_the_levels_win_more_sacks_in_order():
    plan, sacks = fitted(*LEVELS), Counter()
    plan.box["doors"] = {"free": 6}
    for seed in range(100):
        scores = hugo_family.played(plan, LEVELS, seed).scores
        sacks.update(dict(zip(LEVELS, scores, strict=True)))
    assert all(sacks[worse] < sacks[better] for worse, better in pairwise(LEVELS))


def test_the_youngest_person_picks_the_box_and_it_grows_with_her():
    assert symbols(fitted("grown", "little")) == symbols(fitted("little", "expert")) == 3
    assert symbols(fitted("little", "easy", growth=GROWN_ENOUGH)) == 4
    assert symbols(fitted("big", "easy")) == 5
    boxes = (fitted("big", "medium", growth=growth).box for growth in (0, 99))
    before, after = (str(box["spinners"]).count("obstacle") for box in boxes)
    assert before < after


def test_a_lean_is_a_sack_for_one_of_several_people():
    little, _ = head_starts(fitted("little", "grown"))
    assert head_starts(fitted("little", "grown", lean=(2, 0))) == [little + 2, 0]
    assert head_starts(fitted("little", "grown", lean=(0, 1))) == [little - 1, 0]
    assert head_starts(fitted("big", "big", lean=(-1, 0))) == [0, 1]


@pytest.mark.parametrize("options", [{}, {"ahead": "off"}], ids=["ahead", "die"])
@pytest.mark.parametrize("seats", [("little", "easy"), ("big", "expert"), ("grown", "easy")])
def test_alone_more_lean_is_never_harder_and_the_computer_has_no_head_start(seats, options):
    leans = range(-MOST_LEAN_ALONE, MOST_LEAN_ALONE + 1)
    plans = [fitted(*seats, lean=(lean, 0), options=options) for lean in leans]
    strengths = [plan.strengths[1] for plan in plans]
    own, computers = zip(*map(head_starts, plans), strict=True)
    assert strengths == sorted(strengths, reverse=True)
    assert strengths[0] > strengths[-1] > 0
    assert (list(own), set(computers)) == (sorted(own), {0})


def test_a_child_who_taps_at_random_wins_after_a_run_of_losses():
    plan = fitted("little", "easy", lean=(MOST_LEAN_ALONE, 0))
    games = (hugo_family.played(plan, ("random", "easy"), seed) for seed in range(40))
    assert sum(match.result.winner == 0 for match in games) > 24


def test_a_grown_up_can_have_the_die_back_or_set_the_head_start():
    plan = fitted("little", "grown", options={"ahead": "off"})
    match = hugo_family.played(plan, ("little", "grown"), 1)
    assert "roll" in match.moves
    assert (symbols(plan), head_starts(plan)) == (3, [0, 0])
    assert head_starts(fitted("little", "grown", options={"sacks": "1,2"})) == [1, 2]


@pytest.mark.parametrize("age", ["little", "big"])
def test_a_child_earns_every_keepsake_in_a_few_quick_games(age):
    plan, earned = burrow.suggest("hugo", [age, "easy"], 1), set()
    for seed in range(20):
        match = hugo_family.played(plan, (age, "easy"), seed)
        earned |= set(GAME.finds(steps_of(match), 0, frozenset()))
    assert earned == {keepsake.name for keepsake in GAME.keepsakes}


def test_the_quick_lesson_is_played_by_the_quick_games_rules():
    plan, lesson = fitted("little", "easy"), GAME.quick_lesson
    assert lesson.options == plan.options
    assert lesson.box | {"steps": None} == plan.box | {"steps": None}
