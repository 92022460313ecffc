"""Makes the README's picture from the two PDFs: `python -m tests.tools.showcase`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFilter

import rankprint
from tests.pdf_tools import open_pdf

TARGET = Path(__file__).parents[2] / "docs" / "images" / "games.png"
DPI = 150
TABLE_MM, TABLE_COLOUR = (560, 215), "#ece6f5"
# What lies where: its centre in mm, and its tilt in degrees.
SPREAD = {
    "ranking": [
        ("rules", 67, 106, 3),
        ("tower/top", 195, 106, 0),
        ("tiles/octopus", 199, 86, -2),
        ("tiles/granny", 240, 81, 3),
        ("tiles/volcano", 199, 129, 2),
        ("tiles/banana", 199, 171, -2),
        ("tiles/ninja", 239, 174, 2),
        ("stones/red", 217, 120, 10),
        ("stones/blue", 262, 68, -8),
        ("markers/green", 273, 190, 6),
        ("markers/yellow", 284, 179, -9),
        ("themes/burglar", 268, 134, 3),
    ],
    "rankster": [
        ("characters/cleopatra", 329, 57, 4),
        ("characters/einstein", 393, 55, -1),
        ("characters/medusa", 459, 57, -3),
        ("questions/babysitter", 522, 62, -7),
        ("judge-decision/first", 335, 157, -3),
        ("player-guess/second", 399, 156, 2),
        ("results/right", 458, 159, -4),
        ("score-card/score-card", 521, 158, 4),
    ],
}


def pixels(millimetres):
    return round(millimetres * DPI / 25.4)


def cut_out(pdf, faces, name):
    if name == "rules":
        return pdf.render(1, DPI * 0.54)
    face = next(face for face in faces if f"{face.kind}/{face.id}" == name)
    x, y, width, height = face.box_mm
    image = pdf.render(face.page, DPI, (x + 0.3, y + 0.3, width - 0.6, height - 0.6))
    return image.rotate(face.turned, expand=True)


def lay(table, image, x, y, tilt):
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *image.size), pixels(1.5), fill=255)
    image.putalpha(mask)
    padded = Image.new("RGBA", (image.width + 80, image.height + 80), "#ffffff00")
    padded.paste(image, (40, 40))
    turned = padded.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
    left, top = pixels(x) - turned.width // 2, pixels(y) - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda v: v // 3)
    table.paste("#22223b", (left + 2, top + 6), shadow)
    table.paste(turned, (left, top), turned)


def main():
    table = Image.new("RGB", tuple(map(pixels, TABLE_MM)), TABLE_COLOUR)
    with TemporaryDirectory() as folder:
        for game, spread in SPREAD.items():
            (file,) = rankprint.build(game, output=folder, paper="a4").files
            with open_pdf(file.path) as pdf:
                for name, *position in spread:
                    lay(table, cut_out(pdf, file.pieces, name), *position)
    table.thumbnail((1800, 1800), Image.Resampling.LANCZOS)
    table.quantize(256, Image.Quantize.FASTOCTREE).save(TARGET, optimize=True)


if __name__ == "__main__":
    main()
