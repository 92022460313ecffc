"""A game starts from a built-in one, a table or a zip, and leaves as a zip."""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import rankprint
from rankprint.editor import operations
from rankprint.editor.host import Host
from rankprint.editor.operations import Editor
from tests.editor.support import Refused, Tab, everything_in, on_disk, photo, text_of
from tests.editor.test_editing_cards import workbook


def zip_of(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def test_the_contract_names_every_operation():
    contract = Path(operations.__file__).with_name("page") / "api.d.ts"
    named = re.findall(r"(?m)^  (\w+)\(\s*args", contract.read_text(encoding="utf-8"))
    assert sorted(named) == sorted(operations.OPERATIONS)


@pytest.mark.slow
def test_showing_and_editing_import_nothing_that_a_browser_lacks(game):
    program = (
        "import sys; from rankprint.editor.operations import Editor, encode\n"
        "editor = Editor(sys.argv[1]); common = {'game': 'party', 'tab': 'a'}\n"
        "editor.call('hello', {}); seen = editor.call('game', common).data['revision']\n"
        "edit = {'seen': seen, 'piece': 'tiles/car', 'fields': {'text': 'Van'}}\n"
        "assert b'<svg' in encode(editor.call('edit_card', common | edit))\n"
        "barred = {'PIL', 'pypdfium2', 'zeroconf', 'http', 'socket', 'subprocess'}\n"
        "print(*barred & sys.modules.keys())"
    )
    done = subprocess.run([sys.executable, "-c", program, game], capture_output=True, check=True)
    assert done.stdout.strip() == b""


@pytest.mark.slow
@pytest.mark.parametrize("base", ["ranking", "rankster", "firefly-market", "blank"])
def test_each_base_makes_a_sound_game(tmp_path, base):
    tab = Tab(tmp_path)
    assert len(tab.showcase(base=base, lang="de")["faces"]) == 3
    assert tab.create_game(base=base, title="Oma: 80 / Jahre", language="de") == {
        "game": "oma-80-jahre"
    }
    assert [path.name for path in tmp_path.iterdir()] == ["oma-80-jahre"]
    assert tab.games()["games"][0]["title"] == "Oma: 80 / Jahre"
    if base == "blank":
        made = Tab(tab.editor, "oma-80-jahre")
        assert made.game()["cards"] == []
        assert not (tmp_path / "oma-80-jahre" / "rulebook.yaml").exists()
        made.add_cards(kind="cards", cards=[{"text": "Kuchen"}])
    assert on_disk(tmp_path / "oma-80-jahre")
    opened = Tab(tab.editor, "oma-80-jahre").game()
    assert [p for p in opened["problems"] if p["severity"] == "error"] == []
    assert all(card["included"] for card in opened["cards"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "begun"), [("ar", ["ar"]), ("en-GB", []), ("pt_br", ["pt-BR"])]
)
def test_the_example_stays_english_and_prints_while_its_translation_is_begun(
    tmp_path, language, begun
):
    tab = Tab(tmp_path)
    made = Tab(
        tab.editor, tab.create_game(base="firefly-market", title="M", language=language)["game"]
    )
    opened = made.game()
    assert [each["tag"] for each in opened["languages"]] == ["en", *begun]
    assert (opened["language"], opened["problems"]) == ("en", [])
    assert (made.print(options={})["problems"], made.bytes[:4]) == ([], b"%PDF")


def test_the_example_in_no_language_leaves_nothing_behind(tmp_path):
    with pytest.raises(Refused, match="is not a language"):
        Tab(tmp_path).create_game(base="firefly-market", title="M", language="klingon!")
    assert everything_in(tmp_path) == {}


def test_a_new_edition_keeps_no_comment_on_the_drop_that_it_has_not(tmp_path):
    Tab(tmp_path).create_game(base="ranking", title="R")
    assert text_of(tmp_path / "r" / "game.yaml").splitlines()[-1].startswith("extends: ranking")


def test_a_second_game_of_a_name_replaces_nothing(tmp_path):
    tab = Tab(tmp_path)
    names = [tab.create_game(base="blank", title=t)["game"] for t in ("A", "a", "Ranking", "../..")]
    assert names == ["a", "a-2", "ranking-2", "game"]


def test_only_a_host_that_allows_it_deletes_games(game):
    with pytest.raises(Refused, match="read-only"):
        Tab(game.parent).delete_game(game="party")
    tab = Tab(Editor(game.parent, Host(can_delete=True, has_outside=False)))
    assert (tab.hello()["can"]["delete"], tab.hello()["folder"]) == (True, "")
    for name in ("..", ".", "", "party/decks"):
        with pytest.raises(Refused, match="not-found"):
            tab.delete_game(game=name)
    tab.delete_game(game="party")
    assert (game.exists(), tab.games()) == (False, {"games": []})


def test_the_page_gets_its_font(tab):
    assert (tab.ui_font()["type"], tab.bytes[:4]) == ("font/ttf", b"\0\1\0\0")


TABLE = [["Frage", "Tipp", "Wer"], ["Wo?", "Hier", "Ana"], ["Wann?", "", "Bo"]]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("Klasse 3.csv", "\r\n".join(map(";".join, TABLE)).encode()),
        ("tiles.txt", "\n".join(map("\t".join, TABLE)).encode("utf-16")),
        ("Klasse.xlsx", workbook(*TABLE)),
    ],
    ids=["csv", "txt", "xlsx"],
)
def test_columns_are_matched_by_pointing_and_the_choice_is_saved(game, tab, name, data):
    before = everything_in(game)
    table = tab.read_table(data, name=name)
    assert (table["headings"], table["rows"], table["row_count"]) == (TABLE[0], TABLE[1:], 2)
    assert (table["fields"], everything_in(game)) == ([None] * 3, before)
    fields = ["text", "note", "none"]
    added = tab.add_deck(data, name=name, kind="questions", fields=fields)
    assert (added["pieces"], added["problems"]) == (["questions/wo", "questions/wann"], [])
    assert (game / added["file"]).read_bytes() == data
    assert text_of(game / "game.yaml").endswith(
        "columns:\n  Frage: text\n  Tipp: note\n  Wer: none\n"
    )
    assert on_disk(game)["questions/wo"].note == "Hier"


def test_known_headings_need_no_saved_choice(game, tab):
    data = b"Question,Note\nWho?,Me\n"
    table = tab.read_table(data, name="a.csv")
    assert (table["fields"], table["kind"], table["has_header"]) == (
        ["text", "note"],
        "questions",
        True,
    )
    tab.add_deck(data, name="a.csv", kind="questions", fields=["text", "note"])
    assert "columns" not in text_of(game / "game.yaml")


def test_a_table_without_headings_loses_no_row(game, tab):
    fields = ["text", "note"]
    data = b"Hund,dog\nKatze,cat\n"
    added = tab.add_deck(data, name="a.csv", kind="questions", fields=fields, has_header=False)
    assert [on_disk(game)[piece].note for piece in added["pieces"]] == ["dog", "cat"]


def test_a_game_comes_back_whole_from_its_zip(game, tmp_path):
    tab = Tab(tmp_path, "party")
    tab.add_picture(photo(), name="é.jpg", kind="tiles")
    files = everything_in(game)
    tab.print(options={})
    assert tab.download_game()["name"] == "party.zip"
    assert tab.import_game(tab.bytes, name="party.zip") == {"game": "party-2"}
    assert everything_in(tmp_path / "party-2") == files


def test_a_zip_of_photos_becomes_a_game(tmp_path):
    data = zip_of({"x/Bo.jpg": photo(), "__MACOSX/x/._Bo.jpg": "", "x/notes.doc": ""})
    assert Tab(tmp_path).import_game(data, name="Our family.zip") == {"game": "our-family"}
    assert list(on_disk(tmp_path / "our-family")) == ["tiles/bo"]
    assert rankprint.check(tmp_path / "our-family").ok


def link():
    info = zipfile.ZipInfo("decks")
    info.external_attr = 0o120777 << 16
    return info


@pytest.mark.parametrize(
    "name",
    ["../out.yaml", "a/../../out", "/out", "..\\out", "C:/out", "a/nul.txt", ".. /a", link()],
)
def test_a_zip_with_a_name_that_leads_elsewhere_is_refused_whole(tmp_path, name):
    (folder := tmp_path / "games").mkdir()
    with pytest.raises(Refused, match="invalid"):
        Tab(folder).import_game(zip_of({"game.yaml": "title: A", name: ".."}), name="a.zip")
    assert everything_in(tmp_path) == {"games": None}


def test_a_zip_that_is_damaged_or_past_a_limit(tmp_path):
    tab, whole = Tab(tmp_path), zip_of({"game.yaml": "title: A\n" * 99})
    limits = tab.hello()["limits"]
    stated = whole.rindex((891).to_bytes(4, "little"))
    huge = (
        whole[:stated] + (limits["unzipped_bytes"] + 1).to_bytes(4, "little") + whole[stated + 4 :]
    )
    many = zip_of({f"{n}.txt": "" for n in range(limits["zip_files"] + 1)})
    damaged = whole[:40] + b"\xff" * 5 + whole[45:]
    for data, code in (
        (whole[:-9], "invalid"),
        (damaged, "invalid"),
        (huge, "too-large"),
        (many, "too-large"),
    ):
        with pytest.raises(Refused, match=code):
            tab.import_game(data, name="a.zip")
    assert everything_in(tmp_path) == {}
