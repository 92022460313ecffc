"""Reads the colours, shapes and font that a layout's boxes can name."""

from collections.abc import Mapping

from rankprint.diagnostics import Report
from rankprint.load.layouts.shape_paths import read_outline
from rankprint.load.yaml.nodes import Node, Scalar
from rankprint.load.yaml.typed import as_mapping, as_text, wrong
from rankprint.model.box_style import BadValue, FontName, Theme, parse_colour
from rankprint.model.frames import Colour, Outline

THEME_KEYS = ("font", "colours", "shapes", "icons", "keywords")

_STAND_IN = "#000000"


def read_theme(keys: Mapping[str, Node], report: Report) -> Theme:
    """Returns the colours, shapes and font that a layout's top-level keys define.

    A wrong entry keeps its name, so that the boxes that use it are not reported too.
    """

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
            shapes[name] = read_outline(node.text)
        except BadValue as bad:
            wrong(node, f'"{name}"', bad.expected, bad.hint, report)
            shapes[name] = read_outline("M0 0H100V100H0Z")
    family = FontName.at(font, keys["font"].place) if font else "Nunito"
    colours = table("colours")
    written = {name: (node.text.strip().lower(), node.place) for name, node in colours.items()}
    return Theme(_colours(colours, report), shapes, family, written)


def _colours(written: Mapping[str, Scalar], report: Report) -> dict[str, Colour]:
    """Returns the colour that each name stands for.

    A colour may name another, in any order: a restyle cannot choose where its names go.
    """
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
