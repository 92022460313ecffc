"""Faded groups, stroked text and masked photos, in both writers."""

import io
from dataclasses import replace

import pytest
import resvg_py
from PIL import Image

from rankprint.model.frames import Frame, Photo, Pixels, Placed, Rect, Shape, TextRun
from rankprint.model.outlines import rectangle
from rankprint.pipeline.fingerprints import Fingerprints
from rankprint.writers.svg import frame_svg
from tests.pdf_tools import ink_box, open_pdf, pdf_of, render_frame
from tests.writers.support import latin, word


def as_svg(frame, dpi):
    size = {"width": round(frame.width * dpi / 72), "background": "white", "dpi": 72}
    png = resvg_py.svg_to_bytes(svg_string=frame_svg(frame), **size)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


both_writers = pytest.mark.parametrize("render", [render_frame, as_svg])
SQUARES = tuple(Shape(rectangle(Rect(x, 0, 40, 40)), "#000000") for x in (0, 20))
FADED = Frame(72, 72, (Placed(Frame(0, 0, SQUARES), opacity=0.5),))
RUN = TextRun(10, 50, 40, "#ffff00", (word("HH", latin()),))
STROKED = Frame(100, 72, (RUN._replace(stroke="#0000ff", stroke_width=3),))


def half_clear_photo(encoding):
    image, jpeg = Image.new("RGB", (8, 8)), io.BytesIO()
    image.save(jpeg, "JPEG")
    data = jpeg.getvalue() if encoding == "jpeg" else image.tobytes()
    pixels = Pixels(8, 8, encoding, data, b"\x80" * 64)
    return Frame(72, 72, (Photo(Rect(0, 0, 72, 72), encoding, lambda: pixels),))


@both_writers
@pytest.mark.parametrize("frame", [FADED, half_clear_photo("rgb"), half_clear_photo("jpeg")])
def test_half_clear_art_is_an_even_grey(render, frame):
    image = render(frame, 72)
    assert [image.getpixel((x, 20))[0] for x in (10, 30, 50)] == pytest.approx([127] * 3, abs=2)


@both_writers
def test_a_stroke_lies_outside_the_letters(render):
    plain, stroked = render(Frame(100, 72, (RUN,)), 720), render(STROKED, 720)
    assert ink_box(stroked, 720)[3] - ink_box(plain, 720)[3] == pytest.approx(
        6 / 72 * 25.4, abs=0.1
    )
    yellow = [
        {c: n for n, c in image.getcolors(1 << 20)}[255, 255, 0] for image in (plain, stroked)
    ]
    assert yellow[1] == pytest.approx(yellow[0], rel=0.01)


def test_stroked_text_is_found_once():
    with open_pdf(pdf_of(STROKED)) as pdf:
        assert pdf.text() == "HH"


def test_fading_and_strokes_change_a_fingerprint():
    solid = Frame(72, 72, (Placed(Frame(0, 0, SQUARES)),))
    assert len(set(map(Fingerprints().of, (FADED, solid, STROKED, Frame(100, 72, (RUN,)))))) == 4


def test_only_a_page_with_transparency_is_a_group():
    veil = Placed(Frame(9, 9, (SQUARES[0]._replace(opacity=0.5),), shared=True))
    pdf = pdf_of(Frame(9, 9, (veil,)), STROKED, Frame(9, 9, (veil,)), half_clear_photo("rgb"))
    pages = [body for body in pdf.split(b"endobj") if b"/MediaBox" in body]
    assert [b"/Transparency" in page for page in pages] == [True, False, True, True]


def test_kerning_before_a_change_of_font_is_kept():
    first, second = word("A", latin()), word("VW", latin(900))
    first = replace(first, advances=(300,))
    joined = TextRun(10, 50, 40, "#000000", (first, second))
    apart = TextRun(10 + 40 * 300 / first.typeface.units_per_em, 50, 40, "#000000", (second,))
    with open_pdf(pdf_of(Frame(100, 72, (joined,)), Frame(100, 72, (apart,)))) as pdf:
        assert pdf.chars(1)[1].box == pytest.approx(pdf.chars(2)[0].box, abs=0.02)
