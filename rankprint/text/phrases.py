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
    for unit in flow.units():
        for atom in unit.atoms:
            atoms += _pieces(atom, anywhere) if unit.width > measure else [atom]
    return Flow(atoms) if len(atoms) > len(flow.atoms) else None


def _pieces(atom: Atom, anywhere: bool) -> list[Atom]:
    if atom.shaper.script != HAN or isinstance(atom.part, InlinePicture):
        return [atom]
    costs = points_in_phrase(atom.text, atom.shaper.language, anywhere=anywhere)
    pieces = []
    for start, stop in pairwise((0, *costs, len(atom.text))):
        text = atom.text[start:stop]
        word, reach = atom.shaper.shaped[text]
        pieces.append(
            Atom(text, word, reach, atom.shaper, atom.level, opens=True, cost=costs[start])
            if start
            else replace(atom, text=text, part=word, reach=reach, holds=False)
        )
    pieces[-1].holds, pieces[-1].after = atom.holds, atom.after
    return pieces
