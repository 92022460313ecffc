"""The site's front page: what each game is, and its PDFs to choose from."""

import json
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import Environment, StrictUndefined

from rankprint.jobs.publish.downloads import Download, Offer
from rankprint.model.frames import MM
from rankprint.model.languages import fallbacks, is_right_to_left, native_name
from rankprint.pipeline.region import LETTER_REGIONS

WEB = Path(__file__).with_name("web")
# An estimate: setting up, feeding and trimming a sheet, and parting one piece from the next.
_MINUTES, _MINUTES_A_SHEET, _MINUTES_A_PIECE = 5, 1, 1 / 15

Json = dict[str, Any]


class Listed(NamedTuple):
    """An offer with the files that show it and print it."""

    offer: Offer
    pictures: Sequence[str]
    files: Sequence[Json]


def described(download: Download, path: str) -> Json:
    """Returns what the page says of one PDF."""
    printed = download.printed
    pieces = sum(face.side == "front" for face in printed.pieces)
    minutes = _MINUTES + _MINUTES_A_SHEET * printed.sheets + _MINUTES_A_PIECE * pieces
    return {
        "href": quote(path),
        "paper": printed.paper,
        "backs": download.backs,
        "ink": "low" if download.low_ink else "colour",
        "sheets": printed.sheets,
        "minutes": 5 * round(minutes / 5),
        "tonight": printed.tonight_pages,
        "bytes": len(download.data),
    }


def front_page_files(games: Mapping[str, Sequence[Listed]], *, editor: bool) -> dict[str, bytes]:
    """Returns the page and all that it needs, by name. `games` holds each one's languages."""
    words = json.loads((WEB / "words.json").read_text(encoding="utf-8"))
    data: Json = {
        "games": [[_edition(listed) for listed in editions] for editions in games.values()],
        "words": words,
        "languages": {tag: _language(tag) for tag in words},
        "letterRegions": LETTER_REGIONS,
    }
    own = data["games"][0][0]["language"]["tag"]
    language = next((tag for tag in fallbacks(own) if tag in words), "en")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = environment.from_string((WEB / "front.html.jinja").read_text(encoding="utf-8")).render(
        data=data, language=data["languages"][language], words=words[language], editor=editor
    )
    return {
        "index.html": page.encode("utf-8"),
        **{name: (WEB / name).read_bytes() for name in ("front.css", "front.js")},
        "nunito.ttf": _nunito().read_bytes(),
    }


def _edition(listed: Listed) -> Json:
    game = listed.offer.edition.game
    say = game.words.say
    faces = zip(listed.pictures, listed.offer.faces, strict=True)
    return {
        "language": _language(game.language),
        "title": say(game.title).text,
        "rules": game.rules,
        "contents": [
            [count, say(game.layouts[kind].name).text]
            for kind, count in listed.offer.counts.most_common(4)
        ],
        "pictures": [
            {"src": quote(path), "width": round(face.width / MM), "height": round(face.height / MM)}
            for path, face in faces
        ],
        "files": listed.files,
    }


def _language(tag: str) -> Json:
    return {"tag": tag, "name": native_name(tag), "dir": "rtl" if is_right_to_left(tag) else "ltr"}


def _nunito() -> Path:
    spec = find_spec("fontpkg_nunito")
    assert spec and spec.origin
    return Path(spec.origin).parent / "files" / "Nunito[wght].ttf"
