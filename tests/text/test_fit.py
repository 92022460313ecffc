import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rankprint.text.caches import Memo
from rankprint.text.lines import balanced, filled
from rankprint.text.typesetter import MissingGlyphs, Overflow, TextStyle
from tests.text.samples import SAMPLES
from tests.text.support import BLACK, at_size, ink_box, items_of, lines_of, typesetter

SETTERS = {language: typesetter(language) for language in ("en", "ar", "ja")}
AWKWARD = ["jiff", "Ỗ", "ƒ", "Z̵̧͑͆a̷", "🍕", "(1)", "\n", "ﷺ", "x" * 30, "a-b-c", "\u0301"]
VOCABULARY = [word for sample in SAMPLES.values() for word in sample.text.split()] + AWKWARD * 4
texts = (
    st.lists(st.sampled_from(VOCABULARY), min_size=1, max_size=8).map(" ".join).filter(str.strip)
)
styles = st.sampled_from(
    [TextStyle(), TextStyle(italic=True, leading=0.8), TextStyle("Rubik", 900)]
)
short_words = st.lists(st.text("aimWj", min_size=1, max_size=6), min_size=1, max_size=25)
sides = st.integers(20, 220)


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.sampled_from(list(SETTERS)),
    texts,
    styles,
    sides,
    sides,
    st.sampled_from(["start", "center", "end"]),
)
def test_all_ink_stays_in_the_box(language, text, style, width, height, align):
    try:
        paragraph = SETTERS[language].fit(text, style, width, height, 30, 6)
    except Overflow as overflow:
        assert overflow.lines_needed > overflow.lines_available
        return
    assert paragraph.width <= width + 1e-4
    assert paragraph.height <= height + 1e-4
    for column in (width, paragraph.width):
        left, top, right, bottom = ink_box(paragraph.items(0, 0, column, align, BLACK))
        assert min(left, top, column - right, paragraph.height - bottom) > -0.01


@given(short_words, st.integers(45, 200), sides, st.booleans())
def test_the_size_is_the_largest_that_fits_and_no_word_is_lost(words, width, height, balance):
    def fit(largest, smallest):
        return SETTERS["en"].fit(
            text, TextStyle(), width, height, largest, smallest, balance=balance
        )

    text = " ".join(words)
    try:
        paragraph = fit(24, 6)
    except Overflow:
        with pytest.raises(Overflow):
            fit(6, 6)
        return
    assert " ".join(lines_of(paragraph)) == text
    if paragraph.size < 24:
        try:
            larger = fit(paragraph.size + 0.25, paragraph.size + 0.25)
        except Overflow:
            return
        assert " ".join(lines_of(larger)) != text, "a larger size fits without breaking a word"


@pytest.mark.slow
@settings(max_examples=400)
@given(st.text(max_size=30), st.sampled_from(list(SETTERS)), st.integers(-5, 200))
def test_any_text_is_set_without_boxes_or_refused_with_a_reason(text, language, width):
    try:
        paragraph = SETTERS[language].fit(text, TextStyle(), width, math.inf, 12, 8)
    except (Overflow, MissingGlyphs):
        return
    for item in items_of(paragraph):
        assert all(word.glyphs and 0 not in word.glyphs for word in getattr(item, "words", ()))


@given(st.lists(st.integers(1, 9), min_size=1, max_size=11), st.integers(9, 30))
def test_balanced_lines_are_the_most_even_of_all(widths, measure):
    starts = [sum(widths[:index]) + index for index in range(len(widths))]
    ends = [start + width for start, width in zip(starts, widths, strict=True)]

    def cost(breaks):
        lengths = [ends[stop - 1] - starts[first] for first, stop in pairwise(breaks)]
        return sum(length**2 for length in lengths) if max(lengths) <= measure else math.inf

    fewest = filled(starts, ends, measure)
    chosen = balanced(starts, ends, measure, fewest)
    choices = combinations(range(1, len(widths)), len(fewest) - 2)
    assert len(chosen) == len(fewest)
    assert cost(chosen) == min(cost((0, *inner, len(widths))) for inner in choices) < math.inf


def test_display_text_is_balanced_and_running_text_is_not():
    text = "Who would get lost in their own street?"
    assert lines_of(at_size(text, width=160)) == ["Who would get lost", "in their own street?"]
    assert lines_of(at_size(text, width=160, balance=False))[1] == "street?"


def test_max_lines_makes_the_type_smaller():
    free = SETTERS["en"].fit("one two three", TextStyle(), 80, 200, 24, 8)
    single = SETTERS["en"].fit("one two three", TextStyle(), 80, 200, 24, 8, max_lines=1)
    assert (free.size, single.line_count) == (24, 1)
    assert 78 < single.width <= 80


def test_a_smallest_size_between_the_steps_is_still_tried():
    width = at_size("Car", size=8.1).width
    assert SETTERS["en"].fit("Car", TextStyle(), width, 50, 12, 8.1).size == 8.1


def test_overflow_says_how_much_is_too_much():
    with pytest.raises(Overflow) as raised:
        SETTERS["en"].fit("word " * 11, TextStyle(), 25, 30, 20, 8)
    overflow = raised.value
    assert (overflow.lines_needed, overflow.lines_available, overflow.size) == (11, 3, 8)
    assert overflow.excess_characters == 8 * len(" word")


def test_empty_text_takes_no_room():
    paragraph = SETTERS["en"].fit(" \n\u200b", TextStyle(), 10, 1, 20, 8)
    assert (paragraph.height, paragraph.line_count, items_of(paragraph)) == (0, 0, [])


@pytest.mark.parametrize("font", ["Nunito", "Rubik", "Noto Sans"])
@pytest.mark.parametrize("text", ["7", "CAR", "車", "한", "🍕"])
def test_a_block_centred_by_its_height_looks_centred(text, font):
    paragraph = at_size(text, size=100, style=TextStyle(font, 700))
    _, top, _, bottom = ink_box(items_of(paragraph))
    assert top == pytest.approx(paragraph.height - bottom, abs=5)
    assert paragraph.height < 115


def test_captions_of_one_size_share_a_baseline():
    assert len({at_size(text).baseline for text in ("Car", "puppy", "new", "12.")}) == 1


@pytest.mark.parametrize("name", SAMPLES)
def test_the_ink_of_two_lines_never_meets(name):
    language, _, text, _ = SAMPLES[name]
    upper, lower = items_of(at_size(f"{text}\n{text}", language, style=TextStyle(leading=0.8)))
    assert ink_box([upper])[3] < ink_box([lower])[1]


@pytest.mark.parametrize(("text", "pitch"), [("a", 12), ("ب", 15.6), ("क", 14.4), ("人", 13.8)])
def test_tall_scripts_get_more_leading(text, pitch):
    upper, lower = items_of(at_size(f"{text}\n{text}"))
    assert lower.baseline - upper.baseline == pytest.approx(pitch)


@pytest.mark.parametrize(
    ("language", "align", "share"),
    [
        ("en", "start", 0),
        ("en", "end", 1),
        ("ar", "start", 1),
        ("ar", "end", 0),
        ("ar", "center", 0.5),
    ],
)
def test_alignment_follows_the_edition(language, align, share):
    paragraph = at_size("HOH", language)
    (run,) = paragraph.items(50, 0, 200, align, BLACK)
    assert run.x == pytest.approx(50 + share * (200 - paragraph.width), abs=0.1)


def test_a_full_memo_starts_again():
    memo = Memo(str, 10)
    assert [memo[number] for number in range(95)] == list(map(str, range(95)))
    assert len(memo) <= 10
