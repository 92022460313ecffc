"""Follows each part of the tutorial as it is written, and reads the PDFs that come of it."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from rankprint.cli import main
from tests.draw.game_support import Face, write
from tests.pdf_tools import open_pdf

PAGE = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PHOTO = (200, 0, 200)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow(person):
    """Gives, for each build, the text and the colours of the faces that the part's files made."""
    (part,) = (part for part in PAGE.split("\n## ") if part.startswith(f"A {person} "))
    builds = []
    for language, name, content in BLOCK.findall(part):
        if name.endswith("/"):
            Path(name).mkdir()
            for photo in content.splitlines():
                Image.new("RGB", (1200, 900), PHOTO).save(Path(name, photo))
        elif name:
            write(Path(), {name: content})
        else:
            assert language == "sh"
            builds += filter(None, (run(*shlex.split(line)) for line in content.splitlines()))
    return builds


def run(program, *arguments):
    if program == "rm":
        Path(*arguments).unlink()
    elif program == "cp":
        (shutil.copytree if arguments[0] == "-r" else shutil.copy)(*arguments[-2:])
    else:
        assert program == "rankprint"
        result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
        answer = json.loads(result.stdout)
        assert (result.exit_code, answer["diagnostics"]) == (0, [])
        if arguments[0] == "build":
            (file,) = answer["files"]
            return Path(file["path"]).read_bytes(), file["pieces"]
    return None


def texts(build):
    data, pieces = build
    with open_pdf(data) as pdf:
        return {(p["id"], p["side"]): Face(pdf, p.values()).text for p in pieces}


def test_the_teacher():
    with_notes, with_backs = map(texts, follow("teacher"))
    card = "how-many-sides-has-a-hexagon"
    assert (len(with_notes), len(with_backs)) == (3, 6)
    assert "hexagon? Six" in with_notes[card, "front"]
    assert "hexagon" in with_backs[card, "front"]
    assert "Six" not in with_backs[card, "front"]
    assert with_backs[card, "back"] == "Six"


def test_the_family():
    whole, reprint = follow("family")
    said = set(texts(whole).values())
    assert {"Grandma Rose", "Biscuit the dog", "Aunt Mabel", "Cousin Felix"} <= said
    assert any(text.startswith("Cleopatra") for text in said)
    with open_pdf(whole[0]) as pdf:
        (rose,) = (Face(pdf, p.values()) for p in whole[1] if p["id"] == "grandma-rose")
        assert rose.colour_at(31, 24) == pytest.approx(PHOTO, abs=6)
    assert list(texts(reprint).values()) == ["Baby Juno"]


def test_the_designer():
    proof, final = map(texts, follow("designer"))
    assert "coin" in proof["ember", "front"]
    assert final["ember", "front"] == "Ember 1 Light one candle."
    assert {name for name, side in final if side == "back"} == {"ember", "hush", "second-wind"}
