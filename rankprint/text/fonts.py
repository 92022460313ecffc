"""Opens font files, and makes fonts of them. A font is one file at one weight and slant."""

import hashlib
import re
import unicodedata
from pathlib import Path

import uharfbuzz as hb

from rankprint.model.frames import the_typeface
from rankprint.text.caches import Memo

Ink = tuple[int, int, int, int]
"""A glyph's ink is its left, right, top and bottom edge in font units, with y upwards."""


def open_face(path: Path, index: int = 0) -> hb.Face:
    """Opens one face of a font file. A large file is mapped, so only glyphs in use take memory."""
    # On Windows a mapped file is locked, and HarfBuzz opens only paths in the legacy code page.
    mappable = path.stat().st_size > 8_000_000 and str(path).isascii()
    return hb.Face(hb.Blob.from_file_path(str(path)) if mappable else path.read_bytes(), index)


class FontFile:
    """Holds one face of a font file, whose weight and slant may still be variable."""

    def __init__(self, path: Path, face: hb.Face, digest: str) -> None:
        self.path = path
        self.face = face
        self.digest = digest
        self.family: str = face.get_name(16) or face.get_name(1) or path.stem
        self._default = hb.Font(face)
        self._axes = {axis.tag: axis for axis in face.axis_infos}
        self._fonts: dict[tuple[tuple[str, float], ...], Font] = {}
        self._covered = Memo(self._has, 20_000)

    @classmethod
    def bundled(cls, path: Path) -> "FontFile":
        face = open_face(path)
        # The head table holds a checksum of the whole file, which spares hashing 17 MB.
        digest = hashlib.sha256(face.reference_table("head").data).hexdigest()
        return cls(path, face, digest)

    def covers(self, text: str) -> bool:
        return all(map(self._covered.__getitem__, text))

    def _has(self, character: str) -> bool:
        glyph = self._default.get_nominal_glyph
        if found := glyph(ord(character)):
            # Trial versions of fonts map the letters that they leave out to blank glyphs.
            box = self._default.get_glyph_extents(found)
            return not character.isalnum() or bool(box and box.width)
        # HarfBuzz makes these from what the font has: any space, and accented letters from parts.
        if unicodedata.category(character) == "Zs" and character != "\u1680":
            return bool(glyph(0x20))
        return all(glyph(ord(part)) for part in unicodedata.normalize("NFD", character))

    def distance(self, weight: int, italic: bool) -> tuple[bool, float, float, float]:
        """Returns a key that sorts the files of a family, the best match for this style first."""
        value = self._default.get_style_value
        slanted = bool(value(hb.StyleTag.ITALIC) or value(hb.StyleTag.SLANT_ANGLE))
        adjustable = "ital" in self._axes or "slnt" in self._axes
        nearest = dict(self._settings(weight, italic)).get("wght") or value(hb.StyleTag.WEIGHT)
        return (
            slanted != italic and not adjustable,
            abs(value(hb.StyleTag.WIDTH) - 100),
            abs(nearest - weight),
            -nearest if weight > 400 else nearest,
        )

    def at(self, weight: int, italic: bool) -> "Font":
        axes = self._settings(weight, italic)
        if axes not in self._fonts:
            self._fonts[axes] = Font(self, axes)
        return self._fonts[axes]

    def _settings(self, weight: int, italic: bool) -> tuple[tuple[str, float], ...]:
        wanted = {"wght": weight, "wdth": 100, "ital": int(italic), "slnt": -12 if italic else 0}
        return tuple(
            (tag, float(min(max(wanted.get(tag, a.default_value), a.min_value), a.max_value)))
            for tag, a in self._axes.items()
        )


class Font:
    def __init__(self, file: FontFile, axes: tuple[tuple[str, float], ...]) -> None:
        self.file = file
        self.harfbuzz = hb.Font(file.face)
        self.harfbuzz.set_variations(dict(axes))
        self.em: int = file.face.upem
        weight = dict(axes).get("wght")
        name = file.face.get_name(6) or file.family
        if weight is not None:
            italic = "Italic" if "Italic" in name else ""
            name = f"{file.family}{italic}-{weight:g}"
        name = re.sub(r"[^A-Za-z0-9-]", "", name)[:60] or "Font"
        digest = hashlib.sha256(f"{file.digest}{axes}".encode()).hexdigest()[:32]
        self.typeface = the_typeface(name, str(file.path), axes, self.em, digest, file.face.index)
        self.ink = Memo(self._ink, 20_000)

    def _ink(self, glyph: int) -> Ink:
        box = self.harfbuzz.get_glyph_extents(glyph)
        if box is None:
            return 0, 0, 0, 0
        return box.x_bearing, box.x_bearing + box.width, box.y_bearing, box.y_bearing + box.height

    def top_of(self, character: str) -> float:
        """Returns how far the character rises, in ems, or 0 if the font lacks it."""
        glyph = self.harfbuzz.get_nominal_glyph(ord(character))
        return self.ink[glyph][2] / self.em if glyph else 0.0
