"""Finds the files that a game names, and keeps every one of them inside its root."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from rankprint.diagnostics import Place, Report
from rankprint.model.game import Root

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://|(?i:data|file):")
_DRIVE = re.compile(r"[A-Za-z]:")
_MOST_FILES_FOR_A_HINT = 2_000


def widened(own: Path, added: Path | None) -> Root:
    return (own, added) if added else own


def inside(root: Root, path: Path) -> bool:
    """Says whether `path` lies in `root` once symbolic links are followed. It need not exist."""
    try:
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in _folders(root))
    except (OSError, ValueError):
        return False


def locate(
    written: str,
    bases: Sequence[Path],
    root: Root,
    place: Place,
    report: Report,
    *,
    what: str = "picture",
    suggest: bool = True,
) -> Path | None:
    """Returns the file that `written` names, or None after reporting why there is none.

    The first of `bases` that has the file wins. Seeking the nearest name is slow, so a caller with
    many missing files turns `suggest` off.
    """
    name = written.strip().replace("\\", "/")
    if not name or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        message = f"{written!r} cannot be the name of a {what} file"
        report.error(f"missing-{what}", place, message, "write the path with / between its folders")
        return None
    if _URL.match(name):
        message = f'"{written}" is a web address, and Rankprint never downloads a {what}'
        hint = f"save it in {_called(bases[0])} and name that file"
        report.error("outside-root", place, message, hint)
        return None
    matches = _search(name, bases, root)
    if matches is None:
        report_outside(written, root, place, report)
        return None
    if len(matches) == 1:
        return matches[0]
    if matches:
        names = " and ".join(f'"{match.name}"' for match in matches)
        message = f'"{written}" could be {names}'
        report.error(f"missing-{what}", place, message, "write the name in its exact case")
        return None
    nearest = _nearest(name, bases, root, what) if suggest else None
    hint = nearest or f"put the file in {_called(bases[0])}, or correct the name"
    report.error(f"missing-{what}", place, f'there is no {what} file "{written}"', hint)
    return None


def _called(folder: Path) -> str:
    return "this folder" if folder == Path() else str(folder)


def report_outside(written: str, root: Root, place: Place, report: Report) -> None:
    folders = " and the folder ".join(map(str, _folders(root)))
    message = f'"{written}" leads outside the folder {folders}'
    hint = "copy it into that folder, or allow another with --root FOLDER"
    report.error("outside-root", place, message, hint)


def nearest_name(path: Path) -> str | None:
    """Returns a hint that names the file beside `path` most like it, or None if none is near."""
    from difflib import get_close_matches

    names = _listing(path.parent)
    near = get_close_matches(folded_name(path.name), islice(names, _MOST_FILES_FOR_A_HINT), n=1)
    return f'did you mean "{names[near[0]][0]}"?' if near else None


def _search(name: str, bases: Sequence[Path], root: Root) -> list[Path] | None:
    """Returns the files called `name` in the first base with any, or None if it leaves `root`."""
    if _is_foreign(name, root):
        return None
    candidates = [Path(os.path.normpath(base / name)) for base in bases]
    # "../x" is meant from the first base, even if it stays inside the root from a later one.
    if not candidates or not inside(root, candidates[0]):
        return None
    for candidate in candidates:
        if inside(root, candidate):
            if matches := _matches(candidate, root):
                return matches if all(inside(root, match) for match in matches) else None
        elif _lexically_inside(root, candidate):
            return None
    return []


def _folders(root: Root) -> tuple[Path, ...]:
    return root if isinstance(root, tuple) else (root,)


def _is_foreign(name: str, root: Root) -> bool:
    """Says whether `name` is on another machine or drive.

    On Windows, even resolving such a path would contact it.
    """
    if name.startswith("//") or _DRIVE.match(name):
        drives = (folder.absolute().drive.lower() for folder in _folders(root))
        return os.name != "nt" or Path(name).drive.lower() not in drives
    return False


def _lexically_inside(root: Root, path: Path) -> bool:
    plain = Path(os.path.normpath(path.absolute()))
    return any(plain.is_relative_to(os.path.normpath(f.absolute())) for f in _folders(root))


def folded_name(name: str) -> str:
    """Returns a file's name in the form in which Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def _matches(path: Path, root: Root) -> list[Path]:
    """Returns the files that Windows or macOS would open for `path`, on any system."""
    if os.path.isfile(path):  # noqa: PTH113  # Path.is_file raises for a name that is too long
        return [path]
    start = next((p for p in path.parents if os.path.isdir(p)), path.parent)  # noqa: PTH112
    found = [start]
    for part in path.relative_to(start).parts:
        if escaped := [folder for folder in found if not inside(root, folder)]:
            return escaped if found != [start] else []
        found = [f / name for f in found for name in _listing(f).get(folded_name(part), ())]
    return [f for f in found if not inside(root, f) or os.path.isfile(f)]  # noqa: PTH113


def _listing(folder: Path) -> dict[str, list[str]]:
    try:
        status = folder.stat()
        return _cached_listing(folder.absolute(), status.st_mtime_ns, status.st_size)
    except (OSError, ValueError):
        return {}


@lru_cache(maxsize=16)
def _cached_listing(folder: Path, *_version: int) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in sorted(entry.name for entry in folder.iterdir()):
        names.setdefault(folded_name(name), []).append(name)
    return names


def _files_under(base: Path) -> Iterator[str]:
    for folder, folders, files in islice(os.walk(base), 200):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        prefix = Path(folder).relative_to(base).as_posix() + "/"
        yield from (prefix.removeprefix("./") + f for f in sorted(files) if not f.startswith("."))


def _nearest(name: str, bases: Sequence[Path], root: Root, what: str) -> str | None:
    from difflib import get_close_matches

    by_stem: dict[str, list[str]] = {}
    for base in (base for base in dict.fromkeys(bases) if inside(root, base)):
        for file in islice(_files_under(base), _MOST_FILES_FOR_A_HINT):
            is_text = file.endswith((".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".txt", ".po"))
            if is_text == (what != "picture"):
                by_stem.setdefault(_stem(file), []).append(file)
    stems = get_close_matches(_stem(name)[:100], by_stem, n=1, cutoff=0.5)
    near = get_close_matches(name[:200], by_stem[stems[0]], n=1, cutoff=0) if stems else None
    return f'did you mean "{near[0]}"?' if near else None


def _stem(file: str) -> str:
    name = folded_name(file.rpartition("/")[2])
    return name.rpartition(".")[0] or name
