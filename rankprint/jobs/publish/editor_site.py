"""The editor as static files: its usual page, with a host that runs the engine in the browser."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from rankprint.jobs.publish import runtime
from rankprint.jobs.publish.engine_files import installed_files, is_needed_at_once, licences
from rankprint.load import bundled

_PAGE = bundled.PACKAGE / "editor" / "page"
_HOST = Path(__file__).with_name("web") / "editor"
_SERVICE_WORKER = "service-worker.js"
# These parts of the standard library serve a programmer at a terminal.
_LEFT_OUT = ("_pyrepl/", "unittest/", "doctest.py", "pdb.py", "pydoc.py")


def editor_files(scorer_url: str) -> dict[str, bytes]:
    """Returns the files by name. Games made with them print QR codes that lead to `scorer_url`."""
    # The host's files come last, so that its host.js takes the place of the page's.
    at_once = _page_files(_PAGE) | _page_files(_HOST)
    worker = at_once.pop(f"worker/{_SERVICE_WORKER}")
    core = runtime.pyodide_files()
    standard_library = _stored(core.pop("python_stdlib.zip"))
    pyodide = f"engine/pyodide-{runtime.PYODIDE}/"
    # Some hosts do not know .mjs for JavaScript, and a browser then refuses the module.
    at_once |= {pyodide + name.replace(".mjs", ".js"): data for name, data in core.items()}
    wheels = runtime.wheel_files()
    engine = installed_files()
    engine |= {name: data for name, data in wheels.items() if ".dist-info/" not in name}
    packed = {name: data for name, data in engine.items() if is_needed_at_once(name)}
    pack = gzip.compress(b"".join([standard_library, *packed.values()]), mtime=0)
    later = {name: _named(data, name) for name, data in engine.items() if name not in packed}
    pack_name = _named(pack, "packed.bin")
    at_once[pack_name] = pack
    index = {
        "scorerUrl": scorer_url,
        "pyodide": pyodide,
        "sizes": {name: len(data) for name, data in at_once.items() if name.startswith("engine/")},
        "pack": pack_name,
        "standardLibrary": len(standard_library),
        "packed": {name: len(data) for name, data in packed.items()},
        "later": {name: [address, len(engine[name])] for name, address in later.items()},
    }
    at_once["engine/index.json"] = json.dumps(index, separators=(",", ":")).encode("ascii")
    return {
        **at_once,
        **{address: engine[name] for name, address in later.items()},
        "licences.txt": _licences(wheels),
        _SERVICE_WORKER: _release(at_once, later) + worker,
    }


def _stored(archive: bytes) -> bytes:
    """Returns a zip with its files uncompressed, as they shrink further when gzipped together."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(result, "w") as new:
        for member in old.infolist():
            if not member.filename.startswith(_LEFT_OUT):
                new.writestr(member, old.read(member), zipfile.ZIP_STORED)
    return result.getvalue()


def _licences(wheels: Mapping[str, bytes]) -> bytes:
    texts = dict(licences())
    texts |= {
        n: d.decode("utf-8", "replace") for n, d in wheels.items() if ".dist-info/licenses/" in n
    }
    heading = (
        f"The editor runs on Pyodide {runtime.PYODIDE} (https://pyodide.org), under the Mozilla "
        "Public License 2.0, and on Python, under the PSF License. It also holds these:"
    )
    return "\n\n".join(
        [heading, *(f"==== {name}\n\n{text}" for name, text in texts.items())]
    ).encode()


def _page_files(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".ts")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _named(data: bytes, name: str) -> str:
    """Returns an address that changes with the content, so that a browser may keep it for ever."""
    return f"engine/{hashlib.sha256(data).hexdigest()[:16]}{PurePosixPath(name).suffix}"


def _release(at_once: Mapping[str, bytes], later: Mapping[str, str]) -> bytes:
    """Returns the service worker's first line. A browser updates it only when its bytes differ."""
    name = hashlib.sha256(b"".join(at_once.values())).hexdigest()[:16]
    release = {"name": name, "files": [*at_once], "later": sorted(set(later.values()))}
    return f"const RELEASE = {json.dumps(release)};\n\n".encode("ascii")
