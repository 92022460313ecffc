"""Reads PNG, JPEG, WebP and HEIC files into upright sRGB images of the size that is printed."""

import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from rankprint.model.frames import Rect
from rankprint.pictures.decoder import Header
from rankprint.pictures.faults import PictureError, check_pixels, cut_short, damaged
from rankprint.pictures.jpeg import WholeJpeg
from rankprint.pictures.opening import RasterFormat
from rankprint.pictures.profiles import to_srgb

_ORIENTATION_TAG = 0x0112
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_BAND_PIXELS = 2_000_000


def read_header(file: IO[bytes], kind: RasterFormat) -> Header:
    progressive = False
    with _decoder_faults(kind):
        if kind == "heic":
            # The decoder applies the file's own rotation, which the Exif tag only repeats.
            (width, height), orientation = _heic(file).size, 1
            check_pixels(width, height)
        else:
            if kind == "png":
                _check_png(file)
            image = _open(file, kind)
            (width, height), orientation = image.size, _orientation(image)
            progressive = "progressive" in image.info
    if orientation > 4:
        width, height = height, width
    return Header(kind, width, height, orientation, progressive)


def decode(file: IO[bytes], header: Header, part: Rect, size: tuple[int, int]) -> Image.Image:
    """Returns `part` of the upright picture at `size`, as RGB or RGBA."""
    part = _as_stored(part, header)
    if header.orientation > 4:
        size = size[1], size[0]
    with _decoder_faults(header.format):
        image = _heic(file).to_pillow() if header.format == "heic" else _open(file, header.format)
        whole, step = image.size, 1.0
        wanted = (
            math.ceil(whole[0] * size[0] / part.width),
            math.ceil(whole[1] * size[1] / part.height),
        )
        if draft := image.draft(None, wanted):
            step = whole[0] / draft[1][2]
        if isinstance(image, PngImageFile):
            _narrow_colour_key(image)
        image.load()
        info = dict(image.info)
        # Half the shrinking is left to the better filter.
        factor = max(1, int(min(part.width / size[0], part.height / size[1]) / step / 2))
        image = _reduced(image, factor)
        step *= factor
        left, top = max(0.0, part.x / step), max(0.0, part.y / step)
        right, bottom = min(image.width, part.right / step), min(image.height, part.bottom / step)
        image = image.resize(size, Image.Resampling.LANCZOS, (left, top, right, bottom))
        image = to_srgb(image, info)
    if header.orientation in _UPRIGHT:
        image = image.transpose(_UPRIGHT[header.orientation])
    image.info = {}
    return image


def _as_stored(part: Rect, header: Header) -> Rect:
    """Returns where a part of the upright picture lies in the pixels as the file stores them."""
    x = header.width - part.right if header.orientation in (2, 3, 6, 7) else part.x
    y = header.height - part.bottom if header.orientation in (3, 4, 7, 8) else part.y
    if header.orientation > 4:
        return Rect(y, x, part.height, part.width)
    return Rect(x, y, part.width, part.height)


class _Hush:
    """Hides Pillow's warnings of odd metadata, none of which is printed.

    All threads share Python's filters, so the first to come sets them and the last restores them.
    """

    def __init__(self) -> None:
        self._lock, self._users, self._filters = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._filters.enter_context(warnings.catch_warnings(action="ignore"))
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._filters.close()


_hush = _Hush()


@contextmanager
def _decoder_faults(kind: RasterFormat) -> Iterator[None]:
    try:
        with _hush:
            yield
    except PictureError:
        raise
    except MemoryError:
        cause = "needs more memory than this computer has free"
        raise PictureError("too-large", cause, "save a smaller copy") from None
    # Decoders answer damage with errors of nearly every type.
    except Exception as error:
        if "truncated" in str(error).lower():
            raise cut_short() from None
        raise damaged(f"it starts as a {kind.upper()} file and cannot be decoded") from None


def _open(file: IO[bytes], kind: RasterFormat) -> Image.Image:
    """Opens a picture without `Image.open`, whose pixel limit belongs to the host program."""
    file.seek(0)
    image: Image.Image
    if kind == "jpeg":
        image = WholeJpeg(file)
    elif kind == "png":
        image = PngImageFile(file)
    else:
        from PIL.WebPImagePlugin import WebPImageFile

        check_pixels(*_webp_size(file.read(30)))
        file.seek(0)
        image = WebPImageFile(file)
    check_pixels(*image.size)
    return image


def _webp_size(head: bytes) -> tuple[int, int]:
    """Reads a WebP file's size from its header, as Pillow would first copy the file twice."""
    if head[12:16] == b"VP8X":
        return 1 + int.from_bytes(head[24:27], "little"), 1 + int.from_bytes(head[27:30], "little")
    if head[12:16] == b"VP8L":
        bits = int.from_bytes(head[21:25], "little")
        return 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    bits = int.from_bytes(head[26:30], "little")
    return bits & 0x3FFF, bits >> 16 & 0x3FFF


def _check_png(file: IO[bytes]) -> None:
    """Verifies a PNG file's checksums, which Pillow skips for the pixel data when it decodes."""
    file.seek(16)
    check_pixels(int.from_bytes(file.read(4)), int.from_bytes(file.read(4)))
    _open(file, "png").verify()


def _heic(file: IO[bytes]) -> Any:
    try:
        from pillow_heif import open_heif
    except ImportError:
        hint = 'run: pip install "rankprint[heic]", or save the photo as JPEG'
        raise PictureError(
            "needs-extra", "is a HEIC photo, which needs the heic extra", hint
        ) from None
    file.seek(0)
    return open_heif(file)


def _orientation(image: Image.Image) -> int:
    """Returns the picture's Exif orientation, or 1 (upright) if it states none.

    XMP is ignored: an editor that turns the pixels often leaves the old value there.
    """
    exif = Image.Exif()
    try:
        exif.load(image.info.get("exif", b""))
        value = exif.get(_ORIENTATION_TAG)
    except Exception:
        return 1  # Viewers, too, show a picture with damaged metadata as it is stored.
    return value if isinstance(value, int) and value in _UPRIGHT else 1


def _narrow_colour_key(image: PngImageFile) -> None:
    """Brings a PNG's transparent colour to 8 bits, which Pillow does only for the samples."""
    key, samples = image.info.get("transparency"), image.tile[0].args
    if samples == "RGB;16B" and isinstance(key, tuple):
        image.info["transparency"] = tuple(value >> 8 for value in key)
    elif samples in ("L;2", "L;4") and isinstance(key, int):
        top = 3 if samples == "L;2" else 15
        image.info["transparency"] = key * 255 // top if key <= top else key


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Shrinks the image by `factor` in bands, so that a huge picture is never copied whole."""
    if factor == 1:
        return _eight_bit(image)
    rows = factor * max(1, _BAND_PIXELS // (image.width * factor))
    size = math.ceil(image.width / factor), math.ceil(image.height / factor)
    small = Image.new(_eight_bit(image.crop((0, 0, 1, 1))).mode, size)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(image.height, top + rows)))
        small.paste(_eight_bit(band).reduce(factor), (0, top // factor))
    return small


def _eight_bit(image: Image.Image) -> Image.Image:
    """Returns the image as L, LA, RGB, RGBA or CMYK, still in the file's own colour space."""
    if image.mode.startswith("I"):
        wide = image.convert("I")
        grey = wide.point(lambda value: value / 257 + 0.5).convert("L")
        if (key := image.info.get("transparency")) is not None:
            grey.putalpha(wide.point([255 * (value != key) for value in range(65536)], "L"))
        return grey
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)
