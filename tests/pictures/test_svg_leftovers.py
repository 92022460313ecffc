"""What editors leave in an SVG does not stop it from being drawn as they show it."""

import pytest

from rankprint.model.frames import Rect
from tests.pictures.support import BLUE, RED, WHITE, fault, near, printed_file

SQUARE = '<rect x="20" y="20" width="60" height="60" {}/>'
RED_SQUARES = {
    "draw.io's two colours": SQUARE.format('style="fill: light-dark(rgb(255, 0, 0), #123)"'),
    "draw.io's dark variable": SQUARE.format('style="fill: light-dark(red, var(--d, #121212))"'),
    "draw.io's style sheet": "<style>@supports (color: light-dark(#000, #fff)) { svg "
    "{ --bg: light-dark(#f00, var(--d, #121212)); } }</style>"
    + SQUARE.format('style="fill: var(--bg, #00f)"'),
    "a variable's fallback": SQUARE.format('fill="var(--unset, #f00)"'),
    "a group's variable": f'<g style="--Main: red">{SQUARE.format("fill=~var(--Main)~")}</g>',
    "Inkscape's press colour": SQUARE.format('style="fill:#f00 icc-color(Coated, 0, 1, 1, 0)"'),
    "Scribus's press colour": SQUARE.format('fill="#f00 device-cmyk(0, 1, 1, 0)"'),
    "Boxy SVG's origin": SQUARE.format('style="fill: red; transform-box: fill-box"'),
    "Fabric.js with no stroke": SQUARE.format('fill="red" vector-effect="non-scaling-stroke"'),
    "a join of SVG 2": SQUARE.format('fill="red" stroke-linejoin="miter-clip"'),
    "a namespace rule": "<style>@namespace url(http://www.w3.org/2000/svg); rect {fill: red}"
    "@media (forced-colors: active) {rect {fill: blue}}</style>" + SQUARE.format(""),
    "clipped overflow": SQUARE.format('fill="red" overflow="clip"'),
}


def saved(folder, body, root='viewBox="0 0 100 100"'):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.replace("~", '"')
    (folder / "art.svg").write_text(svg, encoding="utf-8")
    return folder / "art.svg"


@pytest.mark.parametrize("name", RED_SQUARES)
def test_it_is_drawn(tmp_path, name):
    page = printed_file(saved(tmp_path, RED_SQUARES[name]), Rect(0, 0, 100, 100))
    assert (page.getpixel((50, 50)), page.getpixel((10, 10))) == (RED, WHITE)


@pytest.mark.parametrize(
    ("root", "scale", "width"),
    [("", 1, 10), ("", 4, 10), ('width="200" height="200"', 4, 5)],
)
def test_a_stroke_that_does_not_scale_keeps_its_width_on_screen(tmp_path, root, scale, width):
    line = (
        f'<g transform="scale({scale})" stroke="blue"><path d="M{50 / scale} 0V100" '
        'style="stroke-width:10;vector-effect:non-scaling-stroke;-inkscape-stroke:hairline"/></g>'
    )
    page = printed_file(
        saved(tmp_path, line, f'viewBox="0 0 100 100" {root}'), Rect(0, 0, 200, 200)
    )
    assert sum(near(page.getpixel((x, 50)), BLUE) for x in range(200)) == 2 * width


@pytest.mark.parametrize(
    "style",
    [
        "--a: var(--b); --b: var(--a); fill: var(--a)",
        "transform-box: fill-box; transform: rotate(5deg)",
        "stroke: red; transform: scale(1, 3); vector-effect: non-scaling-stroke",
    ],
)
def test_what_would_be_drawn_wrongly_is_still_refused(tmp_path, style):
    assert fault(saved(tmp_path, SQUARE.format(f'style="{style}"'))).code == "unsupported-svg"
