"""A YAML document in which every value knows the characters that it was read from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal, TypeAlias

import yaml

from rankprint.diagnostics import RankprintError
from rankprint.editor.refusals import cannot_edit
from rankprint.load import limits
from rankprint.load.yaml.masking import MaskedSource, restore
from rankprint.load.yaml.parse import EventParser

Value: TypeAlias = str | list["Value"] | dict[str, "Value"]


@dataclass(eq=False, slots=True)
class Span:
    kind: Literal["scalar", "map", "list", "alias"]
    start: int
    end: int
    text: str = ""
    style: str = ""
    """A scalar's quote or block sign, or `flow` for a collection in brackets."""
    keys: "list[Span]" = field(default_factory=list)
    children: "list[Span]" = field(default_factory=list)
    """A map's values, a list's items, or what an alias stands for."""
    anchor: str = ""

    @property
    def is_absent(self) -> bool:
        return self.kind == "scalar" and not self.text and not self.style

    @property
    def target(self) -> "Span":
        return self.children[0] if self.kind == "alias" else self

    def index_of(self, name: str) -> int | None:
        """Returns the position of a key. As in the readers, its letter case may differ."""
        names = [key.text for key in self.keys]
        if name in names:
            return names.index(name)
        return next((n for n, written in enumerate(names) if written.lower() == name), None)

    def pairs(self) -> "dict[str, Span]":
        """Returns a map's values by key, with those that `<<` merges in."""
        own = {key.text: value for key, value in zip(self.keys, self.children, strict=False)}
        if merged := own.pop("<<", None):
            for other in merged.children if merged.kind == "list" else [merged]:
                own = other.target.pairs() | own
        return own

    def value(self) -> Value:
        node = self.target
        if node.kind == "map":
            return {name: child.value() for name, child in node.pairs().items()}
        return [child.value() for child in node.children] if node.kind == "list" else node.text


def parse_spans(text: str, name: str, is_field: Callable[[str, bool], bool] | None = None) -> Span:
    """Returns the document, read as `load/yaml` reads it. Refuses one that cannot be read."""
    parser = EventParser(MaskedSource(text.encode(), name, is_field))
    try:
        events = iter(parser.get_event, None)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        root = _SpanReader(text, events).read(first, 0) if first else None
        if any(isinstance(event, yaml.NodeEvent) and event.value for event in events):  # type: ignore[attr-defined]
            raise yaml.YAMLError
    except (yaml.YAMLError, RankprintError, KeyError, AttributeError):
        raise cannot_edit(name, "has a mistake in its YAML") from None
    return root or Span("scalar", len(text), len(text))


class _SpanReader:
    def __init__(self, text: str, events: Iterator[Any]) -> None:
        self._text, self._events = text, events
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._anchors: dict[str, Span] = {}

    def _offset(self, mark: Any) -> int:
        return min(self._lines[mark.line] + int(mark.column), len(self._text))

    def read(self, event: Any, depth: int) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, children=[self._anchors[event.anchor or ""]])
        if isinstance(event, yaml.ScalarEvent):
            span = Span("scalar", start, end, restore(event.value, event.style), event.style or "")
            if span.style in ("|", ">"):
                span.end = start + len(self._text[start:end].rstrip())
        else:
            span = self._collection(event, start, depth + 1)
        if event.anchor:
            span.anchor, self._anchors[event.anchor] = event.anchor, span
        return span

    def _collection(self, opening: Any, start: int, depth: int) -> Span:
        if depth > limits.NESTING:
            raise yaml.YAMLError
        inner = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            inner.append(self.read(event, depth))
        # A block ends, to the parser, only where the next thing starts.
        end = self._offset(event.end_mark) if opening.flow_style else inner[-1].end
        style = "flow" if opening.flow_style else ""
        if isinstance(opening, yaml.MappingStartEvent):
            return Span("map", start, end, "", style, inner[::2], inner[1::2])
        return Span("list", start, end, "", style, [], inner)
