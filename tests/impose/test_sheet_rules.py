"""What layouts and options ask of sheets: rows, sheets of their own, honeycombs, perforations."""

import re
from dataclasses import replace
from itertools import combinations
from math import hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.diagnostics import Report
from rankprint.impose.beds import printable_area
from rankprint.impose.plan import plan_sheets
from rankprint.model.frames import MM, Rect
from rankprint.model.outlines import hexagon
from rankprint.model.print_options import SheetOptions
from tests.impose.support import A4, LETTER, MINI, POKER, papers, pieces, plan, tenths

pytestmark = pytest.mark.slow


def ruled(kind, size, number, sheet, group=""):
    return [replace(p, sheet=sheet, sheet_group=group) for p in pieces(kind, size, number)]


def places_of(kind, sheets):
    fronts = ((s.number, p) for s in sheets for p in s.placements if p.side == "front")
    return [(number, placed.box) for number, placed in fronts if placed.piece.kind == kind]


@given(st.integers(0, 40), st.integers(0, 40), papers, st.sampled_from([POKER, MINI]))
def test_a_row_lies_side_by_side_and_costs_no_sheet(before, after, paper, size):
    others = pieces("a", size, before), pieces("b", size, after)
    sheets = plan([*others[0], *ruled("secret", size, 2, "row"), *others[1]], SheetOptions(paper))
    (first, left), (second, right) = places_of("secret", sheets)
    assert (first, left.y, left.right) == (second, right.y, pytest.approx(right.x))
    assert len(sheets) == len(plan(pieces("a", size, before + after + 2), SheetOptions(paper)))


def test_a_row_too_long_for_the_paper_stays_on_one_sheet():
    cards = pieces("a", POKER, 3) + ruled("secret", POKER, 3, "row")
    sheets = plan(cards, SheetOptions(A4, backs="fold"))
    assert (len(sheets), len({number for number, _ in places_of("secret", sheets)})) == (2, 1)


def test_own_sheets_hold_nothing_else():
    others = pieces("stones", (18, 18), 5) + pieces("same-size", (39, 39), 2)
    sheets = plan(ruled("tiles", (39, 39), 40, "own") + others, SheetOptions(A4))
    kinds = [{placed.piece.kind for placed in sheet.placements} for sheet in sheets]
    assert kinds == [{"tiles"}, {"tiles"}, {"stones", "same-size"}]


def test_a_group_stays_together_and_lends_its_spare_room():
    tower = ruled("tower", (62, 176), 1, "together", "boards")
    track = ruled("track", (120, 176), 1, "together", "boards")
    cards = pieces("cards", POKER, 11) + pieces("mats", (130, 180), 1)
    sheets = plan(tower + cards + track, SheetOptions(A4))
    assert [n for kind in ("tower", "track") for n, _ in places_of(kind, sheets)] == [1, 1]
    assert len(plan(tower + cards[:2] + track, SheetOptions(A4))) == 1


@given(st.integers(0, 60), st.integers(1, 60), st.integers(1, 30), papers)
def test_pieces_for_later_come_last_and_cost_no_sheet(now, rest, counters, paper):
    cards = pieces("cards", POKER, now + rest)
    everything, later = cards + pieces("counters", (18, 18), counters), set(cards[:rest])
    sheets = plan_sheets(everything, SheetOptions(paper), Report(), later)
    needed = [any(p.piece not in later for p in sheet.placements) for sheet in sheets]
    assert needed == sorted(needed, reverse=True)
    assert len(sheets) == len(plan(everything, SheetOptions(paper)))
    assert sum(needed) <= len(plan(everything[rest:], SheetOptions(paper))) + 1


def hexagons(size, number):
    cut = hexagon(Rect(0, 0, size[0] * MM, size[1] * MM))
    return [replace(p, cut=cut, shape="hexagon") for p in pieces("hexes", size, number)]


def clearance(a, b):
    """Returns the widest gap between two hexagons in these boxes, across a side or an axis."""
    first, second = ([at for at in hexagon(box)[0] if at] for box in (a, b))
    gaps = [b.x - a.right, a.x - b.right, b.y - a.bottom, a.y - b.bottom]
    for (x1, y1), (x2, y2) in zip(first, first[1:] + first[:1], strict=True):
        nx, ny = (n / hypot(x2 - x1, y2 - y1) for n in (y2 - y1, x1 - x2))
        near, far = ([x * nx + y * ny for x, y in corners] for corners in (first, second))
        gaps += [min(far) - max(near), min(near) - max(far)]
    return max(gaps)


@given(tenths(30, 60), tenths(61, 80), st.booleans(), st.sampled_from([0, 1, 3]), tenths(0, 3))
def test_hexagons_keep_their_distance_inside_the_margin(short, long, lying, bleed, gap):
    options = SheetOptions(A4, bleed_mm=bleed, gap_mm=gap)
    tiles = hexagons((long, short) if lying else (short, long), 23)
    area = printable_area(options).inset(bleed * MM - 0.03)
    for sheet in plan(tiles + pieces("stones", (18, 18), 7), options):
        boxes = [p.box for p in sheet.placements if p.piece.kind == "hexes"]
        for a, b in combinations(boxes, 2):
            assert clearance(a, b) >= (2 * bleed + gap) * MM - 0.01
        for box in (placed.box for placed in sheet.placements):
            assert area.x <= box.x < box.right <= area.right
            assert area.y <= box.y < box.bottom <= area.bottom


@pytest.mark.parametrize("size", [(43.3, 50), (50, 43.3)])
def test_nested_hexagons_share_their_cuts_and_more_fit(size):
    sheet = plan(hexagons(size, 99), SheetOptions(A4))[0]
    in_rows = plan(pieces("hexes", size, 99), SheetOptions(A4))[0]
    assert (len(sheet.placements), len(in_rows.placements)) == (28, 20)
    middle = sheet.placements[13].box
    assert sum(abs(clearance(middle, p.box)) < 0.01 for p in sheet.placements) == 6


def backs_outside(sheets, options):
    area = printable_area(options).inset(-0.03)
    boxes = [p.box for sheet in sheets if sheet.side == "back" for p in sheet.placements]
    return [
        box
        for box in boxes
        if box.x < area.x or box.y < area.y or box.right > area.right or box.bottom > area.bottom
    ]


@given(tenths(-20, 20), tenths(-20, 20), papers, st.sampled_from(["long", "short"]))
def test_offset_backs_stay_out_of_the_margin_or_there_is_a_warning(x, y, paper, flip):
    options, report = (
        SheetOptions(paper, backs="duplex", flip=flip, back_offset_mm=(x, y)),
        Report(),
    )
    sheets = plan_sheets(pieces("cards", POKER, 27), options, report)
    assert len(report.diagnostics) == bool(backs_outside(sheets, options))
    assert not backs_outside(sheets, replace(options, margin_mm=0))


def test_the_hint_for_backs_in_the_margin_works():
    options, report = SheetOptions(LETTER, backs="duplex", back_offset_mm=(0, 5)), Report()
    cards = pieces("cards", POKER, 27)
    plan_sheets(cards, options, report)
    (warning,) = report.diagnostics
    assert (warning.code, "5 mm" in warning.message) == ("back-in-margin", True)
    margin, report = float(re.search(r"--margin ([\d.]+)", warning.hint)[1]), Report()
    assert len(plan_sheets(cards, replace(options, margin_mm=margin), report)) == 6
    assert not report.diagnostics
