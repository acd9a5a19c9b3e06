import http.client
import re
import socket
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from sitebuild.project import ROOT, BuildError
from sitebuild.serve import server as serving
from sitebuild.serve.server import PagesServer, directions, serve
from sitebuild.testing.driving import served

INTERFACES = {
    "lo": ["127.0.0.1", "::1"],
    "Wi-Fi": ["192.168.1.7", "fd00::7", "fe80::7"],
    "unplugged": ["169.254.3.4"],
}


def status_of(host, port, path="/"):
    with closing(http.client.HTTPConnection(host, port, timeout=30)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def addresses(server):
    return [urlsplit(url) for url in re.findall(r"http://\S+", "\n".join(directions(server)))]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/burrow/", 200),
        ("/burrow/?from=chat", 200),
        ("/index.html", 404),
        ("/burrow/../build.py", 404),
        ("/burrow/%2e%2e/build.py", 404),
        (f"/burrow/{ROOT / 'build.py'}", 404),
    ],
    ids=["page", "query", "outside", "dots", "escaped-dots", "absolute"],
)
def test_the_server_serves_the_site_and_nothing_else(path, status):
    with served() as server:
        assert status_of("127.0.0.1", server.server_port, path) == status


@pytest.mark.parametrize(
    ("host", "printed"),
    [
        ("127.0.0.1", ["127.0.0.1"]),
        ("0.0.0.0", ["127.0.0.1", "192.168.1.7"]),
        ("::", ["127.0.0.1", "192.168.1.7", "fd00::7"]),
    ],
)
def test_it_prints_the_addresses_that_a_phone_can_use(host, printed, tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "network_interfaces", lambda: INTERFACES)
    with PagesServer(tmp_path, host=host) as server:
        found = [(url.hostname, url.port) for url in addresses(server)]
    assert found == [(address, server.server_port) for address in printed]


def test_it_says_so_when_there_is_no_network(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "network_interfaces", lambda: {"lo": INTERFACES["lo"]})
    with PagesServer(tmp_path, host="0.0.0.0") as server:
        assert "no network" in directions(server)[-1]


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_it_answers_at_what_it_prints_and_asks_no_name_server(host, tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    (tmp_path / "index.html").touch()
    server = PagesServer(tmp_path, host=host).start()
    try:
        assert {status_of(url.hostname, url.port) for url in addresses(server)} == {200}
    finally:
        server.stop()


def test_a_port_in_use_is_not_shared(tmp_path, monkeypatch):
    monkeypatch.delattr("socketserver.BaseServer.serve_forever")  # fail rather than hang
    with PagesServer(tmp_path) as first, pytest.raises(BuildError, match="in use"):
        serve(tmp_path, "127.0.0.1", first.server_port)
