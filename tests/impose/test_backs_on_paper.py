"""Turns rendered sheets over, or folds them, and looks through the paper.

Each piece has a grey of its own on both faces, and a white window near the middle of each face's
top. A back that is behind its front and the right way up has its window behind the front's.
"""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from rankprint.model.frames import MM, Face, Frame, Piece, Rect, Shape
from rankprint.model.outlines import rectangle
from rankprint.model.print_options import SheetOptions
from tests.impose.support import A4, MINI, grey, presses, printed, sizes

pytestmark = pytest.mark.slow

PER_MM = 16
COARSE = 16
FOLD_GREY = 0x44
TURN_OVER = {"long": Image.Transpose.FLIP_LEFT_RIGHT, "short": Image.Transpose.FLIP_TOP_BOTTOM}
kinds = st.lists(st.tuples(sizes, st.integers(1, 19), st.booleans()), min_size=1, max_size=3)


def marked(specs):
    """By grey. The greys are odd, as no mark or label is."""
    found = {}
    for kind, ((width, height), number, has_back) in enumerate(specs):
        for _ in range(number):
            level = 21 + 2 * len(found)
            box, window = Rect(0, 0, width * MM, height * MM), Rect(width / 2 - 2, 1, 4, 2)
            items = (
                # Inset, or neighbours would share a pixel.
                Shape(rectangle(box.inset(1)), fill="#" + f"{level:02x}" * 3),
                Shape(rectangle(Rect(*(n * MM for n in window))), fill="#ffffff"),
            )
            face = Face(Frame(box.width, box.height, items))
            found[level] = Piece(
                f"kind{kind}", str(level), *box[2:], 1, has_back, lambda side, face=face: face
            )
    return found


def faces_in(image):
    """By grey: the edges of the face and of its window, in millimetres."""
    small = image.resize((image.width // COARSE, image.height // COARSE), Image.Resampling.NEAREST)
    found = {}
    for _, level in small.getcolors():
        if level % 2 and level < 255:
            only = [255 * (value == level) for value in range(256)]
            left, top, right, bottom = small.point(only).getbbox()
            near = [COARSE * n for n in (left - 3, top - 3, right + 3, bottom + 3)]
            mask = image.crop(near).point(only)
            face = mask.getbbox()
            window = ImageChops.invert(mask.crop(face)).getbbox()
            edges = [near[n % 2] + face[n] for n in range(4)]
            edges += [edges[n % 2] + window[n] for n in range(4)]
            found[level] = [edge / PER_MM for edge in edges]
    return found


def through_duplex(pdf, sheet_options):
    """The printer errs by just the amount that the sheet_options's offset is there to undo."""
    assert len(pdf) % 2 == 0
    shift = [-distance for distance in sheet_options.back_offset_mm]
    shift[0 if sheet_options.flip == "long" else 1] *= -1
    for index in range(0, len(pdf), 2):
        backs = faces_in(grey(pdf[index + 1], PER_MM).transpose(TURN_OVER[sheet_options.flip]))
        moved = {k: [e + shift[n % 2] for n, e in enumerate(edges)] for k, edges in backs.items()}
        yield faces_in(grey(pdf[index], PER_MM)), moved


def through_fold(pdf):
    """Folds wherever the page shows a dashed line down or across its middle."""
    for page in pdf:
        image = grey(page, PER_MM)
        width, height = image.size
        for flip, line, half in (
            ("long", (width // 2, 0, width // 2 + 1, height), (0, 0, width // 2, height)),
            ("short", (0, height // 2, width, height // 2 + 1), (0, 0, width, height // 2)),
        ):
            if image.crop(line).histogram()[FOLD_GREY] > min(width, height) / 3:
                under = image.transpose(TURN_OVER[flip])
                image.paste(255, half)
                under.paste(255, half)
                yield faces_in(image), faces_in(under)
                break
        else:
            yield faces_in(image), {}


def assert_backs_behind_fronts(by_grey, views):
    seen = []
    for fronts, backs in views:
        seen += fronts
        assert set(backs) == {level for level in fronts if by_grey[level].has_back}
        for level, edges in backs.items():
            assert edges == pytest.approx(fronts[level], abs=0.1)
    assert sorted(seen) == sorted(by_grey)


@settings(max_examples=20)
@given(kinds, presses(["duplex", "manual"]))
def test_a_turned_sheet_has_each_back_behind_its_front(specs, sheet_options):
    by_grey = marked(specs)
    _, pdf = printed(list(by_grey.values()), replace(sheet_options, cut_marks="none"))
    assert_backs_behind_fronts(by_grey, through_duplex(pdf, sheet_options))


@settings(max_examples=20)
@given(kinds, presses(["fold"]))
def test_a_folded_sheet_has_each_back_behind_its_front(specs, sheet_options):
    by_grey = marked(specs)
    _, pdf = printed(list(by_grey.values()), replace(sheet_options, cut_marks="none"))
    assert_backs_behind_fronts(by_grey, through_fold(pdf))


@pytest.mark.parametrize(("flip", "other"), [("long", "short"), ("short", "long")])
def test_turned_cards_line_up_on_the_chosen_edge_and_not_on_the_other(flip, other):
    by_grey = marked([(MINI, 17, True)])
    sheet_options = SheetOptions(A4, backs="duplex", flip=flip, cut_marks="none")
    sheets, pdf = printed(list(by_grey.values()), sheet_options)
    assert sheets[0].placements[0].turned == 270
    assert_backs_behind_fronts(by_grey, through_duplex(pdf, sheet_options))
    with pytest.raises(AssertionError):
        assert_backs_behind_fronts(by_grey, through_duplex(pdf, replace(sheet_options, flip=other)))
