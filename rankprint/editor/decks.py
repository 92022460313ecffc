"""Writes changes to cards into the files that hold them, whatever their format."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report
from rankprint.editor.answers import fields_of
from rankprint.editor.drafts import Draft, safe_stem
from rankprint.editor.edits.table_cards import TableCards, separator_and_start
from rankprint.editor.edits.yaml_cards import YamlCards
from rankprint.editor.game_view import GameView
from rankprint.editor.refusals import Refusal, cannot_edit
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.headings import Headings
from rankprint.load.files import read_bytes
from rankprint.load.game_file import NAME, PIECES
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import NOTHING, Card, PictureFile

_YAML = (".yaml", ".yml")
_USUAL_DECK = "decks/cards.yaml"


class CardChange(NamedTuple):
    card: Card
    values: Mapping[str, str] | None
    """The fields to set, where "" clears one, or None to remove the card."""


class Decks:
    """The game's own decks, as one operation changes them. Changes come before additions."""

    def __init__(self, view: GameView, draft: Draft) -> None:
        self._view, self._draft = view, draft
        self.tables: dict[str, TableCards] = {}
        """The tables whose cards have been changed, by file."""

    def change(self, changes: Iterable[CardChange]) -> dict[str, dict[str, Scalar] | None]:
        """Returns each piece's fields as they now are, unless its whole file must be read anew."""
        by_file: defaultdict[str, list[CardChange]] = defaultdict(list)
        for change in changes:
            by_file[change.card.place.file].append(change)
        fields: dict[str, dict[str, Scalar] | None] = {}
        for file, own in by_file.items():
            self._check_editable(file, [change.card for change in own])
            twins = self._twins({change.card.place for change in own})
            own.sort(key=lambda c: (*_row_of(c.card.place), twins[c.card.piece]), reverse=True)
            if file.lower().endswith(_YAML):
                fields |= self._change_yaml(file, own, twins)
            else:
                fields |= self._change_table(file, own)
        return fields

    def _check_editable(self, file: str, cards: list[Card]) -> None:
        name = self._view.name_of(file)
        if self._view.is_frozen(file):
            message = f"{name} is a workbook or another program's export, and is never rewritten"
            raise Refusal("read-only", message, "make an editable copy of it")
        if any(card.piece in self._view.stale for card in cards):
            raise cannot_edit(name, "has a mistake that keeps this card from being read")
        if name == NAME:
            raise Refusal("read-only", "this piece is made for the score pad", "change the scoring")

    def _twins(self, places: set[Place]) -> defaultdict[str, int]:
        """Returns, for each card at one of `places`, how many before it have the same place."""
        seen, twins = defaultdict[Place, int](int), defaultdict[str, int](int)
        for piece, card in self._view.cards.items():
            if card.place in places:
                twins[piece] = seen[card.place]
                seen[card.place] += 1
        return twins

    def _yaml(self, name: str) -> YamlCards:
        return YamlCards(self._draft.text(name), self._view.is_field)

    def _change_yaml(
        self, file: str, changes: list[CardChange], twins: Mapping[str, int]
    ) -> dict[str, dict[str, Scalar] | None]:
        deck, fields = self._yaml(self._view.name_of(file)), {}
        for card, values in changes:
            if values is None:
                deck.remove(card, twins[card.piece])
            else:
                text_key = self._view.layout(card.kind).text_field
                fields[card.piece] = deck.change(card, values, text_key, twins[card.piece])
        return fields

    def _table(self, file: str) -> TableCards:
        view = self._view
        headings = Headings(CardMaker(Path(file).parent, view.deck_context, Report()))
        heads = [head for head in view.source.tables if head.place.file == file]
        first = next(card for card in view.cards.values() if card.place.file == file)
        text = self._draft.text(view.name_of(file))
        if file not in view.separators:
            view.separators[file] = separator_and_start(text, headings)
        form = view.separators[file]
        self.tables[file] = TableCards(text, headings, heads, first.place.line or 1, form)
        return self.tables[file]

    def _change_table(
        self, file: str, changes: list[CardChange]
    ) -> dict[str, dict[str, Scalar] | None]:
        table = self._table(file)
        fields: dict[str, dict[str, Scalar] | None] = {}
        for card, values in changes:
            table.make_room(card, values or {})
        for card, values in changes:
            if values is None:
                table.remove(card)
            else:
                fields[card.piece] = table.change(card, values)
        return fields

    def add(
        self, kind: str, cards: Sequence[Mapping[str, str]], *, in_deck: bool = True
    ) -> dict[str, Scalar] | None:
        """Adds cards below the user's last of that kind, or else to the usual deck.

        Returns the last card's fields, unless its whole file must be read anew.
        """
        view, language = self._view, self._view.source.language
        alike = (c for c in view.cards.values() if c.kind == kind and c.language == language)
        files = {card.place.file: card for card in alike if card.place.line and card.in_deck}
        for file, last in reversed(files.items()) if in_deck else ():
            name = view.name_of(file)
            if not name.startswith("decks/") or file in view.unreadable:
                continue
            if name.lower().endswith(_YAML):
                # Once the file has been changed, the card is no longer where it was read.
                return self.add_to(name, kind, cards, None if self._draft.has(name) else last)
            if view.is_frozen(file) or (name.lower().endswith(".txt") and self.is_mixed(file)):
                continue
            if (table := self.tables.get(file) or self._table(file)).takes_rows:
                return table.add(file, kind, cards)
        return self.add_to(self._usual_deck() if in_deck else PIECES, kind, cards)

    def is_mixed(self, file: str) -> bool:
        """Says whether a file holds cards of several kinds."""
        return len({card.kind for card in self._view.cards.values() if card.place.file == file}) > 1

    def add_to(
        self, name: str, kind: str, cards: Sequence[Mapping[str, str]], below: Card | None = None
    ) -> dict[str, Scalar] | None:
        if not (file := self._draft.text(name)).text.strip():
            file.append("format: 1")
        return self._yaml(name).add(kind, cards, self._view.layout(kind).text_field, below)

    def _usual_deck(self) -> str:
        view = self._view
        foreign = {c.place.file for c in view.cards.values() if c.language != view.source.language}
        unfit = {view.name_of(file) for file in foreign | view.unreadable if file}
        is_unfit = _USUAL_DECK in unfit
        return self._draft.free_name("decks", "cards", ".yaml") if is_unfit else _USUAL_DECK

    def as_new(self, card: Card, changes: Mapping[str, str] = NOTHING) -> dict[str, str]:
        """Returns the fields that give this card in an own deck, with its pictures within reach."""
        fields = {"id": card.id} if card.id_written else {}
        fields |= fields_of(card)
        for name, value in {"picture": card.picture, **card.extra}.items():
            moves = name not in changes and (is_photo(card) or not self._view.is_own(card))
            if moves and isinstance(value, PictureFile):
                path, data = value.path, read_bytes(value.path)
                fields[name] = add_picture_file(self._draft, path.stem, path.suffix.lower(), data)
        fields |= {"count": str(card.count)} if card.count != 1 else {}
        fields |= {"tags": ", ".join(card.tags)} if card.tags else {}
        return fields | ({} if card.translate else {"translate": "false"}) | dict(changes)

    def take_out_photo(self, card: Card) -> None:
        """Moves a card's file from its folder of pictures to `pictures/`, so that it is kept."""
        self.as_new(card)
        self._draft.write(self._view.name_of(card.place.file), None)


def is_photo(card: Card) -> bool:
    """Says whether the card is a file in a folder of pictures, which has no fields to change."""
    return card.place.line is None


def add_picture_file(draft: Draft, stem: str, suffix: str, data: bytes) -> str:
    """Returns the name of a file in `pictures/` with this content, which it adds if need be."""
    return draft.add("pictures", safe_stem(stem, "picture"), suffix, data)


def _row_of(place: Place) -> tuple[int, int]:
    return place.line or 0, place.column or 0
