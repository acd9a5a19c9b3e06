"""Writes the page's checks of the documents that it reads without Python, from their kinds."""

import json
from collections.abc import Iterable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from burrow.documents.kinds import Kind
from burrow.documents.shapes import OneOf, unwrapped
from sitebuild.project import ROOT

FILE = ROOT / "js" / "guards.js"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def write(kinds: Iterable[Kind[Any]]) -> None:
    lines = [
        "// Written by the build, from the declarations in py/burrow/household. Do not edit.",
        'import * as v from "valibot";',
    ]
    for kind in kinds:
        name, version = kind.declared.__name__, f"version: v.literal({kind.version})"
        lines += [
            f"const {name}Shape = {_record(kind.declared, version)};",
            f'/** @param {{unknown}} value @returns {{value is import("./contract.js").{name}}} */',
            f"export const is{name} = (value) => v.is({name}Shape, value);",
        ]
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _schema(annotated: object) -> str:
    hint, marks = unwrapped(annotated)
    origin, arguments = get_origin(hint), get_args(hint)
    values = next((mark.values for mark in marks if isinstance(mark, OneOf)), None)
    if values or origin is Literal:
        return f"v.picklist({json.dumps(list(values or arguments))})"
    if origin in (Union, UnionType):
        return f"v.union([{', '.join(map(_schema, arguments))}])"
    if origin in (list, Sequence):
        return f"v.array({_schema(arguments[0])})"
    if origin in (dict, Mapping):
        return f"v.record(v.string(), {_schema(arguments[1])})"
    return f"v.{_PLAIN[hint]}()" if hint in _PLAIN else _record(hint)


def _record(declared: Any, *more: str) -> str:
    fields = [
        f"{name}: v.optional({_schema(hint)})"
        if name in declared.__optional_keys__
        else f"{name}: {_schema(hint)}"
        for name, hint in get_type_hints(declared, include_extras=True).items()
    ]
    return f"v.object({{ {', '.join([*more, *fields])} }})"
