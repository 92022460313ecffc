"""Defines why a text cannot be set. Drawing knows the text's place, and reports it there."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

_MOST_NAMED = 12


@dataclass
class Overflow(Exception):
    """The text does not fit even at `size`, the smallest allowed."""

    lines_needed: int
    lines_available: int
    size: float
    excess_characters: int


class MissingGlyphs(Exception):
    """No font has these characters."""

    def __init__(self, characters: Iterable[str]) -> None:
        self.characters = tuple(dict.fromkeys(characters))
        named = ", ".join(map(_describe, self.characters[:_MOST_NAMED]))
        more = len(self.characters) - _MOST_NAMED
        self.message = f"no font has {named}" + (f" and {more} more" if more > 0 else "")
        scripts = [name for name in dict.fromkeys(map(_script_name, self.characters)) if name]
        them = "it" if len(self.characters) == 1 else "them"
        needed = f"for {' and '.join(scripts)}" if scripts else f"that has {them}"
        self.hint = (
            f"put a font {needed} (a .ttf or .otf file) in the game's fonts/ folder, "
            f"or write the text without {them}"
        )
        super().__init__(self.message)


def _describe(character: str) -> str:
    unnamed = "private use" if unicodedata.category(character) == "Co" else "unnamed"
    name = unicodedata.name(character, f"({unnamed})")
    script = _script_name(character)
    return f"U+{ord(character):04X} {name} ({f'{script} script' if script else 'no script'})"


def _script_name(character: str) -> str:
    from fontTools.unicodedata import script, script_name

    code = script(character)
    return "" if code in ("Zyyy", "Zinh", "Zzzz") else str(script_name(code))
