"""Publishes a site as a user would, and serves it from a sub-folder on loopback."""

import functools
import json
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from click.testing import CliRunner

from rankprint.cli import main

PARTY = {
    "game.yaml": "title: Tea & <b>Cake</b>\nrules: rankster\n",
    "decks/cards.yaml": "questions: [Who bakes best?, Who eats most?]\n",
    "pieces.yaml": "score-card: [Keep score]\n",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def publish(*arguments, status=0):
    done = CliRunner().invoke(
        main, ["publish", *map(str, arguments), "--json"], catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    return json.loads(done.stdout)


def errors(answer):
    return [found["code"] for found in answer["diagnostics"] if found["severity"] == "error"]


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.asked.append(self.path)
        return super().send_head()

    def log_message(self, *_):
        pass


class StaticHost:
    """Has a port before it has a site, since a site is published for its address."""

    def __init__(self, root, port=0):
        handler = functools.partial(_Handler, directory=str(root))
        self._server = ThreadingHTTPServer(("127.0.0.1", port), handler)
        self._server.asked = self.asked = []
        self.port = self._server.server_address[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def hosted(root, port=0):
    host = StaticHost(root, port)
    try:
        yield host
    finally:
        host.stop()
