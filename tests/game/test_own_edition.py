"""What a game folder can do to the game that it extends, and with its own pictures."""

import pytest

from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from rankprint.load import bundled
from rankprint.load.decks.deck import TableOptions
from tests.content.support import problems, run_json
from tests.draw.game_support import png, write
from tests.pdf_tools import open_pdf


def loaded(folder, **options):
    report = Report()
    game = load_game(folder, report, **options)
    assert report.diagnostics == ()
    return game


def pieces(game):
    return [card.piece for card in game.cards]


@pytest.fixture
def old_and_new(tmp_path, monkeypatch):
    """Stands in for Rankster with a game that has retired one card and added another."""
    files = {
        "game.yaml": "added: [characters/new]",
        "decks/a.yaml": "characters: [Old, New]\nquestions: [Who]",
        "retired.yaml": "characters: [Gone]",
    }
    write(tmp_path / "content" / "rankster", files)
    monkeypatch.setattr(bundled, "CONTENT", tmp_path.resolve() / "content")
    return lambda keys, **more: write(
        tmp_path / "g", {"game.yaml": f"extends: rankster\n{keys}"} | more
    )


@pytest.mark.parametrize(
    ("keys", "asked", "ids"),
    [
        ("", (), ["old", "new", "who"]),
        ("drop: characters/gone", (), ["old", "new", "who"]),
        ("", ("gone",), ["old", "new", "who", "gone"]),
        ("keep: [characters/old, characters/gone]", (), ["old", "who", "gone"]),
        ("keep: characters/old\ndrop: characters/new", (), ["old", "who"]),
    ],
)
def test_keep_drop_and_card_know_retired_cards(old_and_new, keys, asked, ids):
    assert [card.id for card in loaded(old_and_new(keys), cards=asked).cards] == ids


@pytest.mark.parametrize("own", ["{id: new, text: Mine}", "NEW"])
def test_an_added_card_gives_way_to_the_users_own(old_and_new, own):
    game = loaded(old_and_new("", **{"decks/a.yaml": f"characters: [{own}]"}))
    assert [(c.id, c.bundled) for c in game.cards if "new" in c.id] == [("new", False)]


def test_keep_leaves_the_rest_of_the_box_whole(tmp_path):
    files = {
        "game.yaml": "extends: ranking\nkeep: [tiles/octopus]",
        "decks/tiles/Ada.png": png("red"),
    }
    kept, whole = pieces(loaded(write(tmp_path, files))), pieces(loaded("ranking"))
    assert [p for p in kept if p.startswith("tiles/")] == ["tiles/octopus", "tiles/ada"]
    assert {p for p in whole if not p.startswith("tiles/")} <= set(kept)


def test_an_unknown_card_to_keep_or_cover_is_an_error_at_its_line(tmp_path):
    write(tmp_path, {"game.yaml": "extends: ranking\nkeep: tiles/octopuss\ncover: us.jpg"})
    assert problems(run_json("list", tmp_path, status=1)) == [
        ("unknown-card", 2),
        ("missing-picture", 3),
    ]


def test_cover_and_dedication_are_inherited(tmp_path):
    files = {
        "game.yaml": "extends: base\nlanguage: de",
        "base/game.yaml": "cover: us.png\ndedication: For Ada",
        "base/pictures/us.png": png("red"),
        "base/decks/a.yaml": "questions: [Who]",
    }
    game = loaded(write(tmp_path, files))
    assert game.cover.value.path == tmp_path / "base/pictures/us.png"
    assert (game.dedication.text, game.dedication.language) == ("For Ada", "en")
    assert game.dedication in list(game.messages())


@pytest.mark.parametrize(
    ("files", "folder", "kind"),
    [
        ({"game.yaml": "extends: rankster"}, "Leute", "characters"),
        ({"game.yaml": "extends: rankster\ndrop: characters"}, "Holiday images", "characters"),
        ({"game.yaml": "extends: ranking"}, "Leute", "tiles"),
        ({"game.yaml": "", "layouts/pets.yaml": "extends: characters"}, "Leute", "pets"),
        ({"game.yaml": ""}, "Leute", "tiles"),
        ({"game.yaml": "", "decks/images/back.png": png("blue")}, "images", "images"),
    ],
)
def test_photos_become_the_games_own_kind_of_picture_card(tmp_path, files, folder, kind):
    write(tmp_path, files | {f"decks/{folder}/Opa.png": png("red")})
    assert f"{kind}/opa" in pieces(loaded(tmp_path))
    assert pieces(loaded(tmp_path / "decks" / folder)) == [f"{kind}/opa"]


@pytest.mark.parametrize(
    ("stem", "warned"),
    [
        *((s, True) for s in ("IMG_0815", "DSC01234", "PXL_20240101_101", "20240101_120000")),
        *(
            (s, True)
            for s in ("WhatsApp Image 2024-01-01 at 10.00.00", "Screenshot 2024", "image (3)")
        ),
        *((s, False) for s in ("Sam", "7", "1984", "Apollo 11", "Signal box")),
    ],
)
def test_a_caption_that_a_camera_gave_is_a_warning(tmp_path, stem, warned):
    report = Report()
    load_game(write(tmp_path, {f"{stem}.png": png("red")}), report)
    assert [found.code for found in report.diagnostics] == ["camera-name"] * warned


def test_finished_art_has_a_back_for_all_and_one_for_a_single_card(tmp_path):
    names = ("Back", "ace-front", "ace-back", "IMG_0002", "come back")
    game = loaded(write(tmp_path / "images", {f"{name}.png": png("red") for name in names}))
    assert [(card.picture.written, card.extra["back"].written) for card in game.cards] == [
        ("ace-front.png", "ace-back.png"),
        ("come back.png", "Back.png"),
        ("IMG_0002.png", "Back.png"),
    ]


def test_picture_bleed_goes_on_finished_art_alone(tmp_path):
    write(tmp_path, {"ace.png": png("red"), "back.png": png("blue")})
    (card,) = loaded(tmp_path, table=TableOptions("images", picture_bleed=3)).cards
    assert (card.picture.bleed_mm, card.extra["back"].bleed_mm) == (3, 3)
    answer = run_json("check", tmp_path, "--picture-bleed", "3")
    assert "unused-option" in [found["code"] for found in answer["diagnostics"]]


def test_the_users_own_layout_wins_over_a_shipped_one_of_its_name(tmp_path):
    files = {
        "game.yaml": "",
        "layouts/flashcards.yaml": "fields: {front: text, back: text, focus: text}\n"
        "front: {a: {text: '{front} {back} {focus}'}}",
        "decks/flashcards.csv": "Id,Front,Back,Focus\na,one,two,verbs\n",
    }
    (card,) = loaded(write(tmp_path, files)).cards
    assert card.extra == {"front": "one", "back": "two", "focus": "verbs"}


def test_a_flashcards_answer_is_printed_behind_its_text(tmp_path):
    write(tmp_path, {"a.csv": "Front,Back\nel gato,the cat\n"})
    answer = run_json("build", tmp_path / "a.csv", "--backs", "duplex", "-o", tmp_path / "a.pdf")
    assert answer["diagnostics"] == []
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert ["el gato" in pdf.text(n) for n in (1, 2)] == [True, False]
        assert ["the cat" in pdf.text(n) for n in (1, 2)] == [False, True]
