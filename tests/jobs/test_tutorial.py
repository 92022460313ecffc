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
from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from tests.draw.game_support import Face, write
from tests.jobs.export.test_press import PROFILE
from tests.pdf_tools import open_pdf

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PHOTO = (200, 0, 200)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow(person, warnings=()):
    """Returns the PDF and the pieces of each build in a person's part."""
    (part,) = (part for part in PAGE.split("\n## ") if part.startswith(f"A {person} "))
    builds = []
    for language, name, content in BLOCK.findall(part):
        if name.endswith("/"):
            Path(name).mkdir()
            for photo in content.splitlines():
                Image.new("RGB", (1200, 900), PHOTO).save(Path(name, photo))
        elif name.startswith("end of "):
            with Path(name.removeprefix("end of ")).open("a", encoding="utf-8") as file:
                file.write(content)
        elif name:
            write(Path(), {name: content})
        else:
            assert language == "sh"
            commands = map(shlex.split, content.splitlines())
            builds += filter(None, (run(*command, warnings=warnings) for command in commands))
    return builds


def run(program, *arguments, warnings):
    if program == "rm":
        Path(*arguments).unlink()
    elif program == "cp":
        (shutil.copytree if arguments[0] == "-r" else shutil.copy)(*arguments[-2:])
    else:
        assert program == "rankprint"
        result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
        answer = json.loads(result.stdout)
        assert result.exit_code == 0
        assert [found for found in answer["diagnostics"] if found["code"] not in warnings] == []
        if arguments[0] == "build":
            (file,) = answer["files"]
            return Path(file["path"]).read_bytes(), file["pieces"]
    return None


def texts(build):
    data, pieces = build
    with open_pdf(data) as pdf:
        return {(p["id"], p["side"]): Face(pdf, p.values()).text for p in pieces}


def test_the_editor_comes_first_and_has_the_controls_that_are_named():
    assert BLOCK.findall(PAGE)[0] == ("sh", "", "rankprint edit\n")
    words = json.loads((ROOT / "rankprint/editor/page/words/en.json").read_text(encoding="utf-8"))
    named = {name for name in re.findall(r"\*\*(.+?)\*\*", PAGE) if not name.startswith("In ")}
    assert len(named) > 3
    assert all(name in words.values() for name in named)


@pytest.mark.slow
def test_the_family():
    whole, reprint = follow("family", warnings=["small-deck"])
    people = {piece["id"] for piece in whole[1] if piece["kind"] == "characters"}
    family = {"grandma-rose", "uncle-theo", "biscuit-the-dog", "aunt-mabel", "cousin-felix"}
    assert people == family | {"cleopatra", "einstein", "mozart"}
    assert {"questions", "tuck-box"} <= {piece["kind"] for piece in whole[1]}
    with open_pdf(whole[0]) as pdf:
        (rose,) = (Face(pdf, p.values()) for p in whole[1] if p["id"] == "grandma-rose")
        assert rose.text == "Grandma Rose"
        assert rose.colour_at(31, 24) == pytest.approx(PHOTO, abs=6)
        assert "For Grandma, who always ranks first" in pdf.text(1)
        colours = [colour for _, colour in pdf.render(1, 50).getcolors(1 << 20)]
        assert pytest.approx(PHOTO, abs=6) in colours
    assert list(texts(reprint).values()) == ["Baby Juno"]


def test_the_teacher():
    duplex, sets = follow("teacher")
    said = texts(duplex)
    assert (len(said), said["la-luna", "front"], said["la-luna", "back"]) == (
        6,
        "la luna",
        "the moon",
    )
    with open_pdf(sets[0]) as pdf:
        fronts = (p for p in sets[1] if (p["id"], p["side"]) == ("la-luna", "front"))
        numbers = [Face(pdf, p.values()).text.replace("la luna", "").strip() for p in fronts]
    assert sorted(numbers) == list("123456")


@pytest.mark.slow
@pytest.mark.skipif(not PROFILE, reason="needs Ghostscript's CMYK profile")
def test_the_designer():
    shutil.copy(PROFILE, "printer.icc")
    proof, playtest = map(texts, follow("designer"))
    assert "ribbon" in proof["silver-ladder", "front"]
    ladder = playtest["silver-ladder", "front"]
    assert "Moonlit moon Gain 2 firefly when you lay a Lily Pond. Mind the top step." in ladder
    assert ladder.endswith("61/61")
    bold = load_game("market", Report()).layouts["wares"].vocabulary.keywords
    assert {"Moonlit", "Haggle"} <= {keyword.text for keyword in bold}
    press = Path("output/market-en-press")
    listed = re.findall(r"`([\w-]+\.\w+)`", PAGE.partition("| In `output/")[2])
    assert len(listed) == 7
    assert all((press / name).is_file() for name in listed)
    with open_pdf(press / "wares.pdf") as pdf:
        assert len(pdf.document) == 62
        assert "Silver Ladder" in pdf.text(61)
        left, bottom, right, top = pdf.document[60].get_trimbox()
        assert (left, right - left, top - bottom) == pytest.approx((8.5, 180, 252), abs=0.01)
    assert b"/OutputIntent" in (press / "wares.pdf").read_bytes()
