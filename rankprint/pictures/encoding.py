"""Turns a finished image into the pixels that writers embed."""

from io import BytesIO

from PIL import Image, ImageFilter

from rankprint.model.frames import Pixels
from rankprint.pictures.decoder import packs_well
from rankprint.pictures.ink import lighter

_JPEG_SIDE = 65_500


def as_printed(image: Image.Image, *, low_ink: bool) -> Image.Image:
    """Returns the image in its printed colours: as RGB, or as RGBA if any of it is see-through."""
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    if alpha and alpha.getextrema() == (255, 255):
        alpha = None
    image = _without_fringe(image) if alpha else image.convert("RGB")
    if low_ink:
        image = image.point([lighter(level) for level in range(256)] * 3)
    if alpha:
        image.putalpha(alpha)
    return image


def encode(image: Image.Image, *, lossy: bool) -> Pixels:
    """Returns the image as the pixels that writers embed.

    Flat art stays exact. Photos become JPEG whatever they were, or the PDF would be huge.
    """
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    rows = image.convert("RGB").tobytes()
    if max(image.size) > _JPEG_SIDE or (not lossy and packs_well(rows)):
        return Pixels(image.width, image.height, "rgb", rows, alpha)
    jpeg = BytesIO()
    Image.frombytes("RGB", image.size, rows).save(jpeg, "JPEG", quality=90, subsampling=0)
    return Pixels(image.width, image.height, "jpeg", jpeg.getvalue(), alpha)


def _without_fringe(image: Image.Image) -> Image.Image:
    """Returns the image with its hidden pixels recoloured, so that its edges show no fringe.

    Viewers and printers blend colours apart from alpha, so hidden colour shows at the edges. Hidden
    pixels take the colour of their visible neighbours, and white further out.
    """
    visible = image.getchannel("A").point([0] * 4 + [255] * 252)
    solid = image.copy()
    solid.putalpha(visible)
    spread = solid.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    result = Image.new("RGB", image.size, "white")
    result.paste(spread.convert("RGB"), mask=spread.getchannel("A").point([0] + [255] * 255))
    result.paste(image.convert("RGB"), mask=visible)
    return result
