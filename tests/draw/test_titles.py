"""A kind that shows a title and no text."""

import json

import pytest
from click.testing import CliRunner

from rankprint.cli import main
from tests.draw.game_support import faces_of, png, problems, write

LAYOUT = """
fields: {body: text, title: text, cost: value}
front:
  title: {text: {field: title}, top: 5, height: 10}
  body: {text: {field: body}, top: 20, height: 30}
  art: {picture: {field: picture}, top: 55, height: 20}
"""


def game_with(tmp_path, name, deck, layout=LAYOUT):
    return write(tmp_path / "game", {"game.yaml": "", "layouts/spells.yaml": layout, name: deck})


@pytest.mark.parametrize(
    ("name", "deck"),
    [
        ("decks/d.yaml", "spells: [{title: Big Zap}]"),
        ("decks/d.yaml", "spells: [Big Zap]"),
        ("decks/d.yaml", "spells: [{text: Big Zap}]"),
        ("decks/spells.csv", "Title\nBig Zap"),
        ("decks/spells.csv", "My spells\n\nCOST;Title\n;Big Zap"),
        ("decks/spells.csv", "Name,Cost\nBig Zap,"),
        ("decks/all.csv", "kind,title\nspell,Big Zap"),
        ("decks/spells.txt", "Big Zap"),
        ("decks/spells/Big Zap.png", png("red")),
    ],
    ids=range(9),
)
def test_the_title_names_the_card_in_every_format(tmp_path, name, deck):
    with faces_of(game_with(tmp_path, name, deck)) as (face,):
        assert (face.id, face.text) == ("big-zap", "Big Zap")


@pytest.mark.parametrize(
    ("card", "code", "words"),
    [
        ("{body: Boom}", "missing-field", "has no title"),
        ("{title: Zap, text: Boom}", "duplicate-key", "title"),
        (f"{{title: {'Zap ' * 60}}}", "text-overflow", "the title needs"),
        ("{title: Zap}, {title: zap}", "duplicate-text", "the same"),
    ],
    ids=range(4),
)
def test_messages_speak_of_the_title(tmp_path, card, code, words):
    (found,) = problems(game_with(tmp_path, "decks/d.yaml", f"spells: [{card}]"))
    assert found.code == code
    assert words in found.message


def test_a_title_names_a_card_whose_text_is_optional(tmp_path):
    layout = LAYOUT.replace("{field: body}", "{field: text}") + "required: [title]"
    with faces_of(game_with(tmp_path, "decks/spells.csv", "title\nZap\nPop", layout)) as faces:
        assert [(face.id, face.text) for face in faces] == [("zap", "Zap"), ("pop", "Pop")]


def test_a_title_is_translated_once(tmp_path):
    game = game_with(tmp_path, "decks/d.yaml", "spells: [{id: a, title: Zap, body: Boom}]")
    result = CliRunner().invoke(main, ["translate", str(game), "de", "--json"])
    assert json.loads(result.stdout)["ok"]
    catalogue = game / "locales/de.po"
    text = catalogue.read_text(encoding="utf-8")
    assert text.count('msgid "Zap"') == 1
    catalogue.write_text(
        text.replace('msgstr ""', 'msgstr "Blitz"').replace(
            'msgid ""\nmsgstr "Blitz"', 'msgid ""\nmsgstr ""'
        ),
        encoding="utf-8",
    )
    with faces_of(game, lang="de") as (face,):
        assert face.text == "Blitz Blitz"
