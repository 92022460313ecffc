"""Words that a player sees, apart from the cards: each has a key, so each can be translated."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rankprint.diagnostics import Place

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")


class Message(NamedTuple):
    """Source text. `{name}` stands for a value, and `{count}` chooses between text and plural."""

    key: str
    text: str
    place: Place
    language: str = "en"
    plural: str | None = None
    note: str = ""
    """What a translator needs to know."""
    rich: bool = False
    """The text has markup, which a translation must keep sound."""


class Translation(NamedTuple):
    forms: tuple[str, ...]
    """The translated text, or one text for each plural form."""
    place: Place
    form_for: Callable[[int], int]
    """The plural rule of the catalogue that the forms came from."""


class ResolvedText(NamedTuple):
    """Text ready to print, with the place to point at if it does not fit."""

    text: str
    place: Place
    untranslated: bool = False
    language: str = ""
    """This is set if the text is not meant to be in the edition's language."""


@dataclass(frozen=True)
class Words:
    """The wording of one edition. A message with no translation is said as it was written."""

    translations: Mapping[str, Translation] = field(default_factory=dict)
    untranslated: frozenset[str] = frozenset()
    """The keys that needed a translation and have no usable one; a draft marks them."""
    second_language: str | None = None
    second: Mapping[str, Mapping[str, ResolvedText]] = field(default_factory=dict)
    """What the deck cards say in the second language, by piece and then by field."""
    second_words: "Words | None" = None
    """The keywords of rich text, in the second language."""

    def say(self, message: Message, values: Mapping[str, object] | None = None) -> ResolvedText:
        count = values.get("count") if values else None
        number = abs(count) if isinstance(count, int) else 1
        if translation := self.translations.get(message.key):
            form = translation.form_for(number) if message.plural else 0
            text, place = translation.forms[form], translation.place
        else:
            text = message.plural if message.plural and number != 1 else message.text
            place = message.place
        if values:
            text = PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)
        return ResolvedText(text, place, message.key in self.untranslated)
