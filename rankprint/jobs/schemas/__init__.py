"""A JSON Schema for each type of file, made from the keys that the readers accept.

`python -m rankprint.jobs.schemas FOLDER` writes them all.
"""

import json
from pathlib import PurePath

from rankprint.game.resolve import DECK_KINDS as DECK_KINDS
from rankprint.jobs.schemas.for_games import deck_schema, game_schema
from rankprint.jobs.schemas.for_layouts import layout_schema, theme_keys
from rankprint.jobs.schemas.for_records import record_schema
from rankprint.jobs.schemas.for_rulebooks import rulebook_schema, rulebook_style_schema
from rankprint.jobs.schemas.for_settings import settings_schema
from rankprint.jobs.schemas.parts import FLAG as FLAG
from rankprint.jobs.schemas.parts import (
    FORMAT_KEY,
    mapping_of,
)
from rankprint.jobs.schemas.parts import LANGUAGE as LANGUAGE
from rankprint.jobs.schemas.parts import MEASURED as MEASURED
from rankprint.jobs.schemas.parts import NONE as NONE
from rankprint.jobs.schemas.parts import NUMBER as NUMBER
from rankprint.jobs.schemas.parts import TEXT as TEXT
from rankprint.jobs.schemas.parts import WHOLE as WHOLE
from rankprint.jobs.schemas.parts import Schema as Schema
from rankprint.jobs.schemas.parts import by_name as by_name
from rankprint.jobs.schemas.parts import described as described
from rankprint.jobs.schemas.parts import either as either
from rankprint.jobs.schemas.parts import list_of as list_of
from rankprint.jobs.schemas.parts import offering as offering
from rankprint.jobs.schemas.parts import one_of as one_of
from rankprint.jobs.schemas.parts import ref as ref
from rankprint.load import bundled as bundled
from rankprint.load import game_file as game_file
from rankprint.load import settings as settings
from rankprint.load.decks import cards as cards
from rankprint.load.layouts import boxes as boxes
from rankprint.load.layouts import rulebook_file as rulebook_file
from rankprint.load.layouts import shelf
from rankprint.load.layouts.themes import THEME_KEYS
from rankprint.load.yaml.typed import FORMAT as FORMAT
from rankprint.model.box_style import SETTINGS as SETTINGS
from rankprint.model.box_style import Setting as Setting
from rankprint.model.layout import CARD_FIELDS as CARD_FIELDS
from rankprint.model.layout import EDITION_FIELDS as EDITION_FIELDS
from rankprint.model.layout import RULEBOOK
from rankprint.model.layout import FieldType as FieldType
from rankprint.model.print_options import SheetOptions as SheetOptions
from rankprint.model.sizes import CARDS as CARDS
from rankprint.model.sizes import PAPERS as PAPERS
from rankprint.scoring import records as records
from rankprint.scoring.rules import ranking as ranking
from rankprint.scoring.rules import rankster as rankster
from rankprint.writers.staging import staged as staged


def schema_files() -> dict[str, str]:
    """Returns the text of each schema, by file name."""
    schemas = {
        "game": ("game.yaml", game_schema()),
        "deck": ("deck", deck_schema(may_drop=False)),
        "locale-deck": ("deck for one language", deck_schema(may_drop=True)),
        "layout": ("layout", layout_schema()),
        "style": (
            "style",
            mapping_of(("format", *THEME_KEYS), {"format": FORMAT_KEY, **theme_keys()}),
        ),
        "rulebook": ("rulebook", rulebook_schema()),
        "rulebook-style": ("rulebook style", rulebook_style_schema()),
        "record": ("game record", record_schema()),
        "settings": ("printer settings", settings_schema()),
    }
    dialect = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{name}.json": json.dumps({**dialect, "title": f"Rankprint {title}", **body}, indent=1)
        + "\n"
        for name, (title, body) in schemas.items()
    }


def schema_for(path: PurePath) -> str:
    """Returns the name of the schema for a YAML file, given its path within a game folder."""
    if path.parent.name == "layouts":
        special = {shelf.STYLE: "style.json", RULEBOOK: "rulebook-style.json"}
        return special.get(path.stem, "layout.json")
    by_folder = {"decks": "deck.json", "locales": "locale-deck.json"}
    by_stem = {"game": "game.json", "pieces": "deck.json", "retired": "deck.json"}
    return by_folder.get(path.parent.name) or by_stem.get(path.stem, "rulebook.json")
