"""Named papers and cards, in millimetres."""

import re
from collections.abc import Mapping
from typing import NamedTuple


class Size(NamedTuple):
    name: str
    width_mm: float
    height_mm: float


def _by_name(*sizes: Size) -> Mapping[str, Size]:
    return {size.name: size for size in sizes}


PAPERS = _by_name(
    Size("a4", 210, 297),
    Size("letter", 215.9, 279.4),
    Size("legal", 215.9, 355.6),
    Size("a3", 297, 420),
    Size("tabloid", 279.4, 431.8),
)
CARDS = _by_name(
    Size("poker", 63.5, 88.9),
    Size("bridge", 57.15, 88.9),
    Size("mini", 44.45, 63.5),
    Size("tarot", 69.85, 120.65),
)

SAFE_MM = 3.0
"""Text stays this far inside the cut."""

# A PDF page ends at 200 inches.
SMALLEST_MM, LARGEST_MM = 5, 5080
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]+)?)"
_UNIT = r'mm|cm|in(?:ch(?:es)?)?|["″”]'
_MEASURED = re.compile(rf"{_NUMBER}\s*({_UNIT})?\s*[x×]\s*{_NUMBER}\s*({_UNIT})")


def parse_size(text: str, named: Mapping[str, Size]) -> Size | None:
    """Returns the size that a name from `named`, `WxHmm` or `WxHin` stands for, or else None."""
    text = text.strip().lower()
    if not (match := _MEASURED.fullmatch(text)):
        return named.get(text)
    across, first_unit, down, unit = match.groups()
    width, height = _in_mm(across, first_unit or unit), _in_mm(down, unit)
    if min(width, height) < SMALLEST_MM or max(width, height) > LARGEST_MM:
        return None
    return Size(f"{width:g}x{height:g}mm", width, height)


def _in_mm(number: str, unit: str) -> float:
    # Rounded, so that 2.5x3.5in is the very size that poker is.
    length = float(number.replace(",", "."))
    return length if unit == "mm" else round(length * (10 if unit == "cm" else 25.4), 6)
