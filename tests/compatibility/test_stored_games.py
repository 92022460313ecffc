"""Game folders that built with release 1 still build. They may get warnings, and never errors."""

from pathlib import Path

import polib
import pytest
import yaml

import rankprint
from tests.compatibility.sample import BUILT_IN_GAMES, stored
from tests.compatibility.support import cards_of, errors, letters, name_of, printed_fronts
from tests.pdf_tools import open_pdf

pytestmark = pytest.mark.slow

OWN_CARDS = stored("new/own-cards.json")
each_game = pytest.mark.parametrize("game", BUILT_IN_GAMES)


def read_yaml(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


def catalogue(game):
    return {entry.msgctxt: entry for entry in polib.pofile(f"{game}-pl/locales/pl.po")}


def rulebook_letters(game, **options):
    (file,) = rankprint.build(game, only="rulebook", **options).files
    with open_pdf(file.path) as pdf:
        return letters(pdf.all_text())


@pytest.mark.parametrize("template", OWN_CARDS)
def test_a_new_game_has_its_cards_and_prints_them(template):
    folder = f"new/{template}"
    listed = {name_of(card): card for card in cards_of(folder)}
    (file,) = rankprint.build(folder).files
    with open_pdf(file.path) as pdf:
        pieces = {f"{piece.kind}/{piece.id}": piece for piece in file.pieces}
        for card in OWN_CARDS[template]:
            assert {key: listed[name_of(card)][key] for key in card} == card
            piece = pieces[name_of(card)]
            assert letters(card["text"]) in letters(pdf.text(piece.page, piece.box_mm))
    assert file.rulebook_pages > 0
    assert not pieces.keys() & read_yaml(f"{folder}/game.yaml").get("drop", [])


@each_game
def test_a_complete_translation_prints_every_card_that_it_knows_and_no_other(game):
    entries = catalogue(game)
    (file,) = rankprint.build(f"{game}-pl").files
    with open_pdf(file.path) as pdf:
        fronts = printed_fronts(file, pdf)
    built_in = set(map(name_of, cards_of(game)))
    known = {name for name in built_in if f"cards/{name}/text" in entries}
    assert known
    assert built_in & fronts.keys() == known
    for name in known:
        assert letters(entries[f"cards/{name}/text"].msgstr) in fronts[name], name


@each_game
def test_a_complete_translation_prints_its_rulebook(game):
    english, polish = rulebook_letters(game), rulebook_letters(f"{game}-pl")
    # A short text could stand in the English rulebook by chance, in a sentence that is new.
    still_there = [
        entry
        for key, entry in catalogue(game).items()
        if key.startswith("rulebook/") and len(entry.msgid) > 40 and letters(entry.msgid) in english
    ]
    assert still_there
    assert [entry.msgctxt for entry in still_there if letters(entry.msgstr) not in polish] == []


@each_game
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_restyle_of_every_box_and_a_copy_of_the_rulebook_still_build(game, lang):
    result = rankprint.check(f"restyled/{game}", lang=lang, backs="duplex")
    assert errors(result) == []
    assert [edition.language for edition in result.editions] == [lang]


def test_every_shipped_colour_and_shape_keeps_its_name():
    (file,) = rankprint.build("swatches").files
    assert len(file.pieces) == len(read_yaml("swatches/decks/swatches.yaml")["swatches"])


@each_game
def test_every_card_can_be_dropped(game):
    folder = Path("dropped", game)
    files = rankprint.build(folder, lang="all", paper="a4").files
    assert len(files) >= 10
    for file in files:
        local = folder / "locales" / f"{file.path.stem[len(game) + 1 : -len('-a4')]}.yaml"
        dropped = read_yaml(folder / "game.yaml")["drop"]
        dropped += read_yaml(local)["drop"] if local.exists() else []
        printed = {f"{piece.kind}/{piece.id}" for piece in file.pieces}
        assert "themes/own" in printed
        assert not printed.intersection(dropped)


@each_game
def test_every_card_can_be_asked_for(game):
    names = [name for name in read_yaml(f"dropped/{game}/game.yaml")["drop"] if "/" in name]
    (file,) = rankprint.build(game, card=names).files
    printed = {f"{piece.kind}/{piece.id}" for piece in file.pieces}
    assert set(map(name_of, cards_of(game))).intersection(names) <= printed <= set(names)
