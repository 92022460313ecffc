"""Breaks a word that is wider than its box even at the smallest size, as a last resort."""

import re
from dataclasses import replace
from functools import cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from rankprint.text.characters import SOFT_HYPHEN, visible
from rankprint.text.flow import Flow
from rankprint.text.lines import balanced, filled
from rankprint.text.segments import graphemes
from rankprint.text.shaping import Atom, InlinePicture

_HYPHENATED_SCRIPTS = ("Latn", "Grek", "Cyrl", "Armn", "Geor")
_ADDRESS = re.compile(r"[/@_\\]|\w\.\w")
_LETTERS = re.compile(r"[^\W\d_]{5,}")
_HYPHEN_WIDTH = 0.45
# Pieces are measured before they are shaped, so a miss is tried again with less room.
_SHARES = (1.0, 0.95, 0.9, 0.8, 0.65, 0.5)


class _Fragment(NamedTuple):
    atom: int
    text: str


def hyphenated(flow: Flow, room: float, piece_room: float, language: str) -> Flow:
    """Cuts each unit wider than `room` evenly, into the fewest pieces that fit `piece_room`."""
    measure = room - flow.overhang
    atoms: list[Atom] = []
    for unit in flow.units():
        if unit.width <= measure:
            atoms += unit.atoms
            continue
        # A hyphen in an address would be typed in with it.
        is_address = _ADDRESS.search(_word_round(flow.atoms, unit.first_atom))
        left = piece_room - (unit.hyphen.width if unit.hyphen else 0.0)
        atoms += _cut(unit.atoms, left, flow.overhang, None if is_address else language)
    return Flow(atoms)


def _word_round(atoms: list[Atom], index: int) -> str:
    first, stop = index, index + 1
    while first and atoms[first].space_level is None:
        first -= 1
    while stop < len(atoms) and atoms[stop].space_level is None:
        stop += 1
    return "".join(atom.text for atom in atoms[first:stop])


def _cut(unit: list[Atom], room: float, overhang: float, language: str | None) -> list[Atom]:
    for share in _SHARES:
        measure = (room - overhang) * share
        fragments, starts, ends = _fragments(unit, measure, language)
        breaks = balanced(starts, ends, measure, filled(starts, ends, measure))
        atoms = []
        for first, stop in pairwise(breaks):
            hyphen = (
                bool(language) and stop < len(fragments) and _takes_hyphen(unit, fragments, stop)
            )
            piece = _piece(unit, fragments, first, stop, hyphen)
            piece[0].forced |= first > 0
            atoms += piece
        cut = Flow(atoms)
        if cut.widest + max(cut.overhang, overhang) <= room:
            break
    return atoms


def _fragments(
    unit: list[Atom], measure: float, language: str | None
) -> tuple[list[_Fragment], list[float], list[float]]:
    """Returns the unit's syllables, or else its graphemes, and about where they start and end."""
    fragments, starts, ends = [], [], []
    x = 0.0
    for index, atom in enumerate(unit):
        if index and atom.space_level is not None:
            x += atom.shaper.spaces[0].width
        hyphen = _HYPHEN_WIDTH if language and atom.shaper.script in _HYPHENATED_SCRIPTS else 0.0
        texts, widths = [atom.text], [atom.part.width]
        if not isinstance(atom.part, InlinePicture):
            shaped = atom.shaper.shaped
            texts = []
            for syllable in _syllables(atom.text, language if hyphen else None):
                fits = hyphen and shaped[syllable][0].width + hyphen <= measure
                for text in [syllable] if fits else graphemes(syllable):
                    if texts and not (visible(text) and visible(texts[-1])):
                        texts[-1] += text
                    else:
                        texts.append(text)
            widths = [shaped[text][0].width for text in texts]
        # Joined letters are narrower than the same letters apart.
        scale = atom.part.width / (sum(widths) or 1)
        for text, width in zip(texts, widths, strict=True):
            fragments.append(_Fragment(index, text))
            starts.append(x)
            x += width * scale
            ends.append(x + hyphen)
    ends[-1] = x
    return fragments, starts, list(accumulate(ends, max))


def _syllables(text: str, language: str | None) -> list[str]:
    if SOFT_HYPHEN in text[:-1]:
        points = [match.end() for match in re.finditer(SOFT_HYPHEN, text)]
    elif language and (dictionary := _dictionary(language)):
        words = _LETTERS.finditer(text)
        points = [word.start() + int(p) for word in words for p in dictionary.positions(word[0])]
    else:
        points = []
    boundaries = set(accumulate(map(len, graphemes(text)[:-1])))
    return [text[a:b] for a, b in pairwise((0, *sorted(boundaries & set(points)), len(text)))]


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    # Left alone, pyphen takes the first region in the alphabet: Austria for German.
    known = pyphen.language_fallback({"en": "en_US", "de": "de_DE"}.get(language, language))
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None


def _takes_hyphen(unit: list[Atom], fragments: list[_Fragment], stop: int) -> bool:
    last, following = fragments[stop - 1], fragments[stop]
    shaper = unit[last.atom].shaper
    return (
        last.atom == following.atom
        and shaper.script in _HYPHENATED_SCRIPTS
        and shaper.font.file.covers("-")
        and graphemes(visible(last.text))[-1][0].isalpha()
        and following.text[0].isalpha()
    )


def _piece(
    unit: list[Atom], fragments: list[_Fragment], first: int, stop: int, hyphen: bool
) -> list[Atom]:
    atoms = []
    for index, group in groupby(fragments[first:stop], lambda fragment: fragment.atom):
        atom = replace(unit[index])
        text = "".join(fragment.text for fragment in group)
        if text != atom.text:
            atom.text = text + "-" if hyphen and index == fragments[stop - 1].atom else text
            atom.part, atom.reach = atom.shaper.shaped[atom.text]
        atoms.append(atom)
    return atoms
