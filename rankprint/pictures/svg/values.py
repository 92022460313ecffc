"""Numbers, lengths, colours and transforms. A value that is not understood is a ValueError."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from tinycss2.color4 import Color, parse_color

from rankprint.model.frames import Colour

NUMBER = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"\s*({NUMBER})(px|pt|pc|mm|cm|in|%|em|ex|)\s*")
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)[\s,]*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


class NeedsRendererError(Exception):
    """The drawing is sound, and shapes alone cannot show it exactly."""


class Matrix(NamedTuple):
    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        across = a * inner.a + c * inner.b, b * inner.a + d * inner.b
        down = a * inner.c + c * inner.d, b * inner.c + d * inner.d
        return Matrix(*across, *down, *self.apply(inner.e, inner.f))

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBER.findall(text)]
    if _NUMBER.sub("", text).strip(", \t\r\n") or not all(map(math.isfinite, found)):
        raise ValueError(text)
    return found


@lru_cache(maxsize=1024)
def measure(text: str) -> tuple[float, str]:
    found = _LENGTH.fullmatch(text)
    if not found or not math.isfinite(float(found[1])):
        raise ValueError(text)
    return float(found[1]), found[2]


def length(text: str, whole: float | None = None) -> float:
    """Returns a length in user units. `whole` is what 100% stands for."""
    number, unit = measure(text)
    if unit in _PIXELS:
        return number * _PIXELS[unit]
    if unit == "%" and whole is not None:
        return number * whole / 100
    raise NeedsRendererError


@lru_cache(maxsize=1024)
def colour(text: str) -> tuple[Colour, float]:
    """Returns the colour that `text` names, and its opacity."""
    parsed = parse_color(text) if len(text) < 100 else None
    if not isinstance(parsed, Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        raise ValueError(text)
    channels = (min(1, max(0, channel or 0)) for channel in parsed.to("srgb").coordinates)
    return "#" + bytes(round(255 * channel) for channel in channels).hex(), parsed.alpha


def transform(text: str) -> Matrix:
    matrix, at = Matrix(), 0
    text = text.strip()
    while at < len(text) and text != "none":
        step = _STEP.match(text, at)
        if not step:
            raise ValueError(text)
        matrix, at = matrix @ _step(step[1], numbers(step[2])), step.end()
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case "translate", [x]:
            return Matrix(e=x)
        case "translate", [x, y]:
            return Matrix(e=x, f=y)
        case "scale", [both]:
            return Matrix(a=both, d=both)
        case "scale", [x, y]:
            return Matrix(a=x, d=y)
        case "rotate", [degrees]:
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return Matrix(cos, sin, -sin, cos)
        case "rotate", [degrees, x, y]:
            return Matrix(e=x, f=y) @ _step(name, [degrees]) @ Matrix(e=-x, f=-y)
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
    raise ValueError(name)
