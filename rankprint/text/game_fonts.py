"""Opens the font files of a game, and reports those that cannot be printed with."""

import hashlib
import struct
from dataclasses import dataclass
from pathlib import Path

import uharfbuzz as hb

from rankprint.diagnostics import Place, Report
from rankprint.pictures.glyph_pen import GlyphPen
from rankprint.text.fonts import FontFile

_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_REQUIRED = (b"cmap", b"head", b"hhea", b"hmtx", b"maxp")
_OUTLINES = (b"glyf", b"CFF ", b"CFF2")
_RESTRICTED, _NO_SUBSETS, _ONLY_BITMAPS = 0x2, 0x100, 0x200
_FRESH_COPY = "replace it with a fresh copy of the font, as a .ttf, .otf or .ttc file, or remove it"


@dataclass
class _Unusable(Exception):
    cause: str
    hint: str = _FRESH_COPY


def open_game_font(path: Path, report: Report) -> list[FontFile]:
    """Returns the faces in the font file, or none after reporting why it cannot be used."""
    try:
        faces = _faces(path, path.read_bytes())
        if any(_forbids_embedding(file.face) for file in faces):
            message = "the font's licence flags (fsType) do not allow it to be embedded as in a PDF"
            hint = "check its licence before you share the PDF, or use an open font"
            report.warning("restricted-font", Place(str(path)), message, hint)
        return faces
    except OSError as error:
        fault = _Unusable(f"cannot be read ({error.strerror})", "check that the file can be opened")
    except struct.error:
        fault = _Unusable("is cut short")
    except _Unusable as error:
        fault = error
    report.error("bad-font", Place(str(path)), f"the font file {fault.cause}", fault.hint)
    return []


def _faces(path: Path, data: bytes) -> list[FontFile]:
    if data[:4] in (b"wOFF", b"wOF2"):
        raise _Unusable("is a web font (WOFF)", "use the same font's .ttf or .otf file")
    if data[:4] not in _SIGNATURES:
        raise _Unusable("is not a TrueType or OpenType font")
    starts: tuple[int, ...] = (0,)
    if data[:4] == b"ttcf":
        (count,) = struct.unpack_from(">I", data, 8)
        if not count:
            raise _Unusable("is a collection with no fonts in it")
        starts = struct.unpack_from(f">{count}I", data, 12)
    blob, digest = hb.Blob(data), hashlib.sha256(data).hexdigest()
    faces = []
    for index, start in enumerate(starts):
        _check_tables(data, start)
        face = hb.Face(blob, index)
        _check_glyphs(face)
        faces.append(FontFile(path, face, f"{digest}#{index}" if index else digest))
    return faces


def _forbids_embedding(face: hb.Face) -> bool:
    """Says whether the font may not be embedded, or only whole, or only as bitmaps."""
    flags = int.from_bytes(face.reference_table("OS/2").data[8:10])
    # Of the three levels of permission, the least strict one that is set counts.
    return flags & 0b1110 == _RESTRICTED or bool(flags & (_NO_SUBSETS | _ONLY_BITMAPS))


def _check_tables(data: bytes, start: int) -> None:
    tables = set()
    (count,) = struct.unpack_from(">H", data, start + 4)
    for number in range(count):
        tag, _, at, length = struct.unpack_from(">4sIII", data, start + 12 + 16 * number)
        if at + length > len(data):
            raise _Unusable("is cut short")
        tables.add(tag)
    if missing := [tag.decode("ascii") for tag in _REQUIRED if tag not in tables]:
        raise _Unusable(f"is damaged: it has no {missing[0]} table")
    if not any(tag in tables for tag in _OUTLINES):
        raise _Unusable("has no outlines", "use a font with TrueType or CFF outlines, not bitmaps")


def _check_glyphs(face: hb.Face) -> None:
    characters = face.unicodes
    if not face.glyph_count or not len(characters):
        raise _Unusable("is damaged, or maps no Unicode characters")
    font = hb.Font(face)
    glyphs = (font.get_nominal_glyph(character) for character in characters)
    if not any(glyph and GlyphPen(1, float).contours(font, glyph) for glyph in glyphs):
        raise _Unusable("has no outlines that can be read")
