"""The keys of a layout and of a box, with what each means, for the schema and the editor.

A box's settings are in `model/box_style.py`.
"""

LAYOUT_HELP = {
    "format": "The version of this file's format.",
    "extends": "The kind to start from, or none.",
    "name": "What sheets and the rulebook call this kind.",
    "size": "A card size, or WxHmm.",
    "card": "Whether --card-size applies.",
    "round": "True for a round or oval piece.",
    "cut": "The piece's outline: rectangle, ellipse, hexagon, or a name from shapes.",
    "sheet": "Whether the pieces lie on sheets of their own, together on one, or in one row.",
    "sheet_group": "Kinds with the same name here count as one for sheet.",
    "fields": "The kind's own fields, and their types.",
    "required": "The fields that every card needs.",
    "font": "The family of text that names none.",
    "colours": "Names for colours.",
    "shapes": "Names for SVG paths, each drawn in a square of side 100.",
    "icons": "Names for emoji or files, which rich text shows where it says {NAME}.",
    "keywords": "Words that are bold wherever they stand in rich text.",
    "front": "Named boxes, drawn in order.",
    "back": "Named boxes, drawn in order.",
}

BOX_HELP = {
    "text": "Words, {field: NAME}, or a list of passages that share the box.",
    "picture": "An emoji, a file, a file's name with {FIELD} in it, or {field: NAME}.",
    "shape": "A shape's name.",
    "qr": "What the QR code holds.",
    "sample": "In a rulebook: one of its samples.",
    "boxes": "A group: these boxes lie inside this one.",
    "inset": "Sets start, end, top and bottom at once.",
    "behind": "Draws the box just behind this other one, or behind all.",
    "above": "Draws the box just above this other one, or above all.",
    "when": "Only if this condition holds.",
    "unless": "Only if this condition does not hold.",
    "with": "Settings that apply while a field is set.",
    "without": "Settings that apply while a field is not set.",
    "each": "Draws the group once for each item of a list, or so many times.",
    "rich": "True if the box's own words have markup.",
    "translate": "False for words that are the same in every language.",
}

COMPARISON_HELP = {
    "is": "The value that the field must have, or a list of such values.",
    "at_least": "The field must be this number or more.",
    "at_most": "The field must be this number or less.",
    "more_than": "The field must be a greater number.",
    "less_than": "The field must be a smaller number.",
}
