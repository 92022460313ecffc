"""Serves the preview to this computer alone, from memory. No request names a file."""

import os
import re
import socketserver
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from rankprint.diagnostics import failure
from rankprint.editor.live import LiveGame

USUAL_PORT = 8766

_HOST = "127.0.0.1"
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_FACE = re.compile(r"/faces/([0-9a-f]+)\.svg")
_PAGE = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/views.js": ("views.js", "text/javascript"),
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _PreviewHandler(BaseHTTPRequestHandler):
    server: "PreviewServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d\n"

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        # Any site can point a name of its own at this computer, or link to this address.
        named_by_us = _OWN_NAME.fullmatch(self.headers.get("Host", ""))
        asked_by_us = self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        if not named_by_us or not (asked_by_us or path == "/"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in self.server.page:
            self._send(*self.server.page[path])
        elif path == "/snapshot":
            asked = dict(parse_qsl(query))
            version, body = self.server.game.published(asked.get("lang"))
            if version == asked.get("seen"):
                self.send_response(HTTPStatus.NO_CONTENT)
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
            else:
                self._send(body, "application/json")
        elif (face := _FACE.fullmatch(path)) and (svg := self.server.game.face(face[1])):
            self._send(svg.encode("utf-8"), "image/svg+xml", "private, max-age=3600, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, body: bytes, kind: str, keep: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", keep)
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Referrer-Policy", "no-referrer")
        super().end_headers()

    def handle(self) -> None:
        # A tab may close in the middle of an answer.
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def version_string(self) -> str:
        return "Rankprint"

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, as the page asks for news ten times a second."""


# Not http.server's own class, which looks its host name up in the DNS.
class PreviewServer(socketserver.ThreadingTCPServer):
    """Listens once it is made. Port 0 is any free one."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, game: LiveGame, port: int) -> None:
        folder = Path(__file__).with_name("page")
        self.game = game
        self.page = {
            path: ((folder / name).read_bytes(), kind) for path, (name, kind) in _PAGE.items()
        }
        super().__init__((_HOST, port), _PreviewHandler)
        self.address = f"http://{_HOST}:{self.server_address[1]}/"


def listen(game: LiveGame, port: int | None) -> PreviewServer:
    """Opens the server, on the usual port if it can, so that an open tab finds it again."""
    if port is None:
        with suppress(OSError):
            return PreviewServer(game, USUAL_PORT)
    try:
        return PreviewServer(game, port or 0)
    except OSError as error:
        message = f"cannot listen on port {port or USUAL_PORT}: {error.strerror}"
        hint = "choose another with --port, or leave the option out"
        raise failure("port-taken", None, message, hint) from None
