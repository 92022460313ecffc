"""Applies `locales/LANG.yaml`: the cards that one language drops and adds."""

from collections.abc import Sequence
from dataclasses import replace

from rankprint.diagnostics import Report
from rankprint.game.ids import drop_cards, is_named, report_card_problems, settle_ids
from rankprint.load.decks.deck import DeckContext, TableOptions, read_deck
from rankprint.load.game_file import read_game_file
from rankprint.model.game import Card, Folder, Game
from rankprint.model.languages import fallbacks
from rankprint.translation.locale_files import YAML_SUFFIXES, locale_files
from rankprint.translation.source_texts import Origins


def with_local_cards(game: Game, language: str, origins: Origins, report: Report) -> Game:
    """Returns the game with the cards that this language drops and adds.

    Each folder's file acts on that folder's game, as if the later ones were added afterwards.
    """
    cards: Sequence[Card] = game.cards
    # To drop one of these is no mistake, though it is not in the game.
    absent, retired = [*game.retired, *game.dropped], game.retired
    for origin, folder in enumerate(game.folders):
        files = locale_files(folder, YAML_SUFFIXES, fallbacks(language)[::-1], report)
        for tag, path in files.items():
            context = DeckContext(
                folder.root, folder.path, game.layouts, tag, TableOptions(), may_drop=True
            )
            deck = read_deck(path, context, report)
            gone = {target for later in game.folders[origin + 1 :] for target in _left_out(later)}
            known = [card for card in cards if origins.of(card.place.file) <= origin]
            newer = [card for card in cards if origins.of(card.place.file) > origin]
            left = drop_cards(known, deck.drop, report, absent)
            absent += [card for card in known if card.bundled] + deck.cards
            targets = {target.text.strip() for target in deck.drop}
            retired = tuple(card for card in retired if not is_named(card, targets))
            added = _without_namesakes(
                [c._replace(bundled=folder.bundled) for c in deck.cards if not is_named(c, gone)],
                newer,
            )
            # Nor could a user's file know the ids of the built-in cards that came after it.
            mine = {card.piece for card in added}
            left = [card for card in left if not (card.added and card.piece in mine)]
            cards = settle_ids([*left, *added, *newer], report)
    if cards is game.cards:
        return game
    report_card_problems(cards, report)
    kinds = dict.fromkeys(card.kind for card in (*game.cards, *cards))
    order = {kind: index for index, kind in enumerate(kinds)}
    cards = sorted(cards, key=lambda card: order[card.kind])
    pieces = {card.piece for card in cards}
    retired = tuple(card for card in retired if card.piece not in pieces)
    return replace(game, cards=tuple(cards), retired=retired)


def _without_namesakes(added: list[Card], newer: list[Card]) -> list[Card]:
    """A later game could not know the ids that a language adds, so its own card takes the place."""
    taken = {card.piece for card in newer if card.id_written}
    return [card for card in added if not (card.id_written and card.piece in taken)]


def _left_out(folder: Folder) -> list[str]:
    """Returns what the folder's game drops, and the kinds of which it keeps only some cards."""
    if not (file := read_game_file(folder.path, folder.root, Report())):
        return []
    narrowed = [kept.text.partition("/")[0] for kept in file.keep if "/" in kept.text]
    return [drop.text for drop in file.drop] + narrowed
