"""Game folders that are large in one way each."""

import random
import subprocess
import sys

from tests.benchmarks.decks import questions

# Broad shapes with fine grain on top, which a camera's JPEG stores in about 3.5 MB.
_PHOTOS = """
import random, sys
from PIL import Image, ImageChops
folder, count = sys.argv[1], int(sys.argv[2])
chance, size = random.Random(0), (4000, 3000)
scene = Image.frombytes("RGB", (40, 30), chance.randbytes(3600)).resize(size, Image.BICUBIC)
grain = Image.frombytes("L", size, chance.randbytes(4000 * 3000)).convert("RGB")
photo = Image.blend(scene, grain, 0.07)
for number in range(count):
    ImageChops.offset(photo, 61 * number, 43 * number).save(f"{folder}/{number}.jpg", quality=90)
"""
_GRADIENT = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<linearGradient id="g"><stop stop-color="#{:06x}"/><stop offset="1" stop-color="gold"/>
</linearGradient><circle cx="50" cy="50" r="45" fill="url(#g)"/></svg>
"""


def write_photos(folder, count):
    """Another process makes them: the peak memory of a child starts at its parent's."""
    subprocess.run([sys.executable, "-c", _PHOTOS, folder, str(count)], check=True)
    _write_tiles(folder, [f"{number}.jpg" for number in range(count)])


def write_gradients(folder, count):
    for number in range(count):
        _write(folder / f"{number}.svg", _GRADIENT.format(number))
    _write_tiles(folder, [f"{number}.svg" for number in range(count)])


def write_rulebook(folder, blocks):
    kinds = "heading", "paragraph", "step", "step", "point", "paragraph"
    lines = (
        f"  b{n}: {{{kinds[n % 6]}: '{text if n % 6 else text[:20]}'}}\n"
        for n, text in enumerate(questions(blocks, "en"))
    )
    _write(folder / "rulebook.yaml", "blocks:\n" + "".join(lines))
    _write(folder / "decks/cards.yaml", "questions: [Who wins?]\n")
    _write(folder / "game.yaml", "title: Long rules\nrulebook: rulebook.yaml\n")


def write_sizes(folder, kinds):
    """Each kind has one piece, between 20 and 90 mm on each side."""
    sizes = random.Random(0).sample([(w, h) for w in range(20, 91) for h in range(20, 91)], kinds)
    for number, (width, height) in enumerate(sizes):
        layout = f"size: {width}x{height}mm\nfront:\n  word: {{text: {{field: text}}, inset: 4}}\n"
        _write(folder / f"layouts/kind{number}.yaml", layout)
    _write(folder / "decks/cards.yaml", "".join(f"kind{n}: [No. {n}]\n" for n in range(kinds)))
    _write(folder / "game.yaml", "title: Many sizes\n")


def _write_tiles(folder, pictures):
    tiles = (f"  - {{text: Picture {n}, picture: {name}}}\n" for n, name in enumerate(pictures))
    _write(folder / "tiles.yaml", "tiles:\n" + "".join(tiles))


def _write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
