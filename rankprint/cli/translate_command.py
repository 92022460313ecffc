"""`rankprint translate` creates or updates a catalogue."""

from pathlib import Path

import click

from rankprint.cli.reporting import finish, json_option
from rankprint.diagnostics import Report


@click.command()
@click.argument("game")
@click.argument("language", metavar="LANG")
@click.option(
    "--all", "everything", is_flag=True, help="Also list what is inherited, to reword it."
)
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Allow pictures and fonts from this folder.",
)
@json_option
def command(game: str, language: str, everything: bool, root: Path | None, as_json: bool) -> None:
    """Create or update a game's translation.

    Writes locales/LANG.po in the game's folder, for Poedit, Weblate or a text editor, and keeps
    the work that is in it. For a built-in game, first makes a folder GAME-LANG here that extends
    it. LANG is a code such as pl, pt-BR or zh-Hant.
    """
    from rankprint.jobs.translate import translate

    report = Report()
    folder, tag, update = translate(game, language, report, root=root, everything=everything)
    progress = update.progress
    lines = [f"{'Created' if update.created else 'Updated'} {update.path}: {progress}"]
    if update.copied:
        lines.append(
            f"{update.copied:,} shared texts were copied from the other game's translation."
        )
    if progress.missing or progress.fuzzy:
        lines.append(f'Fill it in, then run: rankprint check "{folder}" --lang {tag}')
    else:
        lines.append(f'To print it, run: rankprint build "{folder}" --lang {tag}')
    data = {
        "folder": str(folder),
        "language": tag,
        "files": [{"path": str(update.path), "created": update.created}],
        "entries": progress._asdict(),
    }
    finish(as_json, report.diagnostics, data, lines)
