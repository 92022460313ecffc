"""Reads layout files. A game's file restyles the one of the same name that it inherits."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import cast, get_args

from rankprint.diagnostics import Diagnostic, Place, Report, did_you_mean
from rankprint.load import bundled
from rankprint.load.game_file import files_in
from rankprint.load.layouts.boxes import BoxReader, Origin
from rankprint.load.layouts.keys import LAYOUT_HELP
from rankprint.load.layouts.merging import merge
from rankprint.load.layouts.themes import THEME_KEYS, read_theme
from rankprint.load.yaml.nodes import Node, Pairs, Scalar
from rankprint.load.yaml.parse import read_yaml
from rankprint.load.yaml.typed import (
    as_choice,
    as_flag,
    as_list,
    as_mapping,
    as_text,
    check_format,
    wrong,
)
from rankprint.model.box_style import Theme
from rankprint.model.frames import SheetRule
from rankprint.model.game import Folder
from rankprint.model.layout import (
    CARD_FIELDS,
    DERIVED_FIELDS,
    EDITION_FIELDS,
    RESERVED_FIELDS,
    RULEBOOK,
    WORDS,
    FieldType,
    Layout,
)
from rankprint.model.messages import Message
from rankprint.model.outlines import filling_square, has_area
from rankprint.model.sizes import CARDS, Size, parse_size

LAYOUT_KEYS = tuple(LAYOUT_HELP)
STYLE, TUCK_BOX = "style", "tuck-box"
_KIND = re.compile(r"[^\W\d_][\w-]*")
_RESERVED_KINDS = ("format", "language", "drop")
_TYPES_ELSEWHERE: Mapping[str, FieldType] = {
    **dict.fromkeys(("number", "int", "integer", "colour", "color", "flag", "boolean"), "value"),
    "string": "text",
    "image": "picture",
}
TAKEN_FIELDS = (*CARD_FIELDS, *RESERVED_FIELDS, "count", "translate", "kind")
_OF_RELEASE_1 = {
    *("themes", "tiles", "tower", "track", "stones", "markers", "players", "blanks"),
    *("characters", "questions", "judge-decision", "player-guess", "next-player", "results"),
    *("score-card", "score-sheet", RULEBOOK, STYLE, TUCK_BOX),
}
"""A game may have had a kind of its own under any other name that is shipped today."""


class LayoutShelf(Mapping[str, Layout]):
    """The layouts of a chain of game folders, by kind. Each is read when it is first asked for."""

    def __init__(self, folders: Sequence[Folder], report: Report) -> None:
        self._report = report
        self._files: dict[str, list[Path]] = {}
        self._documents: dict[Path, Node | None] = {}
        self._layouts: dict[str, Layout] = {}
        self.origins: dict[str, Origin] = {}
        self.own_kinds: list[str] = []
        """The kinds that the folders define or restyle."""
        shipped = Folder(bundled.LAYOUTS.parent, bundled.LAYOUTS, "en", bundled=True)
        for folder in (shipped, *folders):
            for path in files_in(folder, "layouts", (".yaml", ".yml"), report):
                self._shelve(path, folder, is_own=folder is not shipped)
        self._offered = [kind for kind in self._files if kind not in (STYLE, RULEBOOK)]

    def _shelve(self, path: Path, folder: Folder, is_own: bool) -> None:
        kind = path.stem.lower()
        if not _KIND.fullmatch(kind) or kind in _RESERVED_KINDS:
            hint = "rename the file: start with a letter, then use letters, digits and hyphens"
            self._report.error("bad-kind", Place(str(path)), f'"{kind}" cannot name a kind', hint)
            return
        files = self._files.setdefault(kind, [])
        if files and files[-1].parent == path.parent:
            message = f'"{files[-1].name}" is the layout of {kind} too'
            self._report.error("duplicate-layout", Place(str(path)), message, "keep one of the two")
            return
        files.append(path)
        self.origins[str(path)] = Origin(f"layouts/{kind}", folder)
        if is_own and kind not in (STYLE, RULEBOOK, TUCK_BOX):
            self.own_kinds.append(kind)

    def __iter__(self) -> Iterator[str]:
        return iter(self._offered)

    def __len__(self) -> int:
        return len(self._offered)

    def __contains__(self, kind: object) -> bool:
        return kind in self._offered

    def __getitem__(self, kind: str) -> Layout:
        if kind not in self:
            raise KeyError(kind)
        if kind not in self._layouts:
            found = Report()
            self._layouts[kind] = self._read(kind, found)
            self._report.add(*self.concerning(kind, found))
        return self._layouts[kind]

    @property
    def is_broken(self) -> bool:
        """Says whether any layout file that was asked for could not be read at all."""
        return None in self._documents.values()

    @cached_property
    def shipped_colours(self) -> Collection[str]:
        """Returns the names of the colours that every game starts with."""
        unheard = Report()
        style = read_yaml(self._files[STYLE][0], unheard)
        return read_theme(as_mapping(style, "", unheard), unheard).colours if style else ()

    def only(self, kinds: Collection[str]) -> "LayoutShelf":
        """Returns a view of the shelf that offers only these kinds."""
        view = copy(self)
        view._offered = [kind for kind in self if kind in kinds]
        return view

    def concerning(self, kind: str, found: Report) -> Iterator[Diagnostic]:
        """Yields the problems that were found in reading `kind`, each naming its piece.

        A problem in a layout that `kind` extends is that layout's. The style's name no piece.
        """
        for problem in found.diagnostics:
            file = problem.file or ""
            owner = Path(file).stem.lower() if file in self.origins else kind
            yield problem if owner == STYLE else problem.about(owner)

    def keys_of(self, name: str, known: Sequence[str], report: Report) -> dict[str, Node]:
        """Returns the top-level keys of the layout `name`, laid over the game's style."""
        style = self._merged(STYLE, (), report)
        as_mapping(style, "the style", report, ("format", *THEME_KEYS))
        themed = Pairs([pair for pair in style.pairs if pair[0].text in THEME_KEYS], style.place)
        merged = merge(themed, self._merged(name, (), report))
        return as_mapping(merged, f"the layout of {name}", report, known)

    def _merged(self, kind: str, extended_by: tuple[str, ...], report: Report) -> Pairs:
        merged = Pairs([], Place(str(self._files[kind][0])))
        for path in self._files[kind]:
            if path not in self._documents:
                self._documents[path] = read_yaml(path, report)
            if (document := self._documents[path]) is None:
                continue
            keys = as_mapping(document, "a layout", report)
            check_format(keys.get("format"), report)
            if "extends" in keys:
                merged = self._base(kind, keys["extends"], extended_by, merged, report)
            elif "front" in keys and self._is_newly_shipped(merged):
                merged = Pairs([], document.place)
            if isinstance(document, Pairs):
                merged = merge(merged, document)
        return merged

    def gives_way(self, kind: str) -> bool:
        """Says whether a later file with a `front` and no `extends` would replace this layout."""
        return kind in self._files and self._is_newly_shipped(self._merged(kind, (), Report()))

    def _is_newly_shipped(self, layout: Pairs) -> bool:
        path = Path(layout.place.file)
        return path.parent == bundled.LAYOUTS and path.stem not in _OF_RELEASE_1

    def _base(
        self, kind: str, node: Node, extended_by: tuple[str, ...], own: Pairs, report: Report
    ) -> Pairs:
        base = (as_text(node, "extends", report) or "none").lower()
        if base == kind:
            return own
        if base in extended_by or len(extended_by) >= 32:
            chain = " > ".join((*extended_by, kind, base))
            message = f"layouts extend each other without end: {chain}"
            report.error("cyclic-extends", node.place, message, "remove one extends")
        elif base in self._files and base not in (STYLE, RULEBOOK):
            return self._merged(base, (*extended_by, kind), report)
        elif base != "none":
            wrong(node, "extends", "a kind, or none", did_you_mean(base, self), report)
        return Pairs([], node.place)

    def _only_styles(self, kind: str) -> bool:
        document = self._documents[self._files[kind][-1]]
        named = {key.text for key, _ in document.pairs} if isinstance(document, Pairs) else set()
        return bool(named) and named <= {"format", *THEME_KEYS}

    def _read(self, kind: str, report: Report) -> Layout:
        place = Place(str(self._files[kind][-1]), 1)
        keys = self.keys_of(kind, LAYOUT_KEYS, report)
        reader = BoxReader(read_theme(keys, report), self.origins, report)
        fields = _read_fields(keys["fields"], report) if "fields" in keys else {}
        rich = {name for name, kind in fields.items() if kind == "rich"}
        fields = {name: kind for name, kind in fields.items() if name not in CARD_FIELDS}
        known = (*CARD_FIELDS, *fields, *EDITION_FIELDS, *DERIVED_FIELDS)
        vocabulary = reader.vocabulary(keys)
        sides = {s: reader.boxes(keys[s], s, known) for s in ("front", "back") if s in keys}
        if "front" not in keys and self._documents[self._files[kind][-1]] is not None:
            hint = 'add "front:" with a box under it, or "extends: questions"'
            if self._only_styles(kind):
                hint = (
                    f"to share these keys among all layouts, name the file {STYLE}.yaml; or {hint}"
                )
            report.error("missing-field", place, f"the layout of {kind} has no front", hint)
        size = read_size(keys["size"], report) if "size" in keys else CARDS["poker"]
        is_card = as_flag(keys["card"], "card", report) if "card" in keys else size.name in CARDS
        shape = _read_cut(keys, reader.theme, report)
        cut = reader.theme.shapes.get(shape) if shape not in ("rectangle", "round") else None
        rules = get_args(SheetRule)
        sheet = as_choice(keys["sheet"], "sheet", rules, report) if "sheet" in keys else None
        group = (
            as_text(keys["sheet_group"], "sheet_group", report) if "sheet_group" in keys else None
        )
        required = as_list(keys["required"], "required", report) if "required" in keys else None
        choices = ("text", "note", "picture", *fields)
        chosen = (as_choice(node, "required", choices, report) for node in required or ())
        needs = set(filter(None, chosen))
        text_field = _text_field(fields, reader.used, needs)
        if required is None and text_field in reader.used:
            needs = {text_field}
        if "name" in keys:
            name = reader.message(keys["name"], "name")
        else:
            language = self.origins[place.file].folder.language
            name = Message(f"layouts/{kind}/name", kind.capitalize(), place, language)
        return Layout(
            kind=kind,
            place=place,
            name=name,
            size=size,
            is_card=bool(is_card),
            round=shape == "round",
            fields=fields,
            required=frozenset("text" if name == text_field else name for name in needs),
            theme=reader.theme,
            front=sides.get("front", ()),
            back=sides.get("back"),
            messages=tuple({name.key: name, **reader.messages}.values()),
            text_field=text_field,
            shown=frozenset(reader.used),
            rich_fields=frozenset(rich | {"text"} if text_field in rich else rich),
            vocabulary=vocabulary,
            shape=shape,
            cut=filling_square(cut) if cut else None,
            sheet=cast(SheetRule, sheet or "any"),
            sheet_group=group or kind,
            has_errors=report.failed,
        )


def read_size(node: Node, report: Report) -> Size:
    text = node.text if isinstance(node, Scalar) else ""
    if size := parse_size(text, CARDS) or parse_size(text + "mm", CARDS):
        return size
    hint = f"{did_you_mean(text, CARDS)} (or write millimetres from 5 to 5080, such as 40x60mm)"
    wrong(node, "size", "a card size", hint, report)
    return CARDS["poker"]


def _read_cut(keys: Mapping[str, Node], theme: Theme, report: Report) -> str:
    """Returns the name of the piece's shape. `cut` wins over `round`, which it may inherit."""
    is_round = "round" in keys and as_flag(keys["round"], "round", report)
    if "cut" not in keys:
        return "round" if is_round else "rectangle"
    shapes = dict.fromkeys(("rectangle", "ellipse", "hexagon", *theme.shapes))
    name = as_choice(keys["cut"], "cut", shapes, report) or "rectangle"
    if name in theme.shapes and not has_area(theme.shapes[name]):
        hint = "draw the shape as a closed path, with a width and a height"
        wrong(keys["cut"], "cut", "a shape with an inside", hint, report)
        return "rectangle"
    return "round" if name == "ellipse" else name


def _read_fields(node: Node, report: Report) -> dict[str, FieldType]:
    fields: dict[str, FieldType] = {}
    for name, value in as_mapping(node, "fields", report).items():
        is_word = re.fullmatch(r"[^\W\d_]\w*", name) and name == name.lower()
        if name in ("text", "note") and isinstance(value, Scalar) and value.text == "rich":
            fields[name] = "rich"
        elif name in TAKEN_FIELDS or not is_word:
            message = f'"{name}" cannot name a new field'
            hint = "use small letters, digits and _; every card already has text, note and picture"
            report.error("bad-field", value.place, message, hint)
        elif isinstance(value, Scalar) and (meant := _TYPES_ELSEWHERE.get(value.text)):
            wrong(value, f"the type of {name}", "a field type", f'did you mean "{meant}"?', report)
            fields[name] = meant
        else:
            # A wrong type keeps its field, so that each box and card is not reported too.
            kind = as_choice(value, f"the type of {name}", get_args(FieldType), report)
            fields[name] = cast(FieldType, kind or "value")
    return fields


def _text_field(fields: Mapping[str, FieldType], used: Collection[str], needs: Set[str]) -> str:
    """Returns the field that names a card: `text` or, if no box shows that, a title or name."""
    if "text" in used or "text" in needs:
        return "text"
    titles = (name for name in ("title", "name") if fields.get(name) in WORDS and name in used)
    return next(titles, "text")
