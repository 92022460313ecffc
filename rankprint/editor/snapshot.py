"""Draws one edition of a game as it is now, and sorts each problem to its piece."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from rankprint.diagnostics import Diagnostic, Place, RankprintError, Report
from rankprint.game.validate import warn_of_near_duplicates
from rankprint.model.frames import MM, Frame
from rankprint.model.game import Card, PictureFile
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.fingerprints import Fingerprints
from rankprint.pipeline.options import Options
from rankprint.text.typesetter import Typesetter
from rankprint.translation.localise import languages_of

Json: TypeAlias = dict[str, Any]

# The other cards are as good as ever when a translation is wanting.
_TRANSLATION_CODES = ("missing-translation", "stale-translation")


@dataclass
class Pages:
    """The rulebook."""

    kinds: list[Json] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    faces: dict[str, Frame] = field(default_factory=dict)


@dataclass
class Snapshot:
    title: str
    language: str = ""
    languages: list[str] = field(default_factory=list)
    kinds: list[Json] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    """Those that belong to no piece."""
    faces: dict[str, Frame] = field(default_factory=dict)
    broken: bool = False
    """A file could not be read, so pieces may be missing or wrong."""
    folders: list[Path] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)
    """With the folders, what it was made from."""
    draw_pages: Callable[[], Pages] = Pages
    """Left for later, since the rulebook takes as long as all the cards."""
    typesetter: Typesetter | None = None
    """Has shaped nearly every word of the next snapshot. None if the game has fonts to change."""


def take_snapshot(game: str, options: Options, earlier: Snapshot | None) -> Snapshot:
    report, snapshot = Report(), Snapshot(Path(game).name or game, broken=True)
    try:
        for edition in prepare([game], options, report):
            if earlier and earlier.language == edition.game.language and not edition.game.fonts:
                _reuse_typesetter(edition, earlier)
            snapshot = _Drawer(edition).draw()
    except RankprintError as error:
        report.add(*error.diagnostics)
    shown = {f"{kind['kind']}/{p['id']}" for kind in snapshot.kinds for p in kind["pieces"]}
    snapshot.problems = [found for found in report.diagnostics if found.piece not in shown]
    snapshot.files.update(Path(found.file) for found in report.diagnostics if found.file)
    return snapshot


def _reuse_typesetter(edition: Edition, earlier: Snapshot) -> None:
    if typesetter := earlier.typesetter:
        edition.make_typesetter = lambda *_, **__: typesetter


def problem_json(found: Diagnostic) -> Json:
    place = _shown(found.place) if found.place else ""
    said = {"message": found.message, "hint": found.hint}
    return {"severity": found.severity, "code": found.code, "place": place, **said}


def _shown(place: Place) -> str:
    """Returns a place with only the game, its folder and the file, to fit beside a card."""
    return str(place._replace(file=str(Path(*Path(place.file).parts[-3:]))))


class _Drawer:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._report = edition, edition.report
        self._fingerprints = Fingerprints()
        self._faces: dict[str, Frame] = {}

    def draw(self) -> Snapshot:
        edition, game = self._edition, self._edition.game
        warn_of_near_duplicates(edition.cards, self._report)
        broken = any(map(_concerns_all, self._report.diagnostics))
        kinds = list(self._pieces())
        languages = list(dict.fromkeys([*languages_of(edition.source), game.language]))
        snapshot = Snapshot(game.words.say(game.title).text, game.language, languages, kinds)
        snapshot.faces, snapshot.broken = self._faces, broken
        snapshot.draw_pages = self._rulebook
        snapshot.typesetter = None if game.fonts else edition.context.typesetter
        snapshot.folders = [folder.path for folder in game.folders]
        snapshot.files = {*game.fonts, *_files_of(game.cards)}
        return snapshot

    def _pieces(self) -> Iterable[Json]:
        game, kinds = self._edition.game, dict[str, Json]()
        cards = {(card.kind, card.id): card for card in self._edition.cards}
        by_piece: defaultdict[str | None, list[Diagnostic]] = defaultdict(list)
        for found in self._report.diagnostics:
            by_piece[found.piece].append(found)
        for piece in self._edition.pieces:
            card = cards[piece.kind, piece.id]
            front, back = piece.draw("front"), piece.draw("back") if piece.has_back else None
            drawn = (*front.diagnostics, *(back.diagnostics if back else ()))
            self._report.add(*drawn)
            problems = [*by_piece[card.piece], *(d for d in drawn if d.piece == card.piece)]
            if piece.kind not in kinds:
                name = game.words.say(game.layouts[piece.kind].name).text
                kinds[piece.kind] = {"kind": piece.kind, "name": name, "pieces": []}
            entry = self._entry(piece.id, front.frame, back.frame if back else None)
            entry.update(text=card.text, words=_words(card), place=_shown(card.place))
            entry.update(count=piece.count, round=piece.round)
            entry["problems"] = [problem_json(found) for found in dict.fromkeys(problems)]
            kinds[piece.kind]["pieces"].append(entry)
        return kinds.values()

    def _rulebook(self) -> Pages:
        report, self._faces = Report(), {}
        pages = self._edition.rulebook_pages(report)
        entries = [self._entry(f"page-{n}", page.frame, None) for n, page in enumerate(pages, 1)]
        kinds = [{"kind": "rulebook", "name": "Rulebook", "pieces": entries}] if entries else []
        known = set(self._report.diagnostics)
        return Pages(kinds, [d for d in report.diagnostics if d not in known], self._faces)

    def _entry(self, name: str, front: Frame, back: Frame | None) -> Json:
        faces = {"front": self._keep(front), "back": back and self._keep(back)}
        size = {"width": round(front.width / MM, 2), "height": round(front.height / MM, 2)}
        blank: Json = {"text": "", "words": "", "place": "", "count": 1, "round": False}
        return {"id": name, **faces, **size, **blank, "problems": []}

    def _keep(self, face: Frame) -> str:
        name = self._fingerprints.of(face).hex()
        self._faces.setdefault(name, face)
        return name


def _concerns_all(found: Diagnostic) -> bool:
    """Returns whether an error leaves more than one card in doubt."""
    is_one_cards = "/" in (found.piece or "")
    return found.severity == "error" and not is_one_cards and found.code not in _TRANSLATION_CODES


def _words(card: Card) -> str:
    values = card.note, card.picture, *card.extra.values(), *card.tags
    return " ".join(value if isinstance(value, str) else value.written for value in values if value)


def _files_of(cards: Iterable[Card]) -> Iterator[Path]:
    values = (value for card in cards for value in (card.picture, *card.extra.values()))
    return (value.path for value in values if isinstance(value, PictureFile))
