"""A YAML or JSON document in which every value is still text and knows its place."""

from typing import NamedTuple, TypeAlias

from rankprint.diagnostics import Place


class Scalar(NamedTuple):
    text: str
    """The text is as typed: `No`, `007` and `null` are not converted. An absent value is empty."""
    place: Place
    quoted: bool = False


class Items(NamedTuple):
    items: "list[Node]"
    place: Place


class Pairs(NamedTuple):
    pairs: "list[tuple[Scalar, Node]]"
    """The pairs are in the file's order, repeated keys included."""
    place: Place


Node: TypeAlias = Scalar | Items | Pairs
