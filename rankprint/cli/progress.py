"""Shows how far a long build has come, on a terminal only."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from rankprint.cli.reporting import harmless

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR = 20


@contextmanager
def progress_line() -> Iterator[Callable[[str, int, int], None] | None]:
    """Yields a function that shows progress. Its line is wiped at the end, before the report."""
    if not sys.stderr.isatty():
        yield None
        return
    due, widest = time.monotonic() + _QUIET_SECONDS, 0

    def show(name: str, done: int, total: int) -> None:
        nonlocal due, widest
        if time.monotonic() >= due:
            due = time.monotonic() + _REDRAW_SECONDS
            bar = ("#" * (_BAR * done // total)).ljust(_BAR, "-")
            line = f"[{bar}] {done:,} of {total:,}  {harmless(name)}"
            line = line[: shutil.get_terminal_size().columns - 1]
            widest = max(widest, len(line))
            click.echo("\r" + line.ljust(widest), err=True, nl=False)

    try:
        yield show
    finally:
        if widest:
            click.echo("\r" + " " * widest + "\r", err=True, nl=False)
