"""Looking ahead, head starts, and boxes without some symbols."""

import json

import pytest

import burrow
from burrow.core.match import blank_seeded_chance
from burrow.core.setup import find_game, options_in_checksums, reseat_options
from burrow.play.history import History
from support.hugo import SYMBOLS, TRACKS, Race, opening
from support.records import load, play_on
from support.terminal import run

HUGO = find_game("hugo")
AHEAD = {"ahead": "on"}
HAND = ("left", "up", "up")


def looking(*sectors, **fields):
    """Seat 0 is in the forest, where 0 is gold for left, 1 a log to jump and 5 one to duck."""
    moves = [*opening(top=HAND), "spin", *(f"sector {sector}" for sector in sectors)]
    return load("hugo", moves, options=AHEAD, **({"format": 2, **fields} if fields else {}))


def test_a_turn_begins_with_a_spin_and_three_sectors_that_everybody_sees():
    match = load("hugo", opening(), options=AHEAD)
    assert (match.legal_actions(), match.view(0).ahead) == (("spin",), None)
    match.play("spin")
    spun = tuple(int(move.removeprefix("sector ")) for move in match.moves[-3:])
    assert match.legal_actions() == ("go 1", "go 2", "go 3")
    for view in map(match.view, (0, 1)):
        assert (view.phase, view.ahead, view.sector, view.die) == ("go", spun, None, None)


@pytest.mark.parametrize(
    ("distance", "cards", "sacks", "lives"),
    [(1, ["left", "up"], 0, 2), (2, ["left"], 1, 3), (3, ["up"], 0, 3)],
)
def test_the_player_goes_that_far_and_meets_that_sector_alone(distance, cards, sacks, lives):
    match = looking(5, 0, 1)
    match.play(f"go {distance}")
    view = match.view(0)
    assert (view.sector, view.ahead) == ((5, 0, 1)[distance - 1], None)
    assert sorted(view.actions) == [f"lay {card}" for card in cards]
    match.play(f"lay {cards[0]}")
    player = match.view(0).players[0]
    assert (player.step, player.sacks, player.lives) == (distance, sacks, lives)
    assert (match.to_move, match.legal_actions(), match.view(1).ahead) == (1, ("spin",), None)


def test_all_three_are_legal_past_the_end_of_the_track():
    match = looking(0, 0, 0, box={"steps": {"forest": 3}})
    for action in ("go 2", "lay left", "spin", "go 1"):
        match.play(action)
    match.play(match.legal_actions()[0])
    match.play("spin")
    assert match.legal_actions() == ("go 1", "go 2", "go 3")
    furthest = match.view(0).ahead[2]
    match.play("go 3")
    assert (match.view(0).sector, match.view(0).players[0].step) == (furthest, 3)
    match.play(match.legal_actions()[0])
    assert match.view(0).players[0].runs == 1


def test_going_can_be_taken_back_but_not_the_spin_or_the_card():
    match = looking(5, 0, 1)
    before = match.view(0)
    assert not match.can_undo
    match.play("go 1")
    match.undo()
    assert (match.view(0), match.can_undo) == (before, False)
    match.play("go 2")
    match.play("lay left")
    assert not match.can_undo


def test_there_is_no_die_and_a_link_need_carry_no_sector():
    match = play_on(burrow.new_match("hugo", 3, 1, AHEAD))
    assert {move.split()[0] for move in match.moves}.isdisjoint({"roll", "die"})
    carried = {move.partition(" ")[0] for move in blank_seeded_chance(match)}
    assert carried == {"", "start", "spin", "go", "lay", "door"}


def test_a_head_start_counts_and_no_knockout_takes_it():
    race = Race("forest", "mountain", sacks="3,0")
    assert race.match.scores == (3, 0)
    race.rounds(1, (0, 1, "sack"), (1,))
    assert race.match.scores == (4, 0)
    race.rounds(2, (0, 1, "hit"), (1,))
    race.turn(0, 1, "hit")
    assert (race.player(0).runs, race.match.scores) == (1, (3, 0))


@pytest.mark.parametrize("value", ["3", "3,0", "1,2,3,4", "21,0,0", "-1,0,0", "03,0,0", "1,,2", ""])
def test_a_head_start_needs_a_number_for_each_seat(value):
    with pytest.raises(burrow.SetupError, match="none or 3 numbers from 0 to 20"):
        burrow.new_match("hugo", 3, options={"sacks": value})


def test_a_head_start_moves_with_its_player():
    assert reseat_options(HUGO, {"sacks": "20,0,1"}, [1, 2, 0]) == {"sacks": "0,1,20"}


def test_at_their_defaults_they_change_no_record_or_checksum():
    match, earlier = burrow.new_match("hugo"), {"lay": "match", "wait": "others", "witch": "once"}
    assert json.loads(match.dumps())["options"] == earlier
    assert options_in_checksums(HUGO, match.options) == earlier
    assert options_in_checksums(HUGO, match.options | AHEAD) == earlier | AHEAD
    dachs = burrow.new_match("dachs").options
    assert options_in_checksums(find_game("dachs"), dachs) == dachs


def two_symbols(**spinners):
    return {
        "spinners": {track: ["gold grab", "obstacle up"] * 2 for track in TRACKS} | spinners,
        "cards": dict.fromkeys(SYMBOLS, 0) | {"up": 7, "grab": 8},
    }


def test_a_box_may_lack_the_symbols_that_no_spinner_shows():
    match = play_on(burrow.new_match("hugo", 4, 1, AHEAD, two_symbols()))
    assert {move for move in match.moves if move.startswith("lay")} == {"lay up", "lay grab"}
    assert burrow.loads(match.dumps()).box["cards"] == two_symbols()["cards"]


def test_a_symbol_that_a_spinner_shows_needs_a_card():
    with pytest.raises(burrow.SetupError, match=r"cards.down' cannot be 0.* mine .* 1 to 20"):
        burrow.new_match("hugo", box=two_symbols(mine=["gold down"] * 4))


def test_the_rules_book_tells_the_rules_in_force():
    def book(options, box=None):
        pages = History(burrow.new_match("hugo", 3, 1, options, box)).guide()["pages"]
        said = {page.message.id.removeprefix("hugo-rules-"): page for page in pages}
        return said, " ".join(picture for page in pages for picture in page.pictures)

    rulebook, _ = book({})
    quick, pictures = book(AHEAD | {"sacks": "0,4,0"}, two_symbols())
    assert rulebook.keys() - quick.keys() == {"turn", "finish"}
    assert quick.keys() - rulebook.keys() == {"turn-ahead", "finish-ahead", "head-start"}
    assert quick["head-start"].message.args == {"who": 1, "sacks": 4}
    assert [word for word in ("die", "left", "right", "down") if word in pictures] == []


def test_the_terminal_tells_what_lies_on_each_step_and_plays_to_the_end(tmp_path):
    file = tmp_path / "game.json"
    options = ("--option", "ahead=on", "--option", "sacks=3,0")
    played = run("play", "hugo", "--seed", "1", *options, "--save", str(file), typed="1\n" * 400)
    assert (played.status, played.err) == (0, "")
    assert burrow.loads(file.read_bytes()).result
    story = run("replay", str(file))
    assert "ahead=on, sacks=3,0" in story.out
    assert " roll" not in played.out + story.out
