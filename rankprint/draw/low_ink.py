"""What --low-ink does to type and lines, whatever the layout."""

from rankprint.model.box_style import BoxStyle, lightness, shaded, tinted
from rankprint.model.frames import Colour

_DISPLAY_SIZE = 12.0
_THINNEST_MM = 0.2
_LINE_LIGHTNESS = 0.62
_LIGHT = 0.7


def thrifty(style: BoxStyle, ink: Colour, *, on_solid: bool = False) -> BoxStyle:
    """Returns the style with thinner, paler lines and lighter, slightly smaller type.

    Light text turns dark, as the fill that it stood on is gone. It need not if it stands
    `on_solid`, or has a dark outline.
    """
    if style.solid:
        return style
    shows = on_solid or (style.outline is not None and lightness(style.outline) <= _LIGHT)
    is_display = style.size > _DISPLAY_SIZE
    smaller = (
        _DISPLAY_SIZE + round((style.size - _DISPLAY_SIZE) * 0.6) if is_display else style.size
    )
    return style._replace(
        # A full fill is left as its outline.
        fill=_as_line(style.fill) if style.tint == 1 else style.fill,
        stroke=_as_line(style.stroke),
        stroke_width=min(style.stroke_width, max(style.stroke_width / 4, _THINNEST_MM)),
        colour=ink if lightness(style.colour) > _LIGHT and not shows else style.colour,
        weight=min(style.weight, 400 if style.weight >= 750 else 350),
        size=max(smaller, min(style.min_size, style.size)),
    )


def _as_line(colour: Colour | None) -> Colour | None:
    """Returns the colour at the one lightness of lines, at which even yellow shows in grey."""
    if colour is None or (light := lightness(colour)) >= 0.8:
        return colour
    if light < _LINE_LIGHTNESS:
        return tinted(colour, (1 - _LINE_LIGHTNESS) / (1 - light))
    return shaded(colour, _LINE_LIGHTNESS / light)
