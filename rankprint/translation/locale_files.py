"""Finds the files in a game's `locales/` folder, by language."""

from collections.abc import Collection, Sequence
from pathlib import Path

from rankprint.diagnostics import Place, Report
from rankprint.load.files import unreadable
from rankprint.load.root import inside, report_outside
from rankprint.model.game import Folder
from rankprint.model.languages import normalise

YAML_SUFFIXES = (".yaml", ".yml")


def locale_languages(folder: Folder, suffixes: Collection[str]) -> set[str]:
    return set(_listing(folder, suffixes, Report()))


def locale_files(
    folder: Folder, suffixes: Collection[str], languages: Sequence[str], report: Report
) -> dict[str, Path]:
    """Returns the files for `languages`, in that order. `pt_br.po` serves as `pt-BR.po` does."""
    listing, found = _listing(folder, suffixes, report), {}
    for language in filter(listing.__contains__, languages):
        path, *others = listing[language]
        if others:
            message = f"{path.name} and {others[0].name} are for the same language"
            report.error("duplicate-language", Place(str(path)), message, "merge them into one")
        elif inside(folder.path, path) or inside(folder.root, path):
            found[language] = path
        else:
            report_outside(f"locales/{path.name}", folder.root, Place(str(path)), report)
    return found


def _listing(folder: Folder, suffixes: Collection[str], report: Report) -> dict[str, list[Path]]:
    locales, found = folder.path / "locales", dict[str, list[Path]]()
    try:
        for path in sorted(locales.iterdir()):
            if path.suffix.lower() in suffixes and (language := normalise(path.stem)):
                found.setdefault(language, []).append(path)
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        report.add(*unreadable(Place(str(locales)), error).diagnostics)
    return found
