"""Hands out, copies and removes a game's own deck files. One that goes is kept in `originals/`."""

from collections.abc import Collection
from pathlib import PurePosixPath

from rankprint.editor.decks import Decks
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.game_view import WORKBOOKS
from rankprint.editor.refusals import not_found
from rankprint.editor.request import Answer, Json, Request
from rankprint.load.decks.kinds import heading_key
from rankprint.load.game_file import NAME

TABLES = (".csv", ".tsv", ".txt", *WORKBOOKS)
DECKS = (*TABLES, ".yaml", ".yml")


def deck_file(request: Request, file: str) -> Answer:
    return Answer({}, stored_deck(request, file, TABLES))


def stored_deck(request: Request, file: str, suffixes: Collection[str]) -> bytes:
    path = PurePosixPath(file)
    is_deck = path.parts[:1] == ("decks",) and ".." not in path.parts
    if not (data := is_deck and path.suffix.lower() in suffixes and request.draft.read(file)):
        raise not_found(f'deck "{file}"')
    return data


def copy_deck(request: Request, file: str) -> Json:
    view, draft = request.sound_view, request.draft
    cards = [card for card in view.cards.values() if view.name_of(card.place.file) == file]
    if not (cards and view.is_own(cards[0]) and view.is_frozen(cards[0].place.file)):
        raise not_found(f'workbook "{file}"')
    decks, path = Decks(view, draft), PurePosixPath(file)
    copy = draft.free_name("decks", path.stem, ".yaml")
    for kind in dict.fromkeys(card.kind for card in cards):
        decks.add_to(copy, kind, [decks.as_new(card) for card in cards if card.kind == kind])
    move_to_originals(request, file)
    request.save()
    return {"file": copy}


def remove_deck(request: Request, file: str) -> None:
    stored_deck(request, file, DECKS)
    move_to_originals(request, file)
    request.save()


def move_to_originals(request: Request, file: str, needed: Collection[str] = ()) -> None:
    """Takes a file out of the game. The saved columns of the `needed` headings stay."""
    draft, path = request.draft, PurePosixPath(file)
    draft.add("originals", path.stem, path.suffix, draft.read(file) or b"")
    draft.write(file, None)
    _forget_columns(request, file, needed)


def _forget_columns(request: Request, table: str, needed: Collection[str]) -> None:
    """Removes the saved columns that only this table has."""
    heads = request.view.source.tables
    own, others = (
        {
            heading_key(c)
            for h in heads
            if (request.view.name_of(h.place.file) == table) == mine
            for c in h.headings.values()
        }
        for mine in (True, False)
    )
    file = YamlFile(request.draft.text(NAME))
    for heading in request.view.deck_context.table.columns:
        if heading_key(heading) in own.difference(others, needed):
            file.remove(["columns", heading], prune=0)
