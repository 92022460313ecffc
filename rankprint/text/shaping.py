"""Shapes each word once. All lengths are in ems, so one shaping serves every size."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from rankprint.model.frames import Frame, Word
from rankprint.text.caches import Memo
from rankprint.text.characters import HAN, UNPRINTED, visible
from rankprint.text.errors import MissingGlyphs
from rankprint.text.fonts import Font

# For each script: the top and the bottom of an ordinary line, which lie equally far from where the
# eye puts its middle, and by how much the script needs more leading than Latin.
_LINES = {
    "Arab": (0.95, 0.38, 1.3),
    "Hebr": (0.84, 0.24, 1.05),
    "Deva": (0.92, 0.28, 1.2),
    "Beng": (0.92, 0.28, 1.2),
    "Taml": (0.86, 0.32, 1.15),
    "Telu": (0.9, 0.34, 1.3),
    "Thai": (0.9, 0.28, 1.25),
    "Laoo": (0.9, 0.28, 1.25),
    "Khmr": (0.95, 0.36, 1.35),
    "Mymr": (0.95, 0.44, 1.5),
    "Ethi": (0.9, 0.2, 1.1),
    "Hani": (0.93, 0.17, 1.15),
    "Hang": (0.93, 0.17, 1.12),
}
# Two full-width marks in a row need only one of their blank halves.
_CROWDED = re.compile(
    "[”’、。，．：；？！」』）》】](?=[”’、。，．：；？！」』）》】“‘「『（《【])"
)
_DESCENT = 0.2
_USUAL_CAPITAL = 0.7
_advance = attrgetter("x_advance")


class Reach(NamedTuple):
    """Measures the room that a piece of text takes beyond its advance and its baseline."""

    ink_left: float
    ink_right: float
    ink_above: float
    ink_below: float
    above: float
    below: float
    spacing: float


class InlinePicture(NamedTuple):
    """An emoji or an icon in a line. `top` is its height above the baseline."""

    frame: Frame
    text: str
    width: float
    top: float
    margin: float = 0.0
    """This much of the width is blank on each side."""
    struck: bool = False


class StruckWord(Word):
    """A line is drawn through such a word."""

    __slots__ = ()


class Shaper:
    """Shapes text in one font, script, language and direction.

    `space` is a space from another font, to use if this one has none.
    """

    def __init__(
        self,
        font: Font,
        script: str,
        language: str,
        right_to_left: bool,
        space: Word | None,
        *,
        struck: bool = False,
    ) -> None:
        self.font = font
        self.script = script
        self.struck = struck
        self._right_to_left = right_to_left
        self.language = language
        self._reused = hb.Buffer()
        self._reused.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self.capital = font.top_of("H") or _USUAL_CAPITAL
        self._line = _LINES.get(script, (self.capital + _DESCENT, _DESCENT, 1.0))
        self.shaped = Memo(self.shape, 30_000)
        self._shaped_between_spaces = Memo(self._kerning_between_spaces, 30_000)
        self._glyph_of = Memo[str, int](lambda letter: self.shaped[letter][0].glyphs[0], 128)
        self.pair_kerning = Memo(self._pair_kerning, 50_000)
        self._reaches = Memo(self._reach, 10_000)
        self.spaces = Memo(self._space, 1_000)
        """This gives the space that carries so many font units of kerning."""
        self._plain_space = space or self._word(" ")[0]

    def _buffer(self, text: str, before: str = "", after: str = "") -> hb.Buffer:
        """Returns the shaped text in a buffer that the next call reuses, as a new one is slow."""
        buffer = self._reused
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if self._right_to_left else "ltr"
        buffer.script = self.script
        buffer.language = self.language
        hb.shape(self.font.harfbuzz, buffer)
        return buffer

    def _word(self, text: str, before: str = "", after: str = "") -> tuple[Word, Reach]:
        buffer = self._buffer(text, before, after)
        positions = buffer.glyph_positions or ()
        advances = self._advances(text, buffer, positions)
        glyphs, clusters = [], []
        ink, skipped, is_shifted = self.font.ink, len(before), False
        left = right = top = bottom = pen = 0
        for info, at, advance in zip(buffer.glyph_infos, positions, advances, strict=True):
            glyph, x, y = info.codepoint, at.x_offset, at.y_offset
            glyphs.append(glyph)
            clusters.append(info.cluster - skipped)
            x0, x1, y1, y0 = ink[glyph]
            if x or y:
                x0, x1, y1, y0, is_shifted = x0 + x, x1 + x, y1 + y, y0 + y, True
            if x0 + pen < left:
                left = x0 + pen
            if x1 + pen > right:
                right = x1 + pen
            if y1 > top:
                top = y1
            if y0 < bottom:
                bottom = y0
            pen += advance
        word = (StruckWord if self.struck else Word)(
            self.font.typeface,
            text,
            tuple(glyphs),
            tuple(clusters),
            advances,
            tuple([(at.x_offset, at.y_offset) for at in positions]) if is_shifted else None,
            pen / self.font.em,
            self._right_to_left,
        )
        # One unit more, since HarfBuzz rounds the extents of a variable font.
        beyond = right + 1 - pen
        return word, self._reaches[left, beyond if beyond > 0 else 0, top, bottom]

    def _advances(
        self, text: str, buffer: hb.Buffer, positions: Sequence[hb.GlyphPosition]
    ) -> tuple[int, ...]:
        """Returns the advances of the shaped text, with crowded Han punctuation closed up."""
        advances = tuple(map(_advance, positions))
        if self.script != HAN or not _CROWDED.search(text):
            return advances
        em, ink = self.font.em, self.font.ink
        crowded = {mark.start() for mark in _CROWDED.finditer(text)}
        return tuple(
            em // 2
            if info.cluster in crowded and advance == em and ink[info.codepoint][1] <= em * 0.55
            else advance
            for info, advance in zip(buffer.glyph_infos, advances, strict=True)
        )

    def shape(self, text: str, before: str = "", after: str = "") -> tuple[Word, Reach]:
        """Shapes the text afresh. Its letters join those `before` and `after` it, if they can."""
        printed = text if text.isascii() and text.isprintable() else UNPRINTED.sub("", text)
        word, reach = self._word(printed, before, after)
        if 0 in word.glyphs:
            # Before a variation selector, HarfBuzz does not build a character from its parts.
            word, reach = self._word(visible(text))
        if 0 in word.glyphs:
            boxes = zip(word.glyphs, word.clusters, strict=True)
            raise MissingGlyphs(word.text[cluster] for glyph, cluster in boxes if not glyph)
        return word, reach

    def _reach(self, edges: tuple[int, int, int, int]) -> Reach:
        (left, beyond, top, bottom), em = edges, self.font.em
        ink = (1 - left) / em if left else 0.0, beyond / em, (top + 1) / em, (1 - bottom) / em
        return Reach(*ink, *self._line)

    def space_kerning(self, text: str) -> tuple[int, int]:
        """Returns the font's kerning between the word and a space before it, and one after it."""
        known = self._shaped_between_spaces
        if text.isascii() and text.isprintable() and not self._right_to_left:
            # A word kerns as its outer letters do, unless they have other glyphs in it.
            glyphs, first, last = self.shaped[text][0].glyphs, text[0], text[-1]
            if (glyphs[0], glyphs[-1]) == (self._glyph_of[first], self._glyph_of[last]):
                return known[first][0], known[last][1]
        return known[text]

    def _kerning_between_spaces(self, text: str) -> tuple[int, int]:
        word = self.shaped[text][0]
        positions = self._buffer(f" {word.text} ").glyph_positions
        if (
            len(positions) != len(word.glyphs) + 2
            or self._plain_space.typeface is not word.typeface
        ):
            return 0, 0
        space = self._plain_space.advances[0]
        shift = positions[1].x_offset - (word.offsets[0][0] if word.offsets else 0)
        left = positions[0].x_advance + shift - space
        right = sum(map(_advance, positions)) - sum(word.advances) - 2 * space - left
        return (right, left) if self._right_to_left else (left, right)

    def _pair_kerning(self, pair: tuple[str, str]) -> int:
        """Returns the font's kerning between two graphemes that were shaped apart."""
        first, second = self.shaped[pair[0]][0], self.shaped[pair[1]][0]
        text = first.text + second.text
        buffer = self._buffer(text)
        joined = self._advances(text, buffer, buffer.glyph_positions or ())
        if len(joined) != len(first.glyphs) + len(second.glyphs):
            return 0
        return sum(joined) - sum(first.advances) - sum(second.advances)

    def _space(self, kerning: int) -> Word:
        return kerned(self._plain_space, kerning)


def kerned(word: Word, kerning: int) -> Word:
    """Returns the word with `kerning` font units more room on its right."""
    advances = (*word.advances[:-1], word.advances[-1] + kerning)
    return replace(word, advances=advances, width=sum(advances) / word.typeface.units_per_em)


def spaced(word: Word, room: float) -> Word:
    """Returns the word with `room` ems more between each two glyphs."""
    em = word.typeface.units_per_em
    advances = (*(advance + int(room * em) for advance in word.advances[:-1]), word.advances[-1])
    return replace(word, advances=advances, width=sum(advances) / em)


@dataclass(slots=True)
class Atom:
    """An atom is one picture, or text in one font and direction with no line break inside."""

    text: str
    part: Word | InlinePicture
    reach: Reach
    shaper: Shaper
    """A picture has the shaper of the text round it."""
    level: int
    opens: bool = False
    """A line may start here."""
    holds: bool = False
    """The word after the next space must stay on this line."""
    space_level: int | None = None
    """This is the level of the space before the atom, or None if there is no space."""
    before: int = 0
    after: int = 0
    """`before` and `after` are the kerning with a space on that side, in font units."""
    forced: bool = False
    """A line must start here."""
    cost: float = 0.0
    """A break before the atom costs this much in balanced text, in square ems."""
    hyphen: Word | None = None
    """If a line starts here, the line before it ends with this hyphen."""
