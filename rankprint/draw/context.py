"""What every drawing of one edition shares, and the drawing of one text, picture or QR code."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.draw.qr import QrTooDense, qr_items
from rankprint.model.box_style import FontName, Look
from rankprint.model.frames import MM, Item, Rect
from rankprint.model.game import DEFAULT_SCORER_URL, Edition, Game
from rankprint.model.layout import Given
from rankprint.model.messages import Message, Said
from rankprint.pictures.store import Pictures
from rankprint.scoring.addresses import scorer_address
from rankprint.text.typesetter import MissingGlyphs, Overflow, Paragraph, Style, Typesetter

_DRAFT_SIZE = 1.0
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Studio:
    def __init__(
        self,
        game: Game,
        edition: Edition,
        report: Report,
        dpi: int = 300,
        make_typesetter: Callable[..., Typesetter] = Typesetter,
    ) -> None:
        self.game, self.edition, self.report = game, edition, report
        self.typesetter = make_typesetter(
            game.language, game.fonts, report, line_art=edition.low_ink
        )
        self.pictures = Pictures(report, low_ink=edition.low_ink, dpi=dpi)
        self.fields = _edition_fields(game, edition)
        self.flaws = 0
        """Counts what a draft lets pass. A face is marked if drawing it raised the count."""
        self.drew_qr = False

    def say(self, given: Given, fields: Mapping[str, Given] | None = None) -> Said:
        if not isinstance(given.value, Message):
            return Said(given.value if isinstance(given.value, str) else "", given.place)
        values = None
        if fields and "{" in given.value.text:
            named = (name for name in fields if f"{{{name}}}" in given.value.text)
            values = {name: self.say(fields[name]).text for name in named}
        said = self.game.words.say(given.value, values)
        self.flaws += said.untranslated
        return said

    def style(self, look: Look, place: Place) -> Style:
        font = look.font
        if not self.typesetter.has_family(font):
            place = font.place if isinstance(font, FontName) else place
            hint = f"{did_you_mean(font, self.typesetter.families)}; fonts/ can add others"
            self.report.error("unknown-font", place, f'there is no font "{font}"', hint)
            font = Style().font
        return Style(font, look.weight, look.italic, look.leading)

    def set(
        self, said: Said, style: Style, look: Look, box: Rect, subject: str, remedy: str = ""
    ) -> Paragraph | None:
        """None once the reason has been reported."""
        fit = self.typesetter.fit
        try:
            return fit(
                *(said.text, style, box.width, box.height, look.size, look.min_size),
                max_lines=look.lines,
                balance=look.balance,
            )
        except MissingGlyphs as missing:
            self.report.error("missing-glyph", said.place, missing.message, missing.hint)
        except Overflow as overflow:
            self.flaws += 1
            squeezed = None
            if self.edition.draft:
                try:
                    squeezed = fit(
                        said.text, style, box.width, box.height, overflow.size, _DRAFT_SIZE
                    )
                except Overflow:
                    remedy += "; even a draft cannot hold it"
            message, hint = _overflow_wording(overflow, subject, remedy)
            tell = self.report.warning if squeezed else self.report.error
            tell("text-overflow", said.place, message, hint)
            return squeezed
        return None

    def text(
        self, said: Said, style: Style, look: Look, box: Rect, subject: str, remedy: str = ""
    ) -> Sequence[Item]:
        paragraph = self.set(said, style, look, box, subject, remedy)
        if paragraph is None:
            return ()
        top = box.y + (box.height - paragraph.height) * _DOWN[look.valign]
        return paragraph.items(box.x, top, box.width, look.align, look.colour)

    def qr(self, said: Said, box: Rect) -> Sequence[Item]:
        self.drew_qr = True
        try:
            return qr_items(said.text, box)
        except QrTooDense as dense:
            side = min(box.width, box.height) / MM
            message = f"no QR code holds {len(said.text):,} characters"
            if dense.needed_mm:
                message = f"this QR code needs {ceil(dense.needed_mm)} mm and has {side:.0f} mm"
            hint = "use a shorter address, or a larger card"
            self.report.error("qr-too-small", said.place, message, hint)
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


def _edition_fields(game: Game, edition: Edition) -> Mapping[str, Given]:
    place = game.title.place
    values = {"low_ink": "true" * edition.low_ink, "bleed": "true" * (edition.bleed_mm > 0)}
    if game.rules:
        page = edition.scorer_url or game.scorer_url or DEFAULT_SCORER_URL
        values["scorer_url"] = scorer_address(page, game.rules, game.language)
        values["scorer_address"] = page
        values["scorer_hosted"] = "true" * (page != DEFAULT_SCORER_URL)
    fields = {name: Given(value, place) for name, value in values.items()}
    return {**fields, "game": Given(game.title, place)}
