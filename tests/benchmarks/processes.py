"""What whole processes cost."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

COUNTS_USAGE = hasattr(os, "wait4")
"""Windows has neither `resource` nor `wait4`, and so gives only the wall time."""


class Cost(NamedTuple):
    """Seconds and bytes. None where the system cannot tell."""

    wall: float | None
    cpu: float | None
    memory: float | None
    size: float


def cost_of(command, bytecode):
    """Runs the command in a new, empty home folder, so that no run finds anything of another.

    Only Python's compiled modules last, in the folder `bytecode`, as they do in an installation.
    CPU time is that of the process and its children, and memory that of the largest of them.
    """
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        folders = "HOME", "APPDATA", "LOCALAPPDATA", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"
        environment = os.environ | dict.fromkeys(folders, home)
        environment |= {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}
        environment.pop("RANKPRINT_SETTINGS", None)
        cpu = memory = None
        started = time.perf_counter()
        with subprocess.Popen(
            command, cwd=home, env=environment, stdout=output, stderr=output
        ) as process:
            if COUNTS_USAGE:
                _, status, usage = os.wait4(process.pid, 0)
                process.returncode = os.waitstatus_to_exitcode(status)
                cpu = usage.ru_utime + usage.ru_stime
                memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        wall = time.perf_counter() - started
        output.seek(0)
        said = output.read().decode("utf-8", "replace")
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} ended with {process.returncode}:\n{said}")
        size = sum(pdf.stat().st_size for pdf in Path(home).rglob("*.pdf"))
        return Cost(wall, cpu, memory, size)


def side_by_side(commands, runs, bytecode):
    """The median cost of each. They take turns, so that a slow spell of the machine hits all."""
    rounds = [[cost_of(command, bytecode) for command in commands] for _ in range(runs)]
    return [Cost(*map(_median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def _median(values):
    return None if None in values else statistics.median(values)
