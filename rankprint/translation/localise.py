"""Turns a game into its edition in one language."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.diagnostics import Place, Report, Severity, problem
from rankprint.model.game import Card, Game
from rankprint.model.languages import native_name, normalise, same_language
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
)


class Completeness(NamedTuple):
    translated: int
    """Texts that are ready, which includes those that were written in the language."""
    total: int


def languages_of(game: Game) -> list[str]:
    """The game's own language, then those that it or a game it extends has files for."""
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
    """The edition in `language`, with every card, whether `wanted` or not.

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
        cards = set(map(id, printed.cards))
        unprinted = {m.key for m in self.game.messages()} - {m.key for m in printed.messages()}
        if printed.rulebook:
            # Its list of contents names every kind.
            unprinted -= {
                self.game.layouts[kind].name.key for kind in {c.kind for c in self.game.cards}
            }
        whole = len(printed.cards) == len(self.game.cards) and not unprinted
        folder = self.game.folders[-1].path if self.game.folders else self.game.name
        built_in = [RANKPRINT, *(i for i, f in enumerate(self.game.folders) if f.bundled)]
        target = self.game.name if len(built_in) > len(self.game.folders) else folder
        add_entries = f'run: rankprint translate "{target}" {self.chain.language}'
        helper_gaps, absent = [], Counter[str]()
        for text, fault in self.faults:
            if id(text.card) not in cards if text.card else text.message.key in unprinted:
                continue
            if text.in_helper and (fault.code == MISSING or not whole):
                helper_gaps += [fault] * whole
            elif fault.place:
                report.add(problem(*fault, severity))
            elif text.origin in built_in:
                absent[text.message.place.file] += 1
            else:
                hint = add_entries + (', or give it "translate: false"' if text.card else "")
                report.add(problem(MISSING, text.message.place, fault.message, hint, severity))
        # Hundreds of lines about files that the user never wrote would bury the rest.
        for file, count in absent.items():
            texts = "1 text here has" if count == 1 else f"{count:,} texts here have"
            message = f"{texts} no translation into {self.chain.language}"
            hint = f"{add_entries}; or print only your own cards, with --only or --tag"
            report.add(problem(MISSING, Place(file), message, hint, severity))
        warn_of_gaps(helper_gaps, self.chain, report)


def _concerned(
    cards: Iterable[Card], chain: CatalogueChain, origins: Origins
) -> set[tuple[str, str]]:
    """The files and languages whose cards need or may have a translation. Others cost nothing."""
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
    if game.folders or not game.cards or tag == game.language or native_name(tag) == tag:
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
