import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.content.support import problems, run, run_json, squeezed, write
from tests.pdf_tools import inside, open_pdf

pytestmark = pytest.mark.slow

LONG = "Who would keep talking after everyone else had gone home? " * 40
DECK = """\
questions:
  - {id: sing, text: "Who sings?", tags: [kids, loud]}
  - {id: nap, text: "Who naps?", tags: [Kids], count: 2}
  - {id: tax, text: "Who files taxes early?"}
characters:
  - {id: nap, text: Napoleon, tags: [loud]}
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "party.yaml", DECK)


def printed(*arguments):
    (file,) = run_json("build", *arguments)["files"]
    return [f"{face['kind']}/{face['id']}" for face in file["pieces"]]


def test_the_report_says_what_to_print_how_and_what_the_qr_code_needs():
    result = run("build")
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(path.name for path in Path("output").iterdir()) == [
        "ranking-en-a4.pdf",
        "rankster-en-a4.pdf",
    ]
    with open_pdf("output/rankster-en-a4.pdf") as pdf:
        assert f"rankster-en-a4.pdf\n  {len(pdf)} sheets of A4, one-sided" in result.stdout
    assert "100% scale" in result.stdout
    assert '"rankprint serve"' in result.stdout


def test_a_single_deck_prints_its_cards_and_nothing_else():
    assert printed("party.yaml") == [
        *("questions/sing", "questions/nap", "questions/nap", "questions/tax", "characters/nap")
    ]
    report = run("build", "party.yaml", "-o", "sub/folder/Mine.PDF").stdout
    assert "1 sheet of A4" in report
    assert "QR" not in report
    assert Path("sub/folder/Mine.PDF").is_file()


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("--only characters", "characters/nap"),
        ("--card nap", "questions/nap questions/nap characters/nap"),
        ("--card questions/sing --card tax", "questions/sing questions/tax"),
        ("--tag KIDS", "questions/sing questions/nap questions/nap"),
        ("--tag kids --tag loud --skip-tag loud", "questions/nap questions/nap"),
        ("--tag loud --only questions", "questions/sing"),
    ],
)
def test_filters(options, wanted):
    assert printed("party.yaml", *options.split()) == wanted.split()
    assert [path.name for path in Path("output").iterdir()] == ["party-en-a4-part.pdf"]


def test_the_report_counts_own_cards_that_were_left_out():
    write("office", "game.yaml", "extends: rankster")
    write("office", "decks/more.yaml", "characters: [Our boss, The intern]")
    assert "left out 2 of your own cards" in run("build", "office", "--tag", "kids").stdout
    assert "left out" not in run("build", "rankster", "--tag", "kids").stdout


def test_a_kind_of_one_game_skips_the_other():
    (file,) = run_json("build", "--only", "tiles")["files"]
    assert Path(file["path"]).name == "ranking-en-a4-part.pdf"


@pytest.mark.parametrize(
    ("arguments", "code", "hint"),
    [
        ("party.yaml --only question", "unknown-kind", '"questions"'),
        ("party.yaml --card snig", "unknown-card", '"sing"'),
        ("party.yaml --only characters --tag kids", "empty-selection", "--only"),
        ("ranking --tag kidz", "empty-selection", "--tag"),
        ("rankstr", "unknown-game", '"rankster"'),
        ("partie.yaml", "unknown-game", '"party.yaml"'),
        ("party.yaml --paper 60x60mm", "piece-too-large", "--paper"),
    ],
)
def test_a_request_that_cannot_be_met_is_an_error_and_writes_nothing(arguments, code, hint):
    answer = run_json("build", *arguments.split(), status=1)
    (error,) = [found for found in answer["diagnostics"] if found["severity"] == "error"]
    assert error["code"] == code
    assert hint in error["hint"]
    assert answer["files"] == []
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "--paper a44",
        "--card-size 0x0mm",
        "--bleed nan",
        "--backs both",
        "--back-offset 3",
        "--scorer-url javascript:alert(1)",
        "--column Question",
        "--root nowhere",
        "--papre a4",
        "-o both.pdf",
    ],
)
def test_wrong_usage_exits_with_2_in_both_kinds_of_output(arguments):
    assert problems(run_json("build", *arguments.split(), status=2)) == [("usage", None)]
    result = run("build", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert sorted(path.name for path in Path().iterdir()) == ["party.yaml"]


@pytest.mark.parametrize("command", ["build", "check"])
def test_all_errors_come_in_one_run_and_the_earlier_pdf_stays_whole(command):
    run("build", "party.yaml")
    before = Path("output/party-en-a4.pdf").read_bytes()
    write(
        ".",
        "party.yaml",
        f"questions:\n  - Fine?\n  - {LONG}\n  - Scribe \U00013080\n  - {{text: Hm, noet: x}}\n"
        "tiles:\n  - {id: a, text: Car, picture: car.png}\n  - {id: a, text: Bus, picture: 🚌}\n",
    )
    assert problems(run_json(command, "party.yaml", status=1)) == [
        ("text-overflow", 3),
        ("missing-glyph", 4),
        ("unknown-field", 5),
        ("missing-picture", 7),
        ("duplicate-id", 8),
    ]
    assert [path.read_bytes() for path in Path("output").iterdir()] == [before]


def test_a_diagnostic_gives_place_cause_and_a_fix_that_works():
    text = LONG[:1300].strip()
    write(".", "long.yaml", f"questions:\n  - {text}")
    result = run("check", "long.yaml")
    assert result.stderr.startswith("long.yaml:2:5: error[text-overflow]: the text needs ")
    assert "at 8 pt" in result.stderr
    excess = int(result.stderr.partition("hint: cut about ")[2].split()[0])
    write(".", "long.yaml", f"questions:\n  - {text[: -excess - 10]}")
    assert run("check", "long.yaml").exit_code == 0


def test_one_bad_game_keeps_the_good_one_from_being_written():
    write(".", "bad.yaml", f"questions: [{LONG.replace('?', '')}]")
    run_json("build", "party.yaml", "bad.yaml", status=1)
    assert not Path("output").exists()


def test_two_games_never_share_one_file():
    write("other", "party.yaml", DECK)
    answer = run_json("build", "party.yaml", "other/party.yaml", status=1)
    assert problems(answer) == [("output-clash", None)]


def test_a_draft_prints_all_of_a_long_text_inside_its_card_and_marks_only_that_card():
    write(".", "long.yaml", f"questions:\n  - Fine?\n  - {LONG}")
    answer = run_json("build", "long.yaml", "--draft")
    assert [(d["severity"], d["code"]) for d in answer["diagnostics"]] == [
        ("warning", "text-overflow")
    ]
    fine, long = answer["files"][0]["pieces"]
    with open_pdf(answer["files"][0]["path"]) as pdf:
        assert "DRAFT" not in pdf.text(1, fine["box_mm"])
        assert squeezed(pdf.text(1, long["box_mm"])) == squeezed(f"?{LONG}DRAFT")


def test_text_that_looks_like_markup_or_is_wider_than_the_card_prints_as_typed():
    texts = [
        "No",
        "007",
        "R2-D2 & <C-3PO>",
        "Dear {{ name }} {game} (x) \\o/",
        "zażółć " + "W" * 70,
    ]
    write(".", "odd.yaml", "characters:\n" + "".join(f"  - {text}\n" for text in texts))
    (file,) = run_json("build", "odd.yaml")["files"]
    with open_pdf(file["path"]) as pdf:
        for text, face in zip(texts, file["pieces"], strict=True):
            on_paper = squeezed(pdf.text(1, face["box_mm"]))
            assert on_paper.replace("W-", "W") == squeezed(text)
            assert all(inside(c.box, face["box_mm"], 3) for c in pdf.chars(1, face["box_mm"]))


def test_a_pdf_that_a_viewer_has_locked_is_explained_and_left_alone(monkeypatch):
    run("build", "party.yaml")

    def refuse(*_):
        raise PermissionError(13, "The process cannot access the file")

    monkeypatch.setattr(Path, "replace", refuse)
    (error,) = run_json("build", "party.yaml", status=1)["diagnostics"]
    assert error["code"] == "file-locked"
    assert "close it in your PDF viewer" in error["hint"]
    assert [path.name for path in Path("output").iterdir()] == ["party-en-a4.pdf"]


@pytest.mark.parametrize("code_page", ["cp437", "cp1252", "ascii"])
@pytest.mark.parametrize("command", ["list", "check", "build"])
def test_a_legacy_console_survives_any_text(code_page, command):
    write(".", "日本.yaml", "tiles:\n" + "  - {text: 寿司, picture: 🍣}\n" * 2)
    environment = {**os.environ, "PYTHONIOENCODING": code_page, "PYTHONUTF8": "0"}
    arguments = [sys.executable, "-m", "rankprint", command, "日本.yaml"]
    result = subprocess.run(arguments, env=environment, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr
    assert b"warning[duplicate-text]" in result.stderr
    assert result.stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_build_shows_progress_on_a_terminal_only():
    import pty

    write(".", "many.yaml", "questions:\n" + "".join(f"  - Question {n}?\n" for n in range(30_000)))
    arguments = [sys.executable, "-m", "rankprint", "build", "many.yaml"]
    ours, theirs = pty.openpty()
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=theirs) as process:
        os.close(theirs)
        shown = os.read(ours, 200)
        process.send_signal(signal.SIGINT)
    os.close(ours)
    assert shown.startswith(b"\r[")
    assert b" of 3,334" in shown
    assert process.returncode == 1
    assert not Path("output").exists()
    assert run("build", "party.yaml").stderr == ""


def test_list_gives_the_cards_as_they_were_read():
    assert run_json("list", "party.yaml", "--card", "questions/nap")["cards"] == [
        {
            "kind": "questions",
            "id": "nap",
            "text": "Who naps?",
            "note": None,
            "picture": None,
            "count": 2,
            "tags": ["Kids"],
        }
    ]
    assert "questions: 4 cards\n  sing  Who sings? [kids, loud]" in run("list", "party.yaml").stdout
    assert {card["kind"] for card in run_json("list", "ranking")["cards"]} == {"tiles", "themes"}
    games = run_json("list")["games"]
    assert [(g["name"], g["title"], g["languages"][0]) for g in games] == [
        ("ranking", "Ranking", "en"),
        ("rankster", "Rankster", "en"),
    ]


def test_check_writes_nothing():
    assert "Ready to build." in run("check", "party.yaml").stdout
    assert [path.name for path in Path().iterdir()] == ["party.yaml"]
