"""The schemas of layouts and their boxes."""

from typing import get_args

from rankprint.game.resolve import DECK_KINDS
from rankprint.jobs.schemas.parts import (
    FLAG,
    FORMAT_KEY,
    MEASURED,
    NONE,
    NUMBER,
    TEXT,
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
from rankprint.load.layouts import boxes, shelf
from rankprint.model.box_style import SETTINGS, Setting
from rankprint.model.layout import CARD_FIELDS, EDITION_FIELDS, FieldType
from rankprint.model.sizes import CARDS


def theme_keys() -> dict[str, Schema]:
    colour = described('A name, or a code in quotes: "#1f6fc5".', {"type": "string"})
    path = {"type": "string", "pattern": r"^\s*([Mm][-+0-9.,\sMLHVCQZmlhvcqz]*|none)$"}
    return {
        "font": described("The family of text that names none.", {"type": "string"}),
        "colours": described("Names for colours.", by_name(colour)),
        "shapes": described(
            "Names for SVG paths, each drawn in a square of side 100.", by_name(path)
        ),
    }


def _setting(setting: Setting, *others: Schema) -> Schema:
    if setting.choices == ("true", "false"):
        forms = [FLAG]
    elif setting.choices:
        forms = [one_of((*setting.choices, *setting.aliases))]
    elif setting.bounds:
        low, high = setting.bounds
        number = {"type": "integer" if setting.whole else "number", "minimum": low, "maximum": high}
        units = "|".join(setting.units)
        forms = [number, {"type": "string", "pattern": f"^{NUMBER} *({units})?$"}]
    else:
        forms = [{"type": "string"}]
    return described(setting.help, either(*forms, NONE, *others))


def setting_keys(*others: Schema) -> dict[str, Schema]:
    inset = SETTINGS["start"]._replace(help="Sets start, end, top and bottom at once.")
    return {name: _setting(s, *others) for name, s in {**SETTINGS, "inset": inset}.items()}


def message() -> Schema:
    parts = {"text": TEXT, "plural": TEXT, "note": described("What a translator needs to know.")}
    return either(TEXT, mapping_of(parts, parts, required=["text"]))


def condition_keys() -> dict[str, Schema]:
    parts = {"field": ref("field"), "is": described("The value that the field must have.")}
    condition = either(ref("field"), mapping_of(parts, parts, required=["field"]))
    return {
        "when": described("Only if this field is set, or has this value.", condition),
        "unless": described("Only if this field is not set, or lacks this value.", condition),
    }


def box_definitions() -> dict[str, Schema]:
    bound, words = ref("bound"), ref("message")
    look = {name: ref(f"setting-{name}") for name in boxes.SETTING_KEYS}
    variants = either(by_name(either(mapping_of(boxes.SETTING_KEYS, look), NONE)), NONE)
    item = either(TEXT, by_name(words))
    known = {
        "text": described("Words, or {field: NAME}.", either(words, bound)),
        "picture": described("An emoji, a file, or {field: NAME}.", either(TEXT, bound)),
        "shape": described("A shape's name.", either(offering(boxes.BASIC_SHAPES), bound)),
        "qr": described("What the QR code holds.", either(TEXT, bound)),
        "sample": described("In a rulebook: one of its samples.", either(TEXT, bound)),
        "boxes": described("A group: these boxes lie inside this one.", ref("boxes")),
        "with": described("Settings that apply while a field is set.", variants),
        "without": described("Settings that apply while a field is not set.", variants),
        "each": described("Draws the group once for each item.", either(list_of(item), NONE)),
        "translate": described("False for words that are the same in every language.", FLAG),
        **condition_keys(),
        **look,
    }
    return {
        "field": offering((*CARD_FIELDS, *EDITION_FIELDS)),
        "bound": mapping_of(["field"], {"field": ref("field")}, required=["field"]),
        "message": message(),
        "boxes": either(by_name(either(mapping_of(boxes.BOX_KEYS, known), NONE)), NONE),
        **{f"setting-{name}": schema for name, schema in setting_keys(bound).items()},
    }


def layout_schema() -> Schema:
    types = one_of((*get_args(FieldType), "none"))
    known = {
        "format": FORMAT_KEY,
        "extends": described("The kind to start from, or none.", offering((*DECK_KINDS, "none"))),
        "name": described("What sheets and the rulebook call this kind.", ref("message")),
        "size": described("A card size, or WxHmm.", either(one_of(CARDS), MEASURED)),
        "card": described("Whether --card-size applies.", FLAG),
        "round": described("True for a round or oval piece.", FLAG),
        "fields": described(
            "The kind's own fields, and their types.", either(by_name(types), NONE)
        ),
        "required": described("The fields that every card needs.", either(list_of(TEXT), NONE)),
        "front": described("Named boxes, drawn in order.", ref("boxes")),
        "back": described("Named boxes, drawn in order.", ref("boxes")),
        **theme_keys(),
    }
    return mapping_of(shelf.LAYOUT_KEYS, known, definitions=box_definitions())
