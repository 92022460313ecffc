"""What of a picture shows: its focus, its corners, its bleed, and its colour as an icon."""

import pytest
from PIL import Image, ImageOps

from rankprint.diagnostics import Report
from rankprint.model.frames import MM, Frame, Placed, Rect
from rankprint.model.layout import Emoji, PictureFile
from rankprint.pictures.store import Edges, Pictures
from tests.pictures.support import BLUE, GREEN, PLACE, RED, WHITE, near, printed

BOX = Rect(20, 20, 60, 60)
YELLOW = (255, 255, 0)
QUARTERS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0z"
fill="#f00"/><path d="M1 0h1v1H1z" fill="#0f0"/><path d="M0 1h1v1H0z" fill="#00f"/>
<path d="M1 1h1v1H1z" fill="#ff0"/></svg>"""


def bands(size, *colours):
    """Equal bands along the longer side."""
    image = Image.new("RGB", (len(colours), 1) if size[0] > size[1] else (1, len(colours)))
    image.putdata(colours)
    return image.resize(size, Image.Resampling.NEAREST)


def quarters(path):
    if path.suffix == ".svg":
        path.write_text(QUARTERS, encoding="utf-8")
    else:
        image = Image.new("RGB", (2, 2))
        image.putdata([RED, GREEN, BLUE, YELLOW])
        image.resize((400, 400), Image.Resampling.NEAREST).save(path)
    return path


def shown(path, fit="cover", box=BOX, edges=None, **picture):
    report = Report()
    file = PictureFile(path.name, path, **picture)
    items = Pictures().draw(file, box, fit, PLACE, report, edges or Edges())
    assert report.diagnostics == ()
    return printed(Frame(100, 100, tuple(items)))


@pytest.mark.slow
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(
    ("size", "focus", "colour"),
    [
        ((300, 900), (0.5, 0), RED),
        ((300, 900), None, GREEN),
        ((300, 900), (0.1, 0.9), BLUE),
        ((900, 300), (0, 0.5), RED),
        ((900, 300), (1, 0.5), BLUE),
    ],
)
def test_cropping_keeps_the_focus_however_the_photo_is_stored(
    tmp_path, orientation, size, focus, colour
):
    stored = bands(size, RED, GREEN, BLUE)
    # Each turn undoes itself, but for the two quarter turns, which undo each other.
    stored.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[0x0112] = orientation
    ImageOps.exif_transpose(stored).save(tmp_path / "photo.png", exif=exif)
    page = shown(tmp_path / "photo.png", focus=focus)
    assert all(near(page.getpixel(point), colour) for point in [(23, 23), (77, 77)])


@pytest.mark.slow
@pytest.mark.parametrize("size", [(600, 800), (540, 960), (300, 1200)])
def test_a_tall_photo_keeps_its_top_three_fifths_unless_it_has_a_focus(tmp_path, size):
    bands(size, RED, *[GREEN] * 10, YELLOW, *[BLUE] * 8).save(tmp_path / "tall.png")
    column = [shown(tmp_path / "tall.png", "photo").getpixel((50, y)) for y in range(20, 80)]
    assert near(column[0], RED)
    assert any(near(colour, YELLOW) for colour in column)
    assert near(shown(tmp_path / "tall.png", "photo", focus=(0.5, 1)).getpixel((22, 78)), BLUE)


def test_a_wide_photo_keeps_the_people_near_its_sides(tmp_path):
    bands((1600, 800), GREEN, RED, *[GREEN] * 4, BLUE, GREEN).save(tmp_path / "wide.png")
    page = shown(tmp_path / "wide.png", "photo")
    assert near(page.getpixel((22, 50)), RED)
    assert near(page.getpixel((78, 50)), BLUE)


@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_a_photo_that_covers_two_fifths_of_its_piece_is_not_cropped(tmp_path, size):
    bands(size, RED, *[GREEN] * 18, BLUE).save(tmp_path / "photo.png")
    page = shown(tmp_path / "photo.png", "photo", edges=Edges(piece_area=80 * 80))
    first, last = ((21, 50), (78, 50)) if size[0] > size[1] else ((50, 21), (50, 78))
    assert near(page.getpixel(first), RED)
    assert near(page.getpixel(last), BLUE)


@pytest.mark.parametrize("name", ["art.png", "art.svg"])
def test_bleed_is_made_up_from_the_edge_and_leaves_the_box_alone(tmp_path, name):
    path = quarters(tmp_path / name)
    plain, bled = shown(path), shown(path, edges=Edges(Rect(10, 10, 80, 70)))
    assert plain.crop((20, 20, 80, 80)).tobytes() == bled.crop((20, 20, 80, 80)).tobytes()
    outside = {(12, 12): RED, (88, 12): GREEN, (12, 70): BLUE, (88, 70): YELLOW, (60, 12): GREEN}
    for point, colour in (outside | {(50, 85): WHITE, (5, 50): WHITE}).items():
        assert near(bled.getpixel(point), colour), point


def test_a_picture_that_stops_short_of_its_box_gets_no_bleed_there(tmp_path):
    bands((300, 600), RED).save(tmp_path / "narrow.png")
    page = shown(tmp_path / "narrow.png", "contain", edges=Edges(BOX.inset(-10)))
    assert near(page.getpixel((50, 12)), RED)
    assert page.getpixel((25, 50)) == page.getpixel((12, 50)) == WHITE


@pytest.mark.parametrize("how", [{"edges": Edges(None, 10)}, {"bleed_mm": 10 / MM}])
def test_a_pictures_own_bleed_lies_outside_its_box(tmp_path, how):
    ImageOps.expand(bands((600, 600), GREEN), 100, RED).save(tmp_path / "art.png")
    page = shown(tmp_path / "art.png", **how)
    assert near(page.getpixel((22, 22)), GREEN)
    assert page.getpixel((18, 50)) == WHITE
    page = shown(tmp_path / "art.png", edges=Edges(BOX.inset(-15), 10))
    assert [page.getpixel((x, 50)) for x in (3, 7, 17, 23)] == [WHITE, RED, RED, GREEN]


def test_a_photo_narrower_than_its_box_gets_round_corners(tmp_path):
    bands((300, 600), RED).save(tmp_path / "narrow.png")
    page = shown(tmp_path / "narrow.png", "contain", edges=Edges(radius=10))
    assert page.getpixel((36, 21)) == WHITE
    assert near(page.getpixel((36, 50)), RED)


def icon(picture):
    frame = Pictures().icon(picture, "#0000ff", PLACE, Report())
    return printed(Frame(frame.width, frame.height, (Placed(frame),)))


@pytest.mark.parametrize("name", ["coin.svg", "coin.png"])
def test_an_icon_of_one_colour_takes_that_of_the_text(tmp_path, name):
    if name.endswith("svg"):
        svg = '<svg viewBox="0 0 4 2"><path d="M0 0h2v2H0z" fill="red"/></svg>'
        (tmp_path / name).write_text(svg, encoding="utf-8")
    else:
        image = Image.new("RGBA", (80, 40))
        image.paste((*RED, 255), (0, 0, 40, 40))
        image.save(tmp_path / name)
    page = icon(PictureFile(name, tmp_path / name))
    assert page.width == 2 * page.height
    assert (page.getpixel((10, 20)), page.getpixel((80, 20))) == (BLUE, WHITE)


@pytest.mark.parametrize("name", ["flag.svg", "flag.png"])
def test_an_icon_of_several_colours_keeps_them(tmp_path, name):
    page = icon(PictureFile(name, quarters(tmp_path / name)))
    assert near(page.getpixel((5, 5)), RED)
    assert near(page.getpixel((40, 5)), GREEN)


def test_an_emoji_icon_fills_its_frame():
    page = icon(Emoji("🟥"))
    assert ImageOps.invert(page).getbbox() == (0, 0, *page.size)
