"""Reads `when` and `unless`."""

from collections.abc import Iterator, Mapping

from rankprint.diagnostics import Place, Report
from rankprint.load.layouts.keys import COMPARISON_HELP
from rankprint.load.yaml.nodes import Items, Node, Pairs
from rankprint.load.yaml.typed import as_mapping, as_number, as_text
from rankprint.model.layout import Condition


def read_conditions(keys: Mapping[str, Node], report: Report) -> Iterator[tuple[Condition, Place]]:
    """Yields each condition with its place. Its field is not checked."""
    for word in (word for word in ("when", "unless") if word in keys):
        for node in _one_or_more(keys[word]):
            yield _condition(word, node, report), node.place


def _condition(word: str, node: Node, report: Report) -> Condition:
    parts = {"field": node}
    if isinstance(node, Pairs):
        parts = as_mapping(node, word, report, ("field", *COMPARISON_HELP))
    name = as_text(parts.pop("field"), word, report) if "field" in parts else None
    among = None
    if "is" in parts:
        values = (as_text(value, "is", report) for value in _one_or_more(parts.pop("is")))
        among = tuple(value.casefold() for value in values if value is not None)
    limits = tuple((key, as_number(limit, key, report) or 0.0) for key, limit in parts.items())
    return Condition(name or "", word == "when", among, limits)


def _one_or_more(node: Node) -> list[Node]:
    return node.items if isinstance(node, Items) else [node]
