"""Lays atoms end to end on one endless line, ready to be broken. Lengths are in ems."""

from itertools import accumulate
from operator import sub

from unicode_segmentation_rs import graphemes

from rankprint.model.frames import Word
from rankprint.text.caches import Memo
from rankprint.text.lines import FORCED
from rankprint.text.shaping import Atom, InlineEmoji, Reach

Part = Word | InlineEmoji | int
"""A number is kerning between its neighbours, in their font's units."""


class Flow:
    """Unit i is `parts[firsts[i]:stops[i]]`, and reaches from `starts[i]` to `ends[i]`."""

    __slots__ = (
        "atoms",
        "ends",
        "firsts",
        "heads",
        "hyphens",
        "levels",
        "parts",
        "plain",
        "reach",
        "starts",
        "stops",
    )

    def __init__(self, atoms: list[Atom]) -> None:
        self.atoms = atoms
        self.reach = Reach._make(map(max, zip(*[atom.reach for atom in atoms], strict=True)))
        previous = atoms[0]
        parts: list[Part] = [previous.part]
        levels = [previous.level]
        starts, firsts, heads = [0.0], [0], [0]
        ends: list[float] = []
        stops: list[int] = []
        self.hyphens: dict[int, Word] = {}
        """The hyphen that a unit gains when it ends a line; `ends` allows for it."""
        x = previous.part.width
        for index in range(1, len(atoms)):
            atom = atoms[index]
            end, stop = x, len(parts)
            level = atom.space_level
            if atom.forced:
                x += FORCED
            elif level is not None:
                shaper = previous.shaper
                if shaper is atom.shaper and previous.level == level == atom.level:
                    space = shaper.spaces[previous.after + atom.before]
                else:
                    space = _space_between(previous, atom, level)
                parts.append(space)
                levels.append(level)
                x += space.width
            elif atom.opens and (kerning := _kerning(previous, atom)):
                parts.append(kerning)
                levels.append(atom.level)
                x += kerning / atom.shaper.font.em
            if (atom.opens and not previous.holds) or atom.forced:
                if atom.hyphen and not atom.forced:
                    self.hyphens[len(ends)] = atom.hyphen
                    end += atom.hyphen.width
                ends.append(end)
                stops.append(stop)
                starts.append(x)
                firsts.append(len(parts))
                heads.append(index)
            parts.append(atom.part)
            levels.append(atom.level)
            x += atom.part.width
            previous = atom
        ends.append(x)
        if self.hyphens:
            # Line breaking bisects the ends, and a syllable can be narrower than a hyphen.
            ends = list(accumulate(ends, max))
        stops.append(len(parts))
        heads.append(len(atoms))
        self.parts, self.levels, self.firsts, self.stops = parts, levels, firsts, stops
        self.starts, self.ends = starts, ends
        self.heads = heads
        """The first atom of each unit, and then the number of atoms."""
        self.plain = levels.count(levels[0]) == len(levels) and set(map(type, parts)) == {Word}
        """Nothing but words, all in one direction."""

    @property
    def overhang(self) -> float:
        """The most by which the ink of a line can be wider than its advance."""
        return self.reach.ink_left + self.reach.ink_right

    @property
    def widest(self) -> float:
        widest: float = max(map(sub, self.ends, self.starts))
        return widest

    @property
    def costs(self) -> list[float]:
        """What it costs to start a line at each unit."""
        atoms = self.atoms
        return [atoms[head].cost for head in self.heads[:-1]]

    def unit(self, index: int) -> list[Atom]:
        return self.atoms[self.heads[index] : self.heads[index + 1]]


def _space_between(previous: Atom, atom: Atom, level: int) -> Word:
    """The space belongs to the neighbour that runs its way, and kerns only with that one."""
    owner = atom if atom.level == level != previous.level else previous
    kerning = previous.after if owner is previous else atom.before
    return owner.shaper.spaces[kerning if owner.level == level else 0]


def _kerning(previous: Atom, atom: Atom) -> int:
    if previous.shaper is not atom.shaper or previous.level != atom.level:
        return 0
    if isinstance(previous.part, InlineEmoji) or isinstance(atom.part, InlineEmoji):
        return 0
    return atom.shaper.pair_kerning[_ENDS[previous.part.text][1], _ENDS[atom.part.text][0]]


def _ends(text: str) -> tuple[str, str]:
    clusters = graphemes(text, True)
    return clusters[0], clusters[-1]


_ENDS = Memo(_ends, 20_000)
"""The first and the last grapheme of a text."""
