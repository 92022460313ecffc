"""Puts boxes in the order in which they are drawn, as `behind` and `above` ask."""

from collections.abc import Mapping, Sequence

from rankprint.diagnostics import Report, did_you_mean, problem
from rankprint.load.yaml.nodes import Node, Pairs
from rankprint.load.yaml.typed import as_text
from rankprint.model.layout import Box

_ALL = "all"


def stacked(boxes: Sequence[Box], written: Mapping[str, Node], report: Report) -> tuple[Box, ...]:
    """Returns the boxes from back to front. The moves are made one by one, in the file's order."""
    order = list(written)
    for name, node in written.items():
        for key, value in node.pairs if isinstance(node, Pairs) else ():
            word = key.text.strip().lower()
            if word not in ("behind", "above") or (other := as_text(value, word, report)) is None:
                continue
            others = [each for each in order if each != name]
            if other in others:
                position = others.index(other) + (word == "above")
            elif other == _ALL:
                position = len(others) if word == "above" else 0
            else:
                message = f'there is no box "{other}" beside "{name}" to put it {word}'
                hint = did_you_mean(other, [*others, _ALL])
                report.add(problem("unknown-box", value.place, message, hint).about(box=name))
                continue
            order = [*others[:position], name, *others[position:]]
    rank = {name: position for position, name in enumerate(order)}
    return tuple(sorted(boxes, key=lambda box: rank[box.name]))
