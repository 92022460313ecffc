"""Keeps the pages on games and layouts true to the readers."""

import re
from pathlib import Path

import pytest

from rankprint.jobs.schemas import schema_files
from rankprint.load.game_file import GAME_KEYS
from rankprint.load.layouts.boxes import BOX_KEYS
from rankprint.load.layouts.rulebook_file import BLOCK_KEYS, RULEBOOK_KEYS
from rankprint.load.layouts.shelf import LAYOUT_KEYS
from rankprint.model.box_style import PLACING, SETTINGS, USED_BY, BoxStyle
from rankprint.model.layout import EDITION_FIELDS
from tests.draw.game_support import faces_of, write
from tests.pdf_tools import open_pdf

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.compile(r"^```yaml\n# (\S+\.yaml)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
THEMED = {"colour": "`ink`", "font": "the layout's"}


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def settings_table():
    rows = ["| Setting | For | Values | Default | Meaning |", "|---|---|---|---|---|"]
    for name, setting in SETTINGS.items():
        users = "all" if name in PLACING else ", ".join(k for k in USED_BY if name in USED_BY[k])
        values = ", ".join(setting.choices)
        if setting.bounds and "%" not in setting.units:
            values = "{:g} to {:g}".format(*setting.bounds)
        default = getattr(BoxStyle(), name)
        shown = THEMED.get(name, "" if default is None else str(default).lower().removesuffix(".0"))
        rows.append(f"| `{name}` | {users} | {values} | {shown} | {setting.help} |")
    return "\n".join(rows)


def test_the_settings_table_is_current():
    table = settings_table()
    assert f"\n\n{table}\n\n" in page("layouts.md"), f"replace the table with:\n{table}"


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("layouts.md", LAYOUT_KEYS),
        ("layouts.md", EDITION_FIELDS),
        ("layouts.md", [key for key in BOX_KEYS if key not in SETTINGS]),
        ("games.md", GAME_KEYS),
        ("rulebooks.md", RULEBOOK_KEYS),
        ("rulebooks.md", BLOCK_KEYS),
        ("games.md", schema_files()),
    ],
)
def test_a_table_lists_exactly_the_readers_keys(name, keys):
    tables = [
        re.findall(r"^\| `(.+?)` \|", part, re.MULTILINE) for part in page(name).split("\n\n")
    ]
    assert sorted(keys) in map(sorted, tables)


def test_the_layout_examples_build(tmp_path):
    files = dict(EXAMPLE.findall(page("layouts.md")))
    files |= {
        "game.yaml": "rulebook: rules.yaml",
        "rules.yaml": "blocks: {a: {heading: Play}}",
        "decks/own.yaml": "questions: [Why]",
    }
    with faces_of(write(tmp_path / "game", files), backs="duplex") as faces:
        said = {face.id: face.text for face in faces if face.side == "front"}
    assert said["ember"] == "Ember 1 Light one candle."
    assert "Road trip" in said["why"]
    assert "18+" in said["sing-your-next-answer"]
    assert said["dial"].replace(" ", "") == "123456789"


def test_the_game_examples_build(tmp_path):
    files = dict(EXAMPLE.findall(page("games.md") + page("rulebooks.md")))
    files["game.yaml"] += "rulebook: rulebook.yaml\n"
    with faces_of(write(tmp_path / "game", files), only="rulebook,results") as faces:
        assert len(faces) == 2
    with open_pdf(tmp_path / "built.pdf") as pdf:
        for words in ("How to play Office Rankster", "A match", "the third floor"):
            assert words in pdf.text(1)
