"""`serve` is safe on a home network. Nothing here listens beyond loopback or sends multicast."""

import gzip
import http.client
import os
import signal
import socket
import time
from contextlib import ExitStack, closing, nullcontext
from types import SimpleNamespace

import click
import ifaddr
import pytest
import zeroconf
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from rankprint.cli import main
from rankprint.helper import announcing, network, page_server
from tests.helper.support import listening_port, running, start_serve

PAGE = "<!doctype html>the page"


@pytest.fixture(scope="module")
def port():
    with running(page_server.PageServer(PAGE, "127.0.0.1", 0)) as bound:
        yield bound


def request(port, path="/", method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return SimpleNamespace(status=response.status, head=response.headers, body=response.read())


def stall(stack, port, count):
    for number in range(count):
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), 10))
        connection.sendall(b"GET / HTTP/1.1\r\nHost: ran"[:number])
        yield connection


def test_the_page_comes_with_a_strict_policy_and_a_year_in_the_cache(port):
    response = request(port, "/?from=card")
    assert response.body.decode() == PAGE
    assert response.head["Cache-Control"] == "max-age=31536000"
    policy = dict(
        part.split(" ", 1) for part in response.head["Content-Security-Policy"].split("; ")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert all(policy[kind].startswith("'sha256-") for kind in ("script-src", "style-src"))
    assert "unsafe" not in str(policy)


def test_the_page_is_compressed_on_request(port):
    assert gzip.decompress(request(port, **{"Accept-Encoding": "gzip, br"}).body).decode() == PAGE
    assert request(port, method="HEAD").head["Content-Length"] == str(len(PAGE))


@pytest.mark.parametrize(
    "path", ["/pyproject.toml", "/../README.md", "/%2e%2e/", "/main.js", "/<b>"]
)
def test_nothing_else_is_served(port, path):
    response = request(port, path)
    assert (response.status, response.body) == (404, b"404\n")


def test_nothing_can_be_sent_to_it(port):
    assert request(port, method="POST").status == 501


def test_50_stalled_connections_do_not_hold_up_the_next_phone(port):
    with ExitStack() as stack:
        assert len(list(stall(stack, port, 50))) == 50
        assert request(port).status == 200


def test_past_the_limit_the_oldest_stalled_connection_makes_way(monkeypatch):
    monkeypatch.setattr(page_server, "MOST_CONNECTIONS", 5)
    with running(page_server.PageServer(PAGE, "127.0.0.1", 0)) as port, ExitStack() as stack:
        oldest, *_ = stall(stack, port, 5)
        assert request(port).status == 200
        assert oldest.recv(1) == b""


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_it_cleanly_despite_stalled_and_broken_requests():
    with start_serve() as process, ExitStack() as stack:
        stack.callback(process.kill)
        port = listening_port(process)
        *_, last = stall(stack, port, 50)
        last.sendall(b"\xff\x00\r\n\r\n")
        assert request(port).status == 200
        process.send_signal(signal.SIGINT)
        assert process.wait(10) == 0
        assert process.stdout.read().endswith("Stopped. Phones keep their games.\n")
        assert process.stderr.read() == ""


@pytest.fixture
def responders(monkeypatch):
    made = []

    class FakeZeroconf:
        def __init__(self, interfaces):
            self.interfaces, self.closed = interfaces, False
            made.append(self)

        def register_service(self, service, allow_name_change):
            self.service = service

        def close(self):
            self.closed = True

    nobody = SimpleNamespace(request=lambda *_: False, parsed_addresses=list)
    monkeypatch.setattr(zeroconf, "AddressResolverIPv4", lambda name: nobody)
    monkeypatch.setattr(zeroconf, "Zeroconf", FakeZeroconf)
    return made


@pytest.fixture
def serve(monkeypatch, responders):
    """Runs the command on loopback, and presses Ctrl-C as soon as it waits."""
    monkeypatch.setattr(time, "sleep", lambda _: signal.default_int_handler(2, None))
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*arguments, charset="utf-8"):
        options = ["--host", "127.0.0.1", "--port", "0", *arguments]
        return CliRunner(charset=charset).invoke(main, ["serve", *options])

    return run


def code_on(screen):
    lines = click.unstyle(screen).split("\n\n")[1].splitlines()
    if "#" in screen:
        rows = [[cell == "#" for cell in line[::2]] for line in lines]
    else:
        rows = [[cell in dark for cell in line] for line in lines for dark in ("▀█", "▄█")]
    picture = Image.new("L", (len(rows[0]), len(rows)))
    picture.putdata([0 if dark else 255 for row in rows for dark in row])
    large = picture.resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(large).text


@pytest.mark.slow
@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_on_loopback_it_shows_its_address_and_announces_nothing(serve, responders, charset):
    result = serve(charset=charset)
    assert (result.exit_code, responders) == (0, [])
    assert result.stdout.startswith(f"The scoring helper is at {code_on(result.stdout)}\n")
    assert "Only this computer can open it" in result.stdout


@pytest.mark.slow
def test_on_a_network_it_announces_the_printed_name_and_says_what_to_try(
    serve, responders, monkeypatch
):
    addresses = ["192.168.1.20", "10.0.0.7"]
    monkeypatch.setattr(network, "reachable_addresses", lambda bound: addresses)
    screen = serve().stdout
    (responder,) = responders
    assert (responder.service.server, responder.closed) == ("rankprint.local.", True)
    assert responder.service.parsed_addresses() == responder.interfaces == addresses[:1]
    assert code_on(screen) == f"http://192.168.1.20:{responder.service.port}/"
    for advice in ("same Wi-Fi", "firewall", "try http://10.0.0.7:", "cards lead to port 8765"):
        assert advice in screen


def test_a_network_without_multicast_is_only_a_warning(monkeypatch):
    def refuse(interfaces):
        raise OSError("no multicast")

    monkeypatch.setattr(zeroconf, "Zeroconf", refuse)
    warning = announcing.Announcer("192.168.1.20", 8765).keep_up()
    assert (warning.severity, warning.code) == ("warning", "not-announced")


def test_a_taken_port_is_explained(serve, port):
    result = serve("--port", str(port))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "error[port-taken]" in result.stderr
    assert "--port" in result.stderr


@pytest.mark.parametrize(
    ("default_route", "first"),
    [("10.0.0.7", "10.0.0.7"), ("10.8.0.2", "192.168.1.20"), ("0.0.0.0", "192.168.1.20")],
    ids=["cable", "VPN", "none"],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, default_route, first):
    probe = SimpleNamespace(connect=lambda _: None, getsockname=lambda: (default_route, 0))
    monkeypatch.setattr(socket, "socket", lambda *_: nullcontext(probe))
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Hyper-V Virtual Ethernet Adapter": "192.168.80.1",
        "tun0": "10.8.0.2",
        "eth0": "10.0.0.7",
        "eth1": "169.254.3.4",
        "Wi-Fi": "192.168.1.20",
        "en0": ("fe80::1", 0, 1),
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    found = network.reachable_addresses("0.0.0.0")
    assert (found[0], found[2:]) == (first, ["192.168.80.1", "172.17.0.1", "10.8.0.2"])
    assert network.reachable_addresses("10.0.0.7") == ["10.0.0.7"]
    assert network.reachable_addresses("::1") == []
