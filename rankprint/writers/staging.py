"""Writes files so that a failed or interrupted run leaves earlier output as it was."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rankprint.diagnostics import Place, RankprintError, failure

# A draft has the id of its process in its name, so that one which was left behind can be told.
_DRAFT = re.compile(r"\.rankprint-(?:([0-9]{1,9})-)?[0-9a-f]{12,18}\.tmp")


class Staging:
    """Keeps new files under hidden names beside their targets until all of them are whole."""

    def __init__(self) -> None:
        self._waiting: dict[Path, Path] = {}
        self._new_folders: list[Path] = []
        self._swept: set[Path] = set()
        self._prefix = f".rankprint-{os.getpid()}-{os.urandom(3).hex()}"
        self._lent: set[Path] = set()

    def branch(self, folder: Path) -> "Staging":
        """Returns a staging for files in `folder`, which another process may fill.

        Its files are dropped with ours even if that process is stopped, and kept after `include`.
        """
        self._lent.add(folder)
        self._note_new([*reversed(folder.parents), folder])
        branch = Staging()
        branch._prefix = self._prefix
        return branch

    def include(self, branch: "Staging") -> None:
        self._waiting |= branch._waiting

    def _note_new(self, folders: Iterable[Path]) -> None:
        # Unlike Path.exists, this never raises.
        self._new_folders += [up for up in folders if not os.path.exists(up)]  # noqa: PTH110

    @contextmanager
    def open(self, target: Path) -> Iterator[BinaryIO]:
        with _writing(target):
            self._note_new(reversed(target.parents))
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.parent not in self._swept:
                self._swept.add(target.parent)
                _remove_abandoned_drafts(target.parent)
            draft = target.with_name(f"{self._prefix}{os.urandom(6).hex()}.tmp")
            self._waiting[draft] = target
            with draft.open("xb") as stream:
                # Before it holds anything, so that a private file is never open to others.
                with suppress(OSError):
                    shutil.copymode(target, draft)
                yield stream

    def write(self, target: Path, data: bytes) -> None:
        with self.open(target) as stream:
            stream.write(data)

    def _publish(self) -> None:
        # Find a locked file before the first is replaced, so that a set stays a set.
        for target in self._waiting.values():
            with _writing(target), suppress(FileNotFoundError):
                target.open("r+b").close()
        try:
            for draft, target in self._waiting.items():
                with _writing(target):
                    draft.replace(target)
        except KeyboardInterrupt:
            # Stopping here would leave half of the files new and half old.
            _despite_interrupts(self._publish_the_rest)
            raise
        self._waiting.clear()
        self._new_folders.clear()

    def _publish_the_rest(self) -> None:
        for draft, target in list(self._waiting.items()):
            with _writing(target), suppress(FileNotFoundError):
                draft.replace(target)
            del self._waiting[draft]

    def _discard(self) -> None:
        drafts = list(self._waiting)
        for folder in self._lent:
            with suppress(OSError):
                drafts += folder.glob(f"{self._prefix}*.tmp")
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
            self._waiting.pop(draft, None)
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
        _despite_interrupts(staging._discard)


def _despite_interrupts(work: Callable[[], None]) -> None:
    """Starts the work again until it is done, since people press Ctrl-C more than once."""
    interrupt = None
    while True:
        try:
            work()
            break
        except KeyboardInterrupt as again:
            interrupt = again
    if interrupt:
        raise interrupt


def _remove_abandoned_drafts(folder: Path) -> None:
    """Removes what a killed run left, and spares the drafts of one that is still running."""
    for draft in folder.glob(".rankprint-*.tmp"):
        if (name := _DRAFT.fullmatch(draft.name)) and not (name[1] and _is_running(int(name[1]))):
            with suppress(OSError):
                draft.unlink()


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        import ctypes

        # There, os.kill would end the process. This asks only for the right to look at it.
        handle = ctypes.windll.kernel32.OpenProcess(0x1000, False, process)
        return bool(handle and ctypes.windll.kernel32.CloseHandle(handle))
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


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
