"""The shape of the code: folders depend one way, and the page's types are Python's."""

import ast
import re
from graphlib import TopologicalSorter
from typing import Any, TypedDict

import pytest

from sitebuild.project import PACKAGE, ROOT, BuildError
from sitebuild.site.contract import TypeScript

JS = ROOT / "js"
SCRIPTS = [*JS.rglob("*.js"), *JS.rglob("*.jsx")]
# The rest of `core` is the means of drawing, and `game`, whose types name the parts of both.
ENGINE = {"bots", "box", "chance", "errors", "frozen", "match", "quick", "record", "rules", "setup"}
ENGINE |= {"suggest"}


def script_imports():
    """By folder of js/, the others that it imports. A file at the top counts as a folder."""
    found = {}
    for path in SCRIPTS:
        names = re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text("utf-8"))
        targets = [(path.parent / name).resolve() for name in names]
        own, *used = (one.relative_to(JS).parts[0] for one in (path, *targets) if JS in one.parents)
        found.setdefault(own, set()).update(set(used) - {own})
    return found


def module_imports():
    found = {}
    for path in PACKAGE.glob("*/**/*.py"):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        names = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        own = path.relative_to(PACKAGE).parts[0]
        used = {name.split(".")[1] for name in names if name.startswith("burrow.")}
        found.setdefault(own, set()).update(used - {own})
    return found


@pytest.mark.parametrize(
    ("imports", "low", "high"),
    [(script_imports, "store", "home"), (module_imports, "core", "bridge")],
)
def test_no_two_folders_import_each_other_even_by_way_of_a_third(imports, low, high):
    order = list(TopologicalSorter(imports()).static_order())
    assert order.index(low) < order.index(high)


def core_imports(module):
    """The modules of `core` that one of them imports, each with the names that it takes."""
    found = {}
    for node in ast.walk(ast.parse((PACKAGE / f"core/{module}.py").read_text("utf-8"))):
        names = [alias.name for alias in node.names] if isinstance(node, ast.ImportFrom) else []
        if names and node.module == "burrow.core":
            found |= {name: [name] for name in names}
        elif names and node.module.startswith("burrow.core."):
            found[node.module.removeprefix("burrow.core.")] = names
    return found


@pytest.mark.parametrize("module", sorted(ENGINE))
def test_the_engine_of_the_rules_imports_no_means_of_drawing(module):
    assert set(core_imports(module)) <= {*ENGINE, "game"}


def test_a_game_names_the_means_of_drawing_but_calls_none():
    drawing = {name: used for name, used in core_imports("game").items() if name not in ENGINE}
    nodes = ast.walk(ast.parse((PACKAGE / "core/game.py").read_text("utf-8")))
    called = {ast.unparse(node.func).split(".")[0] for node in nodes if isinstance(node, ast.Call)}
    assert "scene" in drawing
    assert called.isdisjoint(name for used in drawing.values() for name in used)


def test_the_page_names_no_game():
    games = re.compile("dachs|hugo", re.IGNORECASE)
    assert [path.name for path in SCRIPTS if games.search(path.read_text("utf-8"))] == []


def test_a_field_that_is_renamed_in_python_is_renamed_for_the_type_checker():
    class Thing(TypedDict, total=False):
        ways: list[tuple[int, str | None]]

    types = TypeScript()
    assert types.of(Thing) == "Thing"
    assert types.declarations[Thing] == (
        "export type Thing = { ways?: Array<[number, string | null]> };"
    )


def test_nothing_untyped_can_cross_to_the_page():
    with pytest.raises(BuildError, match="Any"):
        TypeScript().of(dict[str, Any])
