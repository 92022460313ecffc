import subprocess
import sys

import pytest

from rankprint.model.languages import (
    fallbacks,
    is_right_to_left,
    native_name,
    normalise,
    same_language,
)


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("DE", "de"),
        ("pt_br", "pt-BR"),
        ("ZH-hans_cn", "zh-Hans-CN"),
        (" es-419 ", "es-419"),
        ("de-CH-1996", "de-CH-1996"),
        ("en-X-Pirate", "en-x-pirate"),
        ("iw", "he"),
    ],
)
def test_a_tag_has_one_spelling(typed, tag):
    assert normalise(typed) == tag


@pytest.mark.parametrize("typed", ["", "d", "german", "de-", "de--AT", "../de", "de.po", "\u212ao"])
def test_other_text_is_no_tag(typed):
    assert normalise(typed) is None


@pytest.mark.parametrize(
    "chain",
    [
        "de-AT de",
        "de-CH-1996 de-CH de",
        "zh-CN zh-Hans zh",
        "zh zh-Hans",
        "zh-TW zh-Hant",
        "zh-Hant-HK zh-Hant",
        "pt pt-BR",
        "pt-PT pt pt-BR",
        "pt-BR pt",
        "sr-Latn-RS sr-Latn",
        "en-x-pirate en",
        "de-Latf de",
        "ar-Latn",
        "sr-ME sr",
    ],
)
def test_fallbacks_keep_the_script(chain):
    assert fallbacks(chain.split()[0]) == chain.split()


def test_regional_forms_are_the_same_language():
    assert same_language("de", "de-AT")
    assert same_language("en-US", "en-GB")
    assert not same_language("zh-TW", "zh-Hans")


def test_direction_follows_the_script():
    assert all(map(is_right_to_left, ["ar", "ar_EG", "he", "fa", "ur", "az-Arab", "pa-PK"]))
    assert not any(map(is_right_to_left, ["en", "ar-Latn", "arn", "pa", "nonsense!"]))


def test_direction_is_known_beyond_the_common_languages():
    assert all(map(is_right_to_left, ["prs", "pnb", "azb", "dv", "nqo", "syr", "ckb"]))


def test_native_names():
    names = {
        "uk": "Українська",
        "pt_br": "Português (Brasil)",
        "zh-Hans": "简体中文",
        "zh-CN": "简体中文 (zh-CN)",
        "de-1996": "Deutsch (de-1996)",
        "zu": "isiZulu",
        "ka": "ქართული",
        "tlh": "tlh",
        "no tag": "no tag",
    }
    assert {tag: native_name(tag) for tag in names} == names


def test_an_english_build_loads_no_library_for_other_languages(tmp_path):
    script = (
        "import sys, rankprint; rankprint.build('rankster', only=['questions'], output='.');"
        "print({'babel', 'polib'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.strip() == "set()"
