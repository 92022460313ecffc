"""Fits the texts that share a box, one below the other, so that they shrink together."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rankprint.model.box_style import BoxStyle
from rankprint.model.frames import Item, Rect
from rankprint.model.messages import ResolvedText
from rankprint.text.rich_text import RichText
from rankprint.text.typesetter import MissingGlyphs, Overflow, Paragraph, TextStyle, Typesetter

_STEP = 0.25
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
# The room above a text, in ems of its own type.
_GAP, _SECOND_GAP = 0.6, 0.2


class ReadyText(NamedTuple):
    """A text whose markup has been read, with all that it takes to set it."""

    resolved: ResolvedText
    rich: RichText
    style: BoxStyle
    typesetter: Typesetter
    is_second: bool = False
    """It says the text above it in another language, and may shrink without that one."""

    def fitted(self, width: float, height: float, share: float = 1.0) -> Paragraph:
        """Returns the text at no more than `share` of its size. Raises as `Typesetter.fit` does."""
        style = self.style
        return self.typesetter.fit(
            self.rich.text,
            TextStyle(style.font, style.weight, style.italic, style.leading),
            width,
            height,
            style.size if share == 1 else max(style.size * share, min(style.min_size, style.size)),
            style.min_size,
            max_lines=style.lines,
            balance=style.balance and str(style.align) != "justify",
            looks=self.rich.looks,
        )


@dataclass
class Unsettable(Exception):
    """The texts cannot be set, and `text` is the one to change."""

    text: ReadyText
    cause: Overflow | MissingGlyphs


def fitted_together(texts: Sequence[ReadyText], box: Rect) -> list[Paragraph]:
    """Returns the texts at the largest share of their sizes at which all fit, or raises."""
    if len(texts) == 1:
        return [_fitted(texts[0], box.width, box.height)]
    alone = [_fitted(text, box.width, box.height) for text in texts]
    pairs = zip(texts, alone, strict=True)
    most = min(paragraph.size / text.style.size for text, paragraph in pairs if not text.is_second)
    least = min(text.style.min_size / text.style.size for text in texts)
    step = _STEP / texts[0].style.size
    shares = [most - count * step for count in range(max(ceil((most - least) / step), 0) + 1)]

    def at(share: float) -> list[Paragraph]:
        return [_fitted(text, box.width, box.height, share) for text in texts]

    first = bisect_left(shares, True, key=lambda share: _height(texts, at(share)) <= box.height)
    if first < len(shares):
        return at(shares[first])
    # The second language, or else the longest text, gets what room the others leave.
    smallest = at(shares[-1])
    last = max(range(len(texts)), key=lambda i: (texts[i].is_second, smallest[i].height))
    room = box.height - _height(texts, smallest) + smallest[last].height
    smallest[last] = _fitted(texts[last], box.width, room, shares[-1])
    return smallest


def stacked(
    texts: Sequence[ReadyText], paragraphs: Sequence[Paragraph], box: Rect, valign: str
) -> list[Item]:
    """Returns the items that show the fitted texts in `box`."""
    top = box.y + (box.height - _height(texts, paragraphs)) * _DOWN[valign]
    items: list[Item] = []
    for text, paragraph in zip(texts, paragraphs, strict=True):
        if text is not texts[0]:
            top += _gap_above(text, paragraph)
        items += paragraph.items(box.x, top, box.width, text.style.align, text.style.colour)
        top += paragraph.height
    return items


def _fitted(text: ReadyText, width: float, height: float, share: float = 1.0) -> Paragraph:
    try:
        return text.fitted(width, height, share)
    except (Overflow, MissingGlyphs) as cause:
        raise Unsettable(text, cause) from None


def _height(texts: Sequence[ReadyText], paragraphs: Sequence[Paragraph]) -> float:
    height = paragraphs[0].height
    for index in range(1, len(texts)):
        height += _gap_above(texts[index], paragraphs[index]) + paragraphs[index].height
    return height


def _gap_above(text: ReadyText, paragraph: Paragraph) -> float:
    return paragraph.size * (_SECOND_GAP if text.is_second else _GAP)
