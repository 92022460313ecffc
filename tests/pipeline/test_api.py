import sys

import pytest

import rankprint
from rankprint.pipeline.region import usual_paper
from tests.content.support import write


def test_the_public_names():
    assert sorted(rankprint.__all__) == sorted(
        [
            "build",
            "check",
            "score",
            "BuildResult",
            "Standings",
            "Diagnostic",
            "RankprintError",
            "__version__",
        ]
    )
    assert all(getattr(rankprint, name) for name in rankprint.__all__)


def test_build_takes_options_as_keywords_and_prints_nothing(tmp_path, capfd):
    deck = write(tmp_path, "deck.yaml", "questions: [One, Two]")
    result = rankprint.build(deck, output=tmp_path, paper="letter", card=["two"], bleed=1)
    assert isinstance(result, rankprint.BuildResult)
    assert result.ok
    (file,) = result.files
    assert (file.path, file.pages) == (tmp_path / "deck-en-letter-part.pdf", 1)
    assert [(face.id, face.box_mm[2:]) for face in file.pieces] == [("two", (63.5, 88.9))]
    assert file.path.read_bytes().startswith(b"%PDF")
    assert capfd.readouterr() == ("", "")


def test_build_raises_what_check_returns(tmp_path):
    deck = write(tmp_path, "deck.yaml", "tiles: [{text: Car, picture: car.png}]")
    with pytest.raises(rankprint.RankprintError) as caught:
        rankprint.build([deck], output=tmp_path)
    checked = rankprint.check(deck)
    assert not checked.ok
    assert caught.value.diagnostics == checked.diagnostics
    assert [(found.code, found.line) for found in checked.diagnostics] == [("missing-picture", 1)]


def test_a_misspelt_keyword_is_not_ignored():
    with pytest.raises(rankprint.RankprintError, match='did you mean "paper"'):
        rankprint.check("ranking", papr="a4")


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("zh-Hans-US", "letter"),
        ("en_GB.UTF-8", "a4"),
        ("ca_ES@valencia", "a4"),
        ("en_US@rg=dezzzz", "a4"),
        ("C.UTF-8", "a4"),
    ],
)
def test_the_default_paper_follows_the_region(locale, paper, monkeypatch):
    monkeypatch.setenv("LC_PAPER", locale)
    assert usual_paper() == paper


def test_macos_has_its_region_in_a_preferences_file(tmp_path, monkeypatch):
    import plistlib

    for variable in ("LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert usual_paper() == "a4"
    preferences = plistlib.dumps({"AppleLocale": "es_MX"}).decode()
    write(tmp_path, "Library/Preferences/.GlobalPreferences.plist", preferences)
    assert usual_paper() == "letter"
