import random

import pytest
from bidi import get_display

from rankprint.text.bidi import is_uniform, resolve_levels, visual_order
from rankprint.text.characters import bidi_class
from tests.text.support import at_size, items_of, lines_of

# Several characters of each class, so that a wrong order shows.
PLAIN = "abcאבגابج123١٢٣+-$%,.:  !?*\u0301"
BRACKETS = "()[]{}「」"
EXPLICIT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2069\u200d"
FORMATTING = dict.fromkeys(map(ord, EXPLICIT))


def random_strings(alphabet, count):
    generator = random.Random(9)
    for _ in range(count):
        # The last character is visible, since spaces at the end of a line are never set.
        text = "".join(generator.choices(alphabet, k=generator.randint(1, 24)))
        yield text + generator.choice("zתي7."), generator.randint(0, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "alphabet", [PLAIN, PLAIN + BRACKETS, PLAIN + EXPLICIT, PLAIN + BRACKETS + EXPLICIT]
)
def test_the_order_agrees_with_the_unicode_bidi_crate(alphabet):
    for text, base in random_strings(alphabet, 3000):
        ours = "".join(text[index] for index in visual_order(resolve_levels(text, base)))
        theirs = get_display(text, base_dir="LR"[base])
        assert ours.translate(FORMATTING) == theirs.translate(FORMATTING), ascii((text, base))


def test_text_that_skips_the_algorithm_would_have_come_out_at_its_base_level():
    skipped = 0
    for alphabet in ("abc12+$,. (!)\u0301", "אبج+$,. (!)\u0301", PLAIN + EXPLICIT):
        for text, base in random_strings(alphabet, 1000):
            if is_uniform(set(map(bidi_class, text)), base):
                skipped += 1
                assert set(resolve_levels(text, base)) == {base}
    assert skipped > 300


def test_nesting_past_the_limit_is_ignored():
    assert max(resolve_levels("\u202b\u202a" * 100 + "a", 0)) == 126


@pytest.mark.parametrize(
    ("language", "text", "left_to_right"),
    [
        ("ar", "Batman قوي!", "قوي! Batman"),
        ("ar", "3 قطط هنا", "هنا قطط 3"),
        ("ar", "Who is it?", "Who is it?"),
        ("ar", "What does سلام mean here?", "What does سلام mean here?"),
        ("en", "Harry Potter هو الأفضل", "الأفضل هو Harry Potter"),
        ("en", "Batman أم Superman؟", "؟Superman أم Batman"),
        ("en", "שלום means peace", "שלום means peace"),
        ("en", "Say שלום", "Say שלום"),
        ("en", "\u200fSay שלום", "שלום Say"),
    ],
)
def test_the_sentence_decides_the_direction(language, text, left_to_right):
    assert lines_of(at_size(text, language)) == [left_to_right]


def test_lines_are_broken_first_and_reordered_afterwards():
    paragraph = at_size("אחת שתיים Harry Potter שלוש ארבע", "he", width=90)
    assert lines_of(paragraph) == ["Harry שתיים אחת", "ארבע שלוש Potter"]


def test_the_items_of_a_line_run_from_left_to_right():
    items = items_of(at_size("אחת 🍕 שתיים 🚗 שלוש", "he"))
    assert [item.x for item in items] == sorted(item.x for item in items)
    assert [item.text for item in items[1::2]] == ["🚗", "🍕"]
