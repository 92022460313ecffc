"""Turns a game into its edition in one language."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.diagnostics import Diagnostic, Place, Report, Severity, problem
from rankprint.model.game import Card, Game
from rankprint.model.languages import is_known, normalise, same_language
from rankprint.model.messages import Translation, Words
from rankprint.translation.catalogue_chain import MISSING, CatalogueChain, Fault, read_layers
from rankprint.translation.helper_words import warn_of_gaps
from rankprint.translation.local_cards import with_local_cards
from rankprint.translation.locale_files import YAML_SUFFIXES, locale_languages
from rankprint.translation.source_texts import (
    RANKPRINT,
    Origins,
    SourceText,
    all_texts,
    card_fields,
    card_texts,
    has_words,
    message_texts,
    own_texts,
    piece_and_box,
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
) -> Game:
    """Returns the edition in `language`, with every card, whether `wanted` or not.

    Only what will be printed has to be translated: the `wanted` cards, which are asked about
    before translation, their layouts, and the rulebook if `rulebook` is true.
    """
    tag = normalise(language)
    if tag and _takes_its_language_from_the_option(game, tag):
        game = _written_in(game, tag)
    known = languages_of(game)
    if not tag or not any(same_language(tag, other) for other in known):
        _report_unknown(game, language, known, report)
        return game
    origins = Origins(game.folders)
    game = replace(with_local_cards(game, tag, origins, report), language=tag)
    layers = read_layers(game.folders, tag, report)
    if layers is None:
        return game
    translator = _Translator(game, CatalogueChain(tag, layers), origins)
    edition = replace(game, cards=translator.cards(), words=translator.words())
    if translator.faults:
        printed = replace(
            game,
            cards=tuple(filter(wanted, game.cards)) if wanted else game.cards,
            rulebook=game.rulebook if rulebook else None,
            credits=game.credits if rulebook else (),
        )
        translator.report(printed, "warning" if draft else "error", report)
    return edition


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

    def cards(self) -> tuple[Card, ...]:
        cards = self.game.cards
        concerned = _concerned(cards, self.chain, self.origins)
        if not concerned:
            return cards
        return tuple(self._card(c) if (c.place.file, c.language) in concerned else c for c in cards)

    def _card(self, card: Card) -> Card:
        changes: dict[str, Any] = {}
        for text in card_texts(card, self.game, self.origins.of(card.place.file)):
            found = self.chain.look_up(text)
            if isinstance(found, Fault):
                self.faults.append((text, found))
                changes["untranslated"] = True
            elif found and text.field == "text":
                changes.update(text=found.forms[0], place=found.place, language=self.chain.language)
            elif found:
                changes.setdefault("places", dict(card.places))[text.field] = found.place
                if text.field == "note":
                    changes["note"] = found.forms[0]
                else:
                    changes.setdefault("extra", dict(card.extra))[text.field] = found.forms[0]
        return card._replace(**changes) if changes else card

    def words(self) -> Words:
        texts = message_texts(self.game.messages(), self.origins)
        if self.chain.layers:
            texts += own_texts(helper=self.game.rules is not None)
        else:
            # Nobody has begun this language, so English labels are the best there is.
            texts = [text for text in texts if text.origin != RANKPRINT]
        if not self.game.folders:
            # A single deck has no catalogue in which to translate a layout of the user's.
            texts = [text for text in texts if text.origin == RANKPRINT]
        translations, untranslated = {}, set()
        for text in texts:
            found = self.chain.look_up(text)
            if isinstance(found, Translation):
                translations[text.message.key] = found
            elif found and not _title_left_alone(self.game, text, found):
                self.faults.append((text, found))
                untranslated.add(text.message.key)
        return Words(translations, frozenset(untranslated))

    def report(self, printed: Game, severity: Severity, report: Report) -> None:
        """Reports the faults of the texts that will be printed."""
        cards, unprinted = set(map(id, printed.cards)), self._unprinted_keys(printed)
        whole = len(printed.cards) == len(self.game.cards) and not unprinted
        helper_gaps = []
        absent: dict[str, list[Diagnostic]] = defaultdict(list)
        for text, fault in self.faults:
            is_printed = id(text.card) in cards if text.card else text.message.key not in unprinted
            if not is_printed or (text.in_helper and not whole):
                continue
            if text.in_helper and fault.code == MISSING:
                helper_gaps.append(fault)
                continue
            found = self._diagnostic(text, fault, severity).about(*piece_and_box(text, printed))
            if not fault.place and self._is_built_in(text.origin):
                absent[text.message.place.file].append(found)
            else:
                report.add(found)
        report.add(*(self._summary(file, found) for file, found in absent.items()))
        warn_of_gaps(helper_gaps, self.chain, report)

    def _unprinted_keys(self, printed: Game) -> set[str]:
        keys = {m.key for m in self.game.messages()} - {m.key for m in printed.messages()}
        if printed.rulebook:
            # Its list of contents names every kind.
            kinds = {card.kind for card in self.game.cards}
            keys -= {self.game.layouts[kind].name.key for kind in kinds}
        return keys

    def _is_built_in(self, origin: int) -> bool:
        folders = self.game.folders
        return origin == RANKPRINT or (origin < len(folders) and folders[origin].bundled)

    def _how_to_add_entries(self) -> str:
        folders = self.game.folders
        target = self.game.name if all(f.bundled for f in folders) else folders[-1].path
        return f'run: rankprint translate "{target}" {self.chain.language}'

    def _diagnostic(self, text: SourceText, fault: Fault, severity: Severity) -> Diagnostic:
        """Returns the fault as a problem at its entry or, if it has none, at its source."""
        if fault.place:
            return problem(fault.code, fault.place, fault.message, fault.hint, severity)
        hint = self._how_to_add_entries()
        if text.card:
            hint += ', or give it "translate: false"'
        return problem(MISSING, text.message.place, fault.message, hint, severity)

    def _summary(self, file: str, absent: list[Diagnostic]) -> Diagnostic:
        """Returns one problem for a built-in file, since hundreds would bury the user's own."""
        texts = "1 text here has" if len(absent) == 1 else f"{len(absent):,} texts here have"
        message = f"{texts} no translation into {self.chain.language}"
        hint = f"{self._how_to_add_entries()}; or print only your own cards, with --only or --tag"
        summary = problem(MISSING, Place(file), message, hint, absent[0].severity)
        pieces = {found.piece for found in absent}
        return summary.about(pieces.pop()) if len(pieces) == 1 else summary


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


def _report_unknown(game: Game, language: str, known: list[str], report: Report) -> None:
    message = f'{game.name} has no language "{language}"; it has {", ".join(known)}'
    tag = normalise(language)
    if not tag:
        hint = "use one of those codes"
    elif Path(f"{game.name}-{tag}", "game.yaml").is_file():
        hint = f'your translation is a game of its own: name "{game.name}-{tag}" in its place'
    elif game.folders:
        folder = game.folders[-1]
        target = game.name if folder.bundled else folder.path
        hint = f'use one of those, or add it with: rankprint translate "{target}" {tag}'
    else:
        hint = f'if the deck is written in {tag}, start a YAML deck with "language: {tag}"'
    report.error("unknown-language", None, message, hint)
