"""Finds the pieces that can wait, so that the first pages of a PDF are a game for tonight."""

from collections.abc import Sequence

from rankprint.game.select import EXTRA, STARTER
from rankprint.model.game import Card


def cards_for_later(cards: Sequence[Card]) -> set[tuple[str, str]]:
    """Returns the kind and id of each card that a first evening does without.

    A kind with no starter cards is needed whole. So are cards that a user has added to a built-in
    deck, unless some of those are starters too.
    """
    with_starters = {(card.kind, card.bundled) for card in cards if _has(card, STARTER)}
    if not with_starters:
        return set()

    def can_wait(card: Card) -> bool:
        if not card.in_deck:
            return _has(card, EXTRA)
        return (card.kind, card.bundled) in with_starters and not _has(card, STARTER)

    return {(card.kind, card.id) for card in cards if can_wait(card)}


def _has(card: Card, tag: str) -> bool:
    return tag in map(str.casefold, card.tags)
