"""The credits file of an export: the game's own, and those of the art and fonts that it shows."""

from collections.abc import Iterable

import uharfbuzz as hb

from rankprint.model.frames import Frame, Placed, TextRun, Typeface
from rankprint.model.game import Game
from rankprint.pictures.emoji import is_emoji_art

CREDITS_FILE = "credits.txt"

_OPENMOJI = (
    "Emoji art by OpenMoji (https://openmoji.org), the open-source emoji and icon project.",
    "Licence: CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).",
    "Keep this credit with the images, and share any changed art under the same licence.",
)
_UNCHANGED = "The art was scaled and placed."
_ADAPTED = "The art was adapted: redrawn in grey lines."
_NAME = hb.OTNameIdPredefined


class Credits:
    """Collects the art and fonts that an export shows, and writes their credits."""

    def __init__(self, *, low_ink: bool = False) -> None:
        self._low_ink = low_ink
        self._openmoji = False
        self._typefaces: set[Typeface] = set()
        self._shared: set[Frame] = set()

    def note(self, frame: Frame) -> None:
        if frame in self._shared:
            return
        if frame.shared:
            self._shared.add(frame)
        self._openmoji |= is_emoji_art(frame)
        for item in frame.items:
            if isinstance(item, TextRun):
                self._typefaces.update(word.typeface for word in item.words)
            elif isinstance(item, Placed):
                self.note(item.frame)

    def file(self, games: Iterable[Game]) -> bytes:
        paragraphs = [
            game.words.say(message).text
            for game in games
            for message in (game.title, *game.credits)
        ]
        if self._openmoji:
            paragraphs.append("\n".join((*_OPENMOJI, _ADAPTED if self._low_ink else _UNCHANGED)))
        paragraphs += sorted({_font_credit(typeface) for typeface in self._typefaces})
        paragraphs.append("Made with Rankprint.")
        return ("\n\n".join(paragraphs) + "\n").encode("utf-8")


def _font_credit(typeface: Typeface) -> str:
    """Returns a font's copyright and licence in its own words, from its name table."""
    face = hb.Face(hb.Blob.from_file_path(typeface.path), typeface.index)
    family = face.get_name(_NAME.TYPOGRAPHIC_FAMILY) or face.get_name(_NAME.FONT_FAMILY)
    notices = (face.get_name(name) for name in (_NAME.COPYRIGHT, _NAME.LICENSE, _NAME.LICENSE_URL))
    return "\n".join([f"Font: {family or typeface.name}", *filter(None, notices)])
