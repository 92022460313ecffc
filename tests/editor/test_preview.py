"""The preview is the editor, read-only. It follows each save, and puts problems in their place."""

import pytest

from rankprint.diagnostics import RankprintError
from rankprint.editor.operations import OPERATIONS, READS
from rankprint.editor.preview import open_preview
from tests.editor.support import Refused, Tab, catalogue, edit, everything_in, photo, write

pytestmark = pytest.mark.slow


def preview(game, **options):
    return Tab(open_preview(str(game), options))


def codes(problems):
    return [problem["code"] for problem in problems]


def test_nothing_can_be_changed(game):
    tab, before = preview(game), everything_in(game)
    assert tab.hello()["can"] == dict.fromkeys(("edit", "create", "delete", "print"), False) | {
        "watch": True,
        "icc": True,
    }
    for operation in OPERATIONS.keys() - READS:
        with pytest.raises(Refused, match="read-only"):
            getattr(tab, operation)()
    assert everything_in(game) == before


def test_a_built_in_game_with_its_rulebook():
    tab = preview("rankster", lang="de", paper="letter")
    assert (tab.game()["lang"], tab.game()["has_rulebook"], tab.checked()) == ("de", True, [])
    (page, *_) = tab.rulebook()["pages"]
    assert (page["width"], page["svg"][:4]) == (215.9, "<svg")
    assert "svg" not in tab.rulebook(have=[page["digest"]])["pages"][0]


def test_the_options_of_build_apply(game):
    plain = preview(game).face("tiles/car")["digest"]
    for options in ({"low_ink": True}, {"proof": True}):
        assert preview(game, **options).face("tiles/car")["digest"] != plain
    assert preview(game, card_size="mini").face("questions/cook")["width"] < 50
    assert list(preview(game, tag="kitchen").cards()) == ["questions/cook"]
    assert list(preview(game, card="lost").cards()) == ["questions/lost"]
    for options in ({"only": "tilse"}, {"lang": "tlh"}, {"paper": "big"}):
        with pytest.raises(RankprintError):
            preview(game, **options)


def test_a_second_language_and_no_qr():
    plain, both = (preview("ranking", **o) for o in ({}, {"second_lang": "de", "no_qr": True}))
    assert plain.face("tiles/cat")["digest"] != both.face("tiles/cat")["digest"]
    assert {piece.split("/")[0] for piece in plain.cards().keys() - both.cards()} == {"score-card"}


def test_a_picture_that_no_card_has_is_not_shown(game):
    write(game / "private.jpg", photo())
    with pytest.raises(Refused, match="not-found"):
        preview(game).picture(picture="private.jpg")


def test_a_single_table_with_its_reading_options(tmp_path):
    path = write(tmp_path / "list.csv", "Frage\nWo?\n")
    tab = preview(path, kind="questions", column="Frage=text", lang="de")
    assert (list(tab.cards()), tab.game()["problems"], tab.checked()) == (["questions/wo"], [], [])
    assert tab.design(kind="questions", side="front")["boxes"]
    edit(path, "Wo?", "Wann?")
    assert (tab.poll()["outdated"], list(tab.cards())) == (True, ["questions/wann"])


def test_saves_of_decks_layouts_and_pictures_are_followed(game):
    write(game / "pictures" / "bo.jpg", photo())
    edit(game / "decks" / "cards.yaml", "🚗", "bo.jpg")
    tab, digests = preview(game), set()
    for save in (
        lambda: edit(game / "decks" / "cards.yaml", "Car", "Van"),
        lambda: write(game / "pictures" / "bo.jpg", photo("red")),
        lambda: write(game / "layouts" / "tiles.yaml", "font: Rubik\n"),
    ):
        digests.add(tab.face("tiles/car")["digest"])
        assert not tab.poll()["outdated"]
        save()
        assert tab.poll()["outdated"]
        tab.game()
        assert tab.face("tiles/car")["digest"] not in digests


def test_a_card_of_which_only_the_title_is_translated_is_marked(game):
    edit(game / "decks" / "cards.yaml", "tags: [kitchen]", "note: Be honest")
    catalogue(game)
    cook = preview(game).cards(lang="de")["questions/cook"]
    assert (cook["text"], codes(cook["problems"])) == (
        "Wer kocht am besten?",
        ["missing-translation"],
    )


def test_one_bad_card_row_or_placeholder_holds_up_no_other(game):
    tab = preview(game)
    write(game / "decks" / "questions.csv", "text,count\nFine?,1\nCut, up,1\nMany?,lots\n")
    write(game / "layouts" / "tiles.yaml", 'front:\n  mine: {text: "{nmae}"}\n')
    edit(game / "decks" / "cards.yaml", "id: lost,", "id: lost, ntoe: x,")
    edit(game / "decks" / "cards.yaml", "best cook", "worst cook")
    write(game / "decks" / "old.doc", "")
    shown, cards = tab.game(), tab.cards()
    assert (shown["broken"], cards["questions/cook"]["text"]) == (False, "Who is the worst cook?")
    assert {
        piece: codes(card["problems"]) for piece, card in cards.items() if card["problems"]
    } == {
        "questions/lost": ["unknown-field"],
        "questions/many": ["bad-value"],
    }
    assert [problem["severity"] for problem in shown["problems"]] == ["error", "error", "warning"]
    assert all(tab.face(piece)["svg"] for piece in cards)


def test_a_new_translation_puts_one_line_above_the_cards(edition):
    Tab(edition).add_language(lang="sv")
    shown = preview(edition).game(lang="sv")
    assert codes(shown["problems"]) == ["missing-translation"]
    assert all(card["problems"] for card in shown["cards"] if card["kind"] == "tiles")


def test_a_layouts_error_is_on_its_box_and_on_no_card(game):
    write(
        game / "layouts" / "questions.yaml",
        "front:\n  logo: {fill: blu}\n  mine: {text: Far too long, width: 2}\n",
    )
    tab = preview(game)
    assert all(tab.face(piece)["problems"] == [] for piece in tab.cards())
    boxes = tab.design(kind="questions", side="front")["boxes"]
    wrong = {box["path"][0]: codes(box["problems"]) for box in boxes if box["problems"]}
    assert wrong == {"logo": ["bad-value"], "mine": ["text-overflow"]}
    assert {(found["piece"], found["box"]) for found in tab.checked()} == {("questions", "mine")}


@pytest.mark.parametrize(
    ("name", "old"), [("game.yaml", "Party"), ("decks/cards.yaml", "{id: cook")]
)
def test_a_broken_save_is_said_and_the_last_good_cards_stay(game, name, old):
    tab = preview(game)
    before = list(tab.cards())
    edit(game / name, old, f'"{old}')
    assert (codes(tab.game()["problems"]), list(tab.cards())) == (["bad-yaml"], before)
    assert tab.face("questions/cook")["svg"]
    edit(game / name, f'"{old}', old)
    assert tab.game()["problems"] == []


def test_a_game_that_starts_broken_is_followed(game):
    edit(game / "game.yaml", "Party", '"Party')
    tab = preview(game)
    assert (tab.game()["broken"], tab.cards(), tab.checked()) == (True, {}, [])
    edit(game / "game.yaml", '"Party', "Party")
    assert len(tab.cards()) == 4


def test_a_tab_outlives_its_server(game):
    tab = preview(game)
    face = tab.face("questions/cook")
    tab.editor = open_preview(str(game), {})
    assert (tab.poll()["outdated"], tab.face("questions/cook")) == (True, face)


def test_search_ignores_marks_and_finds_the_source_text(game):
    edit(game / "decks" / "cards.yaml", "Who would get lost?", "مَنْ يَضِيعُ؟")
    catalogue(game)
    tab = preview(game)
    for query, found in (
        ("يضيع", "lost"),
        ("BEST cook", "cook"),
        ("kocht", "cook"),
        ("the cafe", "cafe"),
    ):
        assert tab.search(lang="de", query=query)["pieces"] == [f"questions/{found}"]


def test_check_finds_what_drawing_and_comparing_find(game):
    write(game / "decks" / "questions.txt", "Who would get lost?\n" + "word " * 300)
    found = {(p["piece"][:14], p["code"]) for p in preview(game).checked()}
    assert found == {("questions/who-", "duplicate-text"), ("questions/word", "text-overflow")}


def test_a_card_is_drawn_as_it_is_typed_before_it_is_saved(game, tab):
    sketch = tab.sketch(kind="tiles", fields={"text": "Car", "picture": "🚗"})
    assert sketch["digest"] == tab.face("tiles/car")["digest"]
    assert tab.sketch(kind="tiles", fields={})["svg"]
