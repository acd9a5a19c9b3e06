"""Serves a folder as GitHub Pages does: gzip, ten minutes of caching, and no other headers."""

import errno
import gzip
import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from sitebuild.project import BuildError

DEFAULT_PORTS = range(8000, 8020)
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
TYPES_NOT_COMPRESSED = {".png": "image/png", ".woff2": "font/woff2", ".zip": "application/zip"}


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
        if not inside or "\\" in name or ":" in name or not file.is_file():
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

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser may leave at any moment
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, folder: Path, prefix: str = "/", host: str = "127.0.0.1", port: int = 0
    ) -> None:
        super().__init__((host, port), Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://{host}:{self.server_port}{prefix}"
        self.sent: list[tuple[str, int]] = []  # each file that was sent, with its size on the wire
        # Tests set this to answer in a faulty way. It returns whether it has answered.
        self.fault: Callable[[Handler, str], bool] | None = None
        self.more_headers: dict[str, str] = {}
        self.stopped = False

    def start(self) -> "PagesServer":
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self) -> None:
        if not self.stopped:
            self.stopped = True
            self.shutdown()
            self.server_close()


def serve(folder: Path, host: str, port: int | None) -> None:
    for candidate in DEFAULT_PORTS if port is None else [port]:
        try:
            server = PagesServer(folder, host=host, port=candidate)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                continue
            raise BuildError(f"cannot serve on {host}, port {candidate}: {error}") from None
        print(f"Play at {server.url} (Ctrl-C stops the server)", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()
        return
    raise BuildError("the port is in use: choose another with --port")
