"""A game as a zip, in both directions. No name in a zip decides where anything is written."""

import io
import stat
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from rankprint.editor.actions.artwork import PICTURES
from rankprint.editor.actions.deck_files import DECKS
from rankprint.editor.answers import download
from rankprint.editor.drafts import Draft, is_device, safe_stem, save_step, split_name
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.host import UNZIPPED_BYTES, ZIP_FILES
from rankprint.editor.refusals import Refusal
from rankprint.editor.request import Answer, Json, Request
from rankprint.load.decks.field_values import clean
from rankprint.load.game_file import NAME
from rankprint.load.root import inside

_SCHEMAS = ".schemas"
_AGAIN = "zip the game's folder again"


def download_game(request: Request) -> Answer:
    folder, name = request.game.folder, request.view.source.name
    paths = [path for path in _files_under(folder) if inside(folder, path)]
    named = ((path.relative_to(folder).as_posix(), path) for path in paths)
    files = ((f"{name}/{n}", path.read_bytes()) for n, path in named if not n.startswith("output/"))
    return Answer(download(f"{name}.zip"), zipped(files))


def _files_under(folder: Path, depth: int = 0) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") and path.name != _SCHEMAS:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not (path.is_symlink() and depth > 1):
            yield from _files_under(path, depth + 1)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Returns a zip that has the same bytes whenever it has the same files."""
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, data in files:
            info = ZipInfo(name)
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, data, ZIP_DEFLATED)
    return stream.getvalue()


def import_game(request: Request, name: str) -> Json:
    title = clean(split_name(name)[0])
    folder = request.workspace.new_folder(title)
    with request.scratch() as scratch:
        draft = Draft(scratch / folder.name)
        try:
            with ZipFile(io.BytesIO(request.upload)) as archive:
                _unpack(archive, draft, title)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError):
            message = f'"{name}" is not a zip, or is damaged or has a password'
            raise Refusal("invalid", message, _AGAIN) from None
        save_step(draft.folder, draft.step(request.operation, None))
        draft.folder.rename(folder)
    return {"game": folder.name}


def _unpack(archive: ZipFile, draft: Draft, title: str) -> None:
    entries = dict(_entries(archive))
    if games := [path.parent for path in entries if path.name == NAME]:
        top = min(games, key=lambda path: len(path.parts))
        for path, info in entries.items():
            if path.is_relative_to(top):
                # A line end keeps an empty game.yaml from being taken for no file.
                draft.write(str(path.relative_to(top)), archive.read(info) or b"\n")
        return
    loose = [path for path in entries if path.suffix.lower() in (*PICTURES, *DECKS)]
    if not loose:
        raise Refusal("invalid", "the zip holds no game, deck or picture", _AGAIN)
    has_decks = any(path.suffix.lower() in DECKS for path in loose)
    for path in loose:
        # Without a deck to name them, the pictures are the deck.
        folder = "pictures" if has_decks else "decks/photos"
        folder = "decks" if path.suffix.lower() in DECKS else folder
        draft.add(folder, path.stem, path.suffix, archive.read(entries[path]))
    file = YamlFile(draft.text(NAME))
    file.set(["format"], "1")
    file.set(["title"], title if title.isprintable() and title else safe_stem(title, "Game"))


def _entries(archive: ZipFile) -> Iterator[tuple[PurePosixPath, ZipInfo]]:
    """Yields the files worth unpacking. Refuses the zip if any is too large or out of place."""
    infos = archive.infolist()
    if len(infos) > ZIP_FILES or sum(info.file_size for info in infos) > UNZIPPED_BYTES:
        limit = f"{ZIP_FILES:,} files and {UNZIPPED_BYTES >> 20} MB"
        raise Refusal("too-large", f"the zip is over the limit of {limit}", "leave some files out")
    for info in infos:
        path = PurePosixPath(_name_of(info).replace("\\", "/"))
        if stat.S_ISLNK(info.external_attr >> 16) or not all(map(_is_plain, path.parts)):
            message = f"the zip has a link, or a name that could lead elsewhere: {info.filename!r}"
            raise Refusal("invalid", message, _AGAIN)
        hidden = (p == "__MACOSX" or (p.startswith(".") and p != _SCHEMAS) for p in path.parts)
        if path.parts and not info.filename.endswith(("/", "\\")) and not any(hidden):
            yield path, info


def _name_of(info: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return info.filename if info.flag_bits & 0x800 else info.filename.encode("cp437").decode()
    except UnicodeError:
        return info.filename


def _is_plain(part: str) -> bool:
    has_signs = any(c in "/:" or c < " " for c in part)
    return bool(part.strip(". ")) and not has_signs and not is_device(part)
