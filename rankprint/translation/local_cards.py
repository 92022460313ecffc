"""Applies `locales/LANG.yaml`: the cards that one language drops and adds."""

from collections.abc import Sequence
from dataclasses import replace

from rankprint.diagnostics import Report
from rankprint.game.ids import drop_cards, report_card_problems, settle_ids
from rankprint.load.decks.deck import DeckContext, TableOptions, read_deck
from rankprint.load.game_file import read_game_file
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, Folder, Game
from rankprint.model.languages import fallbacks
from rankprint.translation.locale_files import YAML_SUFFIXES, locale_files
from rankprint.translation.source_texts import Origins


def with_local_cards(game: Game, language: str, origins: Origins, report: Report) -> Game:
    """Returns the game with the cards that this language drops and adds.

    Each folder's file acts on that folder's game, as if the later ones were added afterwards.
    """
    cards: Sequence[Card] = game.cards
    for origin, folder in enumerate(game.folders):
        files = locale_files(folder, YAML_SUFFIXES, fallbacks(language)[::-1], report)
        for tag, path in files.items():
            context = DeckContext(
                folder.root, folder.path, game.layouts, tag, TableOptions(), may_drop=True
            )
            deck = read_deck(path, context, report)
            gone = {target for later in game.folders[origin + 1 :] for target in _drops(later)}
            known = [card for card in cards if origins.of(card.place.file) <= origin]
            newer = [card for card in cards if origins.of(card.place.file) > origin]
            known = drop_cards(known, _still_there(deck.drop, gone, known), report)
            added = [
                card._replace(bundled=folder.bundled)
                for card in deck.cards
                if card.kind not in gone and card.piece not in gone
            ]
            # A later game could not know these ids, so its own card of that name takes the place.
            taken = {card.piece for card in newer if card.id_written}
            added = [card for card in added if not (card.id_written and card.piece in taken)]
            cards = settle_ids([*known, *added, *newer], report)
    if cards is game.cards:
        return game
    report_card_problems(cards, report)
    kinds = dict.fromkeys(card.kind for card in (*game.cards, *cards))
    order = {kind: index for index, kind in enumerate(kinds)}
    return replace(game, cards=tuple(sorted(cards, key=lambda card: order[card.kind])))


def _still_there(targets: list[Scalar], gone: set[str], cards: list[Card]) -> list[Scalar]:
    """Leaves out the targets that a later game has dropped already, which are no mistake."""
    present = {card.kind for card in cards}
    emptied = {target.partition("/")[0] for target in gone} - present
    return [t for t in targets if t.text not in gone and t.text.partition("/")[0] not in emptied]


def _drops(folder: Folder) -> list[str]:
    file = read_game_file(folder.path, folder.root, Report())
    return [drop.text for drop in file.drop] if file else []
