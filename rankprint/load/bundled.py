"""Finds the data that ships with Rankprint, in a checkout and in an installed copy alike."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_DATA = PACKAGE if (PACKAGE / "layouts").is_dir() else PACKAGE.parent

CONTENT = _DATA / "content"
LAYOUTS = _DATA / "layouts"
LOCALES = PACKAGE / "locales"

GAMES = ("ranking", "rankster")
