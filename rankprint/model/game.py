"""A game and its cards as frozen data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from rankprint.diagnostics import Diagnostic, Place
from rankprint.model.ignored import Ignored
from rankprint.model.layout import Emoji as Emoji
from rankprint.model.layout import Layout, Located, Rulebook
from rankprint.model.layout import Picture as Picture
from rankprint.model.layout import PictureFile as PictureFile
from rankprint.model.messages import Message, Words
from rankprint.model.score_pad import ScorePad

NOTHING: Mapping[str, Any] = MappingProxyType({})
DEFAULT_SCORER_URL = "http://rankprint.local:8765/"

Root: TypeAlias = Path | tuple[Path, ...]
"""Where a game's files may lie: its own folder, and any that the user has added."""


class Card(NamedTuple):
    kind: str
    id: str
    text: str
    place: Place
    """Where its text was written."""
    note: str | None = None
    picture: Picture | None = None
    count: int = 1  # type: ignore[assignment]  # the interface's name hides tuple.count
    tags: tuple[str, ...] = ()
    translate: bool = True
    id_written: bool = False
    language: str = "en"
    """What the card is written in."""
    extra: Mapping[str, str | Picture] = NOTHING
    """The fields that its layout adds."""
    places: Mapping[str, Place] = NOTHING
    """Where each field other than the text was written."""
    in_deck: bool = True
    """False for the fixed pieces of the box, which tags never filter."""
    bundled: bool = False
    """True for what ships with Rankprint, false for the user's own."""
    untranslated: bool = False
    """A draft prints its source text, marked."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """What reading or translating found wrong with it."""
    retired: bool = False
    """It has left its game, and is printed only where `keep` or `--card` names it."""
    added: bool = False
    """It joined its game late, so it gives way to a card of its id in a game that extends that."""
    guessed: Mapping[str, str] = NOTHING
    """For a note or picture from a column that may be private, the option that leaves it out."""

    @property
    def piece(self) -> str:
        """Returns the name by which `drop`, `--card` and diagnostics know it."""
        return f"{self.kind}/{self.id}"

    def place_of(self, field_name: str) -> Place:
        return self.places.get(field_name, self.place)


class TableHead(NamedTuple):
    """The headings of a table that was read."""

    place: Place
    headings: Mapping[int, str]
    """By column, from 0."""
    sheet: str | None


class Folder(NamedTuple):
    """One game folder in a chain of `extends`."""

    path: Path
    root: Root
    """No file that it names may lie outside it."""
    language: str
    bundled: bool


@dataclass(frozen=True)
class Game:
    name: str
    """Safe in a file name."""
    title: Message
    language: str
    """What the game is written in, and once localised, the edition's language."""
    cards: tuple[Card, ...]
    layouts: Mapping[str, Layout]
    """By kind: every layout that the game could use."""
    folders: tuple[Folder, ...] = ()
    """The furthest ancestor first and the game's own last; none for a single deck file."""
    rules: str | None = None
    rulebook: Rulebook | None = None
    credits: tuple[Message, ...] = ()
    scorer_url: str | None = None
    fonts: tuple[Path, ...] = ()
    words: Words = field(default_factory=Words)
    cover: Located | None = None
    """The picture for the box and the rulebook."""
    dedication: Message | None = None
    retired: tuple[Card, ...] = ()
    """The retired cards that nothing has asked for. Their ids stay valid."""
    dropped: tuple[Card, ...] = ()
    """The inherited cards that `drop` or `keep` left out."""
    tables: tuple[TableHead, ...] = ()
    ignored: Ignored = field(default_factory=Ignored)
    scoring: ScorePad | None = None

    def messages(self) -> Iterator[Message]:
        """Yields the words that are on no card, such as the title, the layouts' and the rules."""
        yield self.title
        if self.dedication:
            yield self.dedication
        yield from self.credits
        if self.scoring:
            yield from self.scoring.messages
        kinds = dict.fromkeys(card.kind for card in self.cards)
        if self.rulebook:
            yield from self.rulebook.messages
            kinds.update(dict.fromkeys(self.rulebook.sample_kinds))
        for kind in kinds:
            yield from self.layouts[kind].messages
