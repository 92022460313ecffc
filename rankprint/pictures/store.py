"""The pictures of one run: each is checked when it is drawn, and decoded as seldom as can be."""

import hashlib
from functools import partial
from math import inf
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report, failure
from rankprint.model.frames import MM, Colour, Frame, Item, Photo, Placed, Rect
from rankprint.model.ignored import ALL, how_to_ignore
from rankprint.model.layout import Emoji, Picture, PictureFile
from rankprint.model.outlines import rectangle
from rankprint.pictures.bleed import included_bleed_mm, made_up_bleed
from rankprint.pictures.decoder import Appearance, Decoded, Recipe, decoder
from rankprint.pictures.emoji import emoji_bounds, emoji_frame
from rankprint.pictures.faults import PictureError
from rankprint.pictures.fitting import Fit, Fitted, fitted
from rankprint.pictures.icons import in_colour
from rankprint.pictures.sources import PictureSource, read_source

SHARP_DPI = 150
_MOST_CROPPED_PERCENT = 10
_SAME_BLEED_MM = 1.5
_KEPT_BYTES = 48_000_000
_ICON_PT = 48.0
"""An icon's pixels are sharp up to this height."""

# The pictures that have decoded without fault. A fingerprint stands for content in any run.
_sound: dict[str, Appearance] = {}


class Edges(NamedTuple):
    """What happens at the edges of a picture file. Lengths are points."""

    reach: Rect | None = None
    """The box grown by the bleed, on those sides that lie on the cut."""
    includes_bleed: float = 0.0
    """This much of the picture, on each side, lies outside its box."""
    radius: float = 0.0
    finished: bool = False
    """Whether the picture is a card's finished face, which cropping would spoil."""
    is_frame: bool = False
    """Whether it is a layout's own art that fills the piece, with other boxes placed on it."""
    piece_area: float = inf
    """A photo is cropped only until it covers its share of this."""


_PLAIN = Edges()


class Pictures:
    """Draws pictures into boxes, and remembers each file so that it is read once."""

    def __init__(self, *, low_ink: bool = False, dpi: int = 300) -> None:
        self._low_ink, self._dpi = low_ink, dpi
        self._sources: dict[Path, PictureSource | PictureError] = {}
        self._icons: dict[tuple[Picture, Colour], Frame] = {}
        self._kept: dict[str, Decoded] = {}
        self._kept_bytes = 0

    def draw(
        self,
        picture: Picture,
        box: Rect,
        fit: Fit,
        place: Place,
        report: Report,
        edges: Edges = _PLAIN,
    ) -> list[Item]:
        """Returns the picture fitted to `box`, or nothing after reporting its fault at `place`.

        Every call reports the picture's problems, however often it has been drawn before.
        """
        if box.width <= 0 or box.height <= 0:
            return []
        if isinstance(picture, Emoji):
            return self._emoji(picture.written, box, place, report)
        source = self._sources.get(picture.path)
        if not isinstance(source, PictureError):
            try:
                source = source or read_source(picture.path, self._low_ink)
                self._sources[picture.path] = source
                own_bleed = edges.includes_bleed or (picture.bleed_mm or 0) * MM
                bled = box.inset(-own_bleed)
                where = fitted(source.whole, bled, fit, picture.focus, edges.piece_area)
                items = self._file(picture, source, where, box, place, edges)
                _warn_if_blurred(picture, source, where, place, report)
                if edges.finished and not picture.focus:
                    _warn_if_cropped(picture, source, where, place, report)
                is_judged = (edges.finished or edges.is_frame) and not picture.focus
                if is_judged and (found := included_bleed_mm(source.whole, box)) is not None:
                    _warn_of_bleed(picture, found, own_bleed / MM, edges.finished, place, report)
                return items
            except PictureError as error:
                # A copy, since the traceback of the original holds on to decoded pixels.
                source = self._sources[picture.path] = PictureError(*error.args)
        report.error(source.code, place, _about(picture, source.cause), source.hint)
        return []

    def icon(self, picture: Picture, colour: Colour, place: Place, report: Report) -> Frame | None:
        """Returns a picture for use inside text of `colour`, or None after reporting its fault.

        The frame is as large as the picture, and is the same object each time.
        """
        if known := self._icons.get((picture, colour)):
            return known
        found = Report()
        room = Rect(0, 0, 100 * _ICON_PT, _ICON_PT)
        items = self.draw(picture, room, "contain", place, found)
        if not items:
            report.add(*found.diagnostics)
            return None
        art = fitted(self._extent(picture), room, "contain").box
        moved = Placed(Frame(room.width, room.height, tuple(items)), -art.x, -art.y)
        icon = Frame(art.width, art.height, (moved,), shared=True)
        self._icons[picture, colour] = (
            icon if isinstance(picture, Emoji) else in_colour(icon, colour)
        )
        return self._icons[picture, colour]

    def _extent(self, picture: Picture) -> Rect:
        """Returns the bounds of a picture that has been drawn."""
        if isinstance(picture, PictureFile):
            return read_source(picture.path, self._low_ink).whole
        frame = emoji_frame(picture.written, line_art=self._low_ink)
        assert frame is not None
        return emoji_bounds(frame)

    def _emoji(self, text: str, box: Rect, place: Place, report: Report) -> list[Item]:
        frame = emoji_frame(text, line_art=self._low_ink)
        if frame is None:
            hint = "write one emoji, or the name of a PNG, JPEG, WebP or SVG file"
            report.error("missing-picture", place, f'there is no emoji "{text}"', hint)
            return []
        return [fitted(emoji_bounds(frame), box, "contain").place(frame, clipped=False)]

    def _file(
        self,
        picture: PictureFile,
        source: PictureSource,
        where: Fitted,
        box: Rect,
        place: Place,
        edges: Edges,
    ) -> list[Item]:
        recipe = self._recipe(picture, source, where)
        load = partial(self._load, recipe, picture, place)
        items: list[Item] = []
        reach = box if edges.radius else edges.reach or box
        items += made_up_bleed(where.box, box, reach, recipe.fingerprint, load)
        if items or not source.shapes:
            self._prepare(recipe)
        if source.shapes:
            unit = source.shapes.width / source.whole.width
            items.append(where.place(source.shapes, unit, clipped=True))
        else:
            appearance = _sound.get(recipe.fingerprint, Appearance())
            items.append(Photo(where.box, recipe.fingerprint, lambda: load().pixels, *appearance))
        has_own_bleed = bool(edges.includes_bleed or picture.bleed_mm)
        if not (edges.radius or has_own_bleed):
            return items
        clip = rectangle(reach if has_own_bleed else where.box, edges.radius)
        return [Placed(Frame(0, 0, tuple(items)), clip=clip)]

    def _recipe(self, picture: PictureFile, source: PictureSource, where: Fitted) -> Recipe:
        whole, part = source.whole, where.part
        size = where.pixels(min(72 / where.scale, self._dpi) if source.header else self._dpi)
        crop = f"{part.width / whole.width:.5f} {part.height / whole.height:.5f}"
        across = (part.x + part.right) / whole.width - 1
        down = (part.y + part.bottom) / whole.height - 1
        # Printed PDFs keep fingerprints, and in theirs a crop with no offset is the middle.
        if max(abs(across), abs(down)) > 1e-5:
            crop += f" {part.x / whole.width:.5f} {part.y / whole.height:.5f}"
        described = f"{source.digest} {crop} {size} {self._low_ink}"
        fingerprint = hashlib.sha256(described.encode("ascii")).hexdigest()[:32]
        return Recipe(fingerprint, picture.path, source.header, part, size, self._low_ink)

    def _prepare(self, recipe: Recipe) -> None:
        if recipe.fingerprint not in _sound and (decoded := decoder().prepare(recipe)):
            _sound[recipe.fingerprint] = decoded.appearance
            self._keep(recipe.fingerprint, decoded)

    def _load(self, recipe: Recipe, picture: PictureFile, place: Place) -> Decoded:
        if kept := self._kept.get(recipe.fingerprint):
            return kept
        try:
            decoded = decoder().decode(recipe)
        except PictureError as error:
            raise failure(error.code, place, _about(picture, error.cause), error.hint) from None
        self._keep(recipe.fingerprint, decoded)
        return decoded

    def _keep(self, fingerprint: str, decoded: Decoded) -> None:
        self._kept[fingerprint] = decoded
        self._kept_bytes += _weight(decoded)
        while self._kept_bytes > _KEPT_BYTES:
            self._kept_bytes -= _weight(self._kept.pop(next(iter(self._kept))))


def _warn_if_blurred(
    picture: PictureFile, source: PictureSource, where: Fitted, place: Place, report: Report
) -> None:
    whole, dpi = source.whole, 72 / where.scale
    if source.header and round(dpi) < SHARP_DPI:
        growth = SHARP_DPI / dpi
        cause = f"prints at {dpi:.0f} dpi here, and looks blurred under {SHARP_DPI}"
        hint = (
            f"it has {whole.width} x {whole.height} pixels: use a copy with at least "
            f"{whole.width * growth:.0f} x {whole.height * growth:.0f}"
        )
        report.warning("low-resolution", place, _about(picture, cause), hint)


def _warn_if_cropped(
    picture: PictureFile, source: PictureSource, where: Fitted, place: Place, report: Report
) -> None:
    whole, part, box = source.whole, where.part, where.box
    kept, side = min((part.width / whole.width, "width"), (part.height / whole.height, "height"))
    if (lost := round(100 * (1 - kept))) <= _MOST_CROPPED_PERCENT:
        return
    cause = f"loses {lost}% of its {side}, since the card has another shape"
    is_sideways = (whole.width - whole.height) * (box.width - box.height) < 0
    remedy = "turn the picture a quarter turn" if is_sideways else "crop it yourself"
    hint = f'{remedy}, give --card-size the shape of the picture, or say what to keep with "focus"'
    report.warning("cropped-picture", place, _about(picture, cause), hint)


def _warn_of_bleed(
    picture: PictureFile, found: float, said: float, is_finished: bool, place: Place, report: Report
) -> None:
    """Warns if a picture that fills its piece seems to have another bleed than is `said`, in mm."""
    if abs(found - said) < _SAME_BLEED_MM or picture.bleed_mm == 0:
        return
    if found:
        message = f"this picture has the shape of its piece with {found:g} mm of bleed"
        message += f", not {said:g} mm" if said else ", and all of it is printed"
        hint = f"add --picture-bleed {found:g}, or --picture-bleed 0 if it has none"
    else:
        message = f"this picture has the shape of its piece, and loses {said:g} mm all round"
        hint = "if it has no bleed, leave out --picture-bleed"
    if not is_finished:
        hint = f'give its box "includes_bleed: {found:g}"; {how_to_ignore("picture-bleed", ALL)}'
    report.warning("picture-bleed", place, message, hint)


def _about(picture: PictureFile, cause: str) -> str:
    return f'the picture "{picture.written}" {cause}'


def _weight(decoded: Decoded) -> int:
    pixels = decoded.pixels
    return len(pixels.data) + len(pixels.alpha or b"") + sum(map(len, decoded.edges))
