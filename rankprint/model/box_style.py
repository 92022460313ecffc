"""What a layout may say about a box: every setting, its default and how it is written."""

import re
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from rankprint.diagnostics import Place, did_you_mean
from rankprint.model.flags import read_flag
from rankprint.model.frames import Colour, Outline
from rankprint.model.sizes import LARGEST_MM

_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,5}(?:\.[0-9]*)?|\.[0-9]+))\s*([a-z%]*)")
_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")


class Length(NamedTuple):
    amount: float
    percent: bool = False
    """A share of the enclosing box, rather than millimetres."""


class FontName(str):
    """Fonts are known only when drawing, and a wrong name is reported where it was written."""

    place: Place

    @classmethod
    def at(cls, name: str, place: Place) -> "FontName":
        font = cls(name.strip())
        font.place = place
        return font


class NamedColour(str):
    """A colour that remembers the name by which a box asked for it."""

    name: str


class Theme(NamedTuple):
    """The names that a layout's boxes can use."""

    colours: Mapping[str, Colour]
    shapes: Mapping[str, Outline]
    """Each in a square of side 1."""
    font: str
    written: Mapping[str, tuple[str, Place]] = MappingProxyType({})
    """What each colour's name was said to stand for, and where."""


class BoxStyle(NamedTuple):
    start: Length | None = None
    end: Length | None = None
    top: Length | None = None
    bottom: Length | None = None
    width: Length | None = None
    height: Length | None = None
    turn: float = 0.0
    opacity: float = 1.0
    mirror: bool = True
    fill: Colour | None = None
    tint: float = 1.0
    stroke: Colour | None = None
    stroke_width: float = 0.3
    dash: float = 0.0
    radius: float = 0.0
    solid: bool = False
    colour: Colour = "#000000"
    outline: Colour | None = None
    outline_width: float = 0.3
    font: str = "Nunito"
    weight: int = 400
    italic: bool = False
    size: float = 12.0
    min_size: float = 8.0
    leading: float = 1.2
    lines: int | None = None
    balance: bool = True
    align: Literal["start", "center", "end", "justify"] = "center"
    valign: Literal["top", "middle", "bottom"] = "middle"
    fit: Literal["contain", "cover", "photo"] = "contain"
    includes_bleed: float = 0.0
    columns: int = 1
    gap: float = 0.0


INHERITED = ("colour", "font", "weight", "italic", "align", "mirror")
"""What a group hands down to its boxes."""

PLACING = ("start", "end", "top", "bottom", "width", "height", "turn")
PASSAGE = ("colour", "font", "weight", "italic", "size")
"""What may differ between the passages that share a text box."""

_TYPE = ("min_size", "leading", "lines", "balance", "align", "valign", "outline", "outline_width")
_PAINT = ("fill", "tint", "stroke", "stroke_width", "dash")
USED_BY: Mapping[str, tuple[str, ...]] = {
    "text": (*PASSAGE, *_TYPE, "solid", "opacity"),
    "picture": ("fit", "radius", "includes_bleed", "opacity"),
    "shape": (*_PAINT, "radius", "solid", "colour", "mirror", "opacity"),
    "qr": (),
    "sample": (),
    "boxes": (*INHERITED, "columns", "gap", "opacity"),
}
"""The settings that have an effect on each kind of box, besides those that place it."""

ELSEWHERE_CALLED = {
    "left": "start",
    "x": "start",
    "right": "end",
    "y": "top",
    "image": "picture",
    "font_size": "size",
    "background": "fill",
    "border": "stroke",
    "bold": "weight",
    "rotate": "turn",
    "rotation": "turn",
    "padding": "inset",
    "margin": "inset",
    "if": "when",
    "alpha": "opacity",
    "z": "behind",
}
"""Words from other tools, for a hint that spelling alone would not find."""


class BadValue(ValueError):
    def __init__(self, expected: str, hint: str) -> None:
        super().__init__(expected, hint)
        self.expected, self.hint = expected, hint


class Setting(NamedTuple):
    parse: Callable[[str, Theme], object]
    help: str
    kind: Literal["length", "number", "choice", "flag", "colour", "font"]
    choices: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other spellings of the choices."""
    bounds: tuple[float, float] | None = None
    units: tuple[str, ...] = ()
    whole: bool = False


def parse_colour(text: str, theme: Theme) -> Colour | None:
    name = text.strip().lower()
    if name == "none":
        return None
    if name in theme.colours:
        return theme.colours[name]
    if not _HEX.fullmatch(name):
        return _web_colour(name, theme)
    return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])


def _web_colour(name: str, theme: Theme) -> Colour:
    from tinycss2 import color4

    found = color4.parse_color(name) if name.isalpha() else None
    if isinstance(found, color4.Color) and found.alpha == 1:
        return "#" + bytes(round(share * 255) for share in found.coordinates).hex()
    # The list of names is not public, so a later release may leave us without this hint.
    web_names = getattr(color4, "_COLOR_KEYWORDS", ())
    hints = (did_you_mean(name, known) for known in (theme.colours, web_names))
    usual = 'write a name from colours, a web colour such as navy, or a code: "#1f6fc5"'
    raise BadValue("a colour", next((hint for hint in hints if hint.endswith("?")), usual))


def _text_colour(text: str, theme: Theme) -> Colour:
    if colour := parse_colour(text, theme):
        return colour
    raise BadValue("a colour", "to hide a box, use when or unless")


def _length(help_text: str) -> Setting:
    units = ("mm", "%")

    def parse(text: str, _theme: Theme) -> Length:
        found = _NUMBER.fullmatch(text.strip().lower())
        if not found or found[2] not in ("", *units) or abs(float(found[1])) > LARGEST_MM:
            raise BadValue("a length", "write millimetres, such as 4.5, or a share, such as 50%")
        return Length(float(found[1]), found[2] == "%")

    return Setting(parse, help_text, "length", bounds=(-LARGEST_MM, LARGEST_MM), units=units)


def _number(low: float, high: float, unit: str, help_text: str, whole: bool = False) -> Setting:
    def parse(text: str, _theme: Theme) -> float:
        found = _NUMBER.fullmatch(text.strip().lower())
        value = float(found[1]) if found and found[2] in ("", unit) else None
        if value is None or not low <= value <= high or (whole and not value.is_integer()):
            expected = f"a {'whole ' if whole else ''}number from {low:g} to {high:g} {unit}"
            raise BadValue(expected.strip(), "write it in digits, with a point for decimals")
        return int(value) if whole else value

    units = (unit,) if unit else ()
    return Setting(parse, help_text, "number", bounds=(low, high), units=units, whole=whole)


def _choice(help_text: str, *choices: str, **aliases: str) -> Setting:
    def parse(text: str, _theme: Theme) -> str:
        word = aliases.get(text.strip().lower(), text.strip().lower())
        if word not in choices:
            near = did_you_mean(ELSEWHERE_CALLED.get(word, word), choices)
            raise BadValue("one of " + ", ".join(choices), near)
        return word

    return Setting(parse, help_text, "choice", choices, tuple(aliases))


def _flag(help_text: str) -> Setting:
    choice = _choice(help_text, "true", "false", yes="true", no="false")

    def parse(text: str, _theme: Theme) -> bool:
        if (flag := read_flag(text)) is None:
            raise BadValue("one of true, false", did_you_mean(text.strip(), choice.choices))
        return flag

    return choice._replace(parse=parse, kind="flag")


SETTINGS: Mapping[str, Setting] = {
    "start": _length("From the edge where reading starts, in mm or %."),
    "end": _length("From the edge where reading ends, in mm or %."),
    "top": _length("From the top edge, in mm or %."),
    "bottom": _length("From the bottom edge, in mm or %."),
    "width": _length("In mm or %. With neither start nor end, the box is centred."),
    "height": _length("In mm or %. With neither top nor bottom, the box is centred."),
    "turn": _number(-360, 360, "deg", "Degrees clockwise about the box's centre."),
    "opacity": _number(0, 1, "", "Below 1, what lies behind shows through."),
    "mirror": _flag("False keeps a shape, or a group's order, in right-to-left languages."),
    "fill": Setting(parse_colour, "The colour inside a shape.", "colour"),
    "tint": _number(0, 1, "", "How much of the fill's colour is used; the rest is white."),
    "stroke": Setting(parse_colour, "The colour of a shape's line.", "colour"),
    "stroke_width": _number(0.01, 50, "mm", "The line's thickness in mm."),
    "dash": _number(0, 50, "mm", "The length of the line's dashes in mm."),
    "radius": _number(0, 2540, "mm", "Rounds the corners of a rectangle or picture, in mm."),
    "solid": _flag("True keeps the fill, or a light text colour, with --low-ink."),
    "colour": Setting(_text_colour, "The colour of text.", "colour"),
    "outline": Setting(parse_colour, "The colour of a line round each letter.", "colour"),
    "outline_width": _number(0.01, 5, "mm", "That line's thickness in mm."),
    "font": Setting(lambda text, _theme: text.strip(), "A font family.", "font"),
    "weight": _number(100, 1000, "", "400 is regular and 700 is bold.", whole=True),
    "italic": _flag("Slanted type."),
    "size": _number(4, 500, "pt", "The largest type size, in points."),
    "min_size": _number(4, 500, "pt", "Text that does not fit at this size is an error."),
    "leading": _number(0.8, 3, "", "Line spacing, as a multiple of the size."),
    "lines": _number(1, 999, "", "The most lines that the text may take.", whole=True),
    "balance": _flag("False fills each line before it starts the next."),
    "align": _choice("Text across its box.", "start", "center", "end", "justify", centre="center"),
    "valign": _choice(
        "Text down its box.", "top", "middle", "bottom", center="middle", centre="middle"
    ),
    "fit": _choice(
        "Show the whole picture, or crop it to fill the box, or to cover 40% of the piece.",
        "contain",
        "cover",
        "photo",
    ),
    "includes_bleed": _number(
        0, 50, "mm", "How far the file reaches past each side of its box, in mm."
    ),
    "columns": _number(1, 999, "", "How many of a group's repeats lie side by side.", whole=True),
    "gap": _number(0, 500, "mm", "Between a group's repeats, in mm."),
}


def tinted(colour: Colour, share: float) -> Colour:
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(255 - (255 - channel) * share) for channel in channels).hex()


def shaded(colour: Colour, share: float) -> Colour:
    """Returns `share` of the colour, with black for the rest."""
    return "#" + bytes(round(channel * share) for channel in bytes.fromhex(colour[1:])).hex()


def lightness(colour: Colour) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
