"""Reads the named boxes of a layout or of a rulebook's figure."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, get_args

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.load.decks.cards import is_emoji
from rankprint.load.decks.synonyms import SYNONYMS
from rankprint.load.layouts.box_conditions import read_conditions
from rankprint.load.layouts.keys import BOX_HELP
from rankprint.load.layouts.stacking import stacked
from rankprint.load.message_files import read_message
from rankprint.load.root import locate
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.typed import as_flag, as_list, as_mapping, as_text, wrong
from rankprint.model.box_style import (
    ELSEWHERE_CALLED,
    PASSAGE,
    PLACING,
    SETTINGS,
    USED_BY,
    BadValue,
    FontName,
    NamedColour,
    Theme,
)
from rankprint.model.game import Emoji, Folder, PictureFile
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import (
    WORDS,
    Bound,
    Box,
    BoxKind,
    Condition,
    Fields,
    FieldType,
    FilePattern,
    Located,
    Picture,
    Settings,
    Vocabulary,
)
from rankprint.model.messages import PLACEHOLDER, Message

KINDS: tuple[BoxKind, ...] = get_args(BoxKind)
SETTING_KEYS = (*SETTINGS, "inset")
BOX_KEYS = (*BOX_HELP, *SETTINGS)
PASSAGE_KEYS = ("field", "text", *PASSAGE, "when", "unless")
BASIC_SHAPES = ("rectangle", "ellipse", "line", "hexagon")
MOST_BOXES = 5_000
_HEADINGS = {**SYNONYMS, "name": "text", "caption": "text"}


class Origin(NamedTuple):
    """Where a layout file lies, which gives its words a language and its pictures a folder."""

    key: str
    """The keys of the file's messages start with this."""
    folder: Folder

    def picture(self, written: str, place: Place, report: Report) -> Picture | None:
        if is_emoji(written):
            return Emoji(written)
        bases = (self.folder.path, self.folder.path / "pictures")
        path = locate(written, bases, self.folder.root, place, report)
        return PictureFile(written, path) if path else None


@dataclass
class BoxReader:
    theme: Theme
    origins: Mapping[str, Origin]
    """Each file has its own origin, and a restyled layout mixes several files."""
    report: Report
    samples: Collection[str] = ()
    messages: dict[str, Message] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    """The fields that the boxes read so far depend on."""
    icons: Collection[str] = ()

    @contextmanager
    def within(self, name: str) -> Iterator["BoxReader"]:
        """Yields a reader whose problems name the box `name`, unless they name one inside it."""
        inner = replace(self, report=Report())
        yield inner
        self.report.add(*(found.about(box=name) for found in inner.report.diagnostics))

    def boxes(self, node: Node, path: str, fields: Collection[str]) -> tuple[Box, ...]:
        named = as_mapping(node, path, self.report)
        sound = [name for name, box in named.items() if _names_a_kind(box)]
        boxes = []
        for name, written in named.items():
            with self.within(name) as reader:
                if not _names_a_kind(written):
                    reader._report_stray(name, written, sound)
                elif box := reader._box(name, written, f"{path}/{name}", fields):
                    boxes.append(box)
        if sum(map(drawn_count, boxes)) > MOST_BOXES:
            message = f"{path} draws more than the limit of {MOST_BOXES:,} boxes"
            self.report.error("too-large", node.place, message, "repeat fewer boxes")
            return ()
        return stacked(boxes, named, self.report)

    def vocabulary(self, keys: Mapping[str, Node]) -> Vocabulary:
        """Reads `icons` and `keywords`. The boxes that are read after it may name the icons."""
        nodes = as_mapping(keys["icons"], "icons", self.report) if "icons" in keys else {}
        for name, node in nodes.items():
            if not re.fullmatch(r"[\w-]+", name):
                hint = "use letters, digits, _ and -"
                self.report.error("bad-value", node.place, f'"{name}" cannot name an icon', hint)
        self.icons = nodes.keys()
        icons = {name: self.located(node, "picture", name) for name, node in nodes.items()}
        listed = as_list(keys["keywords"], "keywords", self.report) if "keywords" in keys else ()
        words = ((as_text(node, "a keyword", self.report), node) for node in listed)
        keywords = [self.message(node, f"keywords/{word}") for word, node in words if word]
        return Vocabulary({name: icon for name, icon in icons.items() if icon}, tuple(keywords))

    def message(
        self, node: Node, path: str, fields: Collection[str] = (), rich: bool = False
    ) -> Message:
        origin = self.origins[node.place.file]
        message = read_message(f"{origin.key}/{path}", node, origin.folder.language, self.report)
        self._check_placeholders(message, fields)
        message = self.messages[message.key] = message._replace(rich=rich)
        return message

    def words(
        self, node: Node, path: str, fields: Collection[str] = (), rich: bool = False
    ) -> Located:
        """Returns text to print: a message to translate, unless it holds only digits and signs."""
        if isinstance(node, Scalar) and not any(map(str.isalpha, node.text)):
            return Located(node.text, node.place)
        return Located(self.message(node, path, fields, rich), node.place)

    def located(self, node: Node, kind: FieldType, path: str) -> Located | None:
        if kind in WORDS:
            return self.words(node, path, self.icons if kind == "rich" else (), kind == "rich")
        text = as_text(node, path, self.report)
        if text is None or kind == "value":
            return None if text is None else Located(text, node.place)
        picture = self.origins[node.place.file].picture(text, node.place, self.report)
        return Located(picture, node.place) if picture else None

    def settings(self, keys: Mapping[str, Node], fields: Collection[str]) -> Settings:
        nodes = {
            edge: keys["inset"] for edge in ("start", "end", "top", "bottom") if "inset" in keys
        }
        nodes |= {name: node for name, node in keys.items() if name in SETTINGS}
        found: dict[str, object] = {}
        for name, node in nodes.items():
            if isinstance(node, Pairs):
                if bound := self._bound(node, fields):
                    found[name] = bound
            elif (text := as_text(node, name, self.report)) is not None:
                try:
                    found[name] = _with_origin(name, SETTINGS[name].parse(text, self.theme), node)
                except BadValue as bad:
                    wrong(node, name, bad.expected, bad.hint, self.report)
        return found

    def conditions(
        self, keys: Mapping[str, Node], fields: Collection[str]
    ) -> tuple[Condition, ...]:
        found = read_conditions(keys, self.report)
        return tuple(on for on, place in found if self._check_field(on.field, place, fields))

    def _report_stray(self, name: str, node: Node, others: Collection[str]) -> None:
        """Reports a box that shows nothing, which is most often a misspelt name in a restyle."""
        near = did_you_mean(name, others)
        if is_none(node):
            message = f'there is no box "{name}" to remove'
            self.report.error("unknown-box", node.place, message, near)
        elif not isinstance(node, Pairs):
            hint = "write it like {text: {field: text}, top: 5, height: 10}"
            wrong(node, f'the box "{name}"', "a set of keys", hint, self.report)
        elif len(self._keys(name, node)) == len(node.pairs):
            hint = "give it one of text, picture, shape, qr and boxes"
            hint = f"{near} Or, {hint}" if near.endswith("?") else hint
            self.report.error("bad-box", node.place, f'the box "{name}" shows nothing', hint)

    def _keys(self, name: str, node: Node) -> dict[str, Node]:
        what = f'the box "{name}"'
        if isinstance(node, Pairs):
            for key, _ in node.pairs:
                if meant := ELSEWHERE_CALLED.get(key.text):
                    message, hint = f'{what} has no key "{key.text}"', f'did you mean "{meant}"?'
                    self.report.error("unknown-field", key.place, message, hint)
            node = node._replace(pairs=[p for p in node.pairs if p[0].text not in ELSEWHERE_CALLED])
        return as_mapping(node, what, self.report, BOX_KEYS)

    def _warn_of_idle(self, kind: BoxKind, keys: Mapping[str, Node], file: str) -> None:
        """Warns of settings in `file` that have no effect on this kind of box.

        What a box inherits from another file may rightly be left idle.
        """
        for name in SETTINGS.keys() & keys.keys() - {*PLACING, *USED_BY[kind]}:
            if keys[name].place.file == file:
                users = " or ".join(other for other in KINDS if name in USED_BY[other])
                message = f'"{name}" has no effect on a box with "{kind}"'
                hint = f"remove it, or move it to a box with {users}"
                self.report.warning("unused-setting", keys[name].place, message, hint)

    def _box(self, name: str, node: Node, path: str, fields: Collection[str]) -> Box | None:
        keys = self._keys(name, node)
        kinds = [kind for kind in KINDS if kind in keys]
        if len(kinds) > 1:
            message = f'the box "{name}" must be one thing, and has {" and ".join(kinds)}'
            hint = f'use a box for each, or take an inherited one away with "{kinds[0]}: none"'
            self.report.error("bad-box", node.place, message, hint)
            return None
        if "each" in keys and kinds != ["boxes"]:
            message = f'the box "{name}" has each, which repeats only a group'
            self.report.error("bad-box", node.place, message, 'put what is repeated under "boxes:"')
            return None
        self._warn_of_idle(kinds[0], keys, node.place.file)
        kind = kinds[0]
        box = Box(name, node.place, kind, None, {}, rich=self._flag(keys, "rich", False))
        if kind == "boxes":
            each = self._each(keys["each"], path, fields) if "each" in keys else None
            of_items = {"item"} if isinstance(each, Bound) else {n for i in each or () for n in i}
            hidden = of_items - self.used
            children = self.boxes(keys["boxes"], path, {*fields, *of_items})
            self.used -= hidden
            box = replace(box, each=each, children=children)
        elif kind == "text" and isinstance(keys[kind], Items):
            box = replace(box, children=tuple(self._passages(box, keys, path, fields)))
        elif (content := self._content(kind, keys, path, fields)) is None:
            return None
        else:
            box = replace(box, content=content)
        variants = tuple(self._variants(box, keys, fields))
        settings, conditions = self.settings(keys, fields), self.conditions(keys, fields)
        return replace(box, settings=settings, conditions=conditions, variants=variants)

    def _flag(self, keys: Mapping[str, Node], name: str, usual: bool) -> bool:
        flag = as_flag(keys[name], name, self.report) if name in keys else None
        return usual if flag is None else flag

    def _variants(
        self, box: Box, keys: Mapping[str, Node], fields: Collection[str]
    ) -> Iterator[tuple[Condition, Settings]]:
        for word in (word for word in ("with", "without") if word in keys):
            for on, changes in as_mapping(keys[word], word, self.report).items():
                if self._check_field(on, changes.place, fields):
                    changed = as_mapping(changes, f"{word} {on}", self.report, SETTING_KEYS)
                    self._warn_of_idle(box.kind, changed, box.place.file)
                    yield Condition(on, word == "with"), self.settings(changed, fields)

    def _passages(
        self, box: Box, keys: Mapping[str, Node], path: str, fields: Collection[str]
    ) -> Iterator[Box]:
        """Yields the texts that share a box. Each is words, or has `field` or `text`."""
        for number, node in enumerate(as_list(keys["text"], "text", self.report), 1):
            own = {"text": node}
            if isinstance(node, Pairs):
                own = as_mapping(node, "a passage", self.report, PASSAGE_KEYS)
            if ("field" in own) == ("text" in own):
                hint = "write it like {field: flavour, italic: true}, or {text: The end}"
                wrong(node, "a passage", "one field or one text", hint, self.report)
                continue
            text = own.get("text") or Pairs(
                [(Scalar("field", node.place), own["field"])], node.place
            )
            if content := self._content("text", {**keys, "text": text}, f"{path}/{number}", fields):
                settings, conditions = self.settings(own, fields), self.conditions(own, fields)
                yield replace(box, content=content, settings=settings, conditions=conditions)

    def _content(
        self, kind: BoxKind, keys: Mapping[str, Node], path: str, fields: Collection[str]
    ) -> Located | Bound | FilePattern | None:
        node = keys[kind]
        if isinstance(node, Pairs) and all(key.text != "text" for key, _ in node.pairs):
            return self._bound(node, fields)
        if kind == "picture":
            return self._pattern(node, fields) or self.located(node, "picture", path)
        if is_rich := self._flag(keys, "rich", False):
            fields = {*fields, *self.icons}
        if kind == "text" and self._flag(keys, "translate", True):
            return self.words(node, path, fields, rich=is_rich)
        located = self.located(node, "value", path)
        if located and kind in ("text", "qr") and PLACEHOLDER.search(str(located.value)):
            # With no key it is never translated, and its fields are still filled in.
            pattern = Message("", str(located.value), node.place)
            self._check_placeholders(pattern, fields)
            return Located(pattern, node.place)
        if located and kind == "shape":
            located = Located(str(located.value).lower(), node.place)
        known = {"shape": (*BASIC_SHAPES, *self.theme.shapes), "sample": self.samples}.get(kind)
        if located and known is not None and located.value not in known:
            hint = did_you_mean(str(located.value), known)
            wrong(node, kind, f"the name of a {kind}", hint, self.report)
            return None
        return located

    def _pattern(self, node: Node, fields: Collection[str]) -> FilePattern | None:
        """Returns a file's name that has fields in it, unless a file has that very name."""
        if not isinstance(node, Scalar) or not PLACEHOLDER.search(node.text):
            return None
        origin = self.origins[node.place.file]
        if origin.picture(node.text, node.place, Report()):
            return None
        self._check_placeholders(Message("", node.text, node.place), fields)
        return FilePattern(node.text, node.place, origin.folder.path, origin.folder.root)

    def _each(self, node: Node, path: str, fields: Collection[str]) -> tuple[Fields, ...] | Bound:
        if isinstance(node, Pairs):
            return self._bound(node, fields) or ()
        if isinstance(node, Scalar) and node.text.strip().isdecimal() and len(node.text) < 9:
            return counted_items(min(int(node.text), MOST_BOXES + 1), node.place)
        types: dict[str, FieldType] = {"text": "text", "note": "text", "picture": "picture"}
        items = []
        for number, item in enumerate(as_list(node, "each", self.report), 1):
            plain = isinstance(item, Scalar)
            nodes = {"item": item} if plain else as_mapping(item, "an item", self.report)
            read = {
                name: self.located(value, types.get(name, "value"), f"{path}/{number}/{name}")
                for name, value in nodes.items()
            }
            items.append({name: located for name, located in read.items() if located})
        return tuple(items)

    def _bound(self, node: Node, fields: Collection[str]) -> Bound | None:
        keys = as_mapping(node, "a value taken from a card", self.report, ("field",))
        name = as_text(keys["field"], "field", self.report) if "field" in keys else None
        if isinstance(node, Pairs) and not node.pairs:
            wrong(node, "this", "a value, or {field: NAME}", "name the field", self.report)
        is_known = name is not None and self._check_field(name, node.place, fields)
        return Bound(name) if name and is_known else None

    def _check_placeholders(self, message: Message, fields: Collection[str]) -> None:
        for name in PLACEHOLDER.findall(message.text):
            if self._check_field(name, message.place, fields) and f"{{{{{name}}}}}" in message.text:
                doubled = f'"{{{{{name}}}}}" prints its {name} between braces'
                hint = f"write {{{name}}}; {how_to_ignore('plain-markup', f'{{{{{name}}}}}')}"
                self.report.warning("plain-markup", message.place, doubled, hint)

    def _check_field(self, name: str, place: Place, fields: Collection[str]) -> bool:
        if name not in fields:
            hint = did_you_mean(name, sorted(fields)) + " (new ones are declared under fields)"
            if (meant := _HEADINGS.get(name.lower())) in ("text", "note", "picture"):
                hint = f'a column of that name is the field "{meant}", unless fields declares it'
            self.report.error("unknown-field", place, f'there is no field "{name}"', hint)
        self.used.add(name)
        return name in fields


def _with_origin(setting: str, value: object, node: Node) -> object:
    """Returns a font that knows its place or a colour that knows its name, for later checks."""
    if not (isinstance(value, str) and isinstance(node, Scalar)):
        return value
    if SETTINGS[setting].kind == "colour":
        colour = NamedColour(value)
        colour.name = node.text.strip().lower()
        return colour
    return FontName.at(value, node.place) if setting == "font" else value


def counted_items(count: int, place: Place) -> tuple[Fields, ...]:
    """Returns the fields of a group that is repeated `count` times: `item` is 1, 2 and so on."""
    return tuple({"item": Located(str(number), place)} for number in range(1, count + 1))


def is_none(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text == "none" and not node.quoted


def _names_a_kind(box: Node) -> bool:
    return isinstance(box, Pairs) and any(key.text.strip().lower() in KINDS for key, _ in box.pairs)


def drawn_count(box: Box) -> int:
    """Returns how many boxes it draws. A repeat that each card decides counts as one."""
    repeats = 1 if isinstance(box.each, Bound) else len(box.each or [None])
    return 1 + repeats * sum(map(drawn_count, box.children))
