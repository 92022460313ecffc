"""Checks the keys and values that a page asks to have set in a YAML file."""

from collections.abc import Iterable, Mapping
from typing import Any

from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.refusals import Refusal
from rankprint.load import limits
from rankprint.load.decks.field_values import clean


def key_edits(edits: Iterable[Mapping[str, Any]]) -> list[tuple[list[str], Value | None]]:
    """Returns each edit's path and value. None is for a key that is to be removed."""
    checked = []
    for edit in edits:
        path, value = edit.get("path"), edit.get("value")
        if not (isinstance(path, list) and path and all(isinstance(n, str) and n for n in path)):
            raise Refusal("bad-request", "a path is a list of names", "reload the page")
        checked.append((path, None if value is None else as_written(value)))
    return checked


def as_written(value: Any) -> Value:
    """Returns JSON data as the texts that YAML holds."""
    if isinstance(value, dict):
        return {name: as_written(inner) for name, inner in value.items() if inner is not None}
    if isinstance(value, list):
        return [as_written(item) for item in value if item is not None]
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{round(value, 3) + 0:.3f}".rstrip("0").rstrip(".")
    if len(text := clean(str(value))) > limits.FIELD_CHARACTERS:
        message = f"a text is over the limit of {limits.FIELD_CHARACTERS:,} characters"
        raise Refusal("too-large", message, "shorten it")
    return text
