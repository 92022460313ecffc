"""Runs part of a test in a Linux network namespace, where it can reach nothing but itself."""

import importlib
import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

UNSHARE = ("unshare", "--net", "--map-root-user")
_RESULT = "result: "


@cache
def namespaces_allowed():
    if not (shutil.which("unshare") and shutil.which("ip")):
        return False
    trial = subprocess.run([*UNSHARE, "ip", "link", "set", "lo", "up"], capture_output=True)
    return trial.returncode == 0


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


def call_of(function, *arguments):
    """Returns the command that calls a module's function, with arguments that JSON can hold."""
    name = f"{function.__module__}:{function.__name__}"
    return [sys.executable, "-m", "tests.namespaces", name, json.dumps(arguments)]


def isolated(function, *arguments, timeout=240):
    """Returns the function's result, from a process that has only loopback.

    Where the machine allows no namespace, the function is simply called.
    """
    if not namespaces_allowed():
        return function(*arguments)
    command = [*UNSHARE, *call_of(function, *arguments)]
    root = Path(__file__).parents[1]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=timeout)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.rpartition(_RESULT)[2])


if __name__ == "__main__":
    ip("link set lo up")
    module, _, function_name = sys.argv[1].partition(":")
    result = getattr(importlib.import_module(module), function_name)(*json.loads(sys.argv[2]))
    print(_RESULT + json.dumps(result))
