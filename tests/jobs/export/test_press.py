"""Files for a press and for print services, and pieces of any cut in every export."""

import csv
import io
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from rankprint.cli import main
from tests.draw.game_support import own_game, png, write
from tests.jobs.export.support import codes, file_named, image_at, run_export, write_deck
from tests.pdf_tools import MM, ink_box, open_pdf

PROFILE = next(Path("/usr/share").glob("*/**/default_cmyk.icc"), None)
needs_ghostscript = pytest.mark.skipif(
    not (PROFILE and shutil.which("gs")), reason="no Ghostscript"
)

GROUND = "{ground: {shape: rectangle, fill: '#ff0000'}}"
BY_FACTION = f"""\
size: poker
fields: {{faction: value}}
front: {GROUND}
back: {{ground: {{shape: rectangle, fill: {{field: faction}}}}}}
"""
FACTIONS = """[{text: A, faction: '#0000ff', count: 2},
  {text: B, faction: '#0000ff'}, {text: C, faction: '#008000'}]"""
HEXAGON = f"size: 43.3x50mm\ncut: hexagon\nfront: {GROUND}\nback: {GROUND}\n"
WEDGE = HEXAGON.replace("cut: hexagon", 'cut: wedge\nshapes: {wedge: "M0 0 L100 100 L0 100 Z"}')


def listed(result):
    with file_named(result, "pieces.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def middles(path):
    with open_pdf(path) as pdf:
        return [pdf.render(n + 1, 10).getpixel((10, 10)) for n in range(len(pdf))]


@pytest.mark.parametrize(("options", "bleed"), [((), 3), (("--bleed", 5), 5), (("--bleed", 0), 0)])
def test_the_trim_box_is_the_cut_and_art_fills_the_bleed_box(tmp_path, options, bleed):
    result = run_export(own_game(tmp_path, BY_FACTION, FACTIONS), "press", tmp_path, *options)
    with open_pdf(file_named(result, "spells.pdf")) as pdf:
        page = pdf.document[0]
        trim, outer = ([n / MM for n in box] for box in (page.get_trimbox(), page.get_bleedbox()))
        assert trim == pytest.approx([bleed, bleed, 63.5 + bleed, 88.9 + bleed], abs=0.01)
        assert outer == pytest.approx([0, 0, 63.5 + 2 * bleed, 88.9 + 2 * bleed], abs=0.01)
        assert ink_box(pdf.render(1, 254), 254) == pytest.approx(outer, abs=0.2)


def test_every_copy_has_its_page_and_its_back_follows(tmp_path):
    result = run_export(own_game(tmp_path, BY_FACTION, FACTIONS), "press", tmp_path)
    red, blue, green = (255, 0, 0), (0, 0, 255), (0, 128, 0)
    assert middles(file_named(result, "spells.pdf")) == [red, blue] * 3 + [red, green]
    assert [row["back"] for row in listed(result)][:3] == [
        f"spells.pdf#page={n}" for n in (2, 6, 8)
    ]


def test_a_shared_back_comes_once_at_the_end(tmp_path):
    game = own_game(tmp_path, BY_FACTION, FACTIONS.replace("#008000", "#0000ff"))
    result = run_export(game, "press", tmp_path)
    assert middles(file_named(result, "spells.pdf")) == [(255, 0, 0)] * 4 + [(0, 0, 255)]


def test_a_game_has_its_box_in_one_part_and_a_deck_only_if_asked(tmp_path):
    result = run_export(own_game(tmp_path, BY_FACTION, FACTIONS), "press", tmp_path)
    with open_pdf(file_named(result, "tuck-box.pdf")) as pdf:
        assert (len(pdf), pdf.document[0].get_trimbox()[0]) == (1, pytest.approx(3 * MM, abs=0.01))
        assert "Glue" not in pdf.text()
    assert "stroke-dasharray" in file_named(result, "tuck-box-cut.svg").read_text(encoding="utf-8")
    for options in ((), ("--tuck-box",)):
        files = run_export(write_deck(tmp_path), "press", tmp_path, *options)["files"]
        assert any(file["path"].endswith("tuck-box.pdf") for file in files) == bool(options)


def plates(pdf, folder, page=1):
    """Returns the cyan, magenta, yellow and black plates, as Ghostscript separates them."""
    pages = f"-dFirstPage={page}", f"-dLastPage={page}"
    command = ["gs", "-q", "-sDEVICE=tiff32nc", "-r150", *pages, "-o", folder / "plates.tif", pdf]
    subprocess.run(command, check=True)
    with Image.open(folder / "plates.tif") as image:
        return image.split()


@pytest.mark.slow
@needs_ghostscript
@pytest.mark.parametrize("colour", ["black", '"#1d2433"', '"#2b2118"', '"#555555"'])
def test_small_dark_text_is_on_the_black_plate_alone(tmp_path, colour):
    layout = (
        f"size: poker\nfront: {{a: {{text: {{field: text}}, size: 9, inset: 6, colour: {colour}}}}}"
    )
    result = run_export(own_game(tmp_path, layout), "press", tmp_path, "--icc", PROFILE)
    *colours, black = plates(file_named(result, "spells.pdf"), tmp_path)
    assert [plate.getbbox() for plate in colours] == [None] * 3
    assert black.getextrema()[1] > (180 if "555" in colour else 254)


@needs_ghostscript
def test_black_text_leaves_its_ground_whole(tmp_path):
    words = "words: {text: {field: text}, size: 9, inset: 6, colour: black}"
    game = own_game(
        tmp_path, f"size: poker\nfront: {GROUND[:-1].replace('#ff0000', 'gold')}, {words}}}"
    )
    result = run_export(game, "press", tmp_path, "--icc", PROFILE)
    _, _, yellow, black = plates(file_named(result, "spells.pdf"), tmp_path)
    assert black.getbbox() and yellow.crop(black.getbbox()).getextrema()[0] > 200


def clear_png(colour):
    stream, image = io.BytesIO(), Image.new("RGBA", (300, 300))
    image.paste(colour, (50, 50, 250, 250))
    image.save(stream, "PNG")
    return stream.getvalue()


DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path {}/></svg>'
ICONS = {
    "filled.svg": DRAWING.format('d="M0 0H9V9Z"'),
    "drawn.svg": DRAWING.format('d="M0 0L9 9" fill="none" stroke="red" stroke-width="3"'),
    "pixels.png": clear_png("black"),
}


@pytest.mark.slow
@needs_ghostscript
@pytest.mark.parametrize("words", ["~~struck~~", "{filled}", "{drawn}", "{pixels}"])
def test_icons_and_strikes_are_inked_like_their_text(tmp_path, words):
    layout = """
        fields: {text: rich}
        icons: {filled: filled.svg, drawn: drawn.svg, pixels: pixels.png}
        front: {a: {text: {field: text}, size: 14}}
    """
    game = own_game(tmp_path, layout, f'[{{id: a, text: "{words}"}}]', **ICONS)
    result = run_export(game, "press", tmp_path, "--icc", PROFILE)
    *colours, black = plates(file_named(result, "spells.pdf"), tmp_path)
    assert ([plate.getbbox() for plate in colours], black.getextrema()[1]) == ([None] * 3, 255)


@needs_ghostscript
def test_a_black_outline_leaves_its_ground_whole_and_its_letters_white(tmp_path):
    layout = """
        front:
          ground: {shape: rectangle, fill: gold}
          a: {text: I, size: 60, weight: 900, colour: white, outline: black, outline_width: 1}
    """
    result = run_export(
        own_game(tmp_path, layout, "[{id: a}]"), "press", tmp_path, "--icc", PROFILE
    )
    _, _, yellow, black = plates(file_named(result, "spells.pdf"), tmp_path)
    left, top, right, bottom = black.point(lambda ink: ink // 255).getbbox()
    line, letter = (left + 2, (top + bottom) // 2), ((left + right) // 2, (top + bottom) // 2)
    assert (black.getpixel(line), black.getpixel(letter), yellow.getpixel(letter)) == (255, 0, 0)
    assert yellow.getpixel(line) > 200


@needs_ghostscript
def test_a_profile_converts_shapes_and_photos_alike_and_is_embedded(tmp_path):
    layout = """\
        size: poker
        front:
          ground: {shape: rectangle, fill: "#2080c0"}
          art: {picture: art.png, inset: 10}
          veil: {text: {field: text}, top: 3, height: 6, colour: white, opacity: 0.5}
    """
    game = own_game(tmp_path, layout)
    write(game, {"art.png": png("#2080c0")})
    result = run_export(game, "press", tmp_path, "--icc", PROFILE)
    path = file_named(result, "spells.pdf")
    for plate in plates(path, tmp_path):
        assert abs(plate.getpixel((5, 280)) - plate.getpixel((205, 280))) <= 2
    for file in path.parent.glob("*.pdf"):
        command = ["qpdf", "--qdf", "--stream-data=uncompress", file, "-"]
        plain = subprocess.run(command, check=True, capture_output=True).stdout
        assert b"/OutputIntent" in plain and PROFILE.read_bytes() in plain
        assert not any(word in plain for word in (b"DeviceRGB", b" rg ", b" RG "))


@pytest.mark.parametrize("data", [b"not a profile", None])
def test_a_wrong_profile_is_named(tmp_path, data):
    from PIL import ImageCms

    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    (tmp_path / "p.icc").write_bytes(data or screen)
    result = run_export(
        write_deck(tmp_path), "press", tmp_path, "--icc", tmp_path / "p.icc", status=1
    )
    assert codes(result) == ["bad-profile"]


def test_a_service_gets_each_distinct_back_once(tmp_path):
    result = run_export(own_game(tmp_path, BY_FACTION, FACTIONS), "mpc", tmp_path, "--dpi", 20)
    backs = [row["back"] for row in listed(result)]
    assert backs == ["spells/back-1.png", "spells/back-1.png", "spells/c-back.png"]
    assert sum("back" in Path(file["path"]).name for file in result["files"]) == 2


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ("63x88mm", (825, 1125)),
        ("87x56mm", (1125, 750)),
        ("70x70mm", (900, 900)),
        ("39x39mm", None),
    ],
)
def test_near_sizes_fill_the_game_crafters_templates(tmp_path, size, pixels):
    inner = "cut: {shape: rectangle, fill: '#0000ff', inset: 0.01}"
    game = own_game(
        tmp_path, f"size: {size}\nfront: {GROUND[:-1]}, {inner}}}", "[{id: a, text: A}]"
    )
    result = run_export(game, "tgc", tmp_path)
    image = image_at(file_named(result, "a-front.png"))
    warned = "no-such-product" in [found["code"] for found in result["diagnostics"]]
    assert (image.size, warned) == (pixels or (536, 536), not pixels)
    assert image.getpixel((0, 0)) == image.getpixel((-1, -1)) == (255, 0, 0)
    left, top, right, bottom = image.getchannel("B").point(lambda n: n // 128).getbbox()
    cut = [float(side) * 300 / 25.4 for side in size[:-2].split("x")]
    assert [right - left, bottom - top] == pytest.approx(cut, abs=1.5)


@pytest.mark.parametrize(
    ("shape", "pixels", "advice"),
    [
        ("size: 50.8x44mm\ncut: hexagon", (675, 600), None),
        ("size: 63.5x55mm\ncut: hexagon", (825, 750), None),
        ("size: 25x25mm\nround: true", (375, 375), None),
        ("size: 18x18mm\nround: true", (288, 288), '19.05x19.05mm" for its medium circle chit'),
        ("size: 70x70mm\ncut: hexagon", (902, 902), "medium hex tile"),
        ("size: poker\ncut: star", (825, 1125), "custom cut"),
    ],
)
def test_the_game_crafters_product_has_the_pieces_shape(tmp_path, shape, pixels, advice):
    result = run_export(
        own_game(tmp_path, f"{shape}\nfront: {GROUND}", "[{id: a}]"), "tgc", tmp_path
    )
    assert image_at(file_named(result, "a-front.png")).size == pixels
    hints = [found["hint"] for found in result["diagnostics"]]
    assert [advice in hint for hint in hints] == ([True] if advice else [])


@pytest.mark.parametrize("bleed", [0, 2])
def test_a_hexagons_image_ends_with_its_bleed(tmp_path, bleed):
    game = own_game(tmp_path, HEXAGON, "[{id: a, text: A}]")
    result = run_export(game, "png", tmp_path, "--bleed", bleed, "--dpi", 254)
    image = image_at(file_named(result, "a-front.png"))
    solid = sum(n * count for n, count in enumerate(image.getchannel("A").histogram())) / 25500
    assert solid == pytest.approx(0.75 * 43.3 * 50 + 150 * bleed + 3.14 * bleed**2, rel=0.01)
    assert image.getpixel((0, 0)) == (255, 255, 255, 0)
    assert listed(result)[0]["shape"] == "hexagon"
    assert "#ff00ff" in file_named(result, "cut.svg").read_text(encoding="utf-8")


def test_a_named_shapes_back_is_its_mirror_image_at_the_press(tmp_path):
    result = run_export(own_game(tmp_path, WEDGE), "press", tmp_path)
    with open_pdf(file_named(result, "spells.pdf")) as pdf:
        front, back = (pdf.render(page, 25.4) for page in (1, 2))
    assert [front.getpixel((x, 10))[1] for x in (2, 46)] == [0, 255]
    assert [back.getpixel((x, 10))[1] for x in (2, 46)] == [255, 0]
    assert file_named(result, "spells-cut.svg").is_file()


def test_tabletop_simulator_gets_hexagon_cards_and_cut_out_tokens(tmp_path):
    def first_object(layout):
        result = run_export(own_game(tmp_path, layout), "tts", tmp_path / "a b", "--dpi", 50)
        return json.loads(file_named(result, "game-en.json").read_bytes())["ObjectStates"][0]

    card = first_object(HEXAGON)
    assert (card["Nickname"], card["CustomDeck"]["1"]["Type"]) == ("Hello", 3)
    token = first_object(WEDGE)
    image = image_at(Path("/", token["CustomImage"]["ImageURL"].removeprefix("file:///")))
    assert (token["Name"], image.getpixel((80, 5))[3], image.getpixel((5, 90))[3]) == (
        "Custom_Token",
        0,
        255,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "is_said"),
    [((), True), (("--scorer-url", "https://example.org/score/"), False), (("--no-qr",), False)],
)
def test_an_export_says_when_its_qr_code_needs_a_server(tmp_path, options, is_said):
    game = own_game(tmp_path, f"front: {GROUND}", **{"game.yaml": "scoring: {rounds: 2}"})
    arguments = ["export", str(game), "--to", "press", "-o", str(tmp_path / "out"), *options]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, "rankprint serve" in result.stdout) == (0, is_said)
