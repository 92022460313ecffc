"""The warnings that a game's author has seen and does not want again: `ignore` in `game.yaml`."""

import json
import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import NamedTuple

from rankprint.diagnostics import Diagnostic

ALL = "all"
_PLAIN = re.compile(r"\w[\w./*-]*")


class Ignored(NamedTuple):
    rules: tuple[tuple[str, str], ...] = ()
    """Each is a warning's code and a name, in which `*` stands for any text."""
    folders: tuple[Path, ...] = ()
    """The game's files lie in these. A warning about any other file is another game's."""

    def covers(self, found: Diagnostic) -> bool:
        """Tells whether this is a warning that is not to be shown."""
        wanted = [name.casefold() for code, name in self.rules if code == found.code]
        if not wanted or found.severity != "warning":
            return False
        files = list(self._relative(found.file)) if found.file else [""]
        names = [name.casefold() for name in (ALL, *files, *_names_in(found))] if files else []
        return any(name == one or fnmatchcase(name, one) for name in names for one in wanted)

    def _relative(self, file: str) -> Iterator[str]:
        path = PurePath(os.path.abspath(file))  # noqa: PTH100  # a link keeps its own name
        for folder in map(os.path.abspath, self.folders):
            if path.is_relative_to(folder):
                yield path.relative_to(folder).as_posix()


def how_to_ignore(code: str, name: str) -> str:
    """Returns the end of a hint, which says how to silence the warning `code` for `name`."""
    typed = name if _PLAIN.fullmatch(name) else json.dumps(name, ensure_ascii=False)
    return f"if that is meant, add to game.yaml: ignore: {{{code}: [{typed}]}}"


def _names_in(found: Diagnostic) -> list[str]:
    """Returns the piece, its kind, and the box and what the message quotes, alone and by kind."""
    kind = (found.piece or "").partition("/")[0]
    parts = [*filter(None, [found.box]), *re.findall(r'"([^"]+)"', found.message)]
    return [found.piece or "", kind, *parts, *(f"{kind}/{part}" for part in parts)]
