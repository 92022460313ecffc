"""The folder that the editor was given: one game, or a folder of games."""

import os
from functools import partial
from pathlib import Path

from rankprint.editor.drafts import safe_stem
from rankprint.editor.game_view import GameView
from rankprint.editor.host import Host
from rankprint.editor.open_game import OpenGame
from rankprint.editor.refusals import Refusal, not_found
from rankprint.load import bundled
from rankprint.load.game_file import NAME
from rankprint.pipeline.options import resolve_options


class Workspace:
    def __init__(self, target: str | Path, host: Host) -> None:
        """A host that cannot edit may name a built-in game or a single deck, as `build` may."""
        self.host, self.folder = host, Path(target).absolute()
        self.options = resolve_options(host.shown_with or {"root": host.root})
        self._open: dict[str, OpenGame] = {}
        self.only_game: str | None = None
        if not host.can_edit or _is_game(self.folder):
            self.only_game = self.folder.resolve().name or "game"
            named = self.folder if host.can_edit else target
            self._open[self.only_game] = self._new(named, _folder_of(named))

    def folders(self) -> dict[str, Path]:
        """Returns the games' folders by name."""
        if self.only_game:
            return {self.only_game: self._open[self.only_game].folder}
        entries = sorted(self.folder.iterdir()) if self.folder.is_dir() else []
        own = (path for path in entries if not path.name.startswith(".") and not path.is_symlink())
        return {path.name: path for path in own if _is_game(path)}

    def open(self, name: str) -> OpenGame:
        if name not in self._open:
            if (folder := self.folders().get(name)) is None:
                raise not_found(f'game "{name}"')
            self._open[name] = self._new(folder, folder)
        return self._open[name]

    def _new(self, target: str | Path, folder: Path) -> OpenGame:
        return OpenGame(folder, partial(GameView, target, self.options, self.host.scorer_url))

    def close(self, name: str) -> None:
        self._open.pop(name, None)

    def new_folder(self, title: str) -> Path:
        """Returns a place for a new game that nothing has taken."""
        if self.only_game:
            hint = "start the editor in the folder above it"
            raise Refusal("read-only", "the editor was started on one game", hint)
        stem = safe_stem(title.lower(), "game")
        name, number = stem, 1
        # On the command line, the name of a built-in game means that game.
        while name in bundled.GAMES or os.path.lexists(self.folder / name):
            number += 1
            name = f"{stem}-{number}"
        self.close(name)
        return self.folder / name


def _is_game(folder: Path) -> bool:
    return os.path.isfile(folder / NAME)  # noqa: PTH113  # never raises, unlike Path's


def _folder_of(target: str | Path) -> Path:
    """Finds a game's folder without reading a file, so that a broken game is followed too."""
    if isinstance(target, str) and target.lower() in bundled.GAMES:
        return bundled.CONTENT / target.lower()
    path = Path(target).absolute()
    home = next(filter(_is_game, (path, *path.parents)), None)
    return home or (path if os.path.isdir(path) else path.parent)  # noqa: PTH112
