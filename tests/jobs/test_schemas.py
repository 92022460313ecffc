import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from rankprint.jobs.schemas import schema_files, schema_for
from rankprint.load import bundled
from rankprint.load.settings import settings_text
from rankprint.model.box_style import SETTINGS, BadValue, Theme

REPO = Path(__file__).parents[2]
SCHEMAS = {name: json.loads(text) for name, text in schema_files().items()}
GAMES = [
    path.parent for top in ("content", "rankprint/jobs") for path in (REPO / top).rglob("game.yaml")
]
SHIPPED = sorted(
    [*bundled.LAYOUTS.glob("*.yaml"), *(p for game in GAMES for p in game.rglob("*.yaml"))]
)


def faults(schema, text):
    return [
        error.message
        for error in Draft7Validator(SCHEMAS[schema]).iter_errors(yaml.load(text, yaml.CSafeLoader))
    ]


def test_the_published_schemas_are_current():
    published = {p.name: p.read_text(encoding="utf-8") for p in (REPO / "docs/schemas").iterdir()}
    assert published == schema_files(), "run: python -m rankprint.jobs.schemas docs/schemas"


@pytest.mark.parametrize("name", SCHEMAS)
def test_each_is_a_valid_schema(name):
    Draft7Validator.check_schema(SCHEMAS[name])


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.relative_to(REPO).as_posix())
def test_every_shipped_file_is_valid(path):
    assert faults(schema_for(path), path.read_text(encoding="utf-8")) == []


def test_saved_settings_are_valid():
    saved = {"paper": "letter", "backs": "duplex", "back_offset": "1.5,-0.5", "margin": "5"}
    assert faults("settings.json", settings_text(saved)) == []


@pytest.mark.parametrize(
    ("schema", "text", "right", "wrong"),
    [
        ("game", "title: 1984", "title", "titel"),
        ("game", "rules: ranking", "ranking", "chess"),
        ("game", "format: 1", "1", "2"),
        ("game", "scorer_url: https://example.org/", "https://", ""),
        ("deck", "questions: [No, 7, {text: Why}]", "text", "txet"),
        ("deck", "spells: [{title: Zap, count: 2}]", "2", "-1"),
        ("deck", "spells: [Zap]", "[Zap]", "Zap"),
        ("deck", "tiles: [a]", "tiles", "drop"),
        ("locale-deck", "drop: [tiles/car]", "[tiles/car]", "{tiles: car}"),
        ("layout", "size: 40x60mm", "40x60mm", "huge"),
        ("layout", "fields: {cost: value}", "value", "number"),
        ("layout", "front: {a: {boxes: {b: {shape: star, fill: red}}}}", "fill", "fil"),
        ("layout", "front: {a: {top: {field: y}}, b: none}", "field", "feild"),
        ("layout", "front: {a: {with: {note: {top: 50%}}}}", "%", "cm"),
        ("style", "colours: {a: red}", "colours", "front"),
        ("style", "shapes: {a: M0 0H100}", "M0", "A0"),
        ("rulebook", "blocks: {a: {step: Go, title: First}}", "title", "heading"),
        ("rulebook", "blocks: {a: {figure: {}, size: 9x9mm}}", ", size: 9x9mm", ""),
        ("rulebook-style", "body: {size: 11}", "body", "bodie"),
        ("record", "{game: ranking, players: [A], rounds: [{slots: [4]}]}", "slots", "guess"),
        ("record", "{game: rankster-coop, players: [A], rounds: [{guess: [2, 1, 3]}]}", "3", "2"),
        ("record", "{game: rankster-teams, teams: [], rounds: [{rival: right}]}", "right", "maybe"),
        ("record", "{game: ranking, players: [A]}", "ranking", "chess"),
        ("settings", "backs: fold", "fold", "glue"),
    ],
)
def test_one_slip_makes_a_valid_file_invalid(schema, text, right, wrong):
    assert faults(f"{schema}.json", text) == []
    assert faults(f"{schema}.json", text.replace(right, wrong))


@pytest.mark.parametrize("name", [n for n, s in SETTINGS.items() if s.bounds or s.choices])
def test_the_schema_and_the_reader_agree_on_settings(name):
    for value in ("-1", "0", "0.5", "3", "400", "9000", "50%", "true", "no", "centre", "cover"):
        try:
            SETTINGS[name].parse(value, Theme({}, {}, ""))
        except BadValue:
            is_read = False
        else:
            is_read = True
        assert (not faults("layout.json", f"front: {{a: {{{name}: {value}}}}}")) == is_read, value
