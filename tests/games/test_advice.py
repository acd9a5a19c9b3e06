"""Hints and looking back, in both games."""

import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

import burrow
from burrow.core.rules import Step
from burrow.core.scene import say
from burrow.core.setup import find_game, game_folder
from burrow.games.dachs import hints as dachs_hints
from burrow.games.dachs import review as dachs_review
from burrow.games.dachs import rules as dachs_rules
from burrow.games.dachs.components import FOODS, STANDARD
from burrow.games.dachs.flips import memory
from burrow.games.dachs.view import view as dachs_view
from burrow.games.hugo import hints as hugo_hints
from burrow.games.hugo import review as hugo_review
from burrow.play.history import History
from sitebuild.site import pictures
from support.records import played_by

HINTS = {"dachs": dachs_hints.hints, "hugo": hugo_hints.hints}
REVIEWS = {"dachs": dachs_review.review, "hugo": hugo_review.review}
GAMES = [
    ("dachs", ["expert", "medium"], {}),
    ("dachs", ["passer", "hard", "easy"], {"pass": "repair", "preview": "on"}),
    ("dachs", ["random", "easy", "passer", "hard"], {"cubs": "1", "target": "short"}),
    ("hugo", ["expert", "easy"], {}),
    ("hugo", ["random", "hard", "expert", "easy"], {"lay": "any", "witch": "again"}),
]
NO_HINTS = frozenset()


def play(game, levels, options, seed):
    match = burrow.new_match(game, len(levels), seed, options)
    views = []
    while (seat := match.to_move) is not None:
        views.append(match.view(seat))
        match.play(burrow.new_bot(game, levels[seat], seed).choose(views[-1]))
    return views, History(match).steps


@pytest.fixture(scope="module")
def english():
    bundle = FluentBundle(["en"], use_isolating=False)
    for game in HINTS:
        for path in Path(game_folder(game), "messages", "en").glob("*.ftl"):
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))

    def text(message):
        words, errors = bundle.format_pattern(bundle.get_message(message.id).value, message.args)
        assert not errors
        assert "\n" not in words
        return words

    return text


def dachs_steps(*turns, options=None):
    """Tiles lie in box order: 0, 6 and 12 are blueberries (die 1). Clearings 0 to 5 hold a 1."""
    defaults = burrow.new_match("dachs", 2, 1, options or {}).options
    setup = [
        " ".join(("tokens", *map(str, STANDARD.tokens))),
        " ".join(("tiles", *FOODS * 3, *["rubbish"] * 5)),
    ]
    state, steps = dachs_rules.start(2, defaults, STANDARD), []
    for move in ", ".join((*setup, "place 1", "place 4", *turns)).split(", "):
        seat = None if dachs_rules.chance(state) else state.seat
        steps.append(Step(state, seat, move, *dachs_rules.apply(state, move)))
        state = steps[-1].after
    return steps


@pytest.mark.parametrize(("game", "levels", "options"), GAMES)
def test_every_decision_has_hints_that_narrow_down_to_one_action(game, levels, options, english):
    for view in play(game, levels, options, 1)[0]:
        marked = set(view.actions)
        for hint in HINTS[game](view):
            assert set(hint.actions) <= marked or hint.reason.id == "dachs-hint-pass-wins"
            assert english(hint.reason)
            marked = set(hint.actions)
        assert len(hint.actions) == 1
        assert burrow.new_bot(game, "expert").choose(view) in (*hint.actions, "pass")
        assert "pass" not in HINTS[game](view)[0].actions
        assert not HINTS[game](view._replace(actions=()))


def test_a_seen_food_is_narrowed_down_with_the_tile_in_any_corner():
    steps = dachs_steps("go 1, roll, die 1, flip 8", "go 4, roll, die 3")
    view = dachs_view(steps[-1].after, 1)
    patches = set()
    for turn in range(40):
        near, here = dachs_hints.hints(view._replace(turn=turn))
        assert (near.reason.id, here.actions) == ("dachs-hint-seen-near", ("flip 8",))
        patches.add(tuple(int(flip.split()[1]) for flip in near.actions))
    assert patches == {(1, 2, 7, 8), (2, 3, 8, 9), (7, 8, 13, 14), (8, 9, 14, 15)}


def test_a_hint_says_when_nobody_has_seen_the_food():
    steps = dachs_steps("go 1, roll, die 1, flip 8", "go 4, roll, die 5")
    first, _ = dachs_hints.hints(dachs_view(steps[-1].after, 1))
    assert first.reason == ("dachs-hint-unseen", {"food": "snail"})
    assert "flip 8" not in first.actions


@pytest.mark.parametrize(("game", "levels", "options"), GAMES)
def test_everybody_gets_a_kind_remark_and_a_few_details(game, levels, options, english):
    for seed in range(3):
        _, steps = play(game, levels, options, seed)
        for seat in range(len(levels)):
            for hinted in (NO_HINTS, frozenset(range(len(steps)))):
                kind, details = REVIEWS[game](steps, seat, hinted)
                assert len(details) <= 3
                assert not re.search(r"%|luck|usually| of the \d", english(kind.message))
                for remark in (kind, *details):
                    assert english(remark.message)
                    assert steps[remark.position].seat == seat
                    assert pictures.svg(remark.picture)


@pytest.mark.parametrize(("game", "levels", "options"), GAMES)
def test_an_unfinished_game_can_be_looked_back_at(game, levels, options, english):
    _, steps = play(game, levels, options, 1)
    for length in (0, 3, 12):
        assert english(REVIEWS[game](steps[:length], 0, NO_HINTS).kind.message)
        assert find_game(game).finds(steps[:length], 0, NO_HINTS) == {}


def test_the_memory_score_leaves_out_guesses_and_hinted_flips(english):
    steps = dachs_steps(
        *("go 1, roll, die 2, flip 0", "pass"),  # a guess, which shows the blueberries
        *("go 1, roll, die 1, flip 0", "pass"),  # remembered
        *("go 2, roll, die 1, flip 1", "pass"),  # forgotten
    )
    _, remembered, forgotten = (at for at, step in enumerate(steps) if step.move.startswith("flip"))
    remark = dachs_review.review(steps, 0, NO_HINTS).details[0]
    assert "you found 1 of the 2 foods you had seen before" in english(remark.message)
    assert remark.position == remembered
    assert memory(steps, 0, NO_HINTS) == 0.5
    assert memory(steps, 0, frozenset({remembered})) == 0
    assert memory(steps, 0, frozenset({forgotten})) == 1


def test_a_food_that_is_face_up_is_no_chance_to_remember():
    steps = dachs_steps("go 6, roll, die 1, flip 0, roll, die 1, flip 1")
    assert memory(steps, 0, NO_HINTS) is None


@pytest.mark.parametrize(("rule", "praised"), [("point", True), ("repair", False)])
def test_passes_are_praised_only_for_points_that_they_gained(rule, praised):
    review = dachs_review.review(dachs_steps(*["pass"] * 6, options={"pass": rule}), 0, NO_HINTS)
    assert (review.kind.message == ("dachs-review-passes", {"points": 3})) == praised


def test_those_who_choose_like_olivia_are_told_so_more_often_and_win_more_sacks():
    plan, shares, sacks = burrow.suggest("hugo", ["big", "big"]), [], []
    for level in ("random", "medium", "expert"):
        games = [played_by("hugo", [level] * 2, n, plan.options, plan.box) for n in range(20)]
        details = (hugo_review.review(History(game).steps, 0, NO_HINTS).details for game in games)
        told = [it.message.args for some in details for it in some if "good" in it.message.args]
        shares.append(sum(it["good"] / it["choices"] for it in told) / len(games))
        sacks.append(sum(game.scores[0] for game in games))
    assert shares[0] < shares[1] < shares[2] == 1
    assert sacks[0] < sacks[1] < sacks[2]


def remembering(times):
    """Seat 1 shows the blueberries, and seat 0 then turns them, hunt after hunt, until night."""
    shown = ["go 1, roll, die 2, flip 0", "go 4, roll, die 3, flip 0"]
    again = ["go 6, roll, die 1, flip 0, roll, die 6, flip 1", "go 4, roll, die 6, flip 1"] * times
    return dachs_steps(*shown, *again, options={"together": str(2 + 2 * times)})


@pytest.mark.parametrize(
    ("times", "feats"), [(5, []), (6, ["acorn"]), (7, ["acorn"]), (8, ["acorn", "crystal"])]
)
def test_rare_keepsakes_need_a_run_of_remembered_foods_without_a_hint(times, feats):
    steps, finds = remembering(times), find_game("dachs").finds
    usual = {"blueberries": times, "lantern": 1, "blanket": 1}
    assert finds(steps, 0, NO_HINTS) == usual | dict.fromkeys(feats, 1)
    assert finds(steps, 0, frozenset(range(len(steps)))) == usual
    assert finds(steps, 1, NO_HINTS) == {"lantern": 1, "blanket": 1}


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_every_keepsake_has_a_picture_and_words(game, english):
    for keepsake in find_game(game).keepsakes:
        assert pictures.svg(keepsake.picture)
        for ending in ("", "-how"):
            assert english(say(f"{game}-keepsake-{keepsake.name}{ending}"))
