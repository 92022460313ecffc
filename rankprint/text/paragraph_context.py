"""Works out what a whole paragraph decides for its words: direction, main script and Han forms."""

from collections import Counter
from typing import NamedTuple

from rankprint.text.characters import HAN, HANGUL, KANA, LATIN, bidi_class, script_of, scripts_in

_RIGHT_TO_LEFT = frozenset({"R", "AL"})
_MARKS = {"\u200e": 0, "\u200f": 1, "\u061c": 1}
# How many Latin letters one character stands for, so that a long Latin name decides nothing.
_WEIGHTS = {LATIN: 1, HAN: 6, HANGUL: 6}


class Context(NamedTuple):
    level: int = 0
    """The base level is 0 for left to right, and 1 for right to left."""
    script: str = LATIN
    """The font of this script sets punctuation and digits that stand alone."""
    han: str = ""
    """Han characters take the forms of this language: ja, ko, zh-Hans or zh-Hant."""


def han_language(language: str) -> str:
    """Returns the language whose Han forms an edition asks for, or an empty string if none."""
    first, *rest = language.lower().replace("_", "-").split("-")
    if first in ("ja", "ko"):
        return first
    if first not in ("zh", "cmn", "yue", "hak", "nan", "wuu", "lzh"):
        return ""
    traditional = first in ("yue", "lzh") or not {"hant", "tw", "hk", "mo"}.isdisjoint(rest)
    return "zh-Hant" if traditional and "hans" not in rest else "zh-Hans"


def context_of(text: str, classes: set[str], edition_level: int, edition_han: str) -> Context:
    """Returns the context of one paragraph, given the bidirectional classes that occur in it."""
    scripts = scripts_in(text)
    if len(scripts) > 1:
        counts = Counter(map(script_of, text))
        main = max(sorted(scripts), key=lambda script: counts[script] * _WEIGHTS.get(script, 3))
    else:
        main = next(iter(scripts), LATIN)
    han = edition_han
    if HAN in scripts and not han:
        han = "ja" if KANA.search(text) else "ko" if HANGUL in scripts else ""
    return Context(_base_level(text, classes, edition_level), main, han)


def _base_level(text: str, classes: set[str], edition_level: int) -> int:
    """Returns the paragraph's base level. Its language decides, not its first letter (UAX #9)."""
    if text[:1] in _MARKS:
        return _MARKS[text[0]]
    if classes.isdisjoint(_RIGHT_TO_LEFT):
        # A number alone keeps its sign in front, as in −5.
        return 0 if "L" in classes or "EN" in classes else edition_level
    if "L" not in classes or text.rstrip().endswith("؟"):
        return 1
    words = [(word, level) for word in text.split() if (level := _first_level(word)) is not None]
    right_to_left = sum(level for _, level in words)
    # A capital or a digit marks a name, which says nothing about the sentence round it.
    left_to_right = sum(
        not level and not any(c.isupper() or c.isdigit() for c in word) for word, level in words
    )
    starts, ends = words[0][1], words[-1][1]
    if edition_level:
        return int(bool(starts or ends or right_to_left >= left_to_right))
    return int(right_to_left > left_to_right and (right_to_left > 1 or bool(starts)))


def _first_level(word: str) -> int | None:
    strong = (kind for kind in map(bidi_class, word) if kind == "L" or kind in _RIGHT_TO_LEFT)
    return next((int(kind != "L") for kind in strong), None)
