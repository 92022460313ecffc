"""Keeps the processes that run resvg, since starting one takes longer than most drawings."""

import atexit
import os
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from rankprint.pictures.faults import PictureError
from rankprint.pictures.svg.tree import too_complex

_Renderer: TypeAlias = "subprocess.Popen[bytes]"

# By the process that started them: a forked one must not talk to its parent's.
_idle: defaultdict[int, list[_Renderer]] = defaultdict(list)


def drawn(source: bytes, seconds: float) -> bytes:
    """Returns an SVG file as a PNG file, or raises if that takes too long or too much memory."""
    renderer, is_late = _idle_renderer() or _new_renderer(), threading.Event()

    def give_up() -> None:
        is_late.set()
        renderer.kill()

    timer, png = threading.Timer(seconds, give_up), None
    timer.start()
    try:
        png = _answer(renderer, source)
    finally:
        timer.cancel()
        timer.join()
        last_words = b"" if png else _end(renderer)
    if png:
        _idle[os.getpid()].append(renderer)
        return png
    if is_late.is_set():
        raise too_complex(f"{seconds} seconds to draw")
    if b"memory allocation" in last_words:
        raise too_complex("1 GB of memory to draw")
    raise PictureError("unsupported-svg", "could not be drawn", "export it as PNG")


def _answer(renderer: _Renderer, source: bytes) -> bytes | None:
    assert renderer.stdin
    assert renderer.stdout
    with suppress(OSError):
        renderer.stdin.write(len(source).to_bytes(8) + source)
        renderer.stdin.flush()
        length = int.from_bytes(renderer.stdout.read(8))
        if len(png := renderer.stdout.read(length)) == length:
            return png
    return None


def _idle_renderer() -> "_Renderer | None":
    with suppress(IndexError):
        while (renderer := _idle[os.getpid()].pop()).poll() is not None:
            _end(renderer)
        return renderer
    return None


def _new_renderer() -> _Renderer:
    spec = find_spec("resvg_py")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("resvg_py")
    worker, packages = Path(__file__).with_name("worker.py"), Path(spec.origin).parents[1]
    command, pipe = [sys.executable, "-I", "-S", str(worker), str(packages)], subprocess.PIPE
    # On Windows, nobody could rename or delete the folder in which it waits.
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=worker.parent)


def _end(renderer: _Renderer) -> bytes:
    """Stops a renderer, and returns its error messages."""
    renderer.kill()
    return renderer.communicate()[1]


@atexit.register
def _end_all() -> None:
    for renderer in _idle.pop(os.getpid(), ()):
        _end(renderer)
