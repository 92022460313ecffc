"""Decides a box's `when` and `unless` from the fields of a piece."""

from collections.abc import Collection, Iterable

from rankprint.model.flags import read_flag
from rankprint.model.layout import Condition, Fields, Located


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
    if condition.equals is None:
        return is_set(located, condition.field in worded)
    written = located.text.casefold() if located else ""
    values = written.split(", ") if condition.field == "tags" else [written]
    return condition.equals.casefold() in values
