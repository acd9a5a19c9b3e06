"""A relay that begins to close its WebSockets and does not finish, as a busy one may."""

import socket
import threading
from contextlib import contextmanager, suppress

from sitebuild import relays

CLOSE_FRAME = b"\x88\x00"


@contextmanager
def closing_relay(port):
    """It stands before the built-in relay. Gives the function with which the closing begins."""
    pages, relay_ends, is_closing = [], [], threading.Event()

    def carry(source, target):
        with suppress(OSError):
            while (data := source.recv(2**16)) and not is_closing.is_set():
                target.sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                pages.append(page := server.accept()[0])
                relay_ends.append(relay := socket.create_connection(("127.0.0.1", behind)))
                for ends in ((page, relay), (relay, page)):
                    threading.Thread(target=carry, args=ends, daemon=True).start()

    def begin_closing():
        is_closing.set()
        for page in pages:
            page.sendall(CLOSE_FRAME)

    with relays.running() as behind, socket.create_server(("127.0.0.1", port)) as server:
        threading.Thread(target=accept, daemon=True).start()
        try:
            yield begin_closing
        finally:
            for one in (server, *pages, *relay_ends):
                with suppress(OSError):
                    one.shutdown(socket.SHUT_RDWR)
                one.close()
