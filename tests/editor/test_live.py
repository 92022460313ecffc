"""What the page is told, as a game's files change."""

import json
import shutil

import pytest
from PIL import Image

from rankprint.diagnostics import RankprintError, Report
from rankprint.editor.live import LiveGame
from rankprint.load import bundled
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import resolve_options
from rankprint.writers.svg import frame_svg
from tests.editor.support import catalogue, edit, write

IDS = ["cook", "lost", "cafe", "car"]


def live(game, **options):
    return LiveGame(str(game), resolve_options(options))


def told(preview, language=None):
    page = json.loads(preview.published(language)[1])
    return page, {piece["id"]: piece for kind in page["kinds"] for piece in kind["pieces"]}


def codes(owner, severity="error"):
    return [problem["code"] for problem in owner["problems"] if problem["severity"] == severity]


@pytest.mark.parametrize("options", [{}, {"low_ink": True, "proof": True, "card_size": "tarot"}])
def test_faces_are_the_frames_that_are_printed(game, options):
    preview = live(game, **options)
    _, pieces = told(preview)
    (edition,) = prepare([game], resolve_options(options), Report())
    assert list(pieces) == IDS
    for piece in edition.pieces:
        for side in ("front", "back")[: 1 + piece.has_back]:
            assert preview.face(pieces[piece.id][side]) == frame_svg(piece.draw(side).frame)


@pytest.mark.parametrize("name", ["ranking", "rankster"])
def test_a_built_in_game_has_every_piece_and_its_rulebook(name):
    page, _ = told(live(name))
    (edition,) = prepare([name], resolve_options({}), Report())
    shown = [(kind["kind"], piece["id"]) for kind in page["kinds"] for piece in kind["pieces"]]
    printed = [(piece.kind, piece.id) for piece in edition.pieces]
    assert shown[: len(printed) + 1] == [*printed, ("rulebook", "page-1")]


def test_the_rulebook_follows_its_own_file_and_the_cards(tmp_path):
    folder = shutil.copytree(bundled.CONTENT / "rankster", tmp_path / "copy")
    preview = live(folder, only="rulebook,questions")

    def rulebook():
        faces = [piece["front"] for piece in told(preview)[0]["kinds"][-1]["pieces"]]
        assert all(map(preview.face, faces))
        return faces

    first = rulebook()
    write(folder / "decks" / "more.yaml", "questions:\n  - Who would add one more card?\n")
    assert "who-would-add-one-more-card" in told(preview)[1]
    recounted = rulebook()
    edit(folder / "rulebook.yaml", " the ", " all the ")
    assert first != recounted != rulebook()


def test_filters_apply(game):
    assert list(told(live(game, tag="kitchen"))[1]) == ["cook"]


def test_an_edit_changes_that_face_alone(game):
    preview = live(game)
    page, before = told(preview)
    write(game / "notes.md", "nothing to print")
    assert told(preview)[0] == page
    edit(game / "decks" / "cards.yaml", "best cook", "beet cook")
    _, after = told(preview)
    assert [name for name in IDS if after[name] != before[name]] == ["cook"]
    assert after["cook"]["front"] != before["cook"]["front"]


def test_new_and_deleted_decks(game):
    preview = live(game)
    more = write(game / "decks" / "more.yaml", "questions:\n  - {id: new, text: Who is new?}\n")
    assert "new" in told(preview)[1]
    more.unlink()
    assert list(told(preview)[1]) == IDS


def test_a_picture_that_arrives_and_changes_beside_a_single_deck(tmp_path):
    preview = live(
        write(tmp_path / "tiles.yaml", "tiles:\n  - {text: Cat, picture: pictures/cat.png}\n")
    )
    assert codes(told(preview)[1]["cat"]) == ["missing-picture"]
    (tmp_path / "pictures").mkdir()
    faces = set()
    for side in (600, 700):
        Image.new("RGB", (side, side), "red").save(tmp_path / "pictures" / "cat.png")
        cat = told(preview)[1]["cat"]
        assert cat["problems"] == []
        assert "data:image/png" in preview.face(cat["front"])
        faces.add(cat["front"])
    assert len(faces) == 2


def test_a_cards_problems_are_its_own_and_hold_nothing_up(game):
    preview, deck = live(game), game / "decks" / "cards.yaml"
    edit(deck, "get lost?", "get lost " * 200)
    edit(deck, "🚗", "car.png")
    edit(deck, "best cook", "worst cook")
    page, pieces = told(preview)
    assert [codes(pieces[name]) for name in IDS] == [[], ["text-overflow"], [], ["missing-picture"]]
    assert (codes(page), page["outdated"]) == ([], False)
    assert pieces["cook"]["text"] == "Who is the worst cook?"


def test_cards_on_one_line_are_told_apart(tmp_path):
    deck = "tiles: [{text: A, picture: 🚗}, {text: B, picture: b.png}, {text: C, picture: 🚗}]\n"
    _, pieces = told(live(write(tmp_path / "tiles.yaml", deck)))
    assert [name for name, piece in pieces.items() if codes(piece)] == ["b"]


@pytest.mark.parametrize(
    "name", ["decks/cards.yaml", "game.yaml", "layouts/questions.yaml", "decks/new.yaml"]
)
def test_a_broken_file_keeps_the_last_good_cards(game, name):
    preview, path = live(game), game / name
    good, saved = told(preview)[0], path.exists() and path.read_bytes()
    for attempt in ('a: "open\n', "a: [\n"):
        write(path, attempt)
        page, pieces = told(preview)
        assert (page["outdated"], page["kinds"], page["title"]) == (True, good["kinds"], "Party")
        assert any(path.name in problem["place"] for problem in page["problems"])
        assert preview.face(pieces["cook"]["front"])
    if saved:
        path.write_bytes(saved)
    else:
        path.unlink()
    assert told(preview)[0] == good


def test_a_game_that_starts_out_broken_is_followed(game):
    edit(game / "game.yaml", "Party", '"Party')
    preview = live(game)
    assert codes(told(preview)[0])
    edit(game / "game.yaml", '"Party', "Party")
    assert list(told(preview)[1]) == IDS


def test_a_catalogue_adds_a_language_and_is_followed(game):
    preview = live(game)
    path = catalogue(game)
    assert [entry["tag"] for entry in told(preview)[0]["languages"]] == ["en", "de"]
    _, pieces = told(preview, "de")
    assert pieces["cook"]["text"] == "Wer kocht am besten?"
    assert (codes(pieces["cook"]), codes(pieces["lost"])) == ([], ["missing-translation"])
    edit(path, "am besten", "gern")
    assert told(preview, "de")[1]["cook"]["text"] == "Wer kocht gern?"
    edit(game / "decks" / "cards.yaml", "best cook", "worst cook")
    assert codes(told(preview, "de")[1]["cook"]) == ["stale-translation"]
    assert told(preview, "no such language")[0]["language"] == "en"


@pytest.mark.parametrize("options", [{"lang": "xx"}, {"only": "questons"}])
def test_a_wrong_option_stops_it_at_once(game, options):
    with pytest.raises(RankprintError):
        live(game, **options)
