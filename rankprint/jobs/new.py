"""`rankprint new`: a first game folder, which builds at once."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

import yaml

from rankprint.diagnostics import Place, RankprintError, Report, did_you_mean, failure, misuse
from rankprint.jobs.schemas import schema_files, schema_for
from rankprint.load import bundled
from rankprint.load.game_file import NAME
from rankprint.load.root import inside
from rankprint.model.frames import MM
from rankprint.model.game import Folder
from rankprint.model.languages import fallbacks, is_known, normalise, same_language
from rankprint.text.typesetter import MissingGlyphs, Overflow, TextStyle, Typesetter
from rankprint.translation.locale_files import locale_languages
from rankprint.writers.staging import staged

SCHEMA_FOLDER = ".schemas"
_TEMPLATES = Path(__file__).parent / "templates"
_TEMPLATE_TITLE = "title: My game\n"
_LAST_VALUE = re.compile(r'(?m)(?<=[-:] )(?:"[^"\n]+"|[^":{}\n]+)(?=}?$)')
_ELSEWHERE = "name another folder"


def new_game(folder: Path, base: str | None = None, language: str | None = None) -> list[Path]:
    """Writes a game and returns its files. `base` is a built-in game to extend, or one to copy.

    `language` is what the game is to be written in.
    """
    tag = "en" if language is None else normalise(language)
    if not tag or not is_known(tag):
        raise misuse(f'--lang: "{language}" is not a language', "write a code such as de or pt-BR")
    if base is None or base.lower() in bundled.GAMES:
        files = dict(_from_template(base.lower() if base else "blank", _title_of(folder), tag))
    elif language is None:
        files = dict(_copy_of(_game_folder(base)))
    else:
        hint = f"leave --lang out, then run: rankprint translate FOLDER {tag}"
        raise misuse("a copy of a game keeps the language that it is written in", hint)
    files |= {f"{SCHEMA_FOLDER}/{name}": text.encode() for name, text in schema_files().items()}
    _check_room(folder, files)
    try:
        with staged() as staging:
            for name, data in files.items():
                staging.write(folder / name, data)
    except RankprintError as error:
        # The usual hint names -o, which this command does not have.
        hint = "name a folder in a place that you may write to, and that has room"
        raise RankprintError(*(replace(d, hint=hint) for d in error.diagnostics)) from error
    return [folder / name for name in files]


def lacks_language(base: str, language: str) -> bool:
    """Says whether a built-in game has yet to be translated into the language."""
    home = bundled.CONTENT / base.lower()
    shipped = locale_languages(Folder(home, home, "en", bundled=True), (".po",))
    return not any(same_language(normalise(language) or "", tag) for tag in ("en", *shipped))


def _from_template(template: str, title: str | None, language: str) -> Iterator[tuple[str, bytes]]:
    source, samples = _TEMPLATES / template, _samples_in(language)
    for path in sorted(source.rglob("*.yaml"), key=lambda path: (len(path.parts), path)):
        name = PurePosixPath(path.relative_to(source).as_posix())
        text = path.read_text(encoding="utf-8")
        text = text.replace("\nlanguage: en ", f"\nlanguage: {language} ")
        text = _LAST_VALUE.sub(lambda found: samples.get(found[0].strip('"'), found[0]), text)
        if title:
            text = text.replace(
                _TEMPLATE_TITLE, f"title: {json.dumps(title, ensure_ascii=False)}\n"
            )
        schema = f"{'../' * (len(name.parts) - 1)}{SCHEMA_FOLDER}/{schema_for(name)}"
        yield str(name), f"# yaml-language-server: $schema={schema}\n{text}".encode()


def _samples_in(language: str) -> dict[str, str]:
    """Returns the translation of each of the templates' texts, quoted for YAML."""
    translations = yaml.safe_load((_TEMPLATES / "samples.yaml").read_bytes())
    return {
        english: json.dumps(texts[tag], ensure_ascii=False)
        for english, texts in translations.items()
        for tag in fallbacks(language)[::-1]
        if tag in texts
    }


def _title_of(folder: Path) -> str | None:
    """Returns the folder's name as a title, or None if a small card could not print it."""
    name = Path(os.path.abspath(folder)).name  # noqa: PTH100  # a link keeps its own name
    words = unicodedata.normalize("NFC", name).replace("-", " ").replace("_", " ").split()
    title = " ".join(word[0].title() + word[1:] for word in words)
    if not title.isprintable() or not any(map(str.isalnum, title)):
        return None
    try:
        Typesetter("en", (), Report()).fit(title, TextStyle("Rubik", 900), 45 * MM, 7 * MM, 8, 8)
    except (MissingGlyphs, Overflow):
        return None
    return title


def _game_folder(base: str) -> Path:
    shipped = sorted(path.parent.name for path in bundled.CONTENT.glob(f"*/{NAME}"))
    if base and os.path.isfile(Path(base, NAME)):  # noqa: PTH113  # never raises, unlike Path's
        return Path(base)
    if base.lower() in shipped:
        return bundled.CONTENT / base.lower()
    if os.path.lexists(base):
        hint = "leave --from out, then put your deck in the new game's decks/ folder"
        raise misuse(f'--from: "{base}" is not a folder with a {NAME}', hint)
    hint = f"{did_you_mean(base, shipped)} (or give the path of a game folder)"
    raise failure("unknown-game", None, f'there is no game "{base}"', hint)


def _copy_of(game: Path) -> Iterator[tuple[str, bytes]]:
    try:
        for path in _files_under(game):
            if (name := path.relative_to(game)).parts[0] != "output":
                yield name.as_posix(), path.read_bytes()
    except OSError as error:
        place, message = Place(str(error.filename or game)), f"cannot read this: {error.strerror}"
        raise failure("cannot-read", place, message, "make it readable, or remove it") from error


def _files_under(folder: Path) -> Iterator[Path]:
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
        # Copying what a link leads to would carry it inside the new game's root.
        if path.is_symlink() or not inside(folder, path):
            message = "this is a link, and only a game's own files are copied"
            raise failure("outside-root", Place(str(path)), message, "put the file in its place")
        if path.is_dir():
            yield from _files_under(path)
        elif path.is_file():
            yield path


def _check_room(folder: Path, files: Mapping[str, bytes]) -> None:
    taken = [name for name in files if os.path.lexists(folder / name)]
    if NAME in taken:
        message = "this folder already holds a game, and nothing is ever overwritten"
        raise failure("already-exists", Place(str(folder)), message, _ELSEWHERE)
    report = Report()
    for name in taken:
        message = "a new game has a file of this name, and nothing is ever overwritten"
        report.error(
            "already-exists", Place(str(folder / name)), message, f"move it, or {_ELSEWHERE}"
        )
    report.raise_if_failed()
