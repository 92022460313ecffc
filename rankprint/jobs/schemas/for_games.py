"""The schemas of `game.yaml` and of decks."""

from rankprint.game.resolve import DECK_KINDS
from rankprint.jobs.schemas.for_records import score_pad_schema
from rankprint.jobs.schemas.parts import (
    FLAG,
    FORMAT_KEY,
    LANGUAGE,
    TEXT,
    WHOLE,
    Schema,
    by_name,
    described,
    either,
    list_of,
    mapping_of,
    offering,
    one_of,
    ref,
)
from rankprint.load import bundled, game_file
from rankprint.load.decks import cards


def game_schema() -> Schema:
    texts = either(TEXT, list_of(TEXT))
    known = {
        "format": FORMAT_KEY,
        "title": described("The game's name, as it is printed."),
        "language": described("What the decks are written in, such as en or pt-BR.", LANGUAGE),
        "extends": described("A built-in game, or a game folder.", offering(bundled.GAMES)),
        "drop": described("Inherited cards to leave out: KIND, KIND/ID or rulebook.", texts),
        "keep": described("Of each kind named, the only inherited cards to keep: KIND/ID.", texts),
        "added": described(
            "New cards, which give way to those of a game that extends this.", texts
        ),
        "columns": described("The field of each heading of the tables, or none.", by_name(TEXT)),
        "cover": described("A picture for the box and the rulebook.", {"type": "string"}),
        "dedication": described("A line for the box and the rulebook."),
        "ignore": described(
            "For a warning's code, the names not to warn of, or all.", by_name(texts)
        ),
        "rules": described("Whose scoring the QR code opens.", one_of(game_file.RULES)),
        "scoring": described(
            "A score pad, for a game with no built-in rules.",
            either(score_pad_schema(), one_of(["none"])),
        ),
        "rulebook": described("The rulebook's file.", {"type": "string"}),
        "credits": described("Lines for the end of the rulebook.", texts),
        "scorer_url": described("Where the QR code leads.", {"pattern": "^https?://[^ #]+$"}),
    }
    return mapping_of(game_file.GAME_KEYS, known)


def deck_schema(may_drop: bool) -> Schema:
    known = {
        "text": described("What the card says."),
        "id": described("A stable name, for translations, drop and --card."),
        "note": described("A smaller second line."),
        "picture": described("An emoji, or a PNG, JPEG, WebP or SVG file."),
        "focus": described(
            "What cropping keeps of the picture, such as top or 30%,20%.",
            offering(("top", "bottom", "left", "right")),
        ),
        "count": described("How many copies to print, from 0 up.", {**WHOLE, "minimum": 0}),
        "tags": described("Labels to select by.", either(TEXT, list_of(TEXT))),
        "translate": described("False for a card that is the same in every language.", FLAG),
    }
    # A layout may give any kind more fields.
    card = mapping_of(cards.FIELDS, known, additionalProperties=TEXT)
    with_name = {**card, "anyOf": [{"required": [name]} for name in ("text", "picture", "id")]}
    plain = {"type": ["string", "number", "boolean"]}
    drop = described("Cards that this language leaves out.", either(TEXT, list_of(TEXT)))
    return {
        "type": "object",
        "properties": {
            "format": FORMAT_KEY,
            "language": described("What this deck is written in.", LANGUAGE),
            "drop": drop if may_drop else False,
            **{kind: list_of(either(plain, ref("named-card"))) for kind in DECK_KINDS},
        },
        "additionalProperties": list_of(either(plain, card)),
        "definitions": {"named-card": with_name},
    }
