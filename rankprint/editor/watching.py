"""Tells when files have changed by looking, which works on every disk and for every editor."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

Stamps: TypeAlias = dict[str, tuple[int, int, int, int]]

# A single deck may lie in a home folder, which is no place to search to the end.
_MOST_ENTRIES = 10_000
_DEEPEST = 3
_NOT_INPUT = ("~", ".pdf", ".swp", ".tmp", ".bak", "node_modules", "__pycache__")


def stamps(folders: Iterable[Path], files: Iterable[Path]) -> Stamps:
    """Returns the size and times of `files`, and of all in `folders` that could be input."""
    paths = {os.path.abspath(file) for file in files}  # noqa: PTH100
    for folder in folders:
        paths.update(_files_in(os.path.abspath(folder)))  # noqa: PTH100
    found = {}
    for path in paths:
        with suppress(OSError, ValueError):
            status = os.stat(path)  # noqa: PTH116  # Path objects would treble the cost of a look
            found[path] = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return found


def _files_in(top: str) -> Iterator[str]:
    waiting, seen = deque([(top, 0)]), 0
    while waiting:
        folder, depth = waiting.popleft()
        with suppress(OSError, ValueError), os.scandir(folder) as entries:
            for entry in entries:
                if (seen := seen + 1) > _MOST_ENTRIES:
                    return
                if entry.name.startswith((".", "~$", "#")) or entry.name.endswith(_NOT_INPUT):
                    continue
                if not entry.is_dir():
                    yield entry.path
                elif depth < _DEEPEST and (depth or entry.name != "output"):
                    waiting.append((entry.path, depth + 1))
