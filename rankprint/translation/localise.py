"""Turns a game into its edition in one language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.diagnostics import Report
from rankprint.model.game import Card, Game
from rankprint.model.languages import is_known, normalise, same_language
from rankprint.model.messages import Translation, Words
from rankprint.translation.catalogue_chain import CatalogueChain, Fault, Layer, read_layers, usable
from rankprint.translation.fault_report import FaultReporter, is_unseen_card
from rankprint.translation.local_cards import with_local_cards
from rankprint.translation.locale_files import YAML_SUFFIXES, locale_languages
from rankprint.translation.second_language import with_second_language
from rankprint.translation.source_texts import (
    RANKPRINT,
    Origins,
    SourceText,
    all_texts,
    card_fields,
    card_texts,
    has_words,
    message_texts,
    messages_of,
    own_texts,
)


class Completeness(NamedTuple):
    translated: int
    """The number of texts that are ready, those that were written in the language included."""
    total: int


def languages_of(game: Game) -> list[str]:
    """Returns the game's own language, then those that it or a game it extends has files for."""
    tags = {folder.language for folder in game.folders}
    for folder in game.folders:
        tags.update(locale_languages(folder, (".po", *YAML_SUFFIXES)))
    return [game.language, *sorted(tags - {game.language})]


def localise(
    game: Game,
    language: str,
    report: Report,
    *,
    draft: bool = False,
    wanted: Callable[[Card], bool] | None = None,
    rulebook: bool = True,
    tuck_box: bool = False,
    second: str | None = None,
    layers: Sequence[Layer] | None = None,
) -> Game:
    """Returns the edition in `language`, with its cards whether they are `wanted` or not.

    Only what will be printed has to be translated: the `wanted` cards, which are asked about
    before translation, their layouts, and the rulebook and the box if `rulebook` and `tuck_box`
    are true. The deck cards also get their text in the language `second`. `layers` are catalogues
    that are read already.
    """
    tag = normalise(language)
    if tag and _takes_its_language_from_the_option(game, tag):
        game = _written_in(game, tag)
    if not (tag := _known_tag(game, language, report)):
        return game
    source, origins = game, Origins(game.folders)
    game = replace(with_local_cards(game, tag, origins, report), language=tag)
    if layers is None and (layers := read_layers(game.folders, tag, report)) is None:
        return game
    translator = _Translator(game, CatalogueChain(tag, layers), origins)
    written, cards = translator.cards(leave_out_unseen=not draft)
    words = translator.words()
    if translator.faults:
        printed = replace(
            game,
            cards=tuple(filter(wanted, game.cards)) if wanted else game.cards,
            rulebook=game.rulebook if rulebook else None,
            credits=game.credits if rulebook else (),
        )
        reporter = FaultReporter(game, printed, translator.chain, draft, tuck_box)
        reporter.report(translator.faults, report)
    if second and (other := _known_tag(source, second, report)) and other != tag:
        words = with_second_language(words, source, written, tag, other, wanted or bool, report)
    return replace(game, cards=cards, words=words)


def completeness(game: Game, language: str) -> Completeness:
    """Counts cards' fields and messages, the helper's included, of a game as it was loaded."""
    tag, unheard, origins = normalise(language) or language, Report(), Origins(game.folders)
    if _takes_its_language_from_the_option(game, tag):
        game = _written_in(game, tag)
    chain = CatalogueChain(tag, read_layers(game.folders, tag, unheard) or [])
    game = with_local_cards(game, tag, origins, unheard)
    concerned = _concerned(game.cards, chain, origins)
    as_written = (card for card in game.cards if (card.place.file, card.language) not in concerned)
    total = translated = sum(
        has_words(t) for c in as_written for t in card_fields(c, game).values()
    )
    cards = (card for card in game.cards if (card.place.file, card.language) in concerned)
    for text in all_texts(game, cards, origins):
        found = chain.look_up(text)
        if not (text.wordless or _title_left_alone(game, text, found)):
            total += 1
            translated += not isinstance(found, Fault)
    return Completeness(translated, total)


class _Translator:
    def __init__(self, game: Game, chain: CatalogueChain, origins: Origins) -> None:
        self.game, self.chain, self.origins = game, chain, origins
        self.faults: list[tuple[SourceText, Fault]] = []

    def cards(self, *, leave_out_unseen: bool) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """Returns the edition's cards as they were written, and as they are translated."""
        written = self.game.cards
        concerned = _concerned(written, self.chain, self.origins)
        if not concerned:
            return written, written
        cards = [self._card(c) if (c.place.file, c.language) in concerned else c for c in written]
        unseen = {id(text.card) for text, fault in self.faults if is_unseen_card(text, fault)}
        if not (unseen and leave_out_unseen):
            return written, tuple(cards)
        spares, pairs = self._retired(), []
        for card, translated in zip(written, cards, strict=True):
            if id(card) not in unseen:
                pairs.append((card, translated))
            elif spares[card.kind]:
                pairs.append(spares[card.kind].pop(0))
        return tuple(card for card, _ in pairs), tuple(card for _, card in pairs)

    def _retired(self) -> dict[str, list[tuple[Card, Card]]]:
        """Returns by kind the retired cards that are translated, which keep an older deck whole."""
        aside = _Translator(self.game, self.chain, self.origins)
        spares = defaultdict(list)
        for card in self.game.retired:
            if not (translated := aside._card(card)).untranslated:
                spares[card.kind].append((card, translated))
        return spares

    def _card(self, card: Card) -> Card:
        changes: dict[str, Any] = {}
        for text in card_texts(card, self.game, self.origins.of(card.place.file)):
            answer = self.chain.look_up(text)
            if isinstance(answer, Fault):
                self.faults.append((text, answer))
            if not (found := usable(answer)):
                changes |= {"untranslated": True} if answer else {}
            elif text.field == "text":
                changes.update(text=found.forms[0], place=found.place, language=self.chain.language)
            else:
                changes.setdefault("places", dict(card.places))[text.field] = found.place
                if text.field == "note":
                    changes["note"] = found.forms[0]
                else:
                    changes.setdefault("extra", dict(card.extra))[text.field] = found.forms[0]
        return card._replace(**changes) if changes else card

    def words(self) -> Words:
        texts = message_texts(messages_of(self.game), self.origins)
        if self.chain.layers:
            texts += own_texts(helper=bool(self.game.rules or self.game.scoring))
        else:
            # Nobody has begun this language, so English labels are the best there is.
            texts = [text for text in texts if text.origin != RANKPRINT]
        if not self.game.folders:
            # A single deck has no catalogue in which to translate a layout of the user's.
            texts = [text for text in texts if text.origin == RANKPRINT]
        translations, untranslated = {}, set()
        for text in texts:
            found = self.chain.look_up(text)
            if _title_left_alone(self.game, text, found):
                continue
            if isinstance(found, Fault):
                self.faults.append((text, found))
            if translation := usable(found):
                translations[text.message.key] = translation
            elif found:
                untranslated.add(text.message.key)
        return Words(translations, frozenset(untranslated))


def _concerned(
    cards: Iterable[Card], chain: CatalogueChain, origins: Origins
) -> set[tuple[str, str]]:
    """Returns each file and language whose cards need a translation or may have one."""
    return {
        (file, language)
        for file, language in {(card.place.file, card.language) for card in cards}
        if not same_language(language, chain.language) or chain.serving(origins.of(file), language)
    }


def _title_left_alone(game: Game, text: SourceText, found: Translation | Fault | None) -> bool:
    """A title is a name: it prints as written until a catalogue lists it."""
    return text.message == game.title and isinstance(found, Fault) and found.place is None


def _takes_its_language_from_the_option(game: Game, tag: str) -> bool:
    """A table, a text file or a folder of pictures has no line in which to state its language."""
    if game.folders or not game.cards or tag == game.language or not is_known(tag):
        return False
    return Path(game.cards[0].place.file).suffix.lower() not in YAML_SUFFIXES


def _written_in(game: Game, tag: str) -> Game:
    cards = tuple(card._replace(language=tag) for card in game.cards)
    return replace(game, language=tag, cards=cards, title=game.title._replace(language=tag))


def _known_tag(game: Game, language: str, report: Report) -> str | None:
    """Returns the language's tag, or None after reporting that the game does not have it."""
    tag, known = normalise(language), languages_of(game)
    if tag and any(same_language(tag, other) for other in known):
        return tag
    message = f'{game.name} has no language "{language}"; it has {", ".join(known)}'
    if not tag:
        hint = "use one of those codes"
    elif Path(f"{game.name}-{tag}", "game.yaml").is_file():
        hint = f'your translation is a game of its own: name "{game.name}-{tag}" in its place'
    elif not is_known(tag):
        hint = "use one of those codes; a language's code may differ from its country's"
    elif game.folders:
        folder = game.folders[-1]
        target = game.name if folder.bundled else folder.path
        hint = f'use one of those, or add it with: rankprint translate "{target}" {tag}'
    else:
        hint = (
            f'if the deck is written in {tag}, start a YAML deck with "language: {tag}"; '
            'to translate it, put it in a game folder, which "rankprint new" makes'
        )
    report.error("unknown-language", None, message, hint)
    return None
