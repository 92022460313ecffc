"""Draws docs/images/firefly-market.png: python -m tests.tools.example_picture"""

import tempfile
from pathlib import Path

from PIL import Image

import rankprint
from rankprint.load.bundled import CONTENT
from tests.pdf_tools import open_pdf

SHOWN = (
    *((name, "front") for name in ("cloud-cake", "supper-bell", "toadstool-stool")),
    ("cloud-cake", "back"),
    ("firefly", "front"),
)

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        options = {"backs": "duplex", "cut_marks": "none", "paper": "a4"}
        (file,) = rankprint.build(CONTENT / "firefly-market", output=folder, **options).files
        faces = {(piece.id, piece.side): piece for piece in file.pieces}
        with open_pdf(file.path) as pdf:
            images = [pdf.render(faces[key].page, 130, faces[key].box_mm) for key in SHOWN]
    row = Image.new("RGB", (sum(image.width for image in images) + 12, images[0].height), "white")
    x = 0
    for image in images:
        row.paste(image, (x, (row.height - image.height) // 2))
        x += image.width
    row.save(Path(__file__).parents[2] / "docs/images/firefly-market.png", optimize=True)
