"""Reads a rulebook: keyed blocks of text, tables and figures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, get_args

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.load.layouts.boxes import SETTING_KEYS, BoxReader, Origin
from rankprint.load.layouts.rulebook_changes import PLACING_KEYS, changed_blocks
from rankprint.load.layouts.shelf import LayoutShelf, read_size
from rankprint.load.layouts.themes import THEME_KEYS, read_theme
from rankprint.load.yaml.nodes import Node, Pairs, Scalar
from rankprint.load.yaml.parse import read_yaml
from rankprint.load.yaml.typed import (
    as_choice,
    as_flag,
    as_int,
    as_list,
    as_mapping,
    as_number,
    check_format,
    wrong,
)
from rankprint.model.game import Folder
from rankprint.model.layout import (
    EDITION_FIELDS,
    RULEBOOK,
    Block,
    BlockKind,
    FieldType,
    Located,
    Rulebook,
    Sample,
)

KINDS: tuple[BlockKind, ...] = get_args(BlockKind)
RULEBOOK_KEYS = ("format", "extends", "pages", "samples", "blocks")
BLOCK_KEYS = (*KINDS, "title", "size", "wide", "widths", "rich", "when", "unless", *PLACING_KEYS)
ROLES = ("heading", "title", "body", "badge", "callout", "table", "caption", "footer")
STYLE_KEYS = ("format", "name", *THEME_KEYS, "icons", "keywords", *ROLES)


def read_rulebook(
    files: Mapping[Path, Folder], shelf: LayoutShelf, report: Report
) -> Rulebook | None:
    """Returns the rulebook, or None after reporting why nothing of it can be drawn.

    `files` are those of a chain of games, oldest first. The last is read, with any that it extends.
    """
    found = Report()
    rulebook = _rulebook(files, shelf, found)
    report.add(*shelf.concerning(RULEBOOK, found))
    return rulebook


class _Written(NamedTuple):
    """What a rulebook's file says, together with those that it extends."""

    place: Place
    pages: Node | None
    samples: dict[str, Node]
    blocks: dict[str, Node]


def _written(paths: Sequence[Path], report: Report) -> _Written | None:
    if (document := read_yaml(paths[-1], report)) is None:
        return None
    keys = as_mapping(document, "a rulebook", report, RULEBOOK_KEYS)
    check_format(keys.get("format"), report)
    base: _Written | None = _Written(document.place, None, {}, {})
    if "extends" in keys and as_flag(keys["extends"], "extends", report):
        if len(paths) == 1:
            message, hint = "this game inherits no rulebook to extend", 'remove "extends"'
            report.error("bad-value", keys["extends"].place, message, hint)
            return None
        base = _written(paths[:-1], report)
    if base is None:
        return None
    nothing = Pairs([], document.place)
    samples, blocks = (as_mapping(keys.get(k, nothing), k, report) for k in ("samples", "blocks"))
    return _Written(
        document.place,
        keys.get("pages", base.pages),
        base.samples | samples,
        changed_blocks(base.blocks, blocks, report),
    )


def _rulebook(files: Mapping[Path, Folder], shelf: LayoutShelf, report: Report) -> Rulebook | None:
    if (written := _written(list(files), report)) is None:
        return None
    style = shelf.keys_of(RULEBOOK, STYLE_KEYS, report)
    if missing := [name for name in ("name", *ROLES) if name not in style]:
        message = f"the rulebook's layout lacks {', '.join(missing)}"
        report.error("missing-field", written.place, message, "restyle them; do not remove them")
        return None
    origins = shelf.origins | {str(path): Origin(RULEBOOK, home) for path, home in files.items()}
    reader = BoxReader(read_theme(style, report), origins, report)
    name, vocabulary = reader.message(style["name"], "name"), reader.vocabulary(style)
    roles = {r: reader.settings(as_mapping(style[r], r, report, SETTING_KEYS), ()) for r in ROLES}
    reader.samples = written.samples.keys()
    samples = {key: _sample(key, node, shelf, reader) for key, node in written.samples.items()}
    blocks = [_named_block(key, node, reader) for key, node in written.blocks.items()]
    if not blocks:
        hint = 'add "blocks:" with a named block under it, such as "goal: {paragraph: ...}"'
        report.error("missing-field", written.place, "the rulebook has no blocks", hint)
    if None in samples.values():
        return None
    return Rulebook(
        name=name,
        pages=as_int(written.pages, "pages", report) if written.pages else None,
        theme=reader.theme,
        roles=roles,
        vocabulary=vocabulary,
        blocks=tuple(block for block in blocks if block),
        samples={key: sample for key, sample in samples.items() if sample},
        messages=tuple(reader.messages.values()),
    )


def _sample(name: str, node: Node, shelf: LayoutShelf, reader: BoxReader) -> Sample | None:
    report, what = reader.report, f'the sample "{name}"'
    kind = as_mapping(node, what, report).get("kind", Scalar("", node.place))
    if not isinstance(kind, Scalar) or kind.text not in shelf:
        near = did_you_mean(kind.text if isinstance(kind, Scalar) else "", shelf)
        wrong(kind, f"the kind of {what}", "a kind with a layout", near, report)
        return None
    types: dict[str, FieldType] = {"text": "text", "note": "text", "picture": "picture"}
    types |= shelf[kind.text].fields
    keys = as_mapping(node, what, report, ("kind", "side", *types))
    is_back = (
        "side" in keys and as_choice(keys["side"], "side", ("front", "back"), report) == "back"
    )
    read = {f: reader.located(keys[f], types[f], f"samples/{name}/{f}") for f in types if f in keys}
    fields = {field: located for field, located in read.items() if located}
    return Sample(kind.text, "back" if is_back else "front", fields)


def _named_block(name: str, node: Node, reader: BoxReader) -> Block | None:
    """Reads a block, whose problems all name it, even those of a box in its figure."""
    found = Report()
    block = _block(name, node, replace(reader, report=found))
    reader.report.add(*(replace(problem, box=name) for problem in found.diagnostics))
    return block


def _block(name: str, node: Node, reader: BoxReader) -> Block | None:
    report = reader.report
    keys = as_mapping(node, f'the block "{name}"', report, BLOCK_KEYS)
    kinds = [kind for kind in KINDS if kind in keys]
    if len(kinds) != 1:
        # A misspelt key has been reported, and explains a block with no kind.
        if kinds or not isinstance(node, Pairs) or len(keys) == len(node.pairs):
            has = " and ".join(kinds) or "none"
            message = f'the block "{name}" must be one thing, and has {has}'
            report.error("bad-block", node.place, message, f"give it one of {', '.join(KINDS)}")
        return None
    if (kinds == ["figure"]) != ("size" in keys):
        message = f'a figure, and no other block, has a size, and "{name}" is a {kinds[0]}'
        hint = "remove its size" if "size" in keys else 'add one, such as "size: 80x40mm"'
        report.error("bad-block", node.place, message, hint)
        return None
    kind, fields = kinds[0], EDITION_FIELDS
    is_text = kind not in ("table", "figure", "contents", "credits")
    if kind in ("contents", "credits") and not as_flag(keys[kind], kind, report):
        return None
    rich = "rich" in keys and bool(as_flag(keys["rich"], "rich", report))
    rows = _rows(name, keys[kind], reader, rich) if kind == "table" else ()
    title, named = keys.get("title"), (*fields, *reader.icons) if rich else fields
    return Block(
        name=name,
        place=node.place,
        kind=kind,
        title=reader.message(title, f"{name}/title", named, rich) if title else None,
        text=reader.message(keys[kind], name, named, rich) if is_text else None,
        rows=rows,
        widths=_widths(keys, len(rows[0]), report) if rows else (),
        size=read_size(keys["size"], report) if "size" in keys else None,
        boxes=reader.boxes(keys[kind], name, fields) if kind == "figure" else (),
        wide="wide" in keys and bool(as_flag(keys["wide"], "wide", report)),
        rich=rich,
        conditions=reader.conditions(keys, fields),
    )


def _rows(name: str, node: Node, reader: BoxReader, rich: bool) -> tuple[tuple[Located, ...], ...]:
    rows: list[tuple[Located, ...]] = []
    icons = reader.icons if rich else ()
    for number, row in enumerate(as_list(node, "a table", reader.report), 1):
        cells = as_list(row, "a table's row", reader.report)
        if not cells or (rows and len(cells) != len(rows[0])):
            hint = 'give every row as many cells as the first; write "" for an empty one'
            reader.report.error("bad-block", row.place, f"this row has {len(cells)} cells", hint)
            continue
        rows.append(
            tuple(
                reader.words(c, f"{name}/{number}/{n}", icons, rich) for n, c in enumerate(cells, 1)
            )
        )
    return tuple(rows)


def _widths(keys: Mapping[str, Node], columns: int, report: Report) -> tuple[float, ...]:
    if "widths" in keys:
        nodes = as_list(keys["widths"], "widths", report)
        shares = [as_number(node, "a width", report) or 0 for node in nodes]
        if len(shares) == columns and min(shares) > 0:
            return tuple(share / sum(shares) for share in shares)
        expected = f"{columns} numbers above 0"
        wrong(keys["widths"], "widths", expected, "give each column its share", report)
    return (1 / columns,) * columns
