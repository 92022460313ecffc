"""Turns SVG's path data and basic shapes into outlines.

fontTools' parser would not do here: it takes "05" for two numbers, drops an arc with no radius
and cannot say where faulty data starts.
"""

import cmath
import math
import re
from collections.abc import Iterator

from rankprint.model.frames import Outline, Segment
from rankprint.pictures.svg.tree import Element
from rankprint.pictures.svg.values import NUMBER, length, numbers

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})

_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}


def _argument_patterns(group: str) -> dict[str, str]:
    value, flag = rf"[\s,]*+{group}(?>{NUMBER}))", rf"[\s,]*+{group}[01])"
    plain = {letter: value * count for letter, count in _COUNTS.items()}
    return {**plain, "a": value * 3 + flag * 2 + value * 2}


_ARGUMENTS = {letter: re.compile(pattern) for letter, pattern in _argument_patterns("(").items()}
_LETTER = re.compile(r"[\s,]*([mlhvcsqtazMLHVCSQTAZ])")
_COMMAND = "|".join(f"[{k}{k.upper()}](?:{v}|(?!))++" for k, v in _argument_patterns("(?:").items())
_SOUND = re.compile(rf"(?=\s*[mM])(?:[\s,]*+(?:[zZ]|{_COMMAND})|(?!))*+")


def faulty_part(data: str) -> str:
    """Returns the path data from where a browser would stop drawing, or "" if all is sound."""
    sound = _SOUND.match(data)
    return "" if data == "none" else data[sound.end() if sound else 0 :].strip(", \t\r\n")


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    at = 0
    while found := _LETTER.match(data, at):
        letter, at = found[1], found.end()
        if letter in "zZ":
            yield "Z", []
            continue
        pattern = _ARGUMENTS[letter.lower()]
        while values := pattern.match(data, at):
            yield letter, [float(value) for value in values.groups()]
            letter, at = {"m": "l", "M": "L"}.get(letter, letter), values.end()


def path_data(element: Element, wide: float, high: float) -> str:
    """Returns any shape as the data of a path, in a viewport of this size."""
    given = element.attributes

    def size(name: str, whole: float) -> float:
        return length(given.get(name, "0"), whole)

    if element.tag == "path":
        return given.get("d", "")
    if element.tag == "line":
        return f"M{size('x1', wide)} {size('y1', high)} {size('x2', wide)} {size('y2', high)}"
    if element.tag in ("polyline", "polygon"):
        values = numbers(given.get("points", ""))
        points = " ".join(map(str, values[: len(values) // 2 * 2]))
        return f"M{points}{'Z' if element.tag == 'polygon' else ''}" if points else ""
    rx = size("rx", wide) if "rx" in given else size("ry", high)
    ry = size("ry", high) if "ry" in given else rx
    if element.tag == "rect":
        x, y, w, h = size("x", wide), size("y", high), size("width", wide), size("height", high)
        if w <= 0 or h <= 0:
            return ""
        if rx <= 0 or ry <= 0:
            return f"M{x} {y}h{w}v{h}h{-w}Z"
        rx, ry = min(rx, w / 2), min(ry, h / 2)
        arc, w, h = f"a{rx} {ry} 0 0 1 ", w - 2 * rx, h - 2 * ry
        return (
            f"M{x + rx} {y}h{w}{arc}{rx} {ry}v{h}{arc}{-rx} {ry}"
            f"h{-w}{arc}{-rx} {-ry}v{-h}{arc}{rx} {-ry}Z"
        )
    if element.tag == "circle":
        rx = ry = size("r", math.hypot(wide, high) / math.sqrt(2))
    if rx <= 0 or ry <= 0:
        return ""
    arc = f"a{rx} {ry} 0 0 1 "
    return f"M{size('cx', wide) + rx} {size('cy', high)}{arc}{-2 * rx} 0{arc}{2 * rx} 0Z"


def outline_of(data: str) -> Outline:
    """Returns path data as an outline. Points are complex numbers, to keep the geometry short."""
    contours: list[list[Segment]] = []
    here = start = handle = 0j
    last = ""
    for letter, values in _commands(data):
        kind = letter.upper()
        points = _points(letter, values, here)
        if kind == "M":
            start = points[0]
        if kind == "M" or last == "Z":
            contours.append([(start.real, start.imag)])
        if kind in "ST":
            smooth = last in ("CS" if kind == "S" else "QT")
            points.insert(0, 2 * here - handle if smooth else here)
        if kind in "CSQT":
            handle = points[-2]
        if kind in "QT":
            points = [(here + 2 * handle) / 3, (points[1] + 2 * handle) / 3, points[1]]
        if kind != "M":
            for segment in _arc(here, values, points[0]) if kind == "A" else [points]:
                contours[-1].append(tuple(v for point in segment for v in (point.real, point.imag)))
        here, last = points[-1] if points else start, kind
    return tuple(tuple(contour) for contour in contours if len(contour) > 1)


def _points(letter: str, values: list[float], here: complex) -> list[complex]:
    """Returns the absolute points that one command names, when the pen is at `here`."""
    origin = here if letter.islower() else 0j
    if letter in "Hh":
        return [complex(origin.real + values[0], here.imag)]
    if letter in "Vv":
        return [complex(here.real, origin.imag + values[0])]
    pairs = values[5:] if letter in "Aa" else values
    return [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]


def _arc(start: complex, values: list[float], end: complex) -> list[list[complex]]:
    rx, ry, degrees, large, sweep = abs(values[0]), abs(values[1]), *values[2:5]
    if start == end:
        return []
    if not rx or not ry:
        return [[end]]
    # Solved on the unit circle, with the middle of the chord as origin.
    tilt = cmath.rect(1, math.radians(degrees))
    half = (end - start) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    if (growth := abs(half)) > 1:
        rx, ry, half = rx * growth, ry * growth, half / growth
    centre = 1j * half / abs(half) * math.sqrt(max(0, 1 - abs(half) ** 2))
    centre *= 1 if large != sweep else -1
    angle = cmath.phase((half - centre) / (-half - centre)) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-6))
    reach, turn = 4j / 3 * math.tan(angle / count / 4), cmath.rect(1, angle / count)

    def placed(radius: complex) -> complex:
        point = centre + radius
        return (start + end) / 2 + tilt * complex(point.real * rx, point.imag * ry)

    radii = [(-half - centre) * turn**step for step in range(count)]
    return [
        [placed(r * (1 + reach)), placed(r * turn * (1 - reach)), placed(r * turn)] for r in radii
    ]
