"""A game that is drawn anew whenever it is asked for after one of its files has changed."""

import hashlib
import json
import os
import threading
import time
from dataclasses import dataclass, replace
from pathlib import Path

from rankprint.diagnostics import RankprintError
from rankprint.editor.snapshot import Pages, Snapshot, problem_json, take_snapshot
from rankprint.editor.watching import Stamps, stamps
from rankprint.load import bundled
from rankprint.load.game_file import NAME
from rankprint.model.languages import native_name
from rankprint.pipeline.options import Options
from rankprint.writers.svg import frame_svg

# A save may empty, rename or remove a file for a moment before the new text is there.
_SETTLE_SECONDS = 0.04
_MOST_WAITS = 10


@dataclass
class _Edition:
    latest: Snapshot
    shown: Snapshot
    """The latest, or while a file is broken, the last good one."""
    stamps: Stamps
    pages: Pages
    pages_are_due: bool = False
    published: tuple[str, bytes] = "", b""


class LiveGame:
    """Safe to use from many threads. Raises RankprintError for what no save could put right."""

    def __init__(self, game: str, options: Options) -> None:
        self._game, self._options = game, options
        self._usual = None if options.language == "all" else options.language
        self._editions: dict[str | None, _Edition] = {}
        self._languages: list[str] = []
        self._folders, self._files = {bundled.LAYOUTS, *_folders_of(game)}, {Path(game)}
        self._drawing, self._writing = threading.Lock(), threading.Lock()
        problems = self._redraw(self._usual, self._look()).latest.problems
        if fatal := [found for found in problems if found.severity == "error" and not found.file]:
            raise RankprintError(*fatal)

    def published(self, language: str | None) -> tuple[str, bytes]:
        """Returns a version, and the JSON that the page shows."""
        with self._drawing:
            language = language if language in self._languages else self._usual
            edition, now = self._editions.get(language), self._look()
            if not edition or now != edition.stamps:
                edition = self._redraw(language, self._settled(now))
            elif edition.pages_are_due:
                self._draw_pages(edition, language)
            return edition.published

    def face(self, name: str) -> str | None:
        """Returns a face as SVG. The browser asks only for those that are in view."""
        for edition in list(self._editions.values()):
            if frame := edition.shown.faces.get(name) or edition.pages.faces.get(name):
                try:
                    # One at a time, so that only one photo is ever being decoded for it.
                    with self._writing:
                        return frame_svg(frame)
                except RankprintError:
                    return None  # Its photo has gone, as the next snapshot will say.
        return None

    def _look(self) -> Stamps:
        return stamps(self._folders, self._files)

    def _settled(self, now: Stamps) -> Stamps:
        for _ in range(_MOST_WAITS):
            time.sleep(_SETTLE_SECONDS)
            before, now = now, self._look()
            if now == before:
                break
        return now

    def _redraw(self, language: str | None, now: Stamps) -> _Edition:
        """Draws the game anew. `now` is from before the reading, so that no save is missed."""
        old = self._editions.get(language)
        options = replace(self._options, language=language)
        fresh = take_snapshot(self._game, options, old.shown if old else None)
        self._folders.update(fresh.folders)
        self._files |= fresh.files
        if not fresh.broken or not self._languages:
            self._languages = fresh.languages
        edition = _Edition(fresh, fresh, now, old.pages if old else Pages(), pages_are_due=True)
        if old and fresh.broken and not old.shown.broken:
            edition.shown, edition.pages_are_due = old.shown, old.pages_are_due
        self._publish(edition, language)
        # Changed cards go out at once, and the rulebook follows with the next request.
        if edition.pages_are_due and (not old or edition.published == old.published):
            self._draw_pages(edition, language)
        self._editions[language] = edition
        return edition

    def _draw_pages(self, edition: _Edition, language: str | None) -> None:
        edition.pages, edition.pages_are_due = edition.shown.draw_pages(), False
        self._publish(edition, language)

    def _publish(self, edition: _Edition, language: str | None) -> None:
        shown, problems = edition.shown, [*edition.latest.problems, *edition.pages.problems]
        page = {
            "title": shown.title,
            "language": shown.language or language or "",
            "languages": [{"tag": tag, "name": native_name(tag)} for tag in self._languages],
            "kinds": [*shown.kinds, *edition.pages.kinds],
            "problems": [problem_json(found) for found in dict.fromkeys(problems)],
            "outdated": shown is not edition.latest,
        }
        version = hashlib.sha256(json.dumps(page).encode("ascii")).hexdigest()[:16]
        edition.published = version, json.dumps({"version": version, **page}).encode("ascii")


def _folders_of(game: str) -> list[Path]:
    """Finds the game's folders without reading a file, so that a broken game is followed too."""
    if game.lower() in bundled.GAMES:
        return [bundled.CONTENT / game.lower()]
    path = Path(game).absolute()
    # Unlike the methods of Path, these never raise.
    homes = [folder for folder in path.parents if os.path.isfile(folder / NAME)]  # noqa: PTH113
    return [path if os.path.isdir(path) else path.parent, *homes[:1]]  # noqa: PTH112
