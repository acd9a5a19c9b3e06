"""What has been released must read the same for ever. Add samples, but never change one."""

import json
from zlib import crc32

import pytest

import burrow
from burrow.exchange import link
from support.records import SAMPLES, played_by

RESULTS = {  # the winner, the scores and the number of moves
    "dachs-rulebook": (1, (19, 28), 289),
    "dachs-three": (1, (5, 23, 5), 157),
    "dachs-four": (1, (6, 17, 6, 4), 124),
    "dachs-house-rules": (2, (2, 5, 11), 140),
    "hugo-rulebook": (2, (8, 3, 15, 13), 587),
    "hugo-witch-wins": (None, (6, 15), 362),
    "hugo-house-rules": (2, (4, 9, 12), 447),
    "dachs-box-together": (0, (9, 16), 95),
    "hugo-box": (0, (3, 3, 2), 158),
}
CHANCE = json.loads((SAMPLES / "chance.json").read_bytes())
CHANCE_MOVES = ("tokens", "tiles", "die", "doors", "deck", "sector")


def sample(name):
    return (SAMPLES / "records" / f"{name}.json").read_bytes()


def test_every_sample_has_a_result():
    assert {path.stem for path in (SAMPLES / "records").iterdir()} == set(RESULTS)


@pytest.mark.parametrize("name", RESULTS)
def test_a_record_has_its_result_and_is_written_as_it_was(name):
    match = burrow.loads(sample(name))
    assert (match.result.winner, match.result.scores, len(match.moves)) == RESULTS[name]
    assert json.loads(match.dumps()) == json.loads(sample(name))


@pytest.mark.parametrize("name", RESULTS)
def test_the_same_seed_and_actions_give_the_same_game(name):
    saved = json.loads(sample(name))
    setup = (saved.get(key) for key in ("game", "players", "seed", "options", "box"))
    match = burrow.new_match(*setup)
    for move in saved["moves"]:
        if move.split()[0] not in CHANCE_MOVES:
            match.play(move)
    assert match.moves == saved["moves"]


@pytest.mark.parametrize("name", CHANCE)
def test_the_least_and_greatest_seeds_give_the_chance_they_always_did(name):
    game, seed = name.split()
    match = burrow.new_match(game, 2, int(seed))
    for _ in range(20):
        match.play(min(match.legal_actions()))
    assert match.moves == CHANCE[name]


def test_a_link_of_version_1_opens():
    match, away, carry, *_ = link.find("#/link/" + (SAMPLES / "link-1.txt").read_text("ascii"))
    assert json.loads(match.dumps()) == json.loads(sample("dachs-rulebook"))
    assert (away, carry) == ((1,), False)


@pytest.mark.parametrize(
    ("game", "levels", "checksum"),
    [
        ("dachs", ["random", "easy", "hard", "expert"], 350425496),
        ("dachs", ["greedy", "medium", "last-three"], 3363950020),
        ("hugo", ["random", "easy", "hard", "expert"], 867695663),
    ],
)
def test_bots_play_the_standard_box_as_they_always_did(game, levels, checksum):
    assert crc32(played_by(game, levels, 1).dumps().encode()) == checksum
