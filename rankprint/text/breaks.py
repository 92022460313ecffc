"""Finds where a line may break in and beside a token, which is the text between two spaces."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from rankprint.text.blanks import ROW
from rankprint.text.boundaries import phrase_starts
from rankprint.text.characters import HAN, HANGUL, KANA, SOFT_HYPHEN, THAI, script_of
from rankprint.text.chinese import word_starts
from rankprint.text.japanese import inside_names, inside_words, may_be_inside
from rankprint.text.segments import line_breaks, may_break_at_space

Keep = Literal["phrases", "names", "nothing"]
"""This says what no line break may split. Who keeps phrases also keeps names."""

# UAX #14 allows a break at these spaces, but French quotation marks and dashes look lost after it.
_CLINGING = frozenset({"»", "›", "–", "—", "-", "%", "·", "…", "؟", "؛", "।", "॥", "ๆ"})
_HOLDING = frozenset({"«", "‹"})
_JOINT = re.compile("[-‐–/]")
_SHORTEST_PART = 3
# Not after a vowel that is written first, nor before a following vowel or a sign of repetition.
_THAI_BOUNDARY = re.compile("[\u0e01-\u0e3f\u0e45-\u0e4e][\u0e01-\u0e2e\u0e40-\u0e44]")
# UAX #14 cannot tell which way a quotation mark faces. In Han text these two always face one way.
_AS_BRACKETS = str.maketrans("“”", "「」")
_RANGE = re.compile(r"[～〜~–](?<=\d.)(?=\d)")
JOINING = frozenset({"Arab", "Syrc", "Nkoo", "Mong", "Adlm"})
_PHRASED = HAN, HANGUL
_PAUSES = "\u200b\u3000、。，！？・：；"
_AROUND_PAUSES = re.compile(f"[{_PAUSES}”]|(?=“)")
# Where a Japanese word is likely to start: after kana or a particle, or at an auxiliary. Compiled
# only on first use, since a range as long as that of the kanji takes milliseconds.
_JAPANESE_WORD = (
    "(?<=[ぁ-ゖ])(?<![おご])(?=[^ぁ-ゖ])|(?<=[ァ-ー])(?=[一-鿿])|(?<=[一-鿿])(?=[ァ-ヺ])|(?<=[を・＝])"
    "|(?<=[てで])(?=しま|い[るたてなそま]|く[れる]|み[るた]|あげ|もら|ほし)"
    "|(?<=[ぁ-ゖ])(?=そう[なにだで]|よう[なにだで]|ください|こと[がをはに])"
)

# What a break costs, in square ems: 2 * n * n moves a break of two lines by up to n ems.
_MID_CLAUSE = 18.0
_DOUBT = 14.0
_MID_WORD = 50.0
HYPHEN_COST = 18.0


def may_start_line(token: str) -> bool:
    if token[0].isalnum() and token[0].isascii():
        return True
    if token[0] in _CLINGING and not any(map(str.isalnum, token[1:])):
        return False
    return may_break_at_space("a", token[0])


def may_end_line(token: str) -> bool:
    return token[-1].isalnum() or (token not in _HOLDING and may_break_at_space(token[-1], "a"))


def break_points(token: str, scripts: set[str], han: str, keep: Keep) -> set[int]:
    """Returns the indices in the token at which a line may start.

    To keep phrases, Japanese and Chinese break only between them, Korean only at spaces, and
    words such as T-shirt and R2-D2 not at all. Names are Japanese names and counted numbers.
    """
    if token.isascii() and token.isalnum():
        return set()
    points = _standard_points(token, scripts)
    if keep == "phrases" and points:
        points -= _short_joints(token)
        if HAN in scripts or HANGUL in scripts:
            points = _between_phrases(token, points, "" if HANGUL in scripts else han or "zh-Hans")
    if han == "ja" and keep != "nothing" and any(may_be_inside(token, at) for at in points):
        points -= inside_names(token)
    if THAI in scripts:
        words = phrase_starts(token, "th")
        points |= {point for point in words if _THAI_BOUNDARY.match(token, point - 1)}
    return points


def _standard_points(token: str, scripts: set[str]) -> set[int]:
    """Returns the breaks of UAX #14, but none in a range of numbers, a blank or joined letters."""
    quoted = HAN in scripts and ("“" in token or "”" in token)
    points = line_breaks(token.translate(_AS_BRACKETS) if quoted else token)
    if points:
        for sign in _RANGE.finditer(token):
            points -= {sign.start(), sign.end()}
        for row in ROW.finditer(token):
            points -= set(range(row.start() + 1, row.end()))
    if SOFT_HYPHEN in token and scripts & JOINING:
        points = {point for point in points if token[point - 1] != SOFT_HYPHEN}
    return points


def _between_phrases(token: str, points: set[int], han: str) -> set[int]:
    """Returns the points that lie in no phrase. With no `han`, only punctuation ends a phrase."""
    starts: set[int] = set()
    if han:
        starts = phrase_starts(token, "ja") if han == "ja" else set(word_starts(token, han))
    starts.update(mark.end() for mark in _AROUND_PAUSES.finditer(token))
    others = {letter for letter in set(token) if script_of(letter) not in _PHRASED}
    if others:
        starts.update(at for at in points if token[at] in others and token[at - 1] in others)
    return points & starts


def chinese_break_cost(token: str, point: int, han: str) -> float:
    """Returns the cost of a break in Chinese display text. It is least at punctuation."""
    if token[point - 1] in _PAUSES:
        return 0.0
    if token[point - 1] in "”」』）》" or token[point] in "“「『（《":
        return _MID_CLAUSE / 2
    return _MID_CLAUSE + _DOUBT * word_starts(token, han).get(point, 0.0)


def points_in_phrase(phrase: str, han: str, *, anywhere: bool) -> dict[int, float]:
    """Returns the cost of each break in a phrase that is too long for its line.

    The breaks lie between words or, with `anywhere`, between any characters that allow one.
    """
    words = _words_in(phrase)
    if not (words or anywhere):
        return {}
    return {
        point: _MID_CLAUSE if point in words else _MID_CLAUSE + _MID_WORD
        for point in _allowed_in(phrase, han)
        if anywhere or point in words
    }


# A phrase is opened between its words first, and often anywhere right after that.
@lru_cache(maxsize=16)
def _words_in(phrase: str) -> set[int]:
    if KANA.search(phrase):
        return {match.start() for match in re.finditer(_JAPANESE_WORD, phrase)}
    return phrase_starts(phrase, "zh-Hans")


@lru_cache(maxsize=16)
def _allowed_in(phrase: str, han: str) -> list[int]:
    held = inside_words(phrase) if han == "ja" else set()
    return sorted(_standard_points(phrase, {HAN}) - held)


def _short_joints(token: str) -> set[int]:
    """Returns the places after a hyphen or a slash that leave too few letters on one side."""
    joints = [joint.end() for joint in _JOINT.finditer(token)]
    if not joints:
        return set()
    letters = list(accumulate(map(str.isalnum, token), initial=0))
    # In Chinese and Japanese a token is a sentence, and a compound ends where its script does.
    han = [index for index, letter in enumerate(token) if script_of(letter) == HAN]
    edges = [-1, *han, len(token)]
    short = set()
    for at in joints:
        following = bisect_left(edges, at)
        start, stop = edges[following - 1] + 1, edges[following]
        if start == at - 1 or stop == at:
            start, stop = 0, len(token)
        if min(letters[at] - letters[start], letters[stop] - letters[at]) < _SHORTEST_PART:
            short.add(at)
    return short
