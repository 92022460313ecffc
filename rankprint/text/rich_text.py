"""Holds rich text as plain characters, each with its look, and finds its keywords and numbers."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rankprint.model.frames import Frame
from rankprint.text.characters import HAN, HANGUL, THAI, script_of

ICON = "\ufffc"
"""This character holds the place of an icon."""

_MAY_BE_MARKUP = re.compile(r"[*~\\<{]")
_NUMBER = r"(?:[+\-−×x]?\d+|\bX\b)"
_AMOUNT = f"(?:{_NUMBER}[×x%]? +)?{ICON}(?: +{_NUMBER} +{ICON})*(?: +{_NUMBER})?"
# In these scripts a word may have a particle, or the next word, right beside it.
_UNSPACED = (HAN, HANGUL, THAI, "Laoo", "Khmr", "Mymr")
# Arabic and Hebrew join "and" to the next word. A short word after it may well be another word.
_AND, _SHORTEST_AFTER_AND = ("\u0648", "\u05d5"), 4


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    icon: str = ""
    """This is the name of the icon that the character stands for, and `art` is its picture."""
    art: Frame | None = None
    binds: bool = False
    """The character is a space at which no line may break."""


PLAIN = Look()


class RichText(NamedTuple):
    text: str
    looks: tuple[Look, ...] = ()
    """There is one for each character, or none if the text is plain."""
    unclosed: str = ""
    """This is the first mark that lacks its partner, and so prints as it was typed."""

    @property
    def icons(self) -> list[str]:
        return list(dict.fromkeys(look.icon for look in self.looks if look.icon))

    def with_art(self, art: Mapping[str, Frame]) -> "RichText":
        looks = (look._replace(art=art[look.icon]) if look.icon else look for look in self.looks)
        return self._replace(looks=tuple(looks))

    def with_keywords(self, keywords: Iterable[str]) -> "RichText":
        """Returns the text with each keyword in bold, wherever it stands as a whole word."""
        spans = [span for word in keywords if word for span in _occurrences(word, self.text)]
        if not spans:
            return self
        looks = list(self.looks or [PLAIN] * len(self.text))
        for start, stop in spans:
            looks[start:stop] = [look._replace(bold=True) for look in looks[start:stop]]
        return self._replace(looks=tuple(looks))


@lru_cache(maxsize=256)
def read_rich_text(markup: str) -> RichText:
    markup = unicodedata.normalize("NFC", markup)
    if not _MAY_BE_MARKUP.search(markup):
        return RichText(markup)
    from rankprint.text.marks import read_marks

    text, looks, unclosed = read_marks(markup.replace(ICON, ""))
    for index in _binding_spaces(text):
        looks[index] = looks[index]._replace(binds=True)
    return RichText(text, tuple(looks), unclosed)


def _binding_spaces(text: str) -> Iterator[int]:
    """Yields the spaces between an icon and its number, whichever of the two comes first."""
    for amounts in re.finditer(_AMOUNT, text):
        gaps = list(re.finditer(" +", amounts[0]))
        if len(gaps) % 2:
            gaps = gaps[::2]
        else:
            # One is left over, as in "{tap} 2 {coin}", and stays with the pair beside it.
            gaps = [*gaps[:1], *gaps[1::2]] if amounts[0][0] == ICON else [*gaps[::2], *gaps[-1:]]
        yield from (amounts.start() + gap.start() for gap in gaps)


def _occurrences(word: str, text: str) -> Iterator[tuple[int, int]]:
    start = text.find(word)
    while start >= 0:
        stop, before = start + len(word), text[:start]
        if len(word) >= _SHORTEST_AFTER_AND and before.endswith(_AND):
            before = before[:-1]
        if not (_run_on(before[-1:], word[0]) or _run_on(word[-1], text[stop:][:1])):
            yield start, stop
        start = text.find(word, stop)


def _run_on(*pair: str) -> bool:
    """Says whether two characters in a row belong to one word."""
    return all(
        c and unicodedata.category(c)[0] in "LM" and script_of(c) not in _UNSPACED for c in pair
    )
