"""Compares every script in a PDF with Chromium's drawing of the same text and font files."""

import html
import io
from dataclasses import replace
from functools import cache
from importlib.metadata import files

import pytest
from PIL import Image

from rankprint.model.frames import Frame
from rankprint.text.typesetter import TextStyle
from tests.text.samples import SAMPLES, Sample
from tests.text.support import BLACK, at_size, rendered, stray_pixels

SIZE, WIDTH, HEIGHT, LEFT, BASELINE = 64, 2000, 160, 20, 100
PACKS = ("fontpkg-nunito", "fontpkg-noto-sans") + tuple(  # noqa: RUF005
    f"justmytype-intl-{pack}" for pack in ("rtl", "south-asia", "sea", "africa", "cjk")
)
MIXED = {
    "name-first": Sample("ar", "NotoSansArabic", "Batman أقوى من (Superman) بنسبة 25%؟", "rtl"),
    "number-first": Sample("he", "NotoSansHebrew", "3 חתולים [ו-12 כלבים] בשעה 10:30!", "rtl"),
    "arabic-in-english-deck": Sample("en", "NotoSansArabic", "Batman يسكن في بيتنا!", "rtl"),
    "latin-in-japanese": Sample("ja", "NotoSansJP", "「Batman」は誰？"),
}


@cache
def font_address(name):
    start = name.rstrip("-") + "["
    found = (file for pack in PACKS for file in files(pack) if file.name.startswith(start))
    return next(found).locate().resolve().as_uri()


@pytest.fixture(scope="module")
def chromium(browser, tmp_path_factory):
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    path = tmp_path_factory.mktemp("chromium") / "sample.html"

    def draw(sample, weight=400, css=""):
        path.write_text(
            f"""<!doctype html><meta charset="utf-8"><style>
            @font-face {{ font-family: own; font-weight: 100 900;
                src: url("{font_address(sample.font)}") }}
            @font-face {{ font-family: letters; font-weight: 100 900;
                src: url("{font_address("Nunito")}"); unicode-range: U+41-5A, U+61-7A }}
            text {{ font: {weight} {SIZE}px {"own" if sample.font == "Nunito" else "letters, own"};
                text-rendering: geometricPrecision; text-spacing-trim: space-all;
                text-autospace: no-autospace; unicode-bidi: embed;
                direction: {sample.direction}; {css} }}
            </style><body style="margin: 0" lang="{sample.language}">
            <svg width="{WIDTH}" height="{HEIGHT}" style="display: block">
            <text x="{LEFT}" y="{BASELINE}"
                text-anchor="{"end" if sample.direction == "rtl" else "start"}"
            >{html.escape(sample.text)}</text></svg>""",
            encoding="utf-8",
        )
        page.goto(path.as_uri())
        page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => 0)")
        return Image.open(io.BytesIO(page.screenshot())).convert("L")

    yield draw
    page.close()


def our_run(sample, weight=400):
    paragraph = at_size(sample.text, sample.language, size=SIZE, style=TextStyle(weight=weight))
    assert paragraph.width < WIDTH - LEFT
    (run,) = paragraph.items(0, 0, paragraph.width, "start", BLACK)
    return run._replace(x=LEFT, baseline=BASELINE)


def picture(run):
    return rendered(Frame(WIDTH, HEIGHT, (run,)))


@pytest.mark.parametrize("name", [*SAMPLES, *MIXED])
def test_the_pdf_shows_what_chromium_shows(chromium, name):
    sample = (SAMPLES | MIXED)[name]
    assert stray_pixels(picture(our_run(sample)), chromium(sample)) == 0


@pytest.mark.parametrize("name", ["latin", "arabic", "japanese"])
def test_bold_reaches_the_fallback_fonts(chromium, name):
    bold = chromium(SAMPLES[name], 800)
    assert stray_pixels(picture(our_run(SAMPLES[name], 800)), bold) == 0
    assert stray_pixels(picture(our_run(SAMPLES[name], 400)), bold) > 20


@pytest.mark.parametrize(
    ("name", "change", "css"),
    [
        ("latin", {}, "font-kerning: none"),
        ("arabic", {}, "font-feature-settings: 'init' 0, 'medi' 0"),
        ("urdu", {"language": "fa"}, ""),
        ("hebrew", {"direction": "ltr"}, ""),
        ("devanagari", {}, "font-feature-settings: 'akhn' 0, 'half' 0"),
        ("japanese", {"font": "NotoSansSC", "language": "zh-Hans"}, ""),
    ],
)
def test_the_comparison_notices_wrong_typesetting(chromium, name, change, css):
    wrong = chromium(SAMPLES[name]._replace(**change), css=css)
    assert stray_pixels(picture(our_run(SAMPLES[name])), wrong) > 20


def test_the_comparison_notices_misplaced_marks(chromium):
    run = our_run(SAMPLES["hebrew"])
    unplaced = run._replace(words=tuple(replace(word, offsets=None) for word in run.words))
    assert stray_pixels(picture(unplaced), chromium(SAMPLES["hebrew"])) > 20
