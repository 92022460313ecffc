"""Looks up the script, the direction and the visibility of single characters."""

import re
import unicodedata
from functools import lru_cache

import uharfbuzz as hb

from rankprint.text.caches import Memo

LATIN, HAN, HANGUL, THAI = "Latn", "Hani", "Hang", "Thai"
SOFT_HYPHEN = "\u00ad"

KANA = re.compile("[\u3041-\u30fa\uff66-\uff9d]")
_EAST_ASIAN_PUNCTUATION = re.compile("[\u3000-\u303f\u3099-\u30ff\ufe30-\ufe4f\uff01-\uff9f]")

_STEERING = re.compile(
    "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
"""This matches joiners and selectors, which HarfBuzz reads and then leaves out."""

UNPRINTED = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)
"""This matches controls and hints on direction or line breaks, which are dropped before shaping."""

SURROGATE = re.compile("[\ud800-\udfff]")


def _script(character: str) -> str:
    if _EAST_ASIAN_PUNCTUATION.match(character):
        return HAN
    if UNPRINTED.match(character):
        return ""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str = buffer.script or ""
    return HAN if script in ("Hira", "Kana", "Bopo") else script


script_of = Memo(_script, 20_000).__getitem__
"""Returns a character's ISO 15924 code, or an empty string if all scripts share the character.

Kana count as Han, since they share its fonts.
"""


def _bidi_class(character: str) -> str:
    if known := unicodedata.bidirectional(character):
        return known
    # Newer than this Python's tables: Unicode sets blocks aside for each direction.
    code = ord(character)
    if 0x0590 <= code <= 0x08FF or 0x10800 <= code <= 0x10FFF or 0x1E800 <= code <= 0x1EFFF:
        return "R"
    return "ON" if 0x1F000 <= code <= 0x1FAFF else "L"


bidi_class = Memo(_bidi_class, 20_000).__getitem__


def _suggests_emoji(character: str) -> bool:
    if character in "\ufe0f\u20e3" or "\U0001f000" <= character <= "\U0001faff":
        return True
    # Among the older symbols, Unicode made wide exactly those that show as emoji by default.
    return "\u2300" <= character < "\u2c00" and unicodedata.east_asian_width(character) == "W"


suggests_emoji = Memo(_suggests_emoji, 20_000).__getitem__


def _kind(character: str) -> tuple[str, str, bool]:
    return script_of(character), bidi_class(character), suggests_emoji(character)


_kind_of = Memo(_kind, 20_000).__getitem__


# A text with no spaces is one line and one token, and is asked about as each.
@lru_cache(maxsize=1)
def _kinds_in(text: str) -> set[tuple[str, str, bool]]:
    return set(map(_kind_of, text))


def scripts_in(text: str) -> set[str]:
    return {script for script, _, _ in _kinds_in(text) if script}


def bidi_classes_in(text: str) -> set[str]:
    return {kind for _, kind, _ in _kinds_in(text)}


def may_have_emoji(text: str) -> bool:
    return any(suggests for _, _, suggests in _kinds_in(text))


def is_ideograph(character: str) -> bool:
    """Says whether this is a common Han character. Each fills its square, so fonts kern none."""
    return "\u4e00" <= character <= "\u9fff"


def visible(text: str) -> str:
    """Returns the characters of `text` that need a glyph."""
    return (
        text
        if text.isascii() and text.isprintable()
        else _STEERING.sub("", UNPRINTED.sub("", text))
    )
