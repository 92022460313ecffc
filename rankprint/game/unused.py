"""Warns of the files and fields of a game that nothing reads or shows."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, Report, counted, problem
from rankprint.load import bundled
from rankprint.load.decks.deck import DECK_SUFFIXES, is_deck, is_foreign_deck
from rankprint.load.decks.kinds import Kinds
from rankprint.load.decks.picture_folder import is_clutter, is_picture
from rankprint.load.files import read_utf8
from rankprint.load.game_file import FONT_SUFFIXES, NAME, PIECES, files_in
from rankprint.load.root import folded_name, inside
from rankprint.model.game import Card, Game, PictureFile, Root
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import RULEBOOK, Layout

_YAML = (".yaml", ".yml")
_READ_IN = {"layouts": _YAML, "fonts": FONT_SUFFIXES, "locales": (".po", ".pot", ".mo", *_YAML)}
_FOLDERS = ("decks", "pictures", *_READ_IN)
_NOT_FOR_THE_GAME = re.compile(
    r"(read.?me|licen[cs]e|copying|ofl|fontlog|credits|authors|change(s|log)|notes?|todo)\b.*"
    r"|.*\.(md|pdf|zip)|requirements.*|(mkdocs|_config|environment|(docker-)?compose)\.ya?ml"
    r"|out(put)?|build|dist|docs?|originals|site|screenshots|venv|node_modules|_.*",
    re.IGNORECASE,
)
_RULES = re.compile(r"(?i)(rules|rulebook)\.(md|txt|docx?|odt|rtf)")
_PATTERN = re.compile(r"[^\s\"',/:]*\{\w+\}[^\s\"',]*\.\w+")


def warn_of_unused_fields(
    cards: Iterable[Card], layouts: Mapping[str, Layout], report: Report
) -> None:
    """Warns once for each field that the user's cards fill in and their layout never shows."""
    holders: dict[tuple[str, str], list[Card]] = {}
    own = [card for card in cards if card.count and not card.bundled]
    kinds = {kind for kind in {card.kind for card in own} if _hides_a_field(layouts[kind])}
    for card in own if kinds else ():
        if card.kind in kinds:
            for name in _unshown(card, layouts[card.kind]):
                holders.setdefault((card.kind, name), []).append(card)
    # A box with an error would make its field seem unused.
    if report.failed:
        return
    for (kind, name), alike in holders.items():
        message = (
            f'no box of {kind} shows "{name}", which is given on {counted(len(alike), "card")}'
        )
        box = "picture" if layouts[kind].fields.get(name, name) == "picture" else "text"
        hint = f"add a box to layouts/{kind}.yaml, such as {name}: {{{box}: {{field: {name}}}}}; "
        hint += how_to_ignore("unused-field", f"{kind}/{name}")
        found = problem("unused-field", alike[0].place_of(name), message, hint, "warning")
        report.add(found.about(alike[0].piece))


def _hides_a_field(layout: Layout) -> bool:
    return not layout.shown >= {layout.text_field, "note", "picture", *layout.fields}


def _unshown(card: Card, layout: Layout) -> list[str]:
    given = {"note": card.note, "picture": card.picture, **card.extra}
    # On a fixed piece, or on one that is all picture, the text is only a name.
    if card.in_deck and not (card.picture and "picture" in layout.shown):
        given[layout.text_field] = card.text
    return [name for name, value in given.items() if value and name not in layout.shown]


def warn_of_unused_files(game: Game, rulebook: str | None, report: Report) -> None:
    """Warns of what looks meant for the game in its own folder, and is never read.

    `rulebook` is the file that its `game.yaml` names.
    """
    folder = _Folder(game, rulebook)
    for path, fix in folder.unused():
        name = path.relative_to(folder.home).as_posix()
        what = "nothing in this folder is used" if path.is_dir() else "this file is not used"
        hint = f"{fix}; {how_to_ignore('unused-file', name)}"
        report.warning("unused-file", Place(str(path)), what, hint)


def how_to_add_cards(home: Path) -> str:
    """Returns the hint for a game with no cards, whose deck may only lie in the wrong place."""
    for path in _entries(home):
        if path.is_dir() and path.name != "decks" and path.name.lower() in ("deck", "decks"):
            return f'rename the folder "{path.name}" to decks'
        is_own_file = path.name.lower().partition(".")[0] in ("game", "pieces", "style", RULEBOOK)
        if path.suffix.lower() in DECK_SUFFIXES and not is_own_file:
            return f'if "{path.name}" is its deck, move that into a folder named decks'
    return "put a deck file in its decks/ folder"


class _Folder:
    def __init__(self, game: Game, rulebook: str | None) -> None:
        own = game.folders[-1]
        self.home, self._root, self._game = own.path, own.root, game
        self._rulebook = folded_name(os.path.normpath((rulebook or "").replace("\\", "/")))
        values = (v for card in game.cards for v in (card.picture, *card.extra.values()))
        paths = {value.path for value in values if isinstance(value, PictureFile)}
        self._pictures = {folded_name(path.name) for path in paths}
        # Layouts and other languages are read only when they are printed, so they are searched.
        sources = [self.home / NAME, *([self.home / rulebook] if rulebook else [])]
        sources += [p for n in ("layouts", "locales") for p in files_in(own, n, _YAML, Report())]
        self._text = folded_name("\n".join(_text_of(self._root, sources)))
        self._patterns = {re.sub(r"\{\w+\}", "*", p) for p in _PATTERN.findall(self._text)}

    def unused(self) -> Iterator[tuple[Path, str]]:
        """Yields each file or folder with the way to put it to use."""
        for path in _entries(self.home):
            if self._holds_rulebook(path) or (path.name in (NAME, PIECES) and path.is_file()):
                continue
            if path.name in _FOLDERS or _is_same(path, self.home / path.name.lower(), _FOLDERS):
                yield from self._unused_inside(path, path.name.lower())
            elif fix := self._fix_for_folder(path) if path.is_dir() else self._fix_for_file(path):
                yield path, fix

    def _unused_inside(self, folder: Path, name: str) -> Iterator[tuple[Path, str]]:
        for path in _entries(folder):
            if self._holds_rulebook(path) or (name == "decks" and is_deck(path)):
                continue
            if is_picture(path.name) or (name in ("pictures", "decks") and path.is_dir()):
                yield from self._unused_pictures(path)
            elif fix := self._fix_inside(path, name):
                yield path, fix

    def _fix_inside(self, path: Path, folder: str) -> str | None:
        if folder == "decks" and not is_foreign_deck(path):
            return f"a deck's name ends in one of {', '.join(DECK_SUFFIXES)}"
        # Other files among the pictures are what those were made from.
        if not (suffixes := _READ_IN.get(folder)):
            return None
        if path.is_dir():
            is_meant = any(inner.suffix.lower() in suffixes for inner in _files_under(path))
            return f"move its files up into {folder}/" if is_meant else None
        if path.suffix.lower() not in suffixes:
            return f"{folder}/ holds files whose names end in {suffixes[0]}"
        if folder == "layouts" and not self._is_layout_used(kind := path.stem.lower()):
            return f'no card is of the kind "{kind}": add some, or name the file after their kind'
        return None

    def _unused_pictures(self, path: Path) -> Iterator[tuple[Path, str]]:
        pictures = [p for p in _files_under(path) if is_picture(p.name)]
        unused = [picture for picture in pictures if not self._is_picture_used(picture)]
        if path.is_dir() and len(unused) == len(pictures) > 1:
            yield path, "name its pictures on cards, or put it in decks/ to make a card of each"
        else:
            yield from ((picture, "name it as a card's picture") for picture in unused)

    def _fix_for_file(self, path: Path) -> str | None:
        stem, suffix = path.name.lower().partition(".")[0], path.suffix.lower()
        if stem == "pieces" or (stem == "game" and ".y" in path.name.lower()):
            return f"Rankprint reads only the file that is named exactly {stem}.yaml"
        if _RULES.fullmatch(path.name):
            fix = f'to print rules, write them as YAML and put "{RULEBOOK}: FILE" in {NAME}'
            return None if self._game.rulebook else fix
        if suffix in FONT_SUFFIXES or suffix == ".po":
            return f"move it into {'locales' if suffix == '.po' else 'fonts'}/"
        if suffix in _YAML:
            keys = set(re.findall(r"(?m)^(\w+):", "".join(_text_of(self._root, [path]))))
            if "blocks" in keys:
                return f'to print it, put "{RULEBOOK}: {path.name}" in {NAME}'
            if stem == "style" or keys & {"front", "back", "colours", "size"}:
                return "if it is a layout, move it into layouts/"
        names_kind = bool(Kinds(self._game.layouts).within(stem))
        if (suffix in DECK_SUFFIXES and (suffix != ".txt" or names_kind)) or is_foreign_deck(path):
            return "if it is a deck, move it into decks/"
        return None

    def _fix_for_folder(self, folder: Path) -> str | None:
        held = _entries(folder)
        if any(path.name == NAME for path in held):
            return None  # another game
        pictures = [path for path in _files_under(folder) if is_picture(path.name)]
        if not held or any(map(self._is_picture_used, pictures)):
            return None
        for name in _FOLDERS:
            if folder.name.lower() in (name, name.removesuffix("s")) and name != "pictures":
                return f"rename it {name}"
        if any(path.suffix.lower() in DECK_SUFFIXES and path.suffix != ".txt" for path in held):
            return "if it holds decks, move them into decks/"
        if any(is_picture(path.name) for path in held):
            return "to make a card of each picture, move the folder into decks/"
        return None

    def _holds_rulebook(self, path: Path) -> bool:
        name = folded_name(str(path.relative_to(self.home)))
        return f"{self._rulebook}{os.sep}".startswith(f"{name}{os.sep}")

    def _is_picture_used(self, path: Path) -> bool:
        name, whole = folded_name(path.name), folded_name(path.as_posix())
        is_named = name in self._pictures or name in self._text
        return is_named or any(fnmatchcase(whole, f"*/{pattern}") for pattern in self._patterns)

    def _is_layout_used(self, kind: str) -> bool:
        """A restyle counts as used, even where the game has dropped those cards."""
        folders = (bundled.LAYOUTS, *(f.path / "layouts" for f in self._game.folders[:-1]))
        if any(kind == path.stem.lower() for folder in folders for path in _entries(folder)):
            return True
        mention = rf"(?m)\b(?:extends|kind) *: *[\"']?{re.escape(kind)}\b|^{re.escape(kind)}:"
        return any(c.kind == kind for c in self._game.cards) or bool(re.search(mention, self._text))


def _is_same(path: Path, other: Path, names: Collection[str]) -> bool:
    """Tells whether "Decks" is the folder "decks", as it is on Windows and macOS."""
    with suppress(OSError):
        return other.name in names and path.samefile(other)
    return False


def _entries(folder: Path) -> list[Path]:
    """Returns what a folder holds but for clutter and links, which could lead out of the game."""
    try:
        paths = [path for path in folder.iterdir() if not path.is_symlink()]
        return sorted(p for p in paths if not (is_clutter(p.name) or _is_paperwork(p)))
    except OSError:
        return []


def _is_paperwork(path: Path) -> bool:
    """Tells whether this is about the game or made from it. A layout may have any name."""
    is_layout = path.parent.name == "layouts" and path.suffix.lower() in _YAML
    is_meant = is_layout or _RULES.fullmatch(path.name)
    return not is_meant and bool(_NOT_FOR_THE_GAME.fullmatch(path.name))


def _files_under(path: Path, depth: int = 4) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif depth:
        for inner in _entries(path):
            yield from _files_under(inner, depth - 1)


def _text_of(root: Root, paths: Sequence[Path]) -> Iterator[str]:
    for path in paths:
        if inside(root, path):
            with suppress(RankprintError):
                yield read_utf8(path, Report()).decode()
