"""Writes a game's own layout file so that it holds only what differs from what is inherited."""

from collections.abc import Sequence
from pathlib import Path

from rankprint.diagnostics import Report
from rankprint.editor.drafts import Draft
from rankprint.editor.edits.yaml_file import YamlFile, value_at
from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.game_view import GameView
from rankprint.load.game_file import files_in
from rankprint.load.layouts.keys import LAYOUT_HELP
from rankprint.load.layouts.shelf import STYLE, LayoutShelf
from rankprint.load.layouts.themes import THEME_KEYS
from rankprint.load.yaml.nodes import Items, Node, Pairs

NONE = "none"
_START = "format: 1"


def layout_values(shelf: LayoutShelf, kind: str) -> dict[str, Value]:
    """Returns a layout's keys as written, with all that it inherits, or none if there is none."""
    if kind not in shelf and kind != STYLE:
        return {}
    keys = shelf.keys_of(kind, tuple(LAYOUT_HELP), Report())
    return {name: _value_of(node) for name, node in keys.items()}


def _value_of(node: Node) -> Value:
    if isinstance(node, Pairs):
        return {key.text: _value_of(value) for key, value in node.pairs}
    return [_value_of(item) for item in node.items] if isinstance(node, Items) else node.text


class Restyle:
    """One kind's layout, or the style. `values` is how it was before any change."""

    def __init__(self, view: GameView, draft: Draft, kind: str) -> None:
        folders, self._draft = view.source.folders, draft
        files = files_in(folders[-1], "layouts", (".yaml", ".yml"), Report()) if folders else []
        own = {path.stem.lower(): path for path in files}
        self._name = f"layouts/{own.get(kind, Path(f'{kind}.yaml')).name}"
        self._file = YamlFile(draft.text(self._name))
        shelf = LayoutShelf(folders, Report())
        self.values = layout_values(shelf, kind)
        base = str(self._file.get(["extends"]) or kind).lower()
        beneath = shelf if base != kind else LayoutShelf(folders[:-1], Report())
        self._kind, self._needs_extends = kind, base == kind and beneath.gives_way(kind)
        is_replaced = self._needs_extends and self.own(["front"]) and not self.own(["extends"])
        self.inherited = {} if is_replaced else layout_values(beneath, base)
        self._is_restyle = base == kind and bool(self.inherited)
        if kind != STYLE and STYLE in own:
            # The game's own style lies beneath the inherited layout too.
            style = YamlFile(draft.text(f"layouts/{own[STYLE].name}"))
            self._styled = {key: style.get([key]) for key in THEME_KEYS}
        else:
            self._styled = {}

    def own(self, path: Sequence[str]) -> Value | None:
        """Returns what the game's own file says at `path`."""
        return value_at(self._file.root.value(), path)

    def set(self, path: Sequence[str], value: Value | None) -> None:
        """Makes the layout say `value` at `path`. None is as inherited, and "none" is nothing."""
        depth = _merged_depth(path)
        if depth < len(path):
            whole = self.own(path[:depth]) or value_at(self.inherited, path[:depth])
            path, value = path[:depth], _with(whole, path[depth:], value)
        inherited = value_at(self.inherited, path)
        is_usual = _same(value, inherited) and value_at(self._styled, path) is None  # type: ignore[arg-type]
        if (
            value is None
            or is_usual
            or (value == NONE and inherited is None and path != ["extends"])
        ):
            self._remove(path)
        elif isinstance(value, dict) and isinstance(inherited, dict) and _is_merged(path):
            own = self.own(path)
            if not isinstance(own, dict):
                self._remove(path)
            for name in {**inherited, **(own if isinstance(own, dict) else {}), **value}:
                self.set([*path, name], value.get(name, NONE))
        else:
            if not self._file.file.text.strip():
                self._file.set(["format"], "1")
            self._file.set(path, value)

    def _remove(self, path: Sequence[str]) -> None:
        self._file.remove(path)
        above = path[:-1]
        is_needed = above and above[-1] in ("front", "back", "boxes")
        if above and not self.own(above) and (value_at(self.inherited, above) or not is_needed):
            self._remove(above)

    def close(self) -> None:
        """Keeps a restyle one, and removes the file if it has come to say nothing."""
        if self._is_restyle and self._needs_extends:
            extends = self.own(["extends"])
            if self.own(["front"]) and not extends:
                self._file.set(["extends"], self._kind)
            elif not self.own(["front"]) and extends == self._kind:
                self._file.remove(["extends"])
        if self._is_restyle and self._file.file.text.strip() in ("", _START):
            self._draft.write(self._name, None)


def _is_merged(path: Sequence[str]) -> bool:
    """Says whether the map at `path` is laid over the inherited one key by key."""
    return _merged_depth([*path, ""]) > len(path)


def _merged_depth(path: Sequence[str]) -> int:
    """Returns how much of a path leads through maps that are merged. The rest is one value."""
    if path[0] not in ("front", "back"):
        return min(len(path), 1 if path[0] == "name" else 2)
    depth = 2
    while depth < len(path) and path[depth] == "boxes":
        depth += 2
    is_variant = depth < len(path) and path[depth] in ("with", "without")
    return min(len(path), depth + (3 if is_variant else 1))


def _with(whole: Value | None, path: Sequence[str], value: Value | None) -> Value | None:
    if not path:
        return value
    pairs = dict(whole) if isinstance(whole, dict) else {}
    if (inner := _with(pairs.get(path[0]), path[1:], value)) is None:
        pairs.pop(path[0], None)
    else:
        pairs[path[0]] = inner
    return pairs or None


def _same(one: Value | None, other: Value | None) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        try:
            return one == other or float(one) == float(other)
        except ValueError:
            return False
    return one == other
