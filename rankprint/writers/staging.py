"""Writes files so that a failed or interrupted run leaves earlier output as it was."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rankprint.diagnostics import Place, RankprintError, failure


class Staging:
    """Keeps new files under hidden names beside their targets until all of them are whole."""

    def __init__(self) -> None:
        self._waiting: dict[Path, Path] = {}
        self._new_folders: list[Path] = []

    @contextmanager
    def open(self, target: Path) -> Iterator[BinaryIO]:
        with _writing(target):
            self._new_folders += [up for up in reversed(target.parents) if not up.exists()]
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".rankprint-{os.urandom(6).hex()}.tmp")
            with draft.open("xb") as stream:
                self._waiting[draft] = target
                yield stream

    def write(self, target: Path, data: bytes) -> None:
        with self.open(target) as stream:
            stream.write(data)

    def _publish(self) -> None:
        # Find a locked file before the first is replaced, so that a set stays a set.
        for target in self._waiting.values():
            with _writing(target), suppress(FileNotFoundError):
                target.open("r+b").close()
        for draft, target in self._waiting.items():
            with _writing(target):
                draft.replace(target)
        self._waiting.clear()
        self._new_folders.clear()

    def _discard(self) -> None:
        for draft in self._waiting:
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def staged() -> Iterator[Staging]:
    """Puts the files in place when the block ends, and drops them if it raises."""
    staging = Staging()
    try:
        yield staging
        staging._publish()
    finally:
        staging._discard()


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(target, error) from error


def _cannot_write(target: Path, error: OSError) -> RankprintError:
    code, cause = "cannot-write", error.strerror or str(error)
    hint = "choose another place with -o"
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause, hint = "the disk is full", "free some space, or " + hint
    elif os.path.isdir(target):  # noqa: PTH112  # unlike Path.is_dir, it never raises
        cause = "a folder has that name"
    elif isinstance(error, NotADirectoryError | FileExistsError):
        cause = "a file has the name of one of its folders"
    elif isinstance(error, PermissionError) and os.path.isfile(target):  # noqa: PTH113
        code, cause = "file-locked", "it is open in another program, or read-only"
        hint = "close it in your PDF viewer or editor and try again, or " + hint
    elif isinstance(error, PermissionError) or error.errno == errno.EROFS:
        cause = "its folder is read-only"
    return failure(code, Place(str(target)), f"cannot write this file: {cause}", hint)
