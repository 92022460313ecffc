"""Finds the boundaries between Chinese words, and how sure each one is.

BudouX's parser says only yes or no, and many of its narrow decisions fall inside a word. So this
adds up the weights of its models, to drop the weakest boundaries and to put a cost on the others.
"""

from functools import cache, lru_cache
from typing import Any

# The models' features: name, start relative to the boundary, and length.
_FEATURES = [
    (f"{name}{number + 1}", first + number, length)
    for name, first, length, count in (("UW", -3, 1, 6), ("BW", -2, 2, 3), ("TW", -3, 3, 4))
    for number in range(count)
]
_MARGIN = "   "
# These lean on the word before them, and look lost at the start of a line.
_PARTICLES = "的了吗嗎呢"
# Below the first score, a boundary is often inside a word; at the second, hardly ever.
_DOUBTFUL, _CERTAIN = 600, 2000


@lru_cache(maxsize=8)
def word_starts(text: str, han: str) -> dict[int, float]:
    """Returns the indices at which a word is likely to start, each with a doubt from 0 to 1."""
    base, features = _model(han == "zh-Hant")
    padded = _MARGIN + text + _MARGIN
    doubts = {}
    for index in range(1, len(text)):
        if text[index] in _PARTICLES:
            continue
        score = base
        for weights, start, stop in features:
            score += weights.get(padded[index + start : index + stop], 0)
        if score > _DOUBTFUL:
            doubts[index] = max(_CERTAIN - score, 0) / (_CERTAIN - _DOUBTFUL)
    return doubts


@cache
def phrase_parser(language: str) -> Any:
    """Returns BudouX's parser for ja, th, zh-Hans or zh-Hant."""
    import budoux

    names = {"ja": "japanese", "th": "thai", "zh-Hant": "traditional_chinese"}
    return getattr(budoux, f"load_default_{names.get(language, 'simplified_chinese')}_parser")()


@cache
def _model(traditional: bool) -> tuple[float, list[tuple[dict[str, int], int, int]]]:
    model = phrase_parser("zh-Hant" if traditional else "zh-Hans").model
    base = -sum(sum(weights.values()) for weights in model.values()) / 2
    shift = len(_MARGIN)
    return base, [
        (model[name], shift + start, shift + start + length)
        for name, start, length in _FEATURES
        if name in model
    ]
