"""The style properties that are drawn, each brought to one spelling, and those that are refused."""

import re
from collections.abc import Callable
from functools import lru_cache

from rankprint.pictures.svg.values import NUMBER, colour, length, measure, transform

REFERENCE = re.compile(r"""url\(\s*+["']?([^"'()]*+)["']?\s*\)\s*(.*)""", re.IGNORECASE | re.DOTALL)
_FILTERS = "blur|brightness|contrast|grayscale|hue-rotate|invert|opacity|saturate|sepia|drop-shadow"
_FILTER_LIST = re.compile(rf"(?:(?:{_FILTERS})\((?:[-\w\s.%#]|rgba?\([\d\s.,%]*\))*\)\s*)+")
_MITERS = re.compile("^(miter-clip|arcs)$")


def _colour(value: str) -> str:
    if value.lower() == "currentcolor":
        return "currentColor"
    # A colour for a press follows its sRGB twin.
    rgb, alpha = colour(re.sub(r"\s(icc-color|device-cmyk|cielab)\(.*", "", value))
    return rgb if alpha == 1 else f"{rgb}{round(alpha * 255):02x}"


def _background(value: str) -> str:
    """Returns a background's colour.

    Optimisers leave "new 0 0 24 24" here, from Illustrator's `enable-background`.
    """
    return _colour("transparent" if value.startswith(("none", "new ")) else value)


def _paint(value: str) -> str:
    if found := REFERENCE.fullmatch(value):
        fallback = found[2].lower() or "none"
        return f"url({found[1].strip()}) {fallback if fallback == 'none' else _colour(fallback)}"
    return (
        value.lower()
        if value.lower() in ("none", "context-fill", "context-stroke")
        else _colour(value)
    )


def _reference(value: str) -> str:
    found = REFERENCE.fullmatch(value)
    if found and not found[2]:
        return f"url({found[1].strip()})"
    return _one_of("none")(value)


def _filter(value: str) -> str:
    return value if _FILTER_LIST.fullmatch(value) else _reference(value)


def _opacity(value: str) -> str:
    number, unit = measure(value)
    if unit not in ("", "%"):
        raise ValueError(value)
    return str(min(1.0, max(0.0, length(value, 1) if unit else number)))


def _size(value: str) -> str:
    if measure(value)[0] < 0:
        raise ValueError(value)
    return value


def _offset(value: str) -> str:
    measure(value)
    return value


def _dashes(value: str) -> str:
    return value if value == "none" else " ".join(map(_size, value.replace(",", " ").split()))


def _transform(value: str) -> str:
    plain = re.sub(r"(?<=[0-9])(px|deg)", "", value)
    return "matrix({} {} {} {} {} {})".format(*transform(plain))


def _matching(pattern: str) -> Callable[[str], str]:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value, re.IGNORECASE):
            raise ValueError(value)
        return value

    return check


def _one_of(words: str) -> Callable[[str], str]:
    spellings = {word.lower(): word for word in words.split()}

    def choose(value: str) -> str:
        if value.lower() not in spellings:
            raise ValueError(value)
        return spellings[value.lower()]

    return choose


_BLENDS = (
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
    "difference exclusion hue saturation color luminosity"
)
_INHERITED: dict[str, Callable[[str], str]] = {
    "color": _colour,
    **dict.fromkeys(("fill", "stroke"), _paint),
    **dict.fromkeys(("fill-opacity", "stroke-opacity"), _opacity),
    **dict.fromkeys(("fill-rule", "clip-rule"), _one_of("nonzero evenodd")),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), _reference),
    "stroke-width": _size,
    "stroke-miterlimit": _matching(NUMBER),
    "stroke-dasharray": _dashes,
    "stroke-dashoffset": _offset,
    "stroke-linecap": _one_of("butt round square"),
    # Browsers draw the two joins that SVG 2 added as miters.
    "stroke-linejoin": lambda value: _one_of("miter round bevel")(_MITERS.sub("miter", value)),
    "paint-order": _matching(r"normal|((fill|stroke|markers)\s*){1,3}"),
    "visibility": _one_of("visible hidden collapse"),
    "font-size": _matching(r"[-\w.%]*"),
    "image-rendering": _matching(r"[-\w]*"),
    "color-interpolation-filters": _one_of("auto sRGB linearRGB"),
    "color-interpolation": _one_of("auto sRGB"),
}
_OWN: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("opacity", "stop-opacity", "flood-opacity"), _opacity),
    **dict.fromkeys(("stop-color", "flood-color", "lighting-color"), _colour),
    **dict.fromkeys(("clip-path", "mask"), _reference),
    "filter": _filter,
    "transform": _transform,
    "transform-origin": _matching(
        rf"((left|right|top|bottom|center|{NUMBER}(px|%)?)(\s+|$)){{1,2}}"
    ),
    "display": _matching(r"[-a-z ]+"),
    "overflow": lambda value: _one_of("visible hidden scroll auto")(
        value.replace("clip", "hidden")
    ),
    "mask-type": _one_of("luminance alpha"),
    # Figma writes "passthrough", which browsers ignore.
    "mix-blend-mode": lambda value: _one_of(_BLENDS)(value.replace("passthrough", "normal")),
    "isolation": _one_of("auto isolate"),
    "background-color": _background,
    "transform-box": _one_of("view-box fill-box"),
    "vector-effect": _one_of("none non-scaling-stroke"),
    "clip": _one_of("auto"),
}
# A browser obeys these in CSS, and neither of the two ways of drawing does.
_REFUSED_IN_CSS = (
    "all animation animation-name backdrop-filter background-image cx cy d height mask-image "
    "-webkit-mask -webkit-mask-image -webkit-clip-path -webkit-filter -webkit-transform offset "
    "offset-path r rotate rx ry scale translate width x y zoom"
)
_READERS = {**dict.fromkeys(_REFUSED_IN_CSS.split(), _one_of("none auto")), **_INHERITED, **_OWN}

INHERITED = frozenset(_INHERITED)
DRAWN = INHERITED | frozenset(_OWN)
KNOWN = frozenset(_READERS)
CSS_ONLY = frozenset({"mix-blend-mode", "isolation", "background-color", "transform-box"})
SHORTHANDS = {
    "marker": ("marker-start", "marker-mid", "marker-end"),
    "background": ("background-color",),
}


@lru_cache(maxsize=4096)
def spelt(name: str, value: str) -> str | None:
    """Returns the one spelling of a known property's value, or None if it cannot be drawn."""
    if name in INHERITED and value.lower() in ("inherit", "unset"):
        return "inherit"
    if name == "color" and value.lower() == "currentcolor":
        return "inherit"
    try:
        return _READERS[name](value) if len(value) <= 2000 else None
    except (ValueError, ArithmeticError, RecursionError):
        return None
