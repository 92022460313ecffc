"""Drives the system's Firefox and WebKit, which Playwright cannot, by WebDriver's commands.

Both are spoken to directly, so that Debian's packages are all that the tests need. Use them in a
function that `tests.namespaces.isolated` runs, as both browsers call their makers otherwise.
"""

import base64
import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_PATIENCE_SECONDS = 90


def until(attempt, seconds=_PATIENCE_SECONDS):
    """Returns the first true result of `attempt`, which may fail to connect in the meantime."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise TimeoutError(attempt)


class Window:
    """A browser's one window. `send` takes a command's name in Marionette and its W3C path."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", "url", {"url": url})

    def evaluate(self, expression):
        """Returns the value of a JavaScript expression, and waits for it if it is a promise."""
        script = {"script": f"return ({expression});", "args": []}
        return self._send("ExecuteScript", "execute/sync", script)

    def wait_for(self, expression, seconds=_PATIENCE_SECONDS):
        return until(lambda: self.evaluate(expression), seconds)

    def click(self, selector):
        found = f"document.querySelector({json.dumps(selector)})"
        element = self.wait_for(found)[_ELEMENT]
        self.evaluate(f"{found}.scrollIntoView({{block: 'center'}})")
        self._send("ElementClick", f"element/{element}/click", {"id": element})

    def screenshot(self):
        """Returns the window's content as a PNG."""
        return base64.b64decode(self._send("TakeScreenshot", "screenshot", None))


@contextmanager
def _started(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = {**os.environ, **environment}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
                # Its other processes hold the profile until they have ended too.
                for _ in range(50):
                    time.sleep(0.1)
                    process.poll()
                    os.killpg(process.pid, 0)


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or "firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text('user_pref("marionette.port", 0);', encoding="utf-8")
        with _started(program, "--headless", "--marionette", "--profile", profile, HOME=profile):
            port = until(Path(profile, "MarionetteActivePort").read_bytes)
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                send = _marionette(connection.makefile("rwb"))
                send("NewSession", "", {})
                yield Window(send)


def _marionette(stream):
    """Returns what sends a command to Firefox. Each message is its length, a colon and JSON."""

    def receive():
        length = b""
        while (digit := stream.read(1)).isdigit():
            length += digit
        return json.loads(stream.read(int(length)))

    def send(name, _path, arguments):
        message = json.dumps([0, 1, f"WebDriver:{name}", arguments or {}]).encode()
        stream.write(b"%d:%b" % (len(message), message))
        stream.flush()
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    receive()
    return send


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def request(path, body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:
            method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, path, text)
            response = connection.getresponse()
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value

    driver = ("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _started(*driver, HOME=home, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
    ):
        until(lambda: request("/status", None))
        session = request("/session", {"capabilities": {}})["sessionId"]
        yield Window(lambda _name, path, body: request(f"/session/{session}/{path}", body))


@contextmanager
def undriven_webkit(url, home):
    """Opens `url` in WebKit as a user does. Under WebDriver it keeps no cache and no storage."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    folders = {"HOME": home, "XDG_CACHE_HOME": f"{home}/cache", "XDG_DATA_HOME": f"{home}/data"}
    command = ("xvfb-run", "--auto-servernum", program, url)
    with _started(*command, **folders, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        yield


def webkit_storage(home):
    """Returns what pages have put into localStorage, as far as WebKit has written it to disk."""
    rows = []
    for path in Path(home).rglob("*.localstorage"):
        # A copy is read, so that WebKit never finds its own file locked.
        with tempfile.TemporaryDirectory() as folder, suppress(sqlite3.DatabaseError):
            for part in path.parent.glob(f"{path.name}*"):
                if not part.name.endswith("-shm"):
                    shutil.copy(part, folder)
            with closing(sqlite3.connect(Path(folder, path.name))) as database:
                rows += database.execute("SELECT key, value FROM ItemTable")
    return {key: value.decode("utf-16-le") for key, value in rows}


BROWSERS = {"firefox": firefox, "webkit": webkit}
