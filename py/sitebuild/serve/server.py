"""Serves a folder as GitHub Pages does: gzip, ten minutes of caching, and no other headers."""

import errno
import gzip
import hashlib
import ipaddress
import json
import select
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from sitebuild import relays
from sitebuild.project import BuildError, run

DEFAULT_PORTS = range(8000, 8020)
PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)  # Windows gives the second for a reserved port
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "application/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json; charset=utf-8",
}
TYPES_NOT_COMPRESSED = {
    ".mp3": "audio/mp3",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@lru_cache(maxsize=128)
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class Handler(BaseHTTPRequestHandler):
    server: "PagesServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self.server.stopped:  # a connection that was kept alive must not outlive its server
            self.close_connection = True
            return
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.prefix) or "index.html"
        file = self.server.folder / name
        inside = path.startswith(self.server.prefix) and not {"", ".."} & set(name.split("/"))
        if name == relays.OWN and self.server.relay_port:
            self._pass_on_to_relay(self.server.relay_port)
        elif not inside or "\\" in name or ":" in name or not file.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not (self.server.fault and self.server.fault(self, name)):
            self.send_file(name)

    def send_file(self, name: str, write: Callable[[bytes], object] | None = None) -> None:
        file = self.server.folder / name
        body = file.read_bytes()
        tag = f'"{hashlib.md5(body, usedforsecurity=False).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        for header, value in {"Vary": "Accept-Encoding", **self.server.more_headers}.items():
            self.send_header(header, value)
        if unchanged:
            self.end_headers()
            return
        if file.suffix in TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        kind = (TYPES | TYPES_NOT_COMPRESSED).get(file.suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((name, len(body)))
        (write or self.wfile.write)(body)

    def _pass_on_to_relay(self, port: int) -> None:
        """The request opens a WebSocket, whose bytes then go through as they are."""
        self.close_connection = True
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        with socket.create_connection(("127.0.0.1", port)) as relay:
            relay.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            relay.sendall(f"{self.requestline}\r\n{headers}\r\n".encode("latin-1"))
            other_end = {relay: self.connection, self.connection: relay}
            while not self.server.stopped:
                for end in select.select(list(other_end), [], [], 1)[0]:
                    if not (data := end.recv(2**16)):
                        return
                    other_end[end].sendall(data)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser may leave at any moment
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(
        self, folder: Path, prefix: str = "/", host: str = "127.0.0.1", port: int = 0
    ) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), Handler)
        self.folder, self.prefix = folder, prefix
        self.on_every_network = self.server_address[0] in ("0.0.0.0", "::")
        self.url = self.url_at("127.0.0.1" if self.on_every_network else host)
        self.sent: list[tuple[str, int]] = []  # each file that was sent, with its size on the wire
        # Tests set this to answer in a faulty way. It returns whether it has answered.
        self.fault: Callable[[Handler, str], bool] | None = None
        self.more_headers: dict[str, str] = {}
        self.relay_port = 0
        self.stopped = False

    def server_bind(self) -> None:
        if self.address_family == socket.AF_INET6:  # so that :: takes IPv4 too, on every system
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
        TCPServer.server_bind(self)  # HTTPServer's own asks a name server, which can take long
        self.server_port = self.server_address[1]

    def url_at(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_port}{self.prefix}"

    def start(self) -> "PagesServer":
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.shutdown()
            self.server_close()


def network_interfaces() -> dict[str, list[str]]:
    """Each interface's addresses. Node lists them on every system, and Python on none."""
    listed = json.loads(run("node", "--print", "JSON.stringify(os.networkInterfaces())"))
    return {name: [entry["address"] for entry in entries] for name, entries in listed.items()}


def directions(server: PagesServer) -> list[str]:
    lines = [f"Play at {server.url} (Ctrl-C stops the server)"]
    if not server.on_every_network:
        return lines
    nearby = [
        f"  {server.url_at(str(address))} ({name})"
        for name, addresses in network_interfaces().items()
        for address in map(ipaddress.ip_address, addresses)
        if not (address.is_loopback or address.is_link_local)
        and (address.version == 4 or server.address_family == socket.AF_INET6)
    ]
    if not nearby:
        return [*lines, "This computer is on no network, so a phone cannot reach it."]
    return [*lines, "On a phone in the same network:", *nearby]


def serve(folder: Path, host: str, port: int | None, relay_port: int = 0) -> None:
    for candidate in DEFAULT_PORTS if port is None else [port]:
        try:
            server = PagesServer(folder, host=host, port=candidate)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) in PORT_TAKEN:
                continue
            raise BuildError(f"cannot serve on {host}, port {candidate}: {error}") from None
        server.relay_port = relay_port
        with server, suppress(KeyboardInterrupt):
            print(*directions(server), sep="\n", flush=True)
            server.serve_forever()
        return
    raise BuildError("the port is in use or reserved: choose another with --port")
