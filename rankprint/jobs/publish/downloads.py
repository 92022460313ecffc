"""Builds the PDFs of a site: each game in each language, on each paper, with each choice."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import NamedTuple

from rankprint import cores
from rankprint.diagnostics import Diagnostic, Place, Report, problem
from rankprint.model.frames import Frame
from rankprint.model.game import Card
from rankprint.model.sizes import Size
from rankprint.pipeline.documents import PrintRun
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.options import Options, PathLike
from rankprint.pipeline.results import PrintedFile
from rankprint.translation.localise import languages_of

BACKS = ("none", "duplex", "fold")
_FACES_SHOWN = 5


class Download(NamedTuple):
    name: str
    backs: str
    low_ink: bool
    printed: PrintedFile
    data: bytes


@dataclass(frozen=True)
class Offer:
    """One game in one language, as the front page shows it."""

    edition: Edition
    faces: list[Frame]
    counts: Counter[str]
    """How many deck cards it has of each kind."""


def offers(game: PathLike, options: Options, report: Report) -> Iterator[Offer]:
    """Yields the game in the chosen language, or else in each one in which it is complete."""
    first = Report()
    editions = list(prepare([game], replace(options, language=_one(options.language)), first))
    yield from map(_offer, editions)
    report.add(*first.diagnostics)
    if first.failed or _one(options.language) or not editions:
        return
    languages = languages_of(editions[0].source)[1:]
    others = [replace(options, language=language) for language in languages]
    with cores.in_processes(partial(_builds, game), others, worthwhile=len(others) > 2) as results:
        verdicts = list(results)
    for language, chosen, builds in zip(languages, others, verdicts, strict=True):
        if builds:
            yield from map(_offer, prepare([game], chosen, Report()))
            continue
        message = f"the {language} edition of {game} has errors, so the site leaves it out"
        hint = f'to see them, run: rankprint check "{game}" --lang {language}'
        report.warning("unpublished-language", None, message, hint)


def _builds(game: PathLike, options: Options) -> bool:
    found = Report()
    for edition in prepare([game], options, found):
        for document in PrintRun(edition, None).documents():
            document.write(None)
    return not found.failed


def variants(offer: Offer, papers: Sequence[Size]) -> list[Edition]:
    """Returns an edition for each PDF of one offer. Backs are on offer only if a piece has one."""
    base, options = offer.edition, offer.edition.options
    backs = BACKS if any(piece.has_back for piece in base.pieces) else BACKS[:1]
    choices = (
        replace(
            options,
            draw=replace(options.draw, low_ink=low_ink),
            sheets=replace(options.sheets, paper=paper, backs=back),
        )
        for low_ink, paper, back in product((False, True), papers, backs)
    )
    return [replace(base, options=chosen, report=Report()) for chosen in choices]


def download_of(variant: Edition) -> tuple[Download | None, Sequence[Diagnostic]]:
    """Returns the variant's PDF, if it has one, and its problems."""
    game, sheets, low_ink = variant.game, variant.options.sheets, variant.options.draw.low_ink
    parts = [game.name, game.language, sheets.paper.name]
    parts += [sheets.backs] if sheets.backs != "none" else []
    name = "-".join([*parts, "low-ink"] if low_ink else parts) + ".pdf"
    found, download = Report(), None
    for document in PrintRun(replace(variant, report=found), None).documents():
        stream = io.BytesIO()
        printed = document.write(None if found.failed else stream)
        # A flashcard without its back is no edition.
        if not (found.failed or printed.backs_left_out):
            download = Download(name, sheets.backs, low_ink, printed, stream.getvalue())
    errors = {each.code for each in found.diagnostics if each.severity == "error"}
    if sheets.backs == "fold" and errors == {"piece-too-large"}:
        message = "a piece is too large to fold on this paper, so the site leaves this out"
        hint = "use two-sided printing"
        return None, [problem("unpublished-edition", Place(name), message, hint, "warning")]
    return download, found.diagnostics


def _one(language: str | None) -> str | None:
    return None if language == "all" else language


def _offer(edition: Edition) -> Offer:
    cards = [card for card in edition.cards if card.in_deck] or edition.cards
    counts = Counter[str]()
    for card in cards:
        counts[card.kind] += card.count
    pieces = {(piece.kind, piece.id): piece for piece in edition.pieces}
    shown = (pieces[card.kind, card.id] for card in _most_telling(cards, counts))
    return Offer(edition, [piece.draw("front").frame for piece in shown], counts)


def _most_telling(cards: Sequence[Card], counts: Counter[str]) -> list[Card]:
    """Returns a few cards, from the two largest kinds, pictures and the user's own first."""
    kinds = []
    for kind, _ in counts.most_common(2):
        alike = [card for card in cards if card.kind == kind]
        spread = alike[:: max(1, len(alike) // _FACES_SHOWN)]
        kinds.append(sorted({c.id: c for c in (*spread, *alike)}.values(), key=lambda c: c.bundled))
    kinds.sort(key=lambda alike: alike[0].picture is None)
    first, second = [*kinds, [], []][:2]
    return [*first[: _FACES_SHOWN - len(second[:2])], *second[:2]]
