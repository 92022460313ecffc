import pytest

from rankprint.diagnostics import Place, Report
from rankprint.load.decks.deck import is_deck, warn_if_unread
from rankprint.load.root import inside, locate
from tests.load.deck_support import read


@pytest.fixture
def game(tmp_path):
    for name in ("game/decks/near.png", "game/pictures/Cafe\u0301.JPG", "game2/secret.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name[-8:-5], encoding="utf-8")
    return tmp_path / "game"


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("needs symbolic links")


def sought(game, written):
    report = Report()
    bases = [game / "decks", game, game / "pictures"]
    path = locate(written, bases, game, Place("deck", 1), report)
    return path, [(d.code, d.hint) for d in report.diagnostics]


@pytest.mark.parametrize(
    "written", ["café.jpg", "Pictures\\CAFÉ.jpg", "../pictures/Café.JPG", "./pictures//café.jpg"]
)
def test_a_name_from_any_system_is_found(game, written):
    path, problems = sought(game, written)
    assert (path.samefile(game / "pictures/Cafe\u0301.JPG"), problems) == (True, [])


def test_an_absolute_path_inside_the_root_is_allowed(game):
    assert sought(game, str(game / "decks/near.png")) == (game / "decks/near.png", [])


@pytest.mark.parametrize(
    "written",
    [
        *(
            "../../game2/secret.png",
            "..\\..\\game2\\absent.png",
            "/absent.png",
            "Q:\\a.png",
            "Q:a.png",
        ),
        *("\\\\host.invalid\\share\\a.png", "https://host.invalid/a.png", "file:a.png"),
    ],
)
def test_outside_is_decided_whether_or_not_the_file_exists(game, written):
    path, [(code, _)] = sought(game, written)
    assert (path, code) == (None, "outside-root")


@pytest.mark.parametrize(
    "written",
    ["link.png", "LINK.png", "dead.png", "out/secret.png", "OUT/secret.png", "OUT/no.png"],
)
def test_no_link_leads_outside(game, written):
    link(game / "pictures/link.png", game.parent / "game2/secret.png")
    link(game / "pictures/dead.png", game.parent / "game2/absent.png")
    link(game / "out", game.parent / "game2")
    path, [(code, _)] = sought(game, written)
    assert (path, code) == (None, "outside-root")


def test_a_root_may_itself_be_a_link(game):
    link(game.parent / "alias", game)
    assert inside(game.parent / "alias", game / "decks")
    assert not inside(game, game.parent / "game2")
    assert sought(game.parent / "alias", "NEAR.png")[1] == []


@pytest.mark.parametrize(
    "written", ["a\0.png", "x" * 4000, "pictures", "near.png/x", "a\n.png"], ids=range(5)
)
def test_an_impossible_name_is_missing(game, written):
    path, [(code, _)] = sought(game, written)
    assert (path, code) == (None, "missing-picture")


@pytest.mark.parametrize("written", ["naer.png", "near", "near.jpg", "photos/near.png"])
def test_the_nearest_file_is_suggested(game, written):
    assert sought(game, written) == (None, [("missing-picture", 'did you mean "near.png"?')])


def test_a_deck_that_links_outside_its_game_is_not_read(game):
    (game.parent / "themes.txt").write_text("Secret", encoding="utf-8")
    link(game / "decks/themes.txt", game.parent / "themes.txt")
    found = read(game / "decks/themes.txt", game_folder=game)
    assert (found.texts, found.problems) == ([], [("outside-root", None)])


def test_a_folder_of_pictures_is_a_deck(tmp_path):
    folder = tmp_path / "family"
    folder.mkdir()
    for name in ("10.png", "2.JPG", "Zoe\u0308 B..webp", "._2.JPG", "Thumbs.db", "clip.mov"):
        (folder / name).touch()
    found = read(folder)
    assert [(c.kind, c.text) for c in found.cards] == [("tiles", t) for t in ("2", "10", "Zoë B.")]
    assert (found.cards[0].picture.path, found.problems) == (
        folder / "2.JPG",
        [("unread-file", None)],
    )
    assert read(folder, kind="theme").cards[0].kind == "themes"
    assert read(folder.rename(tmp_path / "My characters")).cards[0].kind == "characters"


def test_a_folder_of_pictures_does_not_reach_outside(game):
    link(game / "decks/link.png", game.parent / "game2/secret.png")
    found = read(game / "decks")
    assert (found.texts, found.problems) == (["near"], [("outside-root", None)])


def test_a_folder_without_pictures_is_an_error(game):
    assert read(game).problems == [("empty-deck", None)]


@pytest.mark.parametrize(
    ("name", "taken", "warned"),
    [
        *((name, True, False) for name in ("a.YML", "a.xlsx", "a.ods", "#1.txt")),
        *(
            (name, False, False)
            for name in (".a.yaml", "~$a.xlsx", "a.csv~", "a.png", "README.txt")
        ),
        *((name, False, True) for name in ("a.xls", "a.fods", "a.numbers")),
    ],
)
def test_which_entries_are_decks(tmp_path, name, taken, warned):
    (tmp_path / name).touch()
    report = Report()
    if not is_deck(tmp_path / name):
        warn_if_unread(tmp_path / name, report)
    assert (is_deck(tmp_path / name), bool(report.diagnostics)) == (taken, warned)


def test_a_spreadsheet_of_another_format_is_told_how_to_convert(tmp_path):
    found = read(tmp_path / "themes.xls", "x")
    assert found.problems == [("unknown-file-type", None)]
    assert ".xlsx" in found.said
