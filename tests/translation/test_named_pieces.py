"""A problem with a card or its translation names the piece, and the box where there is one."""

import rankprint
from tests.translation.support import edit, fill, make_game, update, write

LAYOUT = """
front:
  text: {text: "{text}", top: 5, height: 20}
  foot: {boxes: {motto: {text: Abracadabra}}}
"""
RULES = (
    "blocks: {goal: {paragraph: Win}, first: {step: Deal, title: Start}, thanks: {credits: yes}}"
)


def named(game, **options):
    found = rankprint.check(game, **options).diagnostics
    return sorted((each.code, each.piece or "", each.box or "") for each in found)


def test_doubles_name_the_later_card(tmp_path):
    deck = "questions: [Who sings best, Who sings best, Who dances longest, Who dances longest!]"
    assert named(make_game(tmp_path, deck)) == [
        ("duplicate-text", "questions/who-sings-best-2", ""),
        ("near-duplicate", "questions/who-dances-longest-2", ""),
    ]
    deck = "questions: [{id: a, text: One}, {id: a, text: Two}]"
    assert named(make_game(tmp_path, deck)) == [("duplicate-id", "questions/a", "")]


def test_each_untranslated_text_names_its_piece_and_box(tmp_path):
    settings = "rulebook: rules.yaml\ncredits: [By us]"
    game = make_game(tmp_path / "game", "spells: [{id: zap, text: Zap}]", settings)
    write(game, {"layouts/spells.yaml": LAYOUT, "rules.yaml": RULES})
    path = fill(update(game))
    assert named(game, lang="pl") == []
    edit(path, "Zap", flags=["fuzzy"])
    edit(path, "Abracadabra", msgstr="{oops}")
    for source in ("Win", "Start", "By us", "layouts/spells/name"):
        edit(path, source, msgstr="")
    assert named(game, lang="pl") == [
        ("broken-placeholder", "spells", "motto"),
        ("missing-translation", "rulebook", "first"),
        ("missing-translation", "rulebook", "goal"),
        ("missing-translation", "rulebook", "thanks"),
        ("missing-translation", "spells", ""),
        ("stale-translation", "spells/zap", ""),
    ]


def test_a_card_with_no_entry_is_named(tmp_path):
    game = make_game(tmp_path / "game", "questions: [Why]")
    fill(update(game))
    make_game(game, "questions: [Why, How]")
    assert named(game, lang="pl") == [("missing-translation", "questions/how", "")]


def test_an_inherited_message_names_the_kind_that_prints_it(tmp_path):
    game = make_game(tmp_path / "game", "spells: [Zap]")
    write(game, {"layouts/spells.yaml": "extends: characters\nname: Spells"})
    edit(fill(update(game)), "layouts/characters/back/label", msgstr="")
    assert named(game, lang="pl") == [("missing-translation", "spells", "label")]


def test_what_reading_found_names_the_card_by_its_settled_id(tmp_path):
    deck = "tiles: [{text: Bat, picture: lost.png}, {id: bat, text: Club, picture: 🏏}]"
    game = make_game(tmp_path, deck)
    write(game, {"locales/en.yaml": "tiles: [{text: Owl, picture: gone.png}]"})
    assert [piece for _, piece, _ in named(game)] == ["tiles/bat-2", "tiles/owl"]
    assert [piece for _, piece, _ in named(game / "decks/cards.yaml")] == ["tiles/bat-2"]
