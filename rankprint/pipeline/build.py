"""`build` and `check`: the same stages in the same order, with or without writing."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, NamedTuple, Unpack

from rankprint import cores
from rankprint.diagnostics import Diagnostic, Place, Report, misuse
from rankprint.draw.tuck_box import KIND as TUCK_BOX
from rankprint.game.validate import warn_of_near_duplicates
from rankprint.model.frames import Piece, Side
from rankprint.model.game import Game
from rankprint.pipeline import reprints
from rankprint.pipeline.documents import Document, PrintRun, with_tuck_box_chosen
from rankprint.pipeline.editions import Edition, Editions
from rankprint.pipeline.idle_options import IdleOptions
from rankprint.pipeline.looking_ahead import looking_ahead
from rankprint.pipeline.options import Keywords, Options, PathLike, resolve_options
from rankprint.pipeline.results import BuildResult, CheckedEdition, PrintedFile, RemovedPiece
from rankprint.pipeline.setting_ahead import setting_ahead
from rankprint.translation.localise import completeness
from rankprint.writers.staging import Staging, staged

# Less than this is done before other processes have started and opened their fonts.
_EDITIONS_TO_SHARE, _CARDS_TO_SHARE = 4, 4_000


def build(*games: PathLike | Iterable[PathLike], **keywords: Unpack[Keywords]) -> BuildResult:
    """Writes print-ready PDFs; with no games, both built-in ones.

    Raises RankprintError with every problem found, and then leaves earlier output as it was.
    """
    options, report = with_tuck_box_chosen(resolve_options(keywords)), Report()
    with staged() as staging:
        outcomes = _outcomes(games, keywords, options, report, staging)
        report.raise_if_failed()
    removed = tuple(piece for outcome in outcomes for piece in outcome.removed)
    return BuildResult(
        report.diagnostics,
        tuple(file for outcome in outcomes for file in outcome.files),
        left_out=_left_out(outcomes),
        removed=removed if options.changed_since else None,
        settings_file=options.settings_file,
    )


def check(*games: PathLike | Iterable[PathLike], **keywords: Unpack[Keywords]) -> BuildResult:
    """Finds all that `build` would, and writes nothing. Problems are returned, not raised."""
    options, report = with_tuck_box_chosen(resolve_options(keywords)), Report()
    outcomes = _outcomes(games, keywords, options, report, None)
    return BuildResult(
        report.diagnostics,
        editions=tuple(outcome.checked for outcome in outcomes if outcome.checked),
        left_out=_left_out(outcomes),
        settings_file=options.settings_file,
    )


class _Outcome(NamedTuple):
    """All that the run needs to know of one edition once it is done."""

    game: str
    left_out: int
    files: Sequence[PrintedFile]
    removed: Sequence[RemovedPiece]
    checked: CheckedEdition | None
    idle: IdleOptions
    drafts: Staging | None


@dataclass(frozen=True)
class _EditionPrinter:
    """Prints or checks one edition. None knows of another, so each may have its own process."""

    editions: Editions
    baseline: list[reprints.RecordedPiece] | None
    idle: IdleOptions
    has_failed: bool

    def __call__(
        self, job: tuple[int, Staging | None]
    ) -> tuple[_Outcome | None, Sequence[Diagnostic]]:
        (index, drafts), report = job, Report()
        report.failed = self.has_failed
        edition = self.editions.open(index, report)
        return self._outcome(edition, drafts) if edition else None, report.diagnostics

    def _outcome(self, edition: Edition, drafts: Staging | None) -> _Outcome:
        game, report, idle = edition.game, edition.report, deepcopy(self.idle)
        if self.baseline and _is_of_another_game(self.baseline, game):
            report.warning(
                "other-game",
                Place(str(edition.options.changed_since)),
                "most kinds of piece in this PDF are not in the game, so it may be another game's",
                "give --changed-since the PDF that you printed of this game",
            )
        idle.note(edition)
        run, checked = PrintRun(edition, self.baseline), None
        if drafts:
            files = [_written(document, drafts) for document in run.documents()]
        else:
            warn_of_near_duplicates(edition.cards, report)
            files = [_drawn(document, None) for document in run.documents()]
            checked = CheckedEdition(
                game.name,
                game.language,
                sum(piece.count for piece in run.pieces),
                sum(file.pages for file in files),
                *completeness(edition.source, game.language),
                sum(found.code == "text-overflow" for found in report.diagnostics),
            )
        removed = run.reprint.removed if run.reprint else ()
        return _Outcome(game.name, edition.left_out, files, removed, checked, idle, drafts)


def _written(document: Document, drafts: Staging) -> PrintedFile:
    run, report = document.run, document.run.edition.report
    _spare_baseline(document.path, run.edition.options, report)
    with nullcontext() if report.failed else drafts.open(document.path) as stream:
        file = _drawn(document, stream)
    earlier = reprints.edition_of(document.path)
    return replace(file, replaced_edition=earlier if earlier != run.edition_name else None)


def _drawn(document: Document, stream: BinaryIO | None) -> PrintedFile:
    def faces() -> Iterator[tuple[Piece, Side]]:
        return ((face.piece, face.side) for sheet in document.sheets for face in sheet.placements)

    edition = document.run.edition
    with setting_ahead(edition, faces()), looking_ahead(edition, faces()):
        return document.write(stream)


def _outcomes(
    games: Sequence[PathLike | Iterable[PathLike]],
    keywords: Keywords,
    options: Options,
    report: Report,
    staging: Staging | None,
) -> list[_Outcome]:
    """Prints every edition into `staging`, or with None only checks it."""
    names = [n for g in games for n in ([g] if isinstance(g, str | os.PathLike) else g)]
    one_file = options.output.suffix.lower() == ".pdf"
    earlier = options.changed_since
    baseline = reprints.read_baseline(earlier, report) if earlier else None
    idle = IdleOptions(keywords, replace(options, progress=None))
    editions = Editions(names, options, report)
    folder = options.output.parent if one_file else options.output
    jobs = [(index, staging and staging.branch(folder)) for index in editions.indices]
    is_large = len(jobs) >= _EDITIONS_TO_SHARE or editions.card_count >= _CARDS_TO_SHARE
    is_shared = is_large and len(jobs) > 1 and cores.has_processes()
    if is_shared:
        # A worker cannot call back, so each edition is one step of progress.
        editions.options = replace(options, progress=None)
    printer = _EditionPrinter(editions, baseline, idle, report.failed)
    outcomes: list[_Outcome] = []
    with cores.in_processes(printer, jobs, worthwhile=is_shared) as results:
        for done, (outcome, diagnostics) in enumerate(results, 1):
            report.add(*diagnostics)
            if not outcome:
                continue
            if outcomes and (one_file or earlier):
                option = "-o with a .pdf path" if one_file else "--changed-since"
                raise misuse(f"{option} is for one game in one language", "name just one")
            for file in outcome.files:
                claim(file.path, (other.path for each in outcomes for other in each.files), report)
            if staging and outcome.drafts:
                staging.include(outcome.drafts)
            idle.include(outcome.idle)
            outcomes.append(outcome)
            if is_shared and options.progress:
                options.progress(outcome.game, done, len(jobs))
    idle.warn(report)
    return outcomes


def _left_out(outcomes: Sequence[_Outcome]) -> int:
    games = {outcome.game for outcome in outcomes}
    return sum(max(o.left_out for o in outcomes if o.game == game) for game in games)


def note_left_out(edition: Edition, by_game: dict[str, int]) -> None:
    """Counts the cards that the filters leave out: once for a game, in however many languages."""
    name = edition.game.name
    by_game[name] = max(by_game.get(name, 0), edition.left_out)


def _is_of_another_game(baseline: Sequence[reprints.RecordedPiece], game: Game) -> bool:
    """Names are no guide, since a game's folder can be renamed or extended."""
    printed = {entry.kind for entry in baseline} - {TUCK_BOX}
    kinds = {card.kind for card in game.cards}
    return len(printed - kinds) > len(printed & kinds)


def claim(path: Path, earlier: Iterable[Path], report: Report) -> None:
    """Reports a path that an earlier game of the same run has taken."""
    if str(path).casefold() in (str(other).casefold() for other in earlier):
        hint = "rename one of them, or make them one at a time with different -o"
        report.error("output-clash", Place(str(path)), "two games would both be written here", hint)


def _spare_baseline(path: Path, options: Options, report: Report) -> None:
    baseline = options.changed_since
    if baseline and baseline.exists() and path.exists() and path.samefile(baseline):
        message = "this is the --changed-since baseline, which is never overwritten"
        report.error("output-clash", Place(str(path)), message, "name another file with -o")
