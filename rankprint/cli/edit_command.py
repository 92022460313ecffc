"""`rankprint edit`: make and print a game in the browser."""

import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from rankprint.cli.reporting import finish
from rankprint.diagnostics import failure

if TYPE_CHECKING:
    from rankprint.editor.operations import Editor

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="0 takes any free port.  [default: 8766 if it is free]",
)
no_open_option = click.option(
    "--no-open", is_flag=True, help="Only print the address; open no browser."
)


@click.command("edit")
@click.argument("game", default=".")
@port_option
@no_open_option
@click.option("--root", metavar="FOLDER", help="Allow pictures and fonts from this folder.")
def command(game: str, port: int | None, no_open: bool, root: str | None) -> None:
    """Make, translate, design and print a game in a browser.

    GAME is a game folder, or a folder to keep games in; by default, this one. Only this computer
    can open the page, and nothing is written outside that folder.
    """
    from rankprint.editor.host import Host
    from rankprint.editor.operations import Editor

    editor = Editor(_folder_of(game), Host(root=Path(root) if root else None))
    show(editor, "editor", port, no_open)


def _folder_of(game: str) -> Path:
    from rankprint.load.root import nearest_name

    path = Path(game)
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if game and path.is_dir():
        return path
    hint = 'run "rankprint edit" alone, and start from a built-in game or drop your file in'
    hint = hint if path.exists() else nearest_name(path) or hint
    raise failure("unknown-game", None, f'there is no folder "{game}"', hint)


def show(editor: "Editor", name: str, port: int | None, no_open: bool) -> NoReturn:
    """Serves the page until Ctrl-C."""
    import webbrowser

    from rankprint.editor.server import listen

    with listen(editor, port) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            click.echo(f"The {name} is at {server.address}\nPress Ctrl-C to stop.")
            if not no_open:
                # Some browsers' launchers return only when the browser is closed.
                threading.Thread(
                    target=webbrowser.open, args=(server.address,), daemon=True
                ).start()
            server.serve_forever(0.2)
        # A change that is being saved is saved whole.
        server.one_at_a_time.acquire(timeout=5)
    finish(False)
