"""Layout files and rulebooks as frozen data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from rankprint.diagnostics import Place
from rankprint.model.box_style import Theme
from rankprint.model.messages import Message
from rankprint.model.sizes import Size

FieldType = Literal["text", "value", "picture"]
"""`text` is translated, and `value` (a number, a colour) is the same in every language."""

BoxKind = Literal["text", "picture", "shape", "qr", "sample", "boxes"]
BlockKind = Literal[
    "heading", "paragraph", "step", "point", "callout", "table", "figure", "contents", "credits"
]

RULEBOOK = "rulebook"
"""What `--only`, `drop` and diagnostics call the rulebook."""
CARD_FIELDS = ("text", "note", "picture", "id", "tags")
EDITION_FIELDS = (
    "game",
    "scorer_url",
    "scorer_address",
    "scorer_hosted",
    "low_ink",
    "bleed",
    "small",
)


class Emoji(NamedTuple):
    written: str


class PictureFile(NamedTuple):
    written: str
    path: Path
    """Exists, and lies inside the root."""


Picture: TypeAlias = Emoji | PictureFile


class Bound(NamedTuple):
    """Stands for the value of a field."""

    field: str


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
    field: str
    wanted: bool
    equals: str | None = None


Settings: TypeAlias = Mapping[str, object]
"""Attributes of a BoxStyle, each parsed or Bound."""


@dataclass(frozen=True, eq=False)
class Box:
    name: str
    place: Place
    kind: BoxKind
    content: Located | Bound | None
    """The text, picture, address, shape name or sample name; None for a group."""
    settings: Settings
    conditions: tuple[Condition, ...] = ()
    variants: tuple[tuple[Condition, Settings], ...] = ()
    """Settings that replace the usual ones while their condition holds."""
    children: "tuple[Box, ...]" = ()
    each: tuple[Mapping[str, Located], ...] | None = None
    """The group is drawn once for each of these sets of fields, in a grid."""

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
    samples: Mapping[str, Sample] = field(default_factory=dict)
    messages: tuple[Message, ...] = ()

    @property
    def sample_kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(sample.kind for sample in self.samples.values()))
