"""The shape of the code: folders depend one way, the page is thin, and its types are Python's."""

import ast
import re
from graphlib import TopologicalSorter
from typing import Any, TypedDict

import pytest

from sitebuild.project import PACKAGE, ROOT, BuildError
from sitebuild.site.contract import TypeScript

JS = ROOT / "js"
SCRIPTS = [*JS.rglob("*.js"), *JS.rglob("*.jsx")]
MODULES = [path for path in PACKAGE.rglob("*.py") if "cli" not in path.relative_to(PACKAGE).parts]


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


def test_the_page_is_at_most_three_quarters_of_the_python_that_it_runs():
    page, python = (sum(len(p.read_bytes().splitlines()) for p in ps) for ps in (SCRIPTS, MODULES))
    assert page <= 0.75 * python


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
