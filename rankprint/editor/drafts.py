"""Changes to a game's files: gathered in memory, saved together, and undone to the byte."""

import os
import re
import shutil
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from rankprint.diagnostics import RankprintError
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.refusals import Refusal, conflict
from rankprint.load.files import read_bytes
from rankprint.load.root import inside
from rankprint.writers.staging import staged

_MOST_STEPS = 500
_MOST_BYTES = 256 * 1024 * 1024
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass
class Step:
    """What one operation did. A file that does not exist has the content None."""

    operation: str
    before: dict[str, bytes | None]
    after: dict[str, bytes | None]
    merge: str | None = None
    new_folders: set[Path] = field(default_factory=set)

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class Draft:
    """The files of one folder as an operation is changing them. Names are relative, with `/`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._before: dict[str, bytes | None] = {}
        self._now: dict[str, bytes | TextFile | None] = {}

    def read(self, name: str) -> bytes | None:
        if name not in self._now:
            self._now[name] = self._before[name] = _content(path_in(self.folder, name))
        now = self._now[name]
        return now.encode() if isinstance(now, TextFile) else now

    def has(self, name: str) -> bool:
        """Says whether the file has been opened to be changed."""
        return name in self._now

    def write(self, name: str, data: bytes | None) -> None:
        self.read(name)
        self._now[name] = data

    def text(self, name: str, charset: str | None = None) -> TextFile:
        """Returns the file to change in place. One that does not exist is empty."""
        if not isinstance(now := self._now.get(name), TextFile):
            now = self._now[name] = TextFile(name, self.read(name) or b"", charset)
        return now

    def free_name(self, folder: str, stem: str, suffix: str, content: bytes | None = None) -> str:
        """Returns a name in `folder` that nothing has in any letter case, or that has `content`."""
        taken = {name for name, now in self._now.items() if now is not None}
        with suppress(OSError):
            found = {f"{folder}/{entry.name}" for entry in path_in(self.folder, folder).iterdir()}
            taken |= found - self._now.keys()
        folded = {name.casefold() for name in taken}
        name, number = f"{folder}/{stem}{suffix}", 1
        while name.casefold() in folded:
            if content is not None and name in taken and self.read(name) == content:
                break
            number += 1
            name = f"{folder}/{stem}-{number}{suffix}"
        return name

    def add(self, folder: str, stem: str, suffix: str, data: bytes) -> str:
        """Adds a file without replacing any, unless it is there already, and returns its name."""
        name = self.free_name(folder, stem, suffix, data)
        self.write(name, data)
        return name

    def step(self, operation: str, merge: str | None) -> Step:
        after = {name: self.read(name) for name in self._now}
        names = [n for n, data in after.items() if (data or None) != (self._before[n] or None)]
        before = {name: self._before[name] for name in names}
        return Step(operation, before, {name: after[name] for name in names}, merge)


class History:
    """The steps of one tab."""

    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def record(self, step: Step) -> None:
        last = self.done[-1] if self.done and not self.undone else None
        self.undone.clear()
        if last and step.merge and step.merge == last.merge and _follows(step, last):
            last.before = step.before | last.before
            last.after |= step.after
            last.new_folders |= step.new_folders
            return
        self.done.append(step)
        del self.done[:-_MOST_STEPS]
        while len(self.done) > 1 and sum(each.size for each in self.done) > _MOST_BYTES:
            del self.done[0]


def _follows(step: Step, last: Step) -> bool:
    """Says whether nobody else has changed the files between two steps."""
    return all(last.after.get(name, data) == data for name, data in step.before.items())


def save_step(folder: Path, step: Step, backwards: bool = False) -> None:
    """Writes all of a step's files or none. Refuses if one is not as the step expects it."""
    old, new = (step.after, step.before) if backwards else (step.before, step.after)
    paths = {name: path_in(folder, name) for name in new}
    step.new_folders |= {up for path in paths.values() for up in path.parents if not up.exists()}
    try:
        with staged() as staging:
            for name, data in new.items():
                if data is not None:
                    with staging.open(paths[name]) as stream:
                        stream.write(data)
                        _keep_mode(paths[name], stream.name)
            # As late as can be, so that a save from outside has the least chance to be lost.
            for name, data in old.items():
                if _content(paths[name]) != data:
                    raise conflict(name)
        for name in (name for name, data in new.items() if data is None):
            paths[name].unlink()
    except (RankprintError, OSError) as error:
        raise cannot_write(error) from None
    for made in sorted(step.new_folders, reverse=True) if backwards else ():
        with suppress(OSError):
            made.rmdir()


def cannot_write(error: RankprintError | OSError) -> Refusal:
    cause = error.strerror if isinstance(error, OSError) else error.diagnostics[0].message
    hint = "free some space, or allow writing to the game's folder, and try again"
    return Refusal("cannot-write", str(cause), hint)


def _keep_mode(original: Path, copy: str) -> None:
    with suppress(OSError):
        shutil.copymode(original, copy)


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def path_in(folder: Path, name: str) -> Path:
    """Returns where a file really lies. Refuses a name or a link that leads out of `folder`."""
    if not inside(folder, folder / name):
        hint = "put the file itself in the game's folder, in place of a link"
        raise Refusal("read-only", f"{name} lies outside the game's folder", hint)
    return Path(os.path.realpath(folder / name))


def safe_stem(name: str, otherwise: str) -> str:
    """Returns a name of letters, digits and hyphens, which is a plain file on every system."""
    text = unicodedata.normalize("NFC", name)
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    stem = "-".join(kept.split())[:50].strip("-")
    return stem if stem and not is_device(stem) else otherwise


def is_device(name: str) -> bool:
    """Says whether Windows would open a device for a file of this name."""
    return bool(_DEVICE.fullmatch(name))


def split_name(name: str) -> tuple[str, str]:
    """Returns the stem and the ending, in lower case, of an uploaded file."""
    path = PurePosixPath(name.replace("\\", "/"))
    return path.stem, path.suffix.lower()
