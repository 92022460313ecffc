"""`rankprint translate`: the catalogue of one game in one language."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Diagnostic, Place, RankprintError, Report, failure, misuse
from rankprint.game.resolve import load_game
from rankprint.load import bundled
from rankprint.model.game import Folder, Game
from rankprint.model.languages import normalise
from rankprint.translation.catalogue import Catalogue, read_catalogue
from rankprint.translation.local_cards import with_local_cards
from rankprint.translation.source_texts import Origins, SourceText, all_texts
from rankprint.translation.update import Update, plan_update
from rankprint.writers.staging import staged

HEADING = (
    "Fill in each msgstr, with Poedit, Weblate or a text editor.",
    "Keep each msgctxt and msgid as it is, and each {placeholder} as it is spelt.",
    'After the game has changed, "rankprint translate" updates this file and keeps your work.',
)


class Translated(NamedTuple):
    folder: Path
    language: str
    update: Update


def translate(
    game: str | Path,
    language: str,
    report: Report,
    *,
    root: Path | None = None,
    everything: bool = False,
) -> Translated:
    """Writes the catalogue. For a built-in game it goes into a folder `GAME-LANG` here."""
    tag = checked_tag(language)
    loaded, new_game_file = loaded_game(game, report, root), None
    if not loaded.folders:
        hint = 'give it a game folder: run "rankprint new FOLDER" and put it in FOLDER/decks'
        raise failure("not-a-game", Place(str(game)), "a single deck has no translations", hint)
    if loaded.folders[-1].bundled:
        name, folder = loaded.name, Path(f"{loaded.name}-{tag}")
        if (folder / "game.yaml").exists():
            loaded = _extension(folder, loaded, report, root)
        else:
            new_game_file = f'format: 1\nextends: {name}\nlanguage: "{tag}"\n'
            own = Folder(folder, root or folder, tag, bundled=False)
            loaded = replace(loaded, folders=(*loaded.folders, own))
    folder = loaded.folders[-1].path
    update = plan_update(
        loaded,
        texts_of(loaded, tag, report),
        tag,
        report,
        origin=len(loaded.folders) - 1,
        path=folder / "locales" / f"{tag}.po",
        heading=HEADING,
        everything=everything,
        neighbours=_neighbours(folder, tag),
    )
    try:
        with staged() as staging:
            if new_game_file:
                staging.write(folder / "game.yaml", new_game_file.encode("utf-8"))
            update.write(staging)
    except RankprintError as error:
        raise RankprintError(*map(_without_output_option, error.diagnostics)) from None
    return Translated(folder, tag, update)


def _neighbours(folder: Path, language: str) -> list[Catalogue]:
    """Returns the other built-in game's catalogue, if its folder lies beside that of this one."""
    here, names = folder.resolve(), [f"{game}-{language}" for game in bundled.GAMES]
    others = [here.with_name(name) for name in names if name != here.name and here.name in names]
    paths = [other / "locales" / f"{language}.po" for other in others]
    # Its faults are told when its own game is checked.
    return [found for path in paths if path.is_file() and (found := read_catalogue(path, Report()))]


def _without_output_option(found: Diagnostic) -> Diagnostic:
    """A failed write's hint ends by offering -o, and a catalogue has only one possible place."""
    if found.code == "file-changed":
        return found
    advice = found.hint.rpartition(", or ")[0]
    return replace(
        found, hint=advice or "free this path: move what is in the way, or allow writing there"
    )


def checked_tag(language: str) -> str:
    tag = normalise(language)
    if tag is None or tag == "all":
        hint = "name one language by its code, such as pl, pt-BR or zh-Hant"
        raise misuse(f'"{language}" is not a language code', hint)
    return tag


def loaded_game(game: str | Path, report: Report, root: Path | None = None) -> Game:
    """Returns the game, or raises if it has errors: an unread card would lose its entry."""
    loaded = load_game(game, report, root=root)
    if loaded is None or report.failed:
        raise RankprintError(*report.diagnostics)
    return loaded


def texts_of(game: Game, language: str, report: Report) -> list[SourceText]:
    origins = Origins(game.folders)
    game = with_local_cards(game, language, origins, report)
    return list(all_texts(game, (*game.cards, *game.retired), origins))


def _extension(folder: Path, built_in: Game, report: Report, root: Path | None) -> Game:
    game = loaded_game(folder, report, root)
    if bundled.CONTENT / built_in.name not in [each.path for each in game.folders]:
        message = f"this folder holds a game that does not extend {built_in.name}"
        raise failure("folder-taken", Place(str(folder)), message, "rename it, or work elsewhere")
    return game
