"""A game packed into a link."""

import base64
import json
import re
import zlib

import pytest

import burrow
from burrow.core import link
from support.records import play_on, record

ADDRESS = "https://example.org/".ljust(60, "x") + "#/link/"
NAMES = ("Wilhelmina", "Großvater Jürgen", "Anne-Sophie", "Bartholomew")


def a_match():
    match = play_on(burrow.new_match("hugo", 2, 3), actions=40)
    match.meta["seats"] = [{"name": "Zoë 🦡"}]
    return match


def packed(match):
    return link.pack(link.Parcel(match, [1], False))


def forged(data):
    return f"1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"


def code_for(text):
    with pytest.raises(burrow.RecordError) as caught:
        link.unpack(text)
    return caught.value.code


def test_a_link_has_a_version_and_only_letters_that_chat_apps_keep():
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]+[a-z]", packed(a_match()))


@pytest.mark.parametrize("form", ["{}.", "{})", " {}\n", "{}>!"])
def test_the_end_of_a_sentence_does_no_harm(form):
    assert link.unpack(form.format(packed(a_match()))).match.dumps() == a_match().dumps()


def test_a_link_broken_over_lines_opens():
    text = "\r\n".join(re.findall(".{1,40}", packed(a_match())))
    assert link.unpack(text).match.dumps() == a_match().dumps()


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_link_cut_short_at_any_length_says_so(game):
    for seed in range(4):
        text = packed(play_on(burrow.new_match(game, 2, seed), actions=60))
        assert {code_for(text[:length]) for length in range(len(text))} == {"link-cut"}


def test_a_link_with_any_letter_changed_never_opens_as_another_game():
    text, saved, codes = packed(a_match()), a_match().dumps(), set()
    for at in range(2, len(text)):
        try:
            parcel = link.unpack(text[:at] + ("B" if text[at] == "A" else "A") + text[at + 1 :])
        except burrow.RecordError as error:
            codes.add(error.code)
        else:  # a few bits are only padding
            assert parcel.match.dumps() == saved
    assert "link-damaged" in codes
    assert codes <= {"link-damaged", "link-cut"}


@pytest.mark.parametrize(
    "text", ["hello", "1.!!!!z", "1.äöüßz", "0.eNoz", "-1.eNoz", "1.AAAAAAAAz"]
)
def test_nonsense_is_a_damaged_link(text):
    assert code_for(text) == "link-damaged"


def test_a_later_version_asks_for_a_newer_burrow():
    assert code_for("2" + packed(a_match())[1:]) == "newer"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"moves": ["", "roll"]}, "move"),
        ({"moves": ["", ""]}, "move"),
        ({"moves": [""] * 100_001}, "too-large"),
        ({"players": 9}, "field"),
        ({"format": 3}, "newer"),
        ({"away": "1"}, "link-damaged"),
        ({"carry": None}, "link-damaged"),
    ],
)
def test_what_is_in_a_link_is_checked_like_a_record(fields, code):
    sound = json.loads(record("hugo", away=[], carry=False))
    assert link.unpack(forged(json.dumps(sound).encode())).match.game == "hugo"
    assert code_for(forged(json.dumps(sound | fields).encode())) == code


def test_seats_that_the_game_lacks_are_not_far_away():
    assert link.unpack(forged(record("hugo", away=[1, 7, "0"], carry=True).encode())).away == [1]


def test_a_link_past_the_limit_is_refused_while_unpacking():
    bomb = forged(b" " * (32 * 2**20))
    # Whoever unpacked all of it would come upon the wrong checksum at its end.
    assert code_for(bomb[:-5] + "AAAAz") == "too-large"


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_99_of_100_links_of_four_medium_players_are_under_2000_characters(game):
    lengths = []
    for seed in range(100):
        match = burrow.new_match(game, 4, 2**53 - 1 - seed)
        bots = [burrow.new_bot(game, "medium", 4 * seed + seat) for seat in range(4)]
        while (seat := match.to_move) is not None:
            match.play(bots[seat].choose(match.view(seat)))
        seats = zip(NAMES, ("red", "blue", "purple", "green"), strict=True)
        match.meta = {
            "id": "q7w3k9x1m5z8c2v6b4n0",
            "date": "2026-12-24T18:30:59.123Z",
            "seats": [{"name": name, "colour": c, "level": "medium"} for name, c in seats],
        }
        lengths.append(len(ADDRESS + packed(match)))
    assert sorted(lengths)[98] < 2000
