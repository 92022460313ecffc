"""One face while it is being drawn: sets its text and QR codes, and keeps what went wrong."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rankprint.diagnostics import Place, Report, counted, did_you_mean
from rankprint.draw.context import DrawContext
from rankprint.draw.passages import ReadyText, Unsettable, fitted_together, stacked
from rankprint.draw.qr import QrTooDense, qr_items
from rankprint.draw.vocabulary import read_markup
from rankprint.model.box_style import BadValue, BoxStyle, FontName
from rankprint.model.frames import MM, Face, Frame, Item, Rect
from rankprint.model.layout import Box, Located, Vocabulary
from rankprint.model.markup import escaped
from rankprint.model.messages import Message, ResolvedText
from rankprint.model.sizes import SAFE_MM
from rankprint.text.characters import visible
from rankprint.text.rich_text import RichText
from rankprint.text.typesetter import MissingGlyphs, Paragraph, TextStyle

_DRAFT_SIZE = 1.0
_LETTER_EMS = 0.6
_SECOND_SHARE, _SECOND_SMALLEST, _SECOND_WEIGHT = 0.75, 6.0, 600


class Passage(NamedTuple):
    """One of the texts that share a box."""

    resolved: ResolvedText
    style: BoxStyle
    vocabulary: Vocabulary | None = None
    """A text has markup only if this is given."""
    field: str | None = None
    """This is the card's field that it shows, which a second language may say again."""


class Canvas:
    """Lives for one face, or one block of a rulebook, and ends as a `Face`."""

    def __init__(self, context: DrawContext, remedy: str = "") -> None:
        """`remedy` ends the hint for a text that is too long, after the advice to cut it."""
        self.context, self._remedy = context, remedy
        self.report = Report()
        self.needs_work = False
        self.second: Mapping[str, ResolvedText] = {}
        """This holds what the card's fields say in the second language."""
        self._qr_codes: tuple[str, ...] = ()

    def face(self, width: float, height: float, items: Iterable[Item]) -> Face:
        frame = Frame(width, height, tuple(items))
        return Face(frame, self.report.diagnostics, self.needs_work, self._qr_codes)

    def include(self, part: Face) -> None:
        """Takes over what was found while `part`, which this face shows, was drawn."""
        self.report.add(*part.diagnostics)
        self.needs_work |= part.needs_work
        self._qr_codes += part.qr_codes

    def blame(self, piece: str | None = None, box: str | None = None) -> None:
        """Names the piece or the box of each problem so far that has none yet."""
        for found in self.report.diagnostics:
            self.report.add(found.about(piece, box))

    def say(
        self,
        located: Located,
        fields: Mapping[str, Located] | None = None,
        rich_fields: Collection[str] | None = None,
    ) -> ResolvedText:
        """Returns a value's text in the edition's language, with `fields` in its placeholders.

        `rich_fields` is given for words that have markup, and any other field's value is escaped.
        """
        if not isinstance(located.value, Message):
            return ResolvedText(located.text, located.place)
        values = None
        if fields and "{" in located.value.text:
            named = (name for name in fields if f"{{{name}}}" in located.value.text)
            values = {name: self.say(fields[name]).text for name in named}
            if rich_fields is not None:
                values = {n: v if n in rich_fields else escaped(v) for n, v in values.items()}
        resolved = self.context.game.words.say(located.value, values)
        self.needs_work |= resolved.untranslated
        return resolved

    def reject(self, what: str, place: Place, text: str, bad: BadValue) -> None:
        """Reports a value that its box cannot use."""
        self.needs_work = True
        message = f'{what} must be {bad.expected}, but it is "{text}"'
        self.report.error("bad-value", place, message, bad.hint)

    def with_known_font(self, style: BoxStyle, place: Place) -> BoxStyle:
        """Returns the style. An unknown font is reported, and the usual one stands in."""
        font, typesetter = style.font, self.context.typesetter
        if typesetter.has_family(font):
            return style
        place = font.place if isinstance(font, FontName) else place
        hint = f"{did_you_mean(font, typesetter.families)}; fonts/ can add others"
        self.report.error("unknown-font", place, f'there is no font "{font}"', hint)
        return style._replace(font=TextStyle().font)

    def paragraph(
        self,
        resolved: ResolvedText,
        style: BoxStyle,
        box: Rect,
        subject: str = "the text",
        vocabulary: Vocabulary | None = None,
    ) -> Paragraph | None:
        """Returns the text fitted to `box`, or None after reporting why it cannot be set."""
        text = self._ready(Passage(resolved, style, vocabulary))
        fitted = self._fitted([text], box, subject) if text else None
        return fitted[0] if fitted else None

    def text(
        self,
        resolved: ResolvedText,
        style: BoxStyle,
        box: Rect,
        subject: str = "the text",
        vocabulary: Vocabulary | None = None,
        field: str | None = None,
    ) -> Sequence[Item]:
        """Returns the items that show the text, aligned in `box`."""
        return self.passages([Passage(resolved, style, vocabulary, field)], style, box, subject)

    def passages(
        self,
        parts: Sequence[Passage],
        style: BoxStyle,
        box: Rect,
        subject: str = "the text",
        written: Box | None = None,
    ) -> Sequence[Item]:
        """Returns the items that show the parts one below the other, each in its own style.

        `written` is the layout's box, which is to blame if no text at all would fit.
        """
        if self.second:
            parts = [each for part in parts for each in self._in_both_languages(part)]
        texts = [text for part in parts if part.resolved.text and (text := self._ready(part))]
        fitted = self._fitted(texts, box, subject, written) if texts else None
        return stacked(texts, fitted, box, style.valign) if fitted else ()

    def qr(self, resolved: ResolvedText, box: Rect) -> Sequence[Item]:
        self._qr_codes += (resolved.text,)
        try:
            return qr_items(resolved.text, box)
        except QrTooDense as dense:
            side = min(box.width, box.height) / MM
            message = f"no QR code holds {len(resolved.text):,} characters"
            if dense.needed_mm:
                message = f"this QR code needs {ceil(dense.needed_mm)} mm and has {side:.0f} mm"
            hint = "use a shorter address, or a larger card"
            if "#game=score-pad" in resolved.text:
                hint = "the code holds the whole score pad: use fewer columns, or shorter names"
            self.report.error("qr-too-small", resolved.place, message, hint)
            return ()

    def _in_both_languages(self, part: Passage) -> list[Passage]:
        """Returns the part and its second language. A name that both spell alike is said once."""
        second, style = self.second.get(part.field or ""), part.style
        if not second or visible(second.text) == visible(part.resolved.text):
            return [part]
        smaller = style._replace(
            size=style.size * _SECOND_SHARE,
            min_size=min(style.min_size * _SECOND_SHARE, _SECOND_SMALLEST),
            weight=min(style.weight, _SECOND_WEIGHT),
        )
        return [part, Passage(second, smaller, part.vocabulary)]

    def _ready(self, part: Passage) -> ReadyText | None:
        """Returns the part with its markup read, or None after reporting a fault in it."""
        resolved, typesetter = part.resolved, self.context.typesetter
        style, rich = self.with_known_font(part.style, resolved.place), RichText(resolved.text)
        if part.vocabulary is not None:
            if not (
                read := read_markup(resolved, style, part.vocabulary, self.context, self.report)
            ):
                self.needs_work = True
                return None
            rich = read
        if resolved.language:
            typesetter = typesetter.for_language(resolved.language)
        return ReadyText(resolved, rich, style, typesetter, bool(resolved.language))

    def _fitted(
        self, texts: list[ReadyText], box: Rect, subject: str, written: Box | None = None
    ) -> list[Paragraph] | None:
        try:
            return fitted_together(texts, box)
        except Unsettable as error:
            text, cause = error.text, error.cause
        if isinstance(cause, MissingGlyphs):
            self.report.error("missing-glyph", text.resolved.place, cause.message, cause.hint)
            return None
        # A draft gets a text that is too long all the same, in tiny type.
        self.needs_work = True
        squeezed, remedy = None, self._remedy
        if self.context.options.draft:
            try:
                squeezed = fitted_together([_tiny(each) for each in texts], box)
            except Unsettable:
                remedy += "; even a draft cannot hold it"
        if text.is_second:
            subject += " in the second language"
        room = f"there is room for {cause.lines_available or 'none'}"
        if cause.lines_needed <= cause.lines_available:
            room = "its box is too small for that"
        needed = counted(cause.lines_needed, "line")
        message = f"{subject} needs {needed} at {cause.size:g} pt and {room}"
        hint = f"cut about {counted(max(cause.excess_characters, 1), 'character')}{remedy}"
        tell = self.report.warning if squeezed else self.report.error
        place = text.resolved.place
        if written and min(box.width, box.height) < cause.size * _LETTER_EMS:
            place, size = written.place, f"{box.width / MM:.1f} x {box.height / MM:.1f} mm"
            message = (
                f'the box "{written.name}" has {size} in the safe area, too little for any text'
            )
            hint = f"its lengths are mm: make it larger, and keep it {SAFE_MM:g} mm inside the cut"
        tell("text-overflow", place, message, hint)
        return squeezed


def _tiny(text: ReadyText) -> ReadyText:
    size = min(text.style.min_size, text.style.size)
    style = text.style._replace(size=size, min_size=_DRAFT_SIZE, lines=None, balance=True)
    return text._replace(style=style)
