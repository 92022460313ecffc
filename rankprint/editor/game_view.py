"""A game as it was last read, which follows an edit to one card without reading anything again."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rankprint.diagnostics import Diagnostic, Place, RankprintError, Report
from rankprint.editor.edition_view import Art, EditionView
from rankprint.editor.refusals import Refusal, not_found
from rankprint.game.lineup import DECK_KINDS, deck_layouts, game_kinds, with_saved_columns
from rankprint.game.resolve import load_game
from rankprint.load.decks.cards import CardMaker, DeckContext
from rankprint.load.decks.kinds import STANDBY_KINDS
from rankprint.load.decks.yaml_deck import YamlDeck
from rankprint.load.game_file import read_game_file
from rankprint.load.layouts.shelf import LayoutShelf
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, Game, PictureFile, TableHead
from rankprint.model.languages import normalise
from rankprint.model.layout import Layout
from rankprint.model.messages import Message
from rankprint.pipeline.options import Options
from rankprint.translation.source_texts import Origins

WORKBOOKS = (".xlsx", ".ods")
TEXT_FILES = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".po")
_UNREADABLE = ("bad-yaml", "bad-table", "bad-encoding", "bad-character", "not-text", "too-large")


class GameView:
    def __init__(
        self,
        target: str | Path,
        options: Options,
        usual_scorer_url: str | None = None,
        earlier: "GameView | None" = None,
        same_art: bool = False,
    ) -> None:
        """With `same_art`, no font or picture has changed since the `earlier` view."""
        self.options, self.usual_scorer_url, self._report = options, usual_scorer_url, Report()
        self._folder = Path(os.path.realpath(target))
        self.art: Art = earlier.art if earlier and same_art else Art()
        try:
            loaded = load_game(
                target,
                self._report,
                root=options.root,
                table=options.table,
                cards=options.selection.cards,
            )
        except RankprintError as error:
            self._report.add(*error.diagnostics)
            loaded = None
        self.is_broken = loaded is None
        self.source: Game = loaded or (earlier.source if earlier else _empty_game(target))
        self.cards: dict[str, Card] = {}
        for card in self.source.cards:
            self.cards.setdefault(card.piece, card)
        self.origins = Origins(self.source.folders)
        found = (d for d in self._report.diagnostics if d.code in _UNREADABLE and not d.piece)
        self._faults = {(d.file, d.message) for d in found if d.severity == "error"}
        self.unreadable = {file for file, _ in self._faults}
        """The files that may have more cards than could be read."""
        self.stale: set[str] = set()
        """The pieces that are only remembered from before their file broke."""
        if earlier and self.unreadable:
            self._remember(earlier)
        self._editions: dict[str, EditionView] = {}
        self._edited: set[str] = set()
        self._names: dict[str, str] = {}
        self._own_files: dict[str, str | None] = {}
        self.separators: dict[str, tuple[bytes, int]] = {}
        """Each table's separator and the offset of its first row, once they have been sought."""

    def _remember(self, earlier: "GameView") -> None:
        """Keeps the last good cards of a file while it is half typed."""
        newly = {file for file, _ in self._faults - earlier._faults}
        for piece, card in earlier.cards.items():
            is_lost = card.place.file in (self.unreadable if piece in earlier.stale else newly)
            if is_lost and piece not in self.cards and card.kind in self.source.layouts:
                self.cards[piece] = card
                self.stale.add(piece)

    @property
    def problems(self) -> list[Diagnostic]:
        """Returns what reading has found, apart from what each card carries with it."""
        found = self._report.diagnostics
        return [d for d in found if d.piece not in self._edited or d.code == "duplicate-id"]

    def ignores(self, found: Diagnostic) -> bool:
        if self.source.ignored.covers(found):
            return True
        # The editor offers a layout with no cards for new ones, so here it is not unused.
        path = Path(found.file or "")
        is_layout = path.parent.name == "layouts" and path.suffix == ".yaml"
        return found.code == "unused-file" and is_layout and path.stem in self.source.layouts

    @cached_property
    def problems_by_piece(self) -> Mapping[str | None, list[Diagnostic]]:
        by_piece = defaultdict(list)
        for found in self.problems:
            by_piece[found.piece].append(found)
        return by_piece

    def edition(self, language: str | None) -> EditionView:
        usual = None if self.options.language == "all" else self.options.language
        tag = normalise(language or usual or self.source.language)
        if tag is None:
            hint = "use a code such as pl, pt-BR or zh-Hant"
            raise Refusal("invalid", f'"{language or usual}" is not a language code', hint)
        if tag not in self._editions:
            self._editions[tag] = EditionView(self, tag)
        return self._editions[tag]

    @cached_property
    def inherited(self) -> Mapping[str, Card]:
        """Returns the cards of the games that this one extends, even those that it leaves out."""
        dropped = (card for card in self.source.dropped if not card.retired)
        cards = [*dropped, *(card for card in self.source.cards if not self.is_own(card))]
        cards.sort(key=lambda card: (self.origins.of(card.place.file), _position(card.place)))
        return {card.piece: card for card in cards}

    def is_own(self, card: Card) -> bool:
        return self.origins.of(card.place.file) == max(len(self.source.folders) - 1, 0)

    def name_of(self, file: str) -> str:
        """Returns a file's path within the game, after the name of an inherited game."""
        if file not in self._names:
            origin, folders = self.origins.of(file), self.source.folders
            game = f"{folders[origin].path.name}/" if 0 <= origin < len(folders) - 1 else ""
            self._names[file] = game + self.origins.relative(file)
        return self._names[file]

    def own_file(self, file: str) -> str | None:
        """Returns a file's path within the game, if it is the game's own."""
        if file not in self._own_files:
            path = Path(os.path.realpath(file))
            is_own = self._folder in path.parents
            self._own_files[file] = path.relative_to(self._folder).as_posix() if is_own else None
        return self._own_files[file]

    @cached_property
    def kinds(self) -> list[str]:
        """Returns the kinds that have cards, and then the others that a deck may use."""
        layouts, folders = self.source.layouts, self.source.folders
        used = [card.kind for card in (*self.inherited.values(), *self.cards.values())]
        own = LayoutShelf(folders, Report()).own_kinds
        offered = dict.fromkeys((*used, *own, *DECK_KINDS, *STANDBY_KINDS))
        return [kind for kind in offered if kind in layouts]

    @cached_property
    def deck_context(self) -> DeckContext:
        """Returns how the decks of the game's own folder are read."""
        own = self.source.folders[-1]
        shelf = LayoutShelf(self.source.folders, Report())
        offered = deck_layouts(shelf, self.inherited.values())
        layouts = {kind: self.layout(kind) for kind in offered if kind in self.source.layouts}
        file = read_game_file(own.path, own.root, Report())
        saved = file.columns if file else {}
        table = with_saved_columns(self.options.table, saved, layouts, Report())
        kinds = game_kinds(shelf, self.source.rules)
        return DeckContext(own.root, own.path, layouts, own.language, table, game_kinds=kinds)

    @cached_property
    def field_names(self) -> frozenset[str]:
        """Returns the keys that a card of any kind may have."""
        maker = CardMaker(Path(), self.deck_context, Report())
        return frozenset(maker.fields_of(self.deck_context.layouts))

    def is_field(self, name: str, starts_line: bool) -> bool:
        """Says whether a word before a colon is a key, as the reader of YAML decks judges it."""
        return self._yaml_reader.is_field(name, starts_line)

    @cached_property
    def _yaml_reader(self) -> YamlDeck:
        return YamlDeck(CardMaker(Path(), self.deck_context, Report()))

    def is_frozen(self, file: str) -> bool:
        """Says whether a deck is in a form that is never rewritten, but only copied."""
        return file.lower().endswith(WORKBOOKS) or file in self._exported

    @cached_property
    def _exported(self) -> set[str]:
        """Returns the lists of pairs that have no header, as Anki and Quizlet write them."""
        heads = {head.place[:2] for head in self.source.tables if len(head.headings) > 1}
        return {card.place.file for card in self.cards.values() if card.place[:2] in heads}

    def layout(self, kind: str) -> Layout:
        if kind not in self.source.layouts:
            raise not_found(f'kind "{kind}"')
        return self.source.layouts[kind]

    def make_card(
        self, kind: str, fields: Mapping[str, Scalar], place: Place, language: str | None = None
    ) -> tuple[Card | None, tuple[Diagnostic, ...]]:
        """Returns the card that a deck with these fields would give, and what is wrong with it."""
        own, report = self.source.folders[-1], Report()
        layouts, table = {kind: self.layout(kind)}, self.options.table
        context = DeckContext(own.root, own.path, layouts, language or own.language, table)
        maker = CardMaker(Path(place.file).parent, context, report)
        maker.add(kind, fields, place, Report())
        return (maker.cards[0] if maker.cards else None), report.diagnostics

    def replace_heads(self, file: str, heads: Sequence[TableHead], added_rows: int) -> None:
        """Follows a table that has gained columns, and with them perhaps a header."""
        others = (head for head in self.source.tables if head.place.file != file)
        self.source = replace(self.source, tables=(*others, *heads))
        self._move_cards(file, 0, added_rows)
        self.separators.pop(file, None)

    def _move_cards(self, file: str, below: int, lines: int) -> None:
        for piece, card in self.cards.items() if lines else ():
            if (card.place.line or 0) > below and card.place.file == file:
                self.cards[piece] = _moved(card, lines)

    def replace_card(self, old: Card, new: Card, added_lines: int, same_words: bool) -> None:
        """Follows an edit. Without `same_words`, a catalogue has changed too."""
        if self.is_own(old):
            self._move_cards(old.place.file, old.place.line or 0, added_lines)
        else:
            self._move_cards(new.place.file, (new.place.line or 0) - 1, added_lines)
            self.source = replace(
                self.source, dropped=(*self.source.dropped, self.cards.pop(old.piece))
            )
        self.cards[old.piece] = new
        if old.piece not in self._edited:
            self._edited.add(old.piece)
            vars(self).pop("problems_by_piece", None)
        if not same_words:
            self._editions.clear()
        for edition in self._editions.values():
            edition.forget_cards()
            if old.count != new.count or old.place.file != new.place.file:
                # Cards may show their numbers, which follow their order and their copies.
                edition.forget_words()

    def follow_translation(self, edition: EditionView, of_card: bool) -> None:
        """Follows a change to an entry, which the caller has made in that edition's catalogue."""
        self._editions = {edition.language: edition}
        edition.forget_translations()
        if not of_card:
            edition.forget_words()

    def with_cards(self, cards: Iterable[Card]) -> Game:
        return replace(self.source, cards=tuple(cards))

    def files(self) -> set[Path]:
        """Returns files that the game is made of, which may lie outside its folders."""
        values = (v for card in self.cards.values() for v in (card.picture, *card.extra.values()))
        pictures = (value.path for value in values if isinstance(value, PictureFile))
        faulty = {found.file for found in self._report.diagnostics if found.file}
        return {*self.source.fonts, *pictures, *map(Path, faulty)}


def _position(place: Place) -> tuple[str, int, int]:
    return place.file, place.line or 0, place.column or 0


def _moved(card: Card, lines: int) -> Card:
    def moved(place: Place) -> Place:
        return Place(place.file, (place.line or 0) + lines, place.column)

    if not card.places:
        return card._replace(place=moved(card.place))
    places = {name: moved(place) for name, place in card.places.items()}
    return card._replace(place=moved(card.place), places=places)


def _empty_game(target: str | Path) -> Game:
    name = Path(target).name
    return Game(name, Message("title", name, Place(str(target))), "en", (), {})
