import json
from pathlib import Path

from click.testing import CliRunner
from PIL import Image

from rankprint.cli import main

DECK = """\
questions:
  - {id: lost, text: "Who would get lost in their own street?", count: 2}
  - {id: cook, text: "Who would burn water?"}
tiles:
  - {id: car, text: Car, picture: 🚗}
"""


def write_deck(folder, text=DECK):
    path = folder / "party.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def run_export(game, to, output, *options, status=0):
    arguments = ["export", *([game] if game else []), "--to", to, "-o", output, "--json", *options]
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def codes(result):
    return [each["code"] for each in result["diagnostics"] if each["severity"] == "error"]


def file_named(result, name):
    (path,) = [Path(f["path"]) for f in result["files"] if Path(f["path"]).match(name)]
    return path


def image_at(path):
    with Image.open(path) as image:
        image.load()
        return image


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
