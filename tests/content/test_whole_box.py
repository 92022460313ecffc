"""Both built-in games, measured from their PDFs."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.content.support import MINI, PAPERS, POKER, qr_codes, run_json, squeezed, upright_size
from tests.helper.support import phone, serving
from tests.pdf_tools import ink, ink_box, inside, open_pdf

pytestmark = pytest.mark.slow

BOXES = {
    "ranking": {
        "tiles": (120, (39, 39)),
        "themes": (92, MINI),
        "stones": (20, (18, 18)),
        "players": (5, POKER),
        "markers": (5, (13, 13)),
        "tower": (2, (127, 176)),
        "track": (2, (176, 127)),
        "score-card": (1, POKER),
    },
    "rankster": {
        "characters": (92, POKER),
        "questions": (97, POKER),
        "blanks": (15, POKER),
        "next-player": (1, POKER),
        "judge-decision": (3, POKER),
        "player-guess": (3, POKER),
        "rival-guess": (3, POKER),
        "results": (2, POKER),
        "score-sheet": (1, (190, 132)),
        "score-card": (1, POKER),
    },
}
MARGIN = 6.35


@pytest.fixture(scope="module", params=[(g, p) for g in BOXES for p in PAPERS], ids="-".join)
def box(request, tmp_path_factory):
    game, paper = request.param
    answer = run_json("build", game, "--paper", paper, "-o", tmp_path_factory.mktemp("box"))
    assert answer["diagnostics"] == []
    (file,) = answer["files"]
    with open_pdf(file["path"]) as pdf:
        yield SimpleNamespace(game=game, paper=paper, file=file, faces=file["pieces"], pdf=pdf)


def rulebook_text(box):
    return " ".join(box.pdf.text(page + 1) for page in range(box.file["rulebook_pages"]))


def test_the_file_has_its_default_name_paper_and_page_budget(box):
    assert Path(box.file["path"]).name == f"{box.game}-en-{box.paper}.pdf"
    assert len(box.pdf) == box.file["pages"] <= {"ranking": 16, "rankster": 28}[box.game]
    for page in range(1, len(box.pdf) + 1):
        assert box.pdf.size_mm(page) == pytest.approx(PAPERS[box.paper], abs=0.01)


def test_every_piece_is_there_at_its_exact_size(box):
    wanted = BOXES[box.game]
    assert Counter(face["kind"] for face in box.faces) == {k: n for k, (n, _) in wanted.items()}
    for face in box.faces:
        assert face["side"] == "front"
        assert upright_size(face) == pytest.approx(wanted[face["kind"]][1], abs=0.002)


def test_pieces_lie_inside_the_margins_and_never_overlap(box):
    page = (0, 0, *PAPERS[box.paper])
    assert all(inside(face["box_mm"], page, MARGIN - 0.01) for face in box.faces)
    for one, other in combinations(box.faces, 2):
        if one["page"] == other["page"]:
            (ax, ay, aw, ah), (bx, by, bw, bh) = one["box_mm"], other["box_mm"]
            across = min(ax + aw, bx + bw) - max(ax, bx)
            down = min(ay + ah, by + bh) - max(ay, by)
            assert min(across, down) < 0.01, (one, other)


def test_no_ink_falls_where_a_home_printer_cannot_reach(box):
    for page in range(1, len(box.pdf) + 1):
        inked = ink_box(box.pdf.render(page, 100), 100)
        # A hairline on the outermost cut, rounded up to whole pixels.
        assert inside(inked, (0, 0, *PAPERS[box.paper]), MARGIN - 0.4), page


def test_each_card_is_printed_once_with_all_its_words_and_no_others(box):
    cards = {(c["kind"], c["id"]): c for c in run_json("list", box.game)["cards"]}
    faces = [face for face in box.faces if (face["kind"], face["id"]) in cards]
    assert sorted((face["kind"], face["id"]) for face in faces) == sorted(cards)
    for face in faces:
        card = cards[face["kind"], face["id"]]
        badge = "?" * (card["kind"] == "questions")
        printed = squeezed(box.pdf.text(face["page"], face["box_mm"]))
        assert printed == squeezed(badge + card["text"] + (card["note"] or ""))


def test_text_stays_3_mm_inside_its_cut_and_is_never_too_small(box):
    for face in box.faces:
        smallest = 8 if face["kind"] in ("themes", "characters", "questions") else 6
        for char in box.pdf.chars(face["page"], face["box_mm"]):
            assert inside(char.box, face["box_mm"], 3 - 0.05), (face, char)
            assert char.size >= smallest, (face, char)


def test_art_is_really_where_each_piece_is_said_to_be(box):
    """Each tile's gold frame is drawn 3.2 mm inside its cut, and each character's 2.4 mm."""
    kind, edge = ("tiles", 3.2 - 0.2) if box.game == "ranking" else ("characters", 2.4 - 0.35)
    for face in [face for face in box.faces if face["kind"] == kind][::9]:
        x, y, width, height = face["box_mm"]
        image = box.pdf.render(face["page"], 254, (x + 1.5, y + 1.5, width - 3, height - 3))
        left, top, wide, tall = ink_box(
            image.rotate(face["turned"], expand=True), 254, threshold=60
        )
        margins = left + 1.5, top + 1.5, upright_size(face)[0] - 1.5 - left - wide
        assert margins == pytest.approx((edge,) * 3, abs=0.25)
        assert upright_size(face)[1] - 1.5 - top - tall > edge - 0.25


def test_sheets_have_a_label_and_a_ruler_and_use_little_ink(box):
    for page in sorted({face["page"] for face in box.faces}):
        text = box.pdf.text(page)
        assert re.search(r"Sheet \d+ of \d+", text)
        assert "100%" in text
        assert box.game.capitalize() in text
        # The last sheet may hold one blank card.
        least = min(0.01, 0.005 * sum(face["page"] == page for face in box.faces))
        assert least < ink(box.pdf.render(page, 30)) < 0.25


def test_the_pdf_is_vector_with_embedded_fonts_a_title_a_language_and_bookmarks(box):
    data = Path(box.file["path"]).read_bytes()
    assert box.pdf.document.get_metadata_dict()["Title"] == box.game.capitalize()
    assert re.search(rb"/Lang\s*\(en\)", data)
    assert re.search(rb"/PrintScaling\s*/None", data)
    assert not re.search(rb"/Subtype\s*/Image|Helvetica", data)
    fonts = re.findall(rb"/FontName\s*/(\S+)", data)
    assert len(fonts) == data.count(b"/FontFile2") > 0
    assert all(re.match(rb"[A-Z]{6}\+", name) for name in fonts)
    marks = box.pdf.bookmarks()
    assert marks[0] == ("Rules", 1)
    assert len(marks) == 1 + len(BOXES[box.game])


def test_the_rulebook_has_every_part_and_the_credits(box):
    text = rulebook_text(box)
    for heading in (
        "In the box",
        "Set up",
        "Play a round",
        "An example",
        "Rulings",
        "Make the game",
    ):
        assert heading in text
    assert {"ranking": "Stefan Dorra", "rankster": "La Mame Games"}[box.game] in text
    assert "OpenMoji" in text
    assert "CC BY-SA 4.0" in text
    assert "creativecommons.org/licenses/by-sa/4.0" in text
    assert {"ranking": "120 Picture tiles", "rankster": "97 Questions"}[box.game] in text


def test_both_qr_codes_decode_at_150_dpi_and_lead_to_the_served_page(box, browser):
    address = f"http://rankprint.local:8765/#game={box.game}&lang=en"
    (card,) = [face for face in box.faces if face["kind"] == "score-card"]
    (scanned,) = qr_codes(box.pdf.render(card["page"], 150, card["box_mm"]))
    assert scanned == address
    assert address in squeezed(box.pdf.text(card["page"], card["box_mm"]))
    assert address in [link for link, _ in box.pdf.links(card["page"])]
    assert qr_codes(box.pdf.render(box.file["rulebook_pages"], 150)) == [address]
    # The test's server has a free port in place of 8765.
    with serving() as served, phone(browser) as page:
        page.goto(scanned.replace("http://rankprint.local:8765/", served))
        page.get_by_role("button", name="Start the game").tap()
        page.locator("[data-screen=play]").wait_for()
        assert page.locator("output.total").count() == (3 if box.game == "ranking" else 2)
