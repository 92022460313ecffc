from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from rankprint.diagnostics import Report
from rankprint.draw.sheets import sheet_pages
from rankprint.impose.marks import cut_of, marks_for
from rankprint.model.frames import MM, Placed, Shape
from rankprint.model.outlines import ellipse
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import Size
from tests.impose.support import (
    A4,
    LETTER,
    POKER,
    game,
    grey,
    pieces,
    plan,
    presses,
    printed,
    sizes,
    text_of,
    typesetter,
)

WHITE = "#ffffff"
kinds = st.lists(st.tuples(sizes, st.integers(1, 15)), min_size=1, max_size=4).map(
    lambda specs: [p for n, spec in enumerate(specs) for p in pieces(f"k{n}", *spec, colour=WHITE)]
)


def pages_of(all_pieces, sheet_options, **options):
    return sheet_pages(
        plan(all_pieces, sheet_options), sheet_options, game(), typesetter(), Report(), **options
    )


def marks_of(sheet, sheet_options):
    return marks_for(
        [cut_of(p) for p in sheet.placements if p.side == "front"], sheet.bed, sheet_options
    )


def pixels(box, per_mm):
    return [round(edge / MM * per_mm) for edge in (box.x, box.y, box.right, box.bottom)]


@given(kinds, presses(["none", "fold"]))
def test_every_cut_can_be_found_and_no_mark_points_through_a_piece(all_pieces, sheet_options):
    for sheet in plan(all_pieces, sheet_options):
        marks = marks_of(sheet, sheet_options)
        boxes = [p.box for p in sheet.placements if p.side == "front"]
        for across, along in ((0, 1), (1, 0)):

            def on(lines, at, across=across, along=along):
                parallel = (line for line in lines if line[0][across] == line[1][across])
                return [(a[along], b[along]) for a, b in parallel if abs(a[across] - at) < 0.05]

            for box in boxes:
                start, end = box[along], box[along] + box[along + 2]
                for edge in (box[across], box[across] + box[across + 2]):
                    ticks = on(marks.ticks, edge)
                    drawn = any(
                        a < start + 0.05 < end - 0.05 < b + 0.1
                        for a, b in on(marks.hairlines, edge)
                    )
                    assert drawn or len(ticks) == 2
                    crossed = (
                        b[across] + 0.1 < edge < b[across] + b[across + 2] - 0.1 for b in boxes
                    )
                    assert not (ticks and any(crossed))


@settings(max_examples=25)
@given(kinds, presses(["none", "fold"]))
def test_marks_and_label_stay_inside_the_margin_and_off_the_faces(all_pieces, sheet_options):
    sheets, pdf = printed(all_pieces, sheet_options)
    ink = ImageChops.invert(grey(pdf[len(pdf) - 1], 5))
    margin = sheet_options.margin_mm * 5 - 2
    left, top, right, bottom = ink.getbbox()
    assert min(left, top, ink.width - right, ink.height - bottom) >= margin
    for face in sheets[-1].placements:
        assert ink.crop(pixels(face.box.inset(0.6 * MM), 5)).getbbox() is None


@pytest.mark.parametrize(
    ("paper", "style", "ticks", "hairlines"),
    [(A4, "marks", 16, 0), (LETTER, "marks", 8, 8), (A4, "lines", 16, 8), (A4, "none", 0, 0)],
)
def test_hairlines_stand_in_for_marks_that_would_fall_in_the_margin(paper, style, ticks, hairlines):
    sheet_options = SheetOptions(paper, cut_marks=style)
    marks = marks_of(plan(pieces("cards", POKER, 9), sheet_options)[0], sheet_options)
    assert (len(marks.ticks), len(marks.hairlines)) == (ticks, hairlines)


def test_a_round_piece_gets_a_circle():
    sheet_options = SheetOptions(A4)
    (sheet,) = plan(pieces("stones", (18, 18), 3, round=True), sheet_options)
    marks = marks_of(sheet, sheet_options)
    assert marks.hairlines == tuple(ellipse(face.box)[0] for face in sheet.placements)


def test_backs_have_no_marks_and_a_padding_page_is_blank():
    cards = pieces("cards", POKER, 9, colour=WHITE)
    board = pieces("board", (180, 250), 1, has_back=False, colour=WHITE)
    sheets, pdf = printed(cards + board, SheetOptions(LETTER, backs="duplex"))
    ink = ImageChops.invert(grey(pdf[1], 4))
    ink.paste(0, pixels(sheets[1].bed.label, 4))
    assert ink.getbbox() is None
    assert "Back of sheet 1 of 2" in text_of(pdf[1])
    assert grey(pdf[3], 1).getextrema() == (255, 255)


@pytest.mark.parametrize("bleed", [0, 2])
def test_art_stops_at_its_bleed(bleed):
    sheet_options = SheetOptions(A4, bleed_mm=bleed, cut_marks="none")
    (sheet,), pdf = printed(pieces("cards", POKER, 1, colour="#0b0b0b"), sheet_options)
    found = grey(pdf[0], 10).point(lambda value: 255 * (value == 11)).getbbox()
    assert found == pytest.approx(pixels(sheet.placements[0].box.inset(-bleed * MM), 10), abs=1)


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
def test_the_label_names_the_sheet_and_the_ruler_is_as_long_as_it_says(paper):
    cards = pieces("questions", POKER, 10, colour=WHITE) + pieces("blanks", POKER, 8, colour=WHITE)
    sheets, pdf = printed(cards, SheetOptions(paper), first_page=4)
    label = text_of(pdf[1])
    for words in ("Sheet 2 of 2", "Page 5", "Test game", "Questions · Blanks", "100%", "50 mm"):
        assert words in label
    strip = grey(pdf[1], 10).crop(pixels(sheets[1].bed.label, 10))
    strip = strip if strip.width > strip.height else strip.rotate(90, expand=True)
    rows = (strip.crop((0, y, strip.width, y + 1)).tobytes() for y in range(strip.height))
    assert max(len(run) for row in rows for run in row.split(b"\xff")) == pytest.approx(500, abs=2)


@pytest.mark.parametrize("paper", [A4, Size("small", 80, 110), Size("tiny", 35, 40)], ids=str)
@pytest.mark.parametrize("title", ["Long title " * 400, "x" * 5000, "", "\U0010fffd\nb"], ids=len)
def test_no_title_breaks_the_label(paper, title):
    cards = pieces("cards", (18, 18), 1, colour=WHITE)
    (sheet,), pdf = printed(cards, SheetOptions(paper, cut_marks="none"), game(title))
    ink = ImageChops.invert(grey(pdf[0], 5))
    assert "1" in text_of(pdf[0])
    ink.paste(0, pixels(sheet.bed.label.inset(-1), 5))
    assert ink.getbbox() is None


@pytest.mark.parametrize("words", [8, 14, 22, 32])
def test_a_long_title_is_whole_and_leaves_room_for_the_kind(words):
    title = " ".join(f"Gjo{number}" for number in range(words))
    cards = pieces("questions", POKER, 1, colour=WHITE)
    (sheet,), pdf = printed(cards, SheetOptions(A4, cut_marks="none"), game(title))
    assert f"{title} Questions" in text_of(pdf[0])
    ink = ImageChops.invert(grey(pdf[0], 10))
    ink.paste(0, pixels(sheet.bed.label.inset(-0.5), 10))
    assert ink.getbbox() is None


def test_a_title_that_has_no_room_is_left_out_and_never_cut():
    cards = pieces("questions", POKER, 1, colour=WHITE)
    label = text_of(printed(cards, SheetOptions(A4), game("Long title " * 40))[1][0])
    assert "Long" not in label and "Questions" in label


@pytest.mark.parametrize(("language", "ruler_on_the_left"), [("en", False), ("ar", True)])
def test_the_label_is_mirrored_for_right_to_left(language, ruler_on_the_left):
    sheet_options, of = SheetOptions(A4), game(language=language)
    sheets = plan(pieces("cards", POKER, 1, colour=WHITE), sheet_options)
    (page,) = sheet_pages(sheets, sheet_options, of, typesetter(language), Report())
    common = page.frame.items[-1].frame.items[0].frame
    (ruler,) = (item for item in common.items if isinstance(item, Shape))
    assert (ruler.outline[0][0][0] < common.width / 2) == ruler_on_the_left


def test_each_kind_is_bookmarked_where_it_first_appears():
    cards = pieces("one", POKER, 10, colour=WHITE) + pieces("two", POKER, 10, colour=WHITE)
    bookmarks = [page.bookmarks for page in pages_of(cards, SheetOptions(A4, backs="duplex"))]
    assert bookmarks == [("One",), (), ("Two",), (), (), ()]


def test_faces_are_drawn_a_sheet_at_a_time_and_like_sheets_share_their_marks():
    drawn = []
    (card,) = pieces("cards", POKER, 1, count=18, colour=WHITE)
    counted = replace(card, draw=lambda side: drawn.append(side) or card.draw(side))
    pages = pages_of([counted], SheetOptions(A4))
    first = next(pages)
    assert drawn == ["front"]
    marks = [page.frame.items[9] for page in (first, next(pages))]
    assert isinstance(marks[0], Placed)
    assert marks[0].frame.shared
    assert marks[0].frame is marks[1].frame


def test_a_crowded_label_leaves_out_whole_names():
    kinds = [f"a rather long name of a kind {letter}" for letter in "abcdefghi"]
    cards = [piece for kind in kinds for piece in pieces(kind, POKER, 1, colour=WHITE)]
    label = text_of(printed(cards, SheetOptions(A4))[1][0])
    shown = sum(kind.title() in label for kind in kinds)
    assert 0 < shown == label.count("A Rather") < 9
    assert f"+{9 - shown}" in label and "…" not in label
