"""Chooses the part of a game that is printed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rankprint.diagnostics import Report, did_you_mean, problem, shell_word
from rankprint.model.game import Card, Game
from rankprint.model.layout import RULEBOOK

STARTER = "starter"
"""The tag of the cards for a first evening."""
EXTRA = "extra"
"""The tag of the fixed pieces that a first evening does not need."""


def plain_tag(tag: str) -> str:
    """Returns a tag without differences of case, or of width as a Japanese keyboard makes them."""
    return unicodedata.normalize("NFKC", tag).casefold()


def tags_of(card: Card) -> set[str]:
    return set(map(plain_tag, card.tags))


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
        if not (card.count and (self.tags or self.skip_tags)):
            return card.count > 0
        if not card.in_deck:
            return STARTER not in self.tags or EXTRA not in card.tags
        tags = tags_of(card)
        return not tags & self.skip_tags and (not self.tags or bool(tags & self.tags))

    def prints(self, card: Card) -> bool:
        if self.only and card.kind not in self.only:
            return False
        if self.cards and not {card.id, card.piece} & self.cards:
            return False
        return self.in_contents(card)

    def finds_anything_in(self, game: Game) -> bool:
        decks = [card for card in game.cards if card.in_deck]
        # Tags that match no card must not pass for a box of counters with nothing to play.
        if (self.tags or self.skip_tags) and decks and not any(map(self.in_contents, decks)):
            return False
        return (self.has_rulebook and bool(game.rulebook)) or any(map(self.prints, game.cards))


def check_selection(selection: Selection, games: Sequence[Game], report: Report) -> None:
    """Reports filters that find nothing. A name need only occur in one of the games."""
    if selection.is_everything:
        return
    cards = [card for game in games for card in game.cards]
    unknown_kinds = _report_unknown_kinds(selection.only, games, report)
    unknown_cards = _report_unknown_cards(selection.cards, cards, report)
    tags = dict.fromkeys(plain_tag(tag) for card in cards if card.in_deck for tag in card.tags)
    for tag in sorted((selection.tags | selection.skip_tags) - tags.keys()):
        report.warning("unknown-tag", None, f'no card has the tag "{tag}"', did_you_mean(tag, tags))
    _warn_of_joined_tags(selection.skip_tags, filter(selection.prints, cards), report)
    if not (unknown_kinds or unknown_cards or any(map(selection.finds_anything_in, games))):
        hint = "a card has to pass every one of --only, --card, --tag and --skip-tag"
        report.error("empty-selection", None, "the filters leave no card to print", hint)


def _warn_of_joined_tags(skipped: frozenset[str], printed: Iterable[Card], report: Report) -> None:
    """Warns of a card that gets past `--skip-tag adult` with a tag such as `party adult`."""
    holders = {tag: card for card in printed for tag in card.tags} if skipped else {}
    for tag, card in holders.items():
        for word in sorted(skipped.intersection(re.split(r"[\s/#+&.]+", plain_tag(tag)))):
            message = f'"{tag}" is one tag, so --skip-tag {word} does not leave this card out'
            hint = f"put commas between its tags, or add --skip-tag {shell_word(tag)}"
            found = problem("joined-tags", card.place_of("tags"), message, hint, "warning")
            report.add(found.about(card.piece))


def _report_unknown_kinds(names: frozenset[str], games: Sequence[Game], report: Report) -> bool:
    """Reports each name that is no kind of piece, and tells whether there was one."""
    kinds = dict.fromkeys(card.kind for game in games for card in game.cards)
    if any(game.rulebook for game in games):
        kinds[RULEBOOK] = None
    unknown = sorted(names - kinds.keys())
    for kind in unknown:
        message = f'--only names "{kind}", and there are no such pieces'
        report.error("unknown-kind", None, message, did_you_mean(kind, kinds))
    return bool(unknown)


def _report_unknown_cards(names: frozenset[str], cards: Sequence[Card], report: Report) -> bool:
    """Reports each name that is no card's id, and tells whether there was one."""
    if not names:
        return False
    pieces, ids = [card.piece for card in cards], [card.id for card in cards]
    unknown = sorted(names.difference(pieces, ids))
    for name in unknown:
        hint = did_you_mean(name, pieces if "/" in name else ids)
        report.error("unknown-card", None, f'--card names "{name}", which no card has as id', hint)
    return bool(unknown)
