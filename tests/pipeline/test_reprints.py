from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.diagnostics import Report
from rankprint.draw.sheets import sheet_pages
from rankprint.model.frames import Face, Frame, Page, Piece, Rect, Shape
from rankprint.model.outlines import rectangle
from rankprint.model.print_options import SheetOptions
from rankprint.pipeline.reprints import Recorder, encode, plan_reprint, read_baseline
from rankprint.pipeline.results import RemovedPiece
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from tests.impose.support import A4, game, plan, typesetter


def card(name, front, count=1, back=0, kind="cards"):
    def draw(side):
        colour = f"#{front if side == 'front' else back:06x}"
        return Face(Frame(100, 150, (Shape(rectangle(Rect(0, 0, 100, 150)), fill=colour),)))

    return Piece(kind, name, 100, 150, count, True, draw)


def entries(pieces, backs=False):
    return Recorder(Report(), with_backs=backs).entries(pieces)


def reprint(baseline, pieces, backs=False, left_out=lambda kind, name: False):
    return plan_reprint(baseline, pieces, Recorder(Report(), with_backs=backs), left_out)


def names(pieces):
    return [(piece.id, piece.count) for piece in pieces]


def pdf_with(path, record):
    with path.open("wb") as stream:
        info = PdfInfo("Test", "en", record=record and (lambda: record))
        write_pdf([Page(Frame(100, 100, ()))], stream, info)
    return path


decks = st.dictionaries(st.sampled_from("abcdef"), st.tuples(st.integers(0, 4), st.integers(1, 3)))


@pytest.mark.slow
@given(decks, decks)
def test_the_old_box_less_the_removed_plus_the_printed_is_the_new_box(old, new):
    def looks(deck, copies):
        return Counter(deck[name][0] for name, count in copies for _ in range(count))

    before, after = ([card(name, *spec) for name, spec in deck.items()] for deck in (old, new))
    result = reprint(entries(before), after)
    was, wanted = looks(old, names(before)), looks(new, names(after))
    assert looks(new, names(result.pieces)) == wanted - was
    assert looks(old, [(gone.id, gone.count) for gone in result.removed]) == was - wanted
    again = reprint(result.entries, after)
    assert (again.pieces, again.removed) == ([], [])


def test_an_edit_is_told_from_a_loss():
    before = [card("edited", 1), card("gone", 2), card("fewer", 3, 3), card("more", 4)]
    result = reprint(entries(before), [card("more", 4, 3), card("fewer", 3), card("edited", 5)])
    assert names(result.pieces) == [("more", 2), ("edited", 1)]
    assert result.removed == [
        RemovedPiece("cards", "edited", 1, True),
        RemovedPiece("cards", "gone", 1, False),
        RemovedPiece("cards", "fewer", 2, False),
    ]


def test_backs_count_only_when_they_are_printed():
    old, new = [card("a", 1, back=7)], [card("a", 1, back=8)]
    assert names(reprint(entries(old, True), new, True).pieces) == [("a", 1)]
    assert names(reprint(entries(old), old, True).pieces) == [("a", 1)]
    fronts_only = reprint(entries(old, True), new)
    assert fronts_only.pieces == []
    assert reprint(fronts_only.entries, old, True).pieces == []


def test_what_a_filter_leaves_out_stays_in_the_box_and_in_the_record():
    tile, theme = card("a", 1, kind="tiles"), card("a", 2, kind="themes")
    result = reprint(entries([tile, theme]), [tile], left_out=lambda kind, name: kind == "themes")
    assert result.removed == []
    assert result.entries == entries([tile, theme])


def test_a_build_records_its_faces_without_drawing_them_again(tmp_path):
    drawn = []
    plain = card('é "\U0001f697"', 1, count=2)
    pieces = [replace(plain, draw=lambda side: drawn.append(side) or plain.draw(side))]
    sheet_options, recorder = SheetOptions(A4, backs="duplex"), Recorder(Report(), with_backs=True)
    sheets = plan(pieces, sheet_options)
    list(sheet_pages(sheets, sheet_options, game(), typesetter(), Report(), on_face=recorder.note))
    path = pdf_with(tmp_path / "old.pdf", encode(recorder.entries(pieces)))
    assert drawn == ["front", "back"]
    assert read_baseline(path, Report()) == entries([plain], True)


@pytest.mark.parametrize(
    ("record", "code"),
    [
        (None, "not-our-pdf"),
        (b"[1]", "not-our-pdf"),
        (b"\xff", "not-our-pdf"),
        (b'{"format":1,"kind":[1],"id":[1],"copies":[1],"front":[1],"back":[1]}', "not-our-pdf"),
        (b'{"format":2}', "unknown-format"),
    ],
)
def test_a_pdf_with_no_usable_record_is_an_error(tmp_path, record, code):
    report = Report()
    assert read_baseline(pdf_with(tmp_path / "old.pdf", record), report) is None
    assert [(d.code, d.file) for d in report.diagnostics] == [(code, str(tmp_path / "old.pdf"))]


def test_the_first_record_format_can_still_be_read(tmp_path):
    record = b'{"format":1,"kind":["tiles"],"id":["car"],"copies":[2],"front":["ab"],"back":[""]}'
    found = read_baseline(pdf_with(tmp_path / "old.pdf", record), Report())
    assert found == [("tiles", "car", 2, "ab", "")]
