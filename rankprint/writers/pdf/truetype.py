"""Adds glyphs to a TrueType font, so that a PDF can show a whole cluster with one code."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

Tables: TypeAlias = Mapping[str, bytes]

TABLES = ("head", "hhea", "maxp", "hmtx", "loca", "glyf", "name", "OS/2", "cmap", "post")
"""What a font without hints keeps inside a PDF."""

_WORD_OFFSETS, _MORE_COMPONENTS = 0x0003, 0x0020


class Composite(NamedTuple):
    parts: tuple[tuple[int, int, int], ...]
    """Each a glyph with its x and y, in font units. None at all make a blank."""
    advance: int


def with_composites(tables: Tables, composites: Sequence[Composite]) -> Tables:
    """The new glyphs are numbered on from the font's last."""
    if not composites:
        return tables
    glyphs, metrics = _glyphs(tables), _metrics(tables)
    for parts, advance in composites:
        glyph = _composite([part for part in parts if glyphs[part[0]]], glyphs)
        glyphs.append(glyph)
        metrics.append((advance, _box(glyph)[0] if glyph else 0))

    # Rasterisers size their buffers by these limits, so they must cover the new glyphs.
    limits = list(struct.unpack_from(">13H", tables["maxp"], 6))
    most = max(1, *(len(composite.parts) for composite in composites))
    limits[2], limits[3] = max(limits[0], limits[2]) * most, max(limits[1], limits[3]) * most
    limits[11], limits[12] = max(limits[11], most), limits[12] + 1
    return _with_glyphs(tables, glyphs, metrics, [min(limit, 0x7FFF) for limit in limits])


def inkless_font() -> Tables:
    """Glyph 1 spans a square of 1000 units with two lone points, which draw nothing."""
    box = 0, -220, 1000, 780
    glyph = struct.pack(">5h3H2B4h", 2, *box, 0, 1, 0, 1, 1, 0, 1000, -220, 1000)
    head = struct.pack(
        ">4I2H16x4h2H3h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, 1000, *box, 0, 3, 2, 1, 0
    )
    hhea = struct.pack(">I3hH4h14xH", 0x10000, 780, -220, 0, 1000, 0, 0, 1000, 1, 2)
    limits = [2, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]
    return _with_glyphs({"head": head, "hhea": hhea}, [b"", glyph], [(1000, 0)] * 2, limits)


def font_file(tables: Tables) -> bytes:
    head = tables["head"]
    tables = {**tables, "head": head[:8] + bytes(4) + head[12:]}
    count, power = len(tables), len(tables).bit_length() - 1
    directory = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body, starts = bytearray(), {}
    for tag, table in sorted(tables.items()):
        starts[tag], padded = 12 + 16 * count + len(body), _padded(table)
        directory += struct.pack(
            ">4s3I", tag.encode("ascii"), _sum(padded), starts[tag], len(table)
        )
        body += padded
    whole = bytearray(directory) + body
    struct.pack_into(">I", whole, starts["head"] + 8, (0xB1B0AFBA - _sum(whole)) % 2**32)
    return bytes(whole)


def _glyph_count(tables: Tables) -> int:
    return int.from_bytes(tables["maxp"][4:6], "big")


def _glyphs(tables: Tables) -> list[bytes]:
    count = _glyph_count(tables)
    code, unit = ("I", 1) if tables["head"][51] else ("H", 2)
    starts = [start * unit for start in struct.unpack_from(f">{count + 1}{code}", tables["loca"])]
    return [tables["glyf"][starts[glyph] : starts[glyph + 1]] for glyph in range(count)]


def _metrics(tables: Tables) -> list[tuple[int, int]]:
    """Each glyph's advance and left bearing. The file leaves out the advances that repeat last."""
    full = int.from_bytes(tables["hhea"][34:36], "big")
    metrics = list(struct.iter_unpack(">Hh", tables["hmtx"][: 4 * full]))
    rest = struct.unpack_from(f">{_glyph_count(tables) - full}h", tables["hmtx"], 4 * full)
    return metrics + [(metrics[-1][0], bearing) for bearing in rest]


def _composite(parts: Sequence[tuple[int, int, int]], glyphs: Sequence[bytes]) -> bytes:
    if not parts:
        return b""
    xs, ys, records = [], [], b""
    for index, (glyph, x, y) in enumerate(parts, 1):
        left, bottom, right, top = _box(glyphs[glyph])
        xs += [left + x, right + x]
        ys += [bottom + y, top + y]
        flags = _WORD_OFFSETS | (_MORE_COMPONENTS if index < len(parts) else 0)
        records += struct.pack(">2H2h", flags, glyph, *_shorts((x, y)))
    return struct.pack(">5h", -1, *_shorts((min(xs), min(ys), max(xs), max(ys)))) + records


def _with_glyphs(
    tables: Tables, glyphs: list[bytes], metrics: list[tuple[int, int]], limits: list[int]
) -> Tables:
    glyphs, count = [_padded(glyph) for glyph in glyphs], len(glyphs)
    return {
        **tables,
        "glyf": b"".join(glyphs),
        "loca": struct.pack(f">{count + 1}I", 0, *accumulate(map(len, glyphs))),
        "hmtx": b"".join(struct.pack(">Hh", *metric) for metric in metrics),
        "head": tables["head"][:50] + b"\0\1" + tables["head"][52:],
        "hhea": tables["hhea"][:34] + struct.pack(">H", count),
        "maxp": struct.pack(">I14H", 0x10000, count, *limits),
    }


def _box(glyph: bytes) -> tuple[int, ...]:
    return struct.unpack_from(">4h", glyph, 2)


def _shorts(values: Iterable[int]) -> list[int]:
    return [max(-0x8000, min(value, 0x7FFF)) for value in values]


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _sum(data: bytes | bytearray) -> int:
    total: int = sum(struct.unpack(f">{len(data) // 4}I", data))
    return total % 2**32
