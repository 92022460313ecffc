"""A PDF and printer settings from release 1 mean what they meant."""

import shutil
import sys
from pathlib import Path

import rankprint
from tests.compatibility.sample import stored
from tests.compatibility.support import run_json

GAME = Path("printed/harbour")


def reprint():
    return rankprint.build(GAME, backs="duplex", changed_since="printed/harbour.pdf")


def test_a_game_that_has_not_changed_needs_no_reprint():
    result = reprint()
    assert (result.files, result.removed) == ((), ())


def test_a_reprint_has_just_the_card_that_changed():
    deck = GAME / "decks" / "boats.yaml"
    deck.write_bytes(deck.read_bytes().replace(b"Canoe", b"Kayak"))
    result = reprint().to_json()
    (file,) = result["files"]
    assert [piece["id"] for piece in file["pieces"] if piece["side"] == "front"] == ["canoe"] * 2
    assert [(old["id"], old["count"], old["replaced"]) for old in result["removed"]] == [
        ("canoe", 2, True)
    ]


def test_saved_settings_are_found_and_print_as_their_options_do(tmp_path, monkeypatch):
    def build(*options):
        built = run_json("build", str(GAME), *options)
        assert built["ok"], built["diagnostics"]
        return built["settings_file"], [Path(file["path"]).read_bytes() for file in built["files"]]

    monkeypatch.delenv("RANKPRINT_SETTINGS")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    for variable in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))
    _, plain = build()
    _, with_options = build(*stored("settings-options.json"))

    folder = {"win32": "", "darwin": "Library/Application Support"}.get(sys.platform, ".config")
    saved = tmp_path / folder / "rankprint" / "settings.yaml"
    saved.parent.mkdir(parents=True)
    shutil.copy("settings.yaml", saved)
    assert build() == (str(saved), with_options)
    assert with_options != plain
