"""The first half of the pipeline: from the games that the user names to their pieces."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rankprint.diagnostics import Report
from rankprint.draw.context import DrawContext, context_for
from rankprint.draw.pieces import pieces_of
from rankprint.draw.rulebook import rulebook_pages
from rankprint.game import validate
from rankprint.game.resolve import load_game
from rankprint.game.select import check_selection
from rankprint.game.table_options import check_table_options
from rankprint.impose.beds import printable_area
from rankprint.load import bundled
from rankprint.model.frames import Page, Piece
from rankprint.model.game import Card, Game
from rankprint.model.layout import Located
from rankprint.pipeline.options import Options, PathLike
from rankprint.text.typesetter import Typesetter
from rankprint.translation.localise import languages_of, localise
from rankprint.writers.pdf.document import PdfInfo

_SCORE_CARD = "score-card"


@dataclass
class Edition:
    """One game in one language, ready to be drawn."""

    source: Game
    """As it was loaded, before translation."""
    game: Game
    options: Options
    report: Report
    dpi: int = 300
    """What photos are scaled to."""
    make_typesetter: Callable[..., Typesetter] = Typesetter
    other_games: Collection[str] = ()
    """The names of all the games of this run, in lower case."""

    @cached_property
    def contents(self) -> list[Card]:
        """Returns what the game consists of once tags have been applied."""
        return list(filter(self.options.selection.in_contents, self.game.cards))

    @cached_property
    def cards(self) -> list[Card]:
        """Returns the cards that are printed."""
        return list(filter(self.options.selection.prints, self.contents))

    @property
    def has_rulebook(self) -> bool:
        return self.game.rulebook is not None and self.options.selection.has_rulebook

    @property
    def is_whole(self) -> bool:
        all_cards = len(self.cards) == sum(card.count > 0 for card in self.game.cards)
        return all_cards and self.has_rulebook == (self.game.rulebook is not None)

    @property
    def file_stem(self) -> str:
        """Returns the game and its languages, as the names of its files begin."""
        name, language = self.game.name, self.game.language
        # A translator's folder is often called ranking-it already.
        bare = re.sub(f"-{re.escape(language)}$", "", name, flags=re.IGNORECASE)
        second = self.game.words.second_language
        languages = f"{language}+{second}" if second else language
        return f"{name if bare.casefold() in self.other_games else bare}-{languages}"

    @property
    def left_out(self) -> int:
        """Returns how many of the user's own cards are not printed."""
        return _own(self.game.cards) - _own(self.cards)

    @cached_property
    def context(self) -> DrawContext:
        game, options = self.game, self.options.draw
        typesetter = self.make_typesetter(
            game.language, game.fonts, self.report, line_art=options.low_ink
        )
        return context_for(game, options, typesetter, self.dpi)

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.cards, self.context)

    @property
    def pdf_info(self) -> PdfInfo:
        title = self.game.words.say(self.game.title).text
        return PdfInfo(title, self.game.language, self.context.typesetter.right_to_left)

    def rulebook_pages(self, report: Report, tonight_pages: int | None = None) -> list[Page]:
        """Draws the rulebook, unless the game has none or the filters leave it out."""
        if not self.has_rulebook:
            return []
        sheets, context = self.options.sheets, self.context
        if tonight_pages:
            last_page = Located(str(tonight_pages), self.game.title.place)
            context = replace(context, fields={**context.fields, "tonight_pages": last_page})
        return rulebook_pages(context, self.contents, sheets.paper, printable_area(sheets), report)


class Editions:
    """The games that the user names, or else both built-in ones, in each language asked for.

    Each edition is translated only when it is opened, and apart from the others.
    """

    def __init__(
        self, games: Iterable[PathLike], options: Options, report: Report, *, dpi: int = 300
    ) -> None:
        named = dict.fromkeys(g if isinstance(g, str) else Path(os.fspath(g)) for g in games)
        selection = options.selection
        loaded = (
            load_game(name, report, root=options.root, table=options.table, cards=selection.cards)
            for name in named or bundled.GAMES
        )
        sources = list(filter(None, loaded))
        check_table_options(options.table, sources, report)
        self.options, self._dpi, self._typesetters = options, dpi, _Typesetters()
        self._names = {source.name.casefold() for source in sources}
        self._wanted = [
            (source, language)
            for source in sources
            for language in (
                languages_of(source)
                if options.language == "all"
                else [options.language or source.language]
            )
        ]
        self._translated: dict[int, Game] = {}
        if not selection.is_everything:
            self._translated = {index: self._game(index, report) for index in self.indices}
            # A card that could not be read would make a right filter look wrong.
            if not report.failed:
                check_selection(selection, list(self._translated.values()), report)

    @property
    def indices(self) -> range:
        return range(len(self._wanted))

    @property
    def card_count(self) -> int:
        """Returns how many cards all the editions have together, before any filter."""
        return sum(len(source.cards) for source, _ in self._wanted)

    def open(self, index: int, report: Report) -> Edition | None:
        """Returns an edition, or None if it has nothing to print or too much."""
        options, selection = self.options, self.options.selection
        game = self._translated.pop(index, None) or self._game(index, report)
        source, _ = self._wanted[index]
        edition = Edition(source, game, options, report, self._dpi, self._typesetters, self._names)
        if not selection.finds_anything_in(game):
            return None
        if not validate.check_piece_count(edition.cards * options.draw.sets, report):
            return None
        validate.warn_of_duplicates(edition.cards, report)
        validate.warn_of_pictures_printed_twice(edition.cards, report)
        if not report.failed and not (selection.only or selection.cards):
            validate.warn_of_small_decks(game, edition.contents, report)
        return edition

    def _game(self, index: int, report: Report) -> Game:
        draw, selection = self.options.draw, self.options.selection
        game = localise(
            *self._wanted[index],
            report,
            draft=draw.draft,
            wanted=selection.prints,
            rulebook=selection.has_rulebook,
            tuck_box=self.options.tuck_box,
            second=draw.second_language,
        )
        return _without_score_card(game) if draw.no_qr else game


class _Typesetters:
    """Keeps the last typesetter, so that the next game in its language finds words shaped."""

    def __init__(self) -> None:
        self._last: tuple[object, Typesetter, Report] | None = None

    def __call__(
        self, language: str, fonts: Sequence[Path], report: Report, *, line_art: bool
    ) -> Typesetter:
        key = language, fonts, line_art
        if not self._last or self._last[0] != key:
            found = Report()
            self._last = key, Typesetter(language, fonts, found, line_art=line_art), found
        report.add(*self._last[2].diagnostics)
        return self._last[1]

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Open fonts cannot go to another process, which opens its own."""
        return _Typesetters, ()


def prepare(
    games: Iterable[PathLike], options: Options, report: Report, *, dpi: int = 300
) -> Iterator[Edition]:
    """Returns each of the `Editions` in turn.

    Games with errors are included, so that one run finds all that is wrong with them.
    """
    editions = Editions(games, options, report, dpi=dpi)
    return filter(None, (editions.open(index, report) for index in editions.indices))


def _without_score_card(game: Game) -> Game:
    """That card is nothing but the helper's QR code."""
    return replace(game, cards=tuple(c for c in game.cards if c.in_deck or c.kind != _SCORE_CARD))


def _own(cards: Iterable[Card]) -> int:
    return sum(card.in_deck and card.count > 0 and not card.bundled for card in cards)
