"""Reads a folder of pictures as a deck."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from rankprint.diagnostics import Place, Report, failure
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.field_values import clean
from rankprint.load.decks.kinds import IMAGES, chosen_kind, kind_in_names, no_kind
from rankprint.load.decks.sides import backs_among, is_side_folder, sides_of, warn_of_misread_names
from rankprint.load.files import unreadable
from rankprint.load.root import inside, report_outside
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import PictureFile

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg", ".heic", ".heif")
_CLUTTER = re.compile(
    r"(\.|~\$).*|#.*#|.*(~|\.(bak|tmp|swp|orig|aae|xmp))|thumbs\.db|desktop\.ini|icon\r|__macosx",
    re.IGNORECASE | re.DOTALL,
)
_FROM_A_CAMERA = re.compile(
    r"(?i)(img|dsc[a-z]?|pxl|mvimg|gopr|dji|pict|imag|sam|_mg|_dsc|p)[-_ e]?\d{4}.*"
    r"|(whatsapp image|screen ?shot|bildschirmfoto|signal|photo|image)[-_ ]*\(?\d.*"
    r"|(19|20)\d\d-?\d\d-?\d\d[-_ t]\d\d.*|[0-9a-f]{8}(-?[0-9a-f]{4}){4}.*"
)
_GAME_FILE = re.compile(r"(?i)game\.(ya?ml|json|txt)(\.\w+)?")
_FINISHED = re.compile(r"(?i)(card[-_ ]?)?back|(card|deck|front|face)s?[-_ ]*\d+|.*\[face.*\]")
"""Card tools give their finished pictures such names, which nobody means as a caption."""


def is_clutter(name: str) -> bool:
    """Tells whether this is a hidden, lock or backup file, or one that a file manager left."""
    return bool(_CLUTTER.fullmatch(name))


def holds_pictures(folder: Path) -> bool:
    try:
        return any(is_picture(entry.name) for entry in folder.iterdir())
    except OSError:
        return True  # so that reading it says what is wrong


def picture_kind(maker: CardMaker, usual: str = "tiles") -> str | None:
    """Returns the game's own kind of picture card or, if it has none, `usual`."""
    own, layouts = maker.context.game_kinds, maker.context.layouts
    if built_in := [kind for kind in ("tiles", "characters") if kind in own]:
        return built_in[0]
    fitting = [
        kind
        for kind in own
        if "picture" in layouts[kind].shown and layouts[kind].required <= {"text", "picture"}
    ]
    return (
        fitting[0] if len(fitting) == 1 and fitting[0] != "questions" else maker.kinds.named(usual)
    )


def read_picture_folder(folder: Path, maker: CardMaker) -> None:
    inner = _side_folders(folder)
    paths = list(_pictures_in(folder, maker, inner))
    sides = sides_of(paths, folder)
    kind = _kind_of(folder, paths, bool(backs_among(sides)), maker)
    names = {path: path.relative_to(folder).as_posix() for path in paths}
    has_backs = kind == IMAGES and maker.context.layouts[kind].fields.get("back") == "picture"
    backs = backs_among(sides) if has_backs else {}
    for path in paths:
        maker.know(PictureFile(clean(names[path]), path))
    used_as_backs = set(backs.values())
    faces = [path for path in paths if path not in used_as_backs]
    if has_backs:
        warn_of_misread_names(faces, folder, maker.report)
    for path in faces:
        here, problems = Place(str(path)), Report()
        fields = {"text": Scalar(path.stem, here), "picture": Scalar(names[path], here)}
        if back := backs.get(sides[path].face) or backs.get(""):
            fields["back"] = Scalar(names[back], Place(str(back)))
        elif backs:
            message = "this card has no back, and others have one"
            hint = f'add "{sides[path].face}-back{path.suffix}", or back.png for all that have none'
            if path.parent != folder:
                hint = f'put "{path.name}" among the backs, or back.png for all that have none'
            problems.warning("missing-back", here, message, hint)
        if kind == IMAGES and (count := sides[path].copies):
            fields["count"] = Scalar(count, here)
        if kind != IMAGES and _FROM_A_CAMERA.fullmatch(path.stem):
            message = f'the caption "{path.stem}" looks like a name that a camera gave'
            problems.warning("camera-name", here, message, "rename the file to what it shows")
        maker.add(kind, fields, here, problems)


def _kind_of(folder: Path, paths: list[Path], has_backs: bool, maker: CardMaker) -> str:
    kinds, place = maker.kinds, Place(str(folder))
    name = Path(os.path.normpath(folder.absolute())).name
    if chosen := chosen_kind(maker.context.table.kind, kinds):
        return chosen
    named = kind_in_names([name], kinds, place)
    # In a game that has picture cards, "Holiday images" are more of those.
    may_be_art = named == IMAGES and not {"tiles", "characters"} & {*maker.context.game_kinds}
    if named and (named in kinds.usual or (may_be_art and has_backs)):
        return named
    if any(path.parent != folder for path in paths) and IMAGES in kinds.names:
        return IMAGES
    if not (kind := picture_kind(maker)):
        raise no_kind(place, kinds)
    if may_be_art and kinds.named(name):
        message = f"these pictures are printed as {kind}, since none of them is a card's back"
        hint = (
            f"if each is a whole face, add a back.png or --kind {IMAGES}; "
            f'if not, name the folder "{kind}"'
        )
        maker.report.warning("guessed-kind", place, message, hint)
    elif sign := next(filter(_is_named_like_art, paths), None):
        message = f'these pictures are printed as {kind}, and so is "{sign.name}"'
        hint = f'if each is a whole face, add --kind {IMAGES}; if not, name the folder "{kind}"'
        maker.report.warning("guessed-kind", place, message, hint)
    return kind


def _is_named_like_art(path: Path) -> bool:
    return bool(_FINISHED.fullmatch(path.stem))


def _side_folders(folder: Path) -> list[Path]:
    """Returns the `fronts` and `backs` of a folder that has no pictures of its own."""
    try:
        inner = [p for p in folder.iterdir() if is_side_folder(p.name) and p.is_dir()]
    except OSError:
        return []
    return [] if holds_pictures(folder) else sorted(filter(holds_pictures, inner))


def _pictures_in(folder: Path, maker: CardMaker, sides: Collection[Path] = ()) -> Iterator[Path]:
    context, report, place = maker.context, maker.report, Place(str(folder))
    try:
        names = [entry.name for entry in folder.iterdir()]
    except OSError as error:
        raise unreadable(place, error) from None
    if len(names) > limits.CARDS:
        raise limits.too_many(place, limits.CARDS, "cards")
    if not (sides or any(map(is_picture, names))):
        hint = _how_to_fill(folder, sorted(names))
        raise failure("empty-deck", place, "this folder has no pictures and no game.yaml", hint)
    for name in sorted((name for name in names if not is_clutter(name)), key=_as_people_count):
        path = folder / name
        # A name that is not in the system's encoding arrives with lone surrogates.
        typed = name.encode("utf-8", "replace").decode("utf-8")
        here = Place(str(folder / typed))
        if not inside(context.root, path):
            report_outside(typed, context.root, here, report)
        elif typed != name:
            report.error("bad-encoding", here, "this file's name is not UTF-8", "rename it")
        elif is_picture(name) and path.is_file():
            yield path
        elif path in sides:
            yield from _pictures_in(path, maker)
        else:
            message = "this is left out: it is not a PNG, JPEG, WebP, SVG or HEIC file"
            hint = "to print it, put it in the folder itself as one of those"
            report.warning("unread-file", here, message, hint)


def _how_to_fill(folder: Path, names: list[str]) -> str:
    if near := next(filter(_GAME_FILE.fullmatch, names), None):
        return f'if it is a game, rename "{near}" to game.yaml'
    inner = (folder / name for name in names if not is_clutter(name))
    if full := next((p for p in inner if os.path.isdir(p) and holds_pictures(p)), None):  # noqa: PTH112
        return f'subfolders are not read: move the pictures up, or name one, such as "{full.name}"'
    return "put PNG, JPEG, WebP or SVG files in it, or name a deck file or a game's folder"


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES) and not is_clutter(name)


def _as_people_count(name: str) -> tuple[list[str], str]:
    """Returns a sort key that puts `2.jpg` before `10.jpg`, on every system alike."""
    parts = re.split(r"([0-9]+)", name.casefold().rpartition(".")[0])
    return [part.zfill(20) if index % 2 else part for index, part in enumerate(parts)], name
