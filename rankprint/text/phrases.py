"""Lets a line break inside the Japanese and Chinese phrases that are too long for their box."""

from dataclasses import replace
from itertools import pairwise

from rankprint.text.breaks import points_in_phrase
from rankprint.text.characters import HAN
from rankprint.text.flow import Flow
from rankprint.text.shaping import Atom, InlinePicture


def opened(flow: Flow, room: float, *, anywhere: bool) -> Flow | None:
    """Returns the flow with breaks in each phrase wider than `room`, or None if it gains none."""
    measure = room - flow.overhang
    if flow.widest <= measure:
        return None
    atoms: list[Atom] = []
    for unit, (first, stop) in enumerate(pairwise(flow.first_atoms)):
        if flow.ends[unit] - flow.starts[unit] <= measure:
            atoms += flow.atoms[first:stop]
            continue
        for atom in flow.atoms[first:stop]:
            atoms += _pieces(atom, anywhere)
    return Flow(atoms) if len(atoms) > len(flow.atoms) else None


def _pieces(atom: Atom, anywhere: bool) -> list[Atom]:
    if atom.shaper.script != HAN or isinstance(atom.part, InlinePicture):
        return [atom]
    costs = points_in_phrase(atom.text, atom.shaper.language, anywhere=anywhere)
    if not costs:
        return [atom]
    shaper, (first, *others) = atom.shaper, [*costs, len(atom.text)]
    word, reach = shaper.shaped[atom.text[:first]]
    pieces = [replace(atom, text=atom.text[:first], part=word, reach=reach, holds=False)]
    for start, stop in zip(costs, others, strict=True):
        text = atom.text[start:stop]
        word, reach = shaper.shaped[text]
        pieces.append(Atom(text, word, reach, shaper, atom.level, opens=True, cost=costs[start]))
    pieces[-1].holds, pieces[-1].after = atom.holds, atom.after
    return pieces
