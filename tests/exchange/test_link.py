"""A game packed into a link."""

import base64
import json
import re
import zlib
from textwrap import indent
from textwrap import wrap as wrap_lines
from urllib.parse import quote

import pytest

import burrow
from burrow.exchange import link
from burrow.exchange.transfer import wrap
from burrow.play.session import Session
from support.records import SAMPLES, play_on, record

ADDRESS = "https://example.org/".ljust(60, "x")
START = "#/link/"
NAMES = ("Wilhelmina", "Großvater Jürgen", "Anne-Sophie", "Bartholomew")


def a_match():
    match = play_on(burrow.new_match("hugo", 2, 3), actions=40)
    match.meta["seats"] = [{"name": "Zoë 🦡"}]
    return match


def packed(match):
    return link.pack(wrap(Session(match, [1]), carry=False))


def forged(data):
    return f"#/link/1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"


def code_for(text):
    with pytest.raises(burrow.RecordError) as caught:
        link.find(text)
    return caught.value.code


def test_a_link_has_a_version_and_only_letters_that_chat_apps_keep():
    assert re.fullmatch(r"#/link/1\.[A-Za-z0-9_-]+[a-z]", packed(a_match()))


def lines(text, width=76):
    return "\r\n".join(re.findall(f".{{1,{width}}}", text))


ILL_TREATMENTS = {
    "a sentence's end": lambda url: f"(See {url}).",
    "words right after it": lambda url: f"{url}and zebras",
    "wrapped and signed": lambda url: f"{lines(url)}\r\nLove, Oma",
    "quoted twice": lambda url: indent(lines(url, 70), "> > "),
    "quoted-printable": lambda url: lines(url).replace("\r", "=\r"),
    "in a redirect": lambda url: f"https://safe.example/?url={quote(url, '')}&data=05%7C02",
    "in two redirects": lambda url: quote(quote(url, ""), ""),
    "every letter escaped": lambda url: "".join(f"%{ord(letter):02x}" for letter in url),
    "escaped line ends": lambda url: quote(lines(url)),
    "invisible characters": lambda url: "\u200b\u00ad\ufeff".join(wrap_lines(url, 30)),
    "tracked": lambda url: f"{url}?utm_source=chat&fbclid=IwAR0.x",
    "after one that is cut short": lambda url: f"{url[:150]} Sorry! {url}",
}


@pytest.mark.parametrize("treatment", ILL_TREATMENTS)
def test_a_whole_link_always_opens(treatment):
    for seed in range(40):
        match = play_on(burrow.new_match("dachs", 2, seed), seed, actions=seed)
        text = ILL_TREATMENTS[treatment](ADDRESS + packed(match))
        assert link.find(text).match.dumps() == match.dumps()


@pytest.mark.parametrize("name", ["in-a-redirect", "quoted", "wrapped-then-signed"])
def test_links_that_once_failed_open(name):
    assert link.find((SAMPLES / f"cases/link-{name}.txt").read_text("utf-8")).match.moves


def test_text_without_a_link_has_none():
    assert link.find(" " * 100_000 + "https://example.org/link/1.abc %25252") is None


def test_meta_past_the_limit_neither_comes_nor_goes():
    assert code_for((SAMPLES / "cases/link-with-huge-meta.txt").read_text()) == "link-too-large"
    meta = {"notes": "x" * 2**18}
    assert code_for(forged(record("hugo", away=[], carry=True, meta=meta).encode())) == (
        "link-too-large"
    )
    with pytest.raises(burrow.RecordError, match="256 KB"):
        packed(burrow.loads(record("hugo", meta=meta)))


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_a_link_cut_short_at_any_length_says_so(game):
    for seed in range(4):
        text = packed(play_on(burrow.new_match(game, 2, seed), actions=60))
        assert {code_for(text[:length]) for length in range(len(START), len(text))} == {"link-cut"}


def test_a_link_with_any_letter_changed_never_opens_as_another_game():
    text, saved, codes = packed(a_match()), a_match().dumps(), set()
    for at in range(len(START) + 2, len(text)):
        try:
            transfer = link.find(text[:at] + ("B" if text[at] == "A" else "A") + text[at + 1 :])
        except burrow.RecordError as error:
            codes.add(error.code)
        else:  # a few bits are only padding
            assert transfer.match.dumps() == saved
    assert "link-damaged" in codes
    assert codes <= {"link-damaged", "link-cut"}


@pytest.mark.parametrize("text", ["hello", "1.hello", "0.eNoz", "-1.eNoz", "1.AAAAAAAAz"])
def test_nonsense_is_a_damaged_link(text):
    assert code_for(START + text) == "link-damaged"


def test_a_later_version_asks_for_a_newer_burrow():
    assert code_for(packed(a_match()).replace("/1.", "/2.")) == "newer"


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
    assert link.find(forged(json.dumps(sound).encode())).match.game == "hugo"
    assert code_for(forged(json.dumps(sound | fields).encode())) == code


def test_seats_that_the_game_lacks_are_not_far_away():
    assert link.find(forged(record("hugo", away=[1, 7, "0"], carry=True).encode())).away == (1,)


def test_a_link_past_the_limit_is_refused_while_unpacking():
    bomb = forged(b" " * (32 * 2**20))
    # Whoever unpacked all of it would come upon the wrong checksum at its end.
    assert code_for(bomb[:-5] + "AAAAz") == "link-too-large"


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
