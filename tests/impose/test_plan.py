import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.diagnostics import Report
from rankprint.impose.beds import printable_area
from rankprint.impose.plan import plan_sheets
from rankprint.model.frames import MM
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import CARDS, PAPERS, Size, parse_size
from tests.impose.support import A4, LETTER, MINI, POKER, pieces, plan, presses, sizes, tenths

SLACK = 0.011 * MM
kinds = st.lists(
    st.tuples(sizes, st.integers(1, 40), st.integers(1, 3), st.booleans()), min_size=1, max_size=5
).map(
    lambda specs: [
        piece
        for n, (size, number, count, has_back) in enumerate(specs)
        for piece in pieces(f"kind{n}", size, number, count=count, has_back=has_back)
    ]
)
any_press = presses(["none", "duplex", "manual", "fold"])


def overlap(a, b):
    across = min(a.right, b.right) - max(a.x, b.x)
    return across > SLACK and min(a.bottom, b.bottom) - max(a.y, b.y) > SLACK


def separable(boxes):
    """Whether cuts from edge to edge can free every box."""
    if len(boxes) < 2:
        return True
    for start, end in (("x", "right"), ("y", "bottom")):
        ordered = sorted(boxes, key=lambda box: getattr(box, start))
        reach = getattr(ordered[0], end)
        for index, box in enumerate(ordered[1:], 1):
            if getattr(box, start) >= reach - SLACK:
                return separable(ordered[:index]) and separable(ordered[index:])
            reach = max(reach, getattr(box, end))
    return False


@pytest.mark.slow
@given(kinds, any_press)
def test_every_copy_is_placed_once_in_order_at_its_size(all_pieces, sheet_options):
    faces = [face for sheet in plan(all_pieces, sheet_options) for face in sheet.placements]
    for kind in {piece.kind for piece in all_pieces}:
        copies = [(p, n) for p in all_pieces if p.kind == kind for n in range(p.count)]
        for side in ("front", "back"):
            placed = [(f.piece, f.copy) for f in faces if (f.piece.kind, f.side) == (kind, side)]
            wanted = side == "front" or (sheet_options.backs != "none" and copies[0][0].has_back)
            assert placed == (copies if wanted else [])
    for face in faces:
        size = face.piece.width, face.piece.height
        assert face.box[2:] == pytest.approx(size[::-1] if face.turned % 180 else size)


@pytest.mark.slow
@given(kinds, any_press)
def test_faces_and_label_stay_apart_inside_the_margin_and_straight_cuts_free_them(
    all_pieces, sheet_options
):
    area = printable_area(sheet_options).inset(-SLACK)
    for sheet in plan(all_pieces, sheet_options):
        if sheet.side == "back":
            continue
        art = [face.box.inset(-sheet_options.bleed_mm * MM) for face in sheet.placements]
        for box in (*art, sheet.bed.label):
            assert area.x <= box.x < box.right <= area.right
            assert area.y <= box.y < box.bottom <= area.bottom
        assert not any(overlap(a, b) for a, b in combinations((*art, sheet.bed.label), 2))
        reach = (sheet_options.bleed_mm + sheet_options.gap_mm / 2) * MM
        fronts = [face.box.inset(-reach) for face in sheet.placements if face.side == "front"]
        assert separable(fronts)


@pytest.mark.slow
@given(kinds, presses(["duplex", "manual"]))
def test_fronts_and_backs_alternate_even_where_a_sheet_has_no_backs(all_pieces, sheet_options):
    sheets = plan(all_pieces, sheet_options)
    total = sheets[0].total
    expected = [(n, side) for n in range(1, total + 1) for side in ("front", "back")]
    assert [(sheet.number, sheet.side) for sheet in sheets] == expected


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("size", [*(card[1:] for card in CARDS.values()), (39, 39)], ids=str)
def test_the_label_costs_no_card_and_cards_turn_only_to_gain(paper, size):
    width, height = paper.width_mm - 12.69, paper.height_mm - 12.69
    upright, turned = (int(width / a) * int(height / b) for a, b in (size, size[::-1]))
    first = plan(pieces("cards", size, 1, count=2000), SheetOptions(paper))[0]
    assert len(first.placements) == max(upright, turned)
    assert {face.turned for face in first.placements} == {270 if turned > upright else 0}


@pytest.mark.parametrize(("number", "turned"), [(16, 0), (17, 270), (32, 0), (36, 270)])
def test_cards_stay_upright_when_that_costs_no_sheet(number, turned):
    sheets = plan(pieces("themes", MINI, number), SheetOptions(A4))
    assert {face.turned for sheet in sheets for face in sheet.placements} == {turned}


def test_a_part_filled_sheet_has_the_cuts_of_a_full_one():
    full, last = plan(pieces("a", POKER, 7) + pieces("b", POKER, 6), SheetOptions(A4))
    assert [face.box for face in last.placements] == [face.box for face in full.placements[:4]]
    assert Counter(face.piece.kind for face in full.placements) == {"a": 7, "b": 2}


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
def test_boxes_like_the_built_in_games_keep_to_their_budgets(paper):
    ranking = [
        *pieces("tiles", (39, 39), 120),
        *pieces("themes", MINI, 92),
        *pieces("players", POKER, 6),
        *pieces("stones", (18, 18), 25),
        *pieces("tower", (62, 176), 2),
        *pieces("track", (128, 176), 1),
    ]
    rankster = pieces("cards", POKER, 214) + pieces("score-sheet", (190, 132), 2)
    sheets = plan(ranking, SheetOptions(paper))
    assert len(sheets) == 11
    # A label at the side would take the room of the tiles' cut marks.
    assert sheets[0].bed.label.width > sheets[0].bed.label.height
    assert len(plan(rankster, SheetOptions(paper))) == 25


@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
def test_four_poker_cards_fold_two_millimetres_from_the_middle(paper):
    (sheet,) = plan(pieces("cards", POKER, 4), SheetOptions(paper, backs="fold"))
    middle = paper.width_mm / 2
    for front, back in zip(sheet.placements[::2], sheet.placements[1::2], strict=True):
        assert front.box.x / MM == pytest.approx(middle + 2)
        assert back.box.right / MM == pytest.approx(middle - 2)


@pytest.mark.parametrize(
    ("size", "backs", "paper"),
    [
        ((200, 262), "none", "letter"),
        ((190, 330), "none", "legal"),
        ((270, 250), "duplex", "a3"),
        ((190, 190), "fold", "a3"),
        ((500, 300), "none", "313x517mm"),
        ((400, 400), "fold", "417x817mm"),
    ],
)
def test_a_piece_too_large_names_a_paper_that_holds_it(size, backs, paper):
    report = Report()
    board = pieces("board", size, 3)
    sheets = plan_sheets(board + pieces("cards", POKER, 1), SheetOptions(A4, backs=backs), report)
    (error,) = report.diagnostics
    assert (error.severity, error.code) == ("error", "piece-too-large")
    assert '"board"' in error.message
    assert re.search(r"--paper (\w+)", error.hint)[1] == paper
    assert {face.piece.kind for sheet in sheets for face in sheet.placements} == {"cards"}
    assert plan(board, SheetOptions(parse_size(paper, PAPERS), backs=backs))


@given(st.lists(st.tuples(tenths(5, 600), tenths(5, 600)), min_size=1, max_size=4), any_press)
def test_one_paper_is_named_and_it_holds_every_piece(sizes_mm, sheet_options):
    boards = [piece for size in [*sizes_mm, (430, 20)] for piece in pieces("board", size, 1)]
    report = Report()
    plan_sheets(boards, sheet_options, report)
    (paper,) = {
        re.search(r"--paper (\w+)", found.hint)[1]
        for found in report.diagnostics
        if found.code != "back-in-margin"
    }
    assert plan(boards, replace(sheet_options, paper=parse_size(paper, PAPERS)))


def test_a_card_that_fills_its_paper_is_printed_without_a_label():
    report = Report()
    sheet_options = SheetOptions(Size("card", *POKER), margin_mm=0)
    sheets = plan_sheets(pieces("cards", POKER, 2), sheet_options, report)
    assert [(len(sheet.placements), sheet.bed.label) for sheet in sheets] == [(1, None)] * 2
    assert [(d.severity, d.code) for d in report.diagnostics] == [("warning", "no-room-for-label")]


def test_no_pieces_take_no_sheets():
    assert plan([], SheetOptions(A4, backs="duplex")) == []
