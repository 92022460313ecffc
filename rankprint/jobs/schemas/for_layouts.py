"""The schemas of layouts and their boxes."""

from collections.abc import Mapping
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
from rankprint.load.layouts.keys import BOX_HELP, COMPARISON_HELP, LAYOUT_HELP
from rankprint.model.box_style import SETTINGS, Setting
from rankprint.model.frames import SheetRule
from rankprint.model.layout import CARD_FIELDS, DERIVED_FIELDS, EDITION_FIELDS, FieldType
from rankprint.model.sizes import CARDS


def theme_keys() -> dict[str, Schema]:
    colour = described('A name, or a code in quotes: "#1f6fc5".', {"type": "string"})
    path = {"type": "string", "pattern": r"^\s*([Mm][-+0-9.,\sEeMLHVCSQTAZmlhvcsqtaz]*|none)$"}
    known = {
        "font": {"type": "string"},
        "colours": by_name(colour),
        "shapes": by_name(path),
        "icons": either(by_name(TEXT), NONE),
        "keywords": either(list_of(TEXT), NONE),
    }
    return _with_help(known, LAYOUT_HELP)


def _with_help(known: Mapping[str, Schema], help_texts: Mapping[str, str]) -> dict[str, Schema]:
    return {name: described(help_texts[name], schema) for name, schema in known.items()}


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
    inset = SETTINGS["start"]._replace(help=BOX_HELP["inset"])
    return {name: _setting(s, *others) for name, s in {**SETTINGS, "inset": inset}.items()}


def message() -> Schema:
    parts = {"text": TEXT, "plural": TEXT, "note": described("What a translator needs to know.")}
    return either(TEXT, mapping_of(parts, parts, required=["text"]))


def condition_keys() -> dict[str, Schema]:
    tests = {name: {"type": "number"} for name in COMPARISON_HELP}
    parts = {
        "field": ref("field"),
        **_with_help({**tests, "is": either(TEXT, list_of(TEXT))}, COMPARISON_HELP),
    }
    condition = either(ref("field"), mapping_of(parts, parts, required=["field"]))
    conditions = either(condition, list_of(condition))
    return _with_help({"when": conditions, "unless": conditions}, BOX_HELP)


def box_definitions() -> dict[str, Schema]:
    bound, words = ref("bound"), ref("message")
    look = {name: ref(f"setting-{name}") for name in boxes.SETTING_KEYS} | condition_keys()
    variants = either(by_name(either(mapping_of(boxes.SETTING_KEYS, look), NONE)), NONE)
    passage = mapping_of(boxes.PASSAGE_KEYS, {"field": ref("field"), "text": words, **look})
    item, times = either(TEXT, by_name(words)), {"type": "integer", "minimum": 0}
    known = {
        "text": either(words, bound, list_of(either(TEXT, passage))),
        "picture": either(TEXT, bound),
        "shape": either(offering(boxes.BASIC_SHAPES), bound),
        "qr": either(TEXT, bound),
        "sample": either(TEXT, bound),
        "boxes": ref("boxes"),
        "behind": TEXT,
        "above": TEXT,
        "with": variants,
        "without": variants,
        "each": either(list_of(item), times, bound, NONE),
        "rich": FLAG,
        "translate": FLAG,
    }
    box = mapping_of(boxes.BOX_KEYS, _with_help(known, BOX_HELP) | look)
    return {
        "field": offering((*CARD_FIELDS, *DERIVED_FIELDS, *EDITION_FIELDS)),
        "bound": mapping_of(["field"], {"field": ref("field")}, required=["field"]),
        "message": message(),
        "boxes": either(by_name(either(box, NONE)), NONE),
        **{f"setting-{name}": schema for name, schema in setting_keys(bound).items()},
    }


def layout_schema() -> Schema:
    types = one_of((*get_args(FieldType), "none"))
    known = {
        "extends": offering((*DECK_KINDS, "none")),
        "name": ref("message"),
        "size": either(one_of(CARDS), MEASURED),
        "card": FLAG,
        "round": FLAG,
        "cut": offering(("rectangle", "ellipse", "hexagon")),
        "sheet": one_of((*get_args(SheetRule), "none")),
        "sheet_group": TEXT,
        "fields": either(by_name(types), NONE),
        "required": either(list_of(TEXT), NONE),
        "front": ref("boxes"),
        "back": ref("boxes"),
    }
    known = {"format": FORMAT_KEY, **_with_help(known, LAYOUT_HELP), **theme_keys()}
    return mapping_of(shelf.LAYOUT_KEYS, known, definitions=box_definitions())
