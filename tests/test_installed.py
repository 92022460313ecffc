"""Rankprint works once installed, far from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rankprint

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as git would commit it, so that an ignored data file is missed."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run("git", *author, *command, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_games(source, repository, tmp_path):
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, repository)
        (package,) = tmp_path.glob("*.whl")
    run(*PIP, "install", *OFFLINE, "--target", tmp_path / "site", package)
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}
    found = run(
        sys.executable, "-c", "from rankprint.load.bundled import *; print(CONTENT)", **away
    )
    assert Path(found.strip()).is_relative_to((tmp_path / "site").resolve())
    for command in ("build", "export --to site -o helper", "new mine", "check mine"):
        run(sys.executable, "-m", "rankprint", *command.split(), **away)
    for file in rankprint.build(output=tmp_path / "expected").files:
        assert (tmp_path / "output" / file.path.name).read_bytes() == file.path.read_bytes()
