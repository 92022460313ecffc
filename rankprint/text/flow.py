"""Lays atoms end to end on one endless line, ready to be broken. Lengths are in ems.

Between two atoms there may be a gap: a space, or kerning. Atoms that no line break may part form a
unit, and a line is a range of units.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from operator import sub
from typing import Any, NamedTuple, TypeGuard

from rankprint.model.frames import Word
from rankprint.text.bidi import visual_order
from rankprint.text.caches import Memo
from rankprint.text.characters import HAN, THAI, is_ideograph
from rankprint.text.lines import FORCED
from rankprint.text.segments import graphemes
from rankprint.text.shaping import Atom, InlinePicture, Reach, spaced


class Kerning(NamedTuple):
    """Kerning is room that a font adds between two atoms, or that stretches a justified line."""

    width: float


Gap = Word | Kerning
Part = Word | InlinePicture | Kerning


class Unit(NamedTuple):
    """A unit's atoms stay on one line. Its width includes the hyphen that may end that line."""

    atoms: list[Atom]
    first_atom: int
    width: float
    hyphen: Word | None


class Flow:
    """Holds a text in which unit i reaches from `starts[i]` to `ends[i]`, as `lines` expects."""

    def __init__(self, atoms: list[Atom]) -> None:
        self.atoms = atoms
        self.reach = reach = Reach(*map(max, zip(*[atom.reach for atom in atoms], strict=True)))
        self.overhang = reach.ink_left + reach.ink_right
        """The ink of a line is wider than its advance by at most this much."""
        self.plain = type(atoms[0].part) is Word
        """A flow is plain if it has only words and spaces, all in one direction."""
        self._lay_out()
        self.widest: float = max(map(sub, self.ends, self.starts))
        self.length = self.ends[-1] % FORCED
        """All its lines together are about this long."""

    def _lay_out(self) -> None:
        """Finds the gaps, and the first atom, the start and the end of each unit."""
        previous, *others = self.atoms
        row: list[Part | None] = [previous.part]
        first_atoms, starts, ends = [0], [0.0], []
        # At a joint, two atoms meet with no gap.
        self._has_hyphens = self._has_joints = False
        x = previous.part.width
        for index, atom in enumerate(others, 1):
            part, end = atom.part, x
            gap: Gap | None
            # Nearly always, a space stands between two words of one font and direction.
            if (
                previous.shaper is atom.shaper
                and previous.level == atom.space_level == atom.level
                and type(part) is Word
                and not atom.forced
            ):
                gap = atom.shaper.spaces[previous.after + atom.before]
                x += gap.width
            elif gap := self._gap(previous, atom):
                x += gap.width
            else:
                self._has_joints = True
            if atom.forced or (atom.opens and not previous.holds):
                if atom.forced:
                    x += FORCED
                elif atom.hyphen:
                    end += atom.hyphen.width
                    self._has_hyphens = True
                ends.append(end)
                starts.append(x)
                first_atoms.append(index)
            row.append(gap)
            row.append(part)
            x += part.width
            previous = atom
        ends.append(x)
        first_atoms.append(len(self.atoms))
        self._row = tuple(row)
        """This holds the part of atom i at 2 * i, and just before that its gap or None."""
        self.first_atoms, self.starts = first_atoms, starts
        # Line breaking bisects the ends, and a syllable can be narrower than a hyphen.
        self.ends: list[float] = list(accumulate(ends, max)) if self._has_hyphens else ends

    def _gap(self, previous: Atom, atom: Atom) -> Gap | None:
        """Returns the gap between two atoms, and notes on the way whether the flow is plain."""
        if previous.level != atom.level or type(atom.part) is not Word:
            self.plain = False
        if atom.forced:
            return None
        if atom.space_level is None:
            if atom.opens and (kerning := _kerning(previous, atom)):
                self.plain = False
                return kerning
            return None
        if previous.shaper is atom.shaper and previous.level == atom.space_level == atom.level:
            return atom.shaper.spaces[previous.after + atom.before]
        self.plain &= atom.space_level == atom.level
        return _space_at_change(previous, atom)

    @property
    def costs(self) -> list[float]:
        """Returns what it costs to start a line at each unit."""
        atoms = self.atoms
        return [atoms[first].cost for first in self.first_atoms[:-1]]

    def units(self) -> Iterator[Unit]:
        for index, (first, stop) in enumerate(pairwise(self.first_atoms)):
            width = self.ends[index] - self.starts[index]
            yield Unit(self.atoms[first:stop], first, width, self._hyphen_before(stop))

    def atoms_in(self, first: int, stop: int) -> list[Atom]:
        """Returns the atoms of the units from `first` up to `stop`."""
        return self.atoms[self.first_atoms[first] : self.first_atoms[stop]]

    def words(self, start: int, end: int) -> tuple[Word, ...]:
        """Returns a plain flow's line of the atoms from `start` up to `end`, from left to right."""
        words: tuple[Any, ...] = self._row[2 * start : 2 * end - 1]
        if self._has_joints:
            words = tuple([word for word in words if word])
        if self._has_hyphens and (hyphen := self._hyphen_before(end)):
            words += (hyphen,)
        return words[::-1] if self.atoms[0].level % 2 else words

    def justified(self, start: int, end: int, slack: float) -> list[Part] | None:
        """Returns the line made `slack` longer, or None if it ends a paragraph or cannot stretch.

        It stretches at its spaces, between Han characters, and between Thai words.
        """
        atoms = self.atoms
        joints = [
            index
            for index, (before, atom) in enumerate(pairwise(atoms[start:end]), start + 1)
            if atom.space_level is not None
            or (_is_han(before.part, before) and _is_han(atom.part, atom))
            or (atom.opens and atom.shaper.script in (HAN, THAI))
        ]
        han = {id(atom.part) for atom in atoms[start:end] if _is_han(atom.part, atom)}
        inner = sum(len(a.part.glyphs) - 1 for a in atoms[start:end] if _is_han(a.part, a))
        if end == len(atoms) or atoms[end].forced or not (joints or inner):
            return None
        stretch = Kerning(slack / (len(joints) + inner))
        parts = self.parts(start, end, dict.fromkeys(joints, stretch))
        return [
            spaced(part, stretch.width) if isinstance(part, Word) and id(part) in han else part
            for part in parts
        ]

    def parts(self, start: int, end: int, stretch: dict[int, Kerning]) -> list[Part]:
        """Returns the line of the atoms from `start` up to `end`, with room added before some."""
        parts: list[Part] = [self.atoms[start].part]
        levels = [self.atoms[start].level]
        for index in range(start + 1, end):
            atom = self.atoms[index]
            for gap in (self._row[2 * index - 1], stretch.get(index)):
                if gap:
                    parts.append(gap)
                    levels.append(atom.level if atom.space_level is None else atom.space_level)
            parts.append(atom.part)
            levels.append(atom.level)
        if hyphen := self._hyphen_before(end):
            parts.append(hyphen)
            levels.append(levels[-1])
        return [parts[index] for index in visual_order(levels)] if any(levels) else parts

    def _hyphen_before(self, index: int) -> Word | None:
        """Returns the hyphen, if any, that ends a line when the next one starts at this atom."""
        if index == len(self.atoms) or self.atoms[index].forced:
            return None
        return self.atoms[index].hyphen


def _is_han(part: Part, atom: Atom) -> TypeGuard[Word]:
    """Says whether the atom's part is Han letters, which a justified line may space out."""
    return atom.shaper.script == HAN and isinstance(part, Word) and not part.text.isascii()


def _space_at_change(previous: Atom, atom: Atom) -> Word:
    """Returns the space between two atoms that differ in font or direction.

    The space belongs to the neighbour that runs its way, and kerns only with that one.
    """
    level = atom.space_level
    owner = atom if atom.level == level != previous.level else previous
    if previous.shaper.struck != atom.shaper.struck:
        return (atom if previous.shaper.struck else previous).shaper.spaces[0]
    kerning = previous.after if owner is previous else atom.before
    return owner.shaper.spaces[kerning if owner.level == level else 0]


def _kerning(previous: Atom, atom: Atom) -> Kerning | None:
    shaper, first, second = atom.shaper, previous.part, atom.part
    if previous.shaper is not shaper or previous.level != atom.level:
        return None
    if not (isinstance(first, Word) and isinstance(second, Word)):
        return None
    if is_ideograph(second.text[0]) or is_ideograph(first.text[-1]):
        return None
    units = shaper.pair_kerning[_OUTER[first.text][1], _OUTER[second.text][0]]
    return Kerning(units / shaper.font.em) if units else None


def _outer_graphemes(text: str) -> tuple[str, str]:
    clusters = graphemes(text)
    return clusters[0], clusters[-1]


_OUTER = Memo(_outer_graphemes, 20_000)
