"""`build` and `check`: the same stages in the same order, with or without writing."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from rankprint.diagnostics import Place, Report, misuse
from rankprint.draw.tuck_box import KIND as TUCK_BOX
from rankprint.game.validate import warn_of_near_duplicates
from rankprint.model.game import Game
from rankprint.pipeline import reprints
from rankprint.pipeline.documents import PrintRun, with_tuck_box_chosen
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.idle_options import IdleOptions
from rankprint.pipeline.options import (
    Keywords,
    Options,
    PathLike,
    resolve_options,
)
from rankprint.pipeline.results import BuildResult, CheckedEdition, PrintedFile, RemovedPiece
from rankprint.translation.localise import completeness
from rankprint.writers.staging import staged


def build(*games: PathLike | Iterable[PathLike], **keywords: Unpack[Keywords]) -> BuildResult:
    """Writes print-ready PDFs; with no games, both built-in ones.

    Raises RankprintError with every problem found, and then leaves earlier output as it was.
    """
    options, report = with_tuck_box_chosen(resolve_options(keywords)), Report()
    files: list[PrintedFile] = []
    removed: list[RemovedPiece] = []
    left_out: dict[str, int] = {}
    with staged() as staging:
        for run in _runs(games, keywords, options, report):
            note_left_out(run.edition, left_out)
            removed += run.reprint.removed if run.reprint else ()
            for document in run.documents():
                claim(document.path, (file.path for file in files), report)
                _spare_baseline(document.path, options, report)
                with nullcontext() if report.failed else staging.open(document.path) as stream:
                    file = document.write(stream)
                earlier = reprints.edition_of(document.path)
                replaced = earlier if earlier != run.edition_name else None
                files.append(replace(file, replaced_edition=replaced))
        report.raise_if_failed()
    return BuildResult(
        report.diagnostics,
        tuple(files),
        left_out=sum(left_out.values()),
        removed=tuple(removed) if options.changed_since else None,
        settings_file=options.settings_file,
    )


def check(*games: PathLike | Iterable[PathLike], **keywords: Unpack[Keywords]) -> BuildResult:
    """Finds all that `build` would, and writes nothing. Problems are returned, not raised."""
    options, report = with_tuck_box_chosen(resolve_options(keywords)), Report()
    editions = []
    paths: list[Path] = []
    left_out: dict[str, int] = {}
    for run in _runs(games, keywords, options, report):
        edition, before = run.edition, _overflows(report)
        warn_of_near_duplicates(edition.cards, report)
        documents = run.documents()
        for document in documents:
            claim(document.path, paths, report)
            paths.append(document.path)
            document.write(None)
        note_left_out(edition, left_out)
        editions.append(
            CheckedEdition(
                edition.game.name,
                edition.game.language,
                sum(piece.count for piece in run.pieces),
                sum(document.page_count for document in documents),
                *completeness(edition.source, edition.game.language),
                _overflows(report) - before,
            )
        )
    return BuildResult(
        report.diagnostics,
        editions=tuple(editions),
        left_out=sum(left_out.values()),
        settings_file=options.settings_file,
    )


def note_left_out(edition: Edition, by_game: dict[str, int]) -> None:
    """Counts the cards that the filters leave out: once for a game, in however many languages."""
    name = edition.game.name
    by_game[name] = max(by_game.get(name, 0), edition.left_out)


def _runs(
    games: Sequence[PathLike | Iterable[PathLike]],
    keywords: Keywords,
    options: Options,
    report: Report,
) -> Iterator[PrintRun]:
    idle = IdleOptions(keywords, options)
    names = [n for g in games for n in ([g] if isinstance(g, str | os.PathLike) else g)]
    one_file = options.output.suffix.lower() == ".pdf"
    baseline = None
    if options.changed_since:
        baseline = reprints.read_baseline(options.changed_since, report)
    for number, edition in enumerate(prepare(names, options, report)):
        if number and (one_file or options.changed_since):
            option = "-o with a .pdf path" if one_file else "--changed-since"
            raise misuse(f"{option} is for one game in one language", "name just one")
        if baseline and _is_of_another_game(baseline, edition.game):
            report.warning(
                "other-game",
                Place(str(options.changed_since)),
                "most kinds of piece in this PDF are not in the game, so it may be another game's",
                "give --changed-since the PDF that you printed of this game",
            )
        idle.note(edition)
        yield PrintRun(edition, baseline)
    idle.warn(report)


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


def _overflows(report: Report) -> int:
    return sum(diagnostic.code == "text-overflow" for diagnostic in report.diagnostics)
