"""The printer settings that a user saves once, in a file of their own."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report
from rankprint.load.yaml.parse import read_yaml
from rankprint.load.yaml.typed import FORMAT, as_mapping, as_text, check_format, is_empty

NAMES = ("paper", "backs", "flip", "back_offset", "back_order", "margin", "gap", "cut_marks")


class Settings(NamedTuple):
    path: Path
    values: Mapping[str, str]
    """Each option's text, as it would be typed on the command line."""
    places: Mapping[str, Place]


def settings_path() -> Path | None:
    """Returns where the settings file belongs, or None for an account with no home folder."""
    if chosen := os.environ.get("RANKPRINT_SETTINGS"):
        return Path(chosen)
    import click

    folder = Path(click.get_app_dir("rankprint"))
    # An empty or missing variable means the system's usual folder, which click does not give.
    on_windows = sys.platform == "win32"
    if not folder.is_absolute() or (on_windows and "APPDATA" not in os.environ):
        usual = "~/AppData/Roaming" if on_windows else "~/.config"
        folder = Path(os.path.expanduser(usual), "rankprint")  # noqa: PTH111  # never raises
    return folder / "settings.yaml" if folder.is_absolute() else None


def read_settings(report: Report) -> Settings | None:
    """Returns the saved settings, or None if there are none or the file is reported unreadable."""
    path = settings_path()
    # Unlike Path.is_file, this never raises; a folder that cannot be read holds no settings.
    if path is None or not os.path.isfile(path):  # noqa: PTH113
        return None
    document = read_yaml(path, report)
    if document is None:
        return None
    nodes = as_mapping(document, "the settings file", report, ("format", *NAMES))
    check_format(nodes.pop("format", None), report)
    texts = {name: as_text(n, name, report) for name, n in nodes.items() if not is_empty(n)}
    values = {name: text for name, text in texts.items() if text is not None}
    return Settings(path, values, {name: nodes[name].place for name in values}) if values else None


def settings_text(values: Mapping[str, str]) -> str:
    """Returns the text of a file that `read_settings` reads back as `values`."""
    lines = [
        "# Rankprint's printer settings. Options on the command line win over them.",
        f"format: {FORMAT}",
        *(f"{name}: {json.dumps(values[name])}" for name in NAMES if name in values),
    ]
    return "\n".join(lines) + "\n"
