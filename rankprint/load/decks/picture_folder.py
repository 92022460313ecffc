"""Reads a folder of pictures as a deck."""

import os
import re
from pathlib import Path

from rankprint.diagnostics import Place, Report, failure
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker, clean
from rankprint.load.decks.kinds import Kinds, chosen_kind, kind_in_names, no_kind
from rankprint.load.files import unreadable
from rankprint.load.root import inside, report_outside
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import PictureFile

_PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg", ".heic", ".heif")
_CLUTTER = re.compile(
    r"(\.|~\$).*|#.*#|.*(~|\.(bak|tmp|swp|orig|aae|xmp))|thumbs\.db|desktop\.ini|icon\r|__macosx",
    re.IGNORECASE | re.DOTALL,
)


def is_clutter(name: str) -> bool:
    """Tells whether this is a hidden, lock or backup file, or one that a file manager left."""
    return bool(_CLUTTER.fullmatch(name))


def holds_pictures(folder: Path) -> bool:
    try:
        return any(_is_picture(entry.name) for entry in folder.iterdir())
    except OSError:
        return True  # so that reading it says what is wrong


def read_picture_folder(folder: Path, maker: CardMaker) -> None:
    context, report, place = maker.context, maker.report, Place(str(folder))
    kinds = Kinds(context.layouts)
    kind = (
        chosen_kind(context.table.kind, kinds)
        or kind_in_names([Path(os.path.normpath(folder.absolute())).name], kinds, place)
        or kinds.named("tiles")
    )
    if kind is None:
        raise no_kind(place, kinds)
    try:
        names = [entry.name for entry in folder.iterdir()]
    except OSError as error:
        raise unreadable(place, error) from None
    if len(names) > limits.CARDS:
        raise limits.too_many(place, limits.CARDS, "cards")
    if not any(map(_is_picture, names)):
        hint = "put PNG, JPEG, WebP or SVG files in it, or name a deck file or a game's folder"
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
        elif _is_picture(name) and path.is_file():
            fields = {"text": Scalar(path.stem, here), "picture": Scalar(name, here)}
            maker.add(kind, fields, here, Report(), PictureFile(clean(name), path))
        else:
            message = "this is left out: it is not a PNG, JPEG, WebP, SVG or HEIC file"
            hint = "to print it, put it in the folder itself as one of those"
            report.warning("unread-file", here, message, hint)


def _is_picture(name: str) -> bool:
    return name.lower().endswith(_PICTURES) and not is_clutter(name)


def _as_people_count(name: str) -> tuple[list[str], str]:
    """Returns a sort key that puts `2.jpg` before `10.jpg`, on every system alike."""
    parts = re.split(r"([0-9]+)", name.casefold().rpartition(".")[0])
    return [part.zfill(20) if index % 2 else part for index, part in enumerate(parts)], name
