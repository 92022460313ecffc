"""`rankprint preview`: the editor's page, read-only, drawn anew on each save."""

from typing import Any, cast

import click

from rankprint.cli.edit_command import no_open_option, port_option, show
from rankprint.cli.shared_options import filter_options, look_options, reading_options


@click.command("preview")
@click.argument("game")
@port_option
@no_open_option
@filter_options
@look_options
@click.option("--paper", metavar="NAME", help="The rulebook's paper.  [default: your region's]")
@reading_options
def command(game: str, port: int | None, no_open: bool, **keywords: Any) -> None:
    """See the cards in a browser, refreshed on save.

    GAME is ranking, rankster, a game folder or a deck file. Only this computer can open the page.
    """
    from rankprint.editor.preview import open_preview
    from rankprint.pipeline.options import Keywords

    show(open_preview(game, cast(Keywords, keywords)), "preview", port, no_open)
