"""Translations go into the same PO files as `rankprint translate` writes, entry by entry."""

import re
import shutil

import pytest

from rankprint.diagnostics import Report
from rankprint.jobs.translate import translate
from tests.editor.support import Refused, Tab, catalogue, everything_in, text_of, write

pytestmark = pytest.mark.slow

COOK = "cards/questions/cook/text"


def entries(tab, lang):
    return {entry["key"]: entry for entry in tab.translations(lang=lang)["entries"]}


def test_a_new_catalogue_is_that_of_the_command(game, tab, tmp_path):
    copy = shutil.copytree(game, tmp_path / "copy" / "party")
    translate(copy, "he", Report())
    assert tab.add_language(lang="HE")["language"] == {"tag": "he", "name": "עברית", "rtl": True}
    ours, theirs = (
        re.sub("PO-Revision.*", "", text_of(f / "locales" / "he.po")) for f in (game, copy)
    )
    assert ours == theirs
    assert [language["tag"] for language in tab.game()["languages"]] == ["en", "he"]


def test_a_translation_changes_one_line_and_redraws_the_card(game, tab):
    assert entries(tab, "de")[COOK]["state"] == "missing"
    tab.add_language(lang="de")
    before, blank = text_of(game / "locales" / "de.po"), tab.face("questions/cook", lang="de")
    done = tab.translate(lang="de", key=COOK, forms=['Wer "kocht"?'])
    source = 'msgid "Who is the best cook?"\nmsgstr "'
    assert text_of(game / "locales" / "de.po") == before.replace(source, source + r"Wer \"kocht\"?")
    assert (done["entry"]["state"], done["face"]["problems"]) == ("done", [])
    assert blank["digest"] != done["face"]["digest"]
    assert done["face"] == Tab(game).face("questions/cook", lang="de")


def test_comments_wrapping_and_line_ends_stay_and_fuzzy_goes(game):
    head = '\ufeffmsgid ""\nmsgstr "Language: de\\n"\n\n# Ask Ana\n'
    old = '#, fuzzy, mine\n#| msgid "Older"\nmsgctxt ""\n"cards/questions/"\n"cook/text"\nmsgid "Old"\nmsgstr ""\n"Al"\n"t"\n'  # fmt: skip  # noqa: E501
    new = '#, mine\nmsgctxt ""\n"cards/questions/"\n"cook/text"\nmsgid "Who is the best cook?"\nmsgstr "Neu"\n'  # fmt: skip  # noqa: E501
    tail = '\n#~ msgid "Gone"\n#~ msgstr "Weg"\n'
    path = write(game / "locales" / "de.po", (head + old + tail).replace("\n", "\r\n"))
    tab = Tab(game)
    assert (entries(tab, "de")[COOK]["state"], entries(tab, "de")[COOK]["forms"]) == (
        "stale",
        ["Alt"],
    )
    tab.translate(lang="de", key=COOK, forms=["Neu"])
    assert text_of(path) == (head + new + tail).replace("\n", "\r\n")


def test_an_entry_that_the_file_lacks_is_added_at_its_end(game):
    before = text_of(catalogue(game))
    Tab(game).translate(lang="de", key="cards/tiles/car/text", forms=["Auto"])
    assert text_of(game / "locales" / "de.po").startswith(before)
    assert Tab(game).cards(lang="de")["tiles/car"]["text"] == "Auto"


def test_plural_forms_and_placeholders(edition):
    tab = Tab(edition)
    listed = tab.translations(lang="pl")
    assert [numbers[0] for numbers in listed["plural_examples"]] == [1, 2, 0]
    entry = next(e for e in listed["entries"] if "{count}" in (e["source_plural"] or ""))
    forms = [f"{entry['source_plural']} {form}" for form in "abc"]
    assert tab.translate(lang="pl", key=entry["key"], forms=forms)["entry"]["state"] == "done"
    assert entries(Tab(edition), "pl")[entry["key"]]["forms"] == forms
    wrong = tab.translate(lang="pl", key=entry["key"], forms=["{cuont}"] * 3)["entry"]
    assert [problem["code"] for problem in wrong["problems"]] == ["broken-placeholder"]


def test_a_built_in_translation_can_be_corrected(edition):
    tab, key = Tab(edition), "cards/tiles/cat/text"
    assert [entries(tab, "de")[key][name] for name in ("state", "forms")] == [
        "inherited",
        ["Katze"],
    ]
    tab.translate(lang="de", key=key, forms=["Mieze"])
    assert Tab(edition).cards(lang="de")["tiles/cat"]["text"] == "Mieze"


def test_a_layouts_word_is_shown_on_a_card_that_has_it(tab):
    key = "layouts/questions/back/label"
    tab.add_language(lang="sv")
    before = tab.faces(lang="sv", faces=[{"piece": "questions/cook", "side": "back"}])["faces"][0]
    face = tab.translate(lang="sv", key=key, forms=["Fråga"])["face"]
    assert (face["piece"], face["side"]) == ("questions/cook", "back")
    assert face["digest"] != before["digest"]


def test_a_flashcards_answer_is_shown_on_its_back(tmp_path):
    write(tmp_path / "game.yaml", "title: Words\n")
    write(tmp_path / "decks" / "a.yaml", "flashcards: [{id: dog, text: Dog, answer: It barks}]\n")
    tab, key = Tab(tmp_path), "cards/flashcards/dog/answer"
    found = entries(tab, "de")
    assert (found["cards/flashcards/dog/text"]["side"], found[key]["side"]) == ("front", "back")
    assert tab.translate(lang="de", key=key, forms=["Er bellt"])["face"]["side"] == "back"


def test_a_title_of_ones_own_does_not_start_from_the_inherited_games(tmp_path):
    write(tmp_path / "game.yaml", "extends: ranking\ntitle: The Roses\n")
    (title,) = (e for e in entries(Tab(tmp_path), "de").values() if e["source"] == "The Roses")
    assert (title["state"], title["forms"]) == ("missing", [""])


def test_a_damaged_catalogue_is_named_and_left_alone(game):
    write(game / "locales" / "de.po", 'msgid "open\n')
    tab, before = Tab(game), everything_in(game)
    assert tab.translations(lang="de")["problems"][0]["place"] == "locales/de.po:1"
    for lang, code in (("de", "cannot-edit"), ("../x", "invalid")):
        with pytest.raises(Refused, match=code):
            tab.translate(lang=lang, key=COOK, forms=["a"])
    assert everything_in(game) == before
