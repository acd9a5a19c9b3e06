"""Bundles the JavaScript, the styles and the fonts."""

import base64
import json
import re
from typing import NamedTuple

from sitebuild.project import run_node

_PRODUCTION = {"process.env.NODE_ENV": '"production"'}


class Bundle(NamedTuple):
    files: dict[str, bytes]
    packages: set[str]  # the npm packages that went in


def page() -> Bundle:
    """What the page imports lazily is in files of its own. The worker is one file."""
    styles = [f"assets/styles/{name}.css" for name in ("styles", "workshop", "corner")]
    main = _bundle(["js/main.js", *styles], "esm", {})
    worker = _bundle(["js/engine/worker.js"], "esm", {})
    return Bundle(main.files | worker.files, main.packages | worker.packages)


def imported_at_start(script: bytes) -> list[str]:
    """The files that a bundled script shares with its lazy parts."""
    return re.findall(r'(?:from|import)"\./(part-chunk\.\w+\.js)"', script.decode())


def stale_page() -> str:
    """The one script that is written into the page."""
    return _bundle(["js/offline/stale-page.js"], "iife", {}).files["stale-page.js"].decode().strip()


def strips() -> Bundle:
    return _bundle(["py/sitebuild/screenshots/strips.js", "assets/styles/styles.css"], "esm", {})


def service_worker(version: object) -> Bundle:
    return _bundle(["js/offline/service-worker.js"], "iife", {"SITE_VERSION": json.dumps(version)})


def _bundle(entries: list[str], form: str, constants: dict[str, str]) -> Bundle:
    job: dict[str, object] = {"entryPoints": entries, "format": form, "splitting": form == "esm"}
    job["define"] = _PRODUCTION | constants
    made = json.loads(run_node("bundle.js", job))
    inside = [path.rpartition("node_modules/") for path in made["inputs"]]
    folders = [path.split("/") for _, found, path in inside if found]
    return Bundle(
        {name: base64.b64decode(content) for name, content in made["files"].items()},
        {"/".join(parts[: 2 if parts[0].startswith("@") else 1]) for parts in folders},
    )
