"""Builds games through the command line, and reads what was printed."""

import json
from pathlib import Path

import zxingcpp
from click.testing import CliRunner

from rankprint.cli import main

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
POKER, MINI = (63.5, 88.9), (44.45, 63.5)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run_json(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.output
    assert not result.stderr
    answer = json.loads(result.stdout)
    assert answer["ok"] == (status == 0)
    return answer


def write(folder, name, text):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def problems(answer):
    return [(found["code"], found["line"]) for found in answer["diagnostics"]]


def squeezed(text):
    """Line breaks fall where they will."""
    return "".join(text.split())


def upright_size(face):
    width, height = face["box_mm"][2:]
    return (height, width) if face["turned"] in (90, 270) else (width, height)


def qr_codes(image):
    return [code.text for code in zxingcpp.read_barcodes(image)]
