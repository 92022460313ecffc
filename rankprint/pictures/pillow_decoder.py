"""Decodes pictures with Pillow, and SVG files with resvg."""

from typing import IO

from PIL import Image

from rankprint.model.frames import GLANCE_SIDE
from rankprint.pictures.decoder import Decoded, Header, Recipe, appearance_of
from rankprint.pictures.decoding import decode, read_header
from rankprint.pictures.encoding import as_printed, encode
from rankprint.pictures.opening import RasterFormat, opened


class PillowDecoder:
    def read_header(self, file: IO[bytes], kind: RasterFormat) -> Header:
        return read_header(file, kind)

    def prepare(self, recipe: Recipe) -> Decoded:
        # Only decoding finds damage, so it happens now, and the result waits for the writer.
        return self.decode(recipe)

    def decode(self, recipe: Recipe) -> Decoded:
        with opened(recipe.path) as file:
            if recipe.header:
                image = decode(file, recipe.header, recipe.part, recipe.size)
            else:
                from rankprint.pictures.svg.drawing import read_drawing
                from rankprint.pictures.svg.rendering import render

                image = render(read_drawing(file), recipe.part, recipe.size)
        lossy = recipe.header is not None and recipe.header.format == "jpeg"
        image = as_printed(image, low_ink=recipe.low_ink)
        pixels = encode(image, lossy=lossy)
        glance = image.resize((GLANCE_SIDE, GLANCE_SIDE), Image.Resampling.BOX).convert("RGBA")
        return Decoded(pixels, appearance_of(glance.tobytes(), pixels.alpha is None), _edges(image))


def _edges(image: Image.Image) -> tuple[bytes, bytes, bytes, bytes]:
    width, height = image.size

    def line(left: int, top: int, right: int, bottom: int) -> bytes:
        return image.crop((left, top, right, bottom)).convert("RGBA").tobytes()

    left, right = line(0, 0, 1, height), line(width - 1, 0, width, height)
    return left, line(0, 0, width, 1), right, line(0, height - 1, width, height)
