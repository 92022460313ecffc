"""The editor's own words are whole in every language."""

import json
import re
from pathlib import Path

import pytest
from babel import Locale

import rankprint

PAGE = Path(rankprint.__file__).parent / "editor" / "page"
LANGUAGES = ["en", "ar", "de", "es", "fr", "hi", "ja", "pt-BR", "uk", "zh-Hans"]


def words(language):
    return json.loads((PAGE / "words" / f"{language}.json").read_bytes())


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_there_is_a_file_for_each_language_and_no_other():
    assert sorted(path.stem for path in (PAGE / "words").iterdir()) == sorted(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_has_every_key_with_the_same_blanks_and_every_plural_form(language):
    english, own = words("en"), words(language)
    assert list(own) == list(english)
    rule = Locale.parse(language, sep="-").plural_form
    forms = [rule(number) for number in range(200)]
    for key, source in english.items():
        if isinstance(source, str):
            assert own[key].strip(), key
            assert blanks(own[key]) == blanks(source), key
            continue
        assert set(own[key]) == {*forms, "other"}, key
        for form, text in own[key].items():
            # A form for one number alone may spell that number out.
            spelt_out = {"n"} if forms.count(form) == 1 else set()
            assert blanks(text) | spelt_out == blanks(source["other"]), key


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_sentence_is_left_in_english(language):
    english = words("en")
    same = [key for key, text in words(language).items() if text == english[key]]
    assert [
        key for key in same if isinstance(english[key], str) and english[key].count(" ") > 1
    ] == []


def test_each_explained_problem_has_a_fix_and_a_code_that_the_engine_uses():
    sources = [*PAGE.parents[1].rglob("*.py")]
    engine = "".join(path.read_text(encoding="utf-8") for path in sources)
    codes = [key.removeprefix("problem.") for key in words("en") if key.startswith("problem.")]
    assert len(codes) > 15
    assert [code for code in codes if f"fix.{code}" not in words("en")] == []
    assert [code for code in codes if f'"{code}"' not in engine] == []
