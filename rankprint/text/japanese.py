"""Finds the places in Japanese text at which a break would split a name or a counted number."""

import re
from functools import cache

_KATAKANA, _KANJI = "[ァ-ヺー]", "[一-鿿々]"
_COUNTER = (
    f"[つコ]|[かカヵヶ]{_KANJI}|ポイント|ラウンド|ページ|チーム|セット|マス|{_KANJI}{{1,2}}目?"
)
_TITLE = "さん|くん|ちゃん|様|氏|女王|大王|王|姫"
# These are compiled only on first use, since a range as long as the kanji takes milliseconds.
_WORDS = (
    f"(?<!{_KATAKANA}){_KATAKANA}{{2,12}}(?!{_KATAKANA})(?:{_TITLE}|[0-9０-９]+世)?",
    f"第?[0-9０-９]+(?:{_COUNTER})|[一二三四五六七八九]つ",
    # A name has up to five kanji. More in a row are several words.
    f"(?<!{_KANJI}){_KANJI}{{2,5}}(?!{_KANJI})(?:{_TITLE})?",
    # A short part, as in ダ・ヴィンチ, leans on the next.
    f"(?<=・){_KATAKANA}・{_KATAKANA}",
)
_FULL_NAME = f"{_KATAKANA}+(?:[・＝]{_KATAKANA}+)+"
_LONGEST_NAME = 16


def may_be_inside(text: str, index: int) -> bool:
    """Says at a glance whether a break needs a look. Most follow hiragana, and do not."""
    before = text[index - 1]
    return before > "ゖ" or before == "か" or before.isdigit()


def inside_words(text: str) -> set[int]:
    """Returns the indices inside a name's part, a loanword, or a number with its counter."""
    inside: set[int] = set()
    for pattern in _word_patterns():
        for found in pattern.finditer(text):
            inside.update(range(found.start() + 1, found.end()))
    return inside


def inside_names(text: str) -> set[int]:
    """Returns the indices inside words, and those between the parts of a name in katakana."""
    inside = inside_words(text)
    if "・" in text or "＝" in text:
        for name in re.finditer(_FULL_NAME, text):
            if len(name[0]) <= _LONGEST_NAME:
                inside.update(range(name.start() + 1, name.end()))
    return inside


@cache
def _word_patterns() -> list[re.Pattern[str]]:
    return list(map(re.compile, _WORDS))
