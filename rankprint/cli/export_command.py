"""`rankprint export` writes images, press files, a virtual game or the scoring site."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from rankprint.cli.progress import progress_line
from rankprint.cli.reporting import finish, json_option
from rankprint.cli.shared_options import filter_options, look_options, reading_options, value_option
from rankprint.diagnostics import counted

if TYPE_CHECKING:
    from rankprint.jobs.export.folder import ExportedFile
    from rankprint.jobs.export.run import ExportResult

_UPLOAD = "Upload each kind's folder as one component; pieces.csv lists sizes, backs and copies."
_NEXT_STEPS = {
    "png": ["pieces.csv lists each piece's images, size and copies."],
    "tts": [
        'Copy the .json file into Tabletop Simulator\'s folder "Saves/Saved Objects", and leave',
        "the images where they are. To play with others, upload them with its Cloud Manager.",
    ],
    "tgc": [_UPLOAD],
    "mpc": [_UPLOAD],
    "press": ["Send the PDFs, with pieces.csv and any cut lines (.svg). Every copy has its page."],
    "site": ["Put these files on any static host, then build with --scorer-url and their address."],
}


@click.command("export")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@value_option(
    "--to",
    required=True,
    type=click.Choice(list(_NEXT_STEPS), case_sensitive=False),
    help="Images, Tabletop Simulator, The Game Crafter, MakePlayingCards, a press, or the helper.",
)
@value_option("-o", "--output", metavar="FOLDER", help="Where to write.  [default: output]")
@value_option(
    "--dpi",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="Pixels to the inch.  [default: 300, and 200 for tts]",
)
@filter_options
@look_options
@value_option("--bleed", metavar="MM", help="Art past the cut.  [default: 0, and 3 for press]")
@value_option("--icc", metavar="PROFILE", help="For press: the CMYK profile to convert to.")
@click.option("--tuck-box", is_flag=True, help="For press: add a box to a deck.")
@value_option("--stock", metavar="MM", help="One card's thickness, for the box.  [default: 0.3]")
@value_option("--paper", metavar="NAME", help="The rulebook's paper.  [default: your region's]")
@reading_options
@json_option
def command(
    games: tuple[str, ...], to: str, dpi: int | None, as_json: bool, **keywords: Any
) -> None:
    """Write images, press files, a virtual game or the scoring site.

    GAME is ranking, rankster, a game folder or a deck file. With none, both built-in games.
    Each game gets a folder of its own in FOLDER, with the credits that its art requires.
    """
    from rankprint.jobs.export.run import export

    with progress_line() as progress:
        result = export(games, to, dpi, progress=progress, **keywords)
    data = {
        "files": [_entry(file) for each in result.exports for file in each.files],
        "removed_files": [str(path) for each in result.exports for path in each.removed],
        "left_out": result.left_out,
    }
    finish(as_json, result.diagnostics, data, _report(result, to, keywords["icc"]))


def _entry(file: "ExportedFile") -> dict[str, object]:
    if file.face is None:
        return {"path": str(file.path)}
    piece, side = file.face
    face = {"kind": piece.kind, "id": piece.id, "side": side, "count": piece.count}
    return {"path": str(file.path), **face}


def _report(result: "ExportResult", to: str, icc: str | None) -> Iterator[str]:
    for folder, pieces, files, removed in result.exports:
        suffix, noun = (".pdf", "PDF") if to == "press" else (".png", "image")
        images = counted(sum(file.path.suffix == suffix for file in files), noun)
        yield f"Wrote {folder}" + (f": {counted(pieces, 'piece')} in {images}" if pieces else "")
        if removed:
            yield f"  Removed {counted(len(removed), 'out-of-date file')} of an earlier export."
    if result.left_out:
        yield f"The filters left out {result.left_out:,} of your own cards."
    yield ""
    yield from _NEXT_STEPS[to]
    if to == "press" and not icc:
        yield "The colours are sRGB. For CMYK, give your printer's profile with --icc."
    if result.needs_server:
        yield 'The QR code works only while "rankprint serve" runs on the same Wi-Fi.'
        yield 'Before you order, see "rankprint publish" and --scorer-url, or add --no-qr.'
    if to != "site":
        yield "Keep credits.txt with these files wherever you share them."
