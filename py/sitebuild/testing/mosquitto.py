"""A real MQTT broker on loopback for the tests and benchmarks, or else the built-in one."""

import hashlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sitebuild import relays
from sitebuild.project import WORK, BuildError, announced, run
from sitebuild.testing import browsers

UNPACKED = WORK / "mosquitto"
START_SECONDS = 20
# Version 2.0 does not start with a WebSocket listener alone. As root it would change its user.
CONFIGURATION = """\
listener 0 {folder}/socket
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous {anonymous}
set_tcp_nodelay true
user root
"""


def find() -> str | None:
    """The path of a Mosquitto that speaks WebSockets, which conda-forge's does not."""
    folders = [os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")]
    program = shutil.which("mosquitto", path=os.pathsep.join(folders))
    with suppress(BuildError):
        if program:
            with _running(program, free_port()):
                return program
    return None


def install() -> str | None:
    """Debian's package is unpacked and not installed, which would start a service."""
    if (found := find()) or not browsers.may_use_apt():
        return found
    quiet = {"DEBIAN_FRONTEND": "noninteractive"}
    with suppress(BuildError), announced("Fetching Debian's mosquitto"):
        run("apt-get", "update")
        with tempfile.TemporaryDirectory() as folder:
            run("env", "--chdir", folder, "apt-get", "download", "mosquitto")
            (package,) = Path(folder).iterdir()
            needs = run("dpkg-deb", "--field", package, "Depends").strip()
            run("apt-get", "satisfy", "-y", "--no-install-recommends", needs, environment=quiet)
            run("dpkg-deb", "--extract", package, UNPACKED)
    return find()


def for_the_tests() -> str | None:
    """In CI a Mosquitto that cannot start is a fault, since nobody would notice the other relay."""
    program = install()
    if not program and os.environ.get("CI"):
        raise BuildError("CI tests live play through Mosquitto, and none starts with WebSockets")
    return program


def describe(program: str | None) -> str:
    return "Mosquitto" if program else "the built-in relay, for want of a Mosquitto with WebSockets"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Broker:
    """A broker that keeps its address when it is restarted, and forgets all else."""

    def __init__(self, program: str | None, login: tuple[str, str] | None = None) -> None:
        """Given a name and a password, Mosquitto lets nobody else in."""
        self.program, self.port, self.pid, self.login = program, free_port(), 0, login
        user = f"{':'.join(quote(part, safe='') for part in login)}@" if login else ""
        self.url = f"ws://{user}127.0.0.1:{self.port}"
        self._running = ExitStack()

    def __enter__(self) -> "Broker":
        self.restart()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def restart(self) -> None:
        self.stop()
        if self.program:
            self.pid = self._running.enter_context(_running(self.program, self.port, self.login))
        else:
            self._running.enter_context(relays.running(self.port))

    def stop(self) -> None:
        self._running.close()


@contextmanager
def _running(program: str, port: int, login: tuple[str, str] | None = None) -> Iterator[int]:
    """Gives the id of its process, once it listens."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "mosquitto.conf")
        text = CONFIGURATION.format(folder=folder, port=port, anonymous=str(not login).lower())
        if login:
            Path(folder, "passwords").write_text(_password_line(*login), encoding="utf-8")
            text += f"password_file {folder}/passwords\n"
        file.write_text(text, encoding="utf-8")
        with subprocess.Popen([program, "-c", file], stderr=subprocess.DEVNULL) as process:
            try:
                deadline = time.monotonic() + START_SECONDS
                while not _listens(port):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise BuildError(f"{program} did not start with a WebSocket listener")
                    time.sleep(0.02)
                yield process.pid
            finally:
                process.kill()


def _password_line(name: str, password: str) -> str:
    """As mosquitto_passwd writes it."""
    salt = os.urandom(12)
    digest = hashlib.sha512(password.encode() + salt).digest()
    return f"{name}:$6${b64encode(salt).decode()}${b64encode(digest).decode()}\n"


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
