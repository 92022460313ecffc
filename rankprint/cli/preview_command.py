"""`rankprint preview`: every piece in the browser, drawn anew on each save."""

import signal
import threading
from contextlib import suppress
from typing import Any, cast

import click

from rankprint.cli.reporting import finish
from rankprint.cli.shared_options import filter_options, look_options, reading_options


@click.command("preview")
@click.argument("game")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="0 takes any free port.  [default: 8766 if it is free]",
)
@click.option("--no-open", is_flag=True, help="Only print the address; open no browser.")
@filter_options
@look_options
@click.option("--paper", metavar="NAME", help="The rulebook's paper.  [default: your region's]")
@reading_options
def command(game: str, port: int | None, no_open: bool, **keywords: Any) -> None:
    """See the cards in a browser, refreshed on save.

    GAME is ranking, rankster, a game folder or a deck file. Only this computer can open the page.
    """
    import webbrowser

    from rankprint.editor.live import LiveGame
    from rankprint.editor.server import listen
    from rankprint.pipeline.options import Keywords, resolve_options

    with listen(LiveGame(game, resolve_options(cast(Keywords, keywords))), port) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            click.echo(f"The preview is at {server.address}\nPress Ctrl-C to stop.")
            if not no_open:
                # Some browsers' launchers return only when the browser is closed.
                threading.Thread(
                    target=webbrowser.open, args=(server.address,), daemon=True
                ).start()
            server.serve_forever(0.2)
    finish(False)
