"""The sizes of The Game Crafter's cards. Its templates take these pixels and no others."""

from math import dist

from rankprint.diagnostics import Report
from rankprint.model.frames import MM, Piece

DPI, BLEED_MM = 300, 3.175
MOST_SNAP_MM = 1.0
"""A piece's bleed may grow or shrink by this much on each side to fill a template."""

_TEMPLATES = {
    "micro": (450, 600),
    "mini": (600, 825),
    "domino": (600, 1125),
    "business": (675, 1125),
    "bridge": (750, 1125),
    "poker": (825, 1125),
    "small square": (825, 825),
    "euro square": (900, 900),
    "tarot": (900, 1500),
    "square": (1125, 1125),
    "jumbo": (1125, 1725),
}


def template_for(piece: Piece) -> tuple[int, int] | None:
    """Returns the pixels of the template that the piece fills, or None if none is near enough."""
    _, pixels = _nearest(piece)
    sides = zip(_cut_mm(pixels), (piece.width / MM, piece.height / MM), strict=True)
    return pixels if all(abs(a - b) <= 2 * MOST_SNAP_MM for a, b in sides) else None


def warn_of_size(piece: Piece, report: Report) -> None:
    if template_for(piece):
        return
    name, pixels = _nearest(piece)
    message = (
        f'the pieces of "{piece.kind}" are {piece.width / MM:.4g} x {piece.height / MM:.4g} mm, '
        "which is no size of card that The Game Crafter is known to make"
    )
    width, height = _cut_mm(pixels)
    hint = (
        f'look for a tile or a board of that size there, or give the layout "size: '
        f'{width:g}x{height:g}mm" for its {name} deck'
    )
    report.warning("no-such-product", None, message, hint)


def _nearest(piece: Piece) -> tuple[str, tuple[int, int]]:
    lying = piece.width > piece.height
    sizes = {name: (h, w) if lying else (w, h) for name, (w, h) in _TEMPLATES.items()}
    wanted = piece.width / MM, piece.height / MM
    return min(sizes.items(), key=lambda item: dist(_cut_mm(item[1]), wanted))


def _cut_mm(pixels: tuple[int, int]) -> list[float]:
    return [count * 25.4 / DPI - 2 * BLEED_MM for count in pixels]
