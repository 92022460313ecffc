"""Writes a vetted drawing as an SVG that names no file and no address, for a renderer."""

from collections.abc import Callable, Iterator
from html import escape

from rankprint.model.frames import Rect
from rankprint.pictures.svg.drawing import Drawing
from rankprint.pictures.svg.properties import DRAWN
from rankprint.pictures.svg.tree import NAMESPACE, Element

Embed = Callable[[Element], dict[str, str]]
"""Returns the attributes by which the copy holds an element's embedded picture."""

_IN_STYLE = ("mix-blend-mode", "isolation", "image-rendering")
_SETTLED = DRAWN | {
    "style",
    "class",
    "href",
    "systemLanguage",
    "requiredExtensions",
    "requiredFeatures",
}


def vetted_copy(drawing: Drawing, part: Rect, size: tuple[int, int], embed: Embed) -> str:
    """Returns an SVG that shows `part` of the drawing in `size` pixels."""
    body = "".join(_Copy(drawing, embed).written(drawing.root))
    return (
        f'<svg xmlns="{NAMESPACE}" width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
        f'viewBox="{part.x} {part.y} {part.width} {part.height}"><svg overflow="visible" '
        f'width="{drawing.width}" height="{drawing.height}">{body}</svg></svg>'
    )


class _Copy:
    """Writes the vetted elements, and bare groups round them for what they inherit."""

    def __init__(self, drawing: Drawing, embed: Embed) -> None:
        self._drawing, self._embed = drawing, embed
        self._needed = {above for element in drawing.vetted for above in element.lineage()}

    def written(self, element: Element) -> Iterator[str]:
        vetted = element in self._drawing.vetted
        tag = element.tag if vetted and element.tag not in ("a", "switch") else "g"
        yield f"<{tag}"
        for name, value in self._attributes(element, vetted).items():
            yield f' {name}="{escape(value)}"'
        yield ">"
        drawn = set(element.drawn)
        if aside := [c for c in element.children if c in self._needed and c not in drawn]:
            yield "<defs>"
            for child in aside:
                yield from self.written(child)
            yield "</defs>"
        for child in element.drawn:
            yield from self.written(child)
        yield f"</{tag}>"

    def _attributes(self, element: Element, vetted: bool) -> dict[str, str]:
        style = element.style
        written = {name: value for name, value in style.items() if name not in _IN_STYLE}
        if css := ";".join(f"{name}:{style[name]}" for name in _IN_STYLE if name in style):
            written["style"] = css
        if not vetted:
            return {name: value for name, value in written.items() if name != "display"}
        given = element.attributes
        written.update((name, given[name]) for name in given if name not in _SETTLED)
        if element.target:
            written["href"] = "#" + element.target.attributes["id"]
        elif element.tag in ("image", "feImage") and given.get("href", "").strip():
            written.update(self._embed(element))
        return written
