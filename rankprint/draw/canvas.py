"""One face while it is being drawn: sets its text and QR codes, and keeps what went wrong."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from rankprint.diagnostics import Place, Report, counted, did_you_mean
from rankprint.draw.context import DrawContext
from rankprint.draw.qr import QrTooDense, qr_items
from rankprint.model.box_style import BadValue, BoxStyle, FontName
from rankprint.model.frames import MM, Face, Frame, Item, Rect
from rankprint.model.layout import Located
from rankprint.model.messages import Message, ResolvedText
from rankprint.text.typesetter import MissingGlyphs, Overflow, Paragraph, TextStyle

_DRAFT_SIZE = 1.0
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Canvas:
    """Lives for one face, or one block of a rulebook, and ends as a `Face`."""

    def __init__(self, context: DrawContext, remedy: str = "") -> None:
        """`remedy` ends the hint for a text that is too long, after the advice to cut it."""
        self.context, self._remedy = context, remedy
        self.report = Report()
        self.needs_work = False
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

    def say(self, located: Located, fields: Mapping[str, Located] | None = None) -> ResolvedText:
        """Returns a value's text in the edition's language, with `fields` in its placeholders."""
        if not isinstance(located.value, Message):
            return ResolvedText(located.text, located.place)
        values = None
        if fields and "{" in located.value.text:
            named = (name for name in fields if f"{{{name}}}" in located.value.text)
            values = {name: self.say(fields[name]).text for name in named}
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
        self, resolved: ResolvedText, style: BoxStyle, box: Rect, subject: str = "the text"
    ) -> Paragraph | None:
        """Returns the text fitted to `box`, or None after reporting why it cannot be set."""
        style = self.with_known_font(style, resolved.place)
        try:
            return self._fitted(resolved.text, style, box)
        except MissingGlyphs as missing:
            self.report.error("missing-glyph", resolved.place, missing.message, missing.hint)
            return None
        except Overflow as overflow:
            return self._overflowing(overflow, resolved, style, box, subject)

    def text(
        self, resolved: ResolvedText, style: BoxStyle, box: Rect, subject: str = "the text"
    ) -> Sequence[Item]:
        """Returns the items that show the text, aligned in `box`."""
        paragraph = self.paragraph(resolved, style, box, subject)
        if paragraph is None:
            return ()
        top = box.y + (box.height - paragraph.height) * _DOWN[style.valign]
        return paragraph.items(box.x, top, box.width, style.align, style.colour)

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

    def _fitted(self, text: str, style: BoxStyle, box: Rect) -> Paragraph:
        text_style = TextStyle(style.font, style.weight, style.italic, style.leading)
        room = box.width, box.height, style.size, style.min_size
        fit = self.context.typesetter.fit
        return fit(text, text_style, *room, max_lines=style.lines, balance=style.balance)

    def _overflowing(
        self, overflow: Overflow, resolved: ResolvedText, style: BoxStyle, box: Rect, subject: str
    ) -> Paragraph | None:
        """Reports a text that is too long. A draft gets it all the same, in tiny type."""
        self.needs_work = True
        squeezed, remedy = None, self._remedy
        if self.context.options.draft:
            tiny = style._replace(
                size=overflow.size, min_size=_DRAFT_SIZE, lines=None, balance=True
            )
            try:
                squeezed = self._fitted(resolved.text, tiny, box)
            except Overflow:
                remedy += "; even a draft cannot hold it"
        room = f"there is room for {overflow.lines_available or 'none'}"
        if overflow.lines_needed <= overflow.lines_available:
            room = "its box is too small for that"
        needed = counted(overflow.lines_needed, "line")
        message = f"{subject} needs {needed} at {overflow.size:g} pt and {room}"
        hint = f"cut about {counted(max(overflow.excess_characters, 1), 'character')}{remedy}"
        tell = self.report.warning if squeezed else self.report.error
        tell("text-overflow", resolved.place, message, hint)
        return squeezed
