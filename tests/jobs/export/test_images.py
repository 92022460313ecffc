import csv
import io
import random
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import rankprint
from rankprint.diagnostics import Report
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import resolve_options
from tests.jobs.export.support import codes, file_named, image_at, run_export, write_deck
from tests.pdf_tools import inside, open_pdf, pdf_of


def difference(first, second):
    assert first.size == second.size
    return max(ImageStat.Stat(ImageChops.difference(first, second).reduce(4)).mean)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("to", "options", "dpi", "card", "tile"),
    [
        ("png", [], 300, (750, 1050), (461, 461)),
        ("png", ["--dpi", 72], 72, (180, 252), (111, 111)),
        ("png", ["--dpi", 100, "--bleed", 2.54], 100, (270, 370), (174, 174)),
        ("tgc", [], 300, (825, 1125), (536, 536)),
        ("tgc", ["--card-size", "mini"], 300, (600, 825), (536, 536)),
        ("mpc", [], 300, (822, 1122), (533, 533)),
        ("mpc", ["--dpi", 600], 600, (1644, 2244), (1065, 1065)),
    ],
)
def test_images_are_rgb_and_exactly_the_size_asked_for(tmp_path, to, options, dpi, card, tile):
    result = run_export(write_deck(tmp_path), to, tmp_path / "out", *options)
    for kind, size in {"questions": card, "tiles": tile}.items():
        images = [image_at(path) for path in (tmp_path / "out").glob(f"*/{kind}/*.png")]
        assert {(image.format, image.mode, image.size) for image in images} == {
            ("PNG", "RGB", size)
        }
        assert images[0].info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    on_disk = {path for path in (tmp_path / "out").rglob("*") if path.is_file()}
    assert {Path(file["path"]) for file in result["files"]} == on_disk


def test_png_has_each_face_once_as_the_pdf_shows_it(tmp_path):
    deck = write_deck(tmp_path)
    result = run_export(deck, "png", tmp_path / "out", "--dpi", 200)
    faces = {(f["id"], f["side"]): f["path"] for f in result["files"] if "id" in f}
    assert sorted(faces) == [(n, s) for n in ("car", "cook", "lost") for s in ("back", "front")]
    (built,) = rankprint.build(deck, output=tmp_path, paper="a4", cut_marks="none").files
    with open_pdf(built.path) as pdf:
        for piece in built.pieces:
            printed = pdf.render(piece.page, 200, piece.box_mm).rotate(piece.turned, expand=True)
            exported = image_at(faces[piece.id, "front"])
            assert difference(exported, printed.resize(exported.size)) < 2
    assert difference(image_at(faces["cook", "front"]), image_at(faces["lost", "front"])) > 2


@pytest.mark.parametrize(("to", "bleed"), [("tgc", 75), ("mpc", 72)])
def test_the_cut_is_in_the_middle(tmp_path, to, bleed):
    """The bleed is in half pixels, since The Game Crafter's bleed is 37.5 pixels."""
    deck = write_deck(tmp_path)
    plain, service = (run_export(deck, target, tmp_path) for target in ("png", to))
    front = image_at(file_named(service, "cook-front.png"))
    doubled = front.resize((front.width * 2, front.height * 2))
    cut = doubled.crop((bleed, bleed, bleed + 1500, bleed + 2100)).reduce(2)
    assert difference(cut, image_at(file_named(plain, "cook-front.png"))) < 1


@pytest.mark.parametrize("to", ["tgc", "mpc", "png"])
def test_art_that_touches_the_cut_runs_to_the_last_pixel(tmp_path, to):
    files = {
        "game.yaml": "format: 1\ntitle: Night\ncredits: Stars drawn by Ana",
        "decks/stars.yaml": "stars: [Vega]",
        "layouts/stars.yaml": (
            "format: 1\nname: Stars\nsize: 41x67mm\nfront:\n"
            "  sky: {shape: rectangle, fill: '#102040'}\n"
            "  text: {text: {field: text}, inset: 5, colour: white}"
        ),
    }
    for name, text in files.items():
        (tmp_path / "night" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "night" / name).write_text(text, encoding="utf-8")
    result = run_export(tmp_path / "night", to, tmp_path)
    image = image_at(file_named(result, "vega-front.png"))
    image.paste((16, 32, 64), (50, 50, image.width - 50, image.height - 50))
    assert [colour for _, colour in image.getcolors()] == [(16, 32, 64)]
    assert "Stars drawn by Ana" in file_named(result, "credits.txt").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_built_in_text_is_inside_the_game_crafters_safe_zone():
    safe = (750 - 675) / 2 / 300 * 25.4
    for edition in prepare([], resolve_options({}), Report()):
        with open_pdf(pdf_of(*(piece.draw("front").frame for piece in edition.pieces))) as pdf:
            boxes = [
                (c.box, (0, 0, *pdf.size_mm(n + 1)))
                for n in range(len(pdf))
                for c in pdf.chars(n + 1)
            ]
        assert len(boxes) > 1000
        assert all(inside(char, piece, safe) for char, piece in boxes)


def test_the_list_pairs_fronts_with_backs_and_counts_copies(tmp_path):
    listing = file_named(run_export(write_deck(tmp_path), "tgc", tmp_path), "pieces.csv")
    rows = list(csv.reader(listing.read_text(encoding="utf-8-sig").splitlines()))
    assert sorted(rows[1:]) == [
        ["questions/cook-front.png", "questions/back.png", "1", "63.50", "88.90", "rectangle"],
        ["questions/lost-front.png", "questions/back.png", "2", "63.50", "88.90", "rectangle"],
        ["tiles/car-front.png", "tiles/car-back.png", "1", "39.00", "39.00", "rectangle"],
    ]
    assert all((listing.parent / name).is_file() for row in rows[1:] for name in row[:2])


def test_awkward_ids_each_get_their_own_file(tmp_path):
    texts = ["CON", "Nul", "🚗", "🍕", "ı", "i", "../../up", "back"]
    deck = write_deck(tmp_path, "questions:\n" + "".join(f'  - "{text}"\n' for text in texts))
    result = run_export(deck, "png", tmp_path / "out", "--dpi", 40)
    fronts = [Path(file["path"]) for file in result["files"] if file.get("side") == "front"]
    assert {path.parent for path in fronts} == {tmp_path / "out" / "party-en-png" / "questions"}
    assert len({path.name.upper() for path in fronts}) == len(texts)
    assert len({path.read_bytes() for path in fronts}) == len(texts)


def test_credits_name_openmoji_just_where_its_art_is_used(tmp_path):
    def credits_of(text):
        result = run_export(write_deck(tmp_path, text), "png", tmp_path, "--dpi", 20)
        return file_named(result, "credits.txt").read_text(encoding="utf-8")

    for text in ("tiles: [{text: Car, picture: 🚗}]", "questions: [Who 🚗 ใคร]"):
        credits = credits_of(text)
        assert "OpenMoji" in credits
        assert "https://creativecommons.org/licenses/by-sa/4.0/" in credits
        assert "Open Font License" in credits
        assert ("Noto Sans Thai" in credits) == ("ใคร" in text)
    assert "OpenMoji" not in credits_of("questions: [Who]")


def test_an_image_past_the_limit_is_refused_with_a_dpi_that_would_do(tmp_path):
    result = run_export(write_deck(tmp_path), "png", tmp_path / "out", "--dpi", 5000, status=1)
    assert codes(result) == ["too-large"]
    assert result["diagnostics"][0]["hint"] == "use --dpi 3699 or less"
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("to", "options"),
    [
        ("tgc", ["--bleed", 1]),
        ("tts", ["--bleed", 1]),
        ("tgc", ["--dpi", 600]),
        ("site", ["--low-ink"]),
        ("png", ["--dpi", 0]),
        ("gif", []),
    ],
)
def test_an_option_that_cannot_apply_is_wrong_usage(tmp_path, to, options):
    assert codes(run_export("ranking", to, tmp_path / "out", *options, status=2)) == ["usage"]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("card", ["text: Who burns water", "text: Me, picture: me.jpg"])
def test_files_are_no_larger_than_pillow_makes_them(tmp_path, card):
    noise = Image.frombytes("RGB", (12, 12), random.Random(0).randbytes(432))
    noise.resize((800, 800), Image.Resampling.BICUBIC).save(tmp_path / "me.jpg")
    kind = "tiles" if "picture" in card else "questions"
    run_export(write_deck(tmp_path, f"{kind}:\n  - {{{card}}}\n"), "png", tmp_path / "out")
    front, back = (next(tmp_path.rglob(f"*-{side}.png")) for side in ("front", "back"))
    for path in (front, back):
        image_at(path).save(other := io.BytesIO(), "PNG", dpi=(300, 300), compress_level=4)
        assert path.stat().st_size <= other.tell()
