"""A frame as SVG looks as it does in a PDF."""

import random
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from rankprint.model.frames import Frame, Link, Photo, Pixels, Placed, Rect, Shape
from rankprint.model.outlines import ellipse, polyline, rectangle
from rankprint.pictures.emoji import emoji_frame
from rankprint.writers.svg import frame_svg
from tests.pictures.support import differing, in_browser, printed
from tests.writers.support import latin, run, typeface

BOX = Rect(10, 10, 100, 50)
CORNER = polyline([(20, 60), (30, 25), (40, 60)])
GROUND = Shape(rectangle(Rect(-9, -9, 99, 99)), "#88ccff")


def photo(encoding, alpha):
    image = Image.frombytes("RGB", (4, 2), random.Random(1).randbytes(24)).resize((400, 200))
    jpeg = BytesIO()
    image.save(jpeg, "JPEG")
    data = jpeg.getvalue() if encoding == "jpeg" else image.tobytes()
    mask = Image.linear_gradient("L").resize(image.size).tobytes() if alpha else None
    return Photo(BOX, "one", lambda: Pixels(400, 200, encoding, data, mask))


SCENES = {
    "text": lambda: [run("Office AV, a\u0328\u0301q\u0323", latin(700), colour="#aa0000")],
    "arabic": lambda: [run("مَرْحَبًا بكم", typeface("justmytype_intl_rtl", "*Arabic*.ttf"), size=30)],
    "fills": lambda: [
        GROUND,
        Shape(ellipse(BOX) + rectangle(BOX.inset(15)), "#ff0000", even_odd=True, opacity=0.5),
    ],
    "pens": lambda: [
        Shape(CORNER, None, "#000000", 5),
        Placed(
            Frame(9, 9, (Shape(CORNER, "#00ff00", "#000000", 5, cap="round", join="bevel"),)), 40
        ),
        Shape(polyline([(100, 10), (180, 60)]), None, "#0000ff", 4, dash=(9, 7), cap="square"),
    ],
    "placed": lambda: [
        Placed(emoji_frame("🚗"), 70, 5, 0.06, 90),
        Placed(emoji_frame("🚗"), 100, -9, 0.09, 15, clip=ellipse(Rect(90, 300, 600, 400))),
        Link(BOX, "https://example.org"),
    ],
    "jpeg": lambda: [photo("jpeg", False)],
    "jpeg with a mask": lambda: [GROUND, photo("jpeg", True)],
    "rows with a mask": lambda: [GROUND, photo("rgb", True)],
}


@pytest.fixture(scope="module")
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()


@pytest.mark.parametrize("name", SCENES)
def test_looks_like_the_pdf(page, name):
    frame = Frame(200, 72, tuple(SCENES[name]()))
    paper = printed(frame, scale=4)
    assert differing(paper, Image.new("RGB", paper.size, "white")) > 2000
    assert differing(in_browser(page, frame_svg(frame), paper.size), paper) < 40


def test_glyphs_photos_and_shared_frames_are_stored_once():
    once = run("a"), photo("jpeg", False), Placed(emoji_frame("🚗"))

    def stored(items):
        tags = [
            element.tag for element in ElementTree.fromstring(frame_svg(Frame(9, 9, items))).iter()
        ]
        return [tag for tag in tags if tag.endswith(("path", "image"))]

    assert len(stored(once)) > 3
    assert stored(once * 5) == stored(once)
