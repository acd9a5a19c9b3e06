"""Gathers the licence of everything that the site ships, into one text."""

import json
import re
from collections.abc import Iterable

from sitebuild.project import ASSETS, NODE_MODULES, ROOT, BuildError, files_under

KEPT_HERE = ASSETS / "licences"
NOT_BUNDLED = ("pyodide", "@iconify-json/noto")
LICENCE_FILE = re.compile("licen[cs]e|copying", re.IGNORECASE)


def text(bundled: Iterable[str]) -> str:
    sections = [(KEPT_HERE / "NOTICE.txt").read_text(encoding="utf-8")]
    sections.append(_section("Burrow", (ROOT / "LICENSE").read_text(encoding="utf-8")))
    sections += [_package(name) for name in sorted({*bundled, *NOT_BUNDLED})]
    sections.append(_section("Fluid R3 (MIT)", (KEPT_HERE / "FluidR3.txt").read_text("utf-8")))
    inside = files_under(KEPT_HERE / "in-pyodide")
    sections += [_section(f"{path.stem}, in Pyodide", path.read_text("utf-8")) for path in inside]
    return "\ufeff" + "\n".join(sections)  # the mark tells a browser that this is UTF-8


def _package(name: str) -> str:
    folder = NODE_MODULES / name
    about = json.loads((folder / "package.json").read_bytes())
    own = sorted(filter(LICENCE_FILE.match, (path.name for path in folder.iterdir())))
    # Some packages name their licence without holding its text.
    texts = [folder / file for file in own] or [KEPT_HERE / f"{about['license']}.txt"]
    if not texts[0].is_file():
        raise BuildError(f"{name} is shipped, but the text of its licence is missing: {texts[0]}")
    title = f"{name} {about['version']} ({about['license']})"
    return _section(title, "\n".join(path.read_text(encoding="utf-8") for path in texts))


def _section(title: str, body: str) -> str:
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{body.strip()}\n"
