"""Lists the fonts that a game may use, in the order they are tried. No system font is used."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rankprint.diagnostics import Report
from rankprint.text.characters import HAN, HANGUL, LATIN
from rankprint.text.font_store import BundledFont, may_have, open_bundled
from rankprint.text.fonts import Font, FontFile

# The package, and the file with a gap for "-Italic".
_FAMILIES = {
    "Nunito": ("fontpkg_nunito", "files/Nunito{}[wght].ttf"),
    "Rubik": ("fontpkg_rubik", "files/Rubik{}[wght].ttf"),
    "Noto Sans": ("fontpkg_noto_sans", "files/NotoSans{}[wdth,wght].ttf"),
}
# The pack, the name after "Noto Sans", and a letter that any font for the script has.
_SCRIPT_FONTS = {
    "Arab": ("rtl", "Arabic", "ب"),
    "Hebr": ("rtl", "Hebrew", "ב"),
    "Deva": ("south_asia", "Devanagari", "क"),
    "Beng": ("south_asia", "Bengali", "ক"),
    "Taml": ("south_asia", "Tamil", "க"),
    "Telu": ("south_asia", "Telugu", "క"),
    "Thai": ("sea", "Thai", "ก"),
    "Laoo": ("sea", "Lao", "ກ"),
    "Khmr": ("sea", "Khmer", "ក"),
    "Mymr": ("sea", "Myanmar", "က"),
    "Ethi": ("africa", "Ethiopic", "ሀ"),
}
_HAN_FONTS = {
    "zh-Hans": ("cjk", "SC", "人"),
    "zh-Hant": ("cjk", "TC", "人"),
    "ja": ("cjk", "JP", "の"),
    "ko": ("cjk", "KR", "가"),
}


class Library:
    def __init__(self, font_files: Sequence[Path], report: Report) -> None:
        self._game: dict[str, list[FontFile]] = {}
        self._names = {name.casefold(): name for name in _FAMILIES}
        if font_files:
            from rankprint.text.game_fonts import open_game_font

            for file in (file for path in font_files for file in open_game_font(path, report)):
                self._game.setdefault(file.family.casefold(), []).append(file)
                self._names.setdefault(file.family.casefold(), file.family)

    @property
    def families(self) -> tuple[str, ...]:
        return tuple(self._names.values())

    def has_family(self, name: str) -> bool:
        return name.casefold() in self._names

    def candidates(
        self, family: str, weight: int, italic: bool, script: str, han: str, needed: str = ""
    ) -> Iterator[Font]:
        """Yields every font that might set `script`, the best first, and opens each only then.

        A fallback that is known to lack the characters in `needed` may be passed over.
        """
        for file in self._files(family.casefold(), weight, italic, script, han, needed):
            yield file.at(weight, italic)

    def _files(
        self, family: str, weight: int, italic: bool, script: str, han: str, needed: str
    ) -> Iterator[FontFile]:
        def member(name: str) -> FontFile:
            if name in self._game:
                return min(self._game[name], key=lambda file: file.distance(weight, italic))
            # Layout reports an unknown family; the text is still checked, in the default.
            return open_bundled(_family_font(self._names.get(name, "Nunito"), italic))

        regional = _HAN_FONTS["ko" if script == HANGUL else han or "zh-Hans"]
        own = regional if script in (HAN, HANGUL) else _SCRIPT_FONTS.get(script)
        if own:
            # A family that the game chose sets all that it can. Of ours, Rubik has some Arabic and
            # Hebrew, but not all the letters of Urdu, and it would not match the body text.
            if family in self._game and member(family).covers(own[2]):
                yield member(family)
            yield open_bundled(_noto(own))
            if script == HAN:
                yield from _fallbacks(_HAN_FONTS.values(), needed)
        # Nunito and Rubik have a few Greek letters, for mathematics.
        if script != "Grek" or family in self._game:
            yield member(family)
        if script in (LATIN, "Cyrl", "Grek"):
            yield member("noto sans")
        yield from map(member, self._game)
        yield member("noto sans")
        for files in self._game.values():
            yield from files
        yield from _fallbacks((*_SCRIPT_FONTS.values(), regional, *_HAN_FONTS.values()), needed)


def bundled_fonts() -> list[BundledFont]:
    """Returns every font that a game can use without bringing it along."""
    families = [_family_font(name, italic) for name in _FAMILIES for italic in (False, True)]
    return families + [_noto(entry) for entry in (*_SCRIPT_FONTS.values(), *_HAN_FONTS.values())]


def _family_font(name: str, italic: bool) -> BundledFont:
    package, pattern = _FAMILIES[name]
    return BundledFont(package, pattern.format("-Italic" if italic else ""))


def _noto(entry: tuple[str, str, str]) -> BundledFont:
    pack, name, _ = entry
    axes = "wght" if pack == "cjk" else "wdth,wght"
    file = f"fonts/ofl/notosans{name.lower()}/NotoSans{name}[{axes}].ttf"
    return BundledFont(f"justmytype_intl_{pack}", file)


def _fallbacks(entries: Iterable[tuple[str, str, str]], needed: str) -> Iterator[FontFile]:
    return (open_bundled(font) for font in map(_noto, entries) if may_have(font, needed))
