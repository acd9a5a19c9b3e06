"""Reading a box from JSON data. A refusal names the key, the value and what would be right."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from burrow.core.errors import SetupError, one_of, quote

MAX_BOX_BYTES = 2**20  # of a file

Components = TypeVar("Components")
BoxData = dict[str, Any]


class Packing(NamedTuple, Generic[Components]):
    """How a game's components turn into JSON data, and back."""

    standard: Components
    unpack: Callable[[BoxData], Components]  # given every key of the standard box, and no other
    pack: Callable[[Components], BoxData]
    inseparable: tuple[str, ...] = ()  # keys that are given all together or not at all

    def read(self, data: object) -> Components:
        """The standard components, with those that `data` names in their place."""
        standard = self.pack(self.standard)
        given = named("", data, standard)
        if any(key in given for key in self.inseparable):
            require("", given, self.inseparable)
        return self.unpack(standard | given)


def bad_box(code: str, key: str, value: object, advice: str, **details: str | int) -> SetupError:
    """`key` is a path such as `tiles.worm`, and is empty for the box as a whole."""
    where = f"box key '{key}'" if key else "the box"
    message = f"{where} cannot be {quote(value)}: {advice}"
    return SetupError(message, code, key=key, value=quote(value), **details)


def wrong_form(key: str, value: object, form: str, example: str) -> SetupError:
    return bad_box("box-form", key, value, f"use {form}, like {example}", example=example)


def named(key: str, value: object, names: Collection[str]) -> BoxData:
    """An object that has no other keys than these."""
    if not isinstance(value, Mapping):
        example = f'{{"{next(iter(names))}": …}}' if names else "{}"
        raise wrong_form(key, value, "an object", example)
    for name in value:
        if name not in names:
            where = f" in '{key}'" if key else ""
            advice = f"use {one_of(list(names))}" if names else "this game's box has none"
            raise SetupError(
                f"unknown box key {quote(name)}{where}, set to {quote(value[name])}: {advice}",
                "box-key",
                key=key,
                value=quote(name),
                known=", ".join(names),
            )
    return dict(value)


def require(key: str, given: BoxData, names: Sequence[str]) -> None:
    for name in names:
        if name not in given:
            missing, known = f"{key}.{name}" if key else name, ", ".join(names)
            message = f"box key '{missing}' is missing: give each of {known}"
            raise SetupError(message, "box-missing", key=missing, known=known)


def whole_number(key: str, value: object, allowed: range) -> int:
    if type(value) is int and value in allowed:
        return value
    least, most = allowed[0], allowed[-1]
    advice = f"use a whole number from {least} to {most}"
    raise bad_box("box-number", key, value, advice, least=least, most=most)


def listed(key: str, value: object, example: str) -> Sequence[Any]:
    if isinstance(value, list | tuple):
        return value
    raise wrong_form(key, value, "a list", example)


def check_count(key: str, value: object, count: int, allowed: range) -> None:
    """`count` is how many things `value` holds in all."""
    if count not in allowed:
        least, most = allowed[0], allowed[-1]
        advice = f"it must hold {least} to {most} in all, not {count}"
        raise bad_box("box-count", key, value, advice, count=count, least=least, most=most)


def laid_out(counts: Mapping[str, int]) -> tuple[str, ...]:
    """Each thing as many times as it is counted."""
    return tuple([thing for thing, count in counts.items() for _ in range(count)])


NO_COMPONENTS: Packing[None] = Packing(None, lambda data: None, lambda components: {})
