"""Who a child is in Hugo, and how little she waits in a quick game and on the journey."""

import pytest

import burrow
from burrow.core.scene import Rect
from burrow.core.timeline import walk
from burrow.games.hugo.events import Laid
from sitebuild.bench.waits import waits
from sitebuild.site import headless_table

NOTES = [{"fitted": {"options": {}}}, {"quick": {"options": {}}}, {"stop": "gold"}]


def game(seats, meta=NOTES[0], seed=1, **options):
    plan = burrow.suggest("hugo", ["big"] * len(seats))
    match = burrow.new_match("hugo", len(seats), seed, plan.options | options, plan.box)
    match.meta |= meta
    return headless_table.seated(match, seats)


def pictures(items):
    return [part["picture"] for item in walk(items) for part in item["parts"] if "picture" in part]


@pytest.mark.parametrize("meta", [*NOTES, {}], ids=str)
@pytest.mark.parametrize("ahead", ["on", "off"])
def test_only_a_brisk_game_spins_by_itself_and_none_rolls(meta, ahead):
    match, asked = game(["human", "easy"], meta, ahead=ahead), set()
    for frame, _ in headless_table.play_through(match):
        if frame["next"] == "person":
            asked.add((match.legal_actions()[0].split()[0], frame["unasked"]))
    assert {verb for verb, unasked in asked if unasked} == ({"spin"} if meta else set())
    assert (("spin", False) in asked) == (not meta)


def test_a_screen_that_changes_hands_waits_for_a_tap_before_it_shows_a_hand():
    last = None
    for frame, table in headless_table.play_through(match := game(["human", "human"])):
        if frame["routine"] or (frame["next"] == "person" and match.legal_actions() == ["spin"]):
            assert frame["unasked"] == (last == match.to_move)
        if table.event:
            last = table.history.steps[table.history.stop_before(frame["position"] - 1)].seat


@pytest.mark.parametrize("size", [(360, 588), (640, 312)], ids=str)
@pytest.mark.parametrize("seats", [["human", "easy"], ["easy", "human", "hard"]], ids=len)
def test_her_animal_rides_on_hugo_and_every_card_of_a_computer_is_told_aside(seats, size):
    match, her, told = game(seats), seats.index("human"), 0
    for frame, table in headless_table.play_through(match, size):
        items = {item["id"]: item for item in walk(frame["items"])}
        state = table.event.state if table.event else table.history.state_at(frame["position"])
        if state.phase == "start" or state.players[her].status != "running":
            continue
        assert pictures([items["troll-rider"]]) == pictures([items[f"player-{her}"]])[:1]
        assert not pictures([items[f"pawn-{her}"]])
        hugo, rider = items["troll"], items["troll-rider"]["box"]
        x = hugo["box"].at(0.5 + hugo["wide"] * (rider.x - 0.5), 0)[0]
        assert Rect(0, 0, *size).contains((x, 0))
        if table.event and table.event.seat != her and "news" in items:
            told += isinstance(table.event, Laid)
            assert pictures([items["news"]])[0] == pictures([items[f"player-{state.seat}"]])[0]
    steps = table.history.steps
    laid = [it for it in steps if it.move.startswith("lay") and it.seat != her]
    assert (
        told
        == sum(
            it.after.players[her].status == "running" == it.before.players[her].status
            for it in laid
        )
        > 0
    )


def test_what_is_skipped_is_no_news_after_a_reload():
    for frame, table in headless_table.play_through(game(["human", "human"])):
        if showing := table.state.showing:
            table.session.show_up_to(showing.told.end)
        assert frame["next"] != "person" or not table.session.has_news


def test_lives_are_shown_once():
    for frame, _ in headless_table.play_through(game(["human", "easy"])):
        shown = [
            it["id"] for it in frame["items"] if {"hugo/heart", "hugo/life"} & {*pictures([it])}
        ]
        assert set(shown) <= {"player-0", "player-1"}


@pytest.mark.parametrize("ahead", ["on", "off"])
def test_she_waits_under_six_seconds_in_a_usual_round_against_one_computer(ahead):
    taps = list(waits(game(["human", "easy"], ahead=ahead), ("human", "easy"), "easy"))
    running = [wait for wait in taps if not wait.action.startswith(("start", "door"))]
    rounds = sum(wait.action.startswith("lay") for wait in running)
    assert sum(wait.seconds for wait in running) / rounds < 6
