"""`rankprint new` starts a game folder."""

from pathlib import Path

import click

from rankprint.cli.reporting import finish, json_option, table
from rankprint.diagnostics import misuse, shell_word
from rankprint.load import bundled

_MOST_LISTED = 12


@click.command("new")
@click.argument("folder")
@click.option(
    "--from",
    "base",
    metavar="GAME",
    help="Extend ranking or rankster, or copy the example firefly-market or a game folder.",
)
@click.option("--lang", metavar="CODE", help="The language to write it in. [default: en]")
@json_option
def command(folder: str, base: str | None, lang: str | None, as_json: bool) -> None:
    """Start a game of your own.

    Writes a small game into FOLDER that builds at once. No file is ever overwritten.
    """
    from rankprint.jobs.new import SCHEMA_FOLDER, lacks_language, new_game

    if not folder.strip():
        raise misuse("FOLDER is empty", "name one, as in: rankprint new my-game")
    home = Path(folder)
    files = new_game(home, base, lang)
    own = [path for path in files if path.relative_to(home).parts[0] != SCHEMA_FOLDER]
    game = _as_typed(home)
    steps = [
        (f"  rankprint preview {game}", "see the cards while you edit them"),
        (f"  rankprint build {game}", "write the PDF"),
    ]
    if base and lang and lacks_language(base, lang):
        command = f"  rankprint translate {game} {shell_word(lang)}"
        steps.insert(0, (command, f"{base.lower()} has no such language yet: translate it first"))
    lines = [
        f"Created a game in {home}",
        *(f"  {path}" for path in own[:_MOST_LISTED]),
        *([f"  and {len(own) - _MOST_LISTED:,} more"] if len(own) > _MOST_LISTED else []),
        "",
        f"Next, write your cards in {home / 'decks'}, or put a spreadsheet there. Then:",
        *table(steps),
    ]
    finish(as_json, (), {"folder": str(home), "files": [{"path": str(p)} for p in files]}, lines)


def _as_typed(folder: Path) -> str:
    """Spells the folder so that neither a shell nor Rankprint takes it for something else."""
    text = str(folder)
    if text.lower() in bundled.GAMES or text.startswith(("-", "~")):
        text = f"./{text}"
    return shell_word(text)
