"""The Plural-Forms header of a catalogue: how many forms there are, and which a number takes."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_SAMPLES = range(200)


@dataclass(frozen=True)
class PluralRule:
    forms: int
    expression: str

    def __call__(self, number: int) -> int:
        try:
            return min(max(_compiled(self.expression)(number), 0), self.forms - 1)
        except ZeroDivisionError:
            return self.forms - 1

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"

    def examples(self, form: int) -> tuple[int, ...]:
        """Returns the numbers below 200 that take this form."""
        return tuple(number for number in _SAMPLES if self(number) == form)


def read_plural_rule(header: str) -> PluralRule | None:
    """Returns the rule, or None if it is malformed or can name a form that does not exist."""
    found = _HEADER.fullmatch(header)
    if not found:
        return None
    rule = PluralRule(int(found[1]), found[2].strip())
    try:
        chosen = set(map(_compiled(rule.expression), _SAMPLES))
    except (ValueError, SyntaxError, ZeroDivisionError):
        return None
    return rule if chosen <= set(range(rule.forms)) else None


@lru_cache(maxsize=64)
def _compiled(expression: str) -> Callable[[int], int]:
    # gettext accepts nothing but arithmetic on n, of bounded length and depth.
    return gettext.c2py(expression)
