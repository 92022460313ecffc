"""Reads a rich text with a layout's icons and keywords, and reports what cannot be shown."""

from rankprint.diagnostics import Report, did_you_mean
from rankprint.draw.context import DrawContext
from rankprint.model.box_style import BoxStyle
from rankprint.model.frames import Frame
from rankprint.model.layout import Emoji, PictureFile, Vocabulary
from rankprint.model.messages import ResolvedText
from rankprint.text.rich_text import Look, RichText, read_rich_text
from rankprint.text.typesetter import TextStyle

_LOOKS = {"bold": Look(bold=True), "italic": Look(italic=True)}


def read_markup(
    resolved: ResolvedText,
    style: BoxStyle,
    vocabulary: Vocabulary,
    context: DrawContext,
    report: Report,
) -> RichText | None:
    """Returns the text with its looks and icons, or None after reporting a wrong icon."""
    words = context.game.words
    said = (words.second_words or words) if resolved.language else words
    rich = read_rich_text(resolved.text).with_keywords(
        said.say(keyword).text for keyword in vocabulary.keywords
    )
    if rich.unclosed:
        message = f"this {rich.unclosed} has no partner, so it prints as it was typed"
        hint = "put the mark on both sides of its words, with no space inside; \\* prints a star"
        report.warning("unclosed-mark", resolved.place, message, hint)
    plain = TextStyle(style.font, style.weight, style.italic)
    for name, look in _LOOKS.items():
        if any(getattr(each, name) for each in rich.looks) and context.typesetter.lacks_look(
            plain, look
        ):
            message = f'"{style.font}" has no {name} that differs from the rest of this text'
            hint = f"put the family's {name} file in fonts/, or give the box a lighter weight"
            report.warning("missing-style", resolved.place, message, hint)
    art = {name: _icon(name, resolved, style, vocabulary, context, report) for name in rich.icons}
    drawn = {name: frame for name, frame in art.items() if frame}
    if len(drawn) < len(art):
        return None
    return rich.with_art(drawn) if drawn else rich


def _icon(
    name: str,
    resolved: ResolvedText,
    style: BoxStyle,
    vocabulary: Vocabulary,
    context: DrawContext,
    report: Report,
) -> Frame | None:
    icon = vocabulary.icons.get(name)
    if icon and isinstance(icon.value, Emoji | PictureFile):
        return context.pictures.icon(icon.value, style.colour, icon.place, report)
    hint = did_you_mean(f"{{{name}}}", [f"{{{known}}}" for known in vocabulary.icons])
    if not hint.endswith("?"):
        hint = f'add "{name}: PICTURE" to the layout\'s icons, or write \\{{ for a brace'
    report.error("unknown-icon", resolved.place, f"there is no icon {{{name}}}", hint)
    return None
