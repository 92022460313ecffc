"""Changes the cards of a YAML deck. Where it can, it reads only the lines of the card."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate

from rankprint.diagnostics import Place
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.edits.yaml_file import KeyPath, YamlFile
from rankprint.editor.edits.yaml_spans import Span, Value
from rankprint.editor.edits.yaml_spelling import spell, spell_block
from rankprint.editor.refusals import Refusal, conflict
from rankprint.load.decks.kinds import Kinds
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card

_TOP_LINE = re.compile(r"\n[^\s#-].*")
_LIST_HEAD = re.compile(r"([\w -]+):(?:[ \t]+#.*|[ \t]*)(?:\n[ \t]*(?:#.*)?)*\n( *)- ")
_ANCHOR = re.compile(r"[\s\[{,]&\S")


class YamlCards:
    """A change moves what follows it, so cards are changed from the last upwards."""

    def __init__(self, file: TextFile, is_field: Callable[[str, bool], bool]) -> None:
        self._file, self._is_field = file, is_field
        self._lines = [0, *accumulate(len(line) + 1 for line in file.text.split("\n"))]
        self._tops = [found.start() for found in _TOP_LINE.finditer("\n" + file.text)]

    def change(
        self, card: Card, values: Mapping[str, str], text_key: str, twin: int = 0
    ) -> dict[str, Scalar] | None:
        """Sets fields, and returns all that the card then has, if no other card shares its lines.

        `twin` counts the earlier cards that aliases have given the same place.
        """
        yaml, path, is_alone = self._locate(card, twin)
        item = _item(yaml, path)
        if item.target.kind == "scalar":
            yaml.wrap(path, text_key)
        for name, text in values.items():
            pairs = _item(yaml, path).target.pairs()
            keys = {key.lower(): key for key in pairs}
            key = keys.get(name) or (keys.get(text_key, text_key) if name == "text" else name)
            if text:
                keeps_commas = key in pairs and pairs[key].target.kind == "scalar"
                yaml.set([*path, key], text if keeps_commas else _as_value(name, text))
                continue
            yaml.remove([*path, key])
            if key in _item(yaml, path).target.pairs():
                # It is merged in from another card.
                yaml.set([*path, key], "")
        return self._fields(card.place.file, _item(yaml, path)) if is_alone else None

    def remove(self, card: Card, twin: int = 0) -> None:
        yaml, path, _ = self._locate(card, twin)
        yaml.remove(path)

    def add(
        self, kind: str, cards: Sequence[Mapping[str, str]], text_key: str, below: Card | None
    ) -> dict[str, Scalar] | None:
        """Adds cards. If they follow `below` in a list of dashes, returns the last one's fields."""
        items: list[Value] = [
            card["text"]
            if card.keys() == {"text"}
            else {text_key if n == "text" else n: _as_value(n, text) for n, text in card.items()}
            for card in cards
        ]
        if below and (window := self._lines_of(below)):
            window.append([0], items)
            return self._fields(below.place.file, _item(window, (0, len(items))))
        yaml, kinds = YamlFile(self._file, self._is_field), Kinds([kind])
        lists = [index for index, key in enumerate(yaml.root.keys) if kinds.named(key.text)]
        if lists and yaml.root.children[lists[-1]].kind != "alias":
            yaml.append(lists[-1:], items)
        elif lists:
            self._file.append(f"{spell(kind)}:\n{spell_block(items, 2)}")
        else:
            yaml.set([kind], items)
        return None

    def _offset_of(self, card: Card) -> int:
        _, line, column = card.place
        return self._lines[min(line or 1, len(self._lines)) - 1] + (column or 1) - 1

    def _lines_of(self, card: Card) -> YamlFile | None:
        at = self._offset_of(card)
        with suppress(Refusal):
            if (yaml := self._window(at)) and list(_items_at(yaml.root, at)) == [(0, 0)]:
                return yaml
        return None

    def _locate(self, card: Card, twin: int) -> tuple[YamlFile, KeyPath, bool]:
        if yaml := self._lines_of(card):
            return yaml, (0, 0), True
        yaml = YamlFile(self._file, self._is_field)
        paths = list(_items_at(yaml.root, self._offset_of(card)))
        if twin >= len(paths):
            raise conflict(self._file.name)
        return yaml, paths[twin], False

    def _window(self, at: int) -> YamlFile | None:
        """Returns the lines of the item at `at`, if it is a plain one of a list of dashes."""
        text, top = self._file.text, bisect_right(self._tops, at) - 1
        if top < 0 or not (head := _LIST_HEAD.match(text, self._tops[top])):
            return None
        dash = f"\n{head[2]}-"
        start = text.rfind(dash, head.start(), at) + 1
        following = re.compile(rf"\n {{0,{len(head[2])}}}[^\s#]").search(text, at)
        end = following.start() + 1 if following else len(text)
        if not start or _ANCHOR.search(text, start, end):
            return None
        return YamlFile(self._file, self._is_field, (start, end), f"{head[1]}:\n")

    def _fields(self, file: str, item: Span) -> dict[str, Scalar]:
        fields = {}
        for name, node in item.pairs().items():
            line = self._file.text.count("\n", 0, node.start) + 1
            place = Place(file, line, node.start - self._file.line_start(node.start) + 1)
            texts = [tag.text for tag in node.children] if node.kind == "list" else [node.text]
            fields[name.strip().lower()] = Scalar(",".join(texts), place)
        return fields


def _item(yaml: YamlFile, path: KeyPath) -> Span:
    item = yaml.find(path)
    assert item, "it was located in this very file"
    return item


def _items_at(root: Span, at: int) -> Iterator[tuple[int, int]]:
    """Yields the paths of the items that start at `at`, or have a value that does."""
    for section, items in enumerate(root.children):
        for index, item in enumerate(items.children if items.kind == "list" else ()):
            if item.start == at or any(v.start == at for v in item.target.pairs().values()):
                yield section, index


def _as_value(name: str, text: str) -> Value:
    return [tag.strip() for tag in text.split(",") if tag.strip()] if name == "tags" else text
