"""One game that a page has opened: its revision, who changed which file, and what can be undone."""

import os
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rankprint.editor.drafts import History, Step, save_step
from rankprint.editor.game_view import TEXT_FILES, GameView
from rankprint.editor.refusals import conflict
from rankprint.editor.watching import Stamps, stamps
from rankprint.load import bundled

_OUTSIDE = ""


class OpenGame:
    def __init__(self, folder: Path, read: Callable[[GameView | None, bool], GameView]) -> None:
        """`read` is given the view so far, and whether its fonts and pictures still hold."""
        self.folder, self._read = folder, read
        # From the clock, so that no revision of an earlier run is taken for one of this run.
        self.revision = self._first = time.time_ns() // 1_000_000
        self.histories: defaultdict[str, History] = defaultdict(History)
        self._changes: defaultdict[str, dict[str, int]] = defaultdict(dict)
        """For each author, a tab or the outside, the last revision of each file."""
        self._folders, self._files = {folder}, set[Path]()
        self._stamps = stamps(self._folders, ())
        self._view: GameView | None = None
        self.remembered: dict[object, Any] = {}
        """What operations have worked out from the files as they are now."""
        self._is_current = self._art_is_current = False

    @property
    def view(self) -> GameView:
        """Returns the game as its files are now, and reads them only if it must."""
        if self._view is None or not self._is_current:
            self._view = self._read(self._view, self._art_is_current)
            self._is_current = self._art_is_current = True
            self._follow(self._view)
        return self._view

    def _follow(self, view: GameView) -> None:
        folders = {bundled.LAYOUTS, *(folder.path for folder in view.source.folders)}
        folders, files = folders - self._folders, view.files() - self._files
        self._stamps = stamps(folders, files) | self._stamps
        self._folders |= folders
        self._files |= files

    def look(self) -> None:
        """Notes what other programs have changed."""
        if changed := self._restamp(stamps(self._folders, self._files)):
            self._note(_OUTSIDE, changed)
            self._is_current = False

    def _restamp(self, now: Stamps) -> set[str]:
        changed = {path for path, _ in now.items() ^ self._stamps.items()}
        if any(path in self._stamps and not path.endswith(TEXT_FILES) for path in changed):
            self._art_is_current = False
        self._stamps = now
        return changed

    def _note(self, author: str, paths: set[str]) -> None:
        self.revision += 1
        self.remembered.clear()
        self._changes[author] |= dict.fromkeys(paths, self.revision)

    def is_outdated(self, tab: str, seen: int, path: str | None = None) -> bool:
        """Says whether anybody but `tab` has changed the game, or one file, since `seen`."""
        if not self._first <= seen <= self.revision:
            return True
        others = (files for author, files in self._changes.items() if author != tab)
        return any(
            (files.get(path, 0) if path else max(files.values(), default=0)) > seen
            for files in others
        )

    def save(self, step: Step, tab: str, seen: int, *, view_follows: bool = False) -> None:
        """Saves a new step. With `view_follows`, the caller brings the view up to date itself."""
        for name in step.after:
            if self.is_outdated(tab, seen, self._path(name)):
                raise conflict(name)
        if step.after:
            self._write(step, tab, backwards=False)
            self.histories[tab].record(step)
            self._is_current = view_follows

    def undo(self, tab: str, again: bool = False) -> None:
        """Undoes the tab's last step or, with `again`, does its last undone step again."""
        history = self.histories[tab]
        source, target = (history.undone, history.done) if again else (history.done, history.undone)
        if source:
            self._write(source[-1], tab, backwards=not again)
            target.append(source.pop())
            self._is_current = False

    def _write(self, step: Step, tab: str, backwards: bool) -> None:
        save_step(self.folder, step, backwards)
        paths = {self._path(name) for name in step.after}
        paths |= set(map(os.path.realpath, paths))
        others = {path: stamp for path, stamp in self._stamps.items() if path not in paths}
        self._restamp(others | stamps((), map(Path, paths)))
        self._files |= set(map(Path, paths))
        self._note(tab, paths)

    def _path(self, name: str) -> str:
        return os.path.abspath(self.folder / name)  # noqa: PTH100  # as `stamps` spells it
