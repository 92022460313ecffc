"""The sizes of The Game Crafter's products. Their templates take these pixels and no others."""

from math import dist
from typing import NamedTuple

from rankprint.diagnostics import Report
from rankprint.model.frames import MM, Piece

DPI, BLEED_MM = 300, 3.175
MOST_SNAP_MM = 1.0
"""A card's bleed may grow or shrink by this much on each side to fill a template."""
_MOST_SNAP_OF_A_SIDE = 0.025
"""A small piece would look miscut with that much, so it gets this share of its side."""


class _Product(NamedTuple):
    name: str
    pixels: tuple[int, int]
    cut_mm: tuple[float, float]


def _product(name: str, across: int, down: int) -> _Product:
    width, height = (count * 25.4 / DPI - 2 * BLEED_MM for count in (across, down))
    return _Product(name, (across, down), (width, height))


# Each stands upright.
_PRODUCTS = {
    "rectangle": (
        _product("micro deck", 450, 600),
        _product("mini deck", 600, 825),
        _product("domino deck", 600, 1125),
        _product("business deck", 675, 1125),
        _product("bridge deck", 750, 1125),
        _product("poker deck", 825, 1125),
        _product("small square deck", 825, 825),
        _product("euro square deck", 900, 900),
        _product("tarot deck", 900, 1500),
        _product("square deck", 1125, 1125),
        _product("jumbo deck", 1125, 1725),
        _product("small square chit", 225, 225),
        _product("medium square chit", 300, 300),
        _product("large square chit", 375, 375),
    ),
    "round": (
        _product("small circle chit", 225, 225),
        _product("medium circle chit", 300, 300),
        _product("large circle chit", 375, 375),
        _product("circle deck", 1125, 1125),
    ),
    "hexagon": (
        _product("small hex tile", 600, 675),
        _Product("medium hex tile", (750, 825), (55.88, 63.5)),
        _product("large hex tile or hex deck", 1050, 1200),
    ),
}


def template_for(piece: Piece) -> tuple[int, int] | None:
    """Returns the pixels of the template that the piece fills, or None if none is near enough."""
    if not (product := _nearest(piece)):
        return None
    sides = zip(product.cut_mm, (piece.width / MM, piece.height / MM), strict=True)
    fits = (abs(a - b) / 2 <= min(MOST_SNAP_MM, a * _MOST_SNAP_OF_A_SIDE) for a, b in sides)
    return product.pixels if all(fits) else None


def warn_of_size(piece: Piece, report: Report) -> None:
    if template_for(piece):
        return
    message = (
        f'the pieces of "{piece.kind}" are {piece.width / MM:.4g} x {piece.height / MM:.4g} mm, '
        "and The Game Crafter is not known to make that size and shape"
    )
    hint = "order them as a custom cut, along the line in their cut.svg"
    if product := _nearest(piece):
        width, height = product.cut_mm
        hint = (
            f'give the layout "size: {width:g}x{height:g}mm" for its {product.name}, '
            "or look there for another product"
        )
    report.warning("no-such-product", None, message, hint)


def _nearest(piece: Piece) -> _Product | None:
    """Returns the product of the piece's shape that is most like it, turned to lie as it does."""
    products = _PRODUCTS.get(piece.shape, ())
    if piece.width > piece.height:
        products = tuple(_Product(name, dots[::-1], cut[::-1]) for name, dots, cut in products)
    wanted = piece.width / MM, piece.height / MM
    return min(products, key=lambda product: dist(product.cut_mm, wanted), default=None)
