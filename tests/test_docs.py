"""The pages on the rules and on Python say what the code does."""

import doctest
import json
import re

import pytest

import burrow
from burrow.core.setup import find_game
from burrow.core.sounds import SOUNDS
from burrow.games.dachs.components import STANDARD as DACHS
from burrow.games.hugo.components import STANDARD as HUGO
from sitebuild.new_game import STARTER
from sitebuild.project import ROOT
from support.terminal import run

DOCS = ROOT / "docs"


def rows(page, heading):
    """The cells of the table rows under a heading, less the table's head."""
    section = (DOCS / page).read_text("utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def numbers(text):
    return tuple(map(int, text.split(",")))


def fields(heading):
    return {name for row in rows("python.md", heading) for name in re.findall(r"`(\w+)`", row[0])}


def test_the_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_guide_shows_the_game_that_the_command_writes():
    examples = re.findall(
        r"```python\n(.*?)```", (DOCS / "adding-a-game.md").read_text("utf-8"), re.S
    )
    code = "".join(path.read_text("utf-8") for path in STARTER.glob("*.py"))
    assert examples
    assert [example for example in examples if example not in code] == []


def test_the_guide_lists_the_sounds():
    listed = " ".join(names for _, names in rows("adding-a-game.md", "Sounds"))
    assert tuple(re.findall(r"\w+", listed)) == SOUNDS


def test_the_map():
    pairs = (pair for row in rows("dachs.md", "The map") for pair in (row[:2], row[2:]))
    listed = {int(clearing): numbers(paths) for clearing, paths in pairs if clearing}
    assert listed == dict(enumerate(DACHS.neighbours))


def test_the_tokens():
    ((_, *points),) = rows("dachs.md", "In the box")
    listed = [(number, n) for number, cell in enumerate(points, 1) for n in numbers(cell)]
    assert listed == list(DACHS.tokens)


def test_the_spinners():
    assert rows("hugo.md", "In the box") == [
        [track, *(symbol if gold else f"**{symbol}**" for gold, symbol in sectors)]
        for track, sectors in HUGO.spinners.items()
    ]


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_house_rules(game):
    listed = [row[:2] for row in rows(f"{game}.md", "House rules")]
    assert listed == [[f"`{o.name}`", f"`{o.values[0]}`"] for o in find_game(game).options]


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_fields_of_a_view(game):
    view = burrow.new_match(game).view(0)
    assert fields("Every view") | fields(f"A view of `{game}`") == set(view._fields)


def test_the_fields_of_a_simulation():
    out = run("simulate", "pig", "--seats", "easy,easy", "--games", 1, "--json").out
    assert fields("`burrow simulate`") == set(json.loads(out))
