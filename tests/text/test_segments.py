"""Graphemes and line breaks agree with two Rust crates, and fonts open only when needed."""

import random
from itertools import accumulate
from pathlib import Path

import polib
import pytest
import unicode_segmentation_rs as crates

from rankprint.load import bundled
from rankprint.text.font_library import bundled_fonts
from rankprint.text.font_store import FontStore, use_font_store
from rankprint.text.fonts import open_face
from rankprint.text.segments import graphemes, line_breaks, may_break_at_space
from tests.text.support import at_size, fonts_of

# At least one character of each class of UAX #14 and of UAX #29.
CLASSES = (
    'a§א1人あっー、。」「（)(]!?,.:/-–—…%$€´"“«|ก่\u00ad\u00a0\u200b\u200c\u200d\u2060\u0301\ufffc'
    "가각\u1100\u1161\u11a8कषि़्\u0d4e👍🏽👩❤\ufe0f🇩🇪"
)


def agrees(token):
    clusters = crates.graphemes(token, True)
    breaks = set(accumulate(map(len, crates.line_break_units(token)[:-1])))
    if max(token) > "\uffff":
        breaks &= set(accumulate(map(len, clusters)))
    return (graphemes(token), line_breaks(token)) == (clusters, breaks)


def test_random_strings_of_every_class():
    draw = random.Random(14)
    tokens = ["".join(draw.choices(CLASSES, k=draw.randint(1, 7))) for _ in range(20_000)]
    assert [token for token in tokens if not agrees(token)] == []


def test_spaces():
    for character in CLASSES:
        before = len(crates.line_break_units(f"{character} a")) > 1
        after = crates.line_break_units(f"a {character}")[0] == "a "
        found = may_break_at_space(character, "a"), may_break_at_space("a", character)
        assert found == (before, after), character


@pytest.mark.slow
def test_every_shipped_word():
    catalogues = [polib.pofile(str(path)) for path in bundled.CONTENT.glob("*/locales/*.po")]
    tokens = {token for po in catalogues for entry in po for token in entry.msgstr.split()}
    assert len(tokens) > 10_000
    assert [token for token in tokens if not agrees(token)] == []


class Fetching(FontStore):
    """Knows what each font has without opening it, as a browser's store does."""

    def __init__(self):
        self.fetched = []

    def path(self, font):
        self.fetched.append(Path(font.file).name.partition("[")[0])
        return super().path(font)

    def may_have(self, font, text):
        return set(map(ord, text)) <= set(open_face(super().path(font)).unicodes)


@pytest.mark.parametrize(
    ("text", "fetched"),
    [
        ("Grüße 🎉", ["Nunito"]),
        ("مرحبا", ["NotoSansArabic"]),
        ("こんにちは", ["NotoSansJP"]),
        ("A ①", ["Nunito", "NotoSans", "NotoSansSC"]),
    ],
)
def test_only_the_fonts_that_a_text_needs_are_fetched(text, fetched):
    installed, store = fonts_of(at_size(text)), Fetching()
    use_font_store(store)
    try:
        assert fonts_of(at_size(text)) == installed
    finally:
        use_font_store(FontStore())
    assert store.fetched == fetched


def test_every_listed_font_is_installed():
    assert all(FontStore().path(font).is_file() for font in bundled_fonts())
