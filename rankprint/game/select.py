"""Chooses the part of a game that is printed."""

from collections.abc import Sequence
from dataclasses import dataclass

from rankprint.diagnostics import Report, did_you_mean
from rankprint.model.game import Card, Game

RULEBOOK = "rulebook"


@dataclass(frozen=True)
class Selection:
    """Different filters intersect. Kinds and tags are in lower case."""

    only: frozenset[str] = frozenset()
    cards: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    skip_tags: frozenset[str] = frozenset()

    @property
    def is_everything(self) -> bool:
        return not (self.only or self.cards or self.tags or self.skip_tags)

    @property
    def has_rulebook(self) -> bool:
        return not self.cards and (not self.only or RULEBOOK in self.only)

    def in_contents(self, card: Card) -> bool:
        """Tags decide what the game consists of, which is what its rulebook lists."""
        if not card.in_deck or not (self.tags or self.skip_tags):
            return True
        tags = {tag.casefold() for tag in card.tags}
        return not tags & self.skip_tags and (not self.tags or bool(tags & self.tags))

    def prints(self, card: Card) -> bool:
        if self.only and card.kind not in self.only:
            return False
        if self.cards and not {card.id, f"{card.kind}/{card.id}"} & self.cards:
            return False
        return self.in_contents(card)

    def finds_anything_in(self, game: Game) -> bool:
        decks = [card for card in game.cards if card.in_deck]
        # Tags that match no card must not pass for a box of counters with nothing to play.
        if (self.tags or self.skip_tags) and decks and not any(map(self.in_contents, decks)):
            return False
        return (self.has_rulebook and bool(game.rulebook)) or any(map(self.prints, game.cards))


def check_selection(selection: Selection, games: Sequence[Game], report: Report) -> None:
    """A name has to occur in only one of the games that are built together."""
    if selection.is_everything:
        return
    cards = [card for game in games for card in game.cards]
    kinds = dict.fromkeys([*(c.kind for c in cards), *(RULEBOOK for g in games if g.rulebook)])
    tags = dict.fromkeys(tag.casefold() for card in cards if card.in_deck for tag in card.tags)
    ids = dict.fromkeys(f"{card.kind}/{card.id}" for card in cards if selection.cards)
    bare_ids = dict.fromkeys(card.id for card in cards if selection.cards)
    unknown_kinds = sorted(selection.only - kinds.keys())
    unknown_cards = sorted(selection.cards - ids.keys() - bare_ids.keys())
    for kind in unknown_kinds:
        message = f'--only names "{kind}", and there are no such pieces'
        report.error("unknown-kind", None, message, did_you_mean(kind, kinds))
    for name in unknown_cards:
        hint = did_you_mean(name, ids if "/" in name else bare_ids)
        report.error("unknown-card", None, f'--card names "{name}", which no card has as id', hint)
    for tag in sorted((selection.tags | selection.skip_tags) - tags.keys()):
        report.warning("unknown-tag", None, f'no card has the tag "{tag}"', did_you_mean(tag, tags))
    if not (unknown_kinds or unknown_cards or any(map(selection.finds_anything_in, games))):
        hint = "a card has to pass every one of --only, --card, --tag and --skip-tag"
        report.error("empty-selection", None, "the filters leave no card to print", hint)
