"""Lays a layout file over the one that it restyles or extends."""

from rankprint.load.layouts.boxes import is_none
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.typed import is_empty

_ANY = "*"
_INNER: dict[str, dict[str, str | None]] = {
    "file": {"front": "boxes", "back": "boxes", "name": None, _ANY: "values"},
    "boxes": {_ANY: "box"},
    "box": {"boxes": "boxes", "with": "variants", "without": "variants", _ANY: None},
    "variants": {_ANY: "values"},
    "values": {_ANY: None},
}
"""What each key holds, by the table it is in. None is one value, even if written with keys."""


def merge(base: Pairs, over: Pairs, table: str = "file") -> Pairs:
    """Returns `base` with `over` laid on it.

    `over` wins key by key, at any depth, and an unquoted `none` takes a key away. Keywords add up,
    as icons and colours do.
    """

    def name_of(key: Scalar) -> str:
        return key.text if table == "boxes" else key.text.strip().lower()

    pairs: list[tuple[Scalar, Node]] = list(base.pairs)
    inherited = {name_of(key): index for index, (key, _) in enumerate(pairs)}
    removed = set()
    for key, value in over.pairs:
        index = inherited.pop(name_of(key), None)
        inner = _INNER[table].get(name_of(key), _INNER[table][_ANY])
        if table == "file" and name_of(key) == "keywords":
            if index is not None:
                removed.add(index)
            pairs.append((key, _keywords(None if index is None else pairs[index][1], value)))
        elif index is None:
            # A box that is not there to remove is kept, for the reader to report.
            if not is_none(value) or table == "boxes":
                pairs.append((key, value))
        elif is_none(value):
            removed.add(index)
        elif inner and isinstance(old := pairs[index][1], Pairs):
            if not is_empty(value):
                pairs[index] = key, merge(old, value, inner) if isinstance(value, Pairs) else value
        else:
            pairs[index] = key, value
    return Pairs([pair for index, pair in enumerate(pairs) if index not in removed], over.place)


def _keywords(base: Node | None, over: Node) -> Node:
    """Returns both lists as one. A word in both stays the base's, whose translation it has."""
    if is_none(over):
        # It has yet to be laid over the style's, so it cannot just be left out.
        return Items([], over.place)
    if not (isinstance(base, Items) and isinstance(over, Items) and over.items):
        return over
    known = {item.text for item in base.items if isinstance(item, Scalar)}
    new = (item for item in over.items if not (isinstance(item, Scalar) and item.text in known))
    return over._replace(items=[*base.items, *new])
