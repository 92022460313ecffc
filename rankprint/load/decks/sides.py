"""Tells from the names of finished pictures which are backs, and whose."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report

_BACK = "back|r(?:ü|u\u0308|ue)ckseite|verso|reverso|dorso"
_FRONT = "front|vorderseite|recto|anverso"
_SIDE = rf"(?:(?P<back>{_BACK})|{_FRONT})"
_NAMES = (
    re.compile(rf"(?i)[-_ !]*(?:(?P<name>[^-_ !].*?)[-_ .]+)??{_SIDE}"),
    re.compile(rf"(?i)(?P<name>card|\d+){_SIDE}"),
    re.compile(rf"(?i){_SIDE}[-_ ]?(?P<name>\d+)"),
    # The Game Crafter and Component Studio name their files so, with any number of copies.
    re.compile(r"(?i)(?P<name>.+?) ?\[(?:(?P<back>back)|face)(?:, ?(?P<count>\d+))?\]"),
)
_LETTERED = re.compile(r"(.+?(?:[-_ .]|(?<=\d)))([abf])")
_FOLDER = re.compile(rf"(?i)(?:card[-_ ]?)?(?:(?P<back>{_BACK})|{_FRONT}|face)[sn]?")
_LIKE_A_BACK = re.compile(
    r"(?i)(card[-_ ]?)?back(s|side)?[-_ (\d)]*|.*([-_]back|[\[(]back[\])])|back[-_].*"
)
_LIKE_A_COUNT = re.compile(r"(?i)(\d{1,2})x[-_ ].+|.+[-_ (\[]x(\d{1,2})[)\]]?")


class Side(NamedTuple):
    face: str
    """This is `ace` for `Ace.png`, `ace-front.png` and `ace back.png`. The back of all has none."""
    is_back: bool = False
    copies: str | None = None


def is_side_folder(name: str) -> bool:
    """Tells whether a folder is named like `fronts` or `backs`."""
    return bool(_FOLDER.fullmatch(name))


def sides_of(paths: Sequence[Path], folder: Path) -> dict[Path, Side]:
    """Returns what each name says. `paths` lie in `folder`, or in its folders for each side."""
    if letters := _paired_by(paths, "bf"):
        return {path: Side(face, letter == "b") for path, (face, letter) in letters.items()}
    sides = {path: _side(path.stem) for path in paths}
    backs = [path for path in paths if _lies_among_backs(path, folder)]
    faces = {sides[path].face for path in sides.keys() - backs}
    for path in backs:
        is_shared = len(backs) == 1 and sides[path].face not in faces
        sides[path] = Side("" if is_shared else sides[path].face, is_back=True)
    return sides


def backs_among(sides: Mapping[Path, Side]) -> dict[str, Path]:
    """Returns the backs by the name of their face. `back.png`, the back of all, has no name."""
    faces = {side.face for side in sides.values() if not side.is_back}
    backs = {side.face: path for path, side in sides.items() if side.is_back}
    for name in ("card", "cards"):
        if name in backs and name not in faces:
            backs.setdefault("", backs[name])
    return {name: path for name, path in backs.items() if not name or name in faces}


def warn_of_misread_names(faces: Sequence[Path], folder: Path, report: Report) -> None:
    """Warns of the fronts whose names may mean a back, or a number of copies."""
    strays = [p for p in faces if _LIKE_A_BACK.fullmatch(p.stem) or _lies_among_backs(p, folder)]
    # "01b" may be the back of "01a", or a second card.
    strays += [path for path, (_, letter) in _paired_by(faces, "ab").items() if letter == "b"][:1]
    for path in strays:
        message = "this is named like a back, and is printed as a card's front"
        hint = "name the one back of all back.png, and that of ace.png ace-back.png"
        report.warning("stray-back", Place(str(path)), message, hint)
    for path in faces:
        if found := _LIKE_A_COUNT.fullmatch(path.stem):
            count = int(found[1] or found[2])
            message = f"this name may ask for {count} copies, and one is printed"
            hint = f'for {count}, name it "{path.stem}[face,{count}]{path.suffix}"'
            report.warning("unread-count", Place(str(path)), message, hint)


def _lies_among_backs(path: Path, folder: Path) -> bool:
    named = _FOLDER.fullmatch(path.parent.name)
    return bool(path.parent != folder and named and named["back"])


def _side(stem: str) -> Side:
    found = next(filter(None, (pattern.fullmatch(stem) for pattern in _NAMES)), None)
    if not found:
        return Side(stem.casefold())
    count = found.groupdict().get("count")
    return Side((found["name"] or "").casefold(), bool(found["back"]), count)


def _paired_by(paths: Sequence[Path], letters: str) -> dict[Path, tuple[str, str]]:
    """Returns each face's name and last letter, if every name ends in one and has its partner."""
    named = {p: (m[1], m[2]) for p in paths if (m := _LETTERED.fullmatch(p.stem.casefold()))}
    pairs = {(face, letter) for face, _ in named.values() for letter in letters}
    return named if len(named) == len(paths) and pairs == set(named.values()) else {}
