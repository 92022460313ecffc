"""Draws docs/images/firefly-market.png: python -m tests.tools.example_picture"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from rankprint.load.bundled import CONTENT

DPI = 260
TABLE = "#e9e2d0"
# Each face with its middle in mm and its turn in degrees, from the bottom of the pile to the top.
SHOWN = (
    ("wares/cloud-cake-back", 38, 54, 3),
    ("wares/stolen-strawberry-front", 105, 51, 1),
    ("wares/frog-chorus-front", 171, 51, -1),
    ("wares/borrowed-crown-front", 238, 54, -3),
    ("glades/lily-pond-front", 85, 135, 0),
    ("glades/orchard-front", 138, 135, 0),
    ("glades/campfire-front", 191, 135, 0),
    ("fireflies/firefly-front", 24, 122, 20),
    ("fireflies/firefly-front", 38, 146, -25),
    ("fireflies/firefly-front", 236, 122, -15),
    ("fireflies/firefly-front", 253, 144, 30),
)


def pixels(mm):
    return round(mm * DPI / 25.4)


def cut_out(path):
    """Returns a face with the corners that a die would leave it."""
    face = Image.open(path).convert("RGBA")
    if path.parent.name != "glades":
        radius = pixels(3) if path.parent.name == "wares" else face.width // 2
        mask = Image.new("L", face.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *face.size), radius, fill=255)
        face.putalpha(mask)
    return face


if __name__ == "__main__":
    table = Image.new("RGB", (pixels(276), pixels(171)), TABLE)
    with tempfile.TemporaryDirectory() as folder:
        options = "--to", "png", "--dpi", str(DPI), "-o", folder
        command = sys.executable, "-m", "rankprint", "export", CONTENT / "firefly-market"
        subprocess.run([*command, *options], check=True)
        (faces,) = Path(folder).iterdir()
        for name, x, y, turn in SHOWN:
            face = cut_out(faces / f"{name}.png").rotate(turn, Image.BICUBIC, expand=True)
            table.paste(face, (pixels(x) - face.width // 2, pixels(y) - face.height // 2), face)
    picture = table.reduce(2).quantize(256, Image.Quantize.FASTOCTREE)
    picture.save(Path(__file__).parents[2] / "docs/images/firefly-market.png", optimize=True)
