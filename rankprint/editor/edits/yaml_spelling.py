"""Writes values as YAML that a person would have typed, and that reads back as it was given."""

import json
import re

from rankprint.editor.edits.yaml_spans import Value

_PLAIN = re.compile(r"(?:\w|-\d|[^\0-\xa0])[^:#]*(?<! )")
_FLOW_SYNTAX = re.compile(r"[,\[\]{}?]")
_UNSEEN = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff]")


def spell(value: Value, in_flow: bool = False, style: str = "") -> str:
    """Returns the value on one line. A text keeps the quotes of `style` if it can."""
    if isinstance(value, dict):
        pairs = (f"{spell(key, True)}: {spell(inner, True)}" for key, inner in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(spell(item, True) for item in value) + "]"
    if style != '"' and not _UNSEEN.search(value):
        if style == "'":
            return "'" + value.replace("'", "''") + "'"
        if _PLAIN.fullmatch(value) and not (in_flow and _FLOW_SYNTAX.search(value)):
            return value
    quoted = json.dumps(value, ensure_ascii=False)
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def spell_pair(key: str, value: Value, indent: int) -> str:
    """Returns the lines of a key in a block. At the top, a collection takes a line an entry."""
    if indent or not value or isinstance(value, str):
        return f"{' ' * indent}{spell(key)}: {spell(value)}"
    return f"{spell(key)}:\n{spell_block(value, 2)}"


def spell_block(value: list[Value] | dict[str, Value], indent: int) -> str:
    if isinstance(value, dict):
        return "\n".join(spell_pair(key, inner, indent) for key, inner in value.items())
    return "\n".join(f"{' ' * indent}- {spell(item)}" for item in value)


def spell_literal(text: str, indent: int) -> str | None:
    """Returns text of several lines as a `|` block, or None if a block could not hold it."""
    lines = text.split("\n")
    if len(lines) < 2 or any(line != line.strip() or _UNSEEN.search(line) for line in lines):
        return None
    return "|-" + "".join(f"\n{' ' * indent}{line}".rstrip(" ") for line in lines)
