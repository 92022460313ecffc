"""Everything in a game that can be translated, each with its key in a catalogue."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from rankprint.load import bundled
from rankprint.load.message_files import own_messages
from rankprint.model.game import Card, Folder, Game
from rankprint.model.layout import RULEBOOK, Box
from rankprint.model.messages import Message

RANKPRINT = -1
"""The origin of Rankprint's own words and layouts, beneath the first folder of every game."""
HELPER = "helper"

_WORDED = ("text", "rich")
_TUCK_BOX = "tuck-box"
_CLASH_SUFFIX = re.compile(r"(-[0-9]+)+$")


class SourceText(NamedTuple):
    message: Message
    origin: int
    """The position of its folder in the chain. Earlier folders know nothing of it."""
    card: Card | None = None
    redefined: bool = False
    """The card replaces a dropped one with the same id, and means what that one did."""

    @property
    def field(self) -> str:
        return self.message.key.rpartition("/")[2]

    @property
    def in_helper(self) -> bool:
        return self.message.key.startswith(HELPER + "/")

    @property
    def wordless(self) -> bool:
        """A card's `7` or `🚗` may be translated, but need not be."""
        return self.card is not None and not has_words(self.message.text)


class Origins:
    """Tells which folder of a game's chain a file belongs to."""

    def __init__(self, folders: Sequence[Folder]) -> None:
        self._last = max(len(folders) - 1, 0)
        self._folders = [(bundled.LOCALES, RANKPRINT), (bundled.LAYOUTS, RANKPRINT)]
        self._folders += [(folder.path, index) for index, folder in enumerate(folders)]
        self._known: dict[str, int] = {}

    def of(self, file: str) -> int:
        if file not in self._known:
            self._known[file] = self._locate(file)[0]
        return self._known[file]

    def relative(self, file: str) -> str:
        """Returns the file's path within its folder, the same on every system."""
        return self._locate(file)[1]

    def _locate(self, file: str) -> tuple[int, str]:
        for spell in (os.path.abspath, os.path.realpath):
            path = Path(spell(file))
            holders = [(Path(spell(folder)), origin) for folder, origin in self._folders]
            holders = [holder for holder in holders if path.is_relative_to(holder[0])]
            if holders:
                folder, origin = max(holders, key=lambda holder: len(holder[0].parts))
                base = folder.parent if origin == RANKPRINT else folder
                return origin, path.relative_to(base).as_posix()
        return self._last, Path(file).name


def card_fields(card: Card, game: Game) -> dict[str, str]:
    """Returns the card's fields that can be translated, by name."""
    if not card.translate:
        return {}
    fields = {"text": card.text, "note": card.note}
    if card.extra:
        types = game.layouts[card.kind].fields
        fields |= {f: str(value) for f, value in card.extra.items() if types.get(f) in _WORDED}
    return {field: text for field, text in fields.items() if text}


def card_texts(card: Card, game: Game, origin: int) -> Iterator[SourceText]:
    name = card.id
    if not card.id_written:
        name = f"{_CLASH_SUFFIX.sub('', name)[:40]}~{fingerprint(card)}"
    namesakes = (old for old in game.dropped if old.id == card.id and old.kind == card.kind)
    redefined = card.id_written and any(_is_the_same(old, card) for old in namesakes)
    types = game.layouts[card.kind].fields
    for field, text in card_fields(card, game).items():
        key = f"cards/{card.kind}/{name}/{field}"
        rich = str(types.get(field)) == "rich"
        message = Message(key, text, card.place_of(field), card.language, rich=rich)
        yield SourceText(message, origin, card, redefined)


def _is_the_same(old: Card, new: Card) -> bool:
    """Only its picture tells one Bat from another, but a note says who is meant under any photo."""
    if old.note:
        old, new = old._replace(picture=None), new._replace(picture=None)
    return fingerprint(old) == fingerprint(new)


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def fingerprint(card: Card) -> str:
    """Names a card that has no written id by all that it shows.

    Its default id will not do: `bat-2` becomes `bat` when the other Bat is deleted.
    """
    extra = [(f, v if isinstance(v, str) else v.written) for f, v in sorted(card.extra.items())]
    shown = [card.text, card.note or "", card.picture.written if card.picture else ""]
    joined = unicodedata.normalize("NFC", "\0".join(shown + [f"{f}={v}" for f, v in extra]))
    return blake2b(joined.encode("utf-8", "surrogatepass"), digest_size=5).hexdigest()


def messages_of(game: Game) -> Iterator[Message]:
    """Yields the words that are on no card, with those of the box, which no card's layout has."""
    yield from game.messages()
    if game.folders and _TUCK_BOX in game.layouts:
        yield from game.layouts[_TUCK_BOX].messages


def message_texts(messages: Iterable[Message], origins: Origins) -> list[SourceText]:
    by_key = {message.key: message for message in messages if message.text}
    return [SourceText(message, origins.of(message.place.file)) for message in by_key.values()]


def own_texts(*, helper: bool) -> list[SourceText]:
    """Returns Rankprint's words on paper and, with `helper`, those of the scoring helper."""
    topics = sorted(path.stem for path in bundled.LOCALES.glob("*.yaml"))
    on_paper = [text for topic in topics if topic != HELPER for text in topic_texts(topic)]
    return on_paper + (topic_texts(HELPER) if helper and HELPER in topics else [])


def topic_texts(topic: str) -> list[SourceText]:
    return [SourceText(message, RANKPRINT) for message in own_messages(topic).values()]


def all_texts(game: Game, cards: Iterable[Card], origins: Origins) -> Iterator[SourceText]:
    """Yields the texts in the best order for a translator: cards first and the helper last."""
    for card in cards:
        yield from card_texts(card, game, origins.of(card.place.file))
    yield from message_texts(messages_of(game), origins)
    yield from own_texts(helper=bool(game.rules or game.scoring))


def piece_and_box(text: SourceText, game: Game) -> tuple[str | None, str | None]:
    """Returns the piece that shows the text and its box or block, as far as each is known."""
    if text.card:
        return text.card.piece, None
    topic, *path = text.message.key.split("/")
    if topic == RULEBOOK and game.rulebook:
        return RULEBOOK, next((b.name for b in game.rulebook.blocks if b.name == path[0]), None)
    if topic == "credits" and game.rulebook:
        return RULEBOOK, next((b.name for b in game.rulebook.blocks if b.kind == "credits"), None)
    if topic == "scoring":
        return "score-pad", None
    if topic != "layouts":
        return None, None
    kind, side, *names = path
    # A layout that extends another has that one's keys, and may be the only one in use.
    in_use = dict.fromkeys(card.kind for card in game.cards)
    users = [k for k in in_use if text.message in game.layouts[k].messages]
    if not users:
        return kind, None
    layout = game.layouts[kind if kind in users else users[0]]
    return layout.kind, _innermost((layout.back or ()) if side == "back" else layout.front, names)


def _innermost(boxes: Sequence[Box], names: Sequence[str]) -> str | None:
    """Returns the name of the last box along a path of names, which may go on into its fields."""
    for box in boxes:
        if names and box.name == names[0]:
            return _innermost(box.children, names[1:]) or box.name
    return None
