"""Shows a value in a spreadsheet's number format, as Excel does in English."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from operator import eq, ge, gt, le, lt, ne
from typing import NamedTuple

REGIONAL = re.compile(r"(?i)\[\$-(x-sysdate|F800|(?![0-9A-F]{0,6}09\]|en)[^\]]*\].*(mmm|ddd))")
"""This matches formats whose order or names come from the computer, or are not English."""

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<space>_.)|(?P<fill>\*.)'
    r"|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[(?P<test>[<>=]{1,2} *-?[0-9.]+)\]"
    r"|(?P<colour>\[(?:black|blue|cyan|green|magenta|red|white|yellow|color *[0-9]+)\])"
    r"|(?P<code>general|am/pm|a/p|\[(?:h+|m+|s+)\]|y+|m+|d+|h+|s+|e[-+]|[0#?.,%/@;])"
    r"|(?P<unknown>[\[begn])|(?P<plain>.)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_TESTS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_PADDING = {"0": "0", "?": " ", "#": ""}
_EXACT = Context(prec=800, rounding=ROUND_HALF_UP)


class UnknownFormat(Exception):
    """The format would have to be guessed at."""


class _Token(NamedTuple):
    code: str
    """The code is in lower case, and is empty for literal text."""
    text: str


class _Section(NamedTuple):
    tokens: list[_Token]
    tests: list[str]


def show_text(text: str, code: str) -> str:
    if code in ("General", "@") or "@" not in code:
        return text
    try:
        tokens = _sections(code)[-1].tokens
    except UnknownFormat:
        return text
    shown = "".join(text if token.code == "@" else token.text for token in tokens)
    return shown if any(token.code == "@" for token in tokens) else text


def show_number(value: float, code: str, from_1904: bool = False) -> str:
    if not math.isfinite(value):
        raise UnknownFormat
    sections = [s for s in _sections(code or "General")[:3] if "@" not in _codes(s.tokens)]
    if not sections:
        return show_number(value, "General")
    tokens, signed = _choose(sections, value)
    codes = _codes(tokens)
    if any(c[:1] in ("y", "m", "d", "h", "s", "[", "a") for c in codes):
        return _moment(value, tokens, from_1904).strip()
    # A spreadsheet keeps 15 digits, which is why it rounds 1.005 up.
    number = Decimal(f"{abs(value):.15g}").scaleb(2 * codes.count("%"), _EXACT)
    if "general" in codes:
        shown = "".join(_general(number) if t.code == "general" else t.text for t in tokens)
    elif "e+" in codes or "e-" in codes:
        shown = _scientific(number, tokens)
    elif "/" in codes and codes[codes.index("/") - 1] in _PADDING:
        shown = _fraction(number, tokens)
    else:
        shown = _decimal(number, tokens)
    negative = signed and value < 0 and re.search("[1-9]", shown)
    return ("-" if negative else "") + shown.strip()


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    if len(code) > 255:
        raise UnknownFormat
    sections = [_Section([], [])]
    for found in _TOKEN.finditer(code):
        group = found.lastgroup or ""
        text = found[group]
        if group == "unknown":
            raise UnknownFormat
        if group == "test":
            sections[-1].tests.append(text)
        elif group == "code" and text == ";":
            sections.append(_Section([], []))
        elif group == "code":
            sections[-1].tokens.append(_Token(text.lower(), text))
        elif group not in ("fill", "colour"):
            sections[-1].tokens.append(_Token("", " " if group == "space" else text))
    return sections


def _codes(tokens: list[_Token]) -> list[str]:
    return [token.code for token in tokens]


def _choose(sections: list[_Section], value: float) -> tuple[list[_Token], bool]:
    """Returns the section for `value`, and whether it leaves the minus sign to be added."""
    if any(section.tests for section in sections):
        if value < 0:
            raise UnknownFormat
        for section in sections:
            if all(_passes(value, test) for test in section.tests):
                return section.tokens, True
        raise UnknownFormat
    if value < 0 and len(sections) > 1:
        return sections[1].tokens, False
    return sections[2 if value == 0 and len(sections) > 2 else 0].tokens, True


def _passes(value: float, test: str) -> bool:
    bound = test.lstrip("<>=")
    if (compare := _TESTS.get(test.removesuffix(bound))) is None:
        raise UnknownFormat
    return bool(compare(value, float(bound)))


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _general(number: Decimal) -> str:
    if number and not -10 < number.adjusted() < 15:
        digits, _, exponent = f"{float(number):.5E}".partition("E")
        return f"{digits.rstrip('0').rstrip('.')}E{exponent}"
    shown = f"{_rounded(number, max(0, 9 - max(0, number.adjusted()))):f}"
    return shown.rstrip("0").rstrip(".") if "." in shown else shown


def _decimal(number: Decimal, tokens: list[_Token]) -> str:
    codes = _codes(tokens)
    digits = [index for index, code in enumerate(codes) if code in _PADDING]
    if not digits:
        return "".join(token.text for token in tokens)
    point = codes.index(".") if "." in codes else len(codes)
    grouped = "," in codes[digits[0] : min(digits[-1], point)]
    last = digits[-1]
    while codes[last + 1 : last + 2] == [","]:
        number, last = number.scaleb(-3, _EXACT), last + 1
    kept = [t for index, t in enumerate(tokens) if t.code != "," or not digits[0] < index <= last]
    point = _codes(kept).index(".") if "." in codes else len(kept)
    places = sum(token.code in _PADDING for token in kept[point:])
    whole, _, part = f"{_rounded(number, places):f}".partition(".")
    shown, part = _whole(whole.lstrip("0"), kept[:point], grouped), part.rstrip("0")
    for token in kept[point:]:
        if token.code in _PADDING:
            shown, part = shown + (part[:1] or _PADDING[token.code]), part[1:]
        else:
            shown += token.text
    return shown


def _whole(digits: str, tokens: list[_Token], grouped: bool = False) -> str:
    """Fills the placeholders from the right. The first takes all the digits that are left."""
    if not any(token.code in _PADDING for token in tokens):
        tokens = [*tokens, _Token("#", "#")]
    first = next(index for index, token in enumerate(tokens) if token.code in _PADDING)
    pieces: list[str] = []
    written = 0
    for index, token in reversed(list(enumerate(tokens))):
        if token.code not in _PADDING:
            pieces.append(token.text)
            continue
        digits, taken = ("", digits) if index == first else (digits[:-1], digits[-1:])
        for digit in reversed(taken or _PADDING[token.code]):
            comma = grouped and written and written % 3 == 0 and digit != " "
            pieces.append(digit + ("," if comma else ""))
            written += 1
    return "".join(reversed(pieces))


def _scientific(number: Decimal, tokens: list[_Token]) -> str:
    codes = _codes(tokens)
    at = codes.index("e+" if "e+" in codes else "e-")
    point = codes.index(".") if "." in codes[:at] else at
    step = max(1, sum(code in _PADDING for code in codes[:point]))
    places = sum(code in _PADDING for code in codes[point:at])
    exponent = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-exponent), places) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else "+" if codes[at] == "e+" else ""
    mantissa = _decimal(number.scaleb(-exponent), tokens[:at])
    return mantissa + tokens[at].text[0] + sign + _whole(str(abs(exponent)), tokens[at + 1 :])


def _fraction(number: Decimal, tokens: list[_Token]) -> str:
    shape = "".join(token.text for token in tokens)
    found = re.fullmatch(
        r"(?:([#0?,]+) +)?[#0?]+/(?:([1-9][0-9]{0,5})|([#0?]{1,6}))([^#0?]*)", shape
    )
    if not found:
        raise UnknownFormat
    if found[2]:
        below = int(found[2])
        above = int(_rounded(number * below, 0))
    else:
        nearest = Fraction(number).limit_denominator(10 ** len(found[3]) - 1)
        above, below = nearest.as_integer_ratio()
    if not found[1]:
        return f"{above}/{below}{found[4]}"
    whole, above = divmod(above, below)
    shown = f"{whole:,}" if "," in found[1] else str(whole)
    if not above:
        return shown + found[4]
    return f"{shown if whole or '0' in found[1] else ''} {above}/{below}{found[4]}"


def _moment(value: float, tokens: list[_Token], from_1904: bool) -> str:
    if value < 0:
        raise UnknownFormat
    codes = _codes(tokens)
    places = min(codes.count("0"), 3)
    seconds, part = divmod(round(value * 86400 * 10**places), 10**places)
    days = seconds // 86400
    # Spreadsheets disagree on the days before March 1900.
    if days < 61 and not from_1904 and any(c.startswith(("y", "d", "mmm")) for c in codes):
        raise UnknownFormat
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    moment, minutes = epoch + timedelta(seconds=seconds), _minute_positions(codes)
    twelve_hours = "am/pm" in codes or "a/p" in codes
    decimals = iter(f"{part:0{places}}")
    shown = ""
    for index, token in enumerate(tokens):
        code = token.code
        if code == "0":
            shown += next(decimals, "0")
        elif code.startswith("["):
            shown += f"{seconds // _SECONDS_IN[code[1]]:0{len(code) - 2}}"
        elif index in minutes:
            shown += f"{moment.minute:0{len(code)}}"
        else:
            shown += _part_of_moment(moment, token, twelve_hours)
    return shown


def _minute_positions(codes: list[str]) -> set[int]:
    """Returns where `m` means minutes and not months: after hours, or before seconds."""
    positions = [index for index, code in enumerate(codes) if re.match(r"\[?[ymdhs]", code)]
    units = ["", *(codes[index].strip("[")[0] for index in positions), ""]
    return {
        index
        for index, before, after in zip(positions, units, units[2:], strict=False)
        if codes[index] in ("m", "mm") and (before == "h" or after == "s")
    }


def _part_of_moment(moment: datetime, token: _Token, twelve_hours: bool) -> str:
    code, size = token.code, len(token.code)
    if code in ("am/pm", "a/p"):
        return (token.text.upper() if code == "am/pm" else token.text).split("/")[moment.hour >= 12]
    if code.startswith("y"):
        return str(moment.year) if size > 2 else f"{moment.year % 100:02}"
    if code.startswith("mmm"):
        return _MONTHS.split()[moment.month - 1][: {3: 3, 5: 1}.get(size)]
    if code.startswith("ddd"):
        return _DAYS.split()[moment.weekday()][: 3 if size == 3 else None]
    if code in ("general", "#", "?", "e+", "e-"):
        raise UnknownFormat
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return f"{numbers[code[0]]:0{min(size, 2)}}" if code[:1] in numbers else token.text
