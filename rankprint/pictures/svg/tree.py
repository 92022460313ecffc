"""Parses an SVG file into elements, within bounds, and follows no reference."""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BufferedReader
from xml.parsers import expat

from rankprint.pictures.faults import MAX_BYTES, PictureError, damaged

MAX_ELEMENTS = 50_000
MAX_DEPTH = 100
NAMESPACE = "http://www.w3.org/2000/svg"

_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)[^#&;\s]+;")
_MAX_ENTITY_BYTES = 10_000_000
_MAX_ATTRIBUTES = 400_000


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    line: int = 0
    text: list[str] = field(default_factory=list)
    style: dict[str, str] = field(default_factory=dict)
    """The properties set on this element, from attributes and CSS alike."""
    target: "Element | None" = None
    """The element that this one's `href` names, set once it is vetted."""
    drawn: list["Element"] = field(default_factory=list)
    """The children that take part in drawing this element, set once it is vetted."""
    parent: "Element | None" = None

    def lineage(self) -> Iterator["Element"]:
        element: Element | None = self
        while element:
            yield element
            element = element.parent

    def walk(self) -> Iterator["Element"]:
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting.extend(reversed(element.children))


def too_complex(limit: str) -> PictureError:
    hint = "simplify the drawing, or export it as PNG"
    return PictureError("too-large", f"is past the limit of {limit}", hint)


def unsupported(feature: str, line: int, hint: str = "export it as PNG") -> PictureError:
    cause = f"has {feature} on its line {line}, which cannot be printed faithfully"
    return PictureError("unsupported-svg", cause, hint)


def refers_outside(address: str, line: int) -> PictureError:
    leaves = re.match(r"[\\/~]|[^\\/]*:", address) or ".." in address
    cause = f'refers to "{address[:80]}" on its line {line}, and links in an SVG are never followed'
    hint = "embed what it links to (in Inkscape: right-click, Embed Image), or export it as PNG"
    return PictureError("outside-root" if leaves else "unsupported-svg", cause, hint)


def parse(file: BufferedReader) -> Element:
    file.seek(0)
    data = _unzipped(file) if file.peek(2).startswith(b"\x1f\x8b") else file.read()
    builder = _Builder(data)
    try:
        builder.parser.Parse(data.lstrip(b" \t\r\n"), True)
    except expat.ExpatError as error:
        raise damaged(
            f"its line {error.lineno} is not XML ({expat.ErrorString(error.code)})"
        ) from None
    except (ValueError, LookupError):
        raise unsupported("a rare text encoding", 1, "save it as UTF-8") from None
    finally:
        del builder.parser
    return builder.top.children[0]


def _unzipped(file: BufferedReader) -> bytes:
    try:
        with gzip.GzipFile(fileobj=file) as zipped:
            if zipped.seek(MAX_BYTES + 1) > MAX_BYTES:
                raise too_complex("100 MB once unzipped")
            zipped.seek(0)
            return zipped.read()
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise damaged("it cannot be unzipped") from None


class _Builder:
    def __init__(self, data: bytes) -> None:
        self.top = Element("")
        self._open = [self.top]
        self._ampersands = data.count(b"&")
        self._used: Counter[str] = Counter()
        # Counted first, since the parser takes in a whole tag before it tells of any.
        self._spend("attributes", data.count(b"="), _MAX_ATTRIBUTES)
        self.parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda name: self._open.pop()
        parser.CharacterDataHandler = lambda text: self._open[-1].text.append(text)
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction

    def _spend(self, what: str, amount: int, limit: int) -> None:
        self._used[what] += amount
        if self._used[what] > limit:
            raise too_complex(f"{limit:,} {what}")

    def _start(self, name: str, given: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        ours = space in ("", NAMESPACE)
        if len(self._open) == 1 and not (ours and tag == "svg"):
            cause = "is a web page or another XML file, not a picture"
            raise PictureError("unsupported-picture", cause, "save the picture itself")
        if len(self._open) > MAX_DEPTH:
            raise too_complex(f"{MAX_DEPTH} levels of nesting")
        self._spend("elements", 1, MAX_ELEMENTS)
        # A document type can give every element a long default value.
        self._spend("characters", sum(map(len, given.values())), MAX_BYTES)
        self._spend("attributes and defaults", len(given), _MAX_ATTRIBUTES)
        attributes = {key: value for key, value in given.items() if " " not in key}
        if _XLINK_HREF in given:
            attributes.setdefault("href", given[_XLINK_HREF])
        element = Element(
            tag if ours else "metadata", attributes, [], self.parser.CurrentLineNumber
        )
        self._open[-1].children.append(element)
        self._open.append(element)

    def _entity(
        self,
        name: str,
        parameter: bool,
        value: str | None,
        base: object,
        system: str | None,
        *_: object,
    ) -> None:
        """Vets an entity. Plain ones are allowed, as Illustrator names its styles with them."""
        if value is None:
            raise refers_outside(system or name, self.parser.CurrentLineNumber)
        self._spend("entities", 1, MAX_ELEMENTS)
        if parameter or "<" in value or _ENTITY.search(value):
            raise too_complex("one level of XML entities, holding plain text")
        if len(value) * self._ampersands > _MAX_ENTITY_BYTES:
            raise too_complex("10 MB of XML entities")

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            address = re.search(r"""href\s*=\s*["']([^"']*)""", data)
            raise refers_outside(address[1] if address else data, self.parser.CurrentLineNumber)
