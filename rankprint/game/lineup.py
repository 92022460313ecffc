"""Gathers a game's cards, folder by folder, from its furthest ancestor to its own."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rankprint.diagnostics import Diagnostic, Place, Report, did_you_mean
from rankprint.game.ancestry import Ancestor
from rankprint.game.ids import drop_cards, is_named, keep_cards, named_cards, settle_ids
from rankprint.game.pad_pieces import with_pad_pieces, without_pad_pieces
from rankprint.game.supplies import SUPPLIES
from rankprint.game.table_options import unmatched_headings
from rankprint.load.decks.cards import FIELDS
from rankprint.load.decks.deck import DeckContext, TableOptions, is_deck, read_deck, warn_if_unread
from rankprint.load.decks.kinds import NO_FIELD, STANDBY_KINDS, folded
from rankprint.load.game_file import PIECES, entries_in, says_none
from rankprint.load.layouts.shelf import LayoutShelf
from rankprint.load.score_pad import read_score_pad
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, Folder, TableHead
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import Layout
from rankprint.model.score_pad import ScorePad

RETIRED = "retired.yaml"
DECK_KINDS = ("themes", "tiles", "characters", "questions")
_SECOND_COPY = re.compile(
    r"(?i)(.+?)(?: ?\(\d+\)|(?: -)? (?:copy|kopie|copie|copia)(?: \(?\d+\)?)?)"
)
"""Browsers and file managers name a file so when its own name is taken."""


class Lineup:
    def __init__(self, shelf: LayoutShelf, options: TableOptions, rules: str | None) -> None:
        self.cards: list[Card] = []
        """The retired cards are among them."""
        self.dropped: list[Card] = []
        self.tables: list[TableHead] = []
        self.pad: ScorePad | None = None
        self.report = Report()
        """This has the problems of this game's cards alone."""
        self._shelf, self._options, self._kinds = shelf, options, game_kinds(shelf, rules)

    def add(self, ancestor: Ancestor, drops: Sequence[Scalar]) -> None:
        """Takes a folder's `keep` and `drops` to the cards so far, and adds the folder's own."""
        file, report = ancestor.file, self.report
        own = self._cards_in(ancestor)
        if added := named_cards(file.added, own, "mark as added", report):
            own = [card._replace(added=is_named(card, added)) for card in own]
        inherited = drop_cards(keep_cards(self.cards, file.keep, report), drops, report, self.cards)
        if any(card.added for card in inherited):
            taken = {card.piece for card in own}
            inherited = [card for card in inherited if not (card.added and card.piece in taken)]
        if len(inherited) < len(self.cards):
            left = {card.piece for card in inherited}
            self.dropped += [card for card in self.cards if card.piece not in left]
        self.cards = settle_ids([*inherited, *own], report)
        self._set_pad(ancestor)

    def _set_pad(self, ancestor: Ancestor) -> None:
        """Lets a folder replace or remove the score pad that it inherits, with its pieces."""
        folder, file = ancestor
        if file.scoring and not says_none(file.scoring[1]):
            key, value = file.scoring
            if pad := read_score_pad(value, self.report, folder.language, key.place):
                self.pad, self.cards = pad, with_pad_pieces(self.cards, pad, folder.language)
        elif self.pad and (file.rules or file.scoring):
            self.pad, self.cards = None, without_pad_pieces(self.cards)

    def _cards_in(self, ancestor: Ancestor) -> list[Card]:
        (folder, file), report, first_table = ancestor, self.report, len(self.tables)
        layouts = deck_layouts(self._shelf, self.cards)
        options = TableOptions() if folder.bundled else self._options
        options = with_saved_columns(options, file.columns, layouts, report)
        cards = []
        for path in entries_in(folder, "decks", report):
            if copy := _copy_of(path):
                message = f'this file is left out, as "{copy.name}" is taken for a copy of it'
                report.warning("unread-file", Place(str(path)), message, "keep one of the two")
            elif is_deck(path):
                cards += self._read(path, folder, layouts, options)
                _warn_if_second_copy(path, report)
            else:
                warn_if_unread(path, report)
        cards = _without_ods_repeats(cards, report)
        if os.path.lexists(path := folder.path / PIECES):
            cards += [c._replace(in_deck=False) for c in self._read(path, folder, self._shelf)]
        # Only the built-in games retire cards, so a user's own file of this name is never read.
        if folder.bundled and (path := folder.path / RETIRED).exists():
            cards += [card._replace(retired=True) for card in self._read(path, folder, layouts)]
        for name, hint in unmatched_headings(file.columns, self.tables[first_table:]):
            message = f'no table in decks/ has a column headed "{name}"'
            hint += f"{'' if hint.endswith('?') else ';'} {how_to_ignore('unknown-column', name)}"
            report.warning("unknown-column", file.columns[name].place, message, hint)
        return [card._replace(bundled=True) for card in cards] if folder.bundled else cards

    def _read(
        self,
        path: Path,
        folder: Folder,
        layouts: Mapping[str, Layout],
        options: TableOptions | None = None,
    ) -> list[Card]:
        table, found = options or TableOptions(), Report()
        context = DeckContext(
            folder.root, folder.path, layouts, folder.language, table, game_kinds=self._kinds
        )
        deck = read_deck(path, context, found)
        self.tables += deck.tables
        # Games keep their planning sheets among their decks, and have always built with them.
        if path.suffix.lower() == ".ods":
            self.report.add(*map(_as_left_out, found.diagnostics))
            return [c for c in deck.cards if all(d.severity != "error" for d in c.diagnostics)]
        self.report.add(*found.diagnostics)
        return deck.cards


def _as_left_out(found: Diagnostic) -> Diagnostic:
    if found.severity != "error":
        return found
    return replace(found, severity="warning", message=f"left out: {found.message}")


def _without_ods_repeats(cards: list[Card], report: Report) -> list[Card]:
    """Returns the cards but for rows of an .ods file whose written id another card has."""
    files = {file for file in {c.place.file for c in cards} if file.lower().endswith(".ods")}
    if not files:
        return cards
    taken = {card.piece for card in cards if card.id_written and card.place.file not in files}
    kept = []
    for card in cards:
        if card.id_written and card.place.file in files:
            if card.piece in taken:
                message = f'left out: another card has the id "{card.id}"'
                report.warning("duplicate-id", card.place, message, "change or delete one of them")
                continue
            taken.add(card.piece)
        kept.append(card)
    return kept


def _copy_of(path: Path) -> Path | None:
    """Returns the file in another format that an .ods file was saved as."""
    suffixes = (".xlsx", ".csv", ".tsv") if path.suffix.lower() == ".ods" and is_deck(path) else ()
    return next(filter(os.path.isfile, map(path.with_suffix, suffixes)), None)


def _warn_if_second_copy(path: Path, report: Report) -> None:
    found = _SECOND_COPY.fullmatch(path.stem)
    if found and os.path.isfile(first := path.with_name(found[1] + path.suffix)):  # noqa: PTH113
        message = f'this is named like a copy of "{first.name}", and the cards of both are printed'
        hint = "keep the newer one in decks/; if they hold different cards, rename this one"
        report.warning("second-copy", Place(str(path)), message, hint)


def game_kinds(shelf: LayoutShelf, rules: str | None) -> list[str]:
    """Returns the kinds that a game's rules use, and those that its folders have layouts for."""
    needed = (supply.kind for supply in SUPPLIES.get(rules or "", ()))
    return list(dict.fromkeys((*needed, *(kind for kind in shelf.own_kinds if kind in shelf))))


def deck_layouts(shelf: LayoutShelf, inherited: Iterable[Card]) -> Mapping[str, Layout]:
    """Returns the layouts of the kinds that a deck may hold."""
    inherited_kinds = (card.kind for card in inherited)
    return shelf.only({*DECK_KINDS, *STANDBY_KINDS, *shelf.own_kinds, *inherited_kinds})


def with_saved_columns(
    options: TableOptions,
    saved: Mapping[str, Scalar],
    layouts: Mapping[str, Layout],
    report: Report,
) -> TableOptions:
    """Returns the options with the `columns` of `game.yaml` beneath those that were given."""
    if not saved:
        return options
    fields = [*FIELDS, *(name for layout in layouts.values() for name in layout.fields)]
    known = {folded(name): name for name in (*fields, "kind", NO_FIELD)}
    columns = {}
    for heading, field in saved.items():
        if folded(field.text) in known:
            columns[heading] = field.text
        else:
            hint = did_you_mean(field.text, known.values())
            report.error("unknown-field", field.place, f'"{field.text}" is not a field', hint)
    return options._replace(columns={**columns, **options.columns})
