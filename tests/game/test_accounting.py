"""Every file, field and option is used or named in a warning, and a game can say "I know"."""

import re

import pytest

import rankprint
from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from tests.content.support import run_json
from tests.draw.game_support import png, write
from tests.load.test_cell_contents import ods, row

GAME = {"game.yaml": "title: Trial\n", "decks/a.yaml": "questions: [Who hops]\n"}
PLAIN = {"layouts/slips.yaml": "fields: {cost: value}\nfront: {a: {text: {field: text}}}\n"}


def warnings(folder):
    report = Report()
    load_game(folder, report)
    assert not report.failed, report.diagnostics
    return report.diagnostics


@pytest.mark.parametrize(
    ("name", "content", "fix"),
    [
        ("rulebook.yaml", "blocks: {}", 'put "rulebook: rulebook.yaml"'),
        ("pieces.yml", "stones: [{id: a}]", "pieces.yaml"),
        ("pieces.yaml.txt", "", "pieces.yaml"),
        ("more cards.csv", "Question\nWho?", "decks/"),
        ("questions.txt", "Who?", "decks/"),
        ("style.yaml", "font: Rubik", "layouts/"),
        ("hand.ttf", "", "fonts/"),
        ("de.po", "", "locales/"),
        ("deck/b.yaml", "", "rename it decks"),
        ("holiday/beach.jpg", "", "decks/"),
        ("decks/b.yam", "", ".yaml"),
        ("decks/fox.png", "", "card's picture"),
        ("pictures/animals/fox.png", "", "card's picture"),
        ("layouts/question.yaml", "extends: questions", '"question"'),
        ("layouts/questions.json", "", ".yaml"),
        ("fonts/Hand/static/hand.ttf", "", "up into fonts/"),
    ],
)
def test_a_file_that_is_not_read_is_named_with_its_fix(tmp_path, name, content, fix):
    (found,) = warnings(write(tmp_path, GAME | {name: content}))
    assert (found.code, str(tmp_path / name).startswith(found.file)) == ("unused-file", True)
    assert fix in found.hint
    write(tmp_path, {"game.yaml": re.search("ignore: .*", found.hint)[0]})
    assert warnings(tmp_path) == ()


def test_clutter_and_files_in_use_are_quiet(tmp_path):
    clutter = (
        "README.md LICENSE.txt notes.txt shopping.txt box.jpg Makefile game.yaml~ game.yaml.bak "
        ".DS_Store .github/a.yml output/a.pdf output/a/1.png docs/a.png decks/~$a.xlsx "
        "decks/README.txt fonts/OFL.txt pictures/Thumbs.db pictures/fox.xcf other/game.yaml"
    )
    pictures = "pictures/FOX.png pictures/logo.png art/sun.png art/moon.png pictures/cover.png"
    files = {
        "game.yaml": "cover: cover.png\nrulebook: text/rules.yaml",
        "text/rules.yaml": "blocks: {a: {paragraph: Play}}",
        "decks/a.yaml": "slips: [{text: A, picture: fox.png, side: sun}]",
        "layouts/base.yaml": "front: {a: {picture: logo.png}, b: {picture: {field: picture}}}",
        "layouts/slips.yaml": "extends: base\nfields: {side: value}\n"
        'back: {a: {picture: "art/{side}.png"}}',
        "layouts/tiles.yaml": "colours: {accent: red}",
    }
    files |= dict.fromkeys(clutter.split(), "") | dict.fromkeys(pictures.split(), png("red"))
    assert warnings(write(tmp_path, files)) == ()


def test_a_field_that_no_box_shows_is_named_once(tmp_path):
    deck = "slips:\n- {text: A, note: B, picture: 🦊}\n- {text: C, note: D, cost: 1}\n"
    found = warnings(write(tmp_path, GAME | PLAIN | {"decks/b.yaml": deck}))
    assert [(d.code, d.line, d.piece) for d in found] == [
        ("unused-field", 2, "slips/a"),
        ("unused-field", 2, "slips/a"),
        ("unused-field", 3, "slips/c"),
    ]
    assert '"note", which is given on 2 cards' in found[0].message


@pytest.mark.parametrize(
    ("names", "left"),
    [
        ("all", 0),
        ("slips", 0),
        ("Slips/Note", 1),
        ("[note, cost]", 0),
        ("decks/*", 0),
        ("tiles", 2),
    ],
)
def test_ignore_hides_a_warning_for_what_it_names(tmp_path, names, left):
    files = {
        "game.yaml": f"ignore:\n  unused-field: {names}",
        "decks/a.yaml": "slips: [{text: A, note: B, cost: 1}]",
    }
    assert len(warnings(write(tmp_path, PLAIN | files))) == left


def test_ignore_hides_no_error_and_nothing_of_another_game(tmp_path):
    stray = GAME | {"more.csv": ""}
    ignoring = "ignore: {unused-file: all, missing-field: all}"
    write(tmp_path / "a", stray)
    write(tmp_path / "b", stray | {"game.yaml": ignoring, "decks/b.yaml": "tiles: [Bare]"})
    found = run_json("check", tmp_path / "a", tmp_path / "b", status=1)["diagnostics"]
    assert [d["code"] for d in found] == ["unused-file", "missing-field"]


def test_columns_apply_to_the_tables_that_have_them(tmp_path):
    files = {
        "game.yaml": "columns: {Frage: text, Wer: none}",
        "decks/questions.csv": "Frage,Wer,Wie oft\nWer hüpft?,Ada,2\n",
        "decks/themes.csv": "Text\nSoup\n",
    }
    write(tmp_path, files)
    for game, counts in ((tmp_path, [2, 1]), (tmp_path / "decks/questions.csv", [2])):
        answer = run_json("list", game, "--column", "Wie oft=count")
        assert ([c["count"] for c in answer["cards"]], answer["diagnostics"]) == (counts, [])
    (error, *_) = run_json("list", tmp_path, "--column", "Oft=count", status=1)["diagnostics"]
    assert error["code"] == "unknown-column"


def test_a_saved_column_that_fits_nothing_is_reported_at_its_line(tmp_path):
    write(tmp_path, GAME | {"game.yaml": "columns:\n  Frage: text\n  Wer: txet"})
    found = run_json("list", tmp_path, status=1)["diagnostics"]
    assert ("unknown-column", 2) in [(d["code"], d["line"]) for d in found]
    assert ("unknown-field", 3) in [(d["code"], d["line"]) for d in found]


@pytest.mark.parametrize("option", ["--kind=themes", "--sheet=One", "--column=A=text"])
def test_a_table_option_on_a_yaml_deck_is_a_warning(tmp_path, option):
    (found,) = run_json("list", write(tmp_path, GAME) / "decks/a.yaml", option)["diagnostics"]
    assert (found["code"], option.partition("=")[0] in found["message"]) == ("unused-option", True)


def test_a_broken_and_an_empty_deck_are_each_reported_once(tmp_path):
    write(tmp_path, {"broken.yaml": 'questions:\n- "Who', "empty.yaml": "questions:"})
    for names in (("broken.yaml", "empty.yaml"), ("empty.yaml", "broken.yaml")):
        found = run_json("check", *(tmp_path / name for name in names), status=1)["diagnostics"]
        assert [d["code"] for d in found] == ["bad-yaml", "no-cards"]


def test_a_count_of_zero_is_not_printed(tmp_path):
    write(tmp_path, {"a.csv": "Question,Count\nWho hops?,2\nWho skips?,0\n"})
    assert run_json("list", tmp_path / "a.csv")["cards"][-1]["text"] == "Who hops?"
    (file,) = run_json("build", tmp_path / "a.csv", "-o", tmp_path / "a.pdf")["files"]
    assert [piece["id"] for piece in file["pieces"]] == ["who-hops"] * 2


def test_a_skipped_tag_inside_another_is_a_warning(tmp_path):
    write(tmp_path, {"a.csv": "Question,Tags\nA,adult\nB,party adult\nC,party; adult\n"})
    answer = run_json("list", tmp_path / "a.csv", "--skip-tag", "adult")
    assert [card["text"] for card in answer["cards"]] == ["B"]
    assert [(d["code"], d["line"]) for d in answer["diagnostics"]] == [("joined-tags", 3)]


def test_an_ods_file_that_is_no_deck_of_its_own_never_stops_a_game(tmp_path):
    files = {
        "decks/plan.ods": ods(row("Task", "Due") + row("Cut", "Monday"), "Plan"),
        "decks/b.ods": ods(row("Text", "Id") + row("Who?", "who")),
        "decks/b.csv": "Question,Id\nWho?,who\n",
    }
    write(tmp_path, GAME | files)
    found = rankprint.check(tmp_path).diagnostics
    assert [d.code for d in found] == ["unread-file", "missing-column"]


def test_several_hints_can_be_pasted_one_below_the_other(tmp_path):
    found = warnings(write(tmp_path, GAME | {"a.csv": "", "rules.md": "# Rules"}))
    assert [d.code for d in found] == ["unused-file"] * 2
    write(tmp_path, {"game.yaml": "\n".join(re.search("ignore: .*", d.hint)[0] for d in found)})
    assert warnings(tmp_path) == ()


def test_a_title_from_a_mac_is_composed(tmp_path):
    write(tmp_path, GAME | {"game.yaml": "title: Cafe\u0301\ncredits: [Zoe\u0308]"})
    game = load_game(tmp_path, Report())
    assert (game.title.text, game.credits[0].text) == ("Caf\xe9", "Zo\xeb")
