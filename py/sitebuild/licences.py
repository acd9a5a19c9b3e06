"""Gathers the licence of everything that the site ships, into one text."""

import json
from collections.abc import Iterable

from sitebuild.project import ASSETS, NODE_MODULES, ROOT, BuildError

KEPT_HERE = ASSETS / "licences"
NOT_BUNDLED = ("pyodide", "@iconify-json/noto")


def text(bundled: Iterable[str]) -> str:
    sections = [(KEPT_HERE / "NOTICE.txt").read_text(encoding="utf-8")]
    sections.append(_section("Burrow", (ROOT / "LICENSE").read_text(encoding="utf-8")))
    sections += [_package(name) for name in sorted({*bundled, *NOT_BUNDLED})]
    inside = sorted((KEPT_HERE / "in-pyodide").iterdir())
    sections += [_section(f"{path.stem}, in Pyodide", path.read_text("utf-8")) for path in inside]
    return "\ufeff" + "\n".join(sections)  # the mark tells a browser that this is UTF-8


def _package(name: str) -> str:
    folder = NODE_MODULES / name
    about = json.loads((folder / "package.json").read_bytes())
    # Some packages name their licence without holding its text.
    places = [*sorted(folder.glob("LICEN[CS]E*")), KEPT_HERE / f"{about['license']}.txt"]
    if not places[0].is_file():
        raise BuildError(f"{name} is shipped, but the text of its licence is missing: {places[0]}")
    title = f"{name} {about['version']} ({about['license']})"
    return _section(title, places[0].read_text(encoding="utf-8"))


def _section(title: str, body: str) -> str:
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{body.strip()}\n"
