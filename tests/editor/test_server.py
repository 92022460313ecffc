"""The preview answers this computer's own browser, and gives away nothing else."""

import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from rankprint.diagnostics import RankprintError
from rankprint.editor import server as server_module


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def test_listens_on_loopback_with_a_strict_policy(serve, game):
    host, port = serve(game).server_address
    status, _, headers = get(port, "/")
    assert (host, status) == ("127.0.0.1", 200)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_other_sites_are_refused(serve, game):
    port = serve(game).server_address[1]
    assert get(port, "/snapshot", Host=f"localhost:{port}")[0] == 200
    for host in ("table.test", f"localhost.table.test:{port}", "127.0.0.1@table.test", ""):
        assert get(port, "/snapshot", Host=host)[0] == 403
    assert get(port, "/snapshot", **{"Sec-Fetch-Site": "cross-site"})[0] == 403


def test_no_path_reaches_a_file(serve, game):
    port = serve(game).server_address[1]
    for path in (
        "/game.yaml",
        "/decks/cards.yaml",
        "/../server.py",
        "/faces/../x",
        "/faces/00.svg",
    ):
        assert get(port, path)[0] == 404


def test_a_taken_port(serve, game, monkeypatch):
    first = serve(game)
    taken = first.server_address[1]
    with pytest.raises(RankprintError, match="port-taken"):
        server_module.listen(first.game, taken)
    monkeypatch.setattr(server_module, "USUAL_PORT", taken)
    with server_module.listen(first.game, None) as second:
        assert second.server_address[1] != taken


def command(*arguments):
    return [sys.executable, "-m", "rankprint", "preview", *arguments, "--port", "0", "--no-open"]


def test_the_command_prints_its_address_and_stops_quietly(game):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command(game, "--only", "tiles"), **pipes) as process:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            socket.create_connection(("127.0.0.1", port)).close()
            body = get(port, "/snapshot")[1]
        finally:
            process.terminate()
        assert process.communicate(timeout=30)[1] == ""
    assert (b'"car"' in body, b'"cook"' in body) == (True, False)


def test_the_command_names_a_misspelt_game():
    done = subprocess.run(command("rankstr"), capture_output=True, encoding="utf-8", timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert "rankster" in done.stderr
