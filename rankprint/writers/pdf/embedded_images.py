"""Stores a photo's pixels in a PDF."""

import io
import struct

from PIL import Image

from rankprint.model.frames import Pixels
from rankprint.writers.pdf.objects import PdfFile, Value


def add_image(file: PdfFile, pixels: Pixels) -> str:
    """Adds the pixels to the file as an image, and returns its reference."""
    size = pixels.width, pixels.height
    mask = _add_rows(file, "L", size, pixels.alpha, None) if pixels.alpha else None
    if pixels.encoding == "rgb":
        return _add_rows(file, "RGB", size, pixels.data, mask)
    with Image.open(io.BytesIO(pixels.data), formats=["JPEG"]) as header:
        entries = _entries(header.mode, header.size, mask)
    return file.add_stream({**entries, "Filter": "/DCTDecode"}, pixels.data)


def _entries(mode: str, size: tuple[int, int], mask: str | None) -> dict[str, "Value | None"]:
    return {
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "ColorSpace": "/DeviceGray" if mode == "L" else "/DeviceRGB",
        "BitsPerComponent": 8,
        "SMask": mask,
    }


def _add_rows(
    file: PdfFile, mode: str, size: tuple[int, int], rows: bytes, mask: str | None
) -> str:
    """Adds raw pixels as a PNG's data, whose row filters compress well, and returns a reference."""
    png = io.BytesIO()
    Image.frombytes(mode, size, rows).save(png, "PNG", compress_level=4)
    whole, chunks, at = png.getvalue(), [], 8
    while at < len(whole):
        length, kind = struct.unpack_from(">I4s", whole, at)
        if kind == b"IDAT":
            chunks.append(whole[at + 8 : at + 8 + length])
        at += 12 + length
    filters = {"Predictor": 15, "Colors": len(mode), "Columns": size[0]}
    entries = {**_entries(mode, size, mask), "Filter": "/FlateDecode", "DecodeParms": filters}
    return file.add_stream(entries, b"".join(chunks))
