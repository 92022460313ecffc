"""A game in one language, of which only the cards that are asked for are translated and drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rankprint.diagnostics import Diagnostic, Report, problem
from rankprint.draw.context import DrawContext, context_for
from rankprint.draw.pieces import FaceDrawer, drawer_for
from rankprint.editor.refusals import not_found
from rankprint.game import validate
from rankprint.game.pad_pieces import SCORE_CARD
from rankprint.model.frames import Frame, Side
from rankprint.model.game import Card, Game
from rankprint.pictures.store import Pictures
from rankprint.text.typesetter import Typesetter
from rankprint.translation.catalogue_chain import MISSING, read_layers
from rankprint.translation.local_cards import with_local_cards
from rankprint.translation.localise import localise
from rankprint.translation.source_texts import SourceText, all_texts

if TYPE_CHECKING:
    from rankprint.editor.game_view import GameView

SCREEN_DPI = 200
# Comparing more would hold up typing. `rankprint check` compares any number.
_MOST_COMPARED = 1_000


@dataclass
class Art:
    """The fonts and pictures that have been opened, which outlive a change to the words."""

    typesetters: dict[object, tuple[Typesetter, Report]] = field(default_factory=dict)
    pictures: Pictures | None = None


class ShownCard(NamedTuple):
    card: Card
    """As the edition prints it."""
    problems: list[Diagnostic]
    """What is known without drawing it."""


class Drawn(NamedTuple):
    frame: Frame | None
    problems: list[Diagnostic]
    layout_problems: list[Diagnostic]


class EditionView:
    def __init__(self, view: "GameView", language: str) -> None:
        self.view, self.language, self.report = view, language, Report()
        self.layers = read_layers(view.source.folders, language, self.report)
        """None while a catalogue is damaged."""
        self._drawers: dict[str, FaceDrawer] = {}

    def forget_cards(self) -> None:
        for name in ("whole", "texts", "likenesses"):
            vars(self).pop(name, None)

    def forget_words(self) -> None:
        vars(self).pop("context", None)
        self._drawers.clear()

    def forget_translations(self) -> None:
        for name in ("whole", "likenesses"):
            vars(self).pop(name, None)

    @cached_property
    def _local_cards(self) -> dict[str, Card]:
        """Returns the cards that only this language has."""
        game = self.view.with_cards(self.view.cards.values())
        cards = with_local_cards(game, self.language, self.view.origins, Report()).cards
        added = () if cards is game.cards else cards
        return {card.piece: card for card in added if card.piece not in self.view.cards}

    def find(self, piece: str) -> Card | None:
        """Returns a card as it is written, even an inherited one that is left out."""
        view = self.view
        return view.cards.get(piece) or self._local_cards.get(piece) or view.inherited.get(piece)

    def written(self, piece: str) -> Card:
        if card := self.find(piece):
            return card
        raise not_found(f'card "{piece}"')

    def _localised(self, cards: Iterable[Card], report: Report, second: str | None = None) -> Game:
        game, draft = self.view.with_cards(cards), self.view.options.draw.draft
        layers = self.layers or []
        return localise(game, self.language, report, draft=draft, second=second, layers=layers)

    @cached_property
    def whole(self) -> tuple[Game, Report]:
        cards, report = list(self.view.cards.values()), Report()
        if self.view.options.draw.no_qr:
            cards = [card for card in cards if card.kind != SCORE_CARD]
        return self._localised(cards, report), report

    @cached_property
    def likenesses(self) -> dict[str | None, list[Diagnostic]]:
        """Returns, by piece, what only a look at all cards can find."""
        game, report, found = self.whole[0], Report(), defaultdict(list)
        cards = list(filter(self.view.options.selection.prints, game.cards))
        validate.warn_of_duplicates(cards, report)
        if len(cards) <= _MOST_COMPARED:
            validate.warn_of_near_duplicates(cards, report)
        if self.view.options.selection.is_everything:
            validate.warn_of_small_decks(game, cards, report)
        for each in report.diagnostics:
            found[each.piece].append(each)
        return found

    @cached_property
    def texts(self) -> dict[str, SourceText]:
        """Returns all that can be translated, by key."""
        view = self.view
        game = view.with_cards(view.cards.values())
        game = with_local_cards(game, self.language, view.origins, Report())
        return {text.message.key: text for text in all_texts(game, game.cards, view.origins)}

    @cached_property
    def context(self) -> DrawContext:
        view, art = self.view, self.view.art
        one_of_each = {card.kind: card for card in (*view.inherited.values(), *view.cards.values())}
        # The words of the layouts in use are all that is needed, but for a second language.
        second = view.options.draw.second_language
        game = self._localised((view.cards if second else one_of_each).values(), Report(), second)
        game = replace(game, cards=tuple(view.cards.values()))
        key = game.language, game.fonts
        if key not in art.typesetters:
            report, low_ink = Report(), view.options.draw.low_ink
            art.typesetters[key] = Typesetter(*key, report, line_art=low_ink), report
        typesetter, report = art.typesetters[key]
        self.report.add(*report.diagnostics)
        usual_url = None if game.scorer_url else view.usual_scorer_url
        options = replace(view.options.draw, scorer_url=view.options.draw.scorer_url or usual_url)
        context = context_for(game, options, typesetter, SCREEN_DPI)
        art.pictures = art.pictures or context.pictures
        return replace(context, pictures=art.pictures)

    def translated(self, cards: Sequence[Card]) -> list[ShownCard]:
        if not cards:
            return []
        report = Report()
        written = (card for card in cards if self._local_cards.get(card.piece) is not card)
        return self.paired(cards, self._localised(written, report), report)

    def paired(self, cards: Iterable[Card], game: Game, report: Report) -> list[ShownCard]:
        """Returns each card's counterpart in a translated game, with its problems."""
        printed = {card.piece: card for card in game.cards}
        found: defaultdict[str | None, list[Diagnostic]] = defaultdict(list)
        for each in report.diagnostics:
            found[each.piece].append(each)
        read, results = self.view.problems_by_piece, []
        for card in cards:
            piece = card.piece
            shown, problems = printed.get(piece, card), found.get(piece, [])
            if shown.untranslated and not any("translation" in d.code for d in problems):
                problems = [*problems, self._untranslated(card)]
            own = [each.about(piece) for each in card.diagnostics]
            results.append(ShownCard(shown, [*own, *read.get(piece, ()), *problems]))
        return results

    def _untranslated(self, card: Card) -> Diagnostic:
        message = f"this card has no translation into {self.language}, or only a part of one"
        found = problem(MISSING, card.place, message, "translate it")
        is_draft = self.view.options.draw.draft
        return replace(found, severity="warning" if is_draft else "error", piece=card.piece)

    def drawer(self, kind: str) -> FaceDrawer:
        if kind not in self._drawers:
            self._drawers[kind] = drawer_for(kind, self.context)
        return self._drawers[kind]

    def draw(self, translated: ShownCard, side: Side) -> Drawn:
        card = translated.card
        piece = self.drawer(card.kind).piece(card)
        if side == "back" and not piece.has_back:
            return Drawn(None, translated.problems, [])
        face = piece.draw(side)
        own = [found for found in face.diagnostics if found.piece == card.piece]
        others = [found for found in face.diagnostics if found.piece != card.piece]
        if any(found.code == "text-overflow" for found in face.diagnostics):
            # Or the words would vanish as they are typed. The problem stays an error.
            draft = replace(self.context, options=replace(self.context.options, draft=True))
            face = drawer_for(card.kind, draft).piece(card).draw(side)
        return Drawn(face.frame, [*translated.problems, *own], others)
