import pytest
from babel import Locale

from rankprint.translation.plural_forms import plural_rule_of


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de-AT", 2),
        ("fr", 2),
        ("uk", 3),
        ("pl", 3),
        ("ar", 6),
        ("ja", 1),
        ("zh-Hans", 1),
        ("th", 1),
    ],
)
def test_number_of_forms(language, forms):
    assert plural_rule_of(language).forms == forms


def test_zero_is_singular_where_the_language_says_so():
    languages = ("fr", "hi", "pt-BR", "pt-PT", "de", "es")
    assert [plural_rule_of(language)(0) for language in languages] == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("language", ["am", "br", "cs", "cy", "fa", "ga", "he", "lv", "mt", "sl"])
def test_numbers_share_a_form_exactly_when_they_do_in_cldr(language):
    rule, cldr = plural_rule_of(language), Locale.parse(language).plural_form
    pairs = {(rule(number), cldr(number)) for number in range(1000)}
    assert len(pairs) == rule.forms == len({category for _, category in pairs})


def test_an_unknown_language_has_no_rule():
    assert plural_rule_of("qqq") is None
    assert plural_rule_of("x-elvish") is None
