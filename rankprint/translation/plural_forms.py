"""Chooses the Plural-Forms of a new catalogue."""

from collections.abc import Callable

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import PLURALS
from babel.plural import PluralRule as CldrRule
from babel.plural import to_gettext

from rankprint.translation.plural_rule import PluralRule, read_plural_rule

AS_IN_ENGLISH = PluralRule(2, "(n != 1)")


def plural_rule_of(language: str) -> PluralRule | None:
    """Returns CLDR's rule for whole numbers as gettext spells it, or None if CLDR has none."""
    base = language.partition("-")[0]
    name = "pt_PT" if language.startswith("pt-PT") else base
    try:
        cldr = Locale.parse(name).plural_form
    except (UnknownLocaleError, ValueError):
        return None
    # Babel's gettext table is tidy but lacks many languages, and is out of date for some.
    usual = [PLURALS[base]] if base in PLURALS else []
    wanted = _grouping(cldr)
    for forms, expression in dict.fromkeys([*usual, (1, "0"), (2, "(n != 1)"), *PLURALS.values()]):
        rule = read_plural_rule(f"nplurals={forms}; plural={expression};")
        if rule and forms == len(set(wanted)) and _grouping(rule) == wanted:
            return rule
    in_use = {cldr(number) for number in range(200)}
    reduced = CldrRule({tag: rule for tag, rule in cldr.rules.items() if tag in in_use})
    return read_plural_rule(to_gettext(reduced))


def _grouping(rule: Callable[[int], object]) -> list[int]:
    """Returns, for each number, the lowest that takes the same form."""
    lowest: dict[object, int] = {}
    return [lowest.setdefault(rule(number), number) for number in range(200)]
