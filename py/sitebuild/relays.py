"""The relays that a site names, and the one that `serve` runs."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sitebuild.project import NODE_SCRIPTS, ROOT, BuildError

OWN = "relay"
"""The address of `serve`'s relay, beside the page, so that it is right from any device."""

NONE = "none"

_LETTER = r"(?:[\w.~!$&'()*+=-]|%[0-9A-Fa-f]{2})"
_URL = re.compile(
    rf"(?P<scheme>wss?://)(?:{_LETTER}+(?::{_LETTER}*)?@)?"
    r"(?P<host>[a-z0-9][a-z0-9.-]*(?::[0-9]{1,5})?)(/[\w./~%-]*)?",
    re.ASCII,
)


def checked(urls: Sequence[str]) -> list[str]:
    """A repository variable gives several in one, with spaces or commas between them."""
    found = [url for given in urls for url in given.replace(",", " ").split()]
    if [url.lower() for url in found] == [NONE]:
        return []
    for number, url in enumerate(found, 1):
        if not _URL.fullmatch(url):
            # A build's log may be public, and what is wrong may be part of a password.
            shown = f"address {number}" if "@" in "".join(found) else repr(url)
            raise BuildError(
                f"{shown} is not a relay's address: write it like wss://relay.example:8081/mqtt"
                " or wss://name:password@relay.example, with signs in a password percent-escaped"
            )
    return list(dict.fromkeys(found))


def policy_sources(urls: Sequence[str]) -> str:
    """What the content security policy must allow beyond the site itself."""
    named = filter(None, map(_URL.fullmatch, urls))
    return "".join(f" {found['scheme']}{found['host']}" for found in named)


@contextmanager
def running(port: int = 0) -> Iterator[int]:
    """Runs the built-in relay on this machine's loopback address, and gives its port."""
    command = ["node", str(NODE_SCRIPTS / "relay.js"), str(port)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdout
        if not (line := process.stdout.readline()):
            raise BuildError("the relay for live games did not start")
        yield int(line)
