"""Packs the pictures: our own, and those of the Noto set that the code or a picture names."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from sitebuild.project import (
    ASSETS,
    NODE_MODULES,
    NODE_SCRIPTS,
    PACKAGE,
    ROOT,
    BuildError,
    cached,
    files_under,
    run_node,
)

PICTURES = ASSETS / "pictures"
ICONS = {  # the picture, and its size
    "favicon.png": ("shell/logo", 64),
    "touch-icon.png": ("shell/app-icon", 180),
    "icon-192.png": ("shell/app-icon", 192),
    "icon-512.png": ("shell/app-icon", 512),
}
_EMBEDDED = re.compile(r'<use href="(\w+/[\w-]+)" ([^>]*?)/>')
_SVG = re.compile(r'<svg [^>]*?(viewBox="[^"]+")[^>]*>(.*)</svg>', re.DOTALL)


def names() -> list[str]:
    own = [
        path.relative_to(PICTURES).with_suffix("").as_posix() for path in PICTURES.glob("*/*.svg")
    ]
    code = [path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")]
    return sorted({*own, *re.findall(r'"(noto/[\w-]+)"', "\n".join(code))})


def packs(for_menu: Iterable[str]) -> dict[str, bytes]:
    """The pictures that the menu needs, and all the others."""
    menu = {*for_menu, *(name for name in names() if name.startswith("shell/"))}
    groups = {"menu": sorted(menu), "table": [name for name in names() if name not in menu]}
    return {
        pack: json.dumps({name: svg(name) for name in group}, separators=(",", ":")).encode()
        for pack, group in groups.items()
    }


@cache
def svg(name: str) -> str:
    """A picture on one line, with those that it embeds written out."""
    if name.startswith("noto/"):
        return _stock(name.removeprefix("noto/"))
    path = PICTURES / f"{name}.svg"
    if not path.is_file():
        raise BuildError(f"there is no picture {path.relative_to(ROOT)}")
    text = re.sub(r"<!--.*?-->", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return _EMBEDDED.sub(_embed, re.sub(r">\s+<", "><", text).strip())


def icons() -> dict[str, bytes]:
    def make(folder: Path) -> None:
        wanted = [(file, svg(picture), size) for file, (picture, size) in ICONS.items()]
        run_node("icons.js", {"icons": wanted, "out": folder})

    inputs = [Path(__file__), NODE_SCRIPTS / "icons.js", *files_under(PICTURES)]
    folder = cached("icons", "Drawing the app's icons", inputs, make)
    return {name: (folder / name).read_bytes() for name in ICONS}


def _embed(use: re.Match[str]) -> str:
    inner = _SVG.search(svg(use[1]))
    assert inner
    return f"<svg {use[2]} {inner[1]}>{inner[2]}</svg>"


@cache
def _noto() -> Any:
    return json.loads((NODE_MODULES / "@iconify-json/noto/icons.json").read_bytes())


def _stock(name: str) -> str:
    if name not in _noto()["icons"]:
        raise BuildError(f"the Noto set has no picture named {name}")
    # Firefox draws nothing on a canvas from an SVG without a width and a height.
    size = 'width="128" height="128" viewBox="0 0 128 128"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{_noto()["icons"][name]["body"]}</svg>'
