"""A run that is stopped, in whatever way, leaves whole files and no litter."""

import json
import os
import signal
import subprocess
import sys

import pytest

import rankprint
from rankprint.writers.staging import staged

# The signal comes from inside, as the first page is written, so that no timing is involved.
SCRIPT = """
import signal
from rankprint.pipeline import documents
from rankprint.cli import main

signal.signal(signal.SIGTERM, signal.SIG_DFL)
signal.signal(getattr(signal, "SIGHUP", signal.SIGTERM), signal.SIG_DFL)
documents.write_pdf = lambda *_: signal.raise_signal(signal.%s)
main()
"""
WHILE_IMPORTING = """
import runpy, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == "%s":
        raise KeyboardInterrupt

sys.addaudithook(interrupt)
runpy.run_module("rankprint", run_name="__main__")
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")


def build_with(script, folder):
    (folder / "deck.yaml").write_text("questions:\n  - Who is there?\n", encoding="utf-8")
    command = [sys.executable, "-c", script, "build", "deck.yaml", "--json"]
    return subprocess.run(command, cwd=folder, capture_output=True, check=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)])
def test_a_terminated_build_leaves_nothing_behind(tmp_path, name):
    done = build_with(SCRIPT % name, tmp_path)
    assert done.returncode == 1
    assert [found["code"] for found in json.loads(done.stdout)["diagnostics"]] == ["interrupted"]
    assert [path.name for path in tmp_path.iterdir()] == ["deck.yaml"]


@pytest.mark.parametrize("module", ["click", "uharfbuzz"])
def test_ctrl_c_during_imports_gives_no_traceback(tmp_path, module):
    done = build_with(WHILE_IMPORTING % module, tmp_path)
    said = done.stdout + done.stderr
    assert (done.returncode, b"interrupted" in said, b"Traceback" in said) == (1, True, False)


@posix_only
@pytest.mark.slow
def test_the_next_run_clears_what_a_killed_one_left_and_spares_a_running_ones(tmp_path):
    build_with(SCRIPT % "SIGKILL", tmp_path)
    output = tmp_path / "output"
    assert len(list(output.iterdir())) == 1
    with staged() as running:
        running.write(output / "other.txt", b"still being written")
        rankprint.build(tmp_path / "deck.yaml", output=output / "deck.pdf")
    assert sorted(path.name for path in output.iterdir()) == ["deck.pdf", "other.txt"]


def test_ctrl_c_during_the_renames_finishes_them(tmp_path, monkeypatch):
    rename = type(tmp_path).replace

    def interrupted(draft, target):
        monkeypatch.undo()
        rename(draft, target)
        raise KeyboardInterrupt

    monkeypatch.setattr(type(tmp_path), "replace", interrupted)
    with pytest.raises(KeyboardInterrupt), staged() as staging:
        for name in "abc":
            staging.write(tmp_path / name, b"new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b", "c"]


@pytest.mark.parametrize(("step", "left"), [("replace", ["a", "b", "c"]), ("unlink", [])])
def test_more_presses_stop_neither_the_renames_nor_the_clearing(tmp_path, monkeypatch, step, left):
    plain = getattr(type(tmp_path), step)

    def interrupted(*paths):
        plain(*paths)
        raise KeyboardInterrupt

    monkeypatch.setattr(type(tmp_path), step, interrupted)
    with pytest.raises(KeyboardInterrupt), staged() as staging:
        for name in "abc":
            staging.write(tmp_path / name, b"new")
        if step == "unlink":
            raise KeyboardInterrupt
    assert sorted(path.name for path in tmp_path.iterdir()) == left


@posix_only
def test_a_replaced_file_keeps_its_mode(tmp_path):
    (tmp_path / "private").touch(0o600)
    with staged() as staging:
        staging.write(tmp_path / "private", b"new")
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600
