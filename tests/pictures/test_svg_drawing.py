"""An SVG prints as Chromium shows it, and stays vector wherever shapes can show it exactly."""

import base64
import gzip
import math
from io import BytesIO

import pytest
from PIL import Image

from rankprint.model.frames import Photo, Placed, Rect
from tests.pictures.support import BLUE, RED, WHITE, differing, draw, in_browser, near, printed_file

BOX = Rect(0, 0, 100, 100)
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body, root='viewBox="0 0 100 100"'):
    return f"<svg {SPACES} {root}>{body}</svg>"


def embedded(kind):
    image, data = Image.new("RGB", (300, 300), RED), BytesIO()
    image.paste(BLUE, (0, 150, 300, 300))
    image.save(data, kind)
    return f"data:image/{kind};base64,{base64.encodebytes(data.getvalue()).decode()}"


INKSCAPE = f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="50mm" height="50mm" viewBox="0 0 50 50" version="1.1" id="svg5" {SPACES}
   inkscape:version="1.3.2" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview id="view" pagecolor="#ffffff">
    <inkscape:grid type="xygrid"/></sodipodi:namedview>
  <defs id="defs2"><inkscape:path-effect effect="spiro" id="effect"/>
    <linearGradient id="unused"><stop offset="0"/></linearGradient></defs>
  <g inkscape:label="Sketch" inkscape:groupmode="layer" style="display:none">
    <image xlink:href="file:///C:/Users/me/scan.png" width="50" height="50"/><text>notes</text></g>
  <g inkscape:groupmode="layer" transform="translate(-20,-30)">
    <path sodipodi:type="star" d="m 30,40 25,2 -6,28 z" style="color:#000000;font-size:medium;
      font-family:'Noto Sans';opacity:1;vector-effect:none;fill:#ffcc00;
      fill-opacity:1;stroke:#552200;
      stroke-width:3.265;stroke-linejoin:round;stroke-miterlimit:4;stroke-dasharray:none;
      paint-order:markers stroke fill;stop-color:#000000;-inkscape-stroke:none;marker:none;
      isolation:auto;mix-blend-mode:normal;color-interpolation:sRGB;enable-background:accumulate"/>
    <text xml:space="preserve" x="3" y="4"><tspan sodipodi:role="line"></tspan></text>
  </g></svg>"""

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY st9 "fill:#39B54A;">]>
<svg version="1.1" id="Layer_1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" x="0px" y="0px"
  xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100"
  style="enable-background:new 0 0 100 100;" xml:space="preserve">
<style type="text/css"><![CDATA[
  .st0{clip-path:url(#SVGID_2_);} .st1,.st2{fill:#ED1C24;}
  .st2{stroke:#000;stroke-width:4px;stroke-miterlimit:10;}]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
  <i:aipgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
<g i:extraneous="self"><defs><circle id="SVGID_1_" cx="50" cy="50" r="40"/></defs>
  <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
  <g class="st0"><rect class="st1" width="60" height="60"/>
  <polygon class="st2" points="50,20 90,90 70,90 "/></g>
  <path style="&st9;" d="M10.5,80c0-5.5,4.5-10,10-10s10,4.5,10,10S16,99,10.5,80z"/></g></switch>
<i:aipgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:aipgf></svg>"""

FIGMA_ROOT = 'width="100" height="100" viewBox="0 0 100 100" fill="none"'
FIGMA = """<g clip-path="url(#clip0_1_2)"><rect width="100" height="100" rx="20" fill="#FFD966"
  style="fill:#FFD966;fill:color(display-p3 0.98 0.86 0.47);fill-opacity:1;"/>
  <path fill-rule="evenodd" clip-rule="evenodd" d="M20 20H120V80H20V20ZM40 40H60V60H40V40Z"
  fill="black" fill-opacity="0.6"/></g><defs><clipPath id="clip0_1_2">
  <rect width="90" height="90" fill="white" transform="translate(5 5)"/></clipPath></defs>"""
FIGMA_EFFECTS = """<mask id="mask0" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0"
  width="100" height="100"><circle cx="50" cy="50" r="45" fill="#111"/></mask>
  <g mask="url(#mask0)"><g filter="url(#filter0_d)"><rect x="5" y="5" width="60" height="50"
  fill="url(#paint0)"/></g></g><defs><filter id="filter0_d" x="0" y="0" width="100" height="100"
  filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
  <feFlood flood-opacity="0" result="BackgroundImageFix"/><feColorMatrix in="SourceAlpha"
  type="matrix" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0"/><feOffset dy="12"/>
  <feGaussianBlur stdDeviation="3"/><feBlend in2="BackgroundImageFix" result="shadow"/>
  <feBlend in="SourceGraphic" in2="shadow"/></filter><linearGradient id="paint0" x1="5" x2="65"
  gradientUnits="userSpaceOnUse"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>
  </linearGradient></defs>"""
FIGMA_PHOTO = f"""<circle cx="50" cy="50" r="40" fill="url(#pattern0)"/><defs><pattern id="pattern0"
  patternContentUnits="objectBoundingBox" width="1" height="1">
  <use xlink:href="#image0" transform="scale(0.00333333)"/></pattern>
  <image id="image0" width="300" height="300" xlink:href="{embedded("png")}"/></defs>"""

PEN = 'fill="none" stroke="#000" stroke-width="8"'
SQUARE = '<rect x="10" y="10" width="50" height="50" {}/>'
VECTOR = {
    "inkscape": INKSCAPE,
    "illustrator": ILLUSTRATOR,
    "figma": svg(FIGMA, FIGMA_ROOT),
    "offset view box and currentColor": svg(
        '<rect x="0" y="0" width="25" height="20" fill="currentColor"/>',
        'viewBox="10 10 20 20" color="#f00"',
    ),
    "no view box": svg('<circle cx="50%" cy="1cm" r="25%"/>', 'width="1in" height="72pt"'),
    "stretched": svg(
        '<circle cx="5" cy="10" r="4"/>',
        'width="90" height="90" viewBox="0 0 10 20" preserveAspectRatio="none"',
    ),
    "turned root": svg(SQUARE.format(""), 'viewBox="0 0 100 100" transform="rotate(90)"'),
    "background": svg(SQUARE.format(""), 'viewBox="0 0 100 100" style="background:#0af"'),
    "exporters' slips": svg(
        SQUARE.format('style="mix-blend-mode:passthrough" stroke="null"'),
        'viewBox="0 0 100 100" style="background:new 0 0 100 100"',
    ),
    "curves": svg('<path d="M5 50Q20 0 35 50T65 50t30 0v20S50 99 40 70s-9 9-30 9zl9-40h9z"/>'),
    "arcs": svg(
        '<path d="M20 30a15 10 30 1030 0zM60 20A9 9 0 0 1 95 40zM9 80a20 15 0 1 1 20 10z'
        'M60 70a20 20 0 0 0 30 9a0 0 0 0 0-9-20z"/>'
    ),
    "terse numbers": svg('<path d="M010.5.5e1L9E1,+10-.5e-1 90z"/>'),
    "dashes": svg(f'<polyline points="10,10 90,10 90,90" {PEN} stroke-dasharray="30 9 5"/>'),
    "rounded": svg(
        '<rect width="60" height="40" ry="25"/><ellipse cx="60" cy="70" rx="35" ry="20"/>'
    ),
    "caps and joins": svg(
        f'<polyline points="10,40 30,10 50,40" {PEN} stroke-linecap="square"/>'
        f'<path d="M10 90 30 60 50 90M80 80h.01" {PEN} stroke-linecap="round" '
        f'stroke-linejoin="bevel"/><line x1="70" x2="90" y2="40" {PEN}/>'
    ),
    "long miter": svg(f'<path d="M40 95 50 35 60 95" {PEN} stroke-miterlimit="10"/>'),
    "transforms": svg(
        '<g transform="rotate(20 50 50) skewX(15)scale(.8,.5)">'
        + SQUARE.format('style="transform:translate(9px,40px) rotate(5deg)"')
        + "</g>"
    ),
    "symbol": svg(
        '<symbol id="s" viewBox="0 0 10 10" preserveAspectRatio="xMaxYMin slice">'
        '<circle cx="5" cy="5" r="6"/></symbol><use href="#s" x="5" y="5" width="60" height="30" '
        'fill="teal"/><svg x="50" y="50" width="30" height="30"><circle r="35"/></svg>'
    ),
    "cascade": svg(
        "<style>#a{fill:red} g>rect{fill:lime} rect{fill:blue} svg .b.c{fill:gold!important}"
        "rect:hover{fill:#000} [x='70']{opacity:50%}"
        "@media (prefers-color-scheme:dark){*{fill:#fff}}"
        '</style><g><rect id="a" width="30" height="30"/><rect y="35" width="30" height="30" '
        'fill="#000"/><a href="https://example.org"><rect x="70" width="30" height="30"/></a>'
        '<rect class="c b" y="70" width="30" height="30" style="fill:#000"/></g>'
    ),
    "see-through paint": svg(
        SQUARE.format('fill="hsl(120 100% 25%)" stroke="rgba(255,0,0,.5)" stroke-width="16"')
        + '<circle cx="70" cy="70" r="25" fill="#00f8"/>'
    ),
    "hidden": svg(
        '<g visibility="hidden"><circle r="90"/>' + SQUARE.format('visibility="visible"') + "</g>"
    ),
    "lost references": svg(
        SQUARE.format('fill="url(#no) red" clip-path="url(#no)" mask="url(#no)"')
    ),
}
RENDERED = {
    "figma effects": svg(FIGMA_EFFECTS, FIGMA_ROOT),
    "figma photo": svg(FIGMA_PHOTO, FIGMA_ROOT),
    "embedded jpeg": svg(f'<image x="9" y="9" width="80" height="60" href="{embedded("jpeg")}"/>'),
    "inkscape gradient": svg(
        '<defs><linearGradient id="a"><stop style="stop-color:#f00;stop-opacity:1" offset="0"/>'
        '<stop style="stop-color:#00f;stop-opacity:0" offset="1"/></linearGradient>'
        '<radialGradient xlink:href="#a" id="b" cx="30" cy="30" r="30"'
        ' gradientUnits="userSpaceOnUse"'
        ' gradientTransform="matrix(1,0,0,.7,0,9)"/></defs>' + SQUARE.format('style="fill:url(#b)"')
    ),
    "odd ids": svg(
        '<linearGradient id="Café sky"><stop stop-color="red"/></linearGradient>'
        + SQUARE.format('fill="url(#Caf%C3%A9%20sky)"')
    ),
    "faded group": svg(f'<g opacity=".5">{SQUARE.format("")}<circle cx="60" cy="60" r="30"/></g>'),
    "squashed pen": svg(f'<circle cx="25" cy="80" r="18" {PEN} transform="scale(2 .6)"/>'),
    "cut miter": svg(f'<path d="M40 95 50 35 60 95" {PEN}/>'),
    "dash round a closing corner": svg(SQUARE.format(f'{PEN} stroke-dasharray="14,8"')),
    "dash offset": svg(f'<path d="M5 50h90" {PEN} stroke-dasharray="20" stroke-dashoffset="10"/>'),
    "markers": svg(
        '<g fill="red"><marker id="m" refX="1" refY="1" orient="auto"><path d="M0 0 3 1 0 2z"/>'
        f'</marker></g><path d="M10 10 60 60" {PEN} style="marker:url(#m)"/>'
    ),
    "two clips": svg(
        '<clipPath id="c"><circle r="40"/><circle cx="60" cy="60" r="20"/></clipPath>'
        + SQUARE.format('clip-path="url(#c)"')
    ),
    "blend": svg(
        SQUARE.format('fill="cyan"')
        + '<circle cx="60" cy="60" r="30" fill="yellow" style="mix-blend-mode:multiply"/>'
    ),
    "origin": svg(SQUARE.format('transform="rotate(45)" transform-origin="center"')),
    "ems": svg('<rect width="4em" height="2em" font-size="20"/>'),
}


@pytest.fixture(scope="module")
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()


@pytest.mark.parametrize("name", [*VECTOR, *RENDERED])
def test_prints_as_chromium_shows_it(tmp_path, page, name):
    source, path = (VECTOR | RENDERED)[name], tmp_path / "art.svg"
    path.write_text(source, encoding="utf-8")
    (item,), found = draw(path, BOX)
    assert found == ()
    assert isinstance(item, Placed if name in VECTOR else Photo)
    expected = in_browser(page, source, (400, 400))
    assert differing(expected, Image.new("RGB", (400, 400), WHITE)) > 2000
    assert differing(printed_file(path, BOX, scale=4, dpi=288), expected) < 40


def test_dashes_on_a_circle_start_at_its_right_and_run_clockwise(tmp_path):
    # By geometry, since Chromium only estimates the length of a curve.
    path, quarter = tmp_path / "ring.svg", 20 * math.pi
    ring = f'<circle cx="50" cy="50" r="40" {PEN} stroke-dasharray="{quarter} {3 * quarter}"/>'
    path.write_text(svg(ring), "utf-8")
    ink = printed_file(path, BOX, scale=4).getchannel("G").point(lambda level: level < 128)
    assert ink.getbbox() == pytest.approx((200, 200, 376, 376), abs=1)


@pytest.mark.parametrize("paint", ['fill="red"', 'fill="url(#g)"'])
@pytest.mark.parametrize("fit", ["contain", "cover"])
def test_nothing_spills_out_of_the_view_box_or_the_box(tmp_path, paint, fit):
    path = tmp_path / "wide.svg"
    gradient = '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'
    path.write_text(svg(f'{gradient}<circle r="900" {paint}/>', 'viewBox="0 0 20 10"'), "utf-8")
    paper = printed_file(path, Rect(20, 20, 60, 60), fit)
    ink = paper.getchannel("G").point(lambda level: level < 128).getbbox()
    assert ink == ((20, 35, 80, 65) if fit == "contain" else (20, 20, 80, 80))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: ('\r\n<?xml version="1.0"?>' + text).encode(),
        lambda text: text.replace(SPACES, "").encode(),
    ],
)
def test_however_it_was_saved(tmp_path, saved):
    path = tmp_path / "art.png"
    path.write_bytes(saved(svg('<title>é</title><rect width="100" height="100" fill="red"/>')))
    assert printed_file(path).getpixel((36, 36)) == RED


@pytest.mark.parametrize("extra", ["", 'filter="blur(0)"'])
def test_low_ink_lightens_shapes_and_pixels_alike(tmp_path, extra):
    path = tmp_path / "art.svg"
    path.write_text(svg(f'<rect width="100" height="100" fill="blue" {extra}/>'), "utf-8")
    assert near(printed_file(path, low_ink=True).getpixel((36, 36)), (102, 102, 255))
