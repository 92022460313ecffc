"""`export`: the same pieces as `build`, written for something other than a home printer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from rankprint.diagnostics import Diagnostic, Report, misuse
from rankprint.game.resolve import load_game
from rankprint.jobs.export import game_crafter
from rankprint.jobs.export.credits import CREDITS_FILE, Credits
from rankprint.jobs.export.drawn_faces import faces_of, survey
from rankprint.jobs.export.folder import ExportedFile, ExportFolder
from rankprint.jobs.export.images import ImageStyle, check_sizes, write_images
from rankprint.jobs.export.press import press_box, trimmed, write_press_files
from rankprint.jobs.export.tabletop import Tabletop
from rankprint.load import bundled
from rankprint.model.frames import MM
from rankprint.model.game import DEFAULT_SCORER_URL
from rankprint.pipeline.build import claim, note_left_out
from rankprint.pipeline.documents import with_tuck_box_chosen
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.idle_options import IdleOptions
from rankprint.pipeline.looking_ahead import looking_ahead
from rankprint.pipeline.options import Keywords, Options, PathLike, flag, resolve_options
from rankprint.translation.helper_words import helper_wordings
from rankprint.writers.pdf.colours import Colours
from rankprint.writers.pdf.document import pdf_bytes
from rankprint.writers.staging import Staging, staged

_RULEBOOK_FILE = "rulebook.pdf"
_DPI = {"png": 300, "tgc": game_crafter.DPI, "mpc": 300, "tts": 200, "press": 300}
# For any other target, the user chooses the bleed. A template may take more than is usual.
_REQUIRED_BLEED_MM = {
    "tgc": game_crafter.BLEED_MM + game_crafter.MOST_SNAP_MM,
    "mpc": 0.12 * 25.4,
    "tts": 0.0,
}
_PRESS_BLEED_MM = 3.0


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
    needs_server: bool = False
    """A QR code on the pieces works only while `rankprint serve` runs."""


def export(
    games: Sequence[str],
    to: str,
    dpi: int | None = None,
    icc: PathLike | None = None,
    **keywords: Unpack[Keywords],
) -> ExportResult:
    """Writes a folder for each edition of the games, or one for the site.

    Raises RankprintError with every problem found, and then leaves earlier output as it was.
    """
    _check_usage(to, dpi, icc, keywords)
    options, report = _options_for(to, keywords), Report()
    colours = _colours(icc)
    folders: list[tuple[ExportFolder, int]] = []
    left_out: dict[str, int] = {}
    qr_codes: set[str] = set()
    with staged() as staging:
        if to == "site":
            path = options.output if keywords.get("output") else options.output / "site"
            folders.append((_site(games, options.root, path, staging, report), 0))
        else:
            idle = IdleOptions(keywords, options, on_paper=False)
            for edition in prepare(games, options, report, dpi=dpi or _DPI[to]):
                part = "" if edition.is_whole and not options.tuck_box_only else "-part"
                path = options.output / f"{edition.file_stem}-{to}{part}"
                claim(path, (folder.path for folder, _ in folders), report)
                folder = ExportFolder(path, staging, report)
                folders.append((folder, _edition(edition, to, colours, folder, qr_codes)))
                note_left_out(edition, left_out)
                idle.note(edition)
            idle.warn(report)
        report.raise_if_failed()
    exports = [Export(f.path, pieces, f.files, f.remove_stale()) for f, pieces in folders]
    is_local = any(address.startswith(DEFAULT_SCORER_URL) for address in qr_codes)
    return ExportResult(report.diagnostics, tuple(exports), sum(left_out.values()), is_local)


def _check_usage(to: str, dpi: int | None, icc: PathLike | None, keywords: Keywords) -> None:
    given = {"dpi": dpi, "icc": icc, **keywords}
    if to == "site":
        for name, value in given.items():
            if value and name not in ("output", "root", "progress"):
                message = f"{flag(name)} has no effect on --to site"
                raise misuse(message, "leave it out: the site scores every game, in every language")
    for name in ("icc", "tuck_box", "stock") if to != "press" else ():
        if given.get(name):
            raise misuse(f"{flag(name)} is for --to press", f"leave {flag(name)} out")
    if keywords.get("bleed") is not None and to in _REQUIRED_BLEED_MM:
        raise misuse(f"--to {to} sets the bleed itself", "leave --bleed out, or use --to png")
    if to == "tgc" and dpi not in (None, _DPI[to]):
        raise misuse("The Game Crafter takes only 300 dpi", "leave --dpi out, or use --to png")


def _options_for(to: str, keywords: Keywords) -> Options:
    options = resolve_options(keywords, use_saved=False)
    bleed = _REQUIRED_BLEED_MM.get(to, options.draw.bleed_mm)
    if to == "press":
        options = with_tuck_box_chosen(options)
        bleed = _PRESS_BLEED_MM if keywords.get("bleed") is None else bleed
        options = replace(options, tuck_box=options.tuck_box or options.stock_mm is not None)
    draw, sheets = replace(options.draw, bleed_mm=bleed), replace(options.sheets, bleed_mm=bleed)
    return replace(options, draw=draw, sheets=sheets)


def _colours(icc: PathLike | None) -> Colours:
    if icc is None:
        return Colours()
    # Only this needs Pillow, which a browser lacks.
    from rankprint.writers.pdf.inks import Inks

    return Inks(Path(icc))


def _edition(
    edition: Edition, to: str, colours: Colours, folder: ExportFolder, qr_codes: set[str]
) -> int:
    """Writes one edition into its folder, and returns how many pieces it has."""
    options, report = edition.options, edition.report
    credits = Credits(low_ink=options.draw.low_ink)
    pieces = [] if options.tuck_box_only else edition.pieces
    box = press_box(edition) if to == "press" else None
    with looking_ahead(edition, faces_of(pieces)):
        kinds = survey([*pieces, *(box.bare if box else ())], credits, qr_codes, report)
    pages = [] if options.tuck_box_only else edition.rulebook_pages(report)
    for page in pages:
        credits.note(page.frame)
    bleed_mm = game_crafter.BLEED_MM if to == "tgc" else options.draw.bleed_mm
    style = ImageStyle(edition.dpi, bleed_mm, each_back_once=to != "png", to_templates=to == "tgc")
    if to not in ("tts", "press"):
        check_sizes(kinds, style, report)
    if report.failed:
        return 0

    def progress(done: int, total: int) -> None:
        if options.progress:
            options.progress(folder.path.name, done, total)

    info, bleed = edition.pdf_info._replace(colours=colours), bleed_mm * MM
    if to == "press":
        pages = [trimmed(page.frame, bleed)._replace(bookmarks=page.bookmarks) for page in pages]
    rulebook = folder.write(_RULEBOOK_FILE, pdf_bytes(pages, info)) if pages else None
    if to == "tts":
        Tabletop(folder, edition.dpi, progress).write(edition.game, kinds, rulebook)
    elif to == "press":
        write_press_files(kinds, box, bleed, info, folder, progress)
    else:
        write_images(kinds, style, folder, progress)
    folder.write(CREDITS_FILE, credits.file([edition.game]))
    folder.close()
    return sum(faces.piece.count for group in kinds.values() for faces in group)


def _site(
    games: Sequence[str], root: Path | None, path: Path, staging: Staging, report: Report
) -> ExportFolder:
    # Its icons are drawn with Pillow, which no other export needs.
    from rankprint.helper.site import site_files

    folder = ExportFolder(path, staging, report)
    wordings = helper_wordings(games, report, root)
    scored = [game for name in bundled.GAMES if (game := load_game(name, report))]
    report.raise_if_failed()
    for name, data in site_files(wordings).items():
        folder.write(name, data)
    folder.write(CREDITS_FILE, Credits().file(scored))
    folder.close()
    return folder
