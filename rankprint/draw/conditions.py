"""Decides a box's `when` and `unless` from the fields of a piece, and which fields decide."""

import operator
import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from rankprint.model.flags import read_flag
from rankprint.model.layout import Bound, Box, Condition, Fields, FilePattern, Located

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)")
_COMPARISONS = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "more_than": operator.gt,
    "less_than": operator.lt,
}


def number_in(text: str) -> float | None:
    """Returns the number that `text` is, with a decimal point or comma, or else None."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def is_set(located: Located | None, is_words: bool = False) -> bool:
    """Returns whether a field counts as a yes. Words always do: "No" is a card's text too."""
    if located is None or is_words:
        return located is not None
    if isinstance(located.value, str):
        return bool(located.value) and read_flag(located.value) is not False
    return bool(located.value)


def holds(conditions: Iterable[Condition], fields: Fields, worded: Collection[str] = ()) -> bool:
    """Returns whether all conditions are met. `worded` names the fields that hold words."""
    return all(_is_met(each, fields, worded) == each.wanted for each in conditions)


def _is_met(condition: Condition, fields: Fields, worded: Collection[str]) -> bool:
    located = fields.get(condition.field)
    if not condition.compares:
        return is_set(located, condition.field in worded)
    written = located.text.casefold() if located else ""
    values = written.split(", ") if condition.field == "tags" else [written]
    if condition.among is not None and not any(value in condition.among for value in values):
        return False
    number = number_in(written)
    return all(number is not None and _COMPARISONS[c](number, n) for c, n in condition.limits)


def deciding_fields(
    boxes: Sequence[Box], own: Sequence[str], counters: Collection[str]
) -> tuple[list[str], list[str]]:
    """Returns the card's fields that shape its plan: by being set at all, and by their value.

    `counters` differ on every card, so words that hold one are filled in card by card.
    """
    every_box = [inner for outer in boxes for inner in outer.walk()]
    in_words = (box.placeholders for box in every_box if not isinstance(box.content, FilePattern))
    used = {name for names in in_words for name in names if name not in counters}
    used.update(name for box in every_box for name in _values_used(box))
    tested = {on.field for box in every_box for on in _conditions(box)} - used
    return [name for name in own if name in tested], [name for name in own if name in used]


def _conditions(box: Box) -> list[Condition]:
    return [*box.conditions, *(on for on, _ in box.variants)]


def _values_used(box: Box) -> Iterator[str]:
    """Yields the fields whose value changes the box's art, not just what fills its slot."""
    yield from (on.field for on in _conditions(box) if on.compares)
    for settings in (box.settings, *(new for _, new in box.variants)):
        yield from (value.field for value in settings.values() if isinstance(value, Bound))
    if isinstance(box.each, Bound):
        yield box.each.field
    if box.kind == "shape":
        yield from box.content_fields
