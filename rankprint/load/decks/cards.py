"""Makes cards from fields, by the same rules for every deck format."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rankprint.diagnostics import Diagnostic, Place, Report, did_you_mean, problem
from rankprint.load import limits
from rankprint.load.decks.field_values import (
    is_plain,
    read_count,
    read_focus,
    read_tags,
    read_translate,
    read_words,
)
from rankprint.load.decks.kinds import FLASHCARDS, IMAGES, Kinds
from rankprint.load.root import locate
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import NOTHING, Card, Emoji, Picture, PictureFile, Root, TableHead
from rankprint.model.layout import WORDS, Layout

FIELDS = ("text", "id", "note", "picture", "focus", "count", "tags", "translate")
_UNPRINTED = {"id", "focus", "count", "tags", "translate"}
_ASCII_GAPS = bytes(c if chr(c).isalnum() else 32 for c in range(256))
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
_MOST_HINTS = 25
_MOST_GUESSED_COPIES = 999
_BESIDE_A_DECK = ("photos", "images", "art", "collection.media")
"""People and other tools keep a table's pictures in a folder of one of these names."""

Focus: TypeAlias = tuple[float, float] | None


class TableOptions(NamedTuple):
    """These options say how to read a table or text file that does not say so itself."""

    kind: str | None = None
    columns: Mapping[str, str] = NOTHING
    """This maps a heading to the field that it stands for."""
    sheet: str | None = None
    picture_bleed: float | None = None
    """The pictures of the kind `images` include this much bleed, in mm."""


class DeckContext(NamedTuple):
    root: Root
    game_folder: Path | None
    layouts: Mapping[str, Layout]
    language: str
    table: TableOptions
    may_drop: bool = False
    game_kinds: Sequence[str] = ()
    """The game's rules use these kinds, or its folders have layouts for them."""


def default_id(text: str) -> str:
    """Returns the id of a card that has none written, before any `-2`. `text` is in NFC."""
    if text.isascii():
        words = text.lower().encode("ascii").translate(_ASCII_GAPS).decode("ascii")
    else:
        words = "".join(map(_kept_in_id, text.casefold()))
    leading = "-" if words.startswith(" ") else ""
    return (leading + "-".join(words.split()))[:60].strip("-") or "card"


@cache
def _kept_in_id(character: str) -> str:
    """Returns a letter, mark or digit as it is, and a space for any other character."""
    return character if unicodedata.category(character)[0] in "LMN" else " "


@lru_cache(maxsize=256)
def suggestion(word: str, known: tuple[str, ...]) -> str:
    """Returns `did_you_mean`'s hint, remembered because a deck may repeat a slip on every card."""
    return did_you_mean(word, known)


class CardMaker:
    """Collects the cards of one deck. A card's problems go to the report and stay on the card."""

    def __init__(self, folder: Path, context: DeckContext, report: Report) -> None:
        self.context, self.report = context, report
        self.kinds = Kinds(context.layouts, context.game_kinds)
        self.cards: list[Card] = []
        self.tables: list[TableHead] = []
        self.language = context.language
        self._fields: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.needs_only_text = cache(lambda kind: context.layouts[kind].required <= {"text"})
        self._entries = self._missing_pictures = 0
        home = context.game_folder or folder
        beside = (folder / name for name in _BESIDE_A_DECK)
        self._picture_folders = list(dict.fromkeys((folder, home, home / "pictures", *beside)))
        self._pictures: dict[str, tuple[Picture | None, Sequence[Diagnostic]]] = {}

    def fields_of(self, kinds: Iterable[str]) -> tuple[str, ...]:
        kinds = tuple(kinds)
        if kinds not in self._fields:
            extra = (name for kind in kinds for name in self.context.layouts[kind].fields)
            self._fields[kinds] = tuple(dict.fromkeys((*FIELDS, *extra)))
        return self._fields[kinds]

    def know(self, picture: PictureFile) -> None:
        """Lets the next card name a picture that the caller has found, by its `written` name."""
        self._pictures[picture.written] = picture, ()

    def errors_in(self, name: str, typed: Scalar) -> Sequence[Diagnostic]:
        """Returns what would be wrong with this as a card's count, picture or note."""
        if len(typed.text) > limits.FIELD_CHARACTERS:
            return limits.field_too_large(typed.place).diagnostics
        problems = Report()
        typed = Scalar(read_words(typed, problems), typed.place)
        if name == "count" and read_count(typed, problems) > _MOST_GUESSED_COPIES:
            message = f"{typed.text} is too large to be taken for a number of copies"
            problems.error(
                "bad-value", typed.place, message, 'if it is one, head the column "count"'
            )
        elif name == "picture":
            self._picture(typed, problems)
        return [found for found in problems.diagnostics if found.severity == "error"]

    def count(self, place: Place) -> None:
        """Counts an entry towards the limit on cards, whether or not it makes a card."""
        self._entries += 1
        if self._entries > limits.CARDS:
            raise limits.too_many(place, limits.CARDS, "cards")

    def add_text(self, kind: str, typed: Scalar) -> None:
        """Adds a card that has only a text. Most cards do, so a sound one is made at once."""
        if is_plain(text := typed.text) and self.needs_only_text(kind):
            card = Card(kind, default_id(text), text, typed.place, language=self.language)
            self.cards.append(card)
        else:
            self.add(kind, {"text": typed}, typed.place, Report())

    def add(
        self,
        kind: str,
        fields: Mapping[str, Scalar],
        place: Place,
        problems: Report,
        guessed: Mapping[str, str] = NOTHING,
    ) -> None:
        """Adds a card, unless it lacks a text that it needs. All `fields` belong to `kind`.

        `problems` are those that the caller has found.
        """
        layout = self.context.layouts[kind]
        given = _filled_fields(layout, fields, problems)
        texts = (typed for name, typed in given.items() if layout.fields.get(name) in WORDS)
        naming = given.get("text") or next(texts, None)
        count = read_count(given["count"], problems) if "count" in given else 1
        needed = layout.required
        if not (naming or "picture" in given or "id" in given):
            needed = needed | {"text"}
        for name in sorted(needed.difference(given)):
            problems.add(_missing_field(layout, name, place))
        if "text" in needed and "text" not in given:
            self.report.add(*(problems.diagnostics if count else ()))
            return
        if kind == FLASHCARDS and given.keys() - _UNPRINTED == {"answer"}:
            hint = "give it a text or a picture"
            problems.warning("missing-field", place, "this card's front is blank", hint)
        has_focus = "focus" in given and "focus" not in layout.fields
        focus = read_focus(given["focus"], problems) if has_focus else None
        text = given.pop("text", None) or Scalar("", place)
        card = Card(
            kind=kind,
            id=given["id"].text if "id" in given else default_id(naming.text if naming else ""),
            text=text.text,
            place=text.place,
            note=given["note"].text if "note" in given else None,
            picture=self._placed(self._picture(given.get("picture"), problems), kind, focus),
            count=count,
            tags=read_tags(given["tags"].text) if "tags" in given else (),
            translate="translate" not in given or read_translate(given["translate"], problems),
            id_written="id" in given,
            language=self.language,
            extra=self._layout_fields(
                layout, given, None if "picture" in given else focus, problems
            ),
            places=_places(given, text.place),
            # A card that is not printed may well be unfinished.
            diagnostics=problems.diagnostics if count else (),
            guessed=guessed or NOTHING,
        )
        self.report.add(*card.diagnostics)
        self.cards.append(card)

    def _layout_fields(
        self, layout: Layout, given: Mapping[str, Scalar], focus: Focus, problems: Report
    ) -> Mapping[str, str | Picture]:
        """Returns the values of the fields that the layout adds to those of every card."""
        values: dict[str, str | Picture] = {}
        for name, typed in given.items():
            if name not in layout.fields:
                continue
            if layout.fields[name] != "picture":
                values[name] = typed.text
            elif picture := self._placed(self._picture(typed, problems), layout.kind, focus):
                values[name] = picture
        return values or NOTHING

    def _placed(self, picture: Picture | None, kind: str, focus: Focus) -> Picture | None:
        """Returns the picture with its focus, and with the bleed that it is said to include."""
        bleed = self.context.table.picture_bleed if kind == IMAGES else None
        if isinstance(picture, PictureFile) and (focus or bleed is not None):
            return picture._replace(focus=focus, bleed_mm=bleed)
        return picture

    def _picture(self, typed: Scalar | None, problems: Report) -> Picture | None:
        if typed is None:
            return None
        if typed.text not in self._pictures:
            self._pictures[typed.text] = self._find_picture(typed)
        picture, reasons = self._pictures[typed.text]
        for reason in reasons:
            problems.add(replace(reason, line=typed.place.line, column=typed.place.column))
        return picture

    def _find_picture(self, typed: Scalar) -> tuple[Picture | None, Sequence[Diagnostic]]:
        """Returns the picture, or None and the reasons why there is none."""
        if is_emoji(typed.text):
            return Emoji(typed.text), ()
        report, root = Report(), self.context.root
        suggest = self._missing_pictures < _MOST_HINTS
        path = locate(typed.text, self._picture_folders, root, typed.place, report, suggest=suggest)
        if path:
            return PictureFile(typed.text, path), ()
        self._missing_pictures += 1
        return None, report.diagnostics


def _filled_fields(
    layout: Layout, fields: Mapping[str, Scalar], problems: Report
) -> dict[str, Scalar]:
    """Returns the fields that are not empty, cleaned, with the layout's main field as `text`."""
    given = {}
    for name, typed in fields.items():
        if is_plain(typed.text):
            given[name] = typed
        elif text := read_words(typed, problems):
            given[name] = Scalar(text, typed.place)
    if (called := layout.text_field) != "text" and called in given:
        if "text" in given:
            message = f"{layout.kind} call their text {called}, and this card has both"
            hint = f'keep "{called}", or add a box for "text" to the layout'
            problems.error("duplicate-key", given["text"].place, message, hint)
        given["text"] = given.pop(called)
    return given


def _missing_field(layout: Layout, name: str, place: Place) -> Diagnostic:
    called = layout.text_field if name == "text" else name
    message, hint = f"this card has no {called}, which {layout.kind} need", f"add its {called}"
    if name == "picture":
        hint = "give it an emoji or a file as its picture"
    elif name not in layout.required:
        message, hint = f"this card has no {called}, picture or id", "add one, to name it by"
    return problem("missing-field", place, message, hint)


def _places(given: Mapping[str, Scalar], text: Place) -> Mapping[str, Place]:
    """Returns where the fields were written that are not on the line of the card's text."""
    places = {name: typed.place for name, typed in given.items() if typed.place.line != text.line}
    return places or NOTHING


def is_emoji(written: str) -> bool:
    """Tells an emoji from a file's name, which would have a letter, a digit or a dot."""
    rest = _KEYCAP.sub("", written).replace("ℹ", "")
    return not any(c.isalnum() or (c.isascii() and c != " ") for c in rest)
