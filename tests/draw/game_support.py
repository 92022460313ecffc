"""Writes small game folders, builds them, and reads their faces back from the PDF."""

import ctypes
import io
from contextlib import contextmanager
from textwrap import dedent

import pypdfium2.raw as raw
from PIL import Image

import rankprint
from tests.pdf_tools import ink_box, open_pdf

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
_DPI = 127  # five pixels a millimetre


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def own_game(tmp_path, layout, cards="[Hello]", **files):
    """A game with one kind, `spells`. `files` maps further paths to their content."""
    return write(
        tmp_path / "game",
        {
            "game.yaml": "title: Trial\n",
            "layouts/spells.yaml": layout,
            "decks/deck.yaml": f"spells: {cards}\n",
            **files,
        },
    )


def png(colour, size=(600, 600)):
    stream = io.BytesIO()
    Image.new("RGB", size, colour).save(stream, "PNG")
    return stream.getvalue()


class Face:
    """Lengths are mm from the face's top left corner."""

    def __init__(self, pdf, printed):
        self.kind, self.id, self.side, self._page, self._box, self.turned = printed
        self.size = self._box[2:]
        self._pdf = pdf

    @property
    def text(self):
        return self._pdf.text(self._page, self._box)

    @property
    def chars(self):
        return self._pdf.chars(self._page, self._box)

    @property
    def text_edges(self):
        """Left, top, right and bottom of the ink of its text."""
        boxes, (x, y) = [char.box for char in self.chars], self._box[:2]
        return (
            min(box[0] for box in boxes) - x,
            min(box[1] for box in boxes) - y,
            max(box[0] + box[2] for box in boxes) - x,
            max(box[1] + box[3] for box in boxes) - y,
        )

    @property
    def fonts_on_page(self):
        text, names = self._pdf.document[self._page - 1].get_textpage(), set()
        for index in range(text.count_chars()):
            name = ctypes.create_string_buffer(200)
            raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
            names.add(name.value.decode("ascii").rpartition("+")[2])
        return names

    def image(self, margin=0):
        x, y, width, height = self._box
        box = x - margin, y - margin, width + 2 * margin, height + 2 * margin
        return self._pdf.render(self._page, _DPI, box)

    def colour_at(self, x, y):
        return self.image(5).getpixel((round((x + 5) * 5), round((y + 5) * 5)))

    @property
    def colours(self):
        return {colour for _, colour in self.image().getcolors(1 << 20)}

    @property
    def ink(self):
        """The box round all that is drawn."""
        return ink_box(self.image(), _DPI)


@contextmanager
def faces_of(game, **options):
    """Builds with no diagnostic, and gives each printed face."""
    pdf_path = game.parent / "built.pdf"
    options = {"cut_marks": "none", "gap": 12, "margin": 10, **options}
    result = rankprint.build(game, output=pdf_path, **options)
    assert result.diagnostics == (), "\n".join(map(str, result.diagnostics))
    with open_pdf(pdf_path.read_bytes()) as pdf:
        yield [Face(pdf, printed) for printed in result.files[0].pieces]


def problems(game, **options):
    return rankprint.check(game, **options).diagnostics
