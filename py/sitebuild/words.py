"""Joins the Fluent files of the shell, the core and every game: one text for each language."""

import re
from pathlib import Path

from sitebuild.project import ASSETS, PACKAGE, BuildError

SOURCE_LANGUAGE = "en"


def folders() -> list[Path]:
    return [ASSETS / "messages", *sorted(PACKAGE.glob("**/messages"))]


def text(language: str) -> str:
    """A file that has no translation yet is taken in English."""
    files = []
    for folder in folders():
        for original in sorted(folder.glob(f"{SOURCE_LANGUAGE}/*.ftl")):
            translation = folder / language / original.name
            files.append(translation if translation.is_file() else original)
    joined = "\n".join(path.read_text(encoding="utf-8-sig") for path in files)
    return re.sub(r"^(#.*)?\n", "", joined, flags=re.MULTILINE)


def languages() -> dict[str, str]:
    """Each language's code, and its own name for itself."""
    codes = sorted(path.name for path in (ASSETS / "messages").iterdir() if path.is_dir())
    return {code: _name(code) for code in codes}


def _name(code: str) -> str:
    found = re.search(r"^language-name = (.+)$", text(code), re.MULTILINE)
    if not found:
        raise BuildError(f"the language {code} has no message language-name")
    return found[1]
