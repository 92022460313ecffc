"""Turns shaped words into a PDF's text strings, and embeds the glyphs that they use.

Viewers find a page's text by looking up each code, and agree on little else. So in a TrueType font
a code stands for one cluster, and a cluster of several glyphs is added to the subset as one glyph.
A CFF font's codes must be its glyph numbers, so there ActualText says what a look-up cannot.
"""

import hashlib
import re
import struct
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import uharfbuzz as hb

from rankprint.diagnostics import Place, failure
from rankprint.model.frames import Typeface, Word
from rankprint.writers.pdf.objects import PdfFile, Value, number, text_string, utf16

_ESCAPES = {ord("\\"): "\\\\", ord("("): "\\(", ord(")"): "\\)", ord("\r"): "\\r"}
_MOST_WORDS = 50_000
# Codes have 16 bits, and one more word must always fit.
_MOST_CODES = 37_000
# The first codes are spelt as a space and a digit, like the numbers round them, and so pack better.
_FIRST_CODE = int.from_bytes(b" -")
_MOST_CHARACTERS_A_CODE = 16
# A PDF has no use for a font's layout rules, vertical metrics, colours or bitmaps.
_UNUSED_TABLES = b"GSUB,GPOS,GDEF,BASE,MATH,STAT,gasp,vhea,vmtx,COLR,CPAL,SVG ,sbix,CBDT,CBLC"
_INKLESS_TOP, _INKLESS_BOTTOM = 780, -220

_Parts: TypeAlias = tuple[tuple[int, int, int], ...]
"""A cluster's parts are its glyphs, each with its x and y from the cluster's origin."""
_Cluster: TypeAlias = tuple[str, int | _Parts, int]
"""A cluster is its text, its one glyph or else its parts, and its advance."""


class Composite(NamedTuple):
    """A composite is a glyph that is made of others. With no parts, it is a blank."""

    parts: _Parts
    advance: int


class EmbeddedFont(ABC):
    """Collects the two-byte codes of one Type 0 font, and writes the font when all are known."""

    def __init__(self, resource: str, reference: str) -> None:
        self.resource, self.reference = resource, reference
        self._texts: dict[int, str] = {}
        self._widths: dict[int, int] = {}

    @property
    def full(self) -> bool:
        return len(self._widths) > _MOST_CODES

    @abstractmethod
    def embed(self, file: PdfFile) -> None: ...

    def _describe(
        self, file: PdfFile, name: str, measures: Mapping[str, Value], glyph_map: list[int] | None
    ) -> None:
        """Writes the font's dictionaries. `glyph_map` gives each code's TrueType glyph."""
        digest = hashlib.sha256(repr((name, self.resource, self._texts)).encode("utf-8")).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', name)[:100] or 'EmbeddedFont'}"
        descriptor: dict[str, Value] = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "ItalicAngle": 0,
        }
        glyphs: dict[str, Value] = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if glyph_map else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "FontDescriptor": file.add({**descriptor, "StemV": 80, **measures}),
            "W": _width_array(self._widths),
        }
        if glyph_map:
            packed = struct.pack(f">{len(glyph_map)}H", *glyph_map)
            glyphs["CIDToGIDMap"] = file.add_stream({}, packed)
        font: dict[str, Value] = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [file.add(glyphs)],
            "ToUnicode": file.add_stream({}, _unicode_map(self._texts)),
        }
        file.add(font, self.reference)


class InklessFont(EmbeddedFont):
    """This font lies unseen over art, so that it can be copied as text. Each code is an em wide."""

    def __init__(self, resource: str, reference: str) -> None:
        super().__init__(resource, reference)
        self._codes: dict[str, int] = {}

    def spell(self, text: str) -> str:
        code = self._codes.setdefault(text, len(self._codes) + 1)
        self._texts[code], self._widths[code] = text, 1000
        return _in_string(code)

    def embed(self, file: PdfFile) -> None:
        from rankprint.writers.pdf.made_glyphs import inkless_font

        program = inkless_font(_INKLESS_TOP, _INKLESS_BOTTOM)
        measures: dict[str, Value] = {
            "FontBBox": [0, _INKLESS_BOTTOM, 1000, _INKLESS_TOP],
            "Ascent": _INKLESS_TOP,
            "Descent": _INKLESS_BOTTOM,
            "CapHeight": _INKLESS_TOP,
            "FontFile2": file.add_stream({"Length1": len(program)}, program),
        }
        self._describe(file, "Inkless", measures, [0] + [1] * len(self._codes))


class TextFont(EmbeddedFont):
    """Embeds the glyphs of one typeface that the pages use."""

    def __init__(self, resource: str, reference: str, typeface: Typeface, font: Any) -> None:
        super().__init__(resource, reference)
        self.spelt: dict[Word, str] = {}
        """This keeps what `spell` returned for recent words, where that holds at any size."""
        self._typeface, self._font = typeface, font
        self._thousandths = 1000 / typeface.units_per_em

    @abstractmethod
    def spell(self, word: Word, size: float) -> str:
        """Returns what shows the word between `[(` and `)]TJ`. Such strings can be joined."""

    def _remember(self, word: Word, spelling: str) -> str:
        if len(self.spelt) >= _MOST_WORDS:
            self.spelt.clear()
        self.spelt[word] = spelling
        return spelling

    def _subset(self, glyphs: set[int], flags: int) -> tuple[Any, Mapping[int, int]]:
        """Returns a static face of only these glyphs, and each glyph's number in that face."""
        request = hb.SubsetInput()
        request.glyph_set.update(glyphs)
        request.flags = flags | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        request.drop_table_tag_set.update(set(map(int.from_bytes, _UNUSED_TABLES.split(b","))))
        face = self._font.face
        if face.has_var_data:
            request.pin_all_axes_to_default(face)
            for axis, value in self._typeface.axes:
                request.pin_axis_location(face, axis, value)
        try:
            plan = hb.SubsetPlan(face, request)
            return plan.execute(), dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError) as error:
            message = f'the font "{self._typeface.name}" is damaged and cannot go into a PDF'
            hint = "download the font again, or use another"
            raise failure("bad-font", Place(self._typeface.path), message, hint) from error

    def _measures(self, subset: Any) -> dict[str, Value]:
        extents = self._font.get_font_extents("ltr")
        box = struct.unpack_from(">4h", subset.reference_table("head").data, 36)
        capitals = self._font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        return {
            "FontBBox": [round(edge * self._thousandths) for edge in box],
            "Ascent": round(extents.ascender * self._thousandths),
            "Descent": round(extents.descender * self._thousandths),
            "CapHeight": round(capitals * self._thousandths),
        }


class _TrueTypeFont(TextFont):
    def __init__(self, resource: str, reference: str, typeface: Typeface, font: Any) -> None:
        super().__init__(resource, reference, typeface, font)
        self._codes: dict[tuple[int | Composite, str], int] = {}
        self._encoded: dict[bool, dict[_Cluster, tuple[str, float]]] = {False: {}, True: {}}
        """This keeps what `_encode` returned, by whether the cluster runs from right to left."""

    def spell(self, word: Word, size: float) -> str:
        spelling, behind = "", 0.0
        encoded = self._encoded[word.right_to_left]
        for cluster in _clusters(word):
            # Whole thousandths of an em leave a rest, which waits until it is worth a number.
            if not -1.5 <= behind <= 1.5:
                spelling += f"){-round(behind)}("
                behind -= round(behind)
            if (known := encoded.get(cluster)) is None:
                known = encoded[cluster] = self._encode(cluster, word.right_to_left)
            spelling += known[0]
            behind += known[1]
        return self._remember(word, spelling + (f"){-round(behind)}(" if round(behind) else ""))

    def _encode(self, cluster: _Cluster, right_to_left: bool) -> tuple[str, float]:
        """Returns the cluster's codes, and how far short of its advance they leave the pen."""
        text, shown, advance = cluster
        parts = _parts(shown)
        # Viewers turn right-to-left text round by characters, so there each needs its own code.
        step = 1 if right_to_left else _MOST_CHARACTERS_A_CODE
        texts = [text[start : start + step] for start in range(0, len(text) or 1, step)]
        if right_to_left:
            texts.reverse()
        glyphs: list[int | Composite]
        if len(texts) == len(parts) == 1 and parts[0][1:] == (0, 0):
            glyphs, width = [parts[0][0]], self._font.get_glyph_h_advance(parts[0][0])
        else:
            width = min(max(advance, 0) // len(texts), 0x7FFF)
            glyphs = [Composite(parts, width), *[Composite((), width)] * (len(texts) - 1)]
        spelling, width = "", round(width * self._thousandths)
        for glyph, piece in zip(glyphs, texts, strict=True):
            code = self._codes.setdefault((glyph, piece), _FIRST_CODE + len(self._codes))
            self._texts[code], self._widths[code] = piece, width
            spelling += _in_string(code)
        return spelling, advance * self._thousandths - width * len(texts)

    def embed(self, file: PdfFile) -> None:
        shown = [glyph for glyph, _ in self._codes]
        composites = list(dict.fromkeys(glyph for glyph in shown if isinstance(glyph, Composite)))
        plain = {glyph for glyph in shown if isinstance(glyph, int)}
        parts = {part[0] for composite in composites for part in composite.parts}
        subset, renumbered = self._subset(plain | parts, hb.SubsetFlags.SET_OVERLAPS_FLAG)
        numbers: dict[int | Composite, int] = {glyph: renumbered[glyph] for glyph in plain}
        numbers |= {glyph: subset.glyph_count + index for index, glyph in enumerate(composites)}
        program = subset.blob.data
        if composites:
            from rankprint.writers.pdf.made_glyphs import with_composites

            added = [
                Composite(tuple((renumbered[glyph], x, y) for glyph, x, y in parts), advance)
                for parts, advance in composites
            ]
            program = with_composites(subset, added)
        measures = self._measures(subset)
        measures["FontFile2"] = file.add_stream({"Length1": len(program)}, program)
        glyph_map = [0] * _FIRST_CODE + [numbers[glyph] for glyph in shown]
        self._describe(file, self._typeface.name, measures, glyph_map)


class _CffFont(TextFont):
    @property
    def full(self) -> bool:
        return False

    def spell(self, word: Word, size: float) -> str:
        spelling, pen, origin = "", 0, 0
        clusters, looks_up, raised = _clusters(word), True, False
        for text, glyphs, advance in clusters:
            parts = _parts(glyphs)
            looks_up &= len(parts) == 1 and (len(text) == 1 or not word.right_to_left)
            for glyph, x, y in parts:
                if glyph not in self._widths:
                    width = self._font.get_glyph_h_advance(glyph)
                    self._widths[glyph] = round(width * self._thousandths)
                if len(parts) == 1:
                    looks_up &= self._texts.setdefault(glyph, text) == text
                start = round((origin + x) * self._thousandths)
                shown = (f"){pen - start}(" if pen != start else "") + _in_string(glyph)
                if y:
                    rise = number(y * size / self._typeface.units_per_em)
                    shown, raised = f")]TJ {rise} Ts[({shown})]TJ 0 Ts[(", True
                spelling += shown
                pen = start + self._widths[glyph]
            origin += advance
        if not looks_up:
            # Viewers read this as they read glyphs, from left to right.
            actual = text_string(word.text[::-1] if word.right_to_left else word.text)
            spelling = f")]TJ/Span<</ActualText{actual}>>BDC[({spelling})]TJ EMC[("
        if rest := pen - round(origin * self._thousandths):
            spelling += f"){rest}("
        return spelling if raised else self._remember(word, spelling)

    def embed(self, file: PdfFile) -> None:
        flags = hb.SubsetFlags
        wanted = flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
        subset, _ = self._subset(set(self._widths), wanted | flags.DESUBROUTINIZE)
        measures = self._measures(subset)
        measures["FontFile3"] = file.add_stream({"Subtype": "/OpenType"}, subset.blob.data)
        self._describe(file, self._typeface.name, measures, None)


def text_font(resource: str, reference: str, typeface: Typeface, face: hb.Face) -> TextFont:
    font = hb.Font(face)
    font.set_variations(dict(typeface.axes))
    kind = _TrueTypeFont if "glyf" in font.face.table_tags else _CffFont
    return kind(resource, reference, typeface, font)


def _clusters(word: Word) -> Iterable[_Cluster]:
    """Returns the word's clusters from left to right."""
    text, glyphs, advances, offsets = word.text, word.glyphs, word.advances, word.offsets
    if not offsets and len(set(word.clusters)) == len(glyphs) == len(text):
        return zip(map(text.__getitem__, word.clusters), glyphs, advances, strict=True)
    starts = sorted(set(word.clusters))
    clusters: list[_Cluster] = []
    bounds = [0, *starts[1:], len(text)]
    texts = {start: text[bounds[at] : bounds[at + 1]] for at, start in enumerate(starts)}
    for start, indices in groupby(range(len(glyphs)), word.clusters.__getitem__):
        parts, pen = [], 0
        for index in indices:
            x, y = offsets[index] if offsets else (0, 0)
            parts.append((glyphs[index], pen + x, y))
            pen += advances[index]
        clusters.append((texts.pop(start, ""), tuple(parts), pen))
    return clusters


def _parts(glyphs: int | _Parts) -> _Parts:
    return ((glyphs, 0, 0),) if isinstance(glyphs, int) else glyphs


def _in_string(code: int) -> str:
    return (chr(code >> 8) + chr(code & 0xFF)).translate(_ESCAPES)


def _width_array(widths: Mapping[int, int]) -> str:
    runs = groupby(enumerate(sorted(widths)), lambda pair: pair[1] - pair[0])
    codes = [[code for _, code in run] for _, run in runs]
    listed = (f"{run[0]}[{' '.join(str(widths[code]) for code in run)}]" for run in codes)
    return f"[{''.join(listed)}]"


def _unicode_map(texts: Mapping[int, str]) -> bytes:
    pairs = [f"<{code:04x}> <{utf16(text)}>" for code, text in sorted(texts.items()) if text]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), 100):
        block = pairs[start : start + 100]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode("ascii")
