"""The pictures of one run: each is checked when it is drawn, and decoded as seldom as can be."""

import hashlib
from pathlib import Path

from rankprint.diagnostics import Place, Report, failure
from rankprint.model.frames import Frame, Item, Photo, Pixels, Rect
from rankprint.model.game import Emoji, Picture, PictureFile
from rankprint.pictures.emoji import emoji_bounds, emoji_frame
from rankprint.pictures.faults import PictureError
from rankprint.pictures.fitting import Fit, fitted
from rankprint.pictures.sources import PictureSource, pixels_of, read_source

SHARP_DPI = 150
_KEPT_BYTES = 48_000_000

# Fingerprints that have decoded without fault. They stand for content, so they hold in any run.
_sound: set[str] = set()


class Pictures:
    """Draws pictures into boxes, and remembers each file so that it is read once."""

    def __init__(self, *, low_ink: bool = False, dpi: int = 300) -> None:
        self._low_ink, self._dpi = low_ink, dpi
        self._sources: dict[Path, PictureSource | Frame | PictureError] = {}
        self._kept: dict[str, Pixels] = {}
        self._kept_bytes = 0

    def draw(
        self, picture: Picture, box: Rect, fit: Fit, place: Place, report: Report
    ) -> list[Item]:
        """Returns the picture centred in `box`, or nothing after reporting its fault at `place`.

        Every call reports the picture's problems, however often it has been drawn before.
        """
        if box.width <= 0 or box.height <= 0:
            return []
        if isinstance(picture, Emoji):
            return self._emoji(picture.written, box, place, report)
        path = picture.path
        source = self._sources.get(path)
        if not isinstance(source, PictureError):
            try:
                source = self._sources[path] = source or read_source(path, self._low_ink)
                if isinstance(source, PictureSource):
                    return [self._photo(picture, source, box, fit, place, report)]
                whole = Rect(0, 0, source.width, source.height)
                return [fitted(whole, box, fit).place(source, clipped=True)]
            except PictureError as error:
                # A copy, since the traceback of the original holds on to decoded pixels.
                source = self._sources[path] = PictureError(*error.args)
        report.error(source.code, place, _about(picture, source.cause), source.hint)
        return []

    def _emoji(self, text: str, box: Rect, place: Place, report: Report) -> list[Item]:
        frame = emoji_frame(text, line_art=self._low_ink)
        if frame is None:
            hint = "write one emoji, or the name of a PNG, JPEG, WebP or SVG file"
            report.error("missing-picture", place, f'there is no emoji "{text}"', hint)
            return []
        return [fitted(emoji_bounds(frame), box, "contain").place(frame, clipped=False)]

    def _photo(
        self,
        picture: PictureFile,
        source: PictureSource,
        box: Rect,
        fit: Fit,
        place: Place,
        report: Report,
    ) -> Photo:
        whole = source.whole
        where = fitted(whole, box, fit)
        own_dpi = 72 / where.scale
        size = where.pixels(min(own_dpi, self._dpi) if source.header else self._dpi)
        crop = f"{where.part.width / whole.width:.5f} {where.part.height / whole.height:.5f}"
        recipe = f"{source.digest} {crop} {size} {self._low_ink}"
        fingerprint = hashlib.sha256(recipe.encode("ascii")).hexdigest()[:32]

        def make() -> Pixels:
            return pixels_of(picture.path, source, where.part, size, self._low_ink)

        def load() -> Pixels:
            try:
                return self._kept.get(fingerprint) or make()
            except PictureError as error:
                raise failure(error.code, place, _about(picture, error.cause), error.hint) from None

        if fingerprint not in _sound:
            # Only decoding finds damage, so it happens now, and the result waits for the writer.
            self._keep(fingerprint, make())
            _sound.add(fingerprint)
        if source.header and round(own_dpi) < SHARP_DPI:
            growth = SHARP_DPI / own_dpi
            cause = f"prints at {own_dpi:.0f} dpi here, and looks blurred under {SHARP_DPI}"
            hint = (
                f"it has {whole.width} x {whole.height} pixels: use a copy with at least "
                f"{whole.width * growth:.0f} x {whole.height * growth:.0f}"
            )
            report.warning("low-resolution", place, _about(picture, cause), hint)
        return Photo(where.box, fingerprint, load)

    def _keep(self, fingerprint: str, pixels: Pixels) -> None:
        self._kept[fingerprint] = pixels
        self._kept_bytes += _weight(pixels)
        while self._kept_bytes > _KEPT_BYTES:
            self._kept_bytes -= _weight(self._kept.pop(next(iter(self._kept))))


def _about(picture: PictureFile, cause: str) -> str:
    return f'the picture "{picture.written}" {cause}'


def _weight(pixels: Pixels) -> int:
    return len(pixels.data) + len(pixels.alpha or b"")
