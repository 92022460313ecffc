"""How a PDF says its colours and stores its photos: as sRGB here, or in a press's inks."""

import math
from collections.abc import Mapping

from rankprint.model.frames import Colour, Pixels
from rankprint.writers.pdf.objects import PdfFile, Value, number


class Colours:
    """The colours of a screen or a home printer."""

    space = "/DeviceRGB"

    def fill(self, colour: Colour, fine: bool) -> str:
        """Returns the operators that set a fill. `fine` is true for small type and line art."""
        return _operator(colour, "g", "rg")

    def stroke(self, colour: Colour, fine: bool) -> str:
        return _operator(colour, "G", "RG")

    def line_of_type(self, colour: Colour, path: str) -> str:
        """Returns the operators that draw `path`, a stroke that belongs to a text."""
        return path

    def resources(self, file: PdfFile) -> Mapping[str, str]:
        """Adds what those operators name to the file, and returns the references by name."""
        return {}

    def output_intents(self, file: PdfFile) -> "Value | None":
        return None

    def add_image(self, file: PdfFile, pixels: Pixels) -> str:
        """Adds the pixels to the file as an image, and returns its reference."""
        entries: dict[str, Value | None] = {
            "Subtype": "/Image",
            "Width": pixels.width,
            "Height": pixels.height,
            "BitsPerComponent": 8,
        }
        if pixels.alpha:
            mask = file.add_stream({**entries, "ColorSpace": "/DeviceGray"}, pixels.alpha)
            entries["SMask"] = mask
        encoding, data = self._samples(pixels)
        return file.add_stream({**entries, **encoding, "ColorSpace": self.space}, data)

    def _samples(self, pixels: Pixels) -> tuple[Mapping[str, Value], bytes]:
        return {"Filter": "/DCTDecode"} if pixels.encoding == "jpeg" else {}, pixels.data


def _operator(colour: Colour, grey_operator: str, rgb_operator: str) -> str:
    """Returns the operator that sets a colour. A grey is set as grey, to print in black ink."""
    # Rounded up, since some viewers cut off the fraction on the way back to 8 bits.
    red, green, blue = (number(math.ceil(c / 0.255) / 1000) for c in bytes.fromhex(colour[1:]))
    if red == green == blue:
        return f"{red} {grey_operator} "
    return f"{red} {green} {blue} {rgb_operator} "
