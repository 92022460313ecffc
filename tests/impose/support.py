"""Plain pieces, and sheets of them printed and rendered as a stranger would see them."""

import io
from collections import defaultdict
from functools import cache
from types import SimpleNamespace

import pypdfium2
from hypothesis import strategies as st

from rankprint.diagnostics import Place, Report
from rankprint.draw.sheets import sheet_pages
from rankprint.impose.plan import plan_sheets
from rankprint.model.frames import MM, Face, Frame, Piece, Rect, Shape
from rankprint.model.game import Game
from rankprint.model.messages import Message
from rankprint.model.outlines import rectangle
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import CARDS, PAPERS, Size
from rankprint.text.typesetter import Typesetter
from rankprint.writers.pdf.document import PdfInfo, write_pdf

A4, LETTER = PAPERS["a4"], PAPERS["letter"]
POKER, MINI = CARDS["poker"][1:], CARDS["mini"][1:]


def message(text):
    return Message(text, text, Place("game.yaml", 1, 1))


class _Layouts(defaultdict):
    def get(self, kind):
        return SimpleNamespace(name=message(kind.title())) if kind != "tuck-box" else None


def game(title="Test game", language="en", **fields):
    return Game("test", message(title), language, fields.pop("cards", ()), _Layouts(), **fields)


@cache
def typesetter(language="en"):
    return Typesetter(language, (), Report())


def never_drawn(side):
    raise AssertionError("planning drew a face")


def pieces(kind, size_mm, number, *, count=1, has_back=True, round=False, colour=None):
    width, height = size_mm[0] * MM, size_mm[1] * MM
    # The art reaches far past the cut, as careless art might.
    art = Shape(rectangle(Rect(0, 0, width, height).inset(-10 * MM)), fill=colour)
    draw = (lambda side: Face(Frame(width, height, (art,)))) if colour else never_drawn
    return [Piece(kind, str(n), width, height, count, has_back, draw, round) for n in range(number)]


def plan(all_pieces, sheet_options):
    report = Report()
    sheets = plan_sheets(all_pieces, sheet_options, report)
    assert {found.code for found in report.diagnostics} <= {"back-in-margin"}
    return sheets


def pdf_of(pages):
    stream = io.BytesIO()
    write_pdf(pages, stream, PdfInfo("Test", "en"))
    return pypdfium2.PdfDocument(stream.getvalue())


def printed(all_pieces, sheet_options, of=None, **options):
    of = of or game()
    sheets = plan(all_pieces, sheet_options)
    pages = sheet_pages(sheets, sheet_options, of, typesetter(of.language), Report(), **options)
    return sheets, pdf_of(pages)


def grey(page, pixels_per_mm):
    """With no smoothing, every pixel has exactly the grey of one shape."""
    rough = {"no_smoothpath": True, "no_smoothtext": True}
    return page.render(scale=pixels_per_mm / MM, grayscale=True, **rough).to_pil().convert("L")


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def tenths(low, high):
    return st.integers(round(low * 10), round(high * 10)).map(lambda n: n / 10)


papers = st.sampled_from([*PAPERS.values(), Size("230x333mm", 230, 333)])
sizes = st.one_of(
    st.sampled_from([*(size[1:] for size in CARDS.values()), (39, 39), (18, 18)]),
    st.tuples(tenths(15, 120), tenths(15, 85)),
)


def presses(backs):
    return st.builds(
        SheetOptions,
        paper=papers,
        margin_mm=st.sampled_from([6.35, 3, 10]),
        gap_mm=st.sampled_from([0, 0, 2.5]),
        bleed_mm=st.sampled_from([0, 0, 1, 3]),
        backs=st.sampled_from(backs),
        flip=st.sampled_from(["long", "short"]),
        back_offset_mm=st.tuples(tenths(-3, 3), tenths(-3, 3)),
    )
