"""`export`: the same pieces as `build`, written for something other than a home printer."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Unpack

from rankprint.diagnostics import Diagnostic, Place, Report, misuse
from rankprint.game.resolve import load_game
from rankprint.helper.site import site_files
from rankprint.jobs.export.credits import CREDITS_FILE, Credits
from rankprint.jobs.export.drawn_faces import Faces, survey
from rankprint.jobs.export.folder import ExportedFile, ExportFolder
from rankprint.jobs.export.images import ImageStyle, check_sizes, write_images
from rankprint.jobs.export.saved_object import book, saved_object
from rankprint.jobs.export.tabletop import Tabletop
from rankprint.load import bundled
from rankprint.model.frames import Page
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.options import Keywords, resolve_options
from rankprint.translation.helper_words import helper_wordings
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from rankprint.writers.staging import Staging, staged

_RULEBOOK_FILE = "rulebook.pdf"
_INCH = 25.4


class _Target(NamedTuple):
    dpi: int
    bleed_mm: float | None
    """The bleed that the target requires, or None if the user chooses it."""


_TARGETS = {
    "png": _Target(300, None),
    "tgc": _Target(300, 0.125 * _INCH),
    "mpc": _Target(300, 0.12 * _INCH),
    "tts": _Target(200, 0.0),
}


class Export(NamedTuple):
    """One folder: a game in one language, or the site."""

    folder: Path
    pieces: int
    files: Sequence[ExportedFile]
    removed: Sequence[Path]
    """Files of an earlier export that this one has made out of date."""


@dataclass(frozen=True)
class ExportResult:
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
            target = _TARGETS[to]
            if target.bleed_mm is not None:
                options = replace(options, draw=replace(options.draw, bleed_mm=target.bleed_mm))
            for edition in prepare(games, options, report, dpi=dpi or target.dpi):
                path = _folder_for(edition, to, [folder.path for folder, _ in folders])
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
    elif keywords.get("bleed") is not None and _TARGETS[to].bleed_mm is not None:
        raise misuse(f"--to {to} sets the bleed itself", "leave --bleed out, or use --to png")
    elif to == "tgc" and dpi not in (None, _TARGETS[to].dpi):
        raise misuse("The Game Crafter takes only 300 dpi", "leave --dpi out, or use --to png")


def _folder_for(edition: Edition, to: str, earlier: Iterable[Path]) -> Path:
    game, part = edition.game, "" if edition.is_whole else "-part"
    path = edition.options.output / f"{game.name}-{game.language}-{to}{part}"
    if path.name.casefold() in (other.name.casefold() for other in earlier):
        message = "two games would both be written here"
        hint = "rename one of them, or export them one at a time with different -o"
        edition.report.error("output-clash", Place(str(path)), message, hint)
    return path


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

    rulebook = folder.write(_RULEBOOK_FILE, _pdf(edition, pages)) if pages else None
    if to == "tts":
        _tabletop(edition, kinds, rulebook, Tabletop(folder, edition.dpi, progress), folder)
    else:
        write_images(kinds, style, folder, progress)
    folder.write(CREDITS_FILE, credits.file([edition.game]))
    folder.close()


def _tabletop(
    edition: Edition,
    kinds: Mapping[str, list[Faces]],
    rulebook: Path | None,
    table: Tabletop,
    folder: ExportFolder,
) -> None:
    game = edition.game
    title = game.words.say(game.title).text
    titles = {kind: game.words.say(game.layouts[kind].name).text for kind in kinds}
    things = list(table.things(kinds, titles))
    if rulebook:
        things.append(book(title, rulebook))
    folder.write(f"{game.name}-{game.language}.json", saved_object(title, things))


def _pdf(edition: Edition, pages: Iterable[Page]) -> bytes:
    game, stream = edition.game, io.BytesIO()
    right_to_left = edition.context.typesetter.right_to_left
    write_pdf(pages, stream, PdfInfo(game.words.say(game.title).text, game.language, right_to_left))
    return stream.getvalue()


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
