"""Lays a rulebook that says `extends: true` over the one that its game inherits."""

from typing import get_args

from rankprint.diagnostics import Report, did_you_mean
from rankprint.load.layouts.boxes import is_none
from rankprint.load.layouts.merging import merge
from rankprint.load.yaml.nodes import Node, Pairs, Scalar
from rankprint.load.yaml.typed import as_text
from rankprint.model.layout import BlockKind

PLACING_KEYS = ("before", "after")


def changed_blocks(
    inherited: dict[str, Node], changes: dict[str, Node], report: Report
) -> dict[str, Node]:
    """Returns the inherited blocks in reading order, with some added, changed, moved or removed."""
    blocks = dict(inherited)
    for name, change in changes.items():
        if not is_none(change):
            blocks[name] = _changed(blocks[name], change) if name in blocks else change
        elif blocks.pop(name, None) is None:
            message = f'there is no block "{name}" to remove'
            report.error("unknown-block", change.place, message, did_you_mean(name, blocks))
    order = list(blocks)
    for name, change in changes.items():
        for side in PLACING_KEYS:
            if (neighbour := _value(change, side)) is not None:
                _move(order, name, side, neighbour, report)
    return {name: blocks[name] for name in order}


def _changed(old: Node, new: Node) -> Node:
    """Returns the block with the keys of `new`. A block of another kind replaces it whole."""
    if not (isinstance(old, Pairs) and isinstance(new, Pairs)):
        return new
    if any(_value(new, kind) and not _value(old, kind) for kind in get_args(BlockKind)):
        return new
    block = merge(old, new, "values")
    old_boxes, new_boxes = _value(old, "figure"), _value(new, "figure")
    if isinstance(old_boxes, Pairs) and isinstance(new_boxes, Pairs):
        figure = Scalar("figure", new.place), merge(old_boxes, new_boxes, "boxes")
        return merge(block, Pairs([figure], new.place), "values")
    return block


def _move(order: list[str], name: str, side: str, neighbour: Node, report: Report) -> None:
    if (other := as_text(neighbour, side, report)) is None:
        return
    if other == name or other not in order:
        hint = did_you_mean(other, [known for known in order if known != name])
        report.error("unknown-block", neighbour.place, f'there is no other block "{other}"', hint)
        return
    order.remove(name)
    order.insert(order.index(other) + (side == "after"), name)


def _value(block: Node, key: str) -> Node | None:
    pairs = block.pairs if isinstance(block, Pairs) else ()
    return next((value for name, value in pairs if name.text.strip().lower() == key), None)
