"""Vets all that an SVG file would draw, so that it is safe and can be drawn faithfully."""

import math
from io import BufferedReader
from typing import NamedTuple
from urllib.parse import unquote

from rankprint.pictures.faults import PictureError, damaged
from rankprint.pictures.svg import values
from rankprint.pictures.svg.cascade import apply_styles
from rankprint.pictures.svg.paths import SHAPES, faulty_part
from rankprint.pictures.svg.properties import REFERENCE
from rankprint.pictures.svg.tree import (
    MAX_DEPTH,
    MAX_ELEMENTS,
    Element,
    parse,
    refers_outside,
    too_complex,
    unsupported,
)

GROUPS = frozenset({"svg", "g", "a", "switch"})
VISIBLE = GROUPS | SHAPES | {"use", "image"}

_MAX_PATH_DATA = 10_000_000
_TEXT = frozenset({"text", "flowRoot"})
_ANIMATIONS = frozenset({"animate", "animateColor", "animateMotion", "animateTransform", "set"})
_GRADIENTS = frozenset({"linearGradient", "radialGradient"})
_SERVERS = {
    **dict.fromkeys(("fill", "stroke"), _GRADIENTS | {"pattern"}),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), frozenset({"marker"})),
    "clip-path": frozenset({"clipPath"}),
    "mask": frozenset({"mask"}),
    "filter": frozenset({"filter"}),
}
_LENGTHS = frozenset(
    {"x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "x1", "y1", "x2", "y2"}
)
_LOST_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")
_OUTLINE_TEXT = (
    "turn the text into paths (Inkscape: Path > Object to Path; Illustrator: Type > Create "
    "Outlines; Figma: export with Outline Text), or export it as PNG"
)


class Drawing(NamedTuple):
    width: float
    height: float
    root: Element
    """The root is a group that fills the drawing's size."""
    by_id: dict[str, Element]
    vetted: frozenset[Element]
    """These are all the elements that drawing can reach. No other may be used."""
    path_data: int
    """The path data is measured in characters, with each `use` counted anew."""


class _Cost(NamedTuple):
    """The work of drawing an element with all that it holds, with each `use` counted anew."""

    elements: int
    path_data: int
    depth: int


def read_drawing(file: BufferedReader) -> Drawing:
    svg = parse(file)
    try:
        refused = apply_styles(svg)
    except RecursionError:
        raise too_complex(f"{MAX_DEPTH} levels of nesting") from None
    width, height = _size(svg)
    pixel = _pixel(svg)
    root = _wrapped(svg, width, height)
    vetting = _Vetting(root, refused)
    cost = vetting.cost(root)
    for element in vetting.costs:
        _check_attributes(element)
        _restate(element, pixel)
    return Drawing(width, height, root, vetting.by_id, frozenset(vetting.costs), cost.path_data)


def view_box(element: Element) -> list[float] | None:
    box = values.numbers(element.attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) <= 0):
        raise ValueError(box)
    return box or None


def _size(svg: Element) -> tuple[float, float]:
    given = svg.attributes
    try:
        box = view_box(svg)
    except ValueError:
        raise damaged(f'its viewBox "{given["viewBox"][:60]}" is not a rectangle') from None
    try:
        size = [values.length(given.get(name, "")) for name in ("width", "height")]
    except (ValueError, values.NeedsRendererError):
        size = []
    fitting = given.get("preserveAspectRatio", "")
    if box and not (size and ("none" in fitting or "slice" in fitting)):
        size = box[2:]
    if not size or not all(1e-6 < side < 1e9 for side in size):
        hint = 'give its <svg> element a viewBox, such as viewBox="0 0 100 100"'
        raise PictureError("unsupported-svg", "does not say how large it is", hint)
    return size[0], size[1]


def _pixel(svg: Element) -> float:
    """Returns the length of a screen's pixel in the drawing's own units."""
    try:
        box = view_box(svg)
        return box[2] / values.length(svg.attributes["width"]) if box else 1.0
    except (KeyError, ValueError, ArithmeticError, values.NeedsRendererError):
        return 1.0


def _restate(element: Element, pixel: float) -> None:
    """Rewrites two styles that neither way of drawing knows, where plain SVG can say the same."""
    style = element.style
    if style.pop("transform-box", "") == "fill-box" and "transform" in style:
        raise unsupported('the style "transform-box: fill-box"', element.line)
    if style.pop("vector-effect", "") != "non-scaling-stroke" or element.tag not in SHAPES:
        return
    lineage = list(element.lineage())

    def inherited(name: str, default: str) -> str:
        return next((above.style[name] for above in lineage if name in above.style), default)

    if inherited("stroke", "none") == "none":
        return
    matrix = values.Matrix()
    for above in lineage:
        matrix = values.transform(above.style.get("transform", "")) @ matrix
    across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    # The last two are the outermost element and the group round it.
    in_groups = all(above.tag in ("g", "a", "switch") for above in lineage[1:-2])
    width, unit = values.measure(inherited("stroke-width", "1"))
    is_even = across > 0 and math.isclose(across, down, rel_tol=0.05)
    if not (in_groups and is_even and inherited("stroke-dasharray", "none") == "none"):
        raise unsupported('the style "vector-effect: non-scaling-stroke"', element.line)
    style["stroke-width"] = f"{width * pixel / across}{unit}"


def _wrapped(svg: Element, width: float, height: float) -> Element:
    """Restates in plain SVG what a browser does for the outermost element alone."""
    size = {"x": "0", "y": "0", "width": str(width), "height": str(height)}
    svg.attributes.update(size)
    group = Element("g", children=[svg], line=svg.line)
    svg.style.pop("overflow", None)
    background = svg.style.pop("background-color", None)
    if background and background[7:] != "00":
        group.children.insert(0, Element("rect", size, style={"fill": background}))
    if turn := svg.style.pop("transform", None):
        group.style["transform"] = turn
        group.style["transform-origin"] = svg.style.pop("transform-origin", "center")
        if group.style["transform-origin"] == "center":
            del group.style["transform-origin"]
            x, y = width / 2, height / 2
            group.style["transform"] = f"translate({x} {y}) {turn} translate({-x} {-y})"
    return group


class _Vetting:
    def __init__(self, root: Element, refused: dict[Element, str]) -> None:
        self.by_id: dict[str, Element] = {}
        self._as_written: dict[str, Element] = {}
        self.costs: dict[Element, _Cost] = {}
        self._refused = refused
        self._open: set[Element] = set()
        for element in root.walk():
            for child in element.children:
                child.parent = element
            if "id" in element.attributes:
                self._as_written.setdefault(element.attributes["id"], element)
                # Layer names make ids with spaces and brackets, which resvg would fail to find.
                element.attributes["id"] = f"n{len(self.by_id)}"
                self.by_id[element.attributes["id"]] = element
            if element.tag in _ANIMATIONS:
                raise unsupported("an animation", element.line, "export one still of it")

    def cost(self, element: Element) -> _Cost:
        if element in self.costs:
            return self.costs[element]
        if element in self._open:
            raise damaged(f"the <{element.tag}> on its line {element.line} refers to itself")
        if len(self._open) > MAX_DEPTH:
            raise too_complex(f"{MAX_DEPTH} levels of nesting")
        self._open.add(element)
        self._check(element)
        element.drawn = self._drawn_in(element)
        parts = [self.cost(part) for part in (*element.drawn, *self._named_by(element))]
        self._open.remove(element)
        own_data = sum(len(element.attributes.get(name, "")) for name in ("d", "points"))
        cost = _Cost(
            1 + sum(part.elements for part in parts),
            own_data + sum(part.path_data for part in parts),
            1 + max((part.depth for part in parts), default=0),
        )
        if cost.elements > MAX_ELEMENTS:
            raise too_complex(f"{MAX_ELEMENTS:,} elements, counting each use")
        if cost.path_data > _MAX_PATH_DATA:
            raise too_complex("10 MB of paths, counting each use")
        if cost.depth > MAX_DEPTH + 1:
            raise too_complex(f"{MAX_DEPTH} levels of nesting")
        self.costs[element] = cost
        return cost

    def _drawn_in(self, element: Element) -> list[Element]:
        if element.tag in _GRADIENTS:
            return [child for child in element.children if child.tag == "stop"]
        if element.tag.startswith(("filter", "fe")):
            return [child for child in element.children if child.tag.startswith("fe")]
        if element.tag in SHAPES or element.tag in ("use", "image"):
            return []
        drawn = [child for child in element.children if _may_draw(child)]
        drawn = drawn[:1] if element.tag == "switch" else drawn
        return [child for child in drawn if _shows(child)]

    def _named_by(self, element: Element) -> list[Element]:
        named = []
        for name, value in list(element.style.items()):
            if name not in _SERVERS or not (reference := REFERENCE.fullmatch(value)):
                continue
            server = self._find(reference[1], element)
            if server and server.tag in _SERVERS[name]:
                named.append(server)
                element.style[name] = f"url(#{server.attributes['id']}) {reference[2]}".strip()
            elif server and name in ("fill", "stroke"):
                raise unsupported(f"paint of the kind <{server.tag[:40]}>", element.line)
            else:
                element.style[name] = reference[2] or "none"
        address = element.attributes.get("href", "").strip()
        is_picture = element.tag in ("image", "feImage")
        if not address or element.tag == "a" or (is_picture and address.startswith("data:")):
            return named
        target = self._find(address, element)
        if is_picture and (element.tag == "image" or not target):
            raise refers_outside(address, element.line)
        if target and _fits(element, target) and _shows(target):
            element.target = target
            named.append(target)
        return named

    def _find(self, address: str, element: Element) -> Element | None:
        if not address.startswith("#"):
            raise refers_outside(address, element.line)
        found = self._as_written.get(address[1:]) or self._as_written.get(unquote(address[1:]))
        # Masks, patterns and the like inherit from where they stand.
        for ancestor in found.lineage() if found and self._refused else ():
            self._check_style(ancestor)
        return found

    def _check_style(self, element: Element) -> None:
        if element in self._refused:
            raise unsupported(f'the style "{self._refused[element]}"', element.line)

    def _check(self, element: Element) -> None:
        given = element.attributes
        if element.tag in _TEXT:
            raise unsupported("text", element.line, _OUTLINE_TEXT)
        if element.tag == "foreignObject":
            raise unsupported("HTML in a <foreignObject>", element.line)
        self._check_style(element)
        dashes = (above.style.get("stroke-dasharray", "none") for above in element.lineage())
        if "pathLength" in given and any(dash != "none" for dash in dashes):
            raise unsupported("dashes measured by pathLength", element.line)


def _check_attributes(element: Element) -> None:
    given = element.attributes
    for name, value in list(given.items()):
        if name in ("in", "in2") and value in _LOST_INPUTS:
            raise unsupported(f"a filter that reads {value}", element.line)
        if name in _LENGTHS and value.strip() in ("", "auto"):
            del given[name]
            continue
        try:
            _check_attribute(element, name, value)
        except ValueError as error:
            shown = str(error)[:40] if name == "d" else value[:40]
            raise unsupported(f'"{shown}" in the attribute {name}', element.line) from None


def _check_attribute(element: Element, name: str, value: str) -> None:
    if name in _LENGTHS:
        values.measure(value)
    elif name == "d" and (fault := faulty_part(value)):
        raise ValueError(fault)
    elif name == "points":
        values.numbers(value)
    elif name == "viewBox":
        view_box(element)
    elif name in ("gradientTransform", "patternTransform"):
        values.transform(value)


def _may_draw(element: Element) -> bool:
    """Says whether an English-language browser would draw this branch.

    Illustrator keeps its private data in a branch that asks for an extension of its own.
    """
    given = element.attributes
    languages = given.get("systemLanguage", "en").replace(",", " ").split()
    return (
        (element.tag in VISIBLE or element.tag in _TEXT or element.tag == "foreignObject")
        and given.get("requiredExtensions", "xhtml").endswith("xhtml")
        and any(language.split("-")[0] == "en" for language in languages)
    )


def _shows(element: Element) -> bool:
    if element.tag in _TEXT and not any("".join(part.text).strip() for part in element.walk()):
        return False
    drawn_itself = element.tag in VISIBLE or element.tag in _TEXT or element.tag == "foreignObject"
    return not (drawn_itself and element.style.get("display", "").lower() == "none")


def _fits(element: Element, target: Element) -> bool:
    if element.tag in ("use", "feImage"):
        return target.tag == "symbol" or _may_draw(target)
    if element.tag in _GRADIENTS:
        return target.tag in _GRADIENTS
    return element.tag in ("pattern", "filter") and target.tag == element.tag
