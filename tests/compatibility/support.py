"""Runs Rankprint through its public interface only, as a user's script would."""

import json

from click.testing import CliRunner

from rankprint.cli import main


def run_json(*arguments):
    result = CliRunner().invoke(main, [*arguments, "--json"], catch_exceptions=False)
    return json.loads(result.stdout)


def cards_of(game):
    listed = run_json("list", game)
    assert listed["ok"], listed["diagnostics"]
    return listed["cards"]


def name_of(card):
    return f"{card['kind']}/{card['id']}"


def errors(result):
    return [str(found) for found in result.diagnostics if found.severity == "error"]


def letters(text):
    """Returns the letters and digits of a text, which no line break or hyphen changes."""
    return "".join(filter(str.isalnum, text)).casefold()


def printed_fronts(file, pdf):
    """Returns the letters on the front of each piece of a built file, by `KIND/ID`."""
    return {
        f"{piece.kind}/{piece.id}": letters(pdf.text(piece.page, piece.box_mm))
        for piece in file.pieces
        if piece.side == "front"
    }
