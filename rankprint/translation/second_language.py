"""Finds what the deck cards of an edition say in a second language, for `--second-lang`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rankprint.diagnostics import Report, counted
from rankprint.model.game import Card, Game
from rankprint.model.messages import ResolvedText, Words
from rankprint.text.paragraph_context import han_language
from rankprint.translation.catalogue_chain import MISSING, CatalogueChain, read_layers, usable
from rankprint.translation.fault_report import some_of, translate_command
from rankprint.translation.local_cards import with_local_cards
from rankprint.translation.source_texts import Origins, card_texts, message_texts


def with_second_language(
    words: Words,
    source: Game,
    cards: Sequence[Card],
    edition_language: str,
    language: str,
    is_printed: Callable[[Card], bool],
    report: Report,
) -> Words:
    """Returns the words with each field but the note of the `cards`, which are as written.

    A card that the second language drops or lacks is printed in one language, with a warning.
    """
    origins = Origins(source.folders)
    local = with_local_cards(source, language, origins, report)
    shared = {(card.piece, card.text) for card in (*local.cards, *local.retired)}
    chain = CatalogueChain(language, read_layers(source.folders, language, report) or [])
    found: dict[str, dict[str, ResolvedText]] = {}
    one_sided, lacking = [], []
    for card in (card for card in cards if card.in_deck and card.translate):
        if (card.piece, card.text) not in shared:
            one_sided.append(card)
            continue
        fields = dict(_fields(card, source, chain, origins))
        found[card.piece] = {name: text for name, text in fields.items() if text}
        if None in fields.values():
            lacking.append(card)
    listed = ", ".join(card.piece for card in one_sided if is_printed(card))
    file = f"locales/{edition_language}.yaml"
    to_drop = f"to leave them out, put drop: [{listed}] in your own game's {file}"
    to_translate = f"run: {translate_command(source, language)}"
    for group, code, cause, hint in (
        (one_sided, "one-language", f"not in the {language} edition", to_drop),
        (lacking, MISSING, f"not translated into {language}", to_translate),
    ):
        if names := [card.piece for card in group if is_printed(card)]:
            subject = f"{counted(len(names), 'card')} {'is' if len(names) == 1 else 'are'}"
            message = f"{subject} {cause}, and will show one language: {some_of(names)}"
            report.warning(code, None, message, hint)
    kinds = dict.fromkeys(card.kind for card in cards)
    keywords = (word for kind in kinds for word in source.layouts[kind].vocabulary.keywords)
    said = {
        text.message.key: usable(chain.look_up(text)) for text in message_texts(keywords, origins)
    }
    second_words = Words({key: translation for key, translation in said.items() if translation})
    return replace(words, second_language=language, second=found, second_words=second_words)


def _fields(
    card: Card, game: Game, chain: CatalogueChain, origins: Origins
) -> Iterator[tuple[str, ResolvedText | None]]:
    for text in card_texts(card, game, origins.of(card.place.file)):
        if text.field == "note":
            continue
        found = chain.look_up(text)
        if translation := usable(found):
            words, place = translation.forms[0], translation.place
            if card.bundled:
                # Our own line breaks were chosen for the larger type.
                words = words.replace("\n", "\u200b" if han_language(chain.language) else " ")
            yield text.field, ResolvedText(words, place, language=chain.language)
        elif found:
            yield text.field, None
        else:
            message = text.message
            yield text.field, ResolvedText(message.text, message.place, language=message.language)
