"""Sets and removes values in YAML by changing only the characters that spell them."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.edits.yaml_spans import Span, Value, parse_spans
from rankprint.editor.edits.yaml_spelling import spell, spell_block, spell_literal, spell_pair
from rankprint.editor.refusals import cannot_edit

KeyPath: TypeAlias = Sequence[str | int]
"""Leads to a value by the keys of maps, and by positions in lists or in maps."""

_COMMA = re.compile(r"(?:\s|#.*)*(,)")


class YamlFile:
    """Each change is read back, and refused unless it has had just the effect that was meant."""

    def __init__(
        self,
        file: TextFile,
        is_field: Callable[[str, bool], bool] | None = None,
        lines: tuple[int, int] | None = None,
        heading: str = "",
    ) -> None:
        """With `lines`, only the text between those offsets is read, as if below `heading`."""
        self.file, self._is_field, self._heading = file, is_field, heading
        self._start, end = lines or (0, len(file.text))
        self._after = len(file.text) - end
        self.root = self._read()

    def _read(self) -> Span:
        text = self.file.text[self._start : len(self.file.text) - self._after]
        root = parse_spans(self._heading + text, self.file.name, self._is_field)
        if shift := self._start - len(self._heading):
            _move(root, shift)
        return root

    def find(self, path: KeyPath) -> Span | None:
        """Returns the value at `path` if it is written there, and not behind an alias."""
        node = self.root
        for step in path:
            index = node.index_of(step) if isinstance(step, str) else step
            if index is None or node.kind == "alias" or index >= len(node.children):
                return None
            node = node.children[index]
        return node

    def get(self, path: KeyPath) -> Value | None:
        node = self.find(path[:1])
        return value_at(node.value(), path[1:]) if node else None

    def set(self, path: KeyPath, value: Value) -> None:
        """Sets a value, and makes the maps above it."""
        node = self.find(path)
        if node and _tidy(node.value()) == _tidy(value):
            return
        if node and node.kind == "map" and isinstance(value, dict) and value:
            self._set_pairs(path, node, value)
        elif node and node.kind == "list" and isinstance(value, list) and value:
            self._set_items(path, [child.value() for child in node.children], value)
        elif node:
            self._checked(path, lambda _: value, lambda: self._replace(path, node, value))
        else:
            self._add_key(path, value)

    def append(self, path: KeyPath, items: Sequence[Value]) -> None:
        """Adds items to the end of a list, which it makes if need be."""
        node = self.find(path)
        if node is None or node.kind != "list":
            old = node.value() if node and not node.is_absent else []
            self.set(path, [*(old if isinstance(old, list) else [old]), *items])
        else:
            self._checked(path, lambda old: [*old, *items], lambda: self._add_items(node, items))

    def remove(self, path: KeyPath, prune: int | None = None) -> None:
        """Removes a value. With `prune`, maps that it leaves empty go too, below that depth."""
        node, parent = self.find(path), self.find(path[:-1])
        if node is None or parent is None:
            return
        index = parent.children.index(node)

        def without(old: Any) -> Any:
            del old[list(old)[index] if parent.keys else index]
            return old

        self._checked(path[:-1], without, lambda: self._cut(parent, index))
        if prune is not None and len(path) - 1 > prune and len(parent.children) == 1:
            self.remove(path[:-1], prune)

    def wrap(self, path: KeyPath, key: str) -> None:
        """Makes the text at `path` the value of `key`, so that more keys can join it."""
        node, parent = self.find(path), self.find(path[:-1])
        assert node and parent, "the caller has found it"
        in_flow, text = parent.style == "flow", node.target.text.strip()
        pair = f"{spell(key)}: {spell(text, in_flow, node.style)}"
        spelt = f"{{{pair}}}" if in_flow else pair
        self._checked(
            path, lambda _: {key: text}, lambda: self.file.splice(node.start, node.end, spelt)
        )

    def _checked(
        self, path: KeyPath, expect: Callable[[Any], Any], change: Callable[[], None]
    ) -> None:
        """Makes a change, which is to turn the value at `path` into what `expect` makes of it."""
        expected = _tidy(_plain(self.root, self.find(path), expect))
        change()
        self.root = self._read()
        if _tidy(_plain(self.root)) != expected:
            cause = "is written in a way that this change would disturb, as with an anchor"
            raise cannot_edit(self.file.name, cause)

    def _set_pairs(self, path: KeyPath, node: Span, pairs: dict[str, Value]) -> None:
        kept = {node.index_of(name) for name in pairs}
        gone = [key.text for index, key in enumerate(node.keys) if index not in kept]
        for name, value in pairs.items():
            self.set([*path, name], value)
        for name in gone:
            self.remove([*path, name])

    def _set_items(self, path: KeyPath, old: list[Value], new: list[Value]) -> None:
        """Leaves the items that both lists start and end with alone."""
        while len(old) > len(new):
            index = next((n for n, item in enumerate(new) if item != old[n]), len(new))
            self.remove([*path, index])
            del old[index]
        for index in range(len(old)):
            self.set([*path, index], new[index])
        if len(new) > len(old):
            self.append(path, new[len(old) :])

    def _add_key(self, path: KeyPath, value: Value) -> None:
        above, name = path[:-1], str(path[-1])
        parent = self.find(above)
        if parent is not None and parent.kind == "alias":
            self._merge_alias(above, parent)
            parent = self.find(above)
        if parent is not None and parent.kind == "map":
            add = parent
            self._checked(
                above, lambda old: {**old, name: value}, lambda: self._add_pair(add, name, value)
            )
        elif parent is not None and not above:
            pair = spell_pair(name, value, 0)
            self._checked([], lambda _: {name: value}, lambda: self.file.append(pair))
        else:
            inherited = self.get(above) if parent is None else None
            self.set(above, {**(inherited if isinstance(inherited, dict) else {}), name: value})

    def _merge_alias(self, path: KeyPath, alias: Span) -> None:
        if alias.target.kind == "map":
            start, end = alias.start, alias.end
            spelt = f"{{<<: {self.file.text[start:end]}}}"
            self._checked(
                path, lambda old: {"<<": old}, lambda: self.file.splice(start, end, spelt)
            )

    def _column(self, offset: int) -> int:
        return offset - self.file.line_start(offset)

    def _dash(self, item: Span) -> int:
        """Returns the offset of the dash before an item of a block."""
        at = item.start
        while True:
            line = self.file.line_start(at)
            before = self.file.text[line:at].partition("#")[0].rstrip()
            if before.endswith("-") or not line:
                return line + max(len(before) - 1, 0)
            at = line - 1

    def _replace(self, path: KeyPath, node: Span, value: Value) -> None:
        file, parent = self.file, self.find(path[:-1])
        assert parent, "the root is never replaced"
        index, in_flow = parent.children.index(node), parent.style == "flow"
        key = parent.keys[index] if parent.kind == "map" else None
        is_block = node.kind in ("map", "list") and node.style != "flow"
        indent = 0 if in_flow else self._column(key.start if key else self._dash(node))
        spelt = spell(value, in_flow, node.style)
        if node.style in ("|", ">") and isinstance(value, str):
            spelt = spell_literal(value, indent + 2) or spelt
        if node.is_absent and key and not (in_flow or indent) and not isinstance(value, str):
            file.add_line_after(node.start, spell_block(value, 2))
        elif key and is_block:
            file.splice(key.end, node.end, f": {spelt}")
        else:
            anchor = f"&{node.anchor} " if node.anchor else ""
            gap = " " if node.is_absent and file.text[node.start - 1] != " " else ""
            file.splice(node.start, node.end, gap + anchor + spelt)

    def _add_pair(self, parent: Span, name: str, value: Value) -> None:
        if parent.style != "flow":
            indent = self._column(parent.keys[0].start)
            self.file.add_line_after(parent.end, spell_pair(name, value, indent))
            return
        # JSON stays JSON.
        quote = parent.keys[-1].style if parent.keys else ""
        self._add_to_flow(parent, [f"{spell(name, True, quote)}: {spell(value, True, quote)}"])

    def _add_items(self, parent: Span, items: Sequence[Value]) -> None:
        if parent.style == "flow":
            quote = parent.children[-1].style if parent.children else ""
            self._add_to_flow(parent, [spell(item, True, quote) for item in items])
        else:
            indent = self._column(self._dash(parent.children[0]))
            self.file.add_line_after(parent.end, spell_block(list(items), indent))

    def _add_to_flow(self, parent: Span, entries: list[str]) -> None:
        file = self.file
        if not parent.children:
            file.splice(parent.end - 1, parent.end - 1, ", ".join(entries))
            return
        start, end = (parent.keys or parent.children)[-1].start, parent.children[-1].end
        lead = file.text[file.line_start(start) : start]
        if lead.strip() or file.line_end(end) >= parent.end:
            file.splice(end, end, "".join(f", {entry}" for entry in entries))
            return
        comma = _COMMA.match(file.text, end, parent.end)
        lines = ",\n".join(lead + entry for entry in entries)
        file.add_line_after(comma.end() if comma else end, lines + ("," if comma else ""))
        if not comma:
            file.splice(end, end, ",")

    def _cut(self, parent: Span, index: int) -> None:
        file, node = self.file, parent.children[index]
        starts = [each.start for each in parent.keys or parent.children]
        if parent.style == "flow":
            self._cut_from_flow(parent, index, starts)
            return
        start = starts[index] if parent.keys else self._dash(node)
        if not file.text[file.line_start(start) : start].strip():
            file.remove_lines(start, node.end)
        elif index + 1 < len(starts) and "#" not in file.text[node.end : starts[index + 1]]:
            # The first key of an item shares its line with the dash.
            file.splice(start, starts[index + 1], "")
        else:
            file.splice(start, node.end, "")

    def _cut_from_flow(self, parent: Span, index: int, starts: list[int]) -> None:
        file, start, end = self.file, starts[index], parent.children[index].end
        comma = _COMMA.match(file.text, end, parent.end)
        before = _COMMA.match(file.text, parent.children[index - 1].end) if index else None
        is_alone = not file.text[file.line_start(start) : start].strip()
        rest = file.text[end : file.line_end(end)].partition("#")[0].strip()
        if is_alone and rest == ("," if comma else ""):
            file.remove_lines(start, end)
        elif comma:
            after = file.text[comma.end() : file.line_end(comma.end())]
            spaces = 0 if after.lstrip().startswith("#") else len(after) - len(after.lstrip())
            file.splice(comma.start(1), comma.end() + spaces, "")
            file.splice(start, end, "")
        else:
            touches = before and not file.text[before.end() : start].strip(" ")
            file.splice(before.end() if before and touches else start, end, "")
        if before and not comma:
            file.splice(before.start(1), before.end(), "")


def value_at(value: Value | None, path: KeyPath) -> Value | None:
    for step in path:
        if isinstance(value, dict):
            value = value.get(str(step))
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def _move(node: Span, shift: int) -> None:
    node.start += shift
    node.end += shift
    if node.kind != "alias":
        for inner in (*node.keys, *node.children):
            _move(inner, shift)


def _plain(node: Span, changed: Span | None = None, expect: Callable[[Any], Any] = str) -> Any:
    """Returns the node as plain data, in which `expect` has been applied to `changed`.

    What an alias stands for is never changed, and a key that is given twice is kept twice.
    """
    value: Any = node.text
    if node.kind == "alias":
        value = _plain(node.target)
    elif node.kind == "list":
        value = [_plain(child, changed, expect) for child in node.children]
    elif node.kind == "map":
        value = {}
        for key, child in zip(node.keys, node.children, strict=True):
            name = key.text + " " * len(value) if key.text in value else key.text
            value[name] = _plain(child, changed, expect)
    return expect(value) if node is changed else value


def _tidy(value: Any) -> Any:
    """Returns the value without what the readers ignore: outer spaces, and how it is empty."""
    if isinstance(value, dict):
        return {name: _tidy(inner) for name, inner in value.items()} or ""
    if isinstance(value, list):
        return [_tidy(item) for item in value] or ""
    return value.strip()
