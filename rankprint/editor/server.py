"""Serves the page and its operations to this computer alone. No request names a user's file."""

import json
import os
import re
import secrets
import socketserver
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from rankprint.diagnostics import failure
from rankprint.editor.host import UPLOAD_BYTES
from rankprint.editor.operations import READS, Editor, encode

USUAL_PORT = 8766

_HOST = "127.0.0.1"
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ROOM_FOR_ARGUMENTS = 1 << 16


class _EditorHandler(BaseHTTPRequestHandler):
    server: "EditorServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d\n"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        file = self.server.page.get("/index.html" if path == "/" else path)
        if not self._is_named_by_us() or not (self._is_asked_by_us() or path == "/"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif file:
            self._send(file.read_bytes(), f"{_TYPES[file.suffix]}; charset=utf-8")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        operation, length = self.path.removeprefix("/api/"), self.headers.get("Content-Length", "")
        if not self._may_call(operation):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not re.fullmatch("[0-9]{1,18}", length):
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif int(length) > UPLOAD_BYTES + _ROOM_FOR_ARGUMENTS:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif len(body := self.rfile.read(int(length))) == int(length):
            self._call(operation, body)
        else:
            # Half a photo must not be saved as a whole one.
            self.close_connection = True

    def _call(self, operation: str, body: bytes) -> None:
        text, has_payload, payload = body.partition(b"\0")
        try:
            args = json.loads(text)
        except (ValueError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        with self.server.one_at_a_time:
            answer = self.server.editor.call(operation, args, payload if has_payload else None)
            encoded = encode(answer)
        self._send(encoded, "application/octet-stream")

    def _is_named_by_us(self) -> bool:
        """Any site can point a name of its own at this computer."""
        return bool(_OWN_NAME.fullmatch(self.headers.get("Host", "")))

    def _is_asked_by_us(self) -> bool:
        return self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")

    def _may_call(self, operation: str) -> bool:
        own, origin = f"http://{self.headers.get('Host')}", self.headers.get("Origin")
        if origin != own and not (origin is None and operation in READS):
            return False
        given = self.headers.get("X-Rankprint-Token", "").encode("utf-8", "replace")
        token = self.server.token
        has_token = not token or secrets.compare_digest(given, token.encode())
        return has_token and self._is_named_by_us() and self._is_asked_by_us()

    def _send(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        # With no-referrer, some browsers would hide the page's origin from this server too.
        self.send_header("Referrer-Policy", "same-origin")
        super().end_headers()

    def handle(self) -> None:
        # A tab may close in the middle of an answer.
        with suppress(ConnectionError, TimeoutError):
            super().handle()

    def version_string(self) -> str:
        return "Rankprint"

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, as the page asks for news twice a second."""


# Not http.server's own class, which looks its host name up in the DNS.
class EditorServer(socketserver.ThreadingTCPServer):
    """Listens once it is made. Port 0 is any free one."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, editor: Editor, port: int) -> None:
        self.editor, self.one_at_a_time = editor, threading.Lock()
        self.token = secrets.token_urlsafe(24) if editor.workspace.host.can_edit else ""
        files = (path for path in _PAGE.rglob("*") if path.suffix in _TYPES)
        self.page = {f"/{path.relative_to(_PAGE).as_posix()}": path for path in files}
        super().__init__((_HOST, port), _EditorHandler)
        # After the #, a browser sends it nowhere.
        secret = f"#token={self.token}" if self.token else ""
        self.address = f"http://{_HOST}:{self.server_address[1]}/{secret}"


def listen(editor: Editor, port: int | None) -> EditorServer:
    """Opens the server, on the usual port if it can, so that an open tab finds it again."""
    if port is None:
        with suppress(OSError):
            return EditorServer(editor, USUAL_PORT)
    try:
        return EditorServer(editor, port or 0)
    except OSError as error:
        message = f"cannot listen on port {port or USUAL_PORT}: {error.strerror}"
        hint = "choose another with --port, or leave the option out"
        raise failure("port-taken", None, message, hint) from None
