"""A small YAML file is parsed once for as long as its bytes stay the same."""

from rankprint.diagnostics import Report
from rankprint.load.yaml.parse import read_yaml


def test_a_change_is_seen_at_once(tmp_path):
    path = tmp_path / "game.yaml"
    for title in ("One", "Two", "One"):
        path.write_text(f"title: {title}\n", encoding="utf-8")
        assert read_yaml(path, Report()).pairs[0][1].text == title


def test_problems_are_reported_at_every_reading_and_in_each_file(tmp_path):
    for name in ("a.yaml", "a.yaml", "b.yaml"):
        path, report = tmp_path / name, Report()
        path.write_text("title: *sigh\n", encoding="utf-8")
        read_yaml(path, report)
        assert [(found.code, found.file) for found in report.diagnostics] == [
            ("bad-yaml", str(path))
        ]


def test_a_guessed_encoding_is_reported_at_every_reading(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("title: Spaß für Größere\n", encoding="cp1252")
    for report in (Report(), Report()):
        assert read_yaml(path, report).pairs[0][1].text == "Spaß für Größere"
        assert [found.code for found in report.diagnostics] == ["guessed-encoding"]
