import sys

import click
import pytest

from rankprint.diagnostics import RankprintError, Report
from rankprint.jobs.calibrate import save_settings
from rankprint.load.settings import read_settings, settings_path


@pytest.fixture
def path(tmp_path, monkeypatch):
    file = tmp_path / "réglages" / "settings.yaml"
    monkeypatch.setenv("RANKPRINT_SETTINGS", str(file))
    return file


def test_no_file_means_no_settings(path):
    report = Report()
    assert read_settings(report) is None
    assert not report.diagnostics


def test_saving_adds_to_what_was_saved_before(path):
    save_settings(flip="short", back_offset="1,1")
    save_settings(back_offset="-0.5,2", cut_marks="none")
    settings = read_settings(Report())
    assert settings.path == path
    assert settings.values == {"flip": "short", "back_offset": "-0.5,2", "cut_marks": "none"}
    assert "format: 1" in path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("paper: a4\nflipp: long\n", "unknown-field"),
        ("paper: a4\nformat: 2\n", "unknown-format"),
        ("paper: a4\nflip: [long]\n", "bad-value"),
    ],
)
def test_a_faulty_file_is_reported_at_its_line_and_never_overwritten(path, text, code):
    path.parent.mkdir()
    path.write_text(text, encoding="utf-8")
    with pytest.raises(RankprintError) as raised:
        save_settings(flip="short")
    assert [(d.code, d.file, d.line) for d in raised.value.diagnostics] == [(code, str(path), 2)]
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("win32", "APPDATA", "chosen"),
        ("win32", "", "AppData/Roaming"),
        ("darwin", "XDG_CONFIG_HOME", "Library/Application Support"),
        ("linux", "XDG_CONFIG_HOME", "chosen"),
        ("linux", "", ".config"),
    ],
)
def test_the_file_lives_in_the_platforms_folder(tmp_path, monkeypatch, platform, variable, folder):
    for name in ("RANKPRINT_SETTINGS", "APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "chosen"))
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(click.utils, "WIN", platform == "win32")
    assert settings_path() == tmp_path / folder / "rankprint" / "settings.yaml"


@pytest.mark.parametrize("value", ["", "relative"])
def test_a_variable_that_names_no_full_path_is_passed_over(monkeypatch, value):
    variables = ("APPDATA", "XDG_CONFIG_HOME")
    for name in ("RANKPRINT_SETTINGS", *variables):
        monkeypatch.delenv(name, raising=False)
    usual = settings_path()
    for name in variables:
        monkeypatch.setenv(name, value)
    assert settings_path() == usual
    assert usual.is_absolute()
