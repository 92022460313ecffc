"""Turns every colour and photo of a PDF into the four inks of a press's profile."""

import io
from collections.abc import Mapping
from math import hypot
from pathlib import Path

from PIL import Image, ImageCms

from rankprint.diagnostics import Place, failure
from rankprint.load.files import read_bytes
from rankprint.model.frames import Colour, Pixels
from rankprint.writers.pdf.colours import Colours
from rankprint.writers.pdf.objects import PdfFile, Value, number, text_string

# In CIELAB. A colour this dark and this dull reads as black in small type, and a lighter one as
# grey if it is duller still.
_BLACK_LIGHTNESS, _BLACK_CHROMA, _GREY_CHROMA = 25, 22, 12
_SOLID_BLACK = 0, 0, 0, 255


class Inks(Colours):
    """Small dark type and fine lines get black ink alone, since plates never lie quite true."""

    space = "/DeviceCMYK"

    def __init__(self, path: Path) -> None:
        """Reads the profile. Raises RankprintError if it is not one for a CMYK press."""
        self._data = read_bytes(path)
        screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(self._data))
            self._to_inks = _transform(screen, press, "RGB", "CMYK")
            to_screen = _transform(press, screen, "CMYK", "RGB")
        except (OSError, ImageCms.PyCMSError):
            message = "this is not an ICC profile for printing in CMYK"
            hint = "ask your printer for their profile, an .icc or .icm file"
            raise failure("bad-profile", Place(str(path)), message, hint) from None
        self._name = press.profile.profile_description or path.stem
        self._to_lab = ImageCms.buildTransform(screen, ImageCms.createProfile("LAB"), "RGB", "LAB")
        tints = b"".join(bytes((0, 0, 0, black)) for black in range(256))
        shown = to_screen.apply(Image.frombytes("CMYK", (256, 1), tints))
        self._lightness_of_tints = self._to_lab.apply(shown).getchannel("L").tobytes()

    def fill(self, colour: Colour, fine: bool) -> str:
        inks = self._inks(colour, fine)
        # Solid black prints over its ground, so that no white shows beside it.
        state = "Gover" if fine and inks == _SOLID_BLACK else "Gplain"
        return f"/{state} gs {_spelt(inks)} k "

    def stroke(self, colour: Colour, fine: bool) -> str:
        return f"{_spelt(self._inks(colour, fine))} K "

    def line_of_type(self, colour: Colour, path: str) -> str:
        return f"q/Gline gs {path}Q\n" if self._inks(colour, True) == _SOLID_BLACK else path

    def resources(self, file: PdfFile) -> Mapping[str, str]:
        return {
            "Gover": file.add({"OP": "false", "op": "true", "OPM": 1}),
            "Gline": file.add({"OP": "true", "op": "false", "OPM": 1}),
            "Gplain": file.add({"OP": "false", "op": "false"}),
        }

    def output_intents(self, file: PdfFile) -> "Value | None":
        intent: dict[str, Value] = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": "(Custom)",
            "Info": text_string(self._name),
            "DestOutputProfile": file.add_stream({"N": 4}, self._data),
        }
        return [file.add(intent)]

    def _samples(self, pixels: Pixels) -> tuple[Mapping[str, Value], bytes]:
        if pixels.encoding == "jpeg":
            image = Image.open(io.BytesIO(pixels.data), formats=["JPEG"]).convert("RGB")
        else:
            image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data)
        if pixels.alpha and (colours := image.getcolors(1)):
            # One colour on a clear ground is an icon or line art, and is inked as type is.
            colour = "#" + image.crop((0, 0, 1, 1)).tobytes().hex()
            return {}, bytes(self._inks(colour, True)) * colours[0][0]
        return {}, self._to_inks.apply(image).tobytes()

    def _inks(self, colour: Colour, fine: bool) -> tuple[int, ...]:
        if colour == "#ffffff":
            return 0, 0, 0, 0
        dot = Image.new("RGB", (1, 1), colour)
        lab = self._to_lab.apply(dot)
        lightness, a, b = (lab.getchannel(band).tobytes()[0] for band in "LAB")
        chroma = hypot(a - 128, b - 128)
        if fine and lightness / 2.55 < _BLACK_LIGHTNESS and chroma < _BLACK_CHROMA:
            return _SOLID_BLACK
        if fine and chroma < (_GREY_CHROMA if lightness < 128 else 1.5):
            tints = self._lightness_of_tints
            return 0, 0, 0, min(range(256), key=lambda black: abs(tints[black] - lightness))
        return tuple(self._to_inks.apply(dot).tobytes())


def _transform(
    source: ImageCms.ImageCmsProfile,
    target: ImageCms.ImageCmsProfile,
    source_mode: str,
    target_mode: str,
) -> ImageCms.ImageCmsTransform:
    """Returns the conversion that design programs make by default."""
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags)


def _spelt(inks: tuple[int, ...]) -> str:
    return " ".join(number(ink / 255) for ink in inks)
