"""Adds and shows pictures and fonts, and finds emoji by name."""

from functools import cache
from itertools import islice
from pathlib import Path

from rankprint.diagnostics import Place, Report
from rankprint.editor.actions.browsing import searchable
from rankprint.editor.actions.writing_cards import save_new_cards
from rankprint.editor.decks import add_picture_file
from rankprint.editor.drafts import safe_stem, split_name
from rankprint.editor.refusals import Refusal, not_found, refuse_errors
from rankprint.editor.request import Json, Request
from rankprint.load import limits
from rankprint.load.decks.cards import is_emoji
from rankprint.load.root import inside, locate
from rankprint.model.frames import MM, Frame, Rect
from rankprint.model.game import Emoji, Picture, PictureFile
from rankprint.pictures.emoji import emoji_frame
from rankprint.pictures.faults import PictureError
from rankprint.pictures.sources import read_source
from rankprint.text.font_library import Library

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg", ".heic", ".heif")
_FONTS = (".ttf", ".otf", ".ttc")
_LONGER_SIDE = 90 * MM
_MOST_EMOJI = 120
_STARTERS = (
    "😀😎🥳😴👵👴👶🧑🐶🐱🐰🦊🐻🐼🦁🐸🐙🦄🐝🦋🍕🍰🍦🍎"
    "🍓🥕☕🎂🎁🎈🎉🎵⚽🚲🚗🚂🚀⛵🏠⛺🌳🌻🌈🌙⭐🔥💎👑"
)


def add_picture(
    request: Request, name: str, kind: str | None = None, text: str | None = None
) -> Json:
    stem, suffix = _checked_name(request, name, PICTURES)
    with request.scratch() as scratch:
        (path := scratch / f"picture{suffix}").write_bytes(request.upload)
        _size_of(path, name)
    picture = add_picture_file(request.draft, stem, suffix, request.upload)
    if kind is None:
        request.save()
        return {"picture": picture, "cards": []}
    layout = request.sound_view.layout(kind)
    own = (field for field, holds in layout.fields.items() if holds == "picture")
    field = "picture" if "picture" in layout.shown else next(own, "picture")
    card = {"text": text or stem.replace("_", " ").strip() or Path(picture).stem}
    return {"picture": picture, **save_new_cards(request, kind, [card], {field: picture})}


def _checked_name(request: Request, name: str, suffixes: tuple[str, ...]) -> tuple[str, str]:
    stem, suffix = split_name(name)
    if suffix not in suffixes:
        raise Refusal(
            "invalid", f'"{name}" is of no type that fits here', "use " + ", ".join(suffixes)
        )
    if len(request.upload) > limits.FILE_BYTES:
        raise limits.file_too_large(Place(name))
    return stem, suffix


def _size_of(path: Path, name: str) -> tuple[float, float]:
    try:
        source = read_source(path, False)
    except PictureError as error:
        raise Refusal("invalid", f'the picture "{name}" {error.cause}', error.hint) from None
    return source.whole.width, source.whole.height


def pictures(request: Request) -> Json:
    folder = request.game.folder
    if not (request.view.source.folders and inside(folder, folder / "pictures")):
        return {"pictures": []}
    files = (path for path in (folder / "pictures").rglob("*") if path.suffix.lower() in PICTURES)
    names = (path.relative_to(folder).as_posix() for path in files)
    return {"pictures": sorted(name for name in names if "/." not in name)}


def picture(request: Request, picture: str, piece: str | None = None) -> Json:
    found, report = _find_picture(request, picture, piece), Report()
    width, height = (1.0, 1.0) if isinstance(found, Emoji) else _size_of(found.path, picture)
    scale = _LONGER_SIDE / max(width, height)
    box = Rect(0, 0, width * scale, height * scale)
    items = request.edition.context.pictures.draw(found, box, "contain", Place(picture), report)
    refuse_errors(report.diagnostics)
    return {"svg": Frame(box.width, box.height, tuple(items)), "width": width, "height": height}


def _find_picture(request: Request, written: str, piece: str | None) -> Picture:
    if is_emoji(written):
        return Emoji(written)
    card, report = request.edition.find(piece or ""), Report()
    cover = request.view.source.cover
    layouts = request.view.source.layouts.values()
    icons = (icon.value for layout in layouts for icon in layout.vocabulary.icons.values())
    of_card = (card.picture, *card.extra.values()) if card else ()
    for value in (cover and cover.value, *of_card, *icons):
        if isinstance(value, PictureFile) and value.written == written:
            return PictureFile(written, value.path)
    if not request.workspace.host.can_edit:
        # The preview has no token, so it shows no more than the game prints.
        raise not_found(f'picture "{written}" on this card')
    folder = request.game.folder
    path = locate(written, [folder, folder / "pictures"], folder, Place(written), report)
    refuse_errors(report.diagnostics)
    assert path, "a picture that is not found is an error"
    return PictureFile(written, path)


def add_font(request: Request, name: str) -> Json:
    (stem, suffix), report = _checked_name(request, name, _FONTS), Report()
    with request.scratch() as scratch:
        (path := scratch / f"{safe_stem(stem, 'font')}{suffix}").write_bytes(request.upload)
        Library([path], report)
    refuse_errors(report.diagnostics)
    request.draft.add("fonts", safe_stem(stem, "font"), suffix, request.upload)
    request.save()
    return {"fonts": request.edition.context.typesetter.families}


def emoji(request: Request, query: str, lang: str | None = None, limit: int = 48) -> Json:
    names, words = _emoji_names((lang or "en").partition("-")[0].lower()), searchable(query).split()
    if not words:
        matches = [each for each in _STARTERS if each in names]
    elif is_emoji(query.strip()):
        matches = [query.strip()]
    else:
        matches = [each for each, (_, text) in names.items() if all(w in text for w in words)]
        matches.sort(key=lambda each: _rank(names[each], words))
    drawn = ((each, frame) for each in matches if (frame := emoji_frame(each)))
    found = islice(drawn, max(0, min(limit, _MOST_EMOJI)))
    return {"emoji": [{"emoji": e, "name": names.get(e, (e,))[0], "svg": art} for e, art in found]}


def _rank(names: tuple[str, str], words: list[str]) -> tuple[bool, bool, bool, int]:
    """Puts whole words before the starts of words, and plain emoji before their skin tones."""
    name, text = names
    whole, starts = (all(f" {word}{end}" in text for word in words) for end in (" ", ""))
    return " skin tone " in text, not whole, not starts, len(name)


@cache
def _emoji_names(language: str) -> dict[str, tuple[str, str]]:
    """Returns each emoji's name in the language or else in English, and the words to find it by."""
    from emoji import EMOJI_DATA, LANGUAGES, STATUS, config

    if language in LANGUAGES:
        config.load_language(language)
    names = {}
    for each, data in EMOJI_DATA.items():
        if data["status"] == STATUS["fully_qualified"]:
            own = data.get(language if language in LANGUAGES else "en", data["en"])
            spelt = [
                name.strip(":").replace("_", " ")
                for name in (own, data["en"], *data.get("alias", ()))
            ]
            names[each] = spelt[0], f" {searchable(' '.join(spelt)).replace('-', ' ')} "
    return names
