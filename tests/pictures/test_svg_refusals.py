"""An SVG that is unsafe, or cannot be drawn faithfully, is an error that says why."""

import gzip
import re
import subprocess
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from rankprint.model.frames import Frame
from rankprint.pictures.svg import rendering
from tests.pictures.support import RED, WHITE, draw, fault, pdf_of, printed_file
from tests.pictures.test_svg_drawing import VECTOR, svg

BLURRED = '<rect width="1" height="1" filter="blur(1px)"/>'


def saved(folder, source):
    path = folder / "art.svg"
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return path


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text>Hello</text>", "text"),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "text"),
        ('<defs><text id="t">Hi</text></defs><use href="#t"/>', "text"),
        ('<clipPath id="c"><text>Hi</text></clipPath><g clip-path="url(#c)"/>', "text"),
        ("<switch><foreignObject/><text>Hi</text></switch>", "foreignObject"),
        ('<circle><animate attributeName="r" to="9"/></circle>', "animation"),
        ('<circle style="animation:spin 1s"/>', "animation"),
        ('<circle fill="var(--brand)"/>', "var(--brand)"),
        ('<circle fill="oklch(70% 0.1 200)"/>', "oklch"),
        ('<circle style="r:9px"/>', "r: 9px"),
        ('<circle vector-effect="fixed-position"/>', "fixed-position"),
        ('<circle style="clip-path:inset(9px)"/>', "inset"),
        ('<circle r="calc(1px + 2px)"/>', "calc"),
        ('<g stroke-dasharray="1"><circle pathLength="9"/></g>', "pathLength"),
        ('<path d="M0 0L9 NaN"/>', "L9 NaN"),
        ("<style>g:nth-child(2){fill:red}</style>", "nth-child"),
        ("<style>@media (min-width:9px){g{fill:red}}</style>", "min-width"),
        ('<meshgradient id="m"/><circle fill="url(#m)"/>', "meshgradient"),
        ('<filter id="f"><feBlend in2="BackgroundImage"/></filter><g filter="url(#f)"/>', "Backg"),
        ('<image href="data:image/svg+xml,%3Csvg/%3E"/>', "embedded picture"),
        ('<image href="beside.png"/>', "beside.png"),
    ],
)
def test_names_the_feature_and_its_line(tmp_path, body, named):
    found = fault(saved(tmp_path, svg("\n\n" + body)))
    assert found.code == "unsupported-svg"
    assert named in found.message
    assert "line 3" in found.message


@pytest.mark.parametrize(
    "source",
    [
        svg('<image href="{}" width="99" height="99"/>'),
        svg('<image xlink:href="{}" width="99" height="99"/>'),
        svg('<use href="{}#a"/>'),
        svg('<filter id="f"><feImage href="{}"/></filter><circle r="9" filter="url(#f)"/>'),
        svg('<circle r="9" fill="url({}#a)"/>'),
        svg("<circle r='9' style='mask:url(\"{}\")'/>"),
        svg('<linearGradient id="g" href="{}#a"/><circle r="9" fill="url(#g)"/>'),
        svg('<style>@import "{}";</style>'),
        '<?xml-stylesheet href="{}"?>' + svg(""),
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "{}">]>' + svg("<title>&x;</title>"),
        '<!DOCTYPE svg [<!ENTITY % x SYSTEM "{}"> %x;]>' + svg(""),
    ],
)
def test_no_reference_leaves_the_file(tmp_path, source):
    private = tmp_path / "private.png"
    Image.new("RGB", (9, 9), RED).save(private)
    (game := tmp_path / "game").mkdir()
    for address in ("../private.png", private.as_posix(), private.as_uri()):
        assert fault(saved(game, source.replace("{}", address))).code == "outside-root"


@pytest.mark.parametrize(
    "body",
    [
        '<switch><g/><image href="{}" width="99" height="99"/></switch>',
        '<image systemLanguage="fr" href="{}" width="99" height="99"/>',
        '<image xmlns:x="urn:x" x:href="{}" width="99" height="99"/>',
        '<image href="" xlink:href="{}" width="99" height="99"/>',
    ],
)
def test_the_renderer_never_sees_a_link_that_was_passed_over(tmp_path, body):
    private = tmp_path / "private.png"
    Image.new("RGB", (9, 9), RED).save(private)
    path = saved(tmp_path, svg(BLURRED + body.format(private.as_posix())))
    assert printed_file(path).getpixel((36, 36)) == WHITE


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
USES = "".join(f'<g id="u{n + 1}">' + f'<use href="#u{n}"/>' * 10 + "</g>" for n in range(9))
BOMBS = {
    "entities": lambda: f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>' + svg("<g id='&e9;'/>"),
    "one long entity": lambda: (
        f'<!DOCTYPE svg [<!ENTITY e "{"a" * 50_000}">]>' + svg(f"<g id='{'&e;' * 50_000}'/>")
    ),
    "default attribute": lambda: (
        f'<!DOCTYPE svg [<!ATTLIST g id CDATA "{"a" * 500_000}">]>' + svg("<g/>" * 9000)
    ),
    "use": lambda: svg(f'<circle id="u0" r="9"/>{USES}'),
    "chain of use": lambda: svg("".join(f'<use id="u{n}" href="#u{n + 1}"/>' for n in range(5000))),
    "nesting": lambda: svg("<g>" * 50_000 + "</g>" * 50_000),
    "css nesting": lambda: svg("<style>g{fill:" + "(" * 50_000 + "}</style>"),
    "css rules": lambda: svg("<style>" + "a *{fill:red}" * 3000 + "</style>" + "<g/>" * 9000),
    "elements": lambda: svg("<g/>" * 2_000_000),
    "attributes": lambda: svg("<g " + " ".join(f'a{n}=""' for n in range(500_000)) + "/>"),
    "paths": lambda: svg(f'<path d="M0 0{"l1 1" * 20_000}"/>' * 200),
    "zip": lambda: gzip.compress(b"<svg>") + gzip.compress(b" " * 10_000_000) * 500,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BOMBS)
def test_bombs_are_too_large(tmp_path, name):
    assert fault(saved(tmp_path, BOMBS[name]())).code == "too-large"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["entities", "one long entity", "default attribute", "use", "zip"])
def test_bombs_of_gigabytes_are_refused_before_they_unfold(tmp_path, name):
    path = saved(tmp_path, BOMBS[name]())
    tracemalloc.start()
    try:
        found = fault(path)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert found.code == "too-large"
    assert most_bytes < 200_000_000  # twice the limit on a file


def test_a_drawing_that_never_finishes_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(rendering, "SECONDS", 0.5)
    endless = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9999999"/></filter>'
    found = fault(saved(tmp_path, svg(endless + '<circle r="99" filter="url(#f)"/>')))
    assert (found.code, "seconds" in found.message) == ("too-large", True)


def test_drawings_share_a_process_until_one_of_them_ends_it(tmp_path, monkeypatch):
    started, start = [], subprocess.Popen

    def noted(*arguments, **keywords):
        started.append(start(*arguments, **keywords))
        return started[-1]

    def middle_of(colour):
        stop = f'<linearGradient id="g"><stop stop-color="{colour}"/></linearGradient>'
        path = tmp_path / f"{colour[1:]}.svg"
        path.write_text(svg(stop + '<rect width="100%" height="100%" fill="url(#g)"/>'))
        return printed_file(path).getpixel((36, 36))

    monkeypatch.setattr(subprocess, "Popen", noted)
    test_a_drawing_that_never_finishes_is_stopped(tmp_path, monkeypatch)
    monkeypatch.setattr(rendering, "SECONDS", 10)
    started.clear()
    assert [middle_of(f"#0{n}a0b0")[:3] for n in range(4)] == [(n, 160, 176) for n in range(4)]
    assert len(started) <= 1


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (svg('<g id="a"><use href="#a"/></g>'), "damaged-picture"),
        (svg('<mask id="m"><g mask="url(#m)"/></mask><g mask="url(#m)"/>'), "damaged-picture"),
        (svg("<g>")[:-3], "damaged-picture"),
        (svg("", 'viewBox="0 0 0 9"'), "damaged-picture"),
        (gzip.compress(svg("").encode())[:-20], "damaged-picture"),
        (svg('<image href="data:image/png;base64,iVBORw0KGgoAAAAA"/>'), "damaged-picture"),
        (svg("", 'width="100%"'), "unsupported-svg"),
        ("<!DOCTYPE html><html><body>Not found</body></html>", "unsupported-picture"),
    ],
    ids=range(8),
)
def test_broken_files(tmp_path, source, code):
    assert fault(saved(tmp_path, source)).code == code


ODD = ["", "0", "-1", "1e308", "1e999", "1e-320", "50%", "9em", "none", "url(#s)", "(", "inherit"]


@settings(max_examples=120)
@given(st.sampled_from(sorted(VECTOR)), st.data())
def test_no_odd_value_brings_a_traceback(tmp_path_factory, name, data):
    parts = re.split(r'((?<==")[^"]*(?=")|[0-9.]+)', VECTOR[name])
    for _ in range(data.draw(st.integers(1, 3))):
        parts[data.draw(st.sampled_from(range(1, len(parts), 2)))] = data.draw(st.sampled_from(ODD))
    items, found = draw(saved(tmp_path_factory.mktemp("odd"), "".join(parts)), dpi=30)
    assert bool(items) != bool(found)
    assert pdf_of(Frame(72, 72, tuple(items))).startswith(b"%PDF")
