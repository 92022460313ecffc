"""Layout files and rulebooks as frozen data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from rankprint.diagnostics import Place
from rankprint.model.box_style import Theme
from rankprint.model.frames import Outline, SheetRule
from rankprint.model.messages import PLACEHOLDER, Message
from rankprint.model.sizes import Size

FieldType = Literal["text", "rich", "value", "picture"]
"""`text` is translated, `rich` is text with markup, and a `value` is the same in every language."""
WORDS = ("text", "rich")
"""The types of field that hold words."""

BoxKind = Literal["text", "picture", "shape", "qr", "sample", "boxes"]
BlockKind = Literal[
    "heading", "paragraph", "step", "point", "callout", "table", "figure", "contents", "credits"
]

RULEBOOK = "rulebook"
"""What `--only`, `drop` and diagnostics call the rulebook."""
CARD_FIELDS = ("text", "note", "picture", "id", "tags")
RESERVED_FIELDS = (
    "game",
    "scorer_url",
    "scorer_address",
    "scorer_hosted",
    "low_ink",
    "bleed",
    "small",
)
"""The fields of the printing whose names a layout cannot take for its own."""
EDITION_FIELDS = (
    *RESERVED_FIELDS,
    "scorer_short_url",
    "own_title",
    "cover",
    "dedication",
    "no_qr",
    "score_pad",
    "bilingual",
    "tonight_pages",
)
DERIVED_FIELDS = ("number", "total", "photo")
"""What Rankprint works out about each card."""


class Emoji(NamedTuple):
    written: str


class PictureFile(NamedTuple):
    written: str
    path: Path
    """Exists, and lies inside the root."""
    focus: tuple[float, float] | None = None
    """The point that cropping keeps, as shares of the width and height from the top left."""
    bleed_mm: float | None = None
    """How much bleed the file already includes, if the user has said."""


Picture: TypeAlias = Emoji | PictureFile


class Bound(NamedTuple):
    """Stands for the value of a field."""

    field: str


class FilePattern(NamedTuple):
    """A file's name with fields in it, such as `frames/{faction}.png`."""

    written: str
    place: Place
    folder: Path
    root: Path | tuple[Path, ...]


class Located(NamedTuple):
    """A value and where it was written."""

    value: str | bool | Message | Picture
    place: Place

    @property
    def text(self) -> str:
        """Returns a plain value as text. A no, a message and a picture have none."""
        if isinstance(self.value, str):
            return self.value
        return "true" if self.value is True else ""


Fields: TypeAlias = Mapping[str, Located]


class Condition(NamedTuple):
    """A test of one field. With no value to compare, it asks whether the field is set."""

    field: str
    wanted: bool
    among: tuple[str, ...] | None = None
    """The field must be one of these, which are case-folded."""
    limits: tuple[tuple[str, float], ...] = ()
    """The field must be a number within each of these, as in `("at_least", 3)`."""

    @property
    def compares(self) -> bool:
        return self.among is not None or bool(self.limits)


class Vocabulary(NamedTuple):
    """What rich text can draw on besides Markdown."""

    icons: Mapping[str, Located] = MappingProxyType({})
    """A picture for each name that may stand in braces."""
    keywords: tuple[Message, ...] = ()
    """Words that are bold wherever they stand."""


Settings: TypeAlias = Mapping[str, object]
"""Attributes of a BoxStyle, each parsed or Bound."""


@dataclass(frozen=True, eq=False)
class Box:
    name: str
    place: Place
    kind: BoxKind
    content: Located | Bound | FilePattern | None
    """The text, picture, address, shape name or sample name; None for a box with children."""
    settings: Settings
    conditions: tuple[Condition, ...] = ()
    variants: tuple[tuple[Condition, Settings], ...] = ()
    """Settings that replace the usual ones while their condition holds."""
    children: "tuple[Box, ...]" = ()
    """The boxes of a group, or the passages of a text box that holds several."""
    each: tuple[Fields, ...] | Bound | None = None
    """The group is drawn in a grid: once for each set of fields, or as often as a field says."""
    rich: bool = False
    """Whether the layout's own words in it have markup."""

    @cached_property
    def placeholders(self) -> tuple[str, ...]:
        """Returns the names that stand in braces in its own words, address or file name."""
        if isinstance(self.content, FilePattern):
            return tuple(PLACEHOLDER.findall(self.content.written))
        if isinstance(self.content, Located) and isinstance(self.content.value, Message):
            return tuple(PLACEHOLDER.findall(self.content.value.text))
        return ()

    @cached_property
    def content_fields(self) -> tuple[str, ...]:
        """Returns the fields that its content is made from."""
        return (self.content.field,) if isinstance(self.content, Bound) else self.placeholders

    def walk(self) -> "Iterator[Box]":
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Layout:
    kind: str
    place: Place
    name: Message
    """What sheets and bookmarks call the kind."""
    size: Size
    is_card: bool
    """Whether `--card-size` applies."""
    round: bool
    fields: Mapping[str, FieldType]
    """The fields that cards of this kind have on top of the standard ones."""
    required: frozenset[str]
    theme: Theme
    front: tuple[Box, ...]
    back: tuple[Box, ...] | None
    messages: tuple[Message, ...]
    text_field: str = "text"
    """What this kind calls a card's text. One that shows a `title` and no `text` says so here."""
    shown: frozenset[str] = frozenset()
    """The fields that any box shows or depends on."""
    rich_fields: frozenset[str] = frozenset()
    """The fields with markup, among which `text` and `note` may be."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    shape: str = "rectangle"
    """How it is cut: `rectangle`, `round`, `hexagon` or the name of one of its shapes."""
    cut: Outline | None = None
    """The outline of a named shape, filling a square of side 1."""
    sheet: SheetRule = "any"
    sheet_group: str = ""
    """Kinds with the same group count as one for `sheet`. By default it is the kind."""
    has_errors: bool = False
    """Some of it could not be read, so it does not look as its author meant."""


class Sample(NamedTuple):
    """A piece that a rulebook shows in miniature."""

    kind: str
    side: Literal["front", "back"]
    fields: Mapping[str, Located]


@dataclass(frozen=True, eq=False)
class Block:
    name: str
    place: Place
    kind: BlockKind
    title: Message | None = None
    text: Message | None = None
    rows: tuple[tuple[Located, ...], ...] = ()
    widths: tuple[float, ...] = ()
    """The shares of a table's columns."""
    size: Size | None = None
    """What a figure's boxes were drawn for."""
    boxes: tuple[Box, ...] = ()
    wide: bool = False
    rich: bool = False
    """Its words may have markup and icons."""
    conditions: tuple[Condition, ...] = ()


@dataclass(frozen=True, eq=False)
class Rulebook:
    name: Message
    pages: int | None
    """Type shrinks a little if that keeps the rulebook within so many pages."""
    theme: Theme
    roles: Mapping[str, Settings]
    """How each part of the running text is set."""
    blocks: tuple[Block, ...]
    vocabulary: Vocabulary
    samples: Mapping[str, Sample] = field(default_factory=dict)
    messages: tuple[Message, ...] = ()

    @property
    def sample_kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(sample.kind for sample in self.samples.values()))
