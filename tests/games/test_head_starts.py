"""A head start is seen being given, and counted."""

from itertools import takewhile

import pytest

import burrow
from sitebuild.site import headless_table


def score(parts):
    return int(next(part["text"] for part in parts if "text" in part).split()[0])


@pytest.mark.parametrize(
    ("game", "options", "counted"),
    [
        ("dachs", {"target": "14,11"}, [0, 1, 2, 3]),
        ("dachs", {"target": "101,1"}, [*range(0, 101, 10)]),
        ("hugo", {"sacks": "0,3"}, [0, 1, 2, 3]),
    ],
)
def test_the_card_begins_at_0_and_counts_what_flies_out_of_the_present(game, options, counted):
    match = headless_table.seated(burrow.new_match(game, 2, 1, options), ["human", "human"])
    seen, presents = [], 0
    for frame, _ in takewhile(lambda _: len(match.moves) < 5, headless_table.play_through(match)):
        script = frame["timeline"]
        spans = [span for span in script["spans"] if span.item == "player-1" and span.parts]
        (card,) = (item for item in frame["items"] if item["id"] == "player-1")
        seen += [score(span.parts) for span in spans] + [score(card["parts"])]
        presents += any(prop.item["id"] == "head-start" for prop in script["props"])
    assert (list(dict.fromkeys(seen)), presents) == (counted, 1)
    assert seen == sorted(seen)
