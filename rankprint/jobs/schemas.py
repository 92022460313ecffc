"""A JSON Schema for each type of file, made from the keys that the readers accept.

`python -m rankprint.jobs.schemas FOLDER` writes them all.
"""

import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath
from typing import Any, get_args, get_type_hints

from rankprint.game.resolve import DECK_KINDS
from rankprint.load import bundled, game_file, settings
from rankprint.load.decks import cards
from rankprint.load.layouts import boxes, rulebook_file, shelf
from rankprint.load.layouts.themes import THEME_KEYS
from rankprint.load.yaml.typed import FORMAT
from rankprint.model.box_style import SETTINGS, Setting
from rankprint.model.layout import CARD_FIELDS, EDITION_FIELDS, RULEBOOK, FieldType
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import CARDS, PAPERS
from rankprint.scoring import records
from rankprint.scoring.rules import ranking, rankster
from rankprint.writers.staging import staged

Schema = dict[str, Any]

# An editor reads `007` and `true` as a number and a flag; Rankprint reads them as typed.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_FLAG: Schema = {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}
_WHOLE: Schema = {"type": "integer"}
_NONE: Schema = {"const": "none"}
_NUMBER = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)"
_MEASURED: Schema = {"type": "string", "pattern": r"^[0-9.,]+ *(mm)? *[x×] *[0-9.,]+ *(mm)?$"}
_FORMAT: Schema = {"const": FORMAT, "description": "The version of this file's format."}
_LANGUAGE: Schema = {"type": "string", "pattern": "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"}


def schema_files() -> dict[str, str]:
    """Returns the text of each schema, by file name."""
    schemas = {
        "game": ("game.yaml", _game()),
        "deck": ("deck", _deck(may_drop=False)),
        "locale-deck": ("deck for one language", _deck(may_drop=True)),
        "layout": ("layout", _layout()),
        "style": ("style", _object(("format", *THEME_KEYS), {"format": _FORMAT, **_theme()})),
        "rulebook": ("rulebook", _rulebook()),
        "rulebook-style": ("rulebook style", _rulebook_style()),
        "record": ("game record", _record()),
        "settings": ("printer settings", _settings()),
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
    by_name = {"game": "game.json", "pieces": "deck.json"}
    return by_folder.get(path.parent.name) or by_name.get(path.stem, "rulebook.json")


def _object(keys: Iterable[str], known: Mapping[str, Schema], **more: Any) -> Schema:
    """Returns the schema of a mapping. Each of a reader's `keys` must be described in `known`."""
    properties = {key: known[key] for key in keys}
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _said(description: str, schema: Schema = _TEXT) -> Schema:
    # Draft 7 ignores whatever stands beside a $ref.
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list(item: Schema) -> Schema:
    return {"type": ["array", "null"], "items": item}


def _named(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _one_of(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def _offering(choices: Iterable[str]) -> Schema:
    """Returns a schema that takes any text, and has an editor suggest `choices`."""
    return _either(_one_of(choices), {"type": "string"})


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _game() -> Schema:
    texts = _either(_TEXT, _list(_TEXT))
    known = {
        "format": _FORMAT,
        "title": _said("The game's name, as it is printed."),
        "language": _said("What the decks are written in, such as en or pt-BR.", _LANGUAGE),
        "extends": _said("A built-in game, or a game folder.", _offering(bundled.GAMES)),
        "drop": _said("Inherited cards to leave out: KIND, KIND/ID or rulebook.", texts),
        "rules": _said("Whose scoring the QR code opens.", _one_of(game_file.RULES)),
        "rulebook": _said("The rulebook's file.", {"type": "string"}),
        "credits": _said("Lines for the end of the rulebook.", texts),
        "scorer_url": _said("Where the QR code leads.", {"pattern": "^https?://[^ #]+$"}),
    }
    return _object(game_file.GAME_KEYS, known)


def _deck(may_drop: bool) -> Schema:
    known = {
        "text": _said("What the card says."),
        "id": _said("A stable name, for translations, drop and --card."),
        "note": _said("A smaller second line."),
        "picture": _said("An emoji, or a PNG, JPEG, WebP or SVG file."),
        "count": _said("How many copies to print.", {**_WHOLE, "minimum": 1}),
        "tags": _said("Labels to select by.", _either(_TEXT, _list(_TEXT))),
        "translate": _said("False for a card that is the same in every language.", _FLAG),
    }
    # A layout may give any kind more fields.
    card = _object(cards.FIELDS, known, additionalProperties=_TEXT)
    named = {**card, "anyOf": [{"required": [name]} for name in ("text", "picture", "id")]}
    plain = {"type": ["string", "number", "boolean"]}
    drop = _said("Cards that this language leaves out.", _either(_TEXT, _list(_TEXT)))
    return {
        "type": "object",
        "properties": {
            "format": _FORMAT,
            "language": _said("What this deck is written in.", _LANGUAGE),
            "drop": drop if may_drop else False,
            **{kind: _list(_either(plain, _ref("named-card"))) for kind in DECK_KINDS},
        },
        "additionalProperties": _list(_either(plain, card)),
        "definitions": {"named-card": named},
    }


def _theme() -> dict[str, Schema]:
    colour = _said('A name, or a code in quotes: "#1f6fc5".', {"type": "string"})
    path = {"type": "string", "pattern": r"^\s*([Mm][-+0-9.,\sMLHVCQZmlhvcqz]*|none)$"}
    return {
        "font": _said("The family of text that names none.", {"type": "string"}),
        "colours": _said("Names for colours.", _named(colour)),
        "shapes": _said("Names for SVG paths, each drawn in a square of side 100.", _named(path)),
    }


def _setting(setting: Setting, *others: Schema) -> Schema:
    if setting.choices == ("true", "false"):
        forms = [_FLAG]
    elif setting.choices:
        forms = [_one_of((*setting.choices, *setting.aliases))]
    elif setting.bounds:
        low, high = setting.bounds
        number = {"type": "integer" if setting.whole else "number", "minimum": low, "maximum": high}
        units = "|".join(setting.units)
        forms = [number, {"type": "string", "pattern": f"^{_NUMBER} *({units})?$"}]
    else:
        forms = [{"type": "string"}]
    return _said(setting.help, _either(*forms, _NONE, *others))


def _look(*others: Schema) -> dict[str, Schema]:
    inset = SETTINGS["start"]._replace(help="Sets start, end, top and bottom at once.")
    return {name: _setting(s, *others) for name, s in {**SETTINGS, "inset": inset}.items()}


def _message() -> Schema:
    parts = {"text": _TEXT, "plural": _TEXT, "note": _said("What a translator needs to know.")}
    return _either(_TEXT, _object(parts, parts, required=["text"]))


def _conditions() -> dict[str, Schema]:
    parts = {"field": _ref("field"), "is": _said("The value that the field must have.")}
    condition = _either(_ref("field"), _object(parts, parts, required=["field"]))
    return {
        "when": _said("Only if this field is set, or has this value.", condition),
        "unless": _said("Only if this field is not set, or lacks this value.", condition),
    }


def _box_definitions() -> dict[str, Schema]:
    bound, words = _ref("bound"), _ref("message")
    look = {name: _ref(f"setting-{name}") for name in boxes.SETTING_KEYS}
    variants = _either(_named(_either(_object(boxes.SETTING_KEYS, look), _NONE)), _NONE)
    item = _either(_TEXT, _named(words))
    known = {
        "text": _said("Words, or {field: NAME}.", _either(words, bound)),
        "picture": _said("An emoji, a file, or {field: NAME}.", _either(_TEXT, bound)),
        "shape": _said("A shape's name.", _either(_offering(boxes.BASIC_SHAPES), bound)),
        "qr": _said("What the QR code holds.", _either(_TEXT, bound)),
        "sample": _said("In a rulebook: one of its samples.", _either(_TEXT, bound)),
        "boxes": _said("A group: these boxes lie inside this one.", _ref("boxes")),
        "with": _said("Settings that apply while a field is set.", variants),
        "without": _said("Settings that apply while a field is not set.", variants),
        "each": _said("Draws the group once for each item.", _either(_list(item), _NONE)),
        "translate": _said("False for words that are the same in every language.", _FLAG),
        **_conditions(),
        **look,
    }
    return {
        "field": _offering((*CARD_FIELDS, *EDITION_FIELDS)),
        "bound": _object(["field"], {"field": _ref("field")}, required=["field"]),
        "message": _message(),
        "boxes": _either(_named(_either(_object(boxes.BOX_KEYS, known), _NONE)), _NONE),
        **{f"setting-{name}": schema for name, schema in _look(bound).items()},
    }


def _layout() -> Schema:
    types = _one_of((*get_args(FieldType), "none"))
    known = {
        "format": _FORMAT,
        "extends": _said("The kind to start from, or none.", _offering((*DECK_KINDS, "none"))),
        "name": _said("What sheets and the rulebook call this kind.", _ref("message")),
        "size": _said("A card size, or WxHmm.", _either(_one_of(CARDS), _MEASURED)),
        "card": _said("Whether --card-size applies.", _FLAG),
        "round": _said("True for a round or oval piece.", _FLAG),
        "fields": _said("The kind's own fields, and their types.", _either(_named(types), _NONE)),
        "required": _said("The fields that every card needs.", _either(_list(_TEXT), _NONE)),
        "front": _said("Named boxes, drawn in order.", _ref("boxes")),
        "back": _said("Named boxes, drawn in order.", _ref("boxes")),
        **_theme(),
    }
    return _object(shelf.LAYOUT_KEYS, known, definitions=_box_definitions())


def _rulebook() -> Schema:
    words = _ref("message")
    known = {
        "heading": _said("Starts a section.", words),
        "paragraph": _said("Running text.", words),
        "step": _said("A numbered step.", words),
        "point": _said("A bullet point.", words),
        "callout": _said("Text on a tinted panel.", words),
        "table": _said("Rows of cells; the first row is the heading.", _list(_list(words))),
        "figure": _said("Named boxes, as in a layout. Needs a size.", _ref("boxes")),
        "contents": _said("Shows and counts what is printed.", {"const": True}),
        "credits": _said("The game's credits, and those of the art.", {"const": True}),
        "title": _said("A bold line above the text.", words),
        "size": _said("What a figure was drawn for, as WxHmm.", _either(_one_of(CARDS), _MEASURED)),
        "wide": _said("True to span all columns.", _FLAG),
        "widths": _said("Each column's share.", _list({"type": "number", "exclusiveMinimum": 0})),
        **_conditions(),
    }
    one_kind = [{"required": [kind]} for kind in rulebook_file.KINDS]
    needs = {"figure": ["size"], "size": ["figure"]}
    block = _object(rulebook_file.BLOCK_KEYS, known, oneOf=one_kind, dependencies=needs)
    parts = {"kind": _offering(DECK_KINDS), "side": _one_of(("front", "back"))}
    sample = _object(parts, parts, required=["kind"], additionalProperties=words)
    top = {
        "format": _FORMAT,
        "pages": _said("Type shrinks a little to keep within so many.", {**_WHOLE, "minimum": 1}),
        "samples": _said("Pieces that figures show in miniature.", _named(sample)),
        "blocks": _said("Named blocks, in reading order.", _named(block)),
    }
    definitions = _box_definitions()
    return _object(rulebook_file.RULEBOOK_KEYS, top, required=["blocks"], definitions=definitions)


def _rulebook_style() -> Schema:
    known = {
        "format": _FORMAT,
        "name": _said("What the footer calls the rulebook.", _message()),
        **_theme(),
        **{role: _ref("role") for role in rulebook_file.ROLES},
    }
    role = _object(boxes.SETTING_KEYS, _look())
    return _object(rulebook_file.STYLE_KEYS, known, definitions={"role": role})


def _record() -> Schema:
    places = {**_list({"enum": [1, 2, 3]}), "minItems": 3, "maxItems": 3, "uniqueItems": True}
    rules = {"target": _WHOLE, "no_negative_rounds": _FLAG}
    players = _said("Their names, in seat order.", _list(_TEXT))
    team = _object(rankster.Team._fields, {"name": _TEXT, "players": players}, required=["players"])
    known = {
        "format": _FORMAT,
        "players": players,
        "colours": _said("By seat.", _list(_one_of(ranking.COLOURS))),
        "house_rules": _object(rules, rules),
        "teams": _list(team),
        "slots": _said("Where each player's tile ended, by seat.", _list(_WHOLE)),
        "stones": _said("The correct stones on each player's tile, by seat.", _list(_WHOLE)),
        "decision": _said("The judge's places for the left, middle and right character.", places),
        "guess": _said("The guessed places.", places),
        "match": _said("Short form: whether the guess was right.", _FLAG),
        "rival": _said("Rival's call, or its ranking.", _either(_one_of(rankster.CALLS), places)),
        "rival_match": _said("Short form: whether Rival's own ranking matched.", _FLAG),
    }

    def of(game: str) -> Schema:
        rounds = _list(_object(records.ROUND_KEYS[game], known))
        keys = ("format", "game", *records.SETUP_KEYS[game], "rounds")
        own = {"game": {"const": game}, "rounds": rounds}
        body = _object(keys, known | own, required=[records.SETUP_KEYS[game][0]])
        return {"if": {"properties": {"game": own["game"]}, "required": ["game"]}, "then": body}

    return {
        "type": "object",
        "properties": {"game": _one_of(records.SETUP_KEYS)},
        "required": ["game"],
        "allOf": [of(game) for game in records.SETUP_KEYS],
    }


def _settings() -> Schema:
    def choice(name: str, description: str) -> Schema:
        return _said(description, _one_of(get_args(get_type_hints(SheetOptions)[name])))

    length = {"type": ["number", "string"], "minimum": 0, "pattern": "^[0-9.,]+ *(mm)?$"}
    offset = {"type": "string", "pattern": f"^{_NUMBER} *, *{_NUMBER}$"}
    known = {
        "format": _FORMAT,
        "paper": _said("A paper size, or WxHmm.", _either(_one_of(PAPERS), _MEASURED)),
        "backs": choice("backs", "How backs are printed."),
        "flip": choice("flip", "The edge that the printer turns on."),
        "back_offset": _said("X,Y: moves the backs right and down, in mm.", offset),
        "back_order": choice("back_order", "The page order of manual backs."),
        "margin": _said("What the printer cannot reach, in mm.", length),
        "gap": _said("Space between pieces, in mm.", length),
        "cut_marks": choice("cut_marks", "How cuts are shown."),
    }
    return _object(("format", *settings.NAMES), known)


if __name__ == "__main__":
    with staged() as staging:
        for file_name, text in schema_files().items():
            staging.write(Path(sys.argv[1], file_name), text.encode())
