"""Sets text in a box, and decides what may be broken to make it fit. All lengths are points."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from rankprint.diagnostics import Report
from rankprint.model.frames import Frame
from rankprint.model.languages import is_right_to_left
from rankprint.text.bidi import is_uniform, resolve_levels
from rankprint.text.blanks import ROW, SHORTEST, shortened
from rankprint.text.breaks import Keep
from rankprint.text.caches import Memo
from rankprint.text.characters import HAN, LATIN, SURROGATE, bidi_classes_in, script_of
from rankprint.text.errors import MissingGlyphs, Overflow
from rankprint.text.flow import Flow
from rankprint.text.font_library import Library
from rankprint.text.fonts import Font
from rankprint.text.itemise import Itemiser
from rankprint.text.paragraph import Heights, Paragraph
from rankprint.text.paragraph_context import Context, context_of, han_language
from rankprint.text.phrases import opened
from rankprint.text.rich_text import PLAIN, Look
from rankprint.text.shaping import Atom, Shaper
from rankprint.text.sizing import TextInBox, TextStyle, at_largest, is_too_long, overflow_of

__all__ = ["MissingGlyphs", "Overflow", "Paragraph", "TextStyle", "Typesetter"]

_COMFORT = 1.5
# Type may shrink to this share of its size to keep a phrase whole.
_PHRASE_SHRINK = 0.8
_LAST_RESORTS: tuple[Keep, ...] = ("names", "nothing")


class Typesetter:
    """Sets the text of one edition. `line_art` draws emoji in their low-ink form."""

    def __init__(
        self, language: str, font_files: Sequence[Path], report: Report, *, line_art: bool = False
    ) -> None:
        self._library = Library(font_files, report)
        self._line_art = line_art
        self._speak(language)

    def _speak(self, language: str) -> None:
        self.right_to_left = is_right_to_left(language)
        self._language = language
        self._han = han_language(language)
        self._plain = Context(han=self._han)
        self._itemisers = Memo(self._itemiser, 200)
        self._shapers = Memo(self._shaper, 400)
        # Labels recur on every card, and other texts seldom do.
        self._fitted = lru_cache(maxsize=16)(self._fit_with_blanks)
        self.for_language = Memo(self._for_language, 20).__getitem__
        """This gives a typesetter with the same fonts, for text in another language."""

    def _for_language(self, language: str) -> "Typesetter":
        other = copy(self)
        other._speak(language)
        return other

    @property
    def families(self) -> tuple[str, ...]:
        return self._library.families

    def has_family(self, name: str) -> bool:
        return self._library.has_family(name)

    def fit(
        self,
        text: str,
        style: TextStyle,
        width: float,
        height: float,
        largest: float,
        smallest: float,
        *,
        max_lines: int | None = None,
        balance: bool = True,
        looks: tuple[Look, ...] = (),
    ) -> Paragraph:
        """Returns the text at the largest size that fits, in quarter points down from `largest`.

        `balance` evens out the lines of display text; without it, each line is filled in turn.
        Rich text has one of `looks` for each character. Raises Overflow or MissingGlyphs.
        """
        smallest = min(smallest, largest)
        lines = math.inf if max_lines is None else max_lines
        request = TextInBox(
            text, style, width, height, largest, smallest, lines, balance, looks, self.right_to_left
        )
        return self._fitted(request)

    def lacks_look(self, style: TextStyle, look: Look) -> bool:
        """Says whether the style's family has no font that shows the look."""
        fonts = (
            next(self._library.candidates(each.font, each.weight, each.italic, LATIN, ""))
            for each in (style, style.with_look(look))
        )
        return len(set(fonts)) == 1

    def _fit_with_blanks(self, request: TextInBox) -> Paragraph:
        """Fits the words, and makes each blank as long as it can be without costing them size."""
        if not ROW.search(request.text):
            return self._fit(request)

        def with_length(length: int) -> TextInBox:
            text, looks = shortened(request.text, request.looks, length)
            return request._replace(text=text, looks=looks)

        shortest = self._fit(with_length(SHORTEST))

        def at_that_size(length: int) -> Paragraph | None:
            longer = with_length(length)._replace(largest=shortest.size, smallest=shortest.size)
            found = at_largest(Flow(self._atoms(longer, "phrases")), longer)
            if not found and HAN in map(script_of, longer.text):
                found = at_largest(Flow(self._atoms(longer, "names")), longer)
            return found

        lengths = range(max(len(row[0]) for row in ROW.finditer(request.text)), SHORTEST, -1)
        first = bisect_left(lengths, True, key=lambda length: bool(at_that_size(length)))
        return (first < len(lengths) and at_that_size(lengths[first])) or shortest

    def _fit(self, request: TextInBox) -> Paragraph:
        atoms = self._atoms(request, "phrases")
        if not atoms:
            flow = Flow([self._itemisers[request.style, self._plain, "phrases"].blank_line()])
            return Paragraph(flow, [0], Heights(flow, 1), request.largest, self.right_to_left)
        flow = Flow(atoms)
        paragraph = at_largest(flow, request)
        if request.balance and not request.text.isascii():
            paragraph = self._with_broken_phrases(flow, paragraph, request)
        if paragraph:
            return paragraph
        for keep in _LAST_RESORTS:
            flow = Flow(self._atoms(request, keep))
            if paragraph := at_largest(flow, request):
                return paragraph
        if flow.widest + flow.overhang > request.width / request.smallest:
            return self._with_broken_words(flow, request)
        raise overflow_of(flow, request)

    def _with_broken_phrases(
        self, whole: Flow, best: Paragraph | None, request: TextInBox
    ) -> Paragraph | None:
        """Breaks inside the long phrases, if keeping them whole has cost too much size."""
        for anywhere in (False, True):
            size = best.size / _PHRASE_SHRINK if best else request.smallest
            if size > request.largest or (best and is_too_long(whole, request, size)):
                break
            if flow := opened(whole, request.width / size, anywhere=anywhere):
                best = at_largest(flow, request, least=size) or best
        return best

    def _with_broken_words(self, whole: Flow, request: TextInBox) -> Paragraph:
        from rankprint.text.hyphenate import hyphenated

        room = request.width / request.smallest
        flow = hyphenated(whole, room, room, self._language)
        fewest = at_largest(flow, request)
        if fewest is None:
            raise overflow_of(flow, request)
        comfortable = min(request.largest, request.smallest * _COMFORT)
        if fewest.size >= comfortable:
            return fewest
        # The word is broken anyway, so one more line is a fair price for larger type.
        flow = hyphenated(whole, room, request.width / comfortable, self._language)
        lines = min(request.max_lines, fewest.line_count + 1)
        larger = at_largest(flow, request._replace(max_lines=lines))
        return larger if larger and larger.size > fewest.size else fewest

    def _atoms(self, request: TextInBox, keep: Keep) -> list[Atom]:
        text, style, looks = request.text, request.style, request.looks
        if not text.isprintable():
            if halves := SURROGATE.findall(text):
                raise MissingGlyphs(halves)
            text = text.replace("\t", " ")
        atoms: list[Atom] = []
        missing: list[str] = []
        blank_lines = 0
        for line, own_looks in _lines(text, looks):
            context, levels = self._survey(line)
            # Running Chinese and Japanese break anywhere, as in a book; Korean keeps its words.
            running = keep == "phrases" and not request.balance and context.script == HAN
            key: tuple[TextStyle, Context, Keep] = style, context, "names" if running else keep
            itemiser = self._itemisers[key]
            if looks:
                found = self._rich_line_atoms(line, own_looks, levels, key, missing)
            else:
                found = _line_atoms(line, levels, itemiser, missing)
            if not found:
                blank_lines += 1
                continue
            if atoms:
                atoms += [replace(itemiser.blank_line(), forced=True)] * blank_lines
                found[0] = replace(found[0], forced=True)
            atoms += found
            blank_lines = 0
        if missing:
            raise MissingGlyphs(missing)
        return atoms

    def _rich_line_atoms(
        self,
        line: str,
        looks: tuple[Look, ...],
        levels: bytes | None,
        key: tuple[TextStyle, Context, Keep],
        missing: list[str],
    ) -> list[Atom]:
        style, context, keep = key
        levels = levels or bytes([context.level]) * (len(line) + 1)

        def for_look(look: Look) -> Itemiser:
            return self._itemisers[style.with_look(look), context, keep]

        atoms: list[Atom] = []
        for token in re.finditer("[^ ]+", line):
            start, stop = token.span()
            look, own, own_levels = looks[start], looks[start:stop], levels[start : stop + 1]
            try:
                if look.icon or own.count(look) < len(own):
                    atoms += for_look(PLAIN).styled(token[0], own, own_levels, for_look)
                else:
                    atoms += for_look(look).mixed[token[0], own_levels]
            except MissingGlyphs as error:
                missing += error.characters
            if atoms and stop < len(line) and looks[stop].binds:
                atoms[-1] = replace(atoms[-1], holds=True)
        return atoms

    def _survey(self, line: str) -> tuple[Context, bytes | None]:
        """Returns the line's context, and its levels or None if all are the base level.

        The levels begin with one for a space before the line, so that every token has a space.
        """
        if line.isascii() and not self.right_to_left:
            return self._plain, None
        classes = bidi_classes_in(line)
        context = context_of(line, classes, int(self.right_to_left), self._han)
        if is_uniform(classes, context.level):
            return context, None
        return context, bytes([context.level, *resolve_levels(line, context.level)])

    def _itemiser(self, key: tuple[TextStyle, Context, Keep]) -> Itemiser:
        (family, weight, italic, _, struck), context, keep = key
        return Itemiser(
            context,
            lambda script, needed: self._library.candidates(
                family, weight, italic, script, context.han, needed
            ),
            lambda font, script, right_to_left: self._shapers[
                font, script, context.han if script == HAN else "", right_to_left, struck
            ],
            self._emoji,
            keep,
        )

    def _shaper(self, key: tuple[Font, str, str, bool, bool]) -> Shaper:
        font, script, han, right_to_left, struck = key
        space = None
        if not font.file.covers(" "):
            others = self._library.candidates("Nunito", 400, False, LATIN, "")
            lender = next(other for other in others if other.file.covers(" "))
            space = self._shapers[lender, LATIN, "", right_to_left, struck].spaces[0]
        return Shaper(font, script, han or self._language, right_to_left, space, struck=struck)

    def _emoji(self, text: str) -> Frame | None:
        from rankprint.pictures.emoji import emoji_frame

        return emoji_frame(text, line_art=self._line_art)


def _lines(text: str, looks: tuple[Look, ...]) -> list[tuple[str, tuple[Look, ...]]]:
    """Returns each line with its looks. Rich text is composed already, and must keep its length."""
    if not looks:
        return [(line, ()) for line in unicodedata.normalize("NFC", text).splitlines()]
    starts = accumulate(map(len, text.splitlines(keepends=True)), initial=0)
    pairs = zip(text.splitlines(), starts, strict=False)
    return [(line, looks[start : start + len(line)]) for line, start in pairs]


def _line_atoms(
    line: str, levels: bytes | None, itemiser: Itemiser, missing: list[str]
) -> list[Atom]:
    atoms: list[Atom] = []
    uniform, start = itemiser.uniform, 0
    for token in line.split(" "):
        try:
            if levels is None:
                atoms += uniform[token]
            else:
                first, start = start, start + len(token) + 1
                atoms += itemiser.mixed[token, levels[first:start]]
        except MissingGlyphs as error:
            missing += error.characters
    return atoms
