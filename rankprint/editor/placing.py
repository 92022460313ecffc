"""Works out the fewest keys that move a box, or that put it behind another."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.key_edits import as_written

_CLOSE_MM = 0.02

Moves: TypeAlias = Mapping[str, tuple[str, str]]
"""For some boxes, `behind` or `above`, and the other box."""


class Extent(NamedTuple):
    """Where a box lies along one axis of its group, in mm."""

    before: float
    size: float
    after: float

    @property
    def is_centred(self) -> bool:
        return abs(self.before - self.after) <= 2 * _CLOSE_MM


def is_centred(names: tuple[str, str, str], written: Mapping[str, Value]) -> bool:
    """Says whether a box has a size along an axis and no edge, which centres it."""
    return [name in written for name in names] == [False, True, False]


def placing_keys(
    names: tuple[str, str, str], written: Mapping[str, Value], old: Extent, new: Extent
) -> dict[str, Value]:
    """Returns the keys that give `new`, out of the edges and in the units that the box has.

    `names` are those of the three lengths, such as top, height and bottom.
    """
    has_before, has_size, has_after = (name in written for name in names)
    used = [0, 2] if not has_size else [1, 2] if has_after and not has_before else [0, 1]
    changed = [n for n in used if abs(new[n] - old[n]) > _CLOSE_MM]
    if is_centred(names, written):
        changed = [n for n in used if (n in changed if n else not new.is_centred)]
    keys = {}
    for n in changed:
        is_share = str(written.get(names[n], "")).strip().endswith("%") and sum(new) > 0
        amount = as_written(round(new[n] * 100 / sum(new) if is_share else new[n], 2) + 0.0)
        keys[names[n]] = f"{amount}%" if is_share else amount
    return keys


def stacking_moves(
    written: Sequence[str], wanted: Sequence[str], moved: str, now: Moves, inherited: Moves
) -> Moves:
    """Returns the moves that put the boxes, which are `written` in that order, as `wanted`."""
    tries = _simple_moves(wanted, moved, now, inherited)
    if (found := next((m for m in tries if _stacked(written, m) == wanted), None)) is not None:
        return found
    # Each box is moved in its turn, behind the first of those before it that is to cover it.
    moves = {}
    for index, name in enumerate(written):
        covering = [other for other in wanted[wanted.index(name) :] if other in written[:index]]
        if covering:
            moves[name] = "behind", covering[0]
    return moves


def _simple_moves(
    wanted: Sequence[str], moved: str, now: Moves, inherited: Moves
) -> Iterator[Moves]:
    yield inherited
    others = {name: move for name, move in now.items() if name != moved}
    yield others
    if moved in wanted:
        index = wanted.index(moved)
        nearest = [("behind", other) for other in wanted[index + 1 : index + 2]]
        nearest += [("above", other) for other in wanted[max(index - 1, 0) : index]]
        yield from ({**base, moved: move} for base in (inherited, others) for move in nearest)


def _stacked(written: Sequence[str], moves: Moves) -> list[str] | None:
    """Returns the order that the moves give, or None if one names a box that is not there."""
    order = list(written)
    for name in (name for name in written if name in moves):
        word, other = moves[name]
        order.remove(name)
        if other in order:
            order.insert(order.index(other) + (word == "above"), name)
        elif other == "all":
            order.insert(len(order) if word == "above" else 0, name)
        else:
            return None
    return order
