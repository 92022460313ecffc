"""Reads the value of each of a card's standard fields from what was typed."""

import re
import unicodedata
from functools import lru_cache

from rankprint.diagnostics import Report
from rankprint.load import limits
from rankprint.load.yaml.nodes import Scalar
from rankprint.load.yaml.typed import as_flag, shown, wrong

_COUNT = re.compile(
    r"\+?([0-9]+|[0-9]{1,3}(?:[, \xa0][0-9]{3})+)(?:[.,]0{1,2}|(?:[.,]0+)?[eE]\+?0+)?"
)
_TIMES = re.compile(r"^[xX×] ?| ?[xX×]$")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_GLUED_WORD = re.compile(r"\xa0(?=[^\W\d])")
_LINE_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€[™œ˜“”¦]|ðŸ")
_TAG_SEPARATOR = re.compile("[,;|\n，；、،؛]")
# Spreadsheets save a true or false cell in their own language.
_SPREADSHEET_FLAGS = {
    **dict.fromkeys(("1", "y", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), True),
    **dict.fromkeys(("0", "n", "falsch", "faux", "falso", "onwaar"), False),
}
_EDGES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_PERCENTAGES = re.compile(r"(\d{1,3}(?:\.\d+)?) ?%[ ,;]*(\d{1,3}(?:\.\d+)?) ?%")


def clean(text: str) -> str:
    """Returns the text trimmed, in NFC, and with one kind of line break."""
    if not text.isprintable():
        text = _LINE_BREAK.sub("\n", text).replace("\ufeff", "").replace("\t", " ")
        text = text.strip().strip("\u200b")
        # Text copied from a web page may have only no-break spaces, and could never wrap.
        if " " not in text and len(_GLUED_WORD.findall(text)) > 1:
            text = text.replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.strip())


def is_plain(text: str) -> bool:
    """Tells whether `read_words` would return this text as it is, and find nothing wrong."""
    if not (0 < len(text) <= limits.FIELD_CHARACTERS and text.isprintable()) or "?? ??" in text:
        return False
    is_clean = text.isascii() or (
        unicodedata.is_normalized("NFC", text) and not _GARBLED.search(text)
    )
    return is_clean and text[0] != " " != text[-1]


def read_words(typed: Scalar, problems: Report) -> str:
    """Returns the cleaned text, and adds what looks damaged in it to `problems`."""
    text, place = typed.text, typed.place
    if len(text) > limits.FIELD_CHARACTERS:
        raise limits.field_too_large(place)
    if not text.isascii() and (found := _GARBLED.search(text)):
        message = f'"{found[0]}" looks like a letter that an earlier program garbled'
        problems.warning("garbled-text", place, message, "retype it")
    if "?? ??" in text:
        message = "these question marks look like letters that were lost in saving"
        hint = "save the original as UTF-8"
        problems.warning("garbled-text", place, message, hint)
    if not text.isprintable() and (found := _CONTROL.search(text)):
        message = f"this has the invisible character U+{ord(found[0]):04X}, which is not text"
        problems.error("bad-character", place, message, "retype it")
        text = _CONTROL.sub("", text)
    return clean(text)


@lru_cache(maxsize=1024)
def read_tags(text: str) -> tuple[str, ...]:
    tags = (tag.strip() for tag in _TAG_SEPARATOR.split(text))
    return tuple(dict.fromkeys(filter(None, tags)))


def read_translate(typed: Scalar, problems: Report) -> bool:
    flag = _SPREADSHEET_FLAGS.get(typed.text.lower())
    return as_flag(typed, "translate", problems) is not False if flag is None else flag


def read_count(typed: Scalar, problems: Report) -> int:
    """Returns the number of copies, or 1 after adding what is wrong with it to `problems`."""
    if len(typed.text) == 1 and typed.text in "123456789":
        return int(typed.text)
    found = _COUNT.fullmatch(_TIMES.sub("", unicodedata.normalize("NFKC", typed.text), count=1))
    digits = re.sub(r"\D", "", found[1]).lstrip("0") or "0" if found else ""
    if not digits:
        hint = "write the number of copies, such as 2, or 0 to leave the card out"
        wrong(typed, "count", "a whole number from 0 up", hint, problems)
        return 1
    if int(digits[:9]) > limits.CARDS:
        problems.add(*limits.too_many(typed.place, limits.CARDS, "pieces").diagnostics)
        return 1
    return int(digits)


def read_focus(typed: Scalar, problems: Report) -> tuple[float, float] | None:
    """Returns the point as shares of the width and height, or None after a warning."""
    if found := _PERCENTAGES.fullmatch(typed.text):
        if max(shares := (float(found[1]) / 100, float(found[2]) / 100)) <= 1:
            return shares
    else:
        words = set(re.split(r"[ ,-]+", typed.text.lower())) - {"center", "centre", "middle"}
        point = dict(_EDGES[word] for word in words if word in _EDGES)
        if len(point) == len(words):
            return point.get(0, 0.5), point.get(1, 0.5)
    hint = "write top, bottom, left or right, or how far across and down, as in 30%,20%"
    problems.warning("bad-value", typed.place, f"{shown(typed)} is not a picture's focus", hint)
    return None
