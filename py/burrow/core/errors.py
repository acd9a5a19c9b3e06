"""The errors of the public API."""

from collections.abc import Sequence


class BurrowError(Exception):
    """`str(error)` is plain English; the page translates `code` with `details` instead."""

    def __init__(self, message: str, code: str = "other", **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class SetupError(BurrowError):
    """An unknown game, level, option or seat, a wrong number of players, a bad seed or box."""


class IllegalMove(BurrowError):
    """A move that the rules do not allow now. The match is unchanged."""


class RecordError(BurrowError):
    """A record or a link that cannot be read."""


def quote(value: object) -> str:
    """Show somebody's input in a message: short, on one line, with no control characters."""
    try:
        text = repr(value[:61] if isinstance(value, str) else value)
    except (ValueError, RecursionError):  # too many digits, or nested too deep
        return "something huge"
    return text if len(text) <= 60 else text[:59] + "…"


def one_of(choices: Sequence[str]) -> str:
    return choices[0] if len(choices) == 1 else f"{', '.join(choices[:-1])} or {choices[-1]}"
