"""An export's folder, which remembers the files that exports wrote and touches no others."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report
from rankprint.model.frames import Piece, Side
from rankprint.writers.staging import Staging

LEDGER = ".rankprint-export.json"
_FORMAT = 1
_LARGEST_LEDGER = 64 * 2**20


class ExportedFile(NamedTuple):
    path: Path
    face: tuple[Piece, Side] | None = None
    """The face that the file shows, if it shows just one."""


class ExportFolder:
    def __init__(self, path: Path, staging: Staging, report: Report) -> None:
        self.path = path
        self.files: list[ExportedFile] = []
        self._staging, self._report = staging, report
        self._earlier = _read_ledger(path / LEDGER)
        self._written: dict[str, str] = {}

    def write(self, name: str, data: bytes, face: tuple[Piece, Side] | None = None) -> Path:
        """Stages a file and returns its path. `name` is relative, with forward slashes."""
        target, digest = self.path / name, hashlib.sha256(data).hexdigest()
        taken = os.path.isfile(target)  # noqa: PTH113  # unlike Path.is_file, it never raises
        if taken and name not in self._earlier and _digest(target) != digest:
            message = "the export would replace this file, and no export wrote it"
            hint = "move it away, or choose another folder with -o"
            self._report.error("file-in-the-way", Place(str(target)), message, hint)
        self._staging.write(target, data)
        self._written[name] = digest
        self.files.append(ExportedFile(target, face))
        return target

    def close(self) -> None:
        ledger = {"format": _FORMAT, "files": self._written}
        data = json.dumps(ledger, indent=1, sort_keys=True).encode("ascii")
        self._staging.write(self.path / LEDGER, data)
        self.files.append(ExportedFile(self.path / LEDGER))

    def remove_stale(self) -> list[Path]:
        """Deletes and returns the files that an earlier export wrote and this one did not.

        Call it once the new files are in place. A file that somebody has edited stays.
        """
        removed = []
        for name, digest in self._earlier.items():
            path = self.path / name
            if name in self._written or _digest(path) != digest:
                continue
            # A link or `..` could lead out of the folder.
            if path.resolve() != self.path.resolve() / name:
                continue
            try:
                path.unlink()
            except OSError:
                message = "this file is left from an earlier export, and cannot be removed"
                self._report.warning("stale-export", Place(str(path)), message, "delete it")
                continue
            removed.append(path)
            with suppress(OSError):
                path.parent.rmdir()
        return removed


def _read_ledger(path: Path) -> dict[str, str]:
    """Returns each listed file's digest by name. A missing or damaged ledger lists none."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_LEDGER:
            return {}
        files = json.loads(path.read_bytes())["files"]
        return {name: str(digest) for name, digest in files.items() if not Path(name).anchor}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return {}


def _digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
    except (OSError, ValueError):
        return None
