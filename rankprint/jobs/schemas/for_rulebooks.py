"""The schemas of a rulebook and of its style."""

from rankprint.game.resolve import DECK_KINDS
from rankprint.jobs.schemas.for_layouts import (
    box_definitions,
    condition_keys,
    message,
    setting_keys,
    theme_keys,
)
from rankprint.jobs.schemas.parts import (
    FLAG,
    FORMAT_KEY,
    MEASURED,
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
from rankprint.load.layouts import boxes, rulebook_file
from rankprint.model.sizes import CARDS


def rulebook_schema() -> Schema:
    words = ref("message")
    known = {
        "heading": described("Starts a section.", words),
        "paragraph": described("Running text.", words),
        "step": described("A numbered step.", words),
        "point": described("A bullet point.", words),
        "callout": described("Text on a tinted panel.", words),
        "table": described("Rows of cells; the first row is the heading.", list_of(list_of(words))),
        "figure": described("Named boxes, as in a layout. Needs a size.", ref("boxes")),
        "contents": described("Shows and counts what is printed.", {"const": True}),
        "credits": described("The game's credits, and those of the art.", {"const": True}),
        "title": described("A bold line above the text.", words),
        "size": described(
            "What a figure was drawn for, as WxHmm.", either(one_of(CARDS), MEASURED)
        ),
        "wide": described("True to span all columns.", FLAG),
        "widths": described(
            "Each column's share.", list_of({"type": "number", "exclusiveMinimum": 0})
        ),
        "rich": described("True for words with **bold**, *italic* and icons.", FLAG),
        "before": described("Puts this block before the one of that name.", {"type": "string"}),
        "after": described("Puts this block after the one of that name.", {"type": "string"}),
        **condition_keys(),
    }
    whole = {
        "oneOf": [{"required": [kind]} for kind in rulebook_file.KINDS],
        "dependencies": {"figure": ["size"], "size": ["figure"]},
    }
    # A rulebook that extends another may write only a part of a block, or remove it.
    block = either(mapping_of(rulebook_file.BLOCK_KEYS, known), {"const": "none"})
    alone = {
        "if": {"required": ["extends"]},
        "else": {"required": ["blocks"], "properties": {"blocks": by_name(whole)}},
    }
    parts = {"kind": offering(DECK_KINDS), "side": one_of(("front", "back"))}
    sample = mapping_of(parts, parts, required=["kind"], additionalProperties=words)
    top = {
        "format": FORMAT_KEY,
        "extends": described("True to change the inherited rulebook, and not replace it.", FLAG),
        "pages": described(
            "Type shrinks a little to keep within so many.", {**WHOLE, "minimum": 1}
        ),
        "samples": described("Pieces that figures show in miniature.", by_name(sample)),
        "blocks": described("Named blocks, in reading order.", by_name(block)),
    }
    definitions = box_definitions()
    return mapping_of(rulebook_file.RULEBOOK_KEYS, top, definitions=definitions, **alone)


def rulebook_style_schema() -> Schema:
    known = {
        "format": FORMAT_KEY,
        "name": described("What the footer calls the rulebook.", message()),
        "icons": described(
            "Pictures that rich blocks show as {name}.", by_name({"type": "string"})
        ),
        "keywords": described("Words that are bold in rich blocks.", list_of({"type": "string"})),
        **theme_keys(),
        **{role: ref("role") for role in rulebook_file.ROLES},
    }
    role = mapping_of(boxes.SETTING_KEYS, setting_keys())
    return mapping_of(rulebook_file.STYLE_KEYS, known, definitions={"role": role})
