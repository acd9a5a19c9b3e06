"""Elements of HTML or SVG, for what is only read: a printout or a table of figures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from burrow.core.scene import Message


class Markup(NamedTuple):
    tag: str
    attributes: Mapping[str, str | float | None]
    children: Sequence["Markup | str"] = ()
    picture: str | None = None  # the page alone knows its address
    words: Message | None = None  # before its children


def block(tag: str, kind: str | None, *children: Markup | str) -> Markup:
    return Markup(tag, {"class": kind}, children)


def said(tag: str, words: Message, kind: str | None = None) -> Markup:
    return Markup(tag, {"class": kind} if kind else {}, words=words)
