"""Serves one page from memory. No request can reach the disk."""

import errno
import gzip
import hashlib
import os
import socket
import socketserver
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from rankprint.diagnostics import RankprintError, failure
from rankprint.helper.page import content_policy

# Under the 256 open files that macOS allows a process by default.
MOST_CONNECTIONS = 200
_PATIENCE_SECONDS = 20
# A year in the phone's cache is what lets a scan open the page where there is no server.
_KEEP = "max-age=31536000"
_WINDOWS_DENIED, _WINDOWS_IN_USE = 10013, 10048


class _Handler(BaseHTTPRequestHandler):
    server: "PageServer"
    timeout = _PATIENCE_SECONDS
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d\n"

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        if self.path.partition("?")[0] not in ("/", "/index.html"):
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        # WebKit will not open a copy that a script has fetched, so an unchanged page is not resent.
        unchanged = self.headers.get("If-None-Match") == self.server.etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Cache-Control", _KEEP)
        self.send_header("ETag", self.server.etag)
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            self.end_headers()
            return b""
        zipped = "gzip" in self.headers.get("Accept-Encoding", "")
        body = self.server.zipped_page if zipped else self.server.page
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        if zipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return body

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", f"{content_policy()}; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Referrer-Policy", "no-referrer")
        super().end_headers()

    def handle(self) -> None:
        # Phones go to sleep and leave the network in the middle of a request.
        with suppress(OSError):
            super().handle()

    def version_string(self) -> str:
        return "Rankprint"

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, so that the QR code on the terminal does not scroll away."""


# Not http.server's own class, which looks its host name up in the DNS.
class PageServer(socketserver.ThreadingTCPServer):
    """A server for one page. It listens once it is made, with a thread for each connection."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, page: str, host: str, port: int) -> None:
        self.page = page.encode("utf-8")
        self.zipped_page = gzip.compress(self.page, mtime=0)
        self.etag = f'W/"{hashlib.sha256(self.page).hexdigest()[:32]}"'
        self._connections: dict[socket.socket, None] = {}
        self._lock = threading.Lock()
        if ":" in host:
            self.address_family = socket.AF_INET6
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError) as error:  # TypeError: a name that cannot be a host's
            raise _cannot_listen(host, port, error) from error

    def process_request(self, request: Any, client_address: Any) -> None:
        """Starts serving a connection. When too many have stalled, the oldest makes way for it."""
        with self._lock:
            if len(self._connections) >= MOST_CONNECTIONS:
                oldest = next(iter(self._connections))
                del self._connections[oldest]
                with suppress(OSError):
                    oldest.shutdown(socket.SHUT_RDWR)
            self._connections[request] = None
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._connections.pop(request, None)
        super().shutdown_request(request)


def _cannot_listen(host: str, port: int, error: Exception) -> RankprintError:
    number = getattr(error, "errno", None)
    other_port = "choose another with --port, and scan the code that the terminal then shows"
    if number in (errno.EADDRINUSE, _WINDOWS_IN_USE):
        hint = f'if "rankprint serve" runs in another window, use or stop that one; or {other_port}'
        return failure("port-taken", None, f"another program is using port {port}", hint)
    if number in (errno.EACCES, _WINDOWS_DENIED):
        return failure("port-denied", None, f"this system reserves port {port}", other_port)
    hint = "leave out --host, or give one of this computer's own addresses"
    return failure("bad-host", None, f'cannot listen on "{host}": {error}', hint)
