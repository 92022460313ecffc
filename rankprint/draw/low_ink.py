"""What --low-ink does to type and lines, whatever the layout."""

from rankprint.model.box_style import Look, lightness, shaded, tinted
from rankprint.model.frames import Colour

_DISPLAY_SIZE = 12.0
_THINNEST_MM = 0.2
_LINE_LIGHTNESS = 0.62


def thrifty(look: Look, ink: Colour) -> Look:
    """Lines get thinner and paler, and type lighter and a little smaller."""
    if look.solid:
        return look
    is_display = look.size > _DISPLAY_SIZE
    smaller = _DISPLAY_SIZE + round((look.size - _DISPLAY_SIZE) * 0.6) if is_display else look.size
    return look._replace(
        # A full fill is left as its outline.
        fill=_as_line(look.fill) if look.tint == 1 else look.fill,
        stroke=_as_line(look.stroke),
        stroke_width=min(look.stroke_width, max(look.stroke_width / 4, _THINNEST_MM)),
        # The fill that light text stood on is gone.
        colour=ink if lightness(look.colour) > 0.7 else look.colour,
        weight=min(look.weight, 400 if look.weight >= 750 else 350),
        size=max(smaller, min(look.min_size, look.size)),
    )


def _as_line(colour: Colour | None) -> Colour | None:
    """Every line gets one lightness, so that even yellow shows in a black and white print."""
    if colour is None or (light := lightness(colour)) >= 0.8:
        return colour
    if light < _LINE_LIGHTNESS:
        return tinted(colour, (1 - _LINE_LIGHTNESS) / (1 - light))
    return shaded(colour, _LINE_LIGHTNESS / light)
