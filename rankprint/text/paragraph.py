"""Holds text that has been fitted, and makes the items that draw it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from rankprint.model.frames import Colour, Item, Placed, Rect, Shape, TextRun, Word
from rankprint.model.outlines import rectangle
from rankprint.text.flow import Flow, Kerning, Part
from rankprint.text.shaping import Atom, InlinePicture, StruckWord, kerned

Align = Literal["start", "center", "end", "justify"]

_SHARE_ON_LEFT = {"start": 0.0, "center": 0.5, "end": 1.0, "justify": 0.0}
_CLEARANCE = 0.02
# The line through struck text, in ems: its top above the baseline, and its thickness.
_STRIKE_TOP, _STRIKE = 0.33, 0.06
_HALF_EMPTY = frozenset("、。，．？！：；」』）》】”")


class Heights:
    """Holds the room that a flow needs above, below and between its baselines, in ems."""

    def __init__(self, flow: Flow, leading: float) -> None:
        reach = flow.reach
        self.above = max(reach.above, reach.ink_above)
        self.below = max(reach.below, reach.ink_below)
        # However tight the leading, the ink of two lines never meets.
        self.pitch = max(leading * reach.spacing, reach.ink_above + reach.ink_below + _CLEARANCE)

    def lines_in(self, height: float) -> float:
        """Returns how many lines there is room for in `height`, with a fraction."""
        return (height - self.above - self.below) / self.pitch + 1 + 1e-9


class Paragraph:
    """Holds a text at its final size, broken into lines.

    `width` and `height` take in all the ink. The first baseline lies `baseline` below the top.
    """

    def __init__(
        self, flow: Flow, breaks: list[int], heights: Heights, size: float, mirrored: bool
    ) -> None:
        self._flow, self._breaks, self._mirrored = flow, breaks, mirrored
        self._pitch = heights.pitch * size
        self.size = size
        self.line_count = count = len(breaks) - 1
        self.baseline = heights.above * size
        self.height = 0.0
        if count:
            self.height = self.baseline + (count - 1) * self._pitch + heights.below * size

    @property
    def width(self) -> float:
        flow = self._flow
        lengths = [
            flow.ends[stop - 1] - flow.starts[first] for first, stop in pairwise(self._breaks)
        ]
        return (max(lengths) + flow.overhang) * self.size if lengths else 0.0

    def items(self, x: float, y: float, width: float, align: Align, colour: Colour) -> list[Item]:
        """Returns the items that draw the text in a column whose top left corner is (x, y).

        They come line by line from the top, each line from left to right.
        """
        flow, size = self._flow, self.size
        atoms, first_atoms, starts, ends = flow.atoms, flow.first_atoms, flow.starts, flow.ends
        share = 1 - _SHARE_ON_LEFT[align] if self._mirrored else _SHARE_ON_LEFT[align]
        ink_left, ink_right = flow.reach.ink_left * size, flow.reach.ink_right * size
        items: list[Item] = []
        for number, (first, stop) in enumerate(pairwise(self._breaks)):
            start, end = first_atoms[first], first_atoms[stop]
            head, tail = atoms[start], atoms[end - 1]
            if stop == first + 1 and not head.text:
                continue
            baseline = y + self.baseline + number * self._pitch
            slack = width - (ends[stop - 1] - starts[first]) * size
            if align == "justify":
                if full := flow.justified(start, end, slack / size - flow.overhang):
                    items += _mixed_line(full, x + ink_left, baseline, size, colour)
                    continue
                # The last line starts where the full ones do, whatever the edition's direction.
                share = min(atom.level for atom in atoms[start:end]) % 2
            blank = _blank_at_end(tail) * size if tail.text[-1:] in _HALF_EMPTY else 0.0
            left = (slack + blank) * share
            if not ink_left <= left <= slack - ink_right:
                on_left, on_right = _overhangs(flow, head, tail)
                left = max(min(left, slack - on_right * size), on_left * size)
            if flow.plain:
                items.append(TextRun(left + x, baseline, size, colour, flow.words(start, end)))
            else:
                items += _mixed_line(flow.parts(start, end, {}), left + x, baseline, size, colour)
        return items


def _blank_at_end(atom: Atom) -> float:
    """Returns the blank part of a final full-width mark, which would push a line off centre."""
    word = atom.part
    if not isinstance(word, Word) or word.right_to_left:
        return 0.0
    font = atom.shaper.font
    if atom.text[-1] == "”" and word.advances[-1] < font.em:
        return 0.0
    return max(word.advances[-1] - font.ink[word.glyphs[-1]][1], 0) / font.em


def _overhangs(flow: Flow, head: Atom, tail: Atom) -> tuple[float, float]:
    """Returns how far the ink of a line from `head` to `tail` may pass its left and right end."""
    most = flow.reach
    if not flow.plain:
        return most.ink_left, most.ink_right
    left, right = (tail, head) if head.level % 2 else (head, tail)
    return (
        max(left.reach.ink_left, most.ink_left - left.part.width),
        max(right.reach.ink_right, most.ink_right - right.part.width),
    )


def _mixed_line(
    parts: list[Part], x: float, baseline: float, size: float, colour: Colour
) -> Iterator[Item]:
    strikes = list(_strikes(parts, x, baseline, size, colour))
    words: list[Word] = []
    for part in parts:
        if isinstance(part, Word):
            words.append(part)
        elif isinstance(part, InlinePicture):
            if words:
                yield TextRun(x, baseline, size, colour, tuple(words))
                x += size * sum(word.width for word in words)
                words = []
            left, top = x + part.margin * size, baseline - part.top * size
            scale = (part.width - 2 * part.margin) * size / part.frame.width
            yield Placed(part.frame, left, top, scale, text=part.text)
            x += part.width * size
        elif words:
            words[-1] = kerned(words[-1], round(part.width * words[-1].typeface.units_per_em))
        else:
            x += part.width * size
    if words:
        yield TextRun(x, baseline, size, colour, tuple(words))
    yield from strikes


def _strikes(
    parts: list[Part], x: float, baseline: float, size: float, colour: Colour
) -> Iterator[Shape]:
    """Yields a line through each struck stretch of the parts."""
    start = None
    for part in (*parts, None):
        struck = isinstance(part, StruckWord) or (isinstance(part, InlinePicture) and part.struck)
        if struck and start is None:
            start = x
        elif start is not None and not (struck or isinstance(part, Kerning)):
            bar = Rect(start, baseline - _STRIKE_TOP * size, x - start, _STRIKE * size)
            yield Shape(rectangle(bar), fill=colour, is_type=True)
            start = None
        x += part.width * size if part else 0
