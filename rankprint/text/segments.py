"""Finds graphemes (UAX #29) and line breaks (UAX #14). LB7 and such are the latter's rules.

The characters' classes come from uniseg. Its own algorithms are too slow for a large deck, and the
native libraries do not run in a browser, so the few rules that text between spaces needs are here.
"""

import re
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from itertools import accumulate
from types import ModuleType

from rankprint.text.caches import Memo

# LB1, and the classes of Unicode 15.1 for Brahmic scripts that no bundled font has.
_RESOLVED = dict.fromkeys(("", "AI", "SG", "XX", "SA", "AK", "AP", "AS"), "AL")
_RESOLVED |= {"CJ": "NS", "VF": "CM", "VI": "CM"}
_NEVER_FIRST = ("WJ", "ZW", "CL", "CP", "EX", "IS", "SY")
_HANGUL = "JL JV JT H2 H3"
# No line breaks between a class on the left and one on the right.
_JOINED = (
    ("B2", "B2"),  # LB17
    ("SY", "HL"),  # LB21b
    ("AL HL NU", "AL HL NU PR PO OP"),  # LB23 to LB25, LB28, LB30
    ("PR", f"ID EB EM {_HANGUL}"),  # LB23a, LB27
    (f"ID EB EM {_HANGUL}", "PO"),
    ("PR PO", "AL HL NU OP"),  # LB24, LB25
    ("CL CP", "PR PO"),
    ("HY IS SY", "NU"),
    ("JL", "JL JV H2 H3"),  # LB26
    ("JV H2", "JV JT"),
    ("JT H3", "JT"),
    ("IS", "AL HL"),  # LB29
    ("CP", "AL HL NU"),  # LB30
    ("RI", "flag"),  # LB30a
    ("EB", "EM"),  # LB30b
)

# Each character is spelt as a letter for its class, so that one pattern finds the graphemes.
_LETTERS = {"CR": "c", "LF": "c", "Control": "c", "Prepend": "p", "Regional_Indicator": "r"}
_LETTERS |= {"Extend": "e", "ZWJ": "z", "SpacingMark": "s"}
_LETTERS |= {"L": "L", "V": "V", "T": "T", "LV": "W", "LVT": "X"}
_CONJUNCT_LETTERS = {"Consonant": "k", "Linker": "l", "Extend": "m"}
_GRAPHEME = "c|p*(?:L*(?:V+|WV*|X)T*|L+|T+|rr|i(?:[elm]*zi)*|k(?:[mz]*l[lmz]*k)+|[^c])[elmzs]*"


def graphemes(text: str) -> list[str]:
    """Returns what a reader takes for the single characters of one line."""
    letters = text.translate(_LETTER_OF)
    if not letters.strip("o"):
        return list(text)
    return [text[found.start() : found.end()] for found in re.finditer(_GRAPHEME, letters)]


def line_breaks(token: str) -> set[int]:
    """Returns the indices at which a line may start, in a text without spaces."""
    points, state = set(), _START
    for index, kind in enumerate(map(_class_of, token)):
        state, breaks = state[kind]
        if breaks:
            points.add(index)
    # Emoji that are newer than the tables must not come apart.
    if points and max(token) >= "\U00010000":
        points &= set(accumulate(map(len, graphemes(token))))
    return points


def may_break_at_space(before: str, after: str) -> bool:
    """Says whether a line may break at a space, given that one of its neighbours is a letter."""
    return _class_of(before) != "OP" and _class_of(after) not in _NEVER_FIRST


class _State(dict[str, tuple["_State", bool]]):
    """Holds what the rules need of the text so far, and remembers where each class leads."""

    def __init__(self, before: str, holds: bool = False, is_hebrew_dash: bool = False) -> None:
        self.before, self.holds, self.is_hebrew_dash = before, holds, is_hebrew_dash

    def __missing__(self, found: str) -> tuple["_State", bool]:
        """Returns the next state, and whether a line may start at a character of this class."""
        before, kind = self.before, found
        is_mark, is_joiner = kind in ("CM", "ZWJ"), kind == "ZWJ"
        if is_mark and before not in ("", "ZW"):  # LB9
            step = _state(before, is_joiner, self.is_hebrew_dash), False
        else:
            kind = "AL" if is_mark else "flag" if kind == before == "RI" else kind  # LB10
            is_held = self.holds or (self.is_hebrew_dash and kind != "CB")  # LB8a, LB21a
            breaks = bool(before) and not is_held and _may_break(before, kind)
            step = _state(kind, is_joiner, before == "HL" and kind in ("HY", "BA")), breaks
        self[found] = step
        return step


_state = cache(_State)
_START = _State("")


@cache
def _may_break(before: str, after: str) -> bool:
    if before == "ZW" and after != "ZW":  # LB8
        return True
    if after in (*_NEVER_FIRST, "QU") or before in ("WJ", "GL", "OP", "QU"):
        return False  # LB7, LB11 to LB14, LB19
    if after == "GL":  # LB12a
        return before in ("BA", "HY")
    if "CB" in (before, after):  # LB20
        return True
    if after in ("BA", "HY", "NS", "IN") or before == "BB":  # LB21, LB22
        return False
    return not any(before in left.split() and after in right.split() for left, right in _JOINED)


def _class(character: str) -> str:
    kind = _properties(character)["Line_Break"]
    return _RESOLVED.get(kind, kind)


def _letter(code: int) -> str:
    found = _properties(chr(code))
    kind = _LETTERS.get(found["Grapheme_Cluster_Break"], "o")
    if kind in "oe" and found["InCB"] in _CONJUNCT_LETTERS:
        return _CONJUNCT_LETTERS[found["InCB"]]
    return "i" if found["Extended_Pictographic"] else kind


_class_of = Memo(_class, 20_000).__getitem__
_LETTER_OF = Memo(_letter, 20_000)


def _properties(character: str) -> dict[str, str]:
    tables, code = _tables(), ord(character)
    block, offset = divmod(code, 1 << tables.shift)
    return _row(tables.index2[(tables.index1[block] << tables.shift) + offset])


@cache
def _row(number: int) -> dict[str, str]:
    return dict(zip(_tables().columns, _tables().values[number], strict=True))


@cache
def _tables() -> ModuleType:
    # Found, not imported: the package's own imports take thirty times as long as its tables.
    package = find_spec("uniseg")
    spec = package and PathFinder.find_spec("db_lookups", package.submodule_search_locations)
    if not (spec and spec.loader):
        raise ModuleNotFoundError("uniseg")
    spec.loader.exec_module(tables := module_from_spec(spec))
    return tables
