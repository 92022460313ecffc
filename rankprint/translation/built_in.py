"""Tells which texts ship with Rankprint, and which of those are new since release 1.

A user's translation must not break when Rankprint changes such a text.
"""

from functools import cache, lru_cache
from pathlib import Path

from rankprint.load import bundled
from rankprint.model.messages import Message


def is_built_in(message: Message) -> bool:
    return _owner(message.place.file) is not None


def is_new(message: Message) -> bool:
    """Says whether this is a built-in text that a translation made with release 1 cannot have."""
    owner = _owner(message.place.file)
    return owner is not None and f"{owner}:{message.key}" not in _first_keys()


@lru_cache(maxsize=256)
def _owner(file: str) -> str | None:
    owners = {bundled.CONTENT / game: game for game in bundled.GAMES}
    owners |= dict.fromkeys((bundled.LAYOUTS, bundled.LOCALES), "rankprint")
    folders = Path(file).resolve().parents
    return next((owners[folder] for folder in folders if folder in owners), None)


@cache
def _first_keys() -> frozenset[str]:
    listed = Path(__file__).with_name("release-1-keys.txt").read_text(encoding="utf-8")
    return frozenset(listed.splitlines())
