import json
import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rankprint.cli import main
from rankprint.diagnostics import RankprintError, Report
from rankprint.jobs.translate import texts_of, translate
from rankprint.load import bundled
from rankprint.translation.update import plan_update
from rankprint.writers.staging import staged
from tests.tools import shipped_catalogues
from tests.translation.support import (
    edit,
    edition,
    fill,
    loaded,
    make_game,
    opened,
    texts,
    update,
    write,
)

pytestmark = pytest.mark.slow

MOSES = "characters: [{id: moses, text: Moses, note: Parted the sea, picture: 🌊}]"
PLANET, SINGER = "{text: Mercury, note: Planet}", "{text: Mercury, note: Singer}"


def cards_in(path):
    entries = (entry for entry in opened(path) if entry.msgctxt.startswith("cards/"))
    return [(e.msgid, e.msgstr, "obsolete" if e.obsolete else "fuzzy" * e.fuzzy) for e in entries]


def run(*arguments):
    result = CliRunner().invoke(main, ["translate", *arguments, "--json"])
    return result.exit_code, json.loads(result.stdout)


def test_an_entry_has_its_context(tmp_path):
    catalogue = opened(update(make_game(tmp_path, MOSES)))
    entry = catalogue.find("Moses")
    assert entry.msgctxt == "cards/characters/moses/text"
    assert entry.occurrences == [("decks/cards.yaml", "1")]
    assert all(fact in entry.comment for fact in ("characters/moses", "Parted the sea", "🌊"))
    label = catalogue.find("Page {number}")
    assert label.flags == ["python-brace-format"]
    assert "margin" in label.comment
    assert catalogue.metadata["Plural-Forms"].startswith("nplurals=3;")


def test_an_edit_is_fuzzy_with_the_text_that_was_translated(tmp_path):
    path = fill(update(make_game(tmp_path, MOSES)))
    edit(path, "Parted the sea", tcomment="Check with Ola\nand Jan", flags=["max-length:40"])
    for note in ("Split the sea", "Split the Red Sea"):
        update(make_game(tmp_path, MOSES.replace("Parted the sea", note)))
    assert cards_in(path) == [("Moses", "PL Moses", ""), (note, "PL Parted the sea", "fuzzy")]
    entry = opened(path).find(note)
    assert (entry.previous_msgid, entry.tcomment) == ("Parted the sea", "Check with Ola\nand Jan")
    assert "max-length:40" in entry.flags


def test_a_second_run_changes_nothing_and_keeps_the_header(tmp_path):
    path = fill(update(make_game(tmp_path, MOSES)))
    catalogue = opened(path)
    catalogue.metadata["Last-Translator"], catalogue.header = "Ola", "Nasz przekład"
    catalogue.save(str(path), newline="\r\n")
    once = update(make_game(tmp_path, "questions: [Who?]")).read_bytes()
    assert update(tmp_path).read_bytes() == once
    assert (opened(path).metadata["Last-Translator"], opened(path).header) == (
        "Ola",
        "Nasz przekład",
    )


def test_a_removed_card_keeps_its_work_for_its_own_return_only(tmp_path):
    path = fill(update(make_game(tmp_path, MOSES)))
    update(make_game(tmp_path, "questions: [Who?]"))
    update(make_game(tmp_path, "characters: [{id: moses, text: Moses Malone}]"))
    assert cards_in(path)[:2] == [("Moses Malone", "", ""), ("Moses", "PL Moses", "obsolete")]
    update(make_game(tmp_path, MOSES))
    assert texts(tmp_path) == ["PL Moses"]


def test_an_edited_card_without_an_id_is_a_new_card(tmp_path):
    path = fill(update(make_game(tmp_path, "questions: [Who snores?]")))
    update(make_game(tmp_path, "questions: [Who snores!]"))
    assert cards_in(path) == [
        ("Who snores!", "", ""),
        ("Who snores?", "PL Who snores?", "obsolete"),
    ]


@pytest.mark.parametrize("updated", [False, True])
def test_namesakes_never_swap_translations(tmp_path, updated):
    path = update(make_game(tmp_path, f"characters: [{PLANET}, {SINGER}]"))
    edit(path, "Mercury", msgstr="Merkury")
    fill(path)
    for deck, expected in [
        (f"{SINGER}, {PLANET}", ["PL Mercury", "Merkury"]),
        (SINGER, ["PL Mercury"]),
    ]:
        make_game(tmp_path, f"characters: [{deck}]")
        if updated:
            update(tmp_path)
        assert texts(tmp_path) == expected


def test_a_card_keeps_its_translation_when_it_gets_an_id(tmp_path):
    fill(update(make_game(tmp_path, f"characters: [{PLANET}]")))
    update(make_game(tmp_path, "characters: [{id: first, text: Mercury, note: Planet}]"))
    assert texts(tmp_path) == ["PL Mercury"]


def test_a_new_picture_asks_for_a_second_look(tmp_path):
    path = fill(update(make_game(tmp_path, "tiles: [{text: Bat, picture: 🦇}]")))
    update(make_game(tmp_path, "tiles: [{text: Bat, picture: 🏏}]"))
    assert cards_in(path) == [("Bat", "PL Bat", "fuzzy")]


def test_a_redefined_id_starts_blank(tmp_path):
    make_game(tmp_path / "party", MOSES)
    child = make_game(tmp_path / "child", "questions: []", "extends: ../party")
    path = fill(update(child))
    deck = "characters: [{id: moses, text: Moses Malone}]"
    update(make_game(child, deck, "extends: ../party\ndrop: [characters/moses]"))
    assert cards_in(path)[:2] == [("Moses Malone", "", ""), ("Moses", "PL Moses", "obsolete")]


def test_a_copied_catalogue_gets_the_plural_rule_of_its_new_language(tmp_path):
    path = update(make_game(tmp_path, MOSES))
    path.rename(path.with_name("sv.po"))
    header = opened(update(tmp_path, "sv")).metadata
    assert (header["Language"], header["Plural-Forms"]) == ("sv", "nplurals=2; plural=(n != 1);")


@pytest.mark.parametrize("damaged", ["locales/pl.po", "decks/cards.yaml", "locales/pl.yaml"])
def test_nothing_is_written_over_damage(tmp_path, damaged):
    path = fill(update(make_game(tmp_path, MOSES)))
    write(tmp_path, {damaged: 'questions: ["Who?\n'})
    before = path.read_bytes()
    with pytest.raises(RankprintError) as raised:
        update(tmp_path)
    assert raised.value.diagnostics[0].file == str(tmp_path / damaged)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", bundled.GAMES)
def test_an_eleventh_language_for_a_built_in_game(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    status, made = run(name, "PL")
    assert (status, made["folder"], made["files"][0]["created"]) == (0, f"{name}-pl", True)
    fill(tmp_path / f"{name}-pl/locales/pl.po")
    _, again = run(name, "pl")
    assert (again["entries"]["translated"], again["entries"]["missing"]) == (
        made["entries"]["missing"],
        0,
    )
    assert f'"{name}-pl"' in edition(bundled.CONTENT / name)[1][0].hint
    game, problems = edition(tmp_path / f"{name}-pl")
    assert problems == ()
    assert all(game.words.say(message).text.startswith("PL") for message in game.messages())
    assert all(card.text.startswith("PL") for card in game.cards if card.in_deck)


def test_refusals_write_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"deck.yaml": MOSES})
    make_game(tmp_path / "rankster-pl", MOSES)
    before = sorted(tmp_path.rglob("*"))
    for arguments, expected in [
        (("rankster", "../x"), (2, "usage")),
        (("rankster", "all"), (2, "usage")),
        (("deck.yaml", "pl"), (1, "not-a-game")),
        (("rankster", "pl"), (1, "folder-taken")),
    ]:
        status, answer = run(*arguments)
        assert (status, answer["diagnostics"][0]["code"]) == expected
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("language", ["pl", "th", "he"])
def test_msgfmt_accepts_it(tmp_path, language):
    fill(update(write(tmp_path, {"game.yaml": "extends: ranking"}), language))
    path = update(write(tmp_path, {"game.yaml": "extends: rankster"}), language)
    command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", path]
    checked = subprocess.run(command, capture_output=True, check=False)
    assert (checked.returncode, checked.stderr) == (0, b"")


def test_shipped_catalogues_hold_each_key_once_and_cover_the_games(tmp_path):
    for folder in (bundled.PACKAGE, bundled.CONTENT, bundled.LAYOUTS):
        shutil.copytree(folder, tmp_path / folder.name, ignore=shutil.ignore_patterns("*.po"))

    def python(*arguments):
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    shutil.copy(shipped_catalogues.__file__, tmp_path)
    python("shipped_catalogues", "pl")
    own = fill(tmp_path / "rankprint/locales/pl.po")
    for name in bundled.GAMES:
        game = opened(fill(tmp_path / f"content/{name}/locales/pl.po"))
        assert "model-translated" in game.header
        assert not {entry.msgctxt for entry in game} & {entry.msgctxt for entry in opened(own)}
        entries = json.loads(python("rankprint", "translate", name, "pl", "--json"))["entries"]
        assert entries["missing"] == 0 < entries["optional"]


def test_a_catalogue_that_cannot_be_written_gets_a_hint_that_translate_can_follow(tmp_path):
    game = make_game(tmp_path / "party", "questions: [Who?]")
    (game / "locales").touch()
    with pytest.raises(RankprintError) as caught:
        update(game)
    (found,) = caught.value.diagnostics
    assert (found.code, found.hint.partition(":")[0]) == ("cannot-write", "free this path")


def test_a_translators_own_notes_are_kept_and_ours_are_renewed(tmp_path):
    deck = "characters: [{id: a, text: Ann, note: Tall}, {id: b, text: Bob}]"
    path = update(make_game(tmp_path, deck))
    ours = next(entry.comment for entry in opened(path) if entry.msgid == "Ann")
    edit(path, "Ann", comment=f"{ours}\nAsk Ola")
    edit(path, "Bob", comment="Not Robert")
    path.write_text(path.read_text(encoding="utf-8") + "\n#. The end\n", encoding="utf-8")
    make_game(tmp_path, "characters: [{id: a, text: Ann, note: Short}]")
    text = update(tmp_path).read_text(encoding="utf-8")
    assert "#. Its note: Short\n#. Ask Ola\n" in text
    assert ["Not Robert" in text, "The end" in text, "Tall" in text] == [True, True, False]
    assert update(tmp_path).read_text(encoding="utf-8") == text


@pytest.mark.parametrize("exists", [True, False])
def test_a_catalogue_that_is_saved_during_an_update_is_kept(tmp_path, exists):
    make_game(tmp_path, "questions: [Who?]")
    path = update(tmp_path) if exists else tmp_path / "locales/pl.po"
    game = loaded(make_game(tmp_path, "questions: [Who?, Why?]"))
    texts = texts_of(game, "pl", Report())
    planned = plan_update(game, texts, "pl", Report(), origin=0, path=path, heading=())
    write(tmp_path, {"locales/pl.po": "# Saved just now\n"})
    with pytest.raises(RankprintError, match="file-changed"), staged() as staging:
        planned.write(staging)
    assert [file.read_text() for file in path.parent.iterdir()] == ["# Saved just now\n"]


def test_the_words_that_both_games_share_are_translated_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fill(translate("ranking", "it", Report()).update.path, "IT")
    second = translate("rankster", "it", Report()).update
    entries = {entry.msgctxt: entry for entry in opened(second.path)}
    shared = [entry for key, entry in entries.items() if key.startswith(("helper/", "sheets/"))]
    assert second.copied >= len(shared) > 100
    assert all(entry.translated() for entry in shared)
    assert not any(entry.msgstr for key, entry in entries.items() if key.startswith("cards/"))
    edit(second.path, "sheets/page", msgstr="Pagina {number}")
    again = translate("rankster-it", "it", Report()).update
    assert again.copied == 0
    assert "Pagina {number}" in again.path.read_text(encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_private_catalogue_stays_private(tmp_path):
    update(make_game(tmp_path, "questions: [Who?]")).chmod(0o600)
    path = update(make_game(tmp_path, "questions: [Who?, Why?]"))
    assert "Why?" in path.read_text(encoding="utf-8")
    assert path.stat().st_mode & 0o777 == 0o600
