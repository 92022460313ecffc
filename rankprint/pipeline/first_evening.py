"""Finds the pieces that can wait, so that the first pages of a PDF are a game for tonight."""

from collections.abc import Iterable, Sequence

from rankprint.game.select import EXTRA, STARTER, tags_of
from rankprint.game.supplies import SUPPLIES
from rankprint.model.game import Card


def cards_for_later(cards: Sequence[Card], rules: str | None) -> set[tuple[str, str]]:
    """Returns the kind and id of each card that a first evening does without.

    A kind is needed whole if it has no starters, or too few for a full table. Cards that a user has
    added to a built-in deck never wait. Nor does any card of a game that is too small to play.
    """
    built_in = {card.kind for card in cards if card.bundled}
    judged = [c for c in cards if c.bundled or not c.in_deck or c.kind not in built_in]
    with_starters = {card.kind for card in judged if card.tags and STARTER in tags_of(card)}
    if not with_starters:
        return set()

    def can_wait(card: Card) -> bool:
        if not card.in_deck:
            return EXTRA in tags_of(card)
        return card.kind in with_starters and STARTER not in tags_of(card)

    later = list(filter(can_wait, judged))
    for supply in SUPPLIES.get(rules or "", ()):
        copies = _copies(cards, supply.kind)
        if copies < supply.fewest:
            return set()
        if copies - _copies(later, supply.kind) < supply.cards:
            later = [card for card in later if card.kind != supply.kind]
    return {(card.kind, card.id) for card in later}


def _copies(cards: Iterable[Card], kind: str) -> int:
    return sum(card.count for card in cards if card.kind == kind)
