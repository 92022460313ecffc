"""Pieces of any shape, and the bleed round them, measured on rendered pages."""

import io
import random
from math import dist

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from pytest import approx

import rankprint
from tests.draw.game_support import BLUE, GREEN, RED, WHITE, Face, faces_of, own_game, problems
from tests.jobs.export.support import run_export
from tests.pdf_tools import open_pdf

GROUND = 'ground: {shape: rectangle, fill: "#ff0000"}'
HEXAGON = [(15, 0), (45, 0), (60, 26), (45, 52), (15, 52), (0, 26)]
ELL = "shapes: {ell: M10 10H40V60H90V90H10Z}\ncut: ell\nsize: 80x80mm"


@pytest.mark.parametrize("ground", [GROUND, GROUND.replace("rectangle", "hexagon")])
@pytest.mark.parametrize("bleed", [0, 3])
def test_a_hexagon_is_printed_as_far_as_its_bleed(tmp_path, ground, bleed):
    game = own_game(tmp_path, f"size: 60x52mm\ncut: hexagon\nfront: {{{ground}}}", "[{id: a}]")
    with faces_of(game, bleed=bleed) as (face,):
        # The upper left edge has its middle at (7.5, 13), and faces this way.
        beyond = [(7.5 - 0.866 * by, 13 - 0.5 * by) for by in (bleed - 0.6, bleed + 0.6)]
        assert [face.colour_at(*point) for point in beyond] == [RED, WHITE]
        assert [face.colour_at(30, -by) for by in (bleed - 0.6, bleed + 0.6)] == [RED, WHITE]


def test_a_named_shape_fills_the_size_and_its_back_is_mirrored(tmp_path):
    game = own_game(tmp_path, f"{ELL}\nfront: {{{GROUND}}}\nback: {{{GROUND}}}", "[{id: a}]")
    with faces_of(game, bleed=2, backs="duplex") as (front, back):
        across = (-1.4, 31.4, 32.6, 70)
        assert [front.colour_at(x, 10) for x in across] == [RED, RED, WHITE, WHITE]
        assert [back.colour_at(80 - x, 10) for x in across] == [RED, RED, WHITE, WHITE]


@pytest.mark.parametrize("place", ["", "top: 0, height: 14", "turn: 40, height: 20"])
def test_text_keeps_3_mm_from_a_hexagons_cut(tmp_path, place):
    box = f"text: {{field: text}}, size: 90, min_size: 4, {place}"
    layout = f"size: 60x52mm\ncut: hexagon\nfront: {{t: {{{box}}}}}"
    with faces_of(own_game(tmp_path, layout, f"[{'HH ' * 24}]")) as (face,):
        page = face.image().convert("L").point(lambda light: 255 * (light < 128))
    safe = Image.new("L", page.size)
    corners = [(x * 5, y * 5) for x, y in HEXAGON]
    pen = ImageDraw.Draw(safe)
    pen.polygon(corners, fill=255)
    pen.line([*corners, corners[0]], fill=0, width=28)
    assert ImageChops.subtract(page, safe).getbbox() is None
    left, top, right, bottom = page.getbbox()
    assert dist((left, top), (right, bottom)) > 5 * 25


def test_a_proof_shows_the_cut_and_the_safe_area_of_a_shape(tmp_path):
    game = own_game(
        tmp_path, f"{ELL}\nfront: {{t: {{text: Hi, top: 55, height: 20}}}}", "[{id: a}]"
    )
    with faces_of(game, proof=True) as (face,):
        picture = face.image()

    def has(colour, x):
        strip = picture.crop((x * 5 - 2, 50, x * 5 + 2, 150))
        return any(dist(found, colour) < 90 for _, found in strip.getcolors())

    assert has((230, 0, 126), 30)
    assert has((0, 150, 214), 27)
    assert not has((0, 150, 214), 77)


@pytest.mark.parametrize("top", ["cut: hexagone", "shapes: {flat: M0 0H100}\ncut: flat"])
def test_a_cut_must_be_a_shape_with_an_inside(tmp_path, top):
    (found,) = problems(own_game(tmp_path, f"{top}\nfront: {{{GROUND}}}", "[{id: a}]"))
    assert (found.code, found.piece) == ("bad-value", "spells")


def framed(bleed_px):
    """Art for 60 x 80 mm at ten pixels a millimetre, with a red border 2 mm wide."""
    picture = Image.new("RGB", (600 + 2 * bleed_px, 800 + 2 * bleed_px), GREEN)
    picture.paste(RED, (bleed_px, bleed_px, 600 + bleed_px, 800 + bleed_px))
    picture.paste(BLUE, (bleed_px + 20, bleed_px + 20, 580 + bleed_px, 780 + bleed_px))
    picture.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def art_game(tmp_path, included):
    layout = (
        f"size: 60x80mm\nfront: {{a: {{picture: a.png, fit: cover, includes_bleed: {included}}}}}"
    )
    return own_game(tmp_path, layout, "[{id: a}]", **{"a.png": framed(included * 10)})


@pytest.mark.parametrize(
    ("included", "bleed", "outside"), [(0, 0, WHITE), (0, 3, RED), (3, 0, WHITE), (3, 3, GREEN)]
)
def test_art_keeps_its_border_and_gets_its_bleed(tmp_path, included, bleed, outside):
    with faces_of(art_game(tmp_path, included), bleed=bleed) as (face,):
        seen = [face.colour_at(x, 40) for x in (-2, 0.6, 1.4, 2.6)]
    assert seen == [approx(colour, abs=8) for colour in (outside, RED, RED, BLUE)]


def test_art_keeps_its_border_in_an_export(tmp_path):
    run_export(art_game(tmp_path, 0), "png", tmp_path / "out", "--bleed", "3", "--dpi", "254")
    (file,) = (tmp_path / "out").rglob("*.png")
    with Image.open(file) as picture:
        seen = [picture.convert("RGB").getpixel((x, 400)) for x in (5, 35, 45, 55)]
    assert seen == [approx(colour, abs=8) for colour in (RED, RED, RED, BLUE)]


def stripes(chance):
    size = chance.choice([(500, 700), (700, 500), (600, 600)])
    picture = Image.new("RGBA", (8, 8))
    picture.putdata([(*chance.randbytes(3), chance.choice([255, 255, 90])) for _ in range(64)])
    picture, stream = picture.resize(size, Image.Resampling.NEAREST), io.BytesIO()
    picture.convert(chance.choice(["RGB", "RGBA"])).save(stream, "PNG")
    return stream.getvalue()


def random_box(chance):
    colour = f'"#{chance.randbytes(3).hex()}"'
    shape = chance.choice(["rectangle", "rectangle", "ellipse", "hexagon", "star"])
    fit = chance.choice(["cover", "cover", "contain", "photo"])
    content, extras = chance.choice(
        [
            (
                f"shape: {shape}, fill: {colour}",
                ["stroke: black", "radius: 4", "dash: 2", "solid: true"],
            ),
            (
                f"picture: art.png, fit: {fit}",
                ["includes_bleed: 3.175", "includes_bleed: 1", "radius: 4"],
            ),
            (f"picture: art.svg, fit: {fit}", ["includes_bleed: 2", "radius: 4"]),
            ("picture: 🍎", []),
        ]
    )
    edges = [
        f"{edge}: {chance.choice([0, 0, 0, -4, 1, 9])}"
        for edge in ("start", "end", "top", "bottom")
    ]
    extra = chance.choice(["", "", "turn: 90", "turn: 17", "opacity: 0.6", *extras])
    return "{" + ", ".join(filter(None, [content, *edges, extra])) + "}"


def inside_the_cut(game, **options):
    """Gives the face as it is cut from a page of its own."""
    output = game.parent / "built.pdf"
    result = rankprint.build(game, output=output, cut_marks="none", paper="200x200mm", **options)
    with open_pdf(output.read_bytes()) as pdf:
        return Face(pdf, result.files[0].pieces[0]).image()


SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7">
<path fill="teal" d="M0 0H5V7H0z"/><path fill="gold" d="M.3 .3H4V3H.3z"/></svg>"""
CUTS = ["", "", "round: true", "cut: hexagon", "cut: heart"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_bleed_never_changes_what_lies_inside_the_cut(tmp_path, seed):
    chance = random.Random(seed)
    boxes = "".join(f"\n  b{n}: {random_box(chance)}" for n in range(chance.randint(1, 4)))
    head = (
        f"size: {chance.choice(['60x80mm', '50x44mm'])}\ncard: true\n{chance.choice(CUTS)}\nfront:"
    )
    options = chance.choice([{}, {}, {"low_ink": True}, {"card_size": "40x70mm"}])
    files = {"art.png": stripes(chance), "art.svg": SVG}
    whole = own_game(
        tmp_path, head + "\n  all: {shape: rectangle, fill: black, solid: true}", "[{id: a}]"
    )
    cut = ImageChops.invert(inside_the_cut(whole, **options).convert("L"))
    cut = ImageChops.darker(cut, _frame(cut.size)).filter(ImageFilter.MinFilter(5))
    game = own_game(tmp_path, head + boxes, "[{id: a}]", **files)
    plain = inside_the_cut(game, **options)
    bled = inside_the_cut(game, bleed=chance.choice([1, 3, 5]), **options)
    changed = ImageChops.difference(plain, bled).convert("L").point(lambda by: 255 * (by > 24))
    # The renderer may round an edge to the next pixel, which leaves a line one pixel wide.
    changed = ImageChops.darker(changed, cut).filter(ImageFilter.MinFilter(3))
    assert cut.getbbox() is not None
    assert changed.getbbox() is None, head + boxes


def _frame(size):
    mask = Image.new("L", size)
    mask.paste(255, (1, 1, size[0] - 1, size[1] - 1))
    return mask
