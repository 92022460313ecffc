"""Reads the calibration sheet as a person would, after a printer that shifts the back."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from rankprint.diagnostics import RankprintError
from rankprint.draw.calibration_sheet import calibration_pages
from rankprint.model.frames import MM
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import PAPERS, Size
from tests.impose.support import A4, grey, pdf_of, tenths, text_of, typesetter

PER_MM = 12
TURN_OVER = {"long": Image.Transpose.FLIP_LEFT_RIGHT, "short": Image.Transpose.FLIP_TOP_BOTTOM}
papers = st.sampled_from([PAPERS["a4"], PAPERS["letter"], Size("a5", 148, 210)])


def sheet(sheet_options):
    return pdf_of(calibration_pages(sheet_options, typesetter()))


def black(page):
    return grey(page, PER_MM).point(lambda value: 255 * (value == 0))


def words(page, pattern):
    """Each match on the page, with its middle in pixels."""
    text = page.get_textpage()
    for found in re.finditer(pattern, text.get_text_range()):
        first, last = text.get_charbox(found.start()), text.get_charbox(found.end() - 1)
        x, y = (first[0] + last[2]) / 2, page.get_height() - (last[1] + last[3]) / 2
        yield found[0], x / MM * PER_MM, y / MM * PER_MM


def read_against_the_light(pdf, flip, shift_mm):
    """The back faces the reader, and the front shows through it."""
    back = black(pdf[1])
    front = black(pdf[0]).transpose(TURN_OVER[flip])
    front = ImageChops.offset(front, *(round(-distance * PER_MM) for distance in shift_mm))
    both = ImageChops.darker(front, back)

    def ink(image, x, y, half_width, half_height):
        box = x - half_width, y - half_height, x + half_width, y + half_height
        return image.crop([round(edge) for edge in box]).histogram()[255]

    numbers = list(words(pdf[1], r"(?<![\d.,-])-?\d(\.\d+)?(?![\d.,])"))
    middle_x, middle_y, near = back.width / 2, back.height / 2, 10 * PER_MM
    across = [n for n in numbers if abs(n[2] - middle_y) < 1.25 * near]
    down = [n for n in numbers if abs(n[1] - middle_x) < 1.5 * near and n not in across]
    assert len(across) == len(down) == 41
    x = max(down, key=lambda n: ink(both, middle_x, n[2], 0.65 * near, 5))[0]
    y = max(across, key=lambda n: ink(both, n[1], middle_y, 5, 0.65 * near))[0]
    captions = words(pdf[1], r"--flip \w+")
    edge = max(captions, key=lambda n: ink(front, n[1], n[2] - 1.2 * near, near / 2, near / 2))[0]
    return edge, float(x), float(y)


@settings(max_examples=12)
@given(papers, st.sampled_from(["long", "short"]), st.tuples(tenths(-5, 5), tenths(-5, 5)))
def test_the_reading_undoes_the_printers_shift(paper, flip, shift):
    edge, x, y = read_against_the_light(sheet(SheetOptions(paper)), flip, shift)
    assert edge == f"--flip {flip}"
    assert (x + shift[0], y + shift[1]) == pytest.approx((0, 0), abs=0.21)


def test_a_sheet_printed_with_the_right_offset_reads_zero():
    pdf = sheet(SheetOptions(A4, back_offset_mm=(-1.5, 0.75)))
    assert read_against_the_light(pdf, "short", (1.5, -0.75)) == ("--flip short", 0, 0)
    assert "moved by -1.5,0.75" in text_of(pdf[1])


def test_the_ruler_is_100_mm_long():
    image = grey(sheet(SheetOptions(A4))[0], PER_MM)
    rows = range(image.height * 9 // 10, image.height)
    lines = (image.crop((0, y, image.width, y + 1)).tobytes().split(b"\xff") for y in rows)
    longest = max(len(run) for line in lines for run in line)
    assert longest / PER_MM == pytest.approx(100, abs=0.2)


def test_paper_too_small_to_read_is_an_error():
    with pytest.raises(RankprintError, match="148x210mm"):
        sheet(SheetOptions(Size("100x150mm", 100, 150)))
