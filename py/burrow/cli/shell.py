"""Commands that a person can paste into their shell."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path


def resume_arguments(file: Path, seats: Sequence[str] = ()) -> str:
    """What follows `burrow play --resume`."""
    name = f"./{file}" if str(file).startswith("-") else str(file)
    words = [name, "--seats", ",".join(seats)] if seats else [name]
    return " ".join(map(_for_cmd if sys.platform == "win32" else shlex.quote, words))


def _for_cmd(word: str) -> str:
    if re.fullmatch(r"[\w.:\\/-]+", word):
        return word
    # cmd.exe expands %NAME% even between quotes, and a backslash would escape a closing quote.
    pieces = (re.sub(r"(\\+)$", r"\1\1", piece) for piece in word.split("%"))
    return "^%".join(f'"{piece}"' for piece in pieces)
