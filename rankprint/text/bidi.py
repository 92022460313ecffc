"""Orders mixed text by the Unicode bidirectional algorithm. X1, W4 and such are UAX #9's rules."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rankprint.text.characters import bidi_class

_MAX_DEPTH = 125
_MAX_BRACKETS = 63
_EMBEDDINGS = frozenset({"LRE", "RLE", "LRO", "RLO"})
_ISOLATES = frozenset({"LRI", "RLI", "FSI"})
_REMOVED = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"PDI", "B", "S", "WS", "ON"}
_EXPLICIT = _EMBEDDINGS | _ISOLATES
_UPSETS = (_EXPLICIT | {"R", "AL", "AN"}, _EXPLICIT | {"L", "EN", "AN"})
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_ODD_PAIRS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "⦍": "⦐", "⦏": "⦎"}


def is_uniform(classes: set[str], base: int) -> bool:
    """Returns whether a paragraph of these bidirectional classes lies wholly at its base level."""
    return classes.isdisjoint(_UPSETS[base])


def resolve_levels(text: str, base: int) -> list[int]:
    """Returns the level of each character of one paragraph. Odd levels run from right to left."""
    classes = list(map(bidi_class, text))
    types = classes.copy()
    closers = _isolate_ends(classes)
    embedded = [base] * len(text)
    if not _EXPLICIT.isdisjoint(classes):
        embedded = _explicit_levels(types, closers, base)
    levels = embedded.copy()
    kept = [index for index, kind in enumerate(classes) if kind not in _REMOVED]
    for indices, before, after in _run_sequences(kept, classes, embedded, closers, base):
        level = embedded[indices[0]]
        kinds = [types[index] for index in indices]
        marks = [kind == "NSM" for kind in kinds]
        _resolve_marks_and_arabic(kinds, before)
        _extend_numbers(kinds)
        _resolve_remaining_weak(kinds, before)
        _resolve_brackets(kinds, [text[index] for index in indices], marks, before, level)
        _resolve_neutral(kinds, before, after, level)
        raised = (
            {"L": 1, "R": 0, "EN": 1, "AN": 1} if level % 2 else {"L": 0, "R": 1, "EN": 2, "AN": 2}
        )
        for index, kind in zip(indices, kinds, strict=True):  # I1, I2
            levels[index] = level + raised[kind]
    for index, kind in enumerate(classes):
        if kind in _REMOVED:
            levels[index] = levels[index - 1] if index else base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indices of one line's levels, in their order from left to right (L2)."""
    order = list(range(len(levels)))
    for floor in range(max(levels), (min(levels) | 1) - 1, -1):
        start = 0
        for reverse, run in groupby([levels[index] >= floor for index in order]):
            stop = start + len(list(run))
            if reverse:
                order[start:stop] = order[start:stop][::-1]
            start = stop
    return order


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _isolate_ends(classes: list[str]) -> dict[int, int]:
    ends, opened = {}, []
    for index, kind in enumerate(classes):
        if kind in _ISOLATES:
            opened.append(index)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = index
    return ends


def _starts_right_to_left(types: list[str], isolate: int, closers: dict[int, int]) -> bool:
    index = isolate + 1
    while index < closers.get(isolate, len(types)):
        if types[index] in ("L", "R", "AL"):
            return types[index] != "L"
        if types[index] in _ISOLATES:
            index = closers.get(index, len(types))
        index += 1
    return False


class _Embedding(NamedTuple):
    level: int
    override: str
    is_isolate: bool


class _Embeddings:
    """Keeps the stack of open embeddings (X1), and counts those too deep to go on it."""

    def __init__(self, base: int) -> None:
        self.stack = [_Embedding(base, "", False)]
        self._isolates = self._lost_isolates = self._lost_embeddings = 0

    def open(self, kind: str, right_to_left: bool) -> None:
        """Opens an embedding, an override or an isolate (X2 to X5c)."""
        level, is_isolate = self.stack[-1].level, kind in _ISOLATES
        deeper = (level + 1) | 1 if right_to_left else (level + 2) & ~1
        if deeper <= _MAX_DEPTH and not self._lost_isolates and not self._lost_embeddings:
            override = {"LRO": "L", "RLO": "R"}.get(kind, "")
            self.stack.append(_Embedding(deeper, override, is_isolate))
            self._isolates += is_isolate
        elif is_isolate:
            self._lost_isolates += 1
        elif not self._lost_isolates:
            self._lost_embeddings += 1

    def close_isolate(self) -> None:
        """Closes the innermost isolate, and all that is still open inside it (X6a)."""
        if self._lost_isolates:
            self._lost_isolates -= 1
        elif self._isolates:
            self._lost_embeddings = 0
            self._isolates -= 1
            while not self.stack.pop().is_isolate:
                pass

    def close_embedding(self) -> None:
        """Closes the innermost embedding or override, unless an isolate is open in it (X7)."""
        if self._lost_isolates:
            return
        if self._lost_embeddings:
            self._lost_embeddings -= 1
        elif len(self.stack) > 1 and not self.stack[-1].is_isolate:
            self.stack.pop()


def _explicit_levels(types: list[str], closers: dict[int, int], base: int) -> list[int]:
    """Returns each character's embedding level, and writes overrides into `types` (X1 to X8)."""
    embeddings = _Embeddings(base)
    levels = []
    for index, kind in enumerate(types):
        if kind == "PDI":
            embeddings.close_isolate()
        elif kind == "PDF":
            embeddings.close_embedding()
        level, override, _ = embeddings.stack[-1]
        levels.append(level)
        if kind == "FSI":
            embeddings.open(kind, _starts_right_to_left(types, index, closers))
        elif kind in _EXPLICIT:
            embeddings.open(kind, kind.startswith("R"))
        if override:
            types[index] = override
    return levels


def _run_sequences(
    kept: list[int], classes: list[str], levels: list[int], closers: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Yields each isolating run sequence, with the directions before and after it (X10)."""
    runs = [list(run) for _, run in groupby(kept, levels.__getitem__)]
    around = [base, *(levels[run[0]] for run in runs), base]
    unused = {run[0]: number for number, run in enumerate(runs)}
    for first, run in enumerate(runs):
        if run[0] not in unused:
            continue
        indices, last = run.copy(), first
        while closers.get(indices[-1]) in unused:
            last = unused.pop(closers[indices[-1]])
            indices += runs[last]
        level = levels[run[0]]
        following = base if classes[indices[-1]] in _ISOLATES else around[last + 2]
        yield indices, _direction(max(level, around[first])), _direction(max(level, following))


def _resolve_marks_and_arabic(kinds: list[str], before: str) -> None:
    """Gives marks the type before them, and makes digits after Arabic Arabic (W1 to W3)."""
    previous = strong = before
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kind = "ON" if previous in _NEUTRAL else previous
        previous = kind
        if kind in ("L", "R", "AL"):
            strong = kind
        elif kind == "EN" and strong == "AL":
            kind = "AN"
        kinds[index] = "R" if kind == "AL" else kind


def _extend_numbers(kinds: list[str]) -> None:
    """Makes the separators in a number, and the signs beside it, part of it (W4, W5)."""
    for index in range(1, len(kinds) - 1):
        kind = kinds[index]
        if kind in ("ES", "CS") and (number := kinds[index - 1]) == kinds[index + 1]:
            kinds[index] = number if number == "EN" or (number, kind) == ("AN", "CS") else kind
    for start, stop in _spans(kinds, frozenset({"ET"})):
        if "EN" in kinds[max(start - 1, 0) : stop + 1]:
            kinds[start:stop] = ["EN"] * (stop - start)


def _resolve_remaining_weak(kinds: list[str], before: str) -> None:
    """Makes other separators neutral, and digits in left-to-right text part of it (W6, W7)."""
    strong = before
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"


def _bracket_pairs(kinds: list[str], characters: list[str]) -> list[tuple[int, int]]:
    """Returns the indices of each pair of matching brackets, in the order that they open (BD16)."""
    pairs = []
    opened: list[tuple[str, int]] = []
    for index, character in enumerate(characters):
        if kinds[index] != "ON" or not unicodedata.mirrored(character):
            continue
        bracket = unicodedata.normalize("NFC", character)[0]
        if unicodedata.category(bracket) == "Ps":
            if len(opened) == _MAX_BRACKETS:
                break
            opened.append((_ODD_PAIRS.get(bracket, chr(ord(bracket) + 1)), index))
            continue
        for depth in reversed(range(len(opened))):
            if opened[depth][0] == bracket:
                pairs.append((opened[depth][1], index))
                del opened[depth:]
                break
    return sorted(pairs)


def _resolve_brackets(
    kinds: list[str], characters: list[str], marks: list[bool], before: str, level: int
) -> None:
    """Gives both brackets of each pair one direction, from the text in or before them (N0)."""
    for opening, closing in _bracket_pairs(kinds, characters):
        inside = {_STRONG[kind] for kind in kinds[opening:closing] if kind in _STRONG}
        if not inside:
            continue
        direction = _direction(level)
        if direction not in inside:
            earlier = (kinds[index] for index in reversed(range(opening)))
            direction = next((_STRONG[kind] for kind in earlier if kind in _STRONG), before)
        for index in (opening, closing):
            kinds[index] = direction
            while (index := index + 1) < len(kinds) and marks[index]:
                kinds[index] = direction


def _resolve_neutral(kinds: list[str], before: str, after: str, level: int) -> None:
    """Gives neutrals the direction on both their sides, or else that of their level (N1, N2)."""
    for start, stop in _spans(kinds, _NEUTRAL):
        left = _STRONG[kinds[start - 1]] if start else before
        right = _STRONG[kinds[stop]] if stop < len(kinds) else after
        kinds[start:stop] = [left if left == right else _direction(level)] * (stop - start)


def _spans(kinds: list[str], wanted: frozenset[str]) -> list[tuple[int, int]]:
    spans, start = [], 0
    for inside, run in groupby(kinds, wanted.__contains__):
        stop = start + len(list(run))
        if inside:
            spans.append((start, stop))
        start = stop
    return spans
