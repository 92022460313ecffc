"""What every drawing of one edition shares, and the drawing of one text, picture or QR code."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.draw.qr import QrTooDense, qr_items
from rankprint.model.box_style import BoxStyle, FontName
from rankprint.model.frames import MM, Item, Rect
from rankprint.model.game import DEFAULT_SCORER_URL, DrawOptions, Game
from rankprint.model.layout import Located
from rankprint.model.messages import Message, ResolvedText
from rankprint.pictures.store import Pictures
from rankprint.scoring.addresses import scorer_address
from rankprint.text.typesetter import MissingGlyphs, Overflow, Paragraph, TextStyle, Typesetter

_DRAFT_SIZE = 1.0
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class DrawContext:
    def __init__(
        self,
        game: Game,
        options: DrawOptions,
        report: Report,
        dpi: int = 300,
        make_typesetter: Callable[..., Typesetter] = Typesetter,
    ) -> None:
        self.game, self.options, self.report = game, options, report
        self.typesetter = make_typesetter(
            game.language, game.fonts, report, line_art=options.low_ink
        )
        self.pictures = Pictures(report, low_ink=options.low_ink, dpi=dpi)
        self.fields = _edition_fields(game, options)
        self.flaws = 0
        """Counts what a draft lets pass. A face is marked if drawing it raised the count."""
        self.drew_qr = False

    def say(self, located: Located, fields: Mapping[str, Located] | None = None) -> ResolvedText:
        if not isinstance(located.value, Message):
            return ResolvedText(
                located.value if isinstance(located.value, str) else "", located.place
            )
        values = None
        if fields and "{" in located.value.text:
            named = (name for name in fields if f"{{{name}}}" in located.value.text)
            values = {name: self.say(fields[name]).text for name in named}
        resolved = self.game.words.say(located.value, values)
        self.flaws += resolved.untranslated
        return resolved

    def text_style(self, style: BoxStyle, place: Place) -> TextStyle:
        font = style.font
        if not self.typesetter.has_family(font):
            place = font.place if isinstance(font, FontName) else place
            hint = f"{did_you_mean(font, self.typesetter.families)}; fonts/ can add others"
            self.report.error("unknown-font", place, f'there is no font "{font}"', hint)
            font = TextStyle().font
        return TextStyle(font, style.weight, style.italic, style.leading)

    def set(
        self,
        resolved: ResolvedText,
        text_style: TextStyle,
        style: BoxStyle,
        box: Rect,
        subject: str,
        remedy: str = "",
    ) -> Paragraph | None:
        """None once the reason has been reported."""
        fit = self.typesetter.fit
        try:
            return fit(
                *(resolved.text, text_style, box.width, box.height, style.size, style.min_size),
                max_lines=style.lines,
                balance=style.balance,
            )
        except MissingGlyphs as missing:
            self.report.error("missing-glyph", resolved.place, missing.message, missing.hint)
        except Overflow as overflow:
            self.flaws += 1
            squeezed = None
            if self.options.draft:
                try:
                    squeezed = fit(
                        resolved.text, text_style, box.width, box.height, overflow.size, _DRAFT_SIZE
                    )
                except Overflow:
                    remedy += "; even a draft cannot hold it"
            message, hint = _overflow_wording(overflow, subject, remedy)
            tell = self.report.warning if squeezed else self.report.error
            tell("text-overflow", resolved.place, message, hint)
            return squeezed
        return None

    def text(
        self,
        resolved: ResolvedText,
        text_style: TextStyle,
        style: BoxStyle,
        box: Rect,
        subject: str,
        remedy: str = "",
    ) -> Sequence[Item]:
        paragraph = self.set(resolved, text_style, style, box, subject, remedy)
        if paragraph is None:
            return ()
        top = box.y + (box.height - paragraph.height) * _DOWN[style.valign]
        return paragraph.items(box.x, top, box.width, style.align, style.colour)

    def qr(self, resolved: ResolvedText, box: Rect) -> Sequence[Item]:
        self.drew_qr = True
        try:
            return qr_items(resolved.text, box)
        except QrTooDense as dense:
            side = min(box.width, box.height) / MM
            message = f"no QR code holds {len(resolved.text):,} characters"
            if dense.needed_mm:
                message = f"this QR code needs {ceil(dense.needed_mm)} mm and has {side:.0f} mm"
            hint = "use a shorter address, or a larger card"
            self.report.error("qr-too-small", resolved.place, message, hint)
            return ()


def _overflow_wording(overflow: Overflow, subject: str, remedy: str) -> tuple[str, str]:
    needed = f"{overflow.lines_needed} line{'s' * (overflow.lines_needed != 1)}"
    room = f"there is room for {overflow.lines_available or 'none'}"
    if overflow.lines_needed <= overflow.lines_available:
        room = "its box is too small for that"
    cut = max(overflow.excess_characters, 1)
    return (
        f"{subject} needs {needed} at {overflow.size:g} pt and {room}",
        f"cut about {cut:,} character{'s' * (cut != 1)}{remedy}",
    )


def _edition_fields(game: Game, options: DrawOptions) -> Mapping[str, Located]:
    place = game.title.place
    values = {"low_ink": "true" * options.low_ink, "bleed": "true" * (options.bleed_mm > 0)}
    if game.rules:
        page = options.scorer_url or game.scorer_url or DEFAULT_SCORER_URL
        values["scorer_url"] = scorer_address(page, game.rules, game.language)
        values["scorer_address"] = page
        values["scorer_hosted"] = "true" * (page != DEFAULT_SCORER_URL)
    fields = {name: Located(value, place) for name, value in values.items()}
    return {**fields, "game": Located(game.title, place)}
