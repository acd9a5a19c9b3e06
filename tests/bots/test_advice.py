"""Hints and looking back, in both games."""

from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

import burrow
from burrow.core.history import History
from burrow.core.rules import Step
from burrow.core.setup import game_folder
from burrow.games.dachs import hints as dachs_hints
from burrow.games.dachs import review as dachs_review
from burrow.games.dachs import rules as dachs_rules
from burrow.games.dachs.components import FOODS, STANDARD
from burrow.games.dachs.view import view as dachs_view
from burrow.games.hugo import hints as hugo_hints
from burrow.games.hugo import review as hugo_review
from burrow.games.hugo.components import STANDARD as HUGO
from burrow.games.hugo.components import Sector

HINTS = {"dachs": dachs_hints.hints, "hugo": hugo_hints.hints}
REVIEWS = {"dachs": dachs_review.review, "hugo": hugo_review.review}
PICTURES = Path(__file__).parents[2] / "assets" / "pictures"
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
def test_every_decision_has_hints_that_narrow_down_to_the_experts(game, levels, options, english):
    for view in play(game, levels, options, 1)[0]:
        marked = set(view.actions)
        for hint in HINTS[game](view):
            assert set(hint.actions) <= marked
            assert english(hint.reason)
            marked = set(hint.actions)
        assert hint.actions == (burrow.new_bot(game, "expert").choose(view),)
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


def test_hugo_reasons_to_keep_a_card_are_true():
    checked = set()
    for seed in range(6):
        for view in play("hugo", ["expert"] * 2, {}, seed)[0]:
            ((actions, (message, args)),) = hugo_hints.hints(view)
            if message.startswith("hugo-hint-keep"):
                gold, laid = message.endswith("gold"), actions[0].split()[1]
                count = HUGO.spinners[args["track"]].count
                assert args["symbol"] in view.hand
                assert count(Sector(gold, args["symbol"])) > count(Sector(gold, laid))
                checked.add(gold)
    assert checked == {True, False}


@pytest.mark.parametrize(("game", "levels", "options"), GAMES)
def test_everybody_gets_two_or_three_remarks(game, levels, options, english):
    for seed in range(3):
        _, steps = play(game, levels, options, seed)
        for seat in range(len(levels)):
            for hinted in (NO_HINTS, frozenset(range(len(steps)))):
                remarks = REVIEWS[game](steps, seat, hinted).remarks
                assert len(remarks) in (2, 3)
                for remark in remarks:
                    assert english(remark.message)
                    assert steps[remark.position].seat == seat
                    assert (PICTURES / f"{remark.picture}.svg").exists()


@pytest.mark.parametrize(("game", "levels", "options"), GAMES)
def test_an_unfinished_game_can_be_looked_back_at(game, levels, options):
    _, steps = play(game, levels, options, 1)
    for length in (0, 3, 30):
        assert len(REVIEWS[game](steps[:length], 0, NO_HINTS).remarks) in (2, 3)


def test_the_memory_score_leaves_out_guesses_and_hinted_flips(english):
    steps = dachs_steps(
        *("go 1, roll, die 2, flip 0", "pass"),  # a guess, which shows the blueberries
        *("go 1, roll, die 1, flip 0", "pass"),  # remembered
        *("go 2, roll, die 1, flip 1", "pass"),  # forgotten
    )
    _, remembered, forgotten = (at for at, step in enumerate(steps) if step.move.startswith("flip"))
    review = dachs_review.review(steps, 0, NO_HINTS)
    assert review.memory == 0.5
    assert english(review.remarks[0].message) == "You found 1 of the 2 foods you had seen before."
    assert review.remarks[0].position == remembered
    assert dachs_review.review(steps, 0, frozenset({remembered})).memory == 0
    assert dachs_review.review(steps, 0, frozenset({forgotten})).memory == 1


def test_a_food_that_is_face_up_is_no_chance_to_remember():
    steps = dachs_steps("go 6, roll, die 1, flip 0, roll, die 1, flip 1")
    assert dachs_review.review(steps, 0, NO_HINTS).memory is None


@pytest.mark.parametrize(("rule", "praised"), [("point", True), ("repair", False)])
def test_passes_are_praised_only_for_points_that_they_gained(rule, praised):
    review = dachs_review.review(dachs_steps(*["pass"] * 6, options={"pass": rule}), 0, NO_HINTS)
    messages = [remark.message for remark in review.remarks]
    assert (("dachs-review-passes", {"points": 3}) in messages) == praised
    assert review.memory is None


def test_hugo_tells_luck_from_skill():
    verdicts = {-1: "hugo-review-unlucky", 0: "hugo-review-fair", 1: "hugo-review-lucky"}
    lost_by_easy = 0
    for seed in range(12):
        _, steps = play("hugo", ["expert", "easy"], {}, seed)
        gold, choices, _ = hugo_review.review(steps, 0, NO_HINTS).remarks
        figures = gold.message.args
        door = next(step for step in steps if step.seat == 0 and step.move.startswith("door"))
        assert figures["sacks"] == door.before.players[0].sacks
        assert figures["worth"] == figures["best"]
        luck = figures["sacks"] - figures["worth"]
        assert gold.message.id == verdicts[(luck > 1) - (luck < -1)]
        assert choices.message.args["good"] == choices.message.args["choices"]
        figures = hugo_review.review(steps, 1, NO_HINTS).remarks[0].message.args
        lost_by_easy += figures["best"] - figures["worth"]
    assert lost_by_easy >= 12
