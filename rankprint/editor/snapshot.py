"""Draws one edition of a game as it is now, and sorts each problem to its piece."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from rankprint.diagnostics import Diagnostic, Place, RankprintError, Report
from rankprint.draw.rulebook import rulebook_pages
from rankprint.game.validate import warn_of_near_duplicates
from rankprint.impose.plan import printable_area
from rankprint.model.frames import MM, Frame
from rankprint.model.game import Card, Game, PictureFile
from rankprint.pipeline.editions import Edition, prepare
from rankprint.pipeline.fingerprints import Fingerprints
from rankprint.pipeline.options import Options
from rankprint.text.typesetter import Typesetter
from rankprint.translation.catalogue_chain import CatalogueChain, Fault, read_layers
from rankprint.translation.localise import languages_of
from rankprint.translation.source_texts import Origins, card_texts

Json: TypeAlias = dict[str, Any]
_Key: TypeAlias = tuple[str, str]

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


class _Listener(Report):
    """A report keeps each problem once, and the same one may concern many pieces."""

    def __init__(self) -> None:
        super().__init__()
        self._heard: list[Diagnostic] = []

    def add(self, *diagnostics: Diagnostic) -> None:
        super().add(*diagnostics)
        self._heard += diagnostics

    @contextmanager
    def listening(self) -> Iterator[list[Diagnostic]]:
        self._heard = []
        try:
            yield self._heard
        except RankprintError as error:
            self.add(*error.diagnostics)
        finally:
            self._heard = []


def take_snapshot(game: str, options: Options, earlier: Snapshot | None) -> Snapshot:
    report, snapshot = _Listener(), Snapshot(Path(game).name or game, broken=True)
    placed: set[Diagnostic] = set()
    with report.listening():
        for edition in prepare([game], options, report):
            language, fonts = edition.game.language, edition.game.fonts
            if earlier and earlier.typesetter and earlier.language == language and not fonts:
                edition.context.typesetter = earlier.typesetter
            snapshot, placed = _Drawer(edition, report).draw()
    snapshot.problems = [found for found in report.diagnostics if found not in placed]
    snapshot.files.update(Path(found.file) for found in report.diagnostics if found.file)
    return snapshot


def problem_json(found: Diagnostic) -> Json:
    place = _shown(Place(found.file, found.line, found.column)) if found.file else ""
    said = {"message": found.message, "hint": found.hint}
    return {"severity": found.severity, "code": found.code, "place": place, **said}


def _shown(place: Place) -> str:
    """The game, its folder and the file are enough, and there is little room beside a card."""
    return str(place._replace(file=str(Path(*Path(place.file).parts[-3:]))))


class _Drawer:
    def __init__(self, edition: Edition, report: _Listener) -> None:
        self._edition, self._report = edition, report
        self._fingerprints = Fingerprints()
        self._faces: dict[str, Frame] = {}
        self._problems: defaultdict[_Key, list[Diagnostic]] = defaultdict(list)

    def draw(self) -> tuple[Snapshot, set[Diagnostic]]:
        edition, game = self._edition, self._edition.game
        warn_of_near_duplicates(edition.cards, self._report)
        broken = self._sort_what_reading_found()
        kinds = list(self._pieces())
        languages = list(dict.fromkeys([*languages_of(edition.source), game.language]))
        snapshot = Snapshot(game.words.say(game.title).text, game.language, languages, kinds)
        snapshot.faces, snapshot.broken = self._faces, broken
        snapshot.draw_pages = self._rulebook
        snapshot.typesetter = None if game.fonts else edition.context.typesetter
        snapshot.folders = [folder.path for folder in game.folders]
        snapshot.files = {*game.fonts, *_files_of(game.cards)}
        placed = {found for card in edition.cards for found in self._problems[card.kind, card.id]}
        return snapshot, placed

    def _sort_what_reading_found(self) -> bool:
        """Whether there is an error that is more than one card's."""
        owners: defaultdict[tuple[str | None, int | None], list[tuple[int, _Key]]] = defaultdict(
            list
        )
        for card, place in _places(self._edition):
            owners[place.file, place.line].append((place.column or 0, (card.kind, card.id)))
        broken = False
        for found in self._report.diagnostics:
            if on_line := owners.get((found.file, found.line)):
                before = [owner for owner in on_line if owner[0] <= (found.column or 0)]
                self._problems[(max(before) if before else min(on_line))[1]].append(found)
            elif found.severity == "error" and found.code not in _TRANSLATION_CODES:
                broken = True
        return broken

    def _pieces(self) -> Iterable[Json]:
        game, kinds = self._edition.game, dict[str, Json]()
        cards = {(card.kind, card.id): card for card in self._edition.cards}
        for piece in self._edition.pieces:
            card, problems = cards[piece.kind, piece.id], self._problems[piece.kind, piece.id]
            front, back = Frame(piece.width, piece.height, ()), None
            with self._report.listening() as heard:
                front = piece.draw("front")
                back = piece.draw("back") if piece.has_back else None
            problems += heard
            if piece.kind not in kinds:
                name = game.words.say(game.layouts[piece.kind].name).text
                kinds[piece.kind] = {"kind": piece.kind, "name": name, "pieces": []}
            entry = self._entry(piece.id, front, back)
            entry.update(text=card.text, words=_words(card), place=_shown(card.place))
            entry.update(count=piece.count, round=piece.round)
            entry["problems"] = [problem_json(found) for found in dict.fromkeys(problems)]
            kinds[piece.kind]["pieces"].append(entry)
        return kinds.values()

    def _rulebook(self) -> Pages:
        edition, sheet_options = self._edition, self._edition.options.sheets
        pages, known, self._faces = [], set(self._report.diagnostics), {}
        with self._report.listening():
            if edition.has_rulebook:
                area = printable_area(sheet_options)
                pages = rulebook_pages(edition.context, edition.contents, sheet_options.paper, area)
        entries = [self._entry(f"page-{n}", page.frame, None) for n, page in enumerate(pages, 1)]
        kinds = [{"kind": "rulebook", "name": "Rulebook", "pieces": entries}] if entries else []
        return Pages(
            kinds, [found for found in self._report.diagnostics if found not in known], self._faces
        )

    def _entry(self, name: str, front: Frame, back: Frame | None) -> Json:
        faces = {"front": self._keep(front), "back": back and self._keep(back)}
        size = {"width": round(front.width / MM, 2), "height": round(front.height / MM, 2)}
        blank: Json = {"text": "", "words": "", "place": "", "count": 1, "round": False}
        return {"id": name, **faces, **size, **blank, "problems": []}

    def _keep(self, face: Frame) -> str:
        name = self._fingerprints.of(face).hex()
        self._faces.setdefault(name, face)
        return name


def _places(edition: Edition) -> Iterator[tuple[Card, Place]]:
    """Where each card was written, and where it was translated, well or badly."""
    game = edition.game
    for card in (*edition.source.cards, *game.cards):
        yield from ((card, place) for place in (card.place, *card.places.values()))
    if wanting := [card for card in game.cards if card.untranslated]:
        yield from _faulty_translations(wanting, game)


def _faulty_translations(cards: list[Card], game: Game) -> Iterator[tuple[Card, Place]]:
    origins = Origins(game.folders)
    chain = CatalogueChain(game.language, read_layers(game.folders, game.language, Report()) or [])
    for card in cards:
        for text in card_texts(card, game, origins.of(card.place.file)):
            if isinstance(found := chain.look_up(text), Fault) and found.place:
                yield card, found.place


def _words(card: Card) -> str:
    values = card.note, card.picture, *card.extra.values(), *card.tags
    return " ".join(value if isinstance(value, str) else value.written for value in values if value)


def _files_of(cards: Iterable[Card]) -> Iterator[Path]:
    values = (value for card in cards for value in (card.picture, *card.extra.values()))
    return (value.path for value in values if isinstance(value, PictureFile))
