"""The server answers this computer's own page, and gives away nothing else."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from rankprint.diagnostics import RankprintError
from rankprint.editor import server as server_module
from rankprint.editor.host import UPLOAD_BYTES
from rankprint.editor.operations import Editor
from tests.editor.support import everything_in, photo


def ask(port, method, path, body=None, headers=()):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        given = {name: value for name, value in dict(headers).items() if value is not None}
        connection.request(method, path, body, given)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def own_headers(server):
    origin = f"http://127.0.0.1:{server.server_address[1]}"
    return {"Origin": origin, "X-Rankprint-Token": server.token}


def call(server, operation, args, payload=None, headers=()):
    body = json.dumps(args).encode() + (b"\0" + payload if payload else b"")
    headers = own_headers(server) | dict(headers)
    status, answer, _ = ask(server.server_address[1], "POST", f"/api/{operation}", body, headers)
    text, _, data = answer.partition(b"\0")
    return status, json.loads(text), data


@pytest.fixture
def server(serve, game):
    return serve(Editor(game))


@pytest.fixture
def change(server):
    return {
        "game": "party",
        "tab": "a",
        "seen": call(server, "game", {"game": "party"})[1]["revision"],
    }


def test_listens_on_loopback_with_a_strict_policy(server):
    host, port = server.server_address
    status, _, headers = ask(port, "GET", "/?game=party")
    assert (host, status) == ("127.0.0.1", 200)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert ask(port, "GET", "/", headers={"Host": f"table.test:{port}"})[0] == 403


def test_bytes_go_up_and_come_down(server, change, game):
    added = call(server, "add_picture", change | {"name": "a.jpg"}, photo())[1]
    assert (game / added["picture"]).read_bytes() == photo()
    assert call(server, "download_game", change)[2][:2] == b"PK"


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Rankprint-Token": None},
        {"X-Rankprint-Token": "é"},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://table.test", "Host": "table.test"},
        {"Origin": "http://localhost.table.test", "Host": "localhost.table.test"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_change_needs_the_token_and_the_pages_own_origin(server, change, game, headers):
    before, edit = everything_in(game), change | {"pieces": ["tiles/car"]}
    assert call(server, "delete_cards", edit, headers=headers)[0] == 403
    assert everything_in(game) == before
    assert call(server, "delete_cards", edit)[1]["undo"] == "delete_cards"


def test_even_reading_needs_the_token(server):
    assert call(server, "game", {"game": "party"}, headers={"X-Rankprint-Token": ""})[0] == 403


def test_no_path_reaches_a_file(server):
    for path in (
        "/game.yaml",
        "/decks/cards.yaml",
        "/../server.py",
        "/%2e%2e/host.py",
        "/api/game",
    ):
        assert ask(server.server_address[1], "GET", path)[0] == 404


def test_an_upload_past_the_limit_is_refused_unread(server):
    headers = own_headers(server) | {"Content-Length": str(2 * UPLOAD_BYTES)}
    assert ask(server.server_address[1], "POST", "/api/add_picture", b"", headers)[0] == 413


def test_an_upload_that_breaks_off_is_not_saved(server, change, game):
    before, port = everything_in(game), server.server_address[1]
    body = json.dumps(change | {"name": "a.jpg"}).encode() + b"\0" + photo()
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        headers = own_headers(server) | {"Content-Length": str(len(body))}
        connection.request("POST", "/api/add_picture", body[:-20], headers)
        connection.sock.shutdown(socket.SHUT_WR)
        assert connection.sock.recv(1) == b""
    assert everything_in(game) == before


def test_a_malformed_call_is_answered(server, change):
    for operation, args in (
        ("nothing", {}),
        ("game", []),
        ("undo", {}),
        ("check", change | {"start": "0"}),
    ):
        assert call(server, operation, args)[1]["error"]["code"] == "bad-request"


def test_a_taken_port(server, monkeypatch):
    taken = server.server_address[1]
    with pytest.raises(RankprintError, match="port-taken"):
        server_module.listen(server.editor, taken)
    monkeypatch.setattr(server_module, "USUAL_PORT", taken)
    with server_module.listen(server.editor, None) as second:
        assert second.server_address[1] != taken


def command(*arguments):
    return [sys.executable, "-m", "rankprint", *arguments, "--port", "0", "--no-open"]


@contextmanager
def running(*arguments):
    """Yields a function that calls the command's server, and checks that it stops quietly."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command(*arguments), **pipes) as process:
        try:
            pattern = r"(http://127\.0\.0\.1:(\d+))/(?:#token=(\S{20,}))?$"
            origin, port, token = re.search(pattern, process.stdout.readline()).groups()
            headers = {"Origin": origin, "X-Rankprint-Token": token}
            yield lambda name, **args: json.loads(
                ask(int(port), "POST", f"/api/{name}", json.dumps(args), headers)[1]
            )
        finally:
            process.terminate()
        assert process.communicate(timeout=30)[1] == ""


@pytest.mark.slow
def test_edit_prints_its_address_with_the_token(game):
    with running("edit", game.parent) as operation:
        assert [each["game"] for each in operation("games")["games"]] == ["party"]


@pytest.mark.slow
def test_preview_prints_its_address_and_takes_its_options(game):
    with running("preview", game, "--only", "tiles") as operation:
        assert [card["id"] for card in operation("game", game="party")["cards"]] == ["car"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "hint"), [("preview", "rankster"), ("edit", "rankprint edit")])
def test_a_game_that_is_not_there_is_named(tmp_path, name, hint):
    done = subprocess.run(
        command(name, "rankstr"), capture_output=True, encoding="utf-8", cwd=tmp_path
    )
    assert (done.returncode, done.stdout, hint in done.stderr) == (1, "", True)
