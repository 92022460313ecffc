"""What an operation is handed: its game, its upload, and the draft that it saves."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

from rankprint.diagnostics import Report
from rankprint.editor.drafts import Draft
from rankprint.editor.edition_view import EditionView
from rankprint.editor.game_view import GameView
from rankprint.editor.open_game import OpenGame
from rankprint.editor.refusals import Refusal
from rankprint.editor.workspace import Workspace
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.headings import Headings

Json: TypeAlias = dict[str, Any]


class Answer(NamedTuple):
    data: Json
    payload: bytes | None = None


class Request:
    def __init__(
        self, workspace: Workspace, operation: str, args: Mapping[str, Any], payload: bytes | None
    ) -> None:
        self.workspace, self.operation, self._args, self.payload = (
            workspace,
            operation,
            args,
            payload,
        )
        self.tab, self.seen = f"tab {args.get('tab')}", args.get("seen", 0)
        self.language: str | None = args.get("lang")

    @cached_property
    def game(self) -> OpenGame:
        game = self.workspace.open(str(self._args.get("game")))
        game.look()
        return game

    @property
    def view(self) -> GameView:
        return self.game.view

    @property
    def sound_view(self) -> GameView:
        """Returns the view, and refuses if it is only the last good one."""
        if self.view.is_broken:
            errors = [found for found in self.view.problems if found.severity == "error"]
            message = f"the game cannot be read: {errors[0].message}"
            raise Refusal("cannot-edit", message, errors[0].hint, errors)
        return self.view

    @property
    def edition(self) -> EditionView:
        return self.view.edition(self.language)

    @property
    def upload(self) -> bytes:
        if not self.payload:
            raise Refusal("invalid", "the file is empty", "choose another")
        return self.payload

    def headings(self) -> Headings:
        """Returns what reads a table's headings as this game would."""
        return Headings(CardMaker(self.game.folder, self.sound_view.deck_context, Report()))

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.game.folder)

    def save(self, *, view_follows: bool = False) -> None:
        step = self.draft.step(self.operation, self._args.get("merge"))
        del self.draft
        self.game.save(step, self.tab, self.seen, view_follows=view_follows)

    def changed(self) -> Json:
        history = self.game.histories[self.tab]
        return {
            "revision": self.game.revision,
            "outdated": self.game.is_outdated(self.tab, self.seen),
            "undo": history.done[-1].operation if history.done else None,
            "redo": history.undone[-1].operation if history.undone else None,
        }

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """Yields a hidden folder for the moment, inside the editor's own."""
        self.workspace.folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".rankprint-", dir=self.workspace.folder) as folder:
            yield Path(folder)
