"""`export`: the same pieces as `build`, written for something other than a home printer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from rankprint.diagnostics import Diagnostic, Report, misuse
from rankprint.game.resolve import load_game
from rankprint.helper.site import site_files
from rankprint.jobs.export.credits import CREDITS_FILE, Credits
from rankprint.jobs.export.drawn_faces import survey
from rankprint.jobs.export.folder import ExportedFile, ExportFolder
from rankprint.jobs.export.images import ImageStyle, check_sizes, write_images
from rankprint.jobs.export.tabletop import Tabletop
from rankprint.load import bundled
from rankprint.pipeline.build import claim
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.options import Keywords, resolve_options
from rankprint.translation.helper_words import helper_wordings
from rankprint.writers.pdf.document import pdf_bytes
from rankprint.writers.staging import Staging, staged

_RULEBOOK_FILE = "rulebook.pdf"
_INCH = 25.4


_DPI = {"png": 300, "tgc": 300, "mpc": 300, "tts": 200}
# For any other target, the user chooses the bleed.
_REQUIRED_BLEED_MM = {"tgc": 0.125 * _INCH, "mpc": 0.12 * _INCH, "tts": 0.0}


class Export(NamedTuple):
    """One folder: a game in one language, or the site."""

    folder: Path
    pieces: int
    files: Sequence[ExportedFile]
    removed: Sequence[Path]
    """Files of an earlier export that this one has made out of date."""


class ExportResult(NamedTuple):
    diagnostics: tuple[Diagnostic, ...]
    exports: tuple[Export, ...]
    left_out: int


def export(
    games: Sequence[str], to: str, dpi: int | None = None, **keywords: Unpack[Keywords]
) -> ExportResult:
    """Writes a folder for each edition of the games, or one for the site.

    Raises RankprintError with every problem found, and then leaves earlier output as it was.
    """
    _check_usage(to, dpi, keywords)
    options, report = resolve_options(keywords, use_saved=False), Report()
    folders: list[tuple[ExportFolder, int]] = []
    left_out = 0
    with staged() as staging:
        if to == "site":
            path = options.output if keywords.get("output") else options.output / "site"
            folders.append((_site(games, options.root, path, staging, report), 0))
        else:
            bleed = _REQUIRED_BLEED_MM.get(to, options.draw.bleed_mm)
            options = replace(options, draw=replace(options.draw, bleed_mm=bleed))
            for edition in prepare(games, options, report, dpi=dpi or _DPI[to]):
                game, part = edition.game, "" if edition.is_whole else "-part"
                path = options.output / f"{game.name}-{game.language}-{to}{part}"
                claim(path, (folder.path for folder, _ in folders), report)
                folder = ExportFolder(path, staging, report)
                _edition(edition, to, folder)
                folders.append((folder, sum(piece.count for piece in edition.pieces)))
                left_out = max(left_out, edition.left_out)
        report.raise_if_failed()
    exports = [Export(f.path, pieces, f.files, f.remove_stale()) for f, pieces in folders]
    return ExportResult(report.diagnostics, tuple(exports), left_out)


def _check_usage(to: str, dpi: int | None, keywords: Keywords) -> None:
    if to == "site":
        for name, value in {"dpi": dpi, **keywords}.items():
            if value and name not in ("output", "root", "progress"):
                message = f"--{name.replace('_', '-')} has no effect on --to site"
                raise misuse(message, "leave it out: the site scores every game, in every language")
    elif keywords.get("bleed") is not None and to in _REQUIRED_BLEED_MM:
        raise misuse(f"--to {to} sets the bleed itself", "leave --bleed out, or use --to png")
    elif to == "tgc" and dpi not in (None, _DPI[to]):
        raise misuse("The Game Crafter takes only 300 dpi", "leave --dpi out, or use --to png")


def _edition(edition: Edition, to: str, folder: ExportFolder) -> None:
    options, credits = edition.options, Credits()
    kinds = survey(edition.pieces, credits, edition.report)
    pages = edition.rulebook_pages(edition.report)
    for page in pages:
        credits.note(page.frame)
    style = ImageStyle(edition.dpi, options.draw.bleed_mm, one_back_a_kind=to != "png")
    if to != "tts":
        check_sizes(kinds, style, edition.report)
    if edition.report.failed:
        return

    def progress(done: int, total: int) -> None:
        if options.progress:
            options.progress(folder.path.name, done, total)

    rulebook = folder.write(_RULEBOOK_FILE, pdf_bytes(pages, edition.pdf_info)) if pages else None
    if to == "tts":
        Tabletop(folder, edition.dpi, progress).write(edition.game, kinds, rulebook)
    else:
        write_images(kinds, style, folder, progress)
    folder.write(CREDITS_FILE, credits.file([edition.game]))
    folder.close()


def _site(
    games: Sequence[str], root: Path | None, path: Path, staging: Staging, report: Report
) -> ExportFolder:
    folder = ExportFolder(path, staging, report)
    wordings = helper_wordings(games, report, root)
    scored = [game for name in bundled.GAMES if (game := load_game(name, report))]
    report.raise_if_failed()
    for name, data in site_files(wordings).items():
        folder.write(name, data)
    folder.write(CREDITS_FILE, Credits().file(scored))
    folder.close()
    return folder
