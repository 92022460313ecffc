"""Turns a drawing into shapes, if they show it exactly."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Any, NamedTuple, cast

from rankprint.model.frames import Colour, Contour, Frame, Item, Outline, Placed, Rect, Shape
from rankprint.model.outlines import rectangle
from rankprint.pictures.ink import lighter
from rankprint.pictures.svg.drawing import Drawing, view_box
from rankprint.pictures.svg.paths import SHAPES, outline_of, path_data
from rankprint.pictures.svg.properties import INHERITED
from rankprint.pictures.svg.tree import Element
from rankprint.pictures.svg.values import Matrix, NeedsRendererError, colour, length, transform

_SIDE = 200.0
_FAR = 30_000.0
_MAX_PATH_DATA, _SHORT_PATH = 1_000_000, 1_000
_SHAPE_MITER_LIMIT = 10.0
_EFFECTS = ("mask", "filter", "marker-start", "marker-mid", "marker-end", "transform-origin")


class _Context(NamedTuple):
    matrix: Matrix
    viewport: tuple[float, float]
    style: Mapping[str, str]


def as_shapes(drawing: Drawing, *, low_ink: bool) -> Frame | None:
    """Returns the drawing as a frame of shapes, or None if it needs a renderer.

    Whoever places the frame clips it to its size.
    """
    if drawing.path_data > _MAX_PATH_DATA:
        return None
    scale = _SIDE / max(drawing.width, drawing.height)
    context = _Context(Matrix(a=scale, d=scale), (drawing.width, drawing.height), {})
    try:
        items = _Tracer(drawing, low_ink).items(drawing.root, context)
    except (NeedsRendererError, ArithmeticError, ValueError):
        return None
    return Frame(drawing.width * scale, drawing.height * scale, tuple(items), shared=True)


class _Tracer:
    def __init__(self, drawing: Drawing, low_ink: bool) -> None:
        self._drawing, self._low_ink = drawing, low_ink

    def items(self, element: Element, outer: _Context, use: Element | None = None) -> list[Item]:
        own = element.style
        if (
            element.tag == "image"
            or any(own.get(name, "none") != "none" for name in _EFFECTS)
            or own.get("mix-blend-mode", "normal") != "normal"
        ):
            raise NeedsRendererError
        style = {**outer.style, **{name: own[name] for name in own if name in INHERITED}}
        matrix = outer.matrix @ transform(own.get("transform", ""))
        context = _Context(matrix, outer.viewport, style)
        if element.tag in SHAPES:
            items: list[Item] = list(self._painted(element, context))
        elif element.tag == "use":
            x, y = _corner(element, context)
            context = context._replace(matrix=matrix @ Matrix(e=x, f=y))
            items = self.items(element.target, context, element) if element.target else []
        elif element.tag in ("svg", "symbol"):
            items = self._viewport(element, context, use)
        else:
            items = self._children(element, context)
        items = _faded(items, float(own.get("opacity", 1)))
        if own.get("clip-path", "none") == "none":
            return items
        if element.tag in ("svg", "symbol"):
            raise NeedsRendererError
        return _clipped(items, self._clip(self._drawing.by_id[own["clip-path"][5:-1]], context))

    def _children(self, element: Element, context: _Context) -> list[Item]:
        return [item for child in element.drawn for item in self.items(child, context)]

    def _viewport(self, element: Element, context: _Context, use: Element | None) -> list[Item]:
        given = {**element.attributes, **(use.attributes if use else {})}
        width = length(given.get("width", "100%"), context.viewport[0])
        height = length(given.get("height", "100%"), context.viewport[1])
        if width <= 0 or height <= 0:
            return []
        port = Rect(*_corner(element, context), width, height)
        box = Rect(*(view_box(element) or (0, 0, width, height)))
        fitting = element.attributes.get("preserveAspectRatio", "")
        matrix = context.matrix @ _view(box, port, fitting)
        items = self._children(element, _Context(matrix, (box.width, box.height), context.style))
        outermost = element in self._drawing.root.children and not self._drawing.root.style
        if outermost or element.style.get("overflow") in ("visible", "auto"):
            return items
        return _clipped(items, _moved(rectangle(port), context.matrix))

    def _clip(self, clip: Element, context: _Context) -> Outline:
        """Returns the outline of a clip path that is one shape.

        The shape may be reached through a `use`, as Illustrator and Figma write it.
        """
        if len(clip.drawn) != 1 or clip.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise NeedsRendererError
        chain = [clip, *clip.drawn]
        if chain[-1].tag == "use" and chain[-1].target:
            chain.append(chain[-1].target)
        matrix = context.matrix
        for element in chain:
            if element.style.keys() & {"clip-path", "visibility", "transform-origin"}:
                raise NeedsRendererError
            matrix @= transform(element.style.get("transform", ""))
            if element.tag == "use":
                x, y = _corner(element, context)
                matrix @= Matrix(e=x, f=y)
        shape = chain[-1]
        rules = {element.style.get("clip-rule") for element in (*clip.lineage(), *chain)}
        if shape.tag not in SHAPES or ("evenodd" in rules and shape.tag.startswith("p")):
            raise NeedsRendererError
        return _placed(shape, context.viewport, matrix)

    def _painted(self, element: Element, context: _Context) -> list[Shape]:
        style = context.style
        if style.get("visibility", "visible") != "visible":
            return []
        outline = _placed(element, context.viewport, context.matrix)
        shapes = []
        if outline and element.tag != "line" and (fill := self._paint("fill", style)):
            even_odd = style.get("fill-rule") == "evenodd"
            shapes.append(Shape(outline, fill[0], even_odd=even_odd, opacity=fill[1]))
        if outline and (stroke := self._paint("stroke", style)):
            shapes.extend(_stroked(Shape(outline, None, stroke[0], opacity=stroke[1]), context))
        order = [*style.get("paint-order", "").lower().split(), "fill", "stroke"]
        return shapes if order.index("fill") < order.index("stroke") else shapes[::-1]

    def _paint(self, name: str, style: Mapping[str, str]) -> tuple[Colour, float] | None:
        paint = style.get(name, "#000000" if name == "fill" else "none")
        if paint == "currentColor":
            paint = style.get("color", "#000000")
        if paint == "none":
            return None
        if not paint.startswith("#"):
            raise NeedsRendererError
        rgb, opacity = colour(paint)
        opacity *= float(style.get(f"{name}-opacity", 1))
        if self._low_ink:
            rgb = "#" + bytes(map(lighter, bytes.fromhex(rgb[1:]))).hex()
        return (rgb, opacity) if opacity else None


def _corner(element: Element, context: _Context) -> tuple[float, float]:
    given, (wide, high) = element.attributes, context.viewport
    return length(given.get("x", "0"), wide), length(given.get("y", "0"), high)


def _view(box: Rect, port: Rect, fitting: str) -> Matrix:
    across, down = port.width / box.width, port.height / box.height
    if "none" not in fitting:
        across = down = max(across, down) if "slice" in fitting else min(across, down)
    left = 0 if "xMin" in fitting else 1 if "xMax" in fitting else 0.5
    top = 0 if "YMin" in fitting else 1 if "YMax" in fitting else 0.5
    x = port.x + (port.width - box.width * across) * left - box.x * across
    y = port.y + (port.height - box.height * down) * top - box.y * down
    return Matrix(across, 0, 0, down, x, y)


def _placed(element: Element, viewport: tuple[float, float], matrix: Matrix) -> Outline:
    data = path_data(element, *viewport)
    return (_remembered if len(data) <= _SHORT_PATH else _traced)(data, matrix)


def _traced(data: str, matrix: Matrix) -> Outline:
    return _moved(outline_of(data), matrix)


# The drawings of one set have most of their parts in common.
_remembered = lru_cache(maxsize=1024)(_traced)


def _moved(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(tuple(_points(segment, matrix) for segment in contour) for contour in outline)


def _points(segment: tuple[float, ...], matrix: Matrix) -> tuple[float, ...]:
    a, b, c, d, e, f = matrix
    moved: tuple[float, ...] = ()
    for index in range(0, len(segment), 2):
        x, y = segment[index], segment[index + 1]
        x, y = round(a * x + c * y + e, 3), round(b * x + d * y + f, 3)
        if not (-_FAR < x < _FAR and -_FAR < y < _FAR):
            raise NeedsRendererError
        moved += x, y
    return moved


def _clipped(items: list[Item], clip: Outline) -> list[Item]:
    return [Placed(Frame(_SIDE, _SIDE, tuple(items)), clip=clip)] if items and clip else []


def _faded(items: list[Item], opacity: float) -> list[Item]:
    """Returns the items at `opacity`, or raises NeedsRendererError if there are several.

    Parts that fade together must not show through each other, so only one can fade here.
    """
    if opacity == 1 or not items:
        return items
    if opacity == 0:
        return []
    if len(items) > 1 or not isinstance(items[0], Shape):
        raise NeedsRendererError
    return [items[0]._replace(opacity=items[0].opacity * opacity)]


def _stroked(shape: Shape, context: _Context) -> Iterator[Shape]:
    style, (a, b, c, d, _, _) = context.style, context.matrix
    diagonal = math.hypot(*context.viewport) / math.sqrt(2)
    scale = math.hypot(a, b)
    width = length(style.get("stroke-width", "1"), diagonal) * scale
    if not width:
        return
    dashes = style.get("stroke-dasharray", "none").replace("none", "").split()
    dash = tuple(length(part, diagonal) * scale for part in dashes)
    dash = dash * (1 + len(dash) % 2) if any(dash) else ()
    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    low, high = sorted((float(style.get("stroke-miterlimit", 4)), _SHAPE_MITER_LIMIT))
    round_pen = abs(math.hypot(c, d) - scale) + abs(a * c + b * d) / scale <= scale / 500
    if (
        not round_pen
        or not 0.01 <= width < _FAR
        or (dash and not (min(dash) >= 0.05 and sum(dash) < _FAR))
        or (dash and length(style.get("stroke-dashoffset", "0"), diagonal))
        # A PDF leaves a notch where a dash runs round the corner at which a shape closes.
        or (dash and any(map(_closes_at_a_corner, shape.outline)))
        or (cap != "butt" and not all(map(_directions, shape.outline)))
        or (join == "miter" and any(low < ratio <= high for ratio in _miters(shape.outline)))
    ):
        raise NeedsRendererError
    yield shape._replace(stroke_width=width, dash=dash, cap=cast(Any, cap), join=cast(Any, join))


def _directions(contour: Contour) -> list[tuple[complex, complex]]:
    """Returns the directions in which each segment that has a length sets out and arrives."""
    here = start = complex(*contour[0])
    found = []
    for segment in contour[1:]:
        points = [*map(complex, segment[::2], segment[1::2])] or [start]
        if steps := [
            after - before for before, after in pairwise([here, *points]) if after != before
        ]:
            found.append((steps[0], steps[-1]))
        here = points[-1]
    return found


def _miter(before: tuple[complex, complex], after: tuple[complex, complex]) -> float:
    """Returns the length of a corner's point, in stroke widths."""
    sine = abs(before[1] / abs(before[1]) + after[0] / abs(after[0])) / 2
    return 1 / sine if sine else math.inf


def _miters(outline: Outline) -> Iterator[float]:
    for contour in outline:
        directions = _directions(contour)
        yield from starmap(_miter, pairwise(directions + directions[: not contour[-1]]))


def _closes_at_a_corner(contour: Contour) -> bool:
    directions = [] if contour[-1] else _directions(contour)
    return bool(directions) and _miter(directions[-1], directions[0]) > 1.001
