import pypdfium2
import pytest
import zxingcpp

import rankprint
from tests.impose.support import text_of


def build(tmp_path, game, **options):
    (file,) = rankprint.build(game, output=tmp_path / "box.pdf", **{"paper": "a4", **options}).files
    return file, pypdfium2.PdfDocument(file.path.read_bytes())


def deck(tmp_path, count):
    path = tmp_path / "party.yaml"
    path.write_text(f"questions:\n  - {{text: Why not, count: {count}}}\n", encoding="utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "paper", "parts"),
    [
        ("ranking", "a4", 2),
        ("rankster", "letter", 2),
        ("rankster", "a3", 1),
        ("ranking", "148x210mm", 2),
    ],
)
def test_the_box_comes_in_as_few_parts_as_fit_and_its_code_scans(tmp_path, game, paper, parts):
    file, pdf = build(tmp_path, game, paper=paper, only="tuck-box")
    assert sorted((face.kind, face.id) for face in file.pieces) == [
        ("tuck-box", f"part-{number}") for number in range(1, parts + 1)
    ]
    assert file.rulebook_pages == 0
    images = (page.render(scale=150 / 72).to_pil() for page in pdf)
    codes = [code.text for image in images for code in zxingcpp.read_barcodes(image)]
    assert codes == [f"http://rankprint.local:8765/#game={game}&lang=en"]
    text = " ".join(map(text_of, pdf))
    assert game.title() in text
    assert "Cut along the solid line" in text


@pytest.mark.parametrize(
    ("count", "options", "thickness"),
    [(60, {}, 0.3), (60, {"stock": 0.5}, 0.5), (60, {"backs": "fold"}, 0.6), (3000, {}, 0.3)],
)
def test_the_boxes_are_as_deep_as_the_pile_of_cards(tmp_path, count, options, thickness):
    file, _ = build(tmp_path, deck(tmp_path, count), only="tuck-box", **options)
    # All the parts' walls, less one glue tab each, go round the boxes.
    girth = sum(face.box_mm[3 if face.turned else 2] - 11 for face in file.pieces)
    boxes = sum(face.id == "part-1" for face in file.pieces)
    depth = girth / 2 - boxes * 65.5
    assert depth == pytest.approx(count * thickness * 1.05 + 2 * boxes, abs=0.05)
    assert file.tuck_box.boxes == boxes
    assert file.tuck_box.inside_mm == pytest.approx((65.5, 90.9, depth / boxes), abs=0.06)


def test_a_box_is_printed_only_on_request_and_beside_the_cards(tmp_path):
    kinds = [
        {face.kind for face in build(tmp_path, deck(tmp_path, 2), tuck_box=wanted)[0].pieces}
        for wanted in (False, True)
    ]
    assert kinds == [{"questions"}, {"questions", "tuck-box"}]


def test_a_reprint_that_asks_for_no_box_leaves_the_old_one_alone(tmp_path):
    old, _ = build(tmp_path, deck(tmp_path, 2), tuck_box=True)
    for wanted in (False, True):
        result = rankprint.build(
            deck(tmp_path, 2), output=tmp_path, paper="a4", changed_since=old.path, tuck_box=wanted
        )
        assert (result.files, result.removed) == ((), ())


def test_paper_too_small_for_any_box_is_an_error_that_names_a_larger_one(tmp_path):
    with pytest.raises(rankprint.RankprintError, match=r"(?s)tuck-box.*--paper"):
        build(tmp_path, deck(tmp_path, 2), only="tuck-box", paper="100x120mm")
