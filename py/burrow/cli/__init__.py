"""The `burrow` command. Nothing here knows a particular game, and the browser never loads it."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from burrow.cli import play, replay, simulate
from burrow.cli.arguments import Parser, UsageError
from burrow.core.errors import BurrowError

INTERRUPTED = 130
READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name must not crash a plain-ASCII terminal
    parser = Parser(prog="burrow", description="Play, simulate and replay Burrow's board games.")
    commands = parser.add_subparsers(required=True, metavar="{play,simulate,replay}")
    for module in (play, simulate, replay):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except (UsageError, BurrowError) as error:
        line = "".join(letter if letter.isprintable() else " " for letter in str(error))
        print(f"burrow: {line}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno not in READER_GONE:  # which is no fault under `| head`
            print(f"burrow: {error.strerror or error}", file=sys.stderr)
        # Python would try to flush what is left once more, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
