"""Checks that a translation says every value that its source says, and no other."""

from collections.abc import Sequence

from rankprint.diagnostics import did_you_mean
from rankprint.model.messages import PLACEHOLDER, Message
from rankprint.translation.plural_rule import PluralRule


def placeholders(message: Message) -> list[str]:
    names = PLACEHOLDER.findall(f"{message.text} {message.plural or ''}")
    if message.plural:
        names.append("count")
    return list(dict.fromkeys(names))


def has_loose_braces(text: str) -> bool:
    rest = PLACEHOLDER.sub("", text)
    return "{" in rest or "}" in rest


def placeholder_fault(
    message: Message, forms: Sequence[str], rule: PluralRule | None
) -> tuple[str, str] | None:
    """Returns the cause and the fix of the first fault, if there is one."""
    allowed = placeholders(message)
    for index, form in enumerate(forms):
        what = f"plural form {index}" if message.plural else "the translation"
        used = PLACEHOLDER.findall(form)
        if unknown := [name for name in used if name not in allowed]:
            hint = did_you_mean(f"{{{unknown[0]}}}", [f"{{{name}}}" for name in allowed])
            return f"{what} has {{{unknown[0]}}}, and its source does not", hint
        if lacking := [name for name in _required(message, index, rule) if name not in used]:
            hint = f"put {{{lacking[0]}}} where its value belongs, spelt exactly so"
            return f"{what} lacks {{{lacking[0]}}}", hint
        if has_loose_braces(form) and not has_loose_braces(message.text):
            hint = "remove the brace, or copy the placeholder from the source"
            return f"{what} has a brace that belongs to no placeholder", hint
    return None


def markup_fault(source: str, translation: str) -> tuple[str, str] | None:
    """Returns the cause and the fix if rich text has lost an icon, or left a mark unclosed."""
    from rankprint.text.rich_text import read_rich_text

    original, translated = read_rich_text(source), read_rich_text(translation)
    if unknown := [name for name in translated.icons if name not in original.icons]:
        hint = did_you_mean(f"{{{unknown[0]}}}", [f"{{{name}}}" for name in original.icons])
        return f"the translation has the icon {{{unknown[0]}}}, and its source does not", hint
    if lost := [name for name in original.icons if name not in translated.icons]:
        hint = f"put {{{lost[0]}}} where the icon belongs, spelt exactly so"
        return f"the translation lacks the icon {{{lost[0]}}}", hint
    mark = translated.unclosed if not original.unclosed else ""
    if mark or translated.text.count("*") > original.text.count("*") + translation.count("\\*"):
        hint = "put the mark on both sides of its words, with no space inside; \\* prints a star"
        return f"the translation has a {mark or '*'} without its partner", hint
    return None


def _required(message: Message, form: int, rule: PluralRule | None) -> list[str]:
    in_singular = PLACEHOLDER.findall(message.text)
    if not message.plural or not rule:
        return in_singular
    in_plural = PLACEHOLDER.findall(message.plural)
    numbers = rule.examples(form)
    # "One card" may do without its number, but not where the form also serves 21, as in Ukrainian.
    if len(numbers) > 1 and numbers != (0, 1):
        return in_plural
    return [name for name in in_plural if name != "count" and name in in_singular]
