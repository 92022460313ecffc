"""Writes a frame as an SVG image that needs no font and no other file."""

import base64
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from html import escape

from rankprint.model.frames import Frame, Outline, Photo, Placed, Shape, TextRun, Typeface
from rankprint.text.glyph_outlines import glyph_outline
from rankprint.text.letter_strokes import with_strokes
from rankprint.writers.png import png_bytes, with_alpha

# Glyphs are stored at this size, where a tenth of a unit is exact enough.
_EM = 1000


def frame_svg(frame: Frame) -> str:
    """Returns the frame as SVG, cut to its size. Glyphs, photos and shared art are stored once."""
    painter = _Painter()
    body = painter.items(frame)
    width, height = _number(frame.width), _number(frame.height)
    # The miter limit is that of a PDF.
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" '
        f'stroke-miterlimit="10"><defs>{"".join(painter.definitions)}</defs>{body}</svg>'
    )


class _Painter:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._names: dict[Hashable, str] = {}

    def items(self, frame: Frame) -> str:
        parts = []
        for item in with_strokes(frame.items):
            if isinstance(item, TextRun):
                parts.append(self._run(item))
            elif isinstance(item, Shape):
                parts.append(_shape(item))
            elif isinstance(item, Placed):
                parts.append(self._placed(item))
            elif isinstance(item, Photo):
                parts.append(self._photo(item))
        return "".join(parts)

    def _define(self, key: Hashable, tag: str, rest: Callable[[], str]) -> str:
        if key not in self._names:
            name = self._names[key] = f"d{len(self._names)}"
            self.definitions.append(f'<{tag} id="{name}"{rest()}</{tag}>')
        return self._names[key]

    def _run(self, run: TextRun) -> str:
        where = f"translate({_number(run.x)} {_number(run.baseline)}) scale({run.size / _EM:.6g})"
        return (
            f'<g fill="{escape(run.colour)}" transform="{where}">{"".join(self._glyphs(run))}</g>'
        )

    def _glyphs(self, run: TextRun) -> Iterator[str]:
        pen = 0.0
        for word in run.words:
            unit = _EM / word.typeface.units_per_em
            for index, glyph in enumerate(word.glyphs):
                if name := self._glyph(word.typeface, glyph):
                    right, up = word.offsets[index] if word.offsets else (0, 0)
                    y = f' y="{_number(-up * unit)}"' if up else ""
                    yield f'<use xlink:href="#{name}" x="{_number(pen + right * unit)}"{y}/>'
                pen += word.advances[index] * unit

    def _glyph(self, typeface: Typeface, glyph: int) -> str:
        path = _glyph_path(typeface, glyph)
        return path and self._define((typeface, glyph), "path", lambda: f' d="{path}">')

    def _placed(self, placed: Placed) -> str:
        frame, clip = placed.frame, placed.clip
        if frame.shared:
            name = self._define(frame, "g", lambda: ">" + self.items(frame))
            body = f'<use xlink:href="#{name}"/>'
        else:
            body = self.items(frame)
        where = f"translate({_number(placed.x)} {_number(placed.y)})"
        where += f" rotate({_number(placed.turn)}) scale({placed.scale:.6g})"
        if placed.opacity < 1:
            body = f'<g opacity="{_number(placed.opacity)}">{body}</g>'
        if clip is None:
            return f'<g transform="{where}">{body}</g>'
        name = self._define(clip, "clipPath", lambda: f'><path d="{_path(clip)}"/>')
        return f'<g transform="{where}" clip-path="url(#{name})">{body}</g>'

    def _photo(self, photo: Photo) -> str:
        name = self._define(photo.fingerprint, "g", lambda: self._pixels(photo))
        x, y, width, height = map(_number, photo.box)
        return f'<use xlink:href="#{name}" transform="matrix({width} 0 0 {height} {x} {y})"/>'

    def _pixels(self, photo: Photo) -> str:
        width, height, encoding, data, alpha = photo.load()
        if encoding == "rgb":
            rows = with_alpha(data, alpha) if alpha else data
            return ">" + _image("png", png_bytes(width, height, rows))
        if not alpha:
            return ">" + _image("jpeg", data)
        mask = _image("png", png_bytes(width, height, alpha))
        name = self._define((photo.fingerprint, "alpha"), "mask", lambda: ">" + mask)
        return f' mask="url(#{name})">{_image("jpeg", data)}'


def _shape(shape: Shape) -> str:
    paint = {"fill": shape.fill or "none"}
    if shape.even_odd:
        paint["fill-rule"] = "evenodd"
    if shape.opacity < 1:
        paint["fill-opacity"] = paint["stroke-opacity"] = _number(shape.opacity)
    if shape.stroke:
        paint["stroke"], paint["stroke-width"] = shape.stroke, _number(shape.stroke_width)
        paint["stroke-linecap"], paint["stroke-linejoin"] = shape.cap, shape.join
        if shape.dash:
            paint["stroke-dasharray"] = " ".join(map(_number, shape.dash))
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in paint.items())
    return f'<path d="{_path(shape.outline)}"{attributes}/>'


@lru_cache(maxsize=4096)
def _glyph_path(typeface: Typeface, glyph: int) -> str:
    return _path(glyph_outline(typeface, glyph), lambda ems: f"{round(ems * _EM, 1):g}")


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _path(outline: Outline, spell: Callable[[float], str] = _number) -> str:
    return "".join(
        ("M" if index == 0 else {0: "Z", 2: "L", 6: "C"}[len(segment)])
        + " ".join(map(spell, segment))
        for contour in outline
        for index, segment in enumerate(contour)
    )


def _image(kind: str, data: bytes) -> str:
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode('ascii')}"
    return f'<image width="1" height="1" preserveAspectRatio="none" xlink:href="{address}"/>'
