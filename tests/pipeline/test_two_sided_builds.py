"""Manual duplex and reprints, from the command line."""

import json
import re

import pypdfium2
import pytest
from click.testing import CliRunner

from rankprint.cli import main
from tests.impose.support import text_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(*arguments, status=0):
    result = CliRunner().invoke(main, ["build", *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def write_deck(folder, *cards):
    (folder / "deck.yaml").write_text(json.dumps({"questions": cards}), encoding="utf-8")


@pytest.mark.parametrize(("order", "numbers"), [("same", [1, 2, 3]), ("reverse", [3, 2, 1])])
def test_manual_backs_come_in_a_file_of_their_own_in_either_order(tmp_path, order, numbers):
    write_deck(tmp_path, {"text": "Why?", "count": 20})
    report = build("deck.yaml", "-o", "d.pdf", "--backs", "manual", "--back-order", order)
    backs = pypdfium2.PdfDocument((tmp_path / "d-backs.pdf").read_bytes())
    for page, number in zip(backs, numbers, strict=True):
        assert f"Back of sheet {number} of 3" in text_of(page)
    assert f"belongs behind sheet {numbers[0]}" in report
    assert "Set aside" not in report


def test_reversed_backs_for_tonight_start_behind_the_last_of_tonights_sheets(tmp_path):
    report = build("ranking", "-o", "r.pdf", "--backs", "manual", "--back-order", "reverse")
    trial = (
        r"tonight's sheets, print pages (\d+) to (\d+) first: page \2 belongs behind sheet (\d+)"
    )
    first, page, sheet = map(int, re.search(trial, report).groups())
    last_front = int(re.search(r"For tonight, print pages 1 to (\d+)", report)[1])
    fronts, backs = (
        pypdfium2.PdfDocument((tmp_path / f"r-{side}.pdf").read_bytes())
        for side in ("fronts", "backs")
    )
    assert f"Sheet {sheet + page - first} of" in text_of(fronts[last_front - 1])
    assert f"Back of sheet {sheet} of" in text_of(backs[page - 1])


def test_manual_instructions_keep_the_rulebook_out_of_the_second_pass():
    report = build("ranking", "--only", "rulebook,stones,themes", "--backs", "manual")
    assert "Set aside the rulebook" in report


def test_a_reprint_holds_only_the_changes_and_is_the_next_baseline(tmp_path):
    write_deck(tmp_path, "Kept?", {"id": "edited", "text": "Old?"}, "Gone?")
    build("deck.yaml", "-o", "first.pdf")
    write_deck(tmp_path, "Added?", {"id": "edited", "text": "New?"}, "Kept?")
    result = build("deck.yaml", "-o", "second.pdf", "--changed-since", "first.pdf", "--json")
    assert [face["id"] for face in result["files"][0]["pieces"]] == ["added", "edited"]
    assert [(gone["id"], gone["count"]) for gone in result["removed"]] == [
        ("edited", 1),
        ("gone", 1),
    ]
    again = build("deck.yaml", "--paper", "letter", "--changed-since", "second.pdf", "--json")
    assert (again["files"], again["removed"]) == ([], [])


def test_either_manual_file_is_a_baseline_for_both_sides(tmp_path):
    write_deck(tmp_path, "Why?")
    build("deck.yaml", "-o", "d.pdf", "--backs", "manual")
    for name in ("d-fronts.pdf", "d-backs.pdf"):
        assert (
            build("deck.yaml", "--backs", "duplex", "--changed-since", name, "--json")["files"]
            == []
        )
