"""Turns a token, the text between two spaces, into atoms: chooses fonts, shapes, marks breaks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rankprint.model.frames import Frame
from rankprint.text.breaks import (
    HYPHEN_COST,
    JOINING,
    Keep,
    break_points,
    chinese_break_cost,
    may_end_line,
    may_start_line,
)
from rankprint.text.caches import Memo
from rankprint.text.characters import (
    HAN,
    LATIN,
    SOFT_HYPHEN,
    THAI,
    may_have_emoji,
    script_of,
    scripts_in,
    suggests_emoji,
    visible,
)
from rankprint.text.errors import MissingGlyphs
from rankprint.text.fonts import Font
from rankprint.text.paragraph_context import Context
from rankprint.text.rich_text import ICON, Look
from rankprint.text.segments import graphemes
from rankprint.text.shaping import Atom, InlinePicture, Reach, Shaper

# OpenMoji leaves a margin inside its square, so the square is more than an em.
_EMOJI_SIDE = 1.1
# An icon stands on the baseline, and is a little taller than a capital.
_ICON_HEIGHT, _ICON_MARGIN = 0.85, 0.03
_PLAIN_WORD = re.compile("[A-Za-z]+[.,:;!?]?")
_NUMBER_AND_ICON = rf"(?<=\d)(?={ICON})|(?<={ICON})(?=[+\-−×]?\d)"


class _Run(NamedTuple):
    text: str
    level: int
    script: str
    source: Font | Frame
    owner: "Itemiser | None" = None
    """In a token of several looks, this is the itemiser for the look of this run."""
    icon: str = ""


def _atom(token: str, first: int, last: int, run: _Run, shaper: Shaper) -> Atom | None:
    text = token[first:last]
    if isinstance(run.source, Font):
        if run.owner and run.script in JOINING:
            # Letters stay joined where their look changes.
            word, reach = shaper.shape(text, token[:first], token[last:])
        else:
            word, reach = shaper.shaped[text]
        return Atom(text, word, reach, shaper, run.level) if word.glyphs else None
    frame = run.source
    if run.icon:
        width = _ICON_HEIGHT * frame.width / frame.height + 2 * _ICON_MARGIN
        picture = InlinePicture(frame, run.icon, width, _ICON_HEIGHT, _ICON_MARGIN)
        reach = shaper.shaped[""][1]._replace(ink_above=_ICON_HEIGHT)
    else:
        top = (shaper.capital + _EMOJI_SIDE) / 2
        below = _EMOJI_SIDE - top
        picture = InlinePicture(frame, text, _EMOJI_SIDE, top)
        reach = Reach(0.0, 0.0, top, below, top, below, 1.0)
    return Atom(picture.text, picture._replace(struck=shaper.struck), reach, shaper, run.level)


def _offer_hyphens(atoms: list[Atom]) -> None:
    for before, after in pairwise(atoms):
        if after.opens and before.text.endswith(SOFT_HYPHEN):
            after.cost = HYPHEN_COST
            if before.shaper.font.file.covers("-") and not visible(before.text).endswith("-"):
                after.hyphen = before.shaper.shaped["-"][0]


def _meet_spaces(head: Atom, tail: Atom, token: str, space_level: int) -> None:
    """Tells a token's first and last atom how to break and kern at the spaces beside them."""
    head.space_level = space_level
    head.opens = may_start_line(token)
    tail.holds = not may_end_line(token)
    if not isinstance(head.part, InlinePicture):
        head.before = head.shaper.space_kerning(head.text)[0]
    if not isinstance(tail.part, InlinePicture):
        tail.after = tail.shaper.space_kerning(tail.text)[1]


@dataclass
class Itemiser:
    """Makes the atoms for text in one style and context, and remembers those of recent tokens."""

    context: Context
    _candidates: Callable[[str, str], Iterator[Font]]
    _shaper: Callable[[Font, str, bool], Shaper]
    _emoji: Callable[[str], Frame | None]
    _keep: Keep

    def __post_init__(self) -> None:
        self._first_with = Memo(self._search, 10_000)
        # Without spaces, a token is a whole sentence and seldom recurs.
        limit = 200 if self.context.script in (HAN, THAI) else 30_000
        self.uniform = Memo(self._uniform, limit)
        """This gives the atoms of a token that lies, with its space, wholly at the base level."""
        self.mixed = Memo(self._mixed, limit // 4)
        """This gives the atoms of a token, from the levels of its space and of each character."""

    def blank_line(self) -> Atom:
        shaper = self._own_shaper(self.context.level)
        return Atom("", *shaper.shaped[""], shaper, self.context.level)

    def _own_shaper(self, level: int) -> Shaper:
        script = self.context.script
        return self._shaper(next(self._candidates(script, "")), script, bool(level % 2))

    def _uniform(self, token: str) -> tuple[Atom, ...]:
        level = self.context.level
        is_number = token.isascii() and token.isdigit() and self.context.script == LATIN
        if (is_number or _PLAIN_WORD.fullmatch(token)) and not level:
            font = self._first_with["", LATIN]
            if font and font.file.covers(token):
                return (self._plain_word(token, self._shaper(font, LATIN, False)),)
        return self._atoms(token, (level,) * len(token), level)

    def _plain_word(self, token: str, shaper: Shaper) -> Atom:
        """Returns what `_atoms` would find, by a longer way, for the commonest kind of token."""
        word, reach = shaper.shaped[token]
        before, after = shaper.space_kerning(token)
        return Atom(token, word, reach, shaper, 0, True, False, 0, before, after)

    def _mixed(self, key: tuple[str, bytes]) -> tuple[Atom, ...]:
        token, levels = key
        return self._atoms(token, levels[1:], levels[0])

    def styled(
        self,
        token: str,
        looks: Sequence[Look],
        levels: bytes,
        for_look: Callable[[Look], "Itemiser"],
    ) -> tuple[Atom, ...]:
        """Returns the atoms of a token with icons or several looks. `levels` are as for `mixed`."""
        runs, start = [], 0
        for look, alike in groupby(looks):
            owner, stop = for_look(look), start + len(list(alike))
            text, own_levels = token[start:stop], levels[start + 1 : stop + 1]
            if look.art:
                runs += [_Run(ICON, level, "", look.art, owner, look.icon) for level in own_levels]
            else:
                scripts = scripts_in(text)
                found = owner._single_run(text, scripts, own_levels)
                found = found or owner._runs(text, scripts, own_levels)
                runs += [run._replace(owner=owner) for run in found]
            start = stop
        # Lines break beside an icon as they would beside a letter.
        spelt, scripts = token.replace(ICON, "x"), scripts_in(token)
        points = break_points(spelt, scripts, self.context.han, self._keep)
        points -= {joint.start() for joint in re.finditer(_NUMBER_AND_ICON, token)}
        return self._cut(spelt, scripts, runs, points, levels[0])

    def _atoms(self, token: str, levels: Sequence[int], space_level: int) -> tuple[Atom, ...]:
        if not visible(token):
            return ()
        scripts = scripts_in(token)
        points = break_points(token, scripts, self.context.han, self._keep)
        runs = self._single_run(token, scripts, levels) or self._runs(token, scripts, levels)
        return self._cut(token, scripts, runs, points, space_level)

    def _cut(
        self, token: str, scripts: set[str], runs: list[_Run], points: set[int], space_level: int
    ) -> tuple[Atom, ...]:
        """Returns the token's runs as atoms, cut at the points at which a line may start."""
        chinese = (
            self._keep == "phrases" and HAN in scripts and self.context.han not in ("ja", "ko")
        )
        atoms = []
        start = 0
        opens = False
        for run in runs:
            stop = start + len(run.text)
            owner, inner = run.owner or self, []
            if isinstance(run.source, Font):
                shaper = owner._shaper(run.source, run.script, bool(run.level % 2))
                inner = sorted([point for point in points if start < point < stop])
            else:
                shaper = owner._own_shaper(run.level)
            for first, last in pairwise((start, *inner, stop)):
                opens |= first in points
                if atom := _atom(token, first, last, run, shaper):
                    atom.opens, opens = opens, False
                    if chinese and atom.opens:
                        atom.cost = chinese_break_cost(token, first, self.context.han)
                    atoms.append(atom)
            start = stop
        if SOFT_HYPHEN in token:
            _offer_hyphens(atoms)
        if atoms:
            _meet_spaces(atoms[0], atoms[-1], token, space_level)
        return tuple(atoms)

    def _single_run(self, token: str, scripts: set[str], levels: Sequence[int]) -> list[_Run]:
        """Returns the token as one run if a quick look shows that it is one, and else no runs."""
        level = levels[0]
        if len(scripts) > 1 or levels.count(level) < len(levels) or may_have_emoji(token):
            return []
        script = next(iter(scripts), self.context.script)
        font = self._first_with["", script]
        if font and font.file.covers(visible(token)):
            return [_Run(token, level, script, font)]
        return []

    def _runs(self, token: str, scripts: set[str], levels: Sequence[int]) -> list[_Run]:
        clusters = graphemes(token)
        cluster_levels = [levels[start] for start in accumulate(map(len, clusters[:-1]), initial=0)]
        cluster_scripts = self._scripts(clusters, cluster_levels, scripts)
        runs: list[_Run] = []
        missing = ""
        rows = zip(clusters, cluster_levels, cluster_scripts, strict=True)
        for (level, script, art), group in groupby(
            rows, lambda r: (r[1], r[2], self._is_art(r[0]))
        ):
            word = [cluster for cluster, _, _ in group]
            if art:
                runs += (
                    _Run(text, level, script, frame) for c in word for text, frame in self._art(c)
                )
                continue
            letters = "".join(c for c in word if script_of(c[0]))
            # Han has several fonts, and one rare character must not change the forms of the rest.
            together = script != HAN and self._first_with[letters, script]
            for cluster in word:
                font = together if together and together.file.covers(visible(cluster)) else None
                pieces = [(cluster, font)] if font else self._fallback(cluster, script)
                for text, source in pieces:
                    if source is None:
                        missing += text
                    elif (
                        runs
                        and isinstance(source, Font)
                        and runs[-1][1:4] == (level, script, source)
                    ):
                        runs[-1] = runs[-1]._replace(text=runs[-1].text + text)
                    else:
                        runs.append(_Run(text, level, script, source))
        if missing:
            raise MissingGlyphs(missing)
        return runs

    def _scripts(self, clusters: list[str], levels: list[int], present: set[str]) -> list[str]:
        """Gives digits and punctuation the script of what they stand by."""
        main = self.context.script
        scripts = [script_of(cluster[0]) for cluster in clusters]
        resolved = scripts.copy()
        for shared, group in groupby(range(len(scripts)), lambda index: not scripts[index]):
            if not shared:
                continue
            indices = list(group)
            sides = [i for i in (indices[0] - 1, indices[-1] + 1) if 0 <= i < len(scripts)]
            for index in indices:
                near = [scripts[i] for i in sides if levels[i] == levels[index]]
                enclosed = len(near) == 2 and near[0] == near[1]
                follows = index and clusters[index].isdigit() and clusters[index - 1].isalnum()
                if follows:
                    resolved[index] = resolved[index - 1]
                else:
                    resolved[index] = (
                        near[0] if enclosed or (near and main not in present) else main
                    )
        return resolved

    def _search(self, key: tuple[str, str]) -> Font | None:
        text, script = key
        needed = visible(text)
        return next(
            (font for font in self._candidates(script, needed) if font.file.covers(needed)), None
        )

    def _is_art(self, cluster: str) -> bool:
        wanted = any(map(suggests_emoji, cluster)) and "\ufe0e" not in cluster
        return wanted and bool(self._art(cluster))

    def _art(self, cluster: str) -> list[tuple[str, Frame]]:
        """Returns the emoji's picture, or those of its parts if it has none, or else nothing."""
        if frame := self._emoji(cluster):
            return [(cluster, frame)]
        *joined, last = cluster.split("\u200d")
        parts = [(part + "\u200d", self._emoji(part)) for part in joined]
        if last and joined:
            parts.append((last, self._emoji(last)))
        drawn = [(text, frame) for text, frame in parts if frame]
        return drawn if len(drawn) == len(parts) else []

    def _fallback(self, cluster: str, script: str) -> list[tuple[str, Font | Frame | None]]:
        if source := self._first_with[cluster, script] or self._emoji(cluster):
            return [(cluster, source)]
        # No font has the whole grapheme, so each of its characters goes where it can.
        return [(c, self._first_with[c, script] or self._emoji(c)) for c in cluster]
