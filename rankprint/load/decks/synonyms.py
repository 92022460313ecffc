"""The headings by which other tools' tables name a card's fields."""

from itertools import product

ANSWER = "answer"
SIDES = (
    ("front", "back"),
    *product(("term", "word"), ("definition", "translation", "meaning")),
    *product(("terms", "words"), ("definitions", "translations", "meanings")),
    *((f"front {part}", f"back {part}") for part in ("text", "side")),
    *(("side 1", "side 2"), ("side a", "side b"), ("card front", "card back")),
    *(("vorderseite", "rückseite"), ("recto", "verso"), ("anverso", "reverso")),
    *(("frente", "verso"), ("begriff", "definition")),
)
ART_SIDES = (("front image", "back image"), ("face image", "back image"))
SYNONYMS = {
    **{front: "text" for front, _ in SIDES},
    **{back: ANSWER for _, back in SIDES},
    **{front: "picture" for front, _ in ART_SIDES},
    "back image": "back",
    **dict.fromkeys(("title", "prompt", "card name", "card title", "card text"), "text"),
    **dict.fromkeys(("label", "card"), "text"),
    **dict.fromkeys(("image", "art", "photo", "artwork", "illustration"), "picture"),
    **dict.fromkeys(("img", "image file", "image path", "image url"), "picture"),
    **dict.fromkeys(("qty", "quantity", "copies", "amount"), "count"),
    **dict.fromkeys(("card count", "item count", "number of copies", "no of copies"), "count"),
    "of copies": "count",  # what is left of "# of copies"
    **dict.fromkeys(("description", "desc", "body", "effect", "rules", "ability"), "note"),
    **dict.fromkeys(("rules text", "effect text", "ability text", "body text"), "note"),
}
"""These are other tools' headings. Each gives way to a field or a kind of the same name."""
