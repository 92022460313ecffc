"""Makes cards from fields, by the same rules for every deck format."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Diagnostic, Place, Report, did_you_mean, problem
from rankprint.load import limits
from rankprint.load.root import locate
from rankprint.load.yaml.nodes import Scalar
from rankprint.load.yaml.typed import as_flag, wrong
from rankprint.model.game import NOTHING, Card, Emoji, Picture, PictureFile, Root, TableHead
from rankprint.model.layout import Layout

FIELDS = ("text", "id", "note", "picture", "count", "tags", "translate")
_COUNT = re.compile(
    r"\+?([0-9]+|[0-9]{1,3}(?:[, \xa0][0-9]{3})+)(?:[.,]0{1,2}|(?:[.,]0+)?[eE]\+?0+)?"
)
_ASCII_GAPS = bytes(c if chr(c).isalnum() else 32 for c in range(256))
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_GLUED_WORD = re.compile(r"\xa0(?=[^\W\d])")
_LINE_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€[™œ˜“”¦]|ðŸ")
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
_TAG_SEPARATOR = re.compile("[,\n，、،]")
_MOST_HINTS = 25
# Spreadsheets save a true or false cell in their own language.
_SPREADSHEET_FLAGS = {
    **dict.fromkeys(("1", "y", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), True),
    **dict.fromkeys(("0", "n", "falsch", "faux", "falso", "onwaar"), False),
}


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


def clean(text: str) -> str:
    """Returns the text trimmed, in NFC, and with one kind of line break."""
    if not text.isprintable():
        text = _LINE_BREAK.sub("\n", text).replace("\ufeff", "").replace("\t", " ")
        text = text.strip().strip("\u200b")
        # Text copied from a web page may have only no-break spaces, and could never wrap.
        if " " not in text and len(_GLUED_WORD.findall(text)) > 1:
            text = text.replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.strip())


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
        self.cards: list[Card] = []
        self.tables: list[TableHead] = []
        self.language = context.language
        self._entries = self._missing_pictures = 0
        home = context.game_folder or folder
        self._picture_folders = list(dict.fromkeys((folder, home, home / "pictures")))
        self._pictures: dict[str, tuple[Picture | None, Sequence[Diagnostic]]] = {}

    def fields_of(self, kinds: Iterable[str]) -> tuple[str, ...]:
        extra = (name for kind in kinds for name in self.context.layouts[kind].fields)
        return tuple(dict.fromkeys((*FIELDS, *extra)))

    def count(self, place: Place) -> None:
        """Counts an entry towards the limit on cards, whether or not it makes a card."""
        self._entries += 1
        if self._entries > limits.CARDS:
            raise limits.too_many(place, limits.CARDS, "cards")

    def add_text(self, kind: str, typed: Scalar) -> None:
        """Adds a card that has only a text. Most cards do, so a sound one is made at once."""
        problems = Report()
        text = _checked_text(typed, problems)
        if text and not problems.diagnostics and self.context.layouts[kind].required <= {"text"}:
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
        picture: Picture | None = None,
    ) -> None:
        """Adds a card, unless it lacks a text that it needs. All `fields` belong to `kind`.

        `problems` are those that the caller has found, and `picture` is one that it has located.
        """
        layout = self.context.layouts[kind]
        given = _filled_fields(layout, fields, problems)
        texts = (typed for name, typed in given.items() if layout.fields.get(name) == "text")
        naming = given.get("text") or next(texts, None)
        needed = layout.required
        if not (naming or "picture" in given or "id" in given):
            needed = needed | {"text"}
        for name in sorted(needed.difference(given)):
            problems.add(_missing_field(layout, name, place))
        if "text" in needed and "text" not in given:
            self.report.add(*problems.diagnostics)
            return
        text = given.pop("text", None) or Scalar("", place)
        card = Card(
            kind=kind,
            id=given["id"].text if "id" in given else default_id(naming.text if naming else ""),
            text=text.text,
            place=text.place,
            note=given["note"].text if "note" in given else None,
            picture=picture or self._picture(given.get("picture"), problems),
            count=_copies(given["count"], problems) if "count" in given else 1,
            tags=_tags(given["tags"].text) if "tags" in given else (),
            translate="translate" not in given or _translates(given["translate"], problems),
            id_written="id" in given,
            language=self.language,
            extra=self._layout_fields(layout, given, problems),
            places=_places(given, text.place),
            diagnostics=problems.diagnostics,
        )
        self.report.add(*card.diagnostics)
        self.cards.append(card)

    def _layout_fields(
        self, layout: Layout, given: Mapping[str, Scalar], problems: Report
    ) -> Mapping[str, str | Picture]:
        """Returns the values of the fields that the layout adds to those of every card."""
        values: dict[str, str | Picture] = {}
        for name, typed in given.items():
            if name in FIELDS:
                continue
            if layout.fields[name] != "picture":
                values[name] = typed.text
            elif picture := self._picture(typed, problems):
                values[name] = picture
        return values or NOTHING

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
        if text := _checked_text(typed, problems):
            given[name] = typed if text == typed.text else Scalar(text, typed.place)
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


def _checked_text(typed: Scalar, problems: Report) -> str:
    """Returns the cleaned text, and adds what looks damaged in it to `problems`."""
    text, place = typed.text, typed.place
    if len(text) > limits.FIELD_CHARACTERS:
        raise limits.field_too_large(place)
    if not text.isascii() and (found := _GARBLED.search(text)):
        message = f'"{found[0]}" looks like a letter that an earlier program garbled'
        problems.warning("garbled-text", place, message, "retype it")
    if "?? ??" in text:
        message = "these question marks look like letters that were lost in saving"
        hint = "save the original as UTF-8"
        problems.warning("garbled-text", place, message, hint)
    if not text.isprintable() and (found := _CONTROL.search(text)):
        message = f"this has the invisible character U+{ord(found[0]):04X}, which is not text"
        problems.error("bad-character", place, message, "retype it")
        text = _CONTROL.sub("", text)
    return clean(text)


@lru_cache(maxsize=1024)
def _tags(text: str) -> tuple[str, ...]:
    tags = (tag.strip() for tag in _TAG_SEPARATOR.split(text))
    return tuple(dict.fromkeys(filter(None, tags)))


def _translates(typed: Scalar, problems: Report) -> bool:
    flag = _SPREADSHEET_FLAGS.get(typed.text.lower())
    return as_flag(typed, "translate", problems) is not False if flag is None else flag


def _copies(typed: Scalar, problems: Report) -> int:
    """Returns the number of copies, or 1 after adding what is wrong with it to `problems`."""
    if len(typed.text) == 1 and typed.text in "123456789":
        return int(typed.text)
    found = _COUNT.fullmatch(unicodedata.normalize("NFKC", typed.text))
    digits = re.sub(r"\D", "", found[1]).lstrip("0") if found else ""
    if not digits:
        hint = "write the number of copies, such as 2; to leave the card out, remove it"
        wrong(typed, "count", "a whole number from 1 up", hint, problems)
        return 1
    if int(digits[:9]) > limits.CARDS:
        problems.add(*limits.too_many(typed.place, limits.CARDS, "pieces").diagnostics)
        return 1
    return int(digits)


def _places(given: Mapping[str, Scalar], text: Place) -> Mapping[str, Place]:
    """Returns where the fields were written that are not on the line of the card's text."""
    places = {name: typed.place for name, typed in given.items() if typed.place.line != text.line}
    return places or NOTHING


def is_emoji(written: str) -> bool:
    """Tells an emoji from a file's name, which would have a letter, a digit or a dot."""
    rest = _KEYCAP.sub("", written).replace("ℹ", "")
    return not any(c.isalnum() or (c.isascii() and c != " ") for c in rest)
