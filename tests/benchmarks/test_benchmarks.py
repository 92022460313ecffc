"""The benchmark runs, and compares like with like. Nothing here is timed."""

import re
import subprocess

import pypdfium2 as pdfium
import pytest
from click.testing import CliRunner

from tests.benchmarks import decks, editors, processes
from tests.benchmarks.__main__ import main
from tests.benchmarks.rows import ROWS, Row, Workload, python

pytestmark = pytest.mark.slow

RATIO = r" \d+\.\d{3} "


def run(*arguments):
    return CliRunner().invoke(main, ["--runs", "1", *arguments], catch_exceptions=False)


def test_every_row_runs_at_a_tiny_size():
    result = run("--scale", "0.0005", *ROWS)
    assert result.exit_code == 0
    for row in ROWS.values():
        assert re.search(f"^{re.escape(row.title)} .*({RATIO}|not installed)", result.output, re.M)


@pytest.mark.browser
@pytest.mark.parametrize("name", editors.ROWS)
def test_each_editor_is_timed_at_a_tiny_size(name):
    result = run("--scale", "0.002", name)
    assert result.exit_code == 0
    for script in editors.ROWS[name]:
        for figure in script.figures:
            assert re.search(rf"^{re.escape(figure.title)} +wall time +\d", result.output, re.M)


def test_a_missed_target_fails_the_command(monkeypatch):
    commands = python("open('a.pdf', 'w').write('abc')"), python("open('b.pdf', 'w').write('ab')")
    monkeypatch.setitem(ROWS, "help", Row("three to two", {"size": 1}, lambda _: commands))
    result = run("help")
    assert result.exit_code == 1
    assert re.search(r"PDF size.* 1\.500 +1 +MISSED", result.output)


def test_a_process_that_fails_is_not_measured(tmp_path):
    with pytest.raises(SystemExit, match="ended with 1:\nno cards"):
        processes.cost_of(python("raise SystemExit('no cards')"), tmp_path)


def test_a_system_that_counts_no_usage_still_gives_wall_time(monkeypatch):
    monkeypatch.setattr(processes, "COUNTS_USAGE", False)
    output = run("--scale", "0.5", "help").output
    assert re.search("CPU time.*not measured", output)
    assert re.search(f"wall time.*{RATIO}", output)


def test_the_questions_are_distinct_and_draw_on_a_large_vocabulary():
    texts = list(decks.questions(5_000, "en"))
    words = [text.lower().rstrip("?").split() for text in texts]
    assert len(set(texts)) == 5_000
    assert set(map(len, words)) == set(range(6, 29))
    assert len({word for question in words for word in question}) >= 5_000


@pytest.mark.parametrize(
    ("language", "fonts"),
    [("en", ["Rubik", "NotoSans"]), ("ar", ["NotoSansArabic"] * 2), ("ja", ["NotoSansJP"] * 2)],
)
def test_both_sides_print_nine_cards_a_sheet_in_the_font_meant(tmp_path, language, fonts):
    last = list(decks.questions(19, language))[-1]
    for command, font in zip(Workload(tmp_path, 1).versus_typst(19, language), fonts, strict=True):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        data = (tmp_path / "cards.pdf").read_bytes()
        # Typst takes a font of its own, with no error, when it cannot find the one asked for.
        assert f"+{font}-".encode() in data
        with pdfium.PdfDocument(data) as pdf:
            assert len(pdf) == 3
            assert set(last) - {" "} <= set(pdf[2].get_textpage().get_text_range())
