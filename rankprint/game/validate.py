"""Checks that concern a game's cards as a whole."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rankprint.diagnostics import Place, Report, problem
from rankprint.game.supplies import SUPPLIES
from rankprint.load import limits
from rankprint.model.game import Card, Game, PictureFile

_ALIKE = 0.9
_SHORTEST_COMPARED = 6
_MOST_RIVALS = 8
_WORD = re.compile(r"[^\s!-/:-@\[-`{-~‘’“”¿¡。、？！，]+")


def check_piece_count(cards: Sequence[Card], report: Report) -> bool:
    total = 0
    for card in cards:
        total += card.count
        if total > limits.CARDS:
            report.add(*limits.too_many(card.place, limits.CARDS, "pieces").diagnostics)
            return False
    return True


def warn_of_duplicates(cards: Sequence[Card], report: Report) -> None:
    seen: dict[tuple[object, ...], Card] = {}
    for card in (card for card in cards if card.in_deck and card.text):
        first = seen.setdefault((card.kind, card.text.casefold(), *card.extra.values()), card)
        if first is not card:
            message = f"this card says the same as the one {_where(first.place, card.place)}"
            hint = 'remove one; for two copies, give one card "count: 2"'
            _warn_of(card, "duplicate-text", message, hint, report)


def warn_of_pictures_printed_twice(cards: Sequence[Card], report: Report) -> None:
    """Warns of a card that names a picture which its folder has made a card already."""
    pictured = [(c, c.picture.path) for c in cards if isinstance(c.picture, PictureFile)]
    from_folders = {(c.kind, path) for c, path in pictured if not c.place_of("picture").line}
    for card, path in pictured:
        if card.place_of("picture").line and (card.kind, path) in from_folders:
            message = f'"{path.name}" is also a card of its own, since it lies in a deck folder'
            hint = "to print it once, move the file to pictures/ and name it there"
            _warn_of(card, "duplicate-picture", message, hint, report)


def warn_of_near_duplicates(cards: Sequence[Card], report: Report) -> None:
    decks = [card for card in cards if card.in_deck and card.text]
    words = [_WORD.findall(card.text.casefold()) for card in decks]
    warned = None
    for earlier, later in _rivals(decks, words):
        if later == warned:
            continue
        first, second = decks[earlier], decks[later]
        if (first.bundled and second.bundled) or first.text.casefold() == second.text.casefold():
            continue
        one, other = " ".join(words[earlier])[:300], " ".join(words[later])[:300]
        # "Level 1" and "Level 2" differ on purpose.
        if re.findall(r"\d+", one) != re.findall(r"\d+", other):
            continue
        if one == other or _nearly_same(one, other):
            message = f'this card is nearly "{first.text}", {_where(first.place, second.place)}'
            _warn_of(second, "near-duplicate", message, "remove or reword one", report)
            warned = later


def _nearly_same(one: str, other: str) -> bool:
    from difflib import SequenceMatcher

    matcher = SequenceMatcher(None, one, other, autojunk=False)
    quickest_first = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
    return len(one) >= _SHORTEST_COMPARED and all(ratio() >= _ALIKE for ratio in quickest_first)


def _rivals(cards: Sequence[Card], words: Sequence[list[str]]) -> Iterator[tuple[int, int]]:
    """Yields the pairs that share a rare word, a start or an end: comparing all takes hours."""
    frequency = Counter(word for text in words for word in set(text))
    holders: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, (card, text) in enumerate(zip(cards, words, strict=True)):
        rarest = sorted(set(text), key=lambda word: (frequency[word], word))[:3]
        joined = " ".join(text)
        half = len(joined) // 8 * 4 or 3
        marks = [*rarest, f"^{joined[:half]}", f"{joined[-half:]}$"] if text else []
        shelves = [holders[card.kind, mark] for mark in marks]
        for earlier in sorted({i for shelf in shelves for i in shelf[-_MOST_RIVALS:]}):
            shared = len(set(text) & set(words[earlier]))
            if len(text) <= 4 or shared * 2 >= len(set(text)):
                yield earlier, index
        for shelf in shelves:
            shelf.append(index)


def warn_of_small_decks(game: Game, contents: Sequence[Card], report: Report) -> None:
    counts = Counter[str]()
    for card in contents:
        counts[card.kind] += card.count
    for kind, needed, reason, fewest in SUPPLIES.get(game.rules or "", ()):
        if counts[kind] < needed:
            message = f"the game has {counts[kind]} {kind} and a full table needs {needed}"
            if counts[kind] < fewest:
                message += f"; with fewer than {fewest} nobody can play"
            hint = f"add {needed - counts[kind]} more: {reason}"
            place = Place(str(game.folders[-1].path / "game.yaml"), 1)
            report.warning("small-deck", place, message, hint)


def _warn_of(card: Card, code: str, message: str, hint: str, report: Report) -> None:
    report.add(problem(code, card.place, message, hint, "warning").about(card.piece))


def _where(place: Place, seen_from: Place) -> str:
    if place.line is None:
        return f"from {place.file}"
    return f"on line {place.line}" + ("" if place.file == seen_from.file else f" of {place.file}")
