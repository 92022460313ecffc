"""The addresses of the scoring helper. Printed cards outlive releases, so these never change."""

import base64
import json
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from rankprint.model.game import DEFAULT_SCORER_URL, Game
from rankprint.model.layout import Located
from rankprint.model.score_pad import PAD_PLAYERS, ScorePad
from rankprint.scoring.pads import pad_rules
from rankprint.scoring.rules.pad import GAME as PAD_GAME
from rankprint.scoring.rules.pad import PadRules

# The most that the score card's code can hold and still scan: at its own size, and on a mini card.
_FITS_A_CARD, _FITS_A_SMALL_CARD = 362, 213
_FILE = re.compile(r"\.(x?html?|php|aspx?)$", re.IGNORECASE)


def scorer_address(base_url: str | None, game: str, language: str) -> str:
    """Returns the address that opens one of the helper's games in a language."""
    return f"{_page(base_url)}#game={game}&lang={language}"


def record_address(base_url: str | None, data: str) -> str:
    """Returns the link that opens a game, given its record as base64url."""
    return f"{_page(base_url)}#record={data}"


def scorer_fields(
    game: Game, pad: ScorePad | None, base_url: str | None, *, resized: bool = False
) -> dict[str, Located]:
    """Returns the fields by which an edition's layouts lead to the helper, if it scores the game.

    `resized` says that the cards may be smaller than they were drawn.
    """
    page, place = _page(base_url or game.scorer_url), game.title.place
    title = game.words.say(game.title).text
    if pad:
        short, place = page, pad.place
        address = scorer_address(page, PAD_GAME, game.language) + _title_part(title)
        address += _pad_part(pad_rules(pad, game.words))
    elif game.rules:
        address = short = scorer_address(page, game.rules, game.language)
        if _has_its_own_title(game):
            room = (_FITS_A_SMALL_CARD if resized else _FITS_A_CARD) - len(short.encode())
            address += _title_within(title, room)
    else:
        return {}
    values: dict[str, str | bool] = {
        "scorer_url": address,
        "scorer_short_url": short,
        "scorer_address": page,
        "scorer_hosted": page != DEFAULT_SCORER_URL,
    }
    return {name: Located(value, place) for name, value in values.items()}


def as_base64url(value: object) -> str:
    """Returns `value` as JSON in UTF-8 and base64url, which is how an address carries data."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(text.encode("utf-8", "replace")).decode("ascii").rstrip("=")


def _page(base_url: str | None) -> str:
    """Returns the page's address. A folder gets its final slash: offline, no host redirects it."""
    page = (base_url or DEFAULT_SCORER_URL).partition("#")[0]
    path = urlsplit(page).path
    if not path or path.endswith("/") or _FILE.search(path):
        return page
    folder, mark, query = page.partition("?")
    return f"{folder}/{mark}{query}"


def _has_its_own_title(game: Game) -> bool:
    written_in = Path(game.title.place.file).parent
    return not any(folder.bundled and folder.path == written_in for folder in game.folders)


def _title_part(title: str) -> str:
    return "&title=" + quote(" ".join(title.split()), safe="", errors="replace")


def _title_within(title: str, room: int) -> str:
    """Returns the title's part of an address, cut short if the code would not scan otherwise."""
    cuts = (title[:length] + "…" for length in range(min(len(title), room), 0, -1))
    return next((part for text in (title, *cuts) if len(part := _title_part(text)) <= room), "")


def _pad_part(rules: PadRules) -> str:
    """Returns the whole pad as parts of an address. Defaults are left out, for a coarser code."""
    columns = [name if each == 1 else [name, each] for name, each in rules.columns]
    parts = {
        "players": rules.players != PAD_PLAYERS and f"{rules.players[0]}-{rules.players[-1]}",
        "rounds": rules.rounds != 1 and rules.rounds,
        "target": rules.target,
        "wins": rules.lowest_wins and "lowest",
        # Percent-encoding would take more than twice the room in most scripts.
        "columns": as_base64url(columns),
    }
    return "".join(f"&{name}={value}" for name, value in parts.items() if value)
