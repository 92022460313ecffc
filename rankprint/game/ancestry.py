"""Follows `extends` from a game folder to its furthest ancestor."""

import os
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Report, did_you_mean
from rankprint.load import bundled
from rankprint.load.game_file import NAME, GameFile, read_game_file
from rankprint.load.root import inside, report_outside, widened
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Folder, Root

DEEPEST = 32


class Ancestor(NamedTuple):
    folder: Folder
    file: GameFile


def read_ancestry(path: Path, root: Path | None, report: Report) -> list[Ancestor]:
    """Returns the games from the furthest ancestor to this one, or none if the chain is broken."""
    files: list[tuple[Path, Root, GameFile]] = []
    seen: set[Path] = set()
    allowed = widened(path, root)
    while True:
        seen.add(path.resolve())
        own_root = path if _is_bundled(path) else allowed
        if (file := read_game_file(path, own_root, report)) is None:
            return []
        files.append((path, own_root, file))
        if not file.extends:
            break
        if (parent := _parent(path, file.extends, allowed, report)) is None:
            return []
        if parent.resolve() in seen:
            chain = " > ".join(f.resolve().name for f in (*(entry[0] for entry in files), parent))
            message = f"games extend each other in a circle: {chain}"
            report.error("cyclic-extends", file.extends.place, message, "remove this extends")
            return []
        if len(files) == DEEPEST:
            message = f"games extend each other past the limit of {DEEPEST} levels"
            report.error("too-large", file.extends.place, message, "merge some of them")
            return []
        path = parent
    chain_up: list[Ancestor] = []
    language = "en"
    for folder, own_root, file in reversed(files):
        language = file.language or language
        chain_up.append(Ancestor(Folder(folder, own_root, language, _is_bundled(folder)), file))
    return chain_up


def _is_bundled(path: Path) -> bool:
    return path.resolve() in (bundled.CONTENT / name for name in bundled.GAMES)


def _parent(child: Path, written: Scalar, root: Root, report: Report) -> Path | None:
    if written.text.lower() in bundled.GAMES:
        return bundled.CONTENT / written.text.lower()
    relative = written.text.replace("\\", "/")
    parent = Path(os.path.normpath(child / relative))
    # On Windows, even resolving a path on another machine would contact it.
    if relative.startswith("//") or ":" in relative or not inside(root, parent):
        report_outside(written.text, root, written.place, report)
        return None
    if not os.path.isfile(parent / NAME):  # noqa: PTH113  # never raises, unlike Path's
        hint = f"{did_you_mean(written.text, bundled.GAMES)}, or the path of a game folder"
        report.error("unknown-game", written.place, f'there is no game "{written.text}"', hint)
        return None
    return parent
