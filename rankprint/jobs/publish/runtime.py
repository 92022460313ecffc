"""Fetches Pyodide and the WebAssembly wheels with the user's npm and pip, and checks each."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from rankprint.diagnostics import failure

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = ("uharfbuzz==0.57.0", "pypdfium2==5.15.2")
_SHA256 = {
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "uharfbuzz": "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
    "pypdfium2": "51e380faf433899d3b07a40b3f6aa97b9ab61399e732280f4007dc7aa0d0694f",
}
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def pyodide_files() -> dict[str, bytes]:
    """Returns the files of the runtime, by name."""
    npm = shutil.which("npm")
    if npm is None:
        raise failure("missing-program", None, "--editor needs npm", "install Node.js")
    (data,) = _fetched(
        "npm", [npm, "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"], "--pack-destination"
    )
    with tarfile.open(fileobj=io.BytesIO(data)) as package:
        members = {name: package.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
        return {name: member.read() for name, member in members.items() if member}


def wheel_files() -> dict[str, bytes]:
    """Returns all that the WebAssembly wheels hold, by its path in site-packages."""
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    command += ["--python-version", PYTHON, "--platform", PLATFORM, *WHEELS]
    files: dict[str, bytes] = {}
    for data in _fetched("pip", command, "--dest"):
        with zipfile.ZipFile(io.BytesIO(data)) as wheel:
            files |= {name: wheel.read(name) for name in wheel.namelist() if name[-1] != "/"}
    return files


def _fetched(program: str, command: list[str], into: str) -> list[bytes]:
    """Runs a command that downloads `into` a folder. Returns the files if they are as pinned."""
    with TemporaryDirectory() as folder:
        done = subprocess.run([*command, into, folder], capture_output=True, check=False)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()[-3:]
            message = f"{program} could not fetch the editor's runtime: {' '.join(said)}"
            raise failure("cannot-fetch", None, message, "check the network, or leave out --editor")
        files = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    for name, data in files.items():
        if hashlib.sha256(data).hexdigest() != _SHA256.get(name.partition("-")[0]):
            message = f"{program} fetched a {name} that is not the one that this release names"
            raise failure(
                "cannot-fetch", None, message, f"check where {program} takes packages from"
            )
    return list(files.values())
