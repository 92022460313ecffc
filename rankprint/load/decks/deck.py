"""Reads a deck of any format."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, RankprintError, Report, UsageError, failure
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.cards import DeckContext as DeckContext
from rankprint.load.decks.cards import TableOptions as TableOptions
from rankprint.load.decks.picture_folder import holds_pictures, is_clutter, read_picture_folder
from rankprint.load.decks.yaml_deck import YamlDeck
from rankprint.load.root import inside, report_outside
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, TableHead

_YAML = (".yaml", ".yml")
DECK_SUFFIXES = (*_YAML, ".csv", ".tsv", ".xlsx", ".ods", ".txt")
_ADVICE = {
    **dict.fromkeys((".xls", ".xlsb", ".xlsm", ".fods"), "open it and save it as .xlsx"),
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages"), "save it as plain text (.txt)"),
    ".numbers": "in Numbers, choose File > Export To > Excel",
    ".gsheet": "in Google Sheets, choose File > Download > Microsoft Excel",
    **dict.fromkeys((".apkg", ".colpkg"), 'in Anki, export as "Notes in Plain Text"'),
    ".json": "rename it to end in .yaml, which reads JSON too",
}


class Deck(NamedTuple):
    cards: list[Card]
    language: str | None
    """The file says that it is written in this language."""
    drop: list[Scalar]
    tables: Sequence[TableHead] = ()


def is_deck(path: Path) -> bool:
    """Tells whether an entry of a game's `decks/` folder is to be read."""
    if is_clutter(path.name) or path.name.lower() == "readme.txt":
        return False
    if path.is_dir():
        return path.name.lower() != "pictures" and holds_pictures(path)
    return path.suffix.lower() in DECK_SUFFIXES


def is_foreign_deck(path: Path) -> bool:
    """Tells whether a file is of a type that could be saved as a deck."""
    return path.suffix.lower() in _ADVICE


def warn_if_unread(path: Path, report: Report) -> None:
    """Warns if an entry that `is_deck` refused looks as if it was meant as a deck."""
    if is_clutter(path.name):
        return
    if advice := _ADVICE.get(path.suffix.lower()):
        message = f"this file is left out: Rankprint does not read {path.suffix} decks"
        report.warning("unread-file", Place(str(path)), message, advice)
    elif any(True for suffix in DECK_SUFFIXES for _ in path.glob(f"*{suffix}")):
        message = "the decks in this folder are left out"
        report.warning("unread-file", Place(str(path)), message, "move them up into decks/")


def read_deck(path: Path, context: DeckContext, report: Report) -> Deck:
    """Returns the cards that could be read. Every problem goes to `report`."""
    if context.game_folder and not any(
        inside(r, path) for r in (context.game_folder, context.root)
    ):
        report_outside(path.name, context.root, Place(str(path)), report)
        return Deck([], None, [])
    own = Report()
    is_folder = os.path.isdir(path)  # noqa: PTH112  # Path.is_dir raises where it may not look
    maker = CardMaker(path if is_folder else path.parent, context, own)
    deck = Deck(maker.cards, None, [], maker.tables)
    try:
        if not is_folder and path.suffix.lower() in _YAML:
            reader = YamlDeck(maker)
            reader.read(path)
            deck = Deck(maker.cards, reader.language, reader.drop)
        else:
            _read_other(path, is_folder, maker)
    except UsageError:
        raise
    except RankprintError as error:
        own.add(*error.diagnostics)
    if not (deck.cards or own.failed or context.may_drop):
        own.warning(
            "empty-deck", Place(str(path)), "this deck has no cards", "add some, or remove it"
        )
    problems = own.diagnostics
    report.add(*problems)
    # Past a limit, nobody should wait for the cards before it to be laid out.
    stopped = any(p.code == "too-large" and p.severity == "error" for p in problems)
    return Deck([], None, []) if stopped else deck


def _read_other(path: Path, is_folder: bool, maker: CardMaker) -> None:
    suffix = path.suffix.lower()
    if is_folder:
        read_picture_folder(path, maker)
    elif suffix in (".xlsx", ".ods"):
        from rankprint.load.decks.workbook_deck import read_workbook

        read_workbook(path, maker)
    elif suffix in DECK_SUFFIXES:
        from rankprint.load.decks.text_deck import read_text_deck

        read_text_deck(path, maker)
    else:
        hint = _ADVICE.get(
            suffix, "use a folder of pictures, or one of " + ", ".join(DECK_SUFFIXES)
        )
        message = f"Rankprint does not read decks from {suffix or 'such'} files"
        raise failure("unknown-file-type", Place(str(path)), message, hint)
