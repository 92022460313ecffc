"""`rankprint check` reports all that a build would."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from rankprint.cli.build_command import shared_notes
from rankprint.cli.progress import progress_line
from rankprint.cli.reporting import finish, json_option, table
from rankprint.cli.shared_options import build_options
from rankprint.diagnostics import counted

if TYPE_CHECKING:
    from rankprint.pipeline.results import BuildResult


@click.command("check")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@build_options
@json_option
def command(games: tuple[str, ...], as_json: bool, **keywords: Any) -> None:
    """Report all that build would, and write nothing.

    It also warns of cards that are nearly the same. With --lang all, it shows how complete
    each language is and whether its text fits.
    """
    from rankprint.pipeline.build import check

    with progress_line() as progress:
        result = check(*games, progress=progress, **keywords)
    finish(as_json, result.diagnostics, result.to_json(), _report(result))


def _report(result: "BuildResult") -> Iterator[str]:
    rows = [
        (
            edition.game,
            edition.language,
            f"{edition.pieces:,}",
            f"{edition.pages:,}",
            f"{edition.translated:,} of {edition.texts:,}",
            f"{edition.overflows:,} too long" if edition.overflows else "all fit",
        )
        for edition in result.editions
    ]
    if rows:
        yield from table([("Game", "Language", "Pieces", "Pages", "Texts ready", "Fit"), *rows])
    yield from shared_notes(result)
    if result.ok:
        warnings = f", with {counted(len(result.diagnostics), 'warning')}"
        yield f"Ready to build{warnings if result.diagnostics else ''}."
