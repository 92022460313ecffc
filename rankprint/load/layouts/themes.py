"""Reads the colours, shapes and font that a layout's boxes can name."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rankprint.diagnostics import Report
from rankprint.load.yaml.nodes import Node, Scalar
from rankprint.load.yaml.typed import as_mapping, as_text, wrong
from rankprint.model.box_style import BadValue, FontName, Theme, parse_colour
from rankprint.model.frames import Colour, Outline, Segment

THEME_KEYS = ("font", "colours", "shapes")

_STAND_IN = "#000000"
_COMMAND = re.compile(r"([MLHVCQZ])([-+0-9.,\s]*)", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)")
_TAKES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4}
_BAD_PATH = ("a path", "use SVG's M, L, H, V, C, Q and Z in a square of side 100, starting with M")


def read_theme(keys: Mapping[str, Node], report: Report) -> Theme:
    """A wrong entry keeps its name, so that the boxes that use it are not reported too."""

    def table(name: str) -> dict[str, Scalar]:
        named = as_mapping(keys[name], name, report) if name in keys else {}
        return {
            key.lower(): Scalar(text, node.place)
            for key, node in named.items()
            if (text := as_text(node, key, report)) is not None
        }

    font = as_text(keys["font"], "font", report) if "font" in keys else None
    shapes: dict[str, Outline] = {}
    for name, node in table("shapes").items():
        try:
            shapes[name] = parse_path(node.text)
        except BadValue as bad:
            wrong(node, f'"{name}"', bad.expected, bad.hint, report)
            shapes[name] = parse_path("M0 0H100V100H0Z")
    family = FontName.at(font, keys["font"].place) if font else "Nunito"
    return Theme(_colours(table("colours"), report), shapes, family)


def _colours(written: Mapping[str, Scalar], report: Report) -> dict[str, Colour]:
    """A colour may name another, in any order: a restyle cannot choose where its names go."""
    names = Theme(dict.fromkeys(written, _STAND_IN), {}, "")
    colours: dict[str, Colour] = {}
    for first in written:
        chain, name = {first: None}, first
        while name not in colours and (target := written[name].text.strip().lower()) in written:
            if target in chain:
                break
            chain[name := target] = None
        if name not in colours:
            node = written[name]
            is_circle = node.text.strip().lower() in written
            try:
                # "navy: navy" means the web's colour of that name.
                theme = names._replace(colours={}) if is_circle else names
                colours[name] = parse_colour(node.text, theme) or "#ffffff"
            except BadValue as bad:
                hint = (
                    "these names stand for each other; give one a code" if is_circle else bad.hint
                )
                wrong(node, f'"{name}"', bad.expected, hint, report)
                colours[name] = _STAND_IN
        colours |= dict.fromkeys(chain, colours[name])
    return colours


@lru_cache(maxsize=256)
def parse_path(data: str) -> Outline:
    """SVG path data drawn in a square of side 100, as an outline in a square of side 1."""
    if _COMMAND.sub("", data).strip() or not data.strip().upper().startswith("M"):
        raise BadValue(*_BAD_PATH)
    contours: list[list[Segment]] = []
    here: Segment = (0.0, 0.0)
    for letter, written in _COMMAND.findall(data):
        command = letter.upper()
        numbers = [float(number) / 100 for number in _NUMBER.findall(written)]
        if command == "Z":
            contours[-1].append(())
            here = contours[-1][0]
            continue
        takes = _TAKES[command]
        if not numbers or len(numbers) % takes:
            raise BadValue(*_BAD_PATH)
        for at in range(0, len(numbers), takes):
            segment = _segment(command, numbers[at : at + takes], here, letter.islower())
            if command == "M" and at == 0:
                contours.append([])
            contours[-1].append(segment)
            here = segment[-2:]
    return tuple(map(tuple, contours))


def _segment(command: str, numbers: list[float], here: Segment, relative: bool) -> Segment:
    x, y = here
    if command == "H":
        return (numbers[0] + x * relative, y)
    if command == "V":
        return (x, numbers[0] + y * relative)
    points = [number + here[index % 2] * relative for index, number in enumerate(numbers)]
    if command == "Q":
        cx, cy, ex, ey = points
        return ((x + 2 * cx) / 3, (y + 2 * cy) / 3, (ex + 2 * cx) / 3, (ey + 2 * cy) / 3, ex, ey)
    return tuple(points)
