import gc
import hashlib
import io
import os
import random
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image
from reportlab import rl_config

from rankprint.model.frames import MM, Frame, Link, Page, Photo, Pixels, Placed, Rect, Shape
from rankprint.model.outlines import ellipse, polyline, rectangle
from rankprint.pictures.emoji import emoji_frame
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from rankprint.writers.pdf.embedded_fonts import EmbeddedFont
from rankprint.writers.pdf.objects import number
from tests.pdf_tools import ink_box, open_pdf, pdf_of, render_frame
from tests.writers.support import page, run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
INFO = PdfInfo("Test", "en")


def block(x, y, width, height, fill="#ff0000", **style):
    return Shape(rectangle(Rect(x, y, width, height)), fill, **style)


def pixels_of(*items):
    """Returns a picture of the items, with one pixel for each point."""
    return render_frame(Frame(100, 100, items), dpi=72)


def written(pages, info=INFO):
    stream = io.BytesIO()
    count = write_pdf(pages, stream, info)
    return count, stream.getvalue()


def everything():
    photo = Photo(Rect(0, 0, 9, 9), "p", lambda: Pixels(1, 1, "rgb", b"abc", b"d"))
    items = (
        run("Office q\u0323\u0307"),
        Placed(emoji_frame("🚗"), scale=0.1, text="🚗"),
        block(0, 0, 5, 5, opacity=0.5),
        photo,
        Link(Rect(0, 0, 9, 9), "http://table.test/"),
    )
    pages = [Page(page(*items), ("One", "Two")), Page(page())]
    return written(pages, PdfInfo("T", "ar", True, "long", lambda: b"record"))[1]


@pytest.mark.parametrize(
    ("value", "spelt"),
    [(0, "0"), (-0.0001, "0"), (100, "100"), (-0.5, "-.5"), (10.0504, "10.05"), (1e7, "10000000")],
)
def test_numbers_are_short(value, spelt):
    assert number(value) == spelt


def test_pages_keep_their_order_sizes_and_bookmarks():
    marks = {0: ("Règles (1) \\", "规则"), 600: ("Last 🚗",)}
    count, data = written(Page(Frame(100 + n, 50, ()), marks.get(n, ())) for n in range(601))
    with open_pdf(data) as pdf:
        assert count == len(pdf) == 601
        assert [round(pdf.size_mm(n + 1)[0] * MM) for n in range(601)] == list(range(100, 701))
        assert pdf.bookmarks() == [("Règles (1) \\", 1), ("规则", 1), ("Last 🚗", 601)]


@pytest.mark.parametrize(("duplex", "asked"), [(None, 1), ("short", 2), ("long", 3)])
def test_the_print_dialogue_is_told_what_to_do(duplex, asked):
    from pypdfium2 import raw

    data = pdf_of(page(), title="A) /B (لعبة", language="pt-BR", duplex=duplex)
    with open_pdf(data) as pdf:
        assert pdf.document.get_metadata_value("Title") == "A) /B (لعبة"
        assert not raw.FPDF_VIEWERREF_GetPrintScaling(pdf.document)
        assert raw.FPDF_VIEWERREF_GetDuplex(pdf.document) == asked
    assert b"/Lang (pt-BR)" in data


def test_every_colour_value_comes_back_exactly():
    colours = [(n, 255 - n, n) for n in range(256)] + [(n, n, n) for n in range(256)]
    blocks = [block(2 * at, 0, 2, 2, "#" + bytes(rgb).hex()) for at, rgb in enumerate(colours)]
    image = render_frame(Frame(1024, 2, tuple(blocks)), dpi=72)
    assert [image.getpixel((2 * at, 0)) for at in range(512)] == colours


def test_fills_holes_and_dashes():
    ring = ellipse(Rect(0, 0, 40, 40)) + ellipse(Rect(10, 10, 20, 20))
    dashed = Shape(polyline([(0, 60), (100, 60)]), stroke="#0000ff", stroke_width=4, dash=(10, 10))
    solid = Shape(polyline([(0, 80), (100, 80)]), stroke="#0000ff", stroke_width=4)
    image = pixels_of(Shape(ring, "#ff0000", even_odd=True), dashed, solid)
    points = (5, 20), (20, 20), (5, 60), (15, 60), (15, 80)
    assert [image.getpixel(point) for point in points] == [RED, WHITE, BLUE, WHITE, BLUE]


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(
    ("turn", "box"),
    [
        (0, (50, 50, 40, 20)),
        (90, (30, 50, 20, 40)),
        (180, (10, 30, 40, 20)),
        (270, (50, 10, 20, 40)),
    ],
)
def test_a_placed_frame_and_its_link_turn_clockwise(shared, turn, box):
    link = Link(Rect(0, 0, 20, 10), "http://table.test/é (1)\\#a=b")
    inner = Frame(20, 10, (block(0, 0, 20, 10), link), shared)
    with open_pdf(pdf_of(Frame(100, 100, (Placed(inner, 50, 50, 2, turn),)))) as pdf:
        ((address, link_box),) = pdf.links()
        inked = ink_box(pdf.render(dpi=720), 720)
    assert address == "http://table.test/%C3%A9%20(1)%5C#a=b"
    assert [length * MM for length in (*inked, *link_box)] == pytest.approx(box * 2, abs=0.25)


@pytest.mark.parametrize("shared", [False, True])
def test_only_a_clip_cuts_art_and_no_style_leaks(shared):
    inner = Frame(5, 5, (block(-40, -40, 80, 80, "#0000ff", opacity=0.5),), shared)
    clipped = Placed(inner, 50, 50, clip=rectangle(Rect(-40, -40, 40, 80)))
    image = pixels_of(block(0, 0, 5, 5), clipped, block(95, 95, 5, 5))
    assert image.getpixel((12, 12)) == pytest.approx((128, 128, 255), abs=1)
    assert [image.getpixel(point) for point in ((60, 50), (97, 97))] == [WHITE, RED]


def test_a_shared_frame_is_stored_once_and_its_text_is_found():
    back = Frame(100, 100, (*emoji_frame("🐼").items, run("Back")), shared=True)
    one, many = (pdf_of(*[Frame(100, 100, (Placed(back),))] * count) for count in (1, 101))
    assert len(many) - len(one) < 100 * 350
    with open_pdf(many) as pdf:
        assert pdf.text(101) == "Back"


@pytest.mark.parametrize("encoding", ["rgb", "jpeg"])
def test_a_photo_is_upright_masked_and_loaded_once(encoding):
    picture, alpha = Image.new("RGB", (32, 32), RED), Image.new("L", (32, 32), 255)
    picture.paste(BLUE, (0, 16, 32, 32))
    alpha.paste(0, (16, 0, 32, 32))
    jpeg, loads = io.BytesIO(), []
    picture.save(jpeg, "JPEG", quality=95)

    def load():
        loads.append(1)
        data = jpeg.getvalue() if encoding == "jpeg" else picture.tobytes()
        return Pixels(32, 32, encoding, data, alpha.tobytes())

    image = pixels_of(Photo(Rect(0, 0, 40, 80), "a", load), Photo(Rect(50, 0, 9, 9), "a", load))
    for point, colour in {(5, 10): RED, (5, 70): BLUE, (35, 10): WHITE, (5, 90): WHITE}.items():
        assert image.getpixel(point) == pytest.approx(colour, abs=4)
    assert len(loads) == 1


def test_photos_do_not_pile_up_in_memory(tmp_path):
    def load():
        return Pixels(150, 150, "rgb", random.Random(1).randbytes(150 * 150 * 3))

    pages = (Page(page(Photo(Rect(0, 0, 9, 9), str(n), load))) for n in range(200))
    written([Page(page(Photo(Rect(0, 0, 9, 9), "imports", load)))])
    with (tmp_path / "photos.pdf").open("wb") as stream:
        tracemalloc.start()
        try:
            write_pdf(pages, stream, INFO)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert peak < stream.tell() / 5


def test_a_page_is_let_go_before_the_next_is_drawn():
    def pages():
        for _ in range(3):
            assert not [
                each for each in gc.get_objects() if type(each) is Frame and each.width == 7.25
            ]
            yield Page(Frame(7.25, 9, (Placed(Frame(7.25, 9, (run("a"),))),)))

    assert written(pages())[0] == 3


def test_another_process_on_another_day_writes_the_same_bytes():
    script = (
        "import hashlib; from tests.writers.test_pdf import everything;"
        "print(hashlib.sha256(everything()).hexdigest())"
    )
    settings = {"PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "86400", "RL_pdfMultiLine": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | settings,
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode().strip() == hashlib.sha256(everything()).hexdigest()


def test_a_finished_file_lets_go_of_its_fonts_without_the_collector():
    """An export writes a PDF for every few images, and the command line seldom collects."""
    gc.collect()
    gc.disable()
    try:
        everything()
        assert not [each for each in gc.get_objects() if EmbeddedFont in type(each).__mro__]
    finally:
        gc.enable()


def test_reportlabs_settings_are_left_alone():
    before = dict(vars(rl_config))
    everything()
    assert vars(rl_config) == before


def test_qpdf_finds_no_fault(tmp_path):
    (tmp_path / "all.pdf").write_bytes(everything())
    done = subprocess.run(["qpdf", "--check", tmp_path / "all.pdf"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
