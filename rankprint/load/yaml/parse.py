"""Reads YAML and JSON into nodes: as typed, within the limits, and with nothing silently cut."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rankprint.diagnostics import Diagnostic, Place, RankprintError, Report, failure
from rankprint.load import limits
from rankprint.load.files import read_utf8
from rankprint.load.yaml.masking import HIDDEN_HASH, MaskedSource, restore
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.syntax_errors import QUOTE_IT, explain
from rankprint.load.yaml.typed import is_empty

EventParser: Any = getattr(yaml, "CBaseLoader", None)
if EventParser is None:  # as in a browser
    from rankprint.load.yaml.pure_parser import PureParser

    EventParser = PureParser
_ITEM_START = re.compile(r"\s*(-\s|-[^\W\d]|[–•*]\s)")
_WRAPPED_HASH = re.compile(r"( +)#\w(?![\w-]*:)")
_CLOSE_COMMENT = re.compile(rb" # (?<=[^\s.?!] # )")
_NO_SENTENCE = re.compile(r"[ -]*(?:id|picture|focus|count|tags|translate|format|language) *:")
_SENTENCE_GOES_ON = re.compile(
    r".*\b(?:an?|the|is|are|was|of|my|our|your|their|with) # .*"
    r"|[^#]*\w # (?:[0-9].*|[^A-Z].*[.?!])"
)
_VALUE_OVERHEAD = 8
_LONGEST_REMEMBERED = 32_000


class CardSink(NamedTuple):
    """Takes the items of a deck's top-level lists as they are read, so that none is held."""

    is_field: Callable[[str, bool], bool]
    take: Callable[[Scalar, Node], None]


class _Anchored(NamedTuple):
    node: Node
    size: int
    values: int
    height: int


def read_yaml(path: Path, report: Report, cards: CardSink | None = None) -> Node | None:
    """Returns the file's document, or None after reporting why it cannot be read."""
    try:
        data = read_utf8(path, report)
    except RankprintError as error:
        report.add(*error.diagnostics)
        return None
    if cards or len(data) > _LONGEST_REMEMBERED:
        return _parse(data, str(path), report, cards)
    document, problems = _remembered(data, str(path))
    report.add(*problems)
    return document


@lru_cache(maxsize=64)
def _remembered(data: bytes, name: str) -> tuple[Node | None, Sequence[Diagnostic]]:
    """Parses a file once, as every game of a build and every save reads the same layouts."""
    report = Report()
    return _parse(data, name, report, None), report.diagnostics


def parse_yaml(text: str, file_name: str, report: Report) -> Node | None:
    data = text.removeprefix("\ufeff").encode("utf-8", "surrogatepass")
    return _parse(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n"), file_name, report, None)


def _parse(data: bytes, name: str, report: Report, cards: CardSink | None) -> Node | None:
    source = MaskedSource(data, name, cards.is_field if cards else None)
    try:
        return _Composer(source, data, report, cards).document()
    except RankprintError as error:
        report.add(*error.diagnostics)
    except yaml.YAMLError as error:
        report.add(explain(error, source))
    return None


class _Composer:
    def __init__(
        self, source: MaskedSource, data: bytes, report: Report, cards: CardSink | None
    ) -> None:
        self._source, self._report, self._cards = source, report, cards
        self._next: Callable[[], Any] = EventParser(source).get_event
        self._has_hash = b"#" in data
        self._has_close_comment = self._has_hash and bool(_CLOSE_COMMENT.search(data))
        self._anchors: dict[str, _Anchored | None] = {}
        self._unused: dict[str, Place] = {}
        self._room_for_aliases = limits.FILE_BYTES - len(data)
        self._size = self._values = self._deepest = self._anchored_values = 0

    def document(self) -> Node:
        found: Node = Scalar("", Place(self._source.name, 1, 1))
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                start: Any = event.start_mark
            if not isinstance(event, yaml.NodeEvent) or getattr(event, "value", None) == "":
                continue
            if not isinstance(found, Scalar) or found.text:
                place = Place(self._source.name, start.line + 1)
                message = "--- starts a second document, and a file holds only one"
                raise failure("bad-yaml", place, message, "remove the line")
            found = self._node(event, 0, None)
        for name, place in self._unused.items():
            self._unused_anchor(name, place)
        return found

    def _node(self, event: Any, depth: int, parent: Any, key: Scalar | None = None) -> Node:
        mark = event.start_mark
        place = Place(self._source.name, mark.line + 1, mark.column + 1)
        self._values += 1
        if self._values > limits.VALUES:
            raise limits.too_many(place, limits.VALUES, "values")
        if type(event) is yaml.AliasEvent:
            return self._alias(event.anchor or "", place, depth)
        if event.tag is not None:
            self._report.error("bad-yaml", place, "YAML takes a leading ! for a tag", QUOTE_IT)
        if event.anchor is not None:
            return self._anchor(event, place, depth, parent, key)
        if type(event) is yaml.ScalarEvent:
            return self._scalar(event, place, parent)
        return self._collection(event, place, depth + 1, key)

    def _scalar(self, event: Any, place: Place, parent: Any) -> Scalar:
        text = event.value if event.value.isascii() else restore(event.value, event.style)
        if len(text) > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(place)
        self._size += len(text) + _VALUE_OVERHEAD
        self._values += len(text) // limits.CHARACTERS_A_VALUE
        if parent is not None:
            if event.end_mark.line != event.start_mark.line and event.style not in ("|", ">"):
                self._check_wrapped(event, place, parent)
            if self._has_hash and self._cards and text and not event.style:
                if self._has_close_comment:
                    self._check_comment(event, text)
                self._check_next_line(event, parent)
        return Scalar(text, place, bool(event.style))

    def _collection(self, start: Any, place: Place, depth: int, key: Scalar | None) -> Node:
        if depth > limits.NESTING:
            raise limits.too_deep(place)
        self._deepest = max(self._deepest, depth)
        if type(start) is yaml.MappingStartEvent:
            return self._mapping(start, place, depth)
        items: list[Node] = []
        cards = self._cards if depth == 2 and start.anchor is None else None
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            if cards and key is not None:
                held, self._anchored_values = self._values, 0
                cards.take(key, self._node(event, depth, start))
                self._values = held + self._anchored_values
            else:
                items.append(self._node(event, depth, start))
        return Items(items, place)

    def _mapping(self, start: Any, place: Place, depth: int) -> Pairs:
        pairs: list[tuple[Scalar, Node]] = []
        merged: list[Node] = []
        last = None
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth, start)
            last = self._next()
            value = self._node(last, depth, start, key if isinstance(key, Scalar) else None)
            if not isinstance(key, Scalar):
                message = "YAML takes these brackets or braces for syntax"
                self._report.error("bad-yaml", key.place, message, QUOTE_IT)
            elif key.text == "<<" and not key.quoted:
                merged += value.items if isinstance(value, Items) else [value]
            elif self._cards and depth == 1 and isinstance(value, Items):
                for item in value.items:  # held only for an anchor
                    self._cards.take(key, item)
                pairs.append((key, Items([], value.place)))
            elif not is_empty(value) or self._may_be_absent(key, event, start):
                pairs.append((key, value))
        if self._cards and start.flow_style and depth == 3:
            self._check_last_comma(last, event)
        return Pairs(self._merge(pairs, merged) if merged else pairs, place)

    def _merge(
        self, pairs: list[tuple[Scalar, Node]], others: list[Node]
    ) -> list[tuple[Scalar, Node]]:
        seen = {key.text for key, _ in pairs}
        inherited = []
        for other in others:
            if isinstance(other, Pairs):
                inherited += [pair for pair in other.pairs if pair[0].text not in seen]
                seen.update(key.text for key, _ in other.pairs)
            else:
                message = "<< merges sets of keys, and this is not one"
                self._report.error("bad-yaml", other.place, message, "write <<: *name")
        return inherited + pairs

    def _anchor(self, event: Any, place: Place, depth: int, parent: Any, key: Any) -> Node:
        name, size, values, deepest = event.anchor, self._size, self._values, self._deepest
        held = self._anchored_values
        if name in self._unused:
            self._unused_anchor(name, self._unused.pop(name))
        self._anchors[name], self._deepest = None, depth
        node: Node
        if type(event) is yaml.ScalarEvent:
            node = self._scalar(event, place, parent)
            if not event.style:
                self._unused[name] = place
        else:
            node = self._collection(event, place, depth + 1, key)
        values = self._values - values + 1
        self._anchors[name] = _Anchored(node, self._size - size, values, self._deepest - depth)
        self._deepest, self._anchored_values = max(deepest, self._deepest), held + values
        return node

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self._anchors:
            message = f"YAML takes *{name} for an alias, and there is no &{name} above it"
            self._report.error("bad-yaml", place, message, QUOTE_IT)
            return Scalar(f"*{name}", place)
        self._unused.pop(name, None)
        target = self._anchors[name]
        if target is None or depth + target.height > limits.NESTING:
            raise limits.too_deep(place)
        self._deepest = max(self._deepest, depth + target.height)
        self._size += target.size
        self._values += target.values - 1
        self._room_for_aliases -= target.size
        if self._room_for_aliases < 0:
            raise limits.file_too_large(place, "with its aliases expanded")
        if self._values > limits.VALUES:
            things = "values with its aliases expanded (a file may expand to 64 MB at most)"
            raise limits.too_many(place, limits.VALUES, things)
        return target.node._replace(place=place)

    def _unused_anchor(self, name: str, place: Place) -> None:
        message = f"YAML takes &{name} for an anchor and leaves it out, and no *{name} uses it"
        self._report.error("bad-yaml", place, message, QUOTE_IT)

    def _may_be_absent(self, key: Scalar, event: Any, parent: Any) -> bool:
        end = event.end_mark
        rest = self._source.line(end.line + 1)[end.column : end.column + 200].lstrip()
        if parent.flow_style and not rest.startswith(":"):
            message = f'between braces a comma ends the text, which cuts off "{key.text[:40]}"'
            self._report.error("bad-yaml", key.place, message, QUOTE_IT)
            return False
        if self._cards and key.text.lower() in ("text", "note") and "#" in rest:
            message = f"YAML takes all of this {key.text} for a comment, as it starts with #"
            self._report.error("bad-yaml", key.place, message, f"{QUOTE_IT}; or remove it")
        return True

    def _check_last_comma(self, value: Any, end: Any) -> None:
        if getattr(value, "value", "") and not value.style:
            line, column = end.start_mark.line, value.end_mark.column
            apart = value.end_mark.line == line and column < end.start_mark.column
            if apart and self._source.line(line + 1)[column : end.start_mark.column].strip():
                place = Place(self._source.name, line + 1, column + 1)
                message = "between braces, YAML leaves out a comma at the end of the text"
                self._report.error("bad-yaml", place, message, f"{QUOTE_IT}; or remove the comma")

    def _check_wrapped(self, event: Any, place: Place, parent: Any) -> None:
        """Reports text over several lines in which a stray space or quote has joined two cards."""
        if parent.flow_style and not event.style and HIDDEN_HASH in event.value:
            message = "this # could be text or start a comment"
            self._report.error("bad-yaml", place, message, f"put a space after it; {QUOTE_IT}")
        for number in range(event.start_mark.line + 2, event.end_mark.line + 2):
            line = self._source.line(number)
            indent = len(line) - len(line.lstrip())
            if not event.style and _ITEM_START.match(line):
                if parent.flow_style:
                    message = "a bracket or brace is not closed before the next item"
                    raise failure("bad-yaml", place, message, "close it")
                message = "this line is indented further, so YAML joins it to the line above"
                hint = f'line up its "- " with the others; {QUOTE_IT}'
                here = Place(place.file, number, indent + 1)
                self._report.error("bad-yaml", here, message, hint)
            elif self._cards and not event.style and self._asks(number - 1) and self._asks(number):
                message = "this question has no dash, so YAML joins it to the one above"
                hint = f'if it is a card of its own, start it with "- "; {QUOTE_IT}'
                self._report.warning("joined-lines", Place(place.file, number), message, hint)
            elif event.style and line.strip(" \t'\"") and indent <= self._indent(parent):
                message = f"this quote is not closed until line {event.end_mark.line + 1}"
                self._report.error("bad-yaml", place, message, f"close it; {QUOTE_IT}")
                return

    def _asks(self, line: int) -> bool:
        return self._source.line(line).rstrip().endswith("?")

    def _check_comment(self, event: Any, text: str) -> None:
        """Warns of a comment that reads like the rest of the card, as in `Who is # 1?`."""
        end = event.end_mark
        line = self._source.line(end.line + 1)
        rest = line[end.column :].rstrip()[:300]
        is_close = rest.startswith(" # ") and not _NO_SENTENCE.match(line)
        if is_close and _SENTENCE_GOES_ON.fullmatch(text[-40:] + rest):
            place = Place(self._source.name, end.line + 1, end.column + 2)
            message = f'YAML takes "{rest.strip()[:40]}" for a comment, and leaves it off the card'
            hint = f"{QUOTE_IT}; if it is a comment, put two spaces before it"
            self._report.warning("cut-by-comment", place, message, hint)

    def _check_next_line(self, event: Any, parent: Any) -> None:
        number = event.end_mark.line + 2
        found = _WRAPPED_HASH.match(self._source.line(number))
        if found and " " in event.value and len(found[1]) > self._indent(parent) >= 0:
            place = Place(self._source.name, number, len(found[1]) + 1)
            message = "this # could go on with the text above or start a comment"
            self._report.error("bad-yaml", place, message, f"put a space after it; {QUOTE_IT}")

    @staticmethod
    def _indent(collection: Any) -> int:
        """Returns the column of a block's keys or dashes. In brackets, columns mean nothing."""
        if collection.flow_style:
            return -1
        # With an anchor, the start mark is that of the anchor.
        mark = collection.end_mark if collection.anchor else collection.start_mark
        return int(mark.column)
