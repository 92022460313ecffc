"""Takes typed values out of nodes. Each function reports a wrong one and gives None or nothing."""

import re
from collections.abc import Collection

from rankprint.diagnostics import Report, did_you_mean
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.model.flags import read_flag

FORMAT = 1
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)")


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.quoted


def shown(node: Node) -> str:
    """Returns the words by which a message refers to a value."""
    if isinstance(node, Scalar):
        text = node.text if len(node.text) <= 40 else node.text[:40] + "..."
        return f'"{text}"' if text else "empty"
    return "a list" if isinstance(node, Items) else "a set of keys"


def wrong(node: Node, what: str, expected: str, hint: str, report: Report) -> None:
    message = f"{what} must be {expected}, but it is {shown(node)}"
    report.error("bad-value", node.place, message, hint)


def as_mapping(
    node: Node, what: str, report: Report, known: Collection[str] | None = None
) -> dict[str, Node]:
    """Returns the values of `node` by key, and reports a key that is given twice.

    With `known`, keys match in any letter case and others are errors.
    """
    if not isinstance(node, Pairs):
        if not is_empty(node):
            wrong(node, what, "a set of keys", 'write one "key: value" a line', report)
        return {}
    found: dict[str, Node] = {}
    lines: dict[str, int | None] = {}
    for key, value in node.pairs:
        name = key.text if known is None or key.text in known else key.text.strip().lower()
        if known is not None and name not in known:
            message = f"{what} has no key {shown(key)}"
            report.error("unknown-field", key.place, message, did_you_mean(name, known))
        elif name in found:
            message = f'"{name}" is given twice, on lines {lines[name]} and {key.place.line}'
            report.error("duplicate-key", key.place, message, "keep one, or merge the two")
        else:
            found[name], lines[name] = value, key.place.line
    return found


def as_list(node: Node, what: str, report: Report) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    if not is_empty(node):
        wrong(node, what, "a list", 'start each item with "- ", or write [one, two]', report)
    return []


def as_text(node: Node, what: str, report: Report) -> str | None:
    if isinstance(node, Scalar):
        return node.text
    wrong(node, what, "text", 'put it in "double quotes"', report)
    return None


def as_int(node: Node, what: str, report: Report) -> int | None:
    if isinstance(node, Scalar) and _WHOLE.fullmatch(node.text.strip()):
        return int(node.text)
    wrong(node, what, "a whole number", "write it in digits, such as 2", report)
    return None


def as_number(node: Node, what: str, report: Report) -> float | None:
    if isinstance(node, Scalar) and _DECIMAL.fullmatch(node.text.strip()):
        return float(node.text)
    wrong(node, what, "a number", "write it in digits, such as 2.5", report)
    return None


def as_flag(node: Node, what: str, report: Report) -> bool | None:
    if isinstance(node, Scalar) and (flag := read_flag(node.text)) is not None:
        return flag
    wrong(node, what, "true or false", "write true or false", report)
    return None


def as_choice(node: Node, what: str, choices: Collection[str], report: Report) -> str | None:
    word = node.text.strip().lower() if isinstance(node, Scalar) else ""
    if word in choices:
        return word
    wrong(node, what, "one of " + ", ".join(choices), did_you_mean(word, choices), report)
    return None


def check_format(node: Node | None, report: Report) -> None:
    """Reports a file from a newer release, which may mean things that this one would misread."""
    if node is not None and as_int(node, "format", report) not in (None, FORMAT):
        message = f"this file has format {shown(node)}, and this release reads format {FORMAT}"
        report.error("unknown-format", node.place, message, "upgrade Rankprint")
